import fc from "fast-check";
import { expect, it } from "vitest";
import { integerSquareRoot, log10, median, power, sine } from "./maths.ts";

it("finds the whole square root, even just under a large square", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 94_906_265 }), (root) => {
      expect(integerSquareRoot(root * root)).toBe(root);
      expect(integerSquareRoot(root * root - 1)).toBe(root - 1);
    }),
  );
});

it("raises to whole powers only", () => {
  expect([power(7, 0), power(3, 5), power(0.5, 3)]).toEqual([1, 243, 0.125]);
  expect(() => power(2, 0.5)).toThrow(RangeError);
});

it("gives a logarithm as precise as the browser's", () => {
  fc.assert(
    fc.property(fc.double({ min: 1, max: 1e300, noNaN: true }), (value) => {
      expect(log10(value)).toBeCloseTo(Math.log10(value), 12);
    }),
  );
});

it("gives a sine as precise as the browser's", () => {
  fc.assert(
    fc.property(fc.double({ min: -2 * Math.PI, max: 2 * Math.PI, noNaN: true }), (radians) => {
      expect(sine(radians)).toBeCloseTo(Math.sin(radians), 12);
    }),
  );
});

it("takes the middle value, or the mean of the middle two", () => {
  expect([median([10, 1, 2]), median([10, 1, 2, 3])]).toEqual([2, 2.5]);
});

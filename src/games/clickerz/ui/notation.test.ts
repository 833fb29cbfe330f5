import { expect, it } from "vitest";
import { numbersIn } from "./notation.ts";

it.each([
  ["en", "short", 999_999.9, "999,999"],
  ["en", "short", 1_230_000, "1.23M"],
  ["fr", "short", 1_239_999, "1,23\u00a0M"],
  ["fr", "short", 45.6e9, "45,6\u00a0Md"],
  ["en", "short", 999_999_999, "999M"],
  ["en", "short", 1e300, "1.00e300"],
  ["en", "scientific", 45.6e9, "4.56e10"],
  ["en", "engineering", 45.6e9, "45.6e9"],
])("writes a balance in %s, %s: %d is %s", (language, notation, value, text) => {
  expect(numbersIn(language, notation).amount(value)).toBe(text);
});

it("keeps one decimal of a rate", () => {
  expect(numbersIn("fr", "short").rate(64.84)).toBe("64,8");
});

it("keeps three decimals of a small factor, and one of a large one", () => {
  expect([1.055, 34.841].map(numbersIn("en", "short").factor)).toEqual(["×1.055", "×34.8"]);
});

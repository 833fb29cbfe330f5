import { describe, expect, it } from "vitest";
import { maxBy, minBy, range, repeatErrors } from "./lists.ts";

describe("lists", () => {
  it.each([
    [3, [0, 1, 2]],
    [1.5, [0, 1]],
    [-2, []],
  ])("count up to %d, excluded", (count, numbers) => {
    expect(range(count)).toEqual(numbers);
  });

  // Replays and predictions rest on this, and the library does not promise it.
  it("settle a tie for the highest or the lowest in favour of the first", () => {
    const words = ["crab", "eel", "gull", "cod"];
    const length = (word) => word.length;
    expect([maxBy(words, length), minBy(words, length)]).toEqual(["crab", "eel"]);
  });

  it("report a repeated key once, however often it comes", () => {
    const cards = ["gull", "crab", "gull", "gull"].map((id) => ({ id }));
    expect(repeatErrors("card id", cards, ({ id }) => id)).toEqual([
      "The card id gull is used more than once",
    ]);
  });
});

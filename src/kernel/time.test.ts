import { expect, it } from "vitest";
import { DAY_MS, dayOf, mondayOf, nextDayMs } from "./time.ts";

it("turns the day at midnight UTC", () => {
  const midnightMs = Date.parse("2027-03-01T00:00:00Z");
  expect(dayOf(midnightMs) - dayOf(midnightMs - 1)).toBe(1);
  expect([nextDayMs(midnightMs - 1), nextDayMs(midnightMs)]).toEqual([
    midnightMs,
    midnightMs + DAY_MS,
  ]);
});

it.each([
  ["2027-02-28", "2027-02-22"],
  ["2027-03-01", "2027-03-01"],
  ["1969-12-27", "1969-12-22"],
])("puts %s in the week that starts on Monday %s", (date, monday) => {
  expect(mondayOf(dayOf(Date.parse(date)))).toBe(dayOf(Date.parse(monday)));
});

import { expect, it } from "vitest";
import { claimStatus } from "./claims.ts";

it("opens a reward to its claim once the goal is reached, or passed", () => {
  const statuses = [2, 3, 4].map((progress) => claimStatus({ progress, goal: 3, claimed: false }));
  expect(statuses).toEqual(["open", "claimable", "claimable"]);
});

it("keeps a reward claimed, whatever becomes of its progress", () => {
  const statuses = [0, 3].map((progress) => claimStatus({ progress, goal: 3, claimed: true }));
  expect(statuses).toEqual(["claimed", "claimed"]);
});

import { describe, expect, it } from "vitest";
import { after, buying, marshWith, refusalOf } from "../testing/marsh.ts";
import { ownedOf, produce } from "./marsh.ts";
import { play } from "./play.ts";
import { prestigePreview, producedFor } from "./prestige.ts";
import { advance } from "./time.ts";

const PRESTIGE = { type: "prestige" };
const runOf = (marsh, durationMs, produced) =>
  after(produce(advance(marsh, marsh.lastSavedAt + durationMs), produced), PRESTIGE);

describe("DNA", () => {
  it.each([
    [1e6, 0, 1],
    [1e7, 0, 50],
    [1e8, 4, 120],
    [1e9, 14, 255],
    [1e10, 29, 490],
    [1e11, 59, 987],
    [1e11, 60, 1000],
    [1e11, 80, 1000],
    [1e8, 3, 115],
    [1e8, 31, 255],
  ])("for %d tadpoles after %d prestiges is %d", (produced, prestiges, dna) => {
    expect(after(marshWith({ produced, prestiges }), PRESTIGE).adn).toBe(dna);
  });

  it("is refused below a million", () => {
    expect(refusalOf(marshWith({ produced: 999_999 }), PRESTIGE)).toBe("prestige_early");
  });

  it("grows with the tree's bonuses, which add", () => {
    const dnaWith = (...nodes) =>
      prestigePreview(marshWith({ produced: 1e9, prestiges: 14, nodes }));
    expect([dnaWith("a3b"), dnaWith("a3b", "cv"), dnaWith("a3b", "a6")]).toEqual([318, 325, 344]);
  });

  it("rises by one at the very amount that is announced", () => {
    for (const dna of [2, 25, 50, 120]) {
      const produced = producedFor(marshWith(), dna);
      const previews = [produced - 1, produced].map((amount) =>
        prestigePreview(marshWith({ produced: amount })),
      );
      expect(previews).toEqual([dna - 1, dna]);
    }
  });
});

describe("a prestige", () => {
  it("clears tadpoles, generators and upgrades, and keeps what the run earned", () => {
    const reborn = after(
      marshWith({ produced: 1e6, tadpoles: 5, owned: { nest: 3 }, upgrades: ["tap_1"] }),
      PRESTIGE,
    );
    expect(reborn).toMatchObject({ tadpoles: 0, upgrades: [], cosmetics: { owned: ["bubbles"] } });
    expect(ownedOf(reborn, "nest")).toBe(0);
  });

  it("adds gifts to Heritage, and counts neither as produced", () => {
    const nodes = ["a1", "a3a", "a4", "a5", "a7", "cv"];
    const owned = { nest: 200, lily: 1, pond: 19, creek: 50 };
    const reborn = after(
      marshWith({ produced: 1e6, nodes, owned, claimedMilestones: ["prestige_5"] }),
      PRESTIGE,
    );
    expect(reborn.generators.map((held) => held.owned)).toEqual([22, 6, 10, 7, 0, 0, 0, 0]);
    expect(reborn).toMatchObject({
      tadpoles: 110,
      upgrades: ["tap_1", "tap_2", "tap_3"],
      runStats: { tadpolesProduced: 0 },
    });
  });

  it("records speed, main branch and the best run: most DNA, then shortest", () => {
    const first = runOf(marshWith({ prestiges: 60 }), 100_000, 1e7);
    const second = runOf(after(first, ...buying("l1", "m1")), 80_000, 1e7);
    const third = runOf(second, 10_000, 1e6);
    expect(third.runs.map(({ speed, mainBranch }) => [speed?.toFixed(2), mainBranch])).toEqual([
      [undefined, null],
      ["0.25", "m"],
      ["-0.20", "m"],
    ]);
    expect(third.runStats.bestRun).toEqual({ duration: 80_000, tadpoles: 1e7, adn: 200 });
  });

  it("keeps the last 50 runs", () => {
    const { runs } = Array(52)
      .fill(1e6)
      .reduce((marsh, produced) => runOf(marsh, 1000, produced), marshWith());
    expect([runs.length, runs[0].generation]).toEqual([50, 3]);
  });
});

describe("rewards", () => {
  const claim = { type: "claimMilestone", milestone: "prestige_5" };
  const wear = (slot) => ({ type: "equip", slot, cosmetic: "nest_hat" });

  it("of a milestone are announced, then claimed neither early nor twice", () => {
    const early = marshWith({ prestiges: 4, produced: 1e6 });
    expect(refusalOf(early, claim)).toBe("milestone_early");
    const { state, events } = play(early, PRESTIGE);
    expect(events).toContainEqual({ type: "milestoneReached", milestone: "prestige_5" });
    expect(refusalOf(state, wear("head"))).toBe("cosmetic_locked");

    const claimed = after(state, claim, wear("head"));
    expect([ownedOf(claimed, "nest"), claimed.cosmetics.equipped]).toEqual([
      1,
      { head: "nest_hat" },
    ]);
    expect(refusalOf(claimed, claim)).toBe("milestone_claimed");
    expect(refusalOf(claimed, wear("tail"))).toBe("wrong_slot");
  });

  it("of an achievement come with the deed", () => {
    const marsh = marshWith({ totals: { taps: 98, dragonflies: 0, typesSeen: 0 } });
    expect(after(marsh, { type: "tap", count: 1 }).cosmetics.owned).toEqual([]);
    expect(after(marsh, { type: "tap", count: 2 }).cosmetics.owned).toEqual(["lily_hat"]);
  });
});

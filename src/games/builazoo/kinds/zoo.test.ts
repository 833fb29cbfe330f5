import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS, upgrade } from "#kernel";
import { BESTIARY } from "../content/bestiary.ts";
import { checkContent } from "../content/check.ts";
import { PROFILES, profileOf } from "../content/profiles.ts";
import { risksOf } from "../rules/profile.ts";
import { appealOf } from "../rules/zoo/grid.ts";
import { keeperTurn } from "../rules/zoo/keeper.ts";
import { prestige, starsFor } from "../rules/zoo/launch.ts";
import { newAdult } from "../rules/zoo/run.ts";
import type { Zoo } from "../rules/zoo/state.ts";
import { fullZoo, launched, put, Town } from "../testing/park.ts";
import { explain } from "./refusals.ts";
import { npcKind, zooKind } from "./zoo.ts";

const at = (zoo: Zoo, nowMs: number) => zooKind.advance(zoo, { nowMs, upMs: nowMs }).state;

function leftAtLaunch(mode: "off" | "away" | "always", profile = 1): Zoo {
  return launched({ lastCommandMs: 0, keeper: { mode, profile, eggsBought: 0 } }).zoo;
}

describe("time", () => {
  it("stops 30 seconds after the last command when there is no keeper", () => {
    expect(at(leftAtLaunch("off"), 30 * DAY_MS).tick).toBe(3);
  });

  it("runs twelve times slower under a keeper, for eight hours", () => {
    const times = [10 * MINUTE_MS, 8 * HOUR_MS + 30_000, 30 * DAY_MS];
    expect(times.map((nowMs) => at(leftAtLaunch("away"), nowMs).tick)).toEqual([7, 243, 243]);
  });

  it("gives the same zoo in one jump as in many steps", () => {
    const pauses = fc.array(fc.oneof(fc.nat(40_000), fc.nat(3 * HOUR_MS)), { maxLength: 12 });
    const mode = fc.constantFrom("off", "away", "always");
    const isDoomed = fc.boolean();
    fc.assert(
      fc.property(
        mode,
        fc.integer({ min: 1, max: 50 }),
        isDoomed,
        pauses,
        (mode, profile, isDoomed, pausesMs) => {
          const start = leftAtLaunch(mode, profile);
          for (const cell of isDoomed ? [22, 23, 28, 29] : [])
            put(start, cell, "c2_r0").isFavourite = true;
          const untouched = structuredClone(start);
          let nowMs = 0;
          let stepped = start;
          for (const pauseMs of pausesMs) {
            nowMs += pauseMs;
            stepped = at(stepped, nowMs);
          }
          expect(stepped).toEqual(at(start, nowMs));
          expect(start).toEqual(untouched);
        },
      ),
      { numRuns: 40 },
    );
  });

  it("never runs backwards", () => {
    const later = at(leftAtLaunch("away"), HOUR_MS);
    expect(at(later, MINUTE_MS)).toBe(later);
  });

  it("stands still after the third death of an absence, which the report then lists", () => {
    const town = new Town();
    town.send("ada", { type: "setKeeper", mode: "away", profile: 1 });
    town.change("ada", (zoo) => {
      zoo.levels.shop = 5;
      for (const cell of [22, 23, 28, 29]) put(zoo, cell, "c2_r1").isFavourite = true;
    });
    town.sandbox.wait(DAY_MS);
    expect(town.sandbox.view(zooKind, "ada", "ada")?.isStopped).toBe(true);
    town.send("ada", { type: "pulse" });
    const zoo = town.zoo("ada");
    expect(zoo.tick).toBe(30);
    expect(zoo.report?.deaths).toEqual(Array(3).fill({ species: "c2_r1", cause: "unvisited" }));
    expect(zoo.cells[29]?.animal?.dangers.unvisited).toBe(0);
    town.sandbox.wait(10_000);
    expect(town.sandbox.view(zooKind, "ada", "ada")).toMatchObject({ tick: 31, isStopped: false });
  });
});

describe("a keeper", () => {
  it.each([
    ["Warden", 1, 420, 1],
    ["Saver", 2, 820, 0],
  ])("such as the %s goes once through their order", (_, profile, coins, shop) => {
    const run = launched({ coins: 1000 });
    run.zoo.gate.turnedAwayToday = 1;
    keeperTurn(run, profileOf(profile), false);
    expect(run.zoo).toMatchObject({
      coins,
      levels: { tickets: 2, shop },
      eggs: [{ ticksLeft: 3 }],
    });
  });

  it("places a newcomer beside its species, and sells what it has no use for", () => {
    const reception = [newAdult("first", "c1_r0"), newAdult("second", "c1_r0")];
    const run = launched({ coins: 0, reception });
    keeperTurn(run, { ...profileOf(1), keep: 3 }, false);
    expect(run.zoo.cells[8]?.animal?.id).toBe("first");
    expect(run.zoo).toMatchObject({ coins: 10, reception: [] });
  });

  it("sells an animal about to die, unless it is a favourite", () => {
    const run = launched({ coins: 0 });
    put(run.zoo, 28, "c2_r0").dangers.unvisited = 29;
    Object.assign(put(run.zoo, 29, "c2_r0"), { isFavourite: true }).dangers.unvisited = 29;
    keeperTurn(run, profileOf(1), false);
    expect([28, 29].map((cell) => run.zoo.cells[cell]?.animal !== null)).toEqual([false, true]);
  });

  it("shows the risks that follow from their numbers", () => {
    expect(risksOf(profileOf(1))).toEqual([]);
    expect(risksOf(profileOf(24))).toEqual(["overpaying", "unsoldLots"]);
    expect(risksOf(profileOf(37))).toEqual(["lateRescues", "noSavings", "narrowCollection"]);
  });
});

describe("a prestige", () => {
  it("gives 5 stars at an appeal of 50,000 and 10 at 200,000", () => {
    expect([50_000, 200_000].map(starsFor)).toEqual([5, 10]);
    expect(prestige(launched())).toMatchObject({
      code: "appeal_low",
      details: { missing: 49_880 },
    });
  });

  it("waits for every lot, then restores the launch and keeps stars, keeper and album", () => {
    const run = launched({ ...fullZoo(), album: ["c7_r4"], tick: 500, stars: 2 });
    const stars = 2 + starsFor(appealOf(run.zoo));
    run.zoo.stakes = [{ lotId: "lot", isBaby: false, isReady: false }];
    expect(prestige(run)).toMatchObject({ code: "lots_unfinished" });
    run.zoo.stakes = [];
    expect(prestige(run)).toBeUndefined();
    expect(run.zoo).toMatchObject({ stars, tick: 0, coins: 200 + 1500 * stars, album: ["c7_r4"] });
    expect(run.zoo).toMatchObject({ keeper: { mode: "away" }, levels: launched().zoo.levels });
    expect(appealOf(run.zoo)).toBe(120);
  });
});

describe("a save", () => {
  it("with an unknown animal, egg and profile opens with known ones, and says so", () => {
    const { zoo } = launched({ eggs: [{ id: "egg", egg: "Color_12", ticksLeft: 2 }] });
    put(zoo, 6, "c9_r7").dangers.hunger = 7;
    zoo.keeper.profile = "fast";
    const loaded = upgrade(zooKind, 1, JSON.parse(JSON.stringify(zoo)));
    const opened = at(loaded.ok ? loaded.state : launched().zoo, 0);
    expect(opened.cells[6]?.animal).toMatchObject({ species: "c0_r0", dangers: { hunger: 7 } });
    expect(opened).toMatchObject({
      eggs: [{ egg: "Color_1", ticksLeft: 2 }],
      keeper: { profile: 31 },
    });
    expect(opened.journal.map(({ news }) => news.unknown)).toEqual(["c9_r7", "Color_12", "fast"]);
  });

  it("never shows its seed, and shows a tourist no till", () => {
    const town = new Town();
    town.send("ada", { type: "pulse" });
    const own = JSON.stringify(town.sandbox.view(zooKind, "ada", "ada"));
    expect(own).not.toContain(town.zoo("ada").chance.key);
    expect(town.sandbox.view(zooKind, "ada", "bob")).toMatchObject({ name: "ADA", appeal: 120 });
    expect(town.sandbox.view(zooKind, "ada", "bob")).not.toHaveProperty("coins");
  });
});

describe("the world", () => {
  it("gives each zoo a plot of its own", () => {
    const town = new Town();
    const ids = Array.from({ length: 40 }, (_, index) => `player${index}`);
    for (const id of ids) town.send(id, { type: "pulse" });
    expect(new Set(ids.map((id) => JSON.stringify(town.zoo(id).plot))).size).toBe(40);
    expect(town.zoo("player39").rivals).toBe(39);
  });

  it("runs its NPC zoos only while a player is there, and keeps their research close", () => {
    const town = new Town({ hasNpcs: true });
    town.send("ada", { type: "pulse" });
    expect(town.sandbox.state(npcKind, "npc-8")).toMatchObject({
      tick: 480,
      levels: { research: 2 },
    });
    town.sandbox.wait(MINUTE_MS);
    expect(town.sandbox.list("builazoo.market").length).toBeGreaterThanOrEqual(3);
    town.sandbox.wait(DAY_MS);
    expect(town.sandbox.state(npcKind, "npc-8").tick).toBeLessThan(495);
  });
});

describe("the content", () => {
  it("has 40 species and 50 profiles, and no fault", () => {
    expect(checkContent(BESTIARY, PROFILES)).toMatchObject({
      counts: { species: 40, profiles: 50 },
      errors: [],
    });
  });

  it("is refused with a missing species or twin profiles", () => {
    const { errors } = checkContent(BESTIARY.slice(0, 7), [PROFILES[1], ...PROFILES.slice(1)]);
    expect(errors).toContain("c7_r0 has no name or picture");
    expect(errors.join()).toMatch(/The strategy .* is used more than once/);
  });

  it("explains a refusal with its figures", () => {
    const short = { ok: false, code: "coins_short", details: { missing: 1200 } } as const;
    expect(explain(short, "en")).toBe("Not enough coins: 1,200 more needed.");
    expect(explain(short, "fr")).toBe("Pas assez de pièces\u00a0: il en manque 1\u00a0200.");
  });
});

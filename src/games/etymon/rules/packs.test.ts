import { describe, expect, it } from "vitest";
import { HOUR_MS, MINUTE_MS, range, sum } from "#kernel";
import { Desk, START_MS } from "../testing/desk.ts";
import { smallCatalogue } from "../testing/small-catalogue.ts";

const CATALOGUE = smallCatalogue();
const seeded = (seed: number) => new Desk(CATALOGUE, { seed });
const SEEDS = range(30);

/** A seed whose first pack holds this brick. */
function seedFor(brick: string): number {
  let seed = 0;
  while (seeded(seed).open()[0]?.brick !== brick) seed++;
  return seed;
}

describe("a pack", () => {
  it("shows odds by weight, and names only the bricks that are known", () => {
    const { odds } = new Desk().fascicle(1);
    expect(odds.map(({ brick, chance }) => [brick, (chance * 100).toFixed(2)])).toEqual([
      ["géo-", "19.76"],
      ["bio-", "19.76"],
      ["-logie", "19.76"],
      ["-graphie", "19.76"],
      [null, "8.29"],
      [null, "8.29"],
      [null, "3.19"],
    ]);
  });

  it("draws as its odds say, legendaries at 1.2%", () => {
    const desk = new Desk().hold({ "thermo-": 5, "-mètre": 5, "hydro-": 5 });
    const draws = Array.from({ length: 500 }, () =>
      desk.set({ charges: { count: 12, sinceMs: START_MS } }).open(12),
    ).flat();
    const percentOf = (id: string) =>
      (100 * draws.filter(({ brick }) => brick === id).length) / draws.length;
    expect(Math.abs(percentOf("géo-") - 19.76)).toBeLessThan(1.6);
    expect(Math.abs(percentOf("hydro-") - 3.19)).toBeLessThan(0.7);
    expect(Math.abs(percentOf("étymo-") - 1.2)).toBeLessThan(0.45);
  });

  it.each([
    ["new", {}, 2, 1],
    ["exhausted", { "hydro-": 0 }, 6, 1],
    ["at five copies", { "hydro-": 5 }, 10, 5],
  ])("pays for a rare brick that is %s", (_, held, ink, copies) => {
    const desk = seeded(seedFor("hydro-")).hold(held);
    desk.open();
    expect([desk.view.ink, desk.state.copies["hydro-"]]).toEqual([ink, copies]);
  });

  it("gives the same bricks opened together or one by one", () => {
    const oneByOne = seeded(7);
    expect(seeded(7).open(12)).toEqual(Array.from({ length: 12 }, () => oneByOne.open()).flat());
  });

  it("opens all or none, and never for a locked fascicle", () => {
    const desk = new Desk();
    desk.open(10);
    expect(desk.refusal({ type: "openPacks", fascicle: 1, count: 3 })).toBe("no_charge");
    expect(desk.refusal({ type: "openPacks", fascicle: 2, count: 1 })).toBe("fascicle_locked");
    expect(desk.view.charges).toBe(2);
  });

  it("is remembered among the last twenty draws", () => {
    const desk = new Desk();
    const first = desk.open(12);
    desk.waitDays(1);
    const second = desk.open(12);
    expect(desk.view.draws).toEqual([...first, ...second].slice(4));
  });

  it("leaves every gauge alone when it holds a legendary", () => {
    const desk = seeded(seedFor("étymo-"));
    desk.open();
    const { bricks, blanks, quests } = desk.view;
    const numbers = [...bricks, ...blanks].flatMap(({ number }) => number ?? []);
    expect(numbers.sort((a, b) => a - b)).toEqual(
      Array.from({ length: 16 }, (_, index) => index + 1),
    );
    expect(
      quests.filter(({ id }) => id.startsWith("milestone")).map(({ target }) => target),
    ).toEqual([3, 5, 9]);
    expect(desk.fascicle(1).legendariesFound).toBe(1);

    const oneTime = () =>
      desk.view.quests.filter(({ id }) => /^(milestone|collection|long|starter)/.test(id));
    const before = oneTime();
    expect(desk.fuse("étymo-", "-logie")).toMatchObject({ outcome: "discovery", ink: 10 });
    expect(desk.fascicle(1)).toMatchObject({ legendariesFound: 2, words: { found: 0, total: 9 } });
    expect(desk.view.words[0]?.number).toBeNull();
    expect(oneTime()).toEqual(before);
  });
});

describe("guarantees", () => {
  it("make the sixth pack new after five duplicates", () => {
    const runs = SEEDS.map((seed) => seeded(seed).hold({ "thermo-": 1, "-mètre": 1 }).open(6));
    const unlucky = runs.filter((draws) =>
      draws.slice(0, 5).every(({ brick }) => brick !== "hydro-"),
    );
    expect(unlucky.length).toBeGreaterThan(15);
    for (const draws of unlucky) {
      expect(draws[5]).toMatchObject({ brick: "hydro-", source: "novelty" });
    }
  });

  const stuck = (seed: number, novelty: number) =>
    seeded(seed)
      .hold({ "géo-": 0, "bio-": 0, "-logie": 1, "-graphie": 0, "-mètre": 0, "hydro-": 0 })
      .set({ counters: { 1: { novelty, safetyNet: 4 } } });

  it("bring a word within reach after four packs with none", () => {
    for (const seed of SEEDS) {
      const desk = stuck(seed, 0);
      expect(desk.open()[0]?.source).toBe("safetyNet");
      expect(desk.view.anyFormable).toBe(true);
      expect(desk.fascicle(1).counters.safetyNet).toBe(0);
    }
  });

  it("put novelty first, and keep the safety net due", () => {
    const desk = stuck(0, 5);
    expect(desk.open(2).map(({ source }) => source)).toEqual(["novelty", "safetyNet"]);
  });

  it("ignore a reader pack, which holds an uncommon or a rare and costs no charge", () => {
    const desk = new Desk().set({ readerPacks: 20 });
    for (let opened = 0; opened < 20; opened++) desk.send({ type: "openReaderPack", fascicle: 1 });
    for (const { brick } of desk.view.draws) {
      expect(["thermo-", "-mètre", "hydro-"]).toContain(brick);
    }
    expect(desk.view).toMatchObject({
      charges: 12,
      ink: sum(desk.view.draws.map(({ ink }) => ink)),
    });
    expect(desk.fascicle(1).counters).toEqual({ novelty: 0, safetyNet: 0 });
    expect(desk.refusal({ type: "openReaderPack", fascicle: 1 })).toBe("no_reader_pack");
  });
});

describe("charges", () => {
  it("return hourly, keep their beat under an hourglass, and stop at twelve", () => {
    const desk = new Desk().set({ hourglasses: 2 });
    const oneOClock = START_MS + 3 * HOUR_MS;
    desk.open(5);
    desk.sandbox.wait(150 * MINUTE_MS);
    expect(desk.view).toMatchObject({ charges: 9, nextChargeMs: oneOClock });
    desk.send({ type: "useHourglass" });
    expect(desk.view).toMatchObject({ charges: 10, nextChargeMs: oneOClock });
    desk.sandbox.wait(150 * MINUTE_MS);
    expect(desk.view).toMatchObject({ charges: 12, nextChargeMs: null });
    expect(desk.refusal({ type: "useHourglass" })).toBe("charges_full");

    desk.open();
    expect(desk.view.nextChargeMs).toBe(START_MS + 6 * HOUR_MS);
  });

  it("follow the host's pace", () => {
    const desk = new Desk(CATALOGUE, { settings: { "etymon.rechargeMinutes": 5 } });
    desk.open(12);
    desk.sandbox.wait(16 * MINUTE_MS);
    expect(desk.view.charges).toBe(3);
  });

  it("can be hurried for 20 ink an hourglass", () => {
    const desk = new Desk().set({ ink: 39 });
    desk.send({ type: "buyHourglass" });
    expect(desk.view).toMatchObject({ ink: 19, hourglasses: 1 });
    expect(desk.refusal({ type: "buyHourglass" })).toBe("no_ink");
  });
});

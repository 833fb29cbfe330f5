import { describe, expect, it } from "vitest";
import { range } from "#kernel";
import { petName } from "../content/names.ts";
import { DANGER, WILD_TICKS } from "../rules/balance.ts";
import { newAdult, nextId } from "../rules/zoo/run.ts";
import { cellAt, launched, put } from "../testing/park.ts";
import { betterCell, fitOf, huntsOf, worriesOf } from "./care.ts";
import { nextUnlock } from "./goal.ts";

it("gives a zoo's first sixty animals sixty names", () => {
  for (const id of ["ada", "bob", "npc-1"]) {
    const zoo = { id, serial: 0 };
    expect(new Set(range(60).map(() => petName(nextId(zoo)))).size).toBe(60);
  }
});

describe("the animals that need their owner", () => {
  it("are none at launch", () => {
    expect(worriesOf(launched().zoo)).toEqual([]);
  });

  it("include those without an enclosure, and the dying come first", () => {
    const { zoo } = launched();
    put(zoo, cellAt(3, 3), "c0_r0");
    zoo.cradles.push({ ...newAdult("forgotten", "c1_r0"), waited: 45 });
    expect(worriesOf(zoo)).toMatchObject([
      { isUrgent: true, where: { type: "waiting", animalId: "forgotten" } },
      { isUrgent: false, signs: ["biome"], where: { type: "cell", index: cellAt(3, 3) } },
    ]);
  });

  it.each(["biome", "research", "unvisited", "alone", "climate"])(
    "no longer include one rescued from `%s`, even before the next tick",
    (danger) => {
      const { zoo } = launched();
      zoo.gate.parties = [{ tick: 0, count: 8, luxury: 0 }];
      put(zoo, cellAt(3, 1), "c0_r0").dangers[danger] = DANGER[danger].limit - 1;
      expect(worriesOf(zoo)).toEqual([]);
    },
  );

  it("still include one that visitors cannot reach, or that has no company", () => {
    const { zoo } = launched();
    zoo.gate.parties = [{ tick: 0, count: 8, luxury: 0 }];
    zoo.levels.research = 2;
    put(zoo, cellAt(3, 1), "c3_r0").dangers.alone = 45;
    put(zoo, cellAt(6, 6), "c2_r0").dangers.unvisited = 29;
    expect(worriesOf(zoo).map(({ signs }) => signs)).toEqual([
      ["nearDeath", "unvisited"],
      ["alone"],
    ]);
  });
});

describe("a better cell", () => {
  it("has the animal's biome and a mate, before being near the gate", () => {
    const { zoo } = launched();
    put(zoo, cellAt(4, 1), "c0_r1");
    put(zoo, cellAt(3, 3), "c0_r1");
    expect(betterCell(zoo, cellAt(3, 3))).toBe(cellAt(3, 1));
  });

  it("is offered to an animal out of sight, and not to one that is well placed", () => {
    const { zoo } = launched();
    put(zoo, cellAt(6, 6), "c2_r0");
    expect(betterCell(zoo, cellAt(6, 6))).toBe(cellAt(3, 5));
    expect(betterCell(zoo, cellAt(2, 1))).toBeUndefined();
  });

  it("never takes an animal out of its shelter", () => {
    const { zoo } = launched();
    put(zoo, cellAt(3, 3), "c3_r0");
    zoo.cells[cellAt(3, 3)].hasShelter = true;
    expect(betterCell(zoo, cellAt(3, 3))).toBeUndefined();
  });
});

describe("a wild predator", () => {
  function withFox(index: number) {
    const { zoo } = launched();
    const fox = put(zoo, index, "c0_r3");
    fox.wild = WILD_TICKS;
    return { zoo, fox };
  }

  it("is reported with its prey, until it is calm", () => {
    const { zoo, fox } = withFox(cellAt(3, 1));
    expect(huntsOf(zoo)).toMatchObject([{ hunter: fox, prey: { species: "c0_r0" } }]);
    fox.wild = 0;
    expect(huntsOf(zoo)).toEqual([]);
  });

  it("is offered a cell with no prey beside it", () => {
    const { zoo } = withFox(cellAt(3, 1));
    expect(betterCell(zoo, cellAt(3, 1))).toBe(cellAt(4, 2));
  });

  it("makes the cells beside it deadly to prey, and not to other predators", () => {
    const { zoo } = withFox(cellAt(5, 1));
    const isDeadlyTo = (species: string) =>
      fitOf(zoo, cellAt(5, 2), newAdult("new", species), true).isDeadly;
    expect(["c0_r1", "c0_r3"].map(isDeadlyTo)).toEqual([true, false]);
  });

  it("is still deadly after swapping places with its prey", () => {
    const { zoo, fox } = withFox(cellAt(5, 1));
    put(zoo, cellAt(5, 2), "c0_r1");
    expect(fitOf(zoo, cellAt(5, 2), fox, true).isDeadly).toBe(true);
  });
});

it("leads to each colour of egg in turn, by the cheaper of the upgrades that it lacks", () => {
  const { zoo } = launched();
  const path = [];
  for (let next = nextUnlock(zoo); next; next = nextUnlock(zoo)) {
    path.push(`${next.egg.id} ${next.step.upgrade} ${next.step.cost}`);
    zoo.levels[next.step.upgrade]++;
  }
  expect(path.slice(0, 3)).toEqual([
    "Color_4 research 600",
    "Color_5 map 4000",
    "Color_5 research 8000",
  ]);
  expect(zoo.levels).toMatchObject({ research: 6, map: 5 });
});

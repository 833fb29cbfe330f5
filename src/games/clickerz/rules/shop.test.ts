import { describe, expect, it } from "vitest";
import { after, marshWith, refusalOf } from "../testing/marsh.ts";
import { GENERATOR_IDS } from "./ids.ts";
import { ownedOf } from "./marsh.ts";
import { exactPrice } from "./prices.ts";
import { production } from "./production.ts";
import { affordableUpgrades, priceOf } from "./shop.ts";

const nests = (count) => ({ type: "buy", generator: "nest", count });
const upgrade = (id) => ({ type: "buyUpgrade", upgrade: id });

describe("generators", () => {
  it("cost 15% more each, rounded up", () => {
    const prices = [0, 1, 2, 3, 4].map((nest) =>
      priceOf(marshWith({ owned: { nest } }), "nest", 1),
    );
    expect(prices).toEqual([15, 18, 20, 23, 27]);
    expect(priceOf(marshWith({ owned: { reeds: 2 } }), "reeds", 1)).toBe(1587);
  });

  it.each([0, 1, 2, 37, 250, 1999, 4800, 5000])(
    "cost their exact fraction with %i owned",
    (pond) => {
      const marsh = marshWith({ owned: { pond }, nodes: ["m4", "cv"] });
      expect(priceOf(marsh, "pond", 1)).toBe(exactPrice(12_000, [115, pond], [89, 1]));
    },
  );

  it("come by ten for the sum of their prices, or not at all", () => {
    expect(after(marshWith({ tadpoles: 308 }), nests(10)).tadpoles).toBe(0);
    expect(refusalOf(marshWith({ tadpoles: 307 }), nests(10))).toBe("tadpoles_short");
  });

  it("come as many as can be paid for, and at least one", () => {
    const marsh = after(marshWith({ tadpoles: 100 }), nests("max"));
    expect([ownedOf(marsh, "nest"), marsh.tadpoles]).toEqual([4, 24]);
    expect(refusalOf(marsh, nests("max"))).toBe("tadpoles_short");
  });

  it("cost 10% less with Silt, and 11% less with Convergence too", () => {
    expect(priceOf(marshWith({ nodes: ["m4"] }), "pond", 1)).toBe(10_800);
    expect(priceOf(marshWith({ nodes: ["m4", "cv"] }), "pond", 1)).toBe(10_680);
  });
});

describe("upgrades", () => {
  it("unlock by the number owned, or in order for taps", () => {
    const rich = marshWith({ tadpoles: 1e6, owned: { nest: 9 } });
    expect(refusalOf(rich, upgrade("nest_1"))).toBe("upgrade_locked");
    expect(refusalOf(rich, upgrade("tap_2"))).toBe("upgrade_locked");
    const upgraded = after(rich, nests(1), upgrade("nest_1"));
    expect(production(upgraded)).toBe(10);
    expect(refusalOf(upgraded, upgrade("nest_1"))).toBe("already_owned");
  });

  it("are discounted by Humus, rounded up", () => {
    const marsh = marshWith({ tadpoles: 100, owned: { nest: 10 }, nodes: ["m6", "cv"] });
    expect(after(marsh, upgrade("nest_1")).tadpoles).toBe(100 - 68);
  });

  it("are all bought cheapest first, including those that a purchase unlocks", () => {
    const marsh = marshWith({ tadpoles: 2000, owned: { nest: 25 } });
    expect(affordableUpgrades(marsh)).toEqual(["tap_1", "nest_1", "tap_2"]);
  });
});

describe("production", () => {
  const types = (count) => Object.fromEntries(GENERATOR_IDS.slice(0, count).map((id) => [id, 1]));
  const effectOf = (nodes, owned) =>
    production(marshWith({ nodes, owned })) / production(marshWith({ owned }));

  it("multiplies upgrades, prestiges and nodes", () => {
    const marsh = marshWith({
      owned: { nest: 10, lily: 5 },
      upgrades: ["nest_1"],
      prestiges: 2,
      nodes: ["m1", "m2", "m3a"],
      choices: { m2: "pond", m3b: "nest" },
    });
    expect(production(marsh)).toBeCloseTo(64.8, 9);
  });

  it.each([
    ["Total Symbiosis with 4 types", ["mc"], types(4), 1.24],
    ["Total Symbiosis with 8 types", ["mc"], types(8), 2.12],
    ["two more points of symbiosis", ["mc", "mr", "mr"], types(8), 3.24],
    ["Specialisation with Convergence", ["m2", "cv"], { nest: 1 }, 3.2],
    ["Monoculture, on its type", ["m3b"], { nest: 1 }, 5],
    ["Monoculture, on another type, whatever Convergence", ["m3b", "cv"], { lily: 1 }, 0.5],
    ["Focus, whatever Convergence", ["l3b", "cv"], { lily: 1 }, 0.75],
    ["Herd Instinct with Roots", ["m1", "m5"], { lily: 1 }, 2.25],
    ["Swarm with 100 generators", ["m7"], { nest: 60, lily: 40 }, 1.2],
  ])("is scaled by %s", (_, nodes, owned, factor) => {
    expect(effectOf(nodes, owned)).toBeCloseTo(factor, 9);
  });
});

import { accept, refuse } from "#kernel";
import {
  GENERATORS,
  OWNED_MAX,
  PRICE_GROWTH_PERCENT,
  TAP_UPGRADES,
  UPGRADE_STEPS,
} from "./balance.ts";
import { GENERATOR_IDS, type GeneratorId, type UpgradeId, type UpgradeTarget } from "./ids.ts";
import { type Decision, type Marsh, ownedOf, type Save } from "./marsh.ts";
import { gainOf } from "./nodes.ts";
import { exactPrice, growingPrices } from "./prices.ts";

export interface Upgrade {
  readonly id: UpgradeId;
  readonly target: UpgradeTarget;
  /** From 1. */
  readonly rank: number;
  readonly cost: number;
  /** How many of its generator unlock it. */
  readonly owned: number;
}

function upgrade(target: UpgradeTarget, index: number, cost: number, owned: number): Upgrade {
  return { id: `${target}_${index + 1}`, target, rank: index + 1, cost, owned };
}

/** Cheapest first. */
export const UPGRADES: readonly Upgrade[] = [
  ...TAP_UPGRADES.map(({ cost }, index) => upgrade("tap", index, cost, 0)),
  ...GENERATOR_IDS.flatMap((id) =>
    UPGRADE_STEPS.map(({ owned, costFactor }, index) =>
      upgrade(id, index, GENERATORS[id].cost * costFactor, owned),
    ),
  ),
].sort((first, second) => first.cost - second.cost);

export const UPGRADE_IDS: readonly UpgradeId[] = UPGRADES.map(({ id }) => id);

interface PriceList {
  /** By the number owned. */
  readonly known: number[];
  readonly rest: Generator<number, never>;
}

/** Exact prices take big integers, and the shop asks for the same ones many times a second. */
const priceLists = new Map<string, PriceList>();

function priceListOf(id: GeneratorId, paidPercent: number): PriceList {
  const key = `${id}/${paidPercent}`;
  const list = priceLists.get(key) ?? {
    known: [],
    rest: growingPrices(GENERATORS[id].cost, PRICE_GROWTH_PERCENT, paidPercent),
  };
  priceLists.set(key, list);
  return list;
}

function* nextPrices(save: Save, id: GeneratorId): Generator<number, never> {
  const { known, rest } = priceListOf(id, 100 - gainOf(save, "m4"));
  for (let owned = ownedOf(save, id); ; owned++) {
    const rank = Math.min(owned, OWNED_MAX);
    while (known.length <= rank) known.push(rest.next().value);
    yield known[rank] as number;
  }
}

export function priceOf(save: Save, id: GeneratorId, count: number): number {
  const prices = nextPrices(save, id);
  let total = 0;
  for (let bought = 0; bought < count; bought++) total += prices.next().value;
  return total;
}

export function maxAffordable(save: Save, id: GeneratorId): number {
  const prices = nextPrices(save, id);
  let count = 0;
  for (let total = prices.next().value; total <= save.tadpoles; total += prices.next().value) {
    count++;
  }
  return count;
}

export function withGenerators<Progress extends Save>(
  save: Progress,
  id: GeneratorId,
  count: number,
): Progress {
  const generators = save.generators.map((held) =>
    held.id === id ? { id, owned: Math.min(OWNED_MAX, held.owned + count) } : held,
  );
  return { ...save, generators };
}

export function buy(marsh: Marsh, generator: GeneratorId, wanted: number | "max"): Decision {
  const count = wanted === "max" ? Math.max(1, maxAffordable(marsh, generator)) : wanted;
  const price = priceOf(marsh, generator, count);
  if (price > marsh.tadpoles) return refuse("tadpoles_short", { missing: price - marsh.tadpoles });
  const next = { ...withGenerators(marsh, generator, count), tadpoles: marsh.tadpoles - price };
  return accept(next, [{ type: "bought", generator, count }]);
}

export function upgradePrice(save: Save, { cost }: Upgrade): number {
  return exactPrice(cost, [100 - gainOf(save, "m6"), 1]);
}

function isUnlocked(save: Save, { target, rank, owned }: Upgrade): boolean {
  if (target !== "tap") return ownedOf(save, target) >= owned;
  return rank === 1 || save.upgrades.includes(`tap_${rank - 1}`);
}

/** Unlocked and not yet bought, cheapest first. */
export function upgradesOnSale(save: Save): Upgrade[] {
  return UPGRADES.filter((one) => !save.upgrades.includes(one.id) && isUnlocked(save, one));
}

export function buyUpgrade(marsh: Marsh, id: UpgradeId): Decision {
  if (marsh.upgrades.includes(id)) return refuse("already_owned");
  const offer = upgradesOnSale(marsh).find((one) => one.id === id);
  if (!offer) return refuse("upgrade_locked");
  const price = upgradePrice(marsh, offer);
  if (price > marsh.tadpoles) return refuse("tadpoles_short", { missing: price - marsh.tadpoles });
  const next = { ...marsh, tadpoles: marsh.tadpoles - price, upgrades: [...marsh.upgrades, id] };
  return accept(next, [{ type: "upgraded", upgrade: id }]);
}

/** What "buy all" buys: the cheapest upgrade, again and again while tadpoles last. */
export function affordableUpgrades(marsh: Marsh): UpgradeId[] {
  const [cheapest] = upgradesOnSale(marsh);
  if (!cheapest) return [];
  const bought = buyUpgrade(marsh, cheapest.id);
  return bought.ok ? [cheapest.id, ...affordableUpgrades(bought.state)] : [];
}

import { refuse } from "#kernel";
import { BIOME_COST, type Biome, EGG, SHELTER, UPGRADE_COSTS, type Upgrade } from "../balance.ts";
import { type Egg, labPrice, worthOf } from "../species.ts";
import {
  capacities,
  emptyRow,
  freeNests,
  isFree,
  type Resident,
  removeAnimal,
  unplaced,
} from "./grid.ts";
import { needingShelter } from "./health.ts";
import { answerByMoving } from "./incidents.ts";
import { earn, nextId, noDangers, pay, type Run, record, type Verdict } from "./run.ts";
import type { Animal, Park, Scene, Zoo } from "./state.ts";

// What owners and keepers both do to a zoo.

/** `undefined` at the top level. */
export function upgradeCost({ levels }: Scene, upgrade: Upgrade): number | undefined {
  return UPGRADE_COSTS[upgrade][levels[upgrade] - (upgrade === "shop" ? 0 : 1)];
}

export function buyUpgrade(run: Run, upgrade: Upgrade, shopCell?: number): Verdict {
  const { zoo } = run;
  const cost = upgradeCost(zoo, upgrade);
  const isCapped = upgrade === "research" && zoo.levels.research >= (zoo.researchMax ?? Infinity);
  if (cost === undefined || isCapped) return refuse("top_level");
  const site = upgrade === "shop" ? zoo.cells[shopCell ?? -1] : undefined;
  if (upgrade === "shop" && !site) return refuse("no_such_cell");
  if (site && !isFree(site)) return refuse("cell_taken");
  const unpaid = pay(zoo, cost);
  if (unpaid) return unpaid;

  zoo.levels[upgrade]++;
  zoo.staleTicks = 0;
  if (site) site.hasShop = true;
  if (upgrade === "rows") zoo.cells.push(...emptyRow());
  zoo.ledger.upgrades = [...zoo.ledger.upgrades, upgrade];
  record(run, { type: "upgraded", upgrade, level: zoo.levels[upgrade] });
  return undefined;
}

export function isOnSale({ levels }: Scene, egg: Egg): boolean {
  return egg.research <= levels.research && egg.lab <= levels.map;
}

export function buyEgg(zoo: Zoo, egg: Egg): Verdict {
  if (egg.research > zoo.levels.research) return refuse("research_low", { level: egg.research });
  if (egg.lab > zoo.levels.map) return refuse("lab_closed", { level: egg.lab });
  if (freeNests(zoo) <= 0) return refuse("no_nest");
  const unpaid = pay(zoo, egg.price);
  if (unpaid) return unpaid;
  zoo.eggs.push({ id: nextId(zoo), egg: egg.id, ticksLeft: EGG.ticks });
  zoo.ledger.eggs++;
  return undefined;
}

/** As many rations as fit and can be paid. */
export function refillOf(park: Park): { rations: number; cost: number } {
  const price = park.levels.research;
  const rations = Math.min(capacities(park).rations - park.rations, Math.floor(park.coins / price));
  return { rations, cost: rations * price };
}

export function refill(zoo: Zoo): Verdict {
  if (zoo.rations >= capacities(zoo).rations) return refuse("store_full");
  const { rations, cost } = refillOf(zoo);
  if (rations === 0) return refuse("coins_short", { missing: zoo.levels.research - zoo.coins });
  zoo.coins -= cost;
  zoo.rations += rations;
  return undefined;
}

export function place({ zoo, events }: Run, animal: Animal, index: number): Verdict {
  const cell = zoo.cells[index];
  if (!cell) return refuse("no_such_cell");
  if (!unplaced(zoo).includes(animal)) return refuse("already_placed");
  if (animal.growth > 0) return refuse("too_young");
  if (!isFree(cell)) return refuse("cell_taken");
  removeAnimal(zoo, animal);
  cell.animal = { ...animal, dangers: noDangers(), waited: 0, isSpare: false };
  zoo.staleTicks = 0;
  events.push({ type: "placed", cell: index });
  return undefined;
}

/** Swaps what two cells hold. Biomes and shelters stay where they are. */
export function move(run: Run, fromIndex: number, toIndex: number): Verdict {
  const from = run.zoo.cells[fromIndex];
  const to = run.zoo.cells[toIndex];
  if (!from || !to) return refuse("no_such_cell");
  if (isFree(from) || from === to) return refuse("nothing_to_move");
  answerByMoving(run, [fromIndex, toIndex]);
  [from.animal, to.animal] = [to.animal, from.animal];
  [from.hasShop, to.hasShop] = [to.hasShop, from.hasShop];
  run.events.push({ type: "placed", cell: toIndex });
  return undefined;
}

export function setBiome(zoo: Zoo, index: number, biome: Biome): Verdict {
  const cell = zoo.cells[index];
  if (!cell) return refuse("no_such_cell");
  if (cell.biome === biome) return refuse("same_biome");
  const unpaid = pay(zoo, BIOME_COST);
  if (!unpaid) cell.biome = biome;
  return unpaid;
}

export function buildShelter(zoo: Zoo, index: number): Verdict {
  const cell = zoo.cells[index];
  if (!cell) return refuse("no_such_cell");
  if (cell.hasShelter) return refuse("already_sheltered");
  const unpaid = pay(zoo, SHELTER.cost);
  if (!unpaid) cell.hasShelter = true;
  return unpaid;
}

/** Those at risk, dearest first, as far as the till goes; one even if it does not go that far. */
export function shelterOrder(park: Park): Resident[] {
  return needingShelter(park)
    .sort((first, second) => worthOf(second.animal) - worthOf(first.animal))
    .slice(0, Math.max(1, Math.floor(park.coins / SHELTER.cost)));
}

export function shelterAll(zoo: Zoo): Verdict {
  const exposed = shelterOrder(zoo);
  if (exposed.length === 0) return refuse("nobody_at_risk");
  const unpaid = pay(zoo, SHELTER.cost * exposed.length);
  if (!unpaid) for (const { cell } of exposed) cell.hasShelter = true;
  return unpaid;
}

export function sellToLab(run: Run, animal: Animal): void {
  const coins = labPrice(animal);
  removeAnimal(run.zoo, animal);
  earn(run.zoo, coins);
  run.zoo.ledger.sales++;
  record(run, { type: "soldToLab", species: animal.species, coins });
}

import { maxBy, minBy } from "#kernel";
import { BIOME_COST, DANGERS, KEEPER, REACH } from "../balance.ts";
import type { Purchase, Strategy } from "../profile.ts";
import { EGGS, type Egg, speciesOf, worthOf } from "../species.ts";
import {
  buildShelter,
  buyEgg,
  buyUpgrade,
  isOnSale,
  place,
  refill,
  sellToLab,
  setBiome,
  upgradeCost,
} from "./actions.ts";
import {
  capacities,
  freeCells,
  freeReception,
  freeTrucks,
  neighbours,
  removeAnimal,
  residents,
  unplaced,
  walkingDistances,
} from "./grid.ts";
import { hasReached } from "./health.ts";
import type { Run } from "./run.ts";
import type { Animal, Zoo } from "./state.ts";

/** With `isTrading`, spare animals are put aside for the auctions instead of going to the lab. */
export function keeperTurn(run: Run, strategy: Strategy, isTrading: boolean): void {
  feed(run, strategy);
  rescue(run, strategy);
  settleNewcomers(run, strategy, isTrading);
  for (const purchase of strategy.order) shop(run, strategy, purchase);
}

function feed(run: Run, { care }: Strategy): void {
  const { zoo } = run;
  const store = capacities(zoo).rations;
  if (zoo.rations * 100 < store * (100 - care)) refill(zoo);
  if (store < KEEPER.rationsPerAnimal * residents(zoo).length) buyUpgrade(run, "food");
}

function rescue(run: Run, { care }: Strategy): void {
  const { zoo } = run;
  for (const { index, animal } of residents(zoo)) {
    const { biome } = speciesOf(animal.species);
    const isSheltered = hasReached(animal, "climate", care) && !buildShelter(zoo, index);
    const isRehomed = hasReached(animal, "biome", care) && !setBiome(zoo, index, biome);
    if (isSheltered || isRehomed || animal.isFavourite) continue;
    const isDoomed = DANGERS.some((danger) => hasReached(animal, danger, 70 + care / 4));
    if (isDoomed) sellToLab(run, animal);
  }
}

function settleNewcomers(run: Run, strategy: Strategy, isTrading: boolean): void {
  const { zoo } = run;
  const waiting = unplaced(zoo)
    .filter((animal) => animal.growth === 0)
    .sort((first, second) => worthOf(second) - worthOf(first));
  for (const animal of waiting) animal.isSpare = false;

  let trucksLeft = isTrading ? freeTrucks(zoo) : 0;
  for (const animal of waiting) {
    const kin = residents(zoo).filter((other) => other.animal.species === animal.species);
    const isWanted = kin.length < strategy.keep || animal.isFavourite;
    if ((isWanted && house(run, animal)) || animal.isFavourite) continue;

    const mayList = animal.failures === 0 || strategy.care >= KEEPER.relistCare;
    const hasRoom = zoo.reception.includes(animal) || freeReception(zoo) > 0;
    if (trucksLeft > 0 && mayList && hasRoom) {
      trucksLeft--;
      removeAnimal(zoo, animal);
      zoo.reception.push({ ...animal, isSpare: true });
    } else {
      sellToLab(run, animal);
    }
  }
}

/** Finds an animal a cell, at the cost of a cheaper one if need be. */
function house(run: Run, animal: Animal): boolean {
  const { zoo } = run;
  const { biome } = speciesOf(animal.species);
  const distances = walkingDistances(zoo);
  const suits = (index: number): boolean => zoo.cells[index]?.biome === biome;
  const isUsable = (index: number): boolean =>
    (distances[index] ?? 0) <= REACH.max && (suits(index) || zoo.coins >= BIOME_COST);
  const hasKin = (index: number): boolean =>
    neighbours(zoo, index).some((other) => zoo.cells[other]?.animal?.species === animal.species);

  let home = maxBy(
    freeCells(zoo).filter(isUsable),
    (index) => 100 * Number(hasKin(index)) + 10 * Number(suits(index)) - (distances[index] ?? 0),
  );
  if (home === undefined) {
    const cheapest = minBy(
      residents(zoo).filter((other) => !other.animal.isFavourite && isUsable(other.index)),
      (other) => worthOf(other.animal),
    );
    if (!cheapest || worthOf(cheapest.animal) >= worthOf(animal)) return false;
    sellToLab(run, cheapest.animal);
    home = cheapest.index;
  }
  if (!suits(home)) setBiome(zoo, home, biome);
  return !place(run, animal, home);
}

function chooseEgg(zoo: Zoo, { likes }: Strategy): Egg | undefined {
  const onSale = EGGS.filter((egg) => isOnSale(zoo, egg));
  const liked = onSale.filter(({ colour }) => likes.includes(colour));
  const choice = zoo.keeper.eggsBought % 2 === 0 && liked.length > 0 ? liked : onSale;
  const placed = residents(zoo).map(({ animal }) => speciesOf(animal.species).colour);
  const herd = (egg: Egg): number => placed.filter((colour) => colour === egg.colour).length;
  return maxBy(choice, (egg) => egg.price * zoo.cells.length - herd(egg));
}

function isUseful(zoo: Zoo, purchase: Purchase): boolean {
  if (purchase === "tickets") return zoo.gate.turnedAwayToday + zoo.gate.turnedAwayYesterday > 0;
  if (purchase === "rows") return freeCells(zoo).length < 2;
  return purchase !== "map" || zoo.levels.map < zoo.levels.research;
}

function shop(run: Run, strategy: Strategy, purchase: Purchase): void {
  const { zoo } = run;
  const affords = (price = Infinity): boolean => price * 100 <= zoo.coins * strategy.spend;
  if (purchase === "egg") {
    const egg = chooseEgg(zoo, strategy);
    if (egg && affords(egg.price) && !buyEgg(zoo, egg)) zoo.keeper.eggsBought++;
  } else if (affords(upgradeCost(zoo, purchase)) && isUseful(zoo, purchase)) {
    const distances = walkingDistances(zoo);
    const remotest = maxBy(freeCells(zoo), (index) => distances[index] ?? 0);
    buyUpgrade(run, purchase, remotest);
  }
}

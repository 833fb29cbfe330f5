import { COLUMNS, PER_LEVEL, PER_RARITY, RARITIES, SEASONS } from "../balance.ts";
import { eggOf, speciesId, speciesOf, worthOf } from "../species.ts";
import { dayAt, seasonOn } from "./calendar.ts";
import { capacities, type Resident, residents } from "./grid.ts";
import { isHappy } from "./health.ts";
import { addToAlbum, newBaby, nextId, type Run, record } from "./run.ts";
import type { Animal, Scene } from "./state.ts";

export interface Couple {
  /** The one that gathers the love. */
  readonly first: Resident;
  readonly mateIndex: number;
}

export function loveNeeded({ species }: Animal): number {
  return PER_RARITY.love * (speciesOf(species).rarity + 1);
}

export function couplesOf(scene: Scene): Couple[] {
  const couples: Couple[] = [];
  const taken = new Set<number>();
  for (const first of residents(scene)) {
    if (taken.has(first.index) || !isHappy(first.animal)) continue;
    const right = (first.index + 1) % COLUMNS === 0 ? [] : [first.index + 1];
    const mateIndex = [...right, first.index + COLUMNS].find((index) => {
      const mate = scene.cells[index]?.animal;
      return mate?.species === first.animal.species && !taken.has(index) && isHappy(mate);
    });
    if (mateIndex === undefined) continue;
    taken.add(mateIndex);
    couples.push({ first, mateIndex });
  }
  return couples;
}

export function runNursery(run: Run): void {
  const { zoo, dice } = run;
  for (const baby of [...zoo.nests, ...zoo.cradles]) baby.growth = Math.max(0, baby.growth - 1);
  for (const laid of zoo.eggs) {
    laid.ticksLeft--;
    if (laid.ticksLeft > 0) continue;
    const rarity = RARITIES.indexOf(dice.weighted(RARITIES, ({ odds }) => odds));
    const species = speciesId(eggOf(laid.egg).colour, rarity);
    zoo.nests.push(newBaby(laid.id, species));
    record(run, { type: "hatched", species });
    addToAlbum(run, species);
  }
  zoo.eggs = zoo.eggs.filter(({ ticksLeft }) => ticksLeft > 0);
}

export function runBreeding(run: Run): void {
  const { zoo, dice } = run;
  const { love } = SEASONS[seasonOn(dayAt(zoo.tick))];
  const parents = couplesOf(zoo).map(({ first }) => first.animal);
  for (const parent of parents) parent.love = Math.min(loveNeeded(parent), parent.love + love);
  if (!zoo.allowsBirths) return;

  const due = parents
    .filter((parent) => parent.love === loveNeeded(parent))
    .sort((first, second) => worthOf(second) - worthOf(first))
    .slice(0, Math.max(0, capacities(zoo).cradles - zoo.cradles.length));
  for (const parent of due) {
    const { colour, rarity } = speciesOf(parent.species);
    const isGifted = dice.chance(PER_LEVEL.schoolPercent * zoo.levels.school);
    const species = speciesId(colour, Math.min(RARITIES.length - 1, rarity + Number(isGifted)));
    parent.love = 0;
    zoo.cradles.push(newBaby(nextId(zoo), species));
    zoo.ledger.births++;
    record(run, { type: "born", species });
    addToAlbum(run, species);
  }
}

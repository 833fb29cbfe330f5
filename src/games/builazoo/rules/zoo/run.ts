import {
  type Accepted,
  accept,
  clamp,
  Dice,
  type Letter,
  publicStream,
  type Refusal,
  refuse,
  type SecretStream,
} from "#kernel";
import { COINS_MAX, PER_RARITY, REPUTATION } from "../balance.ts";
import type { RefusalCode } from "../refusal-codes.ts";
import { speciesOf } from "../species.ts";
import { dayAt } from "./calendar.ts";
import type { Animal, Ledger, News, Zoo, ZooEvent } from "./state.ts";

/** A zoo being changed: a private copy, with what the change has to tell and to send. */
export interface Run {
  zoo: Zoo;
  readonly dice: Dice<SecretStream>;
  readonly events: ZooEvent[];
  readonly letters: Letter[];
}

/** An action has either happened, or been refused before it changed anything. */
export type Verdict = Refusal<RefusalCode> | undefined;

const ROUTINE_NEWS: readonly News["type"][] = [
  "hatched",
  "born",
  "soldToLab",
  "listed",
  "refunded",
];
/** Lines of each sort, counted apart so that a stream of births never pushes a death out. */
const JOURNAL_LINES = 20;

function copyAnimal(animal: Animal): Animal {
  return { ...animal, dangers: { ...animal.dangers } };
}

/** The lists that are not copied here are replaced whole, never changed in place. */
export function startRun(stored: Zoo): Run {
  const zoo: Zoo = {
    ...stored,
    levels: { ...stored.levels },
    cells: stored.cells.map((cell) => ({
      ...cell,
      animal: cell.animal && copyAnimal(cell.animal),
    })),
    gate: { ...stored.gate },
    eggs: stored.eggs.map((egg) => ({ ...egg })),
    nests: stored.nests.map(copyAnimal),
    cradles: stored.cradles.map(copyAnimal),
    reception: stored.reception.map(copyAnimal),
    keeper: { ...stored.keeper },
    ledger: { ...stored.ledger },
  };
  return { zoo, dice: new Dice(stored.chance), events: [], letters: [] };
}

export function finishRun({ zoo, dice, events, letters }: Run): Accepted<Zoo, ZooEvent> {
  return accept({ ...zoo, chance: dice.stream }, events, letters);
}

export function record({ zoo, events }: Run, news: News): void {
  events.push(news);
  const isRoutine = ROUTINE_NEWS.includes(news.type);
  const alike = zoo.journal.filter((line) => ROUTINE_NEWS.includes(line.news.type) === isRoutine);
  const dropped = alike.length >= JOURNAL_LINES ? alike[0] : undefined;
  const entry = { id: (zoo.journal.at(-1)?.id ?? 0) + 1, day: dayAt(zoo.tick), news };
  zoo.journal = [...zoo.journal.filter((line) => line !== dropped), entry];
}

export function earn(zoo: Zoo, coins: number): void {
  zoo.coins = Math.min(COINS_MAX, zoo.coins + coins);
  zoo.earned = Math.min(COINS_MAX, zoo.earned + coins);
}

export function pay(zoo: Zoo, price: number): Verdict {
  if (price > zoo.coins) return refuse("coins_short", { missing: price - zoo.coins });
  zoo.coins -= price;
  return undefined;
}

export function changeReputation(zoo: Zoo, change: number): void {
  zoo.reputation = clamp(zoo.reputation + change, REPUTATION.min, REPUTATION.max);
}

export function emptyLedger(coinsBefore: number): Ledger {
  return {
    coinsBefore,
    awayTicks: 0,
    awayDeaths: 0,
    births: 0,
    eggs: 0,
    upgrades: [],
    sales: 0,
    deaths: [],
  };
}

export function noDangers(): Animal["dangers"] {
  return { unvisited: 0, hunger: 0, climate: 0, biome: 0, research: 0, alone: 0 };
}

/** It does not spell out the zoo's id, because an animal may outlive its breeder's account. */
export function nextId(zoo: Pick<Zoo, "id" | "serial">): string {
  return `${publicStream(zoo.id).seed.toString(36)}-${++zoo.serial}`;
}

export function newAdult(id: string, species: string): Animal {
  return {
    id,
    species,
    growth: 0,
    love: 0,
    dangers: noDangers(),
    isChilled: false,
    waited: 0,
    wild: 0,
    failures: 0,
    isFavourite: false,
    isSpare: false,
  };
}

export function newBaby(id: string, species: string): Animal {
  const growth = PER_RARITY.growth * (speciesOf(species).rarity + 1);
  return { ...newAdult(id, species), growth };
}

export function addToAlbum(run: Run, species: string): void {
  if (run.zoo.album.includes(species)) return;
  run.zoo.album = [...run.zoo.album, species];
  record(run, { type: "discovered", species });
}

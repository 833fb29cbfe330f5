import { MINUTE_MS, maxBy } from "#kernel";
import {
  CARD_LIFE_MS,
  CITIES,
  type City,
  type Point,
  QUOTA_EVERY_MS,
  RIVALS_MAX,
  ZOOS_PER_CITY_SIZE,
} from "./balance.ts";
import type { Trader } from "./post.ts";
import { worthOf } from "./species.ts";
import { appealOf, freeTrucks, residents } from "./zoo/grid.ts";
import type { Zoo } from "./zoo/state.ts";
import { wishesOf } from "./zoo/visitors.ts";

/** What a zoo tells the world about itself. */
export interface Card extends Trader {
  readonly plot: Point;
  readonly appeal: number;
  readonly stars: number;
  /** Its dearest species. */
  readonly mascot: string | null;
  readonly wishes: readonly number[];
  readonly hasFreeTruck: boolean;
  readonly seenAtMs: number;
}

export function cardOf(zoo: Zoo): Card {
  return {
    id: zoo.id,
    name: zoo.name,
    isNpc: zoo.isNpc,
    plot: zoo.plot,
    appeal: appealOf(zoo),
    stars: zoo.stars,
    mascot: maxBy(residents(zoo), ({ animal }) => worthOf(animal))?.animal.species ?? null,
    wishes: wishesOf(zoo),
    hasFreeTruck: freeTrucks(zoo) > 0,
    // To the minute, so that most commands leave the lists as they are.
    seenAtMs: Math.floor((zoo.lastCommandMs ?? 0) / MINUTE_MS) * MINUTE_MS,
  };
}

export function cityMax({ max }: City, rivals: number): number {
  return max * Math.ceil((rivals + 1) / ZOOS_PER_CITY_SIZE);
}

/** The largest share that still leaves each rival as much, or all that it wishes. */
export function quotaOf(max: number, rivalWishes: readonly number[]): number {
  let left = max;
  let sharing = rivalWishes.length + 1;
  for (const wish of rivalWishes.toSorted((first, second) => first - second)) {
    if (wish * sharing > left) break;
    left -= wish;
    sharing--;
  }
  return Math.floor(left / sharing);
}

export function areQuotasDue({ quotasAtMs }: Zoo, nowMs: number): boolean {
  return quotasAtMs === null || nowMs - quotasAtMs >= QUOTA_EVERY_MS;
}

/** `cards` come latest first. */
export function writeQuotas(zoo: Zoo, cards: readonly Card[], nowMs: number): void {
  const rivals = cards
    .filter(({ id, seenAtMs }) => id !== zoo.id && nowMs - seenAtMs < CARD_LIFE_MS)
    .slice(0, RIVALS_MAX);
  zoo.rivals = rivals.length;
  zoo.quotasAtMs = nowMs;
  zoo.quotas = CITIES.map((city, at) =>
    quotaOf(
      cityMax(city, rivals.length),
      rivals.map(({ wishes }) => wishes[at] ?? 0),
    ),
  );
}

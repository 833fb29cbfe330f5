import { clamp, integerSquareRoot, minBy, sum } from "#kernel";
import { CITIES, DAY, PER_LEVEL, PRESTIGE, REACH, STAGNATION, VISIT, WEATHER } from "../balance.ts";
import { hourAt } from "./calendar.ts";
import { appealOf, capacities, distance } from "./grid.ts";
import { earn } from "./run.ts";
import type { Park, Scene, Zoo } from "./state.ts";

const OPEN_HOURS = DAY.lastArrival + 1;

export function entryPrice(appeal: number, stars: number): number {
  return Math.floor((integerSquareRoot(appeal) * (100 + PRESTIGE.entryPercent * stars)) / 100);
}

export function entryOf(scene: Scene): number {
  return entryPrice(appealOf(scene), scene.stars);
}

export function shopSpending(entry: number, shops: number): number {
  return Math.floor((entry * shops) / 5);
}

export function insideOf({ gate }: Scene): number {
  return sum(gate.parties.map(({ count }) => count));
}

/** How far from the gate or a shop an animal is seen. */
export function reachOf(inside: number): number {
  if (inside === 0) return 0;
  return Math.min(REACH.max, REACH.min + Math.floor(inside / REACH.visitorsPerCell));
}

export function stagnationPercent(staleTicks: number): number {
  return clamp(100 - (staleTicks - STAGNATION.grace), STAGNATION.floorPercent, 100);
}

/** By city, how many would like to come each day. */
export function wishesOf(park: Park): number[] {
  const fame = integerSquareRoot(appealOf(park));
  return CITIES.map((city) => {
    if (city.mapLevel > park.levels.map) return 0;
    const nearness = Math.max(20, 100 - distance(park.plot, city));
    return Math.floor((fame * nearness * park.reputation) / 4000);
  });
}

/** Those of them that the cities' quotas let through. */
function allowedOf(park: Park): number {
  return sum(wishesOf(park).map((wish, at) => Math.min(wish, park.quotas[at] ?? 0)));
}

export function dailyDemand(park: Park): number {
  const kept = stagnationPercent(park.staleTicks) * WEATHER[park.weather.today].visitorsPercent;
  return Math.floor(((allowedOf(park) + park.gate.returners) * kept) / 10_000);
}

/** The most that the ticket office can let in over a day. */
export function dailyAdmissionsMax(scene: Scene): number {
  return (capacities(scene).visitors * OPEN_HOURS) / VISIT.ticks;
}

/** On a tie, the earlier one is blamed. */
const LOSSES = ["appeal", "stagnation", "quota", "weather", "reputation"] as const;

export type Bottleneck = "tickets" | "stagnation" | "quota" | "weather" | "reputation" | "appeal";

/** What costs the zoo the most visitors. With no real loss, only dearer animals bring more. */
export function bottleneckOf(park: Park): Bottleneck {
  if (dailyDemand(park) > dailyAdmissionsMax(park)) return "tickets";

  const keptPercent: Record<(typeof LOSSES)[number], number> = {
    appeal: 89,
    stagnation: stagnationPercent(park.staleTicks),
    quota: (100 * (allowedOf(park) + 1)) / (sum(wishesOf(park)) + 1),
    weather: WEATHER[park.weather.today].visitorsPercent,
    reputation: park.reputation,
  };
  return minBy(LOSSES, (loss) => keptPercent[loss]) ?? "appeal";
}

export function runDepartures(zoo: Zoo): void {
  const { gate, tick } = zoo;
  const isClosing = hourAt(tick) === DAY.night;
  const leaving = gate.parties.filter((party) => isClosing || tick - party.tick >= VISIT.ticks);
  gate.parties = gate.parties.filter((party) => !leaving.includes(party));
  const shares = sum(leaving.map(({ count, luxury }) => count + luxury * (VISIT.luxuryShop - 1)));
  gate.takings = shares * shopSpending(entryOf(zoo), zoo.levels.shop);
  earn(zoo, gate.takings);
}

export function runArrivals(zoo: Zoo): void {
  const { gate, tick } = zoo;
  gate.queue = 0;
  if (hourAt(tick) > DAY.lastArrival) return;

  gate.carry += dailyDemand(zoo);
  const arrivals = Math.floor(gate.carry / OPEN_HOURS);
  gate.carry %= OPEN_HOURS;
  const room = capacities(zoo).visitors - insideOf(zoo);
  const count = Math.min(arrivals, PER_LEVEL.admissions * zoo.levels.tickets, room);
  gate.queue = arrivals - count;
  gate.turnedAwayToday += gate.queue;
  if (count === 0) return;

  gate.luxuryCarry += count * VISIT.luxuryPercent;
  const luxury = Math.floor(gate.luxuryCarry / 100);
  gate.luxuryCarry %= 100;
  gate.parties = [...gate.parties, { tick, count, luxury }];
  gate.admittedToday += count;
  const tickets = (count + luxury * (VISIT.luxuryEntry - 1)) * entryOf(zoo);
  gate.takings += tickets;
  earn(zoo, tickets);
}

import { type Accepted, accept, clamp } from "#kernel";
import { AWAY_MAX_MS, CLOCK, PRESENCE_MS, REPUTATION } from "../balance.ts";
import type { Strategy } from "../profile.ts";
import { speciesId } from "../species.ts";
import { runBreeding, runNursery } from "./breeding.ts";
import { dayAt, drawWeather, hourAt } from "./calendar.ts";
import { allAnimals, capacities } from "./grid.ts";
import { isStopped, runDangers, runDeaths, runMeal } from "./health.ts";
import { runIncidents } from "./incidents.ts";
import { keeperTurn } from "./keeper.ts";
import {
  changeReputation,
  finishRun,
  newAdult,
  nextId,
  type Run,
  record,
  startRun,
} from "./run.ts";
import type { Zoo, ZooEvent } from "./state.ts";
import { runArrivals, runDepartures } from "./visitors.ts";

function runDawn(run: Run): void {
  const { zoo, dice } = run;
  const { gate } = zoo;
  const day = dayAt(zoo.tick);
  if (day > 0) zoo.weather = { today: zoo.weather.tomorrow, tomorrow: drawWeather(day + 1, dice) };
  const { start, drift } = REPUTATION;
  changeReputation(zoo, clamp(start - zoo.reputation, -drift, drift));
  gate.returners = Math.floor((gate.admittedToday * zoo.reputation) / 400);
  gate.turnedAwayYesterday = gate.turnedAwayToday;
  gate.turnedAwayToday = 0;
  gate.admittedToday = 0;

  if (zoo.eggs.length > 0 || allAnimals(zoo).length > 0) return;
  const species = speciesId(0, 0);
  zoo.reception.push(newAdult(nextId(zoo), species), newAdult(nextId(zoo), species));
  zoo.rations = capacities(zoo).rations;
  record(run, { type: "gift", species });
}

export function runTick(run: Run, strategy: Strategy, isAway: boolean): void {
  const { zoo } = run;
  if (hourAt(zoo.tick) === 0) runDawn(run);
  runDepartures(zoo);
  runArrivals(zoo);
  runDangers(zoo, runMeal(zoo));
  runDeaths(run, isAway);
  runNursery(run);
  runBreeding(run);
  runIncidents(run, isAway);
  zoo.staleTicks++;
  zoo.quietTicks++;
  if (isAway) zoo.ledger.awayTicks++;

  const isOnDuty = isAway || zoo.keeper.mode === "always";
  if (isOnDuty && zoo.tick % strategy.pace === 0) {
    zoo.bubbles = [];
    keeperTurn(run, strategy, !isAway);
  }
  zoo.tick++;
}

/** What the time since the zoo last caught up adds to its clock. */
function clockGains(zoo: Zoo, nowMs: number): { present: number; away: number } {
  if (zoo.lastCommandMs === null) return { present: 0, away: 0 };
  const overlapMs = (startMs: number, lengthMs: number): number =>
    Math.max(0, Math.min(nowMs, startMs + lengthMs) - Math.max(zoo.caughtUpMs, startMs));
  const runsAway = zoo.keeper.mode !== "off" && !zoo.isNpc && !isStopped(zoo);
  return {
    present: CLOCK.present * overlapMs(zoo.lastCommandMs, PRESENCE_MS),
    away: runsAway ? CLOCK.away * overlapMs(zoo.lastCommandMs + PRESENCE_MS, AWAY_MAX_MS) : 0,
  };
}

export function catchUp(stored: Zoo, strategy: Strategy, nowMs: number): Accepted<Zoo, ZooEvent> {
  if (nowMs <= stored.caughtUpMs) return accept(stored);
  const { present, away } = clockGains(stored, nowMs);
  const clock = stored.clock + present + away;
  if (clock < CLOCK.tick) return accept({ ...stored, clock, caughtUpMs: nowMs });

  const run = startRun(stored);
  const { zoo } = run;
  const spend = (gain: number, isAway: boolean): void => {
    zoo.clock += gain;
    while (zoo.clock >= CLOCK.tick) {
      runTick(run, strategy, isAway);
      zoo.clock = isStopped(zoo) ? 0 : zoo.clock - CLOCK.tick;
    }
  };
  spend(present, false);
  const witnessed = run.events.length;
  spend(away, true);
  // Nobody watched the rest: the journal and the report tell it.
  run.events.length = witnessed;
  zoo.caughtUpMs = nowMs;
  return finishRun(run);
}

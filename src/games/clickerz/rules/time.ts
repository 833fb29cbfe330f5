import { accept, clamp, refuse, SECOND_MS, sum } from "#kernel";
import {
  DRAGONFLY,
  FULL_RATE_MS,
  MILESTONES,
  OFFLINE_MS,
  OFFLINE_MS_PER_SPARE_POINT,
  OFFLINE_PERCENT,
  OFFLINE_WITH_CAPSTONE_MS,
  TAP_ALLOWANCE,
} from "./balance.ts";
import { type Absence, capped, type Decision, type Marsh, produce, type Save } from "./marsh.ts";
import { factorOf, gainOf, owns } from "./nodes.ts";
import { income, production } from "./production.ts";

export interface OfflineTerms {
  readonly rate: number;
  readonly limitMs: number;
}

export function offlineTerms(save: Save): OfflineTerms {
  const claimed = MILESTONES.filter(({ id }) => save.claimedMilestones.includes(id));
  const points = sum([
    OFFLINE_PERCENT,
    gainOf(save, "a2"),
    gainOf(save, "ac"),
    gainOf(save, "ar"),
    ...claimed.map(({ reward }) => reward.offlinePoints ?? 0),
  ]);
  const baseMs = owns(save, "ac") ? OFFLINE_WITH_CAPSTONE_MS : OFFLINE_MS;
  const spareMs = Math.max(0, points - 100) * OFFLINE_MS_PER_SPARE_POINT;
  return { rate: Math.min(points, 100) / 100, limitMs: baseMs + spareMs };
}

/** What the time between the last command and `nowMs` is worth. */
export function absence(marsh: Marsh, nowMs: number): Absence {
  const awayMs = Math.max(0, nowMs - marsh.activity.lastCommandAtMs);
  const { rate, limitMs } = offlineTerms(marsh);
  const fullMs = Math.min(awayMs, FULL_RATE_MS);
  const slowMs = clamp(awayMs - FULL_RATE_MS, 0, limitMs);
  const gain = capped((income(marsh) * (fullMs + slowMs * rate)) / SECOND_MS);
  return { awayMs, countedMs: fullMs + slowMs, rate, gain };
}

/** Counts production up to `nowMs`. Time that was already counted is never paid again. */
export function advance(marsh: Marsh, nowMs: number): Marsh {
  if (nowMs <= marsh.lastSavedAt) return marsh;
  const gain = absence(marsh, nowMs).gain - absence(marsh, marsh.lastSavedAt).gain;
  return { ...produce(marsh, gain), lastSavedAt: nowMs };
}

export function elapsedMs(save: Save): number {
  return Math.max(0, save.lastSavedAt - save.runStats.startedAt);
}

/** Starts the clock of a save. The time that it spent in a file neither earns nor counts. */
export function resume(save: Save, nowMs: number, seed: number): Marsh {
  return {
    ...save,
    lastSavedAt: nowMs,
    runStats: { ...save.runStats, startedAt: nowMs - elapsedMs(save) },
    activity: {
      lastCommandAtMs: nowMs,
      allowance: { taps: TAP_ALLOWANCE.burst, atMs: nowMs },
      recentTaps: [],
      seed,
    },
  };
}

const dragonflyNumber = (save: Save) => Math.floor(elapsedMs(save) / DRAGONFLY.everyMs);

/** How long the dragonfly will stay; 0 when there is none to catch. */
export function dragonflyLeftMs(save: Save): number {
  if (dragonflyNumber(save) <= save.thisRun.lastDragonfly) return 0;
  return Math.max(0, DRAGONFLY.staysMs - (elapsedMs(save) % DRAGONFLY.everyMs));
}

export function dragonflyReward(save: Save): number {
  return capped((DRAGONFLY.seconds * production(save) + DRAGONFLY.bonus) * factorOf(save, "l6"));
}

export function catchDragonfly(marsh: Marsh): Decision {
  if (dragonflyLeftMs(marsh) === 0) return refuse("no_dragonfly");
  const gain = dragonflyReward(marsh);
  const thisRun = { ...marsh.thisRun, lastDragonfly: dragonflyNumber(marsh) };
  const totals = { ...marsh.totals, dragonflies: marsh.totals.dragonflies + 1 };
  return accept({ ...produce(marsh, gain), thisRun, totals }, [{ type: "dragonflyCaught", gain }]);
}

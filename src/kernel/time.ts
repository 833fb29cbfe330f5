/** The two clocks that rules may read. Neither ever decreases for one document. */
export interface Time {
  /** Wall time, in milliseconds since 1970. */
  readonly nowMs: number;
  /** Stops while no process can commit, so a deadline set on it is extended by an outage. */
  readonly upMs: number;
}

/** When the server must act unasked, on either clock or both: the first one reached counts. */
export type Wake = Partial<Time>;

export const SECOND_MS = 1000;
export const MINUTE_MS: number = 60 * SECOND_MS;
export const HOUR_MS: number = 60 * MINUTE_MS;
export const DAY_MS: number = 24 * HOUR_MS;

/** Whole days since 1970, in UTC: the day on which daily quests and rewards turn. */
export function dayOf(nowMs: number): number {
  return Math.floor(nowMs / DAY_MS);
}

export function nextDayMs(nowMs: number): number {
  return (dayOf(nowMs) + 1) * DAY_MS;
}

/** 1 January 1970 was a Thursday, three days into its week. */
const EPOCH_WEEKDAY = 3;

/** The first day of a day's week, on which weekly quests turn. */
export function mondayOf(day: number): number {
  return 7 * Math.floor((day + EPOCH_WEEKDAY) / 7) - EPOCH_WEEKDAY;
}

export function isDue(wake: Wake | undefined, time: Time): boolean {
  return time.nowMs >= (wake?.nowMs ?? Infinity) || time.upMs >= (wake?.upMs ?? Infinity);
}

export function latest(first: Time, second: Time): Time {
  return { nowMs: Math.max(first.nowMs, second.nowMs), upMs: Math.max(first.upMs, second.upMs) };
}

/** The wall time at which an `upMs` deadline falls if no outage comes first. For views. */
export function wallTimeOf(deadlineUpMs: number, time: Time): number {
  return time.nowMs + deadlineUpMs - time.upMs;
}

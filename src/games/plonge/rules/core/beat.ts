import type { Game } from "./game.ts";

/** 100 beats a minute. */
export const BEAT_TICKS = 36;
export const BEAT_WINDOW_TICKS = 7;
/** Ticks from the nearest beat; negative before it. */
export function beatOffset({ save }: Game): number {
  return ((save.tick + BEAT_TICKS / 2) % BEAT_TICKS) - BEAT_TICKS / 2;
}

import { power } from "#kernel";

/** The 400th root of ten: what one point of rating multiplies the odds of winning by. */
const ODDS_PER_POINT = 1.0057730630017383;

/** Elo. `score` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function ratingChange(own: number, opponent: number, score: number, factor: number): number {
  const favouriteOdds = power(ODDS_PER_POINT, Math.abs(own - opponent));
  const underdogChance = 1 / (1 + favouriteOdds);
  // Both players round the underdog's change, so that one gains exactly what the other loses.
  // The zeros turn a change of −0 into 0.
  if (own <= opponent) return Math.round(factor * (score - underdogChance)) + 0;
  return 0 - Math.round(factor * (1 - score - underdogChance));
}

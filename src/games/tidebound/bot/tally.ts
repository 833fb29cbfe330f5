import { SEATS, type Seat } from "../rules/duel/state.ts";
import type { PlayedMatch } from "./self-play.ts";

/** In matches, counted once for each player. */
interface CardTally {
  held: number;
  played: number;
  /** Wins, among the matches in which it was held. */
  won: number;
}

const COUNTS = [
  "matches",
  "seatZeroWins",
  "starterWins",
  "turns",
  "shortMatches",
  "undecided",
  "cardDamage",
  "seaDamage",
  "debtDamage",
] as const;

/** What some matches add up to. A draw is half a win. */
export interface Tally extends Record<(typeof COUNTS)[number], number> {
  readonly cards: Record<string, CardTally>;
  readonly hardTurnsMs: number[];
  readonly failures: string[];
}

/** A match is short when it ends before either player's fifth turn. */
const SHORT_TURNS_MAX = 8;

export function emptyTally(): Tally {
  const zeros = Object.fromEntries(COUNTS.map((count) => [count, 0]));
  return {
    ...(zeros as Record<(typeof COUNTS)[number], number>),
    cards: {},
    hardTurnsMs: [],
    failures: [],
  };
}

function cardIn(tally: Tally, id: string): CardTally {
  tally.cards[id] ??= { held: 0, played: 0, won: 0 };
  return tally.cards[id];
}

export function addMatch(tally: Tally, { duel, result, log }: PlayedMatch): void {
  const winsOf = (seat: Seat): number =>
    result.winner === null ? 0.5 : Number(result.winner === seat);
  tally.matches++;
  tally.seatZeroWins += winsOf(0);
  tally.starterWins += winsOf(duel.first);
  tally.turns += duel.turn;
  if (duel.turn <= SHORT_TURNS_MAX) tally.shortMatches++;
  if (result.winner === null || result.cause === "judgment") tally.undecided++;

  const played = [new Set<string>(), new Set<string>()] as const;
  for (const line of log) {
    if (line.type === "played" && line.card.card) played[line.card.seat].add(line.card.card);
    if (line.type !== "shipDamaged") continue;
    const { type } = line.source;
    if (type === "tide") tally.seaDamage += line.amount;
    else if (type === "debt") tally.debtDamage += line.amount;
    else tally.cardDamage += line.amount;
  }
  for (const seat of SEATS) {
    const { hand, graveyard } = duel.sides[seat];
    const held = new Set([...played[seat], ...[...hand, ...graveyard].map(({ card }) => card)]);
    for (const id of played[seat]) cardIn(tally, id).played++;
    for (const id of held) {
      cardIn(tally, id).held++;
      cardIn(tally, id).won += winsOf(seat);
    }
  }
}

export function merged(tallies: readonly Tally[]): Tally {
  const total = emptyTally();
  for (const tally of tallies) {
    for (const count of COUNTS) total[count] += tally[count];
    total.hardTurnsMs.push(...tally.hardTurnsMs);
    total.failures.push(...tally.failures);
    for (const [id, { held, played, won }] of Object.entries(tally.cards)) {
      const card = cardIn(total, id);
      card.held += held;
      card.played += played;
      card.won += won;
    }
  }
  return total;
}

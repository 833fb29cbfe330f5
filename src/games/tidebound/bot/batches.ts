import { Dice, publicStream, range } from "#kernel";
import { PRECONS, STARTERS, STOCK_DECKS } from "../content/decks.ts";
import { LIBRARY } from "../content/library.ts";
import { cardsOf, copiesOf, type Deck, type StockDeck } from "../rules/cards/deck.ts";
import type { Pair } from "../rules/duel/state.ts";
import { brokenInvariant } from "./invariants.ts";
import { bot, type Fixture, type Policy, playMatch, reckless } from "./self-play.ts";
import { addMatch, emptyTally, type Tally } from "./tally.ts";

/**
 * - `pairing`: Normal against Normal, with two stock decks.
 * - `reckless`, `easy`, `hard`: that player against Normal, both with the same stock deck.
 * - `trial`: Normal against Normal, with precons in which any card may have a place.
 */
type Contest =
  | { readonly of: "pairing"; readonly decks: Pair<string> }
  | { readonly of: "reckless" | "easy" | "hard" | "trial" };

export type Batch = Contest & { readonly firstSeed: number; readonly matches: number };

const BATCH_SIZE = 100;
const HARD_BATCH_SIZE = 10;
const SEEDS_PER_HARD_MATCH = 5;
const TRIALS_PER_SEED = 4;
/** A trial deck takes in one copy each of this many cards. */
const TRIAL_GUESTS = 12;

export function pairingsOf(decks: readonly StockDeck[]): Pair<string>[] {
  return decks.flatMap((deck, index) =>
    decks.slice(index + 1).map((other) => [deck.id, other.id] as const),
  );
}

function split(contest: Contest, matches: number, size = BATCH_SIZE): Batch[] {
  return range(Math.ceil(matches / size)).map((index) => ({
    ...contest,
    firstSeed: index * size,
    matches: Math.min(size, matches - index * size),
  }));
}

export function planBatches(seeds: number): Batch[] {
  return [
    ...split({ of: "hard" }, Math.ceil(seeds / SEEDS_PER_HARD_MATCH), HARD_BATCH_SIZE),
    ...[STARTERS, PRECONS]
      .flatMap(pairingsOf)
      .flatMap((decks) => split({ of: "pairing", decks }, seeds)),
    ...split({ of: "reckless" }, seeds),
    ...split({ of: "easy" }, seeds),
    ...split({ of: "trial" }, seeds * TRIALS_PER_SEED),
  ];
}

function trialDeck(dice: Dice): Deck {
  const host = dice.pick(PRECONS);
  const kept = dice.shuffle(cardsOf(host)).slice(TRIAL_GUESTS);
  const strangers = LIBRARY.cards.map(({ id }) => id).filter((id) => !kept.includes(id));
  const guests = dice.shuffle(strangers).slice(0, TRIAL_GUESTS);
  return { ship: host.ship, cards: copiesOf([...kept, ...guests]) };
}

function decksOf(batch: Batch, index: number): Pair<Deck> {
  if (batch.of === "trial") {
    const dice = new Dice(publicStream("trial", index));
    return [trialDeck(dice), trialDeck(dice)];
  }
  const mirror = STOCK_DECKS[Math.floor(index / 2) % STOCK_DECKS.length]?.id;
  const ids = batch.of === "pairing" ? batch.decks : [mirror, mirror];
  const [first, second] = ids.map((id) => STOCK_DECKS.find((deck) => deck.id === id));
  if (!first || !second) throw new Error(`There are no stock decks ${ids.join(" and ")}`);
  return [first, second];
}

/**
 * Hard, with a stopwatch: each of its turns adds one entry to `turnsMs`. Wall time also counts a
 * busy machine's other programs, and processor time the other workers, so the lower is the truer.
 */
function timedHard(turnsMs: number[]): Policy {
  let turn = -1;
  return (library, duel, seat, dice) => {
    const startMs = performance.now();
    const startUsage = process.cpuUsage();
    const command = bot("hard")(library, duel, seat, dice);
    const { user, system } = process.cpuUsage(startUsage);
    const spentMs = Math.min(performance.now() - startMs, (user + system) / 1000);
    const earlierMs = duel.turn === turn ? (turnsMs.pop() ?? 0) : 0;
    turnsMs.push(earlierMs + spentMs);
    turn = duel.turn;
    return command;
  };
}

function challengerOf({ of }: Batch, tally: Tally): Policy {
  if (of === "hard") return timedHard(tally.hardTurnsMs);
  return of === "reckless" ? reckless : bot(of === "easy" ? "easy" : "normal");
}

/** The first deck or the challenger has seat 0, and starts every other match. */
export function playBatch(batch: Batch): Tally {
  const tally = emptyTally();
  for (let index = batch.firstSeed; index < batch.firstSeed + batch.matches; index++) {
    const seed = `${batch.of === "pairing" ? batch.decks.join("/") : batch.of}/${index}`;
    const fixture: Fixture = {
      decks: decksOf(batch, index),
      policies: [challengerOf(batch, tally), bot("normal")],
      seed,
      first: index % 2 === 0 ? 0 : 1,
    };
    try {
      const match = playMatch(LIBRARY, fixture);
      const broken = brokenInvariant({ library: LIBRARY, duel: match.duel }, fixture.decks);
      if (broken) tally.failures.push(`${seed}: ${broken}`);
      else addMatch(tally, match);
    } catch (error) {
      tally.failures.push(`${seed}: ${error}`);
    }
  }
  return tally;
}

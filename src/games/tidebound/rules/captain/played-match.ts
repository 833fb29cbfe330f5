import type { Card } from "../cards/card.ts";
import type { TideState } from "../cards/vocabulary.ts";
import type { EndCause } from "../duel/state.ts";
import type { Counter, QuestMetric } from "./content.ts";
import type { Opponent, PastMatch, SailedDeck } from "./state.ts";

/** A finished match, as one captain lived it. */
export interface PlayedMatch {
  readonly id: string;
  readonly outcome: PastMatch["outcome"];
  readonly cause: EndCause;
  /** The captain conceded or walked away. */
  readonly quit: boolean;
  /** The tide dealt the last blow. */
  readonly byTide: boolean;
  readonly tutorialDone: boolean;
  readonly turns: number;
  readonly anchor: number;
  readonly finalTide: TideState;
  readonly tidesSeen: Readonly<Record<TideState, number>>;
  readonly deck: SailedDeck;
  readonly deckEdited: boolean;
  readonly opponent: Opponent;
  /** Both ratings before the match, when it was rated. */
  readonly ratings: { readonly own: number; readonly opponent: number } | null;
  readonly plays: readonly { readonly card: Card; readonly tide: TideState }[];
  readonly deeds: {
    readonly turnsEnded: number;
    readonly attacks: number;
    readonly objectsBroken: number;
    readonly trapsSprung: number;
    readonly tideAlterations: number;
    readonly enemyShipDamage: number;
    readonly enemyUnitsDestroyed: number;
    readonly debtDamage: number;
  };
}

/** An amount, or the distinct things that a set counts. */
type Measured = number | readonly string[];

const won = (match: PlayedMatch): boolean => match.outcome === "win";
const playsOf = (match: PlayedMatch, type: Card["type"]): number =>
  match.plays.filter(({ card }) => card.type === type).length;

const METRICS: Readonly<Record<QuestMetric, (match: PlayedMatch) => Measured>> = {
  creaturesPlayed: (match) => playsOf(match, "creature"),
  sailorsPlayed: (match) => playsOf(match, "sailor"),
  objectsBroken: ({ deeds }) => deeds.objectsBroken,
  typesPlayed: ({ plays }) => plays.map(({ card }) => card.type),
  cardsPlayed: ({ plays }) => plays.map(({ card }) => card.id),
  costsPlayed: ({ plays }) => plays.map(({ card }) => String(card.cost)),
  tidesPlayedIn: ({ plays }) => plays.map(({ tide }) => tide),
  matches: () => 1,
  wins: (match) => Number(won(match)),
  botLevelsBeaten: (match) => (won(match) && match.opponent.bot ? [match.opponent.bot] : []),
  decksUsed: ({ deck }) => [deck.id],
  shipsUsed: ({ deck }) => [deck.ship],
  decksWonWith: (match) => (won(match) ? [match.deck.id] : []),
  editedDeckWins: (match) => Number(won(match) && match.deckEdited),
  shipDamage: ({ deeds }) => deeds.enemyShipDamage,
  unitsDestroyed: ({ deeds }) => deeds.enemyUnitsDestroyed,
  debtDamage: ({ deeds }) => deeds.debtDamage,
  winningAnchor: (match) => (won(match) ? match.anchor : 0),
  abyssesSeen: ({ tidesSeen }) => tidesSeen.abyss,
  stormsSeen: ({ tidesSeen }) => tidesSeen.storm,
  tideAlterations: ({ deeds }) => deeds.tideAlterations,
  roughSeaWins: (match) => Number(won(match) && ["storm", "abyss"].includes(match.finalTide)),
};

export const SET_METRICS: readonly QuestMetric[] = [
  "typesPlayed",
  "cardsPlayed",
  "costsPlayed",
  "tidesPlayedIn",
  "botLevelsBeaten",
  "decksUsed",
  "shipsUsed",
  "decksWonWith",
];

export function metricOf(metric: QuestMetric, match: PlayedMatch): Measured {
  return METRICS[metric](match);
}

/** What a match adds to the counters of the logbook. */
export function countersOf(match: PlayedMatch): readonly (readonly [Counter, number])[] {
  const win = Number(won(match));
  const { ship } = match.deck;
  return [
    ["matches", 1],
    ["wins", win],
    ["trapsSprung", match.deeds.trapsSprung],
    ["winsByTide", match.byTide ? win : 0],
    ["winsByJudgment", match.cause === "judgment" ? win : 0],
    ["winsOnLastAnchor", match.anchor === 1 ? win : 0],
    [`matches:${ship}`, 1],
    [`wins:${ship}`, win],
    [`hardWins:${ship}`, match.opponent.bot === "hard" ? win : 0],
  ];
}

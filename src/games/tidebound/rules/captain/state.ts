import { z } from "zod";
import { Count } from "#kernel";
import { SHIP_IDS, type ShipId } from "../cards/ship.ts";
import { END_CAUSES, type EndCause } from "../duel/state.ts";
import type { Copies, PickRarity } from "./content.ts";
import { Change, Ledger, type Purse } from "./ledger.ts";

export const OWN_DECKS_MAX = 30;
export const OPEN_MATCHES_MAX = 10;
export const HISTORY_MAX = 40;

const MODES = ["bot", "tutorial", "invite", "queue"] as const;
export type Mode = (typeof MODES)[number];

export interface SavedDeck {
  id: string;
  /** `null` keeps a lent deck's own name, in the player's language. */
  name: string | null;
  ship: ShipId;
  cards: Copies;
}

/** What is remembered of a deck that sailed, whatever becomes of it afterwards. */
export type SailedDeck = Omit<SavedDeck, "cards">;

export interface OpenMatch {
  id: string;
  mode: Mode;
  /** An invite that nobody has joined yet. */
  waiting: boolean;
}

export interface Opponent {
  /** `null` for a bot, and once the opponent has erased their account. */
  player: { id: string; name: string } | null;
  /** A bot's level. */
  bot: string | null;
  deck: SailedDeck;
}

export interface PastMatch extends Omit<OpenMatch, "waiting"> {
  endedAtMs: number;
  outcome: "win" | "loss" | "draw";
  cause?: EndCause | undefined;
  /** Until the captain has seen the result, since a match may end while they are away. */
  unread?: boolean | undefined;
  turns: number;
  deck: SailedDeck;
  opponent: Opponent;
  idle: boolean;
  earned: Partial<Purse>;
  ratingChange: number | null;
}

export interface HeldQuest {
  id: string;
  questId: string;
  /** The first day of its period. */
  day: number;
  progress: number;
  /** For a quest that counts distinct things. */
  seen: string[];
  claimed: boolean;
}

export interface Captain {
  playerId: string;
  /** As of the player's last command, for the ladder. */
  name: string;
  ledger: Ledger;
  /** The highest level whose reward has been given. */
  levelPaid: number;
  collection: Copies;
  dryBoosters: number;
  welcomeBooster: "unearned" | "waiting" | "opened";
  /** The three cards of the pick under way; `picks` counts those that follow it. */
  offer: string[] | null;
  picks: Record<PickRarity, number>;
  cosmetics: string[];
  worn: { cardBack: string; sails: string; title: string | null };
  tutorial: "offered" | "skipped" | "finished";
  loanerId: string | null;
  decks: SavedDeck[];
  decksMade: number;
  deckId: string | null;
  today: {
    day: number;
    matches: number;
    wins: number;
    humanMatches: number;
    humanWins: number;
    swapped: boolean;
  };
  lastHumanDay: number | null;
  logins: { claimed: number; lastDay: number | null };
  quests: HeldQuest[];
  counters: Record<string, number>;
  /** Those already claimed. */
  milestones: string[];
  rating: { points: number; wins: number; losses: number; draws: number };
  /** Since when the captain has waited for a rated match. */
  queuedAtMs: number | null;
  /** Oldest first. A result is paid only for a match found here, and removes it. */
  matches: OpenMatch[];
  /** Oldest first. */
  history: PastMatch[];
}

const Counts = z.record(z.string(), z.int().positive());
const deckFields = { id: z.string(), name: z.string().nullable(), ship: z.enum(SHIP_IDS) };
const Sailed = z.object(deckFields);
const matchFields = { id: z.string(), mode: z.enum(MODES) };

const Past = z.object({
  ...matchFields,
  endedAtMs: z.number(),
  outcome: z.enum(["win", "loss", "draw"]),
  cause: z.enum(END_CAUSES).optional(),
  unread: z.boolean().optional(),
  turns: Count,
  deck: Sailed,
  opponent: z.object({
    player: z.object({ id: z.string(), name: z.string() }).nullable(),
    bot: z.string().nullable(),
    deck: Sailed,
  }),
  idle: z.boolean(),
  earned: Change,
  ratingChange: z.int().nullable(),
});

const Held = z.object({
  id: z.string(),
  questId: z.string(),
  day: z.int(),
  progress: Count,
  seen: z.array(z.string()),
  claimed: z.boolean(),
});

export const Captain: z.ZodType<Captain> = z.object({
  playerId: z.string(),
  name: z.string(),
  ledger: Ledger,
  levelPaid: Count,
  collection: Counts,
  dryBoosters: Count,
  welcomeBooster: z.enum(["unearned", "waiting", "opened"]),
  offer: z.array(z.string()).nullable(),
  picks: z.object({ uncommon: Count, rare: Count, abyssal: Count }),
  cosmetics: z.array(z.string()),
  worn: z.object({ cardBack: z.string(), sails: z.string(), title: z.string().nullable() }),
  tutorial: z.enum(["offered", "skipped", "finished"]),
  loanerId: z.string().nullable(),
  decks: z.array(z.object({ ...deckFields, cards: Counts })),
  decksMade: Count,
  deckId: z.string().nullable(),
  today: z.object({
    day: z.int(),
    matches: Count,
    wins: Count,
    humanMatches: Count,
    humanWins: Count,
    swapped: z.boolean(),
  }),
  lastHumanDay: z.int().nullable(),
  logins: z.object({ claimed: Count, lastDay: z.int().nullable() }),
  quests: z.array(Held),
  counters: Counts,
  milestones: z.array(z.string()),
  rating: z.object({ points: z.int(), wins: Count, losses: Count, draws: Count }),
  queuedAtMs: z.number().nullable(),
  matches: z.array(z.object({ ...matchFields, waiting: z.boolean() })),
  history: z.array(Past).max(HISTORY_MAX),
});

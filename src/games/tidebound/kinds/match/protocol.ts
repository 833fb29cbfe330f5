import { z } from "zod";
import { Count, type Player, typed } from "#kernel";
import type { Deck } from "../../rules/cards/deck.ts";
import { SHIP_IDS, type ShipId } from "../../rules/cards/ship.ts";
import { TIDE_STATES, type TideState } from "../../rules/cards/vocabulary.ts";
import { DECK_SIZE_MAX } from "../../rules/duel/balance.ts";
import { DuelCommand } from "../../rules/duel/commands.ts";
import { END_CAUSES, type EndCause, type Pair } from "../../rules/duel/state.ts";

// What a match is sent, and what it tells the captains who sit at it.

export const MATCH_KIND = "tidebound.match";
export const MATCH_ID_DIGITS = 24;
export const CAPTAIN_KIND = "tidebound.captain";
/** The public list of matches in progress that admit spectators. */
export const WATCH_LIST = "tidebound.watch";

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** `hotSeat` and `offline` run in a browser and tell no captain anything. */
export const MATCH_MODES = ["invite", "queue", "bot", "tutorial", "hotSeat", "offline"] as const;
export type MatchMode = (typeof MATCH_MODES)[number];

/** Ids that the match only carries to the screen; `null` is the plain look. */
export interface Cosmetics {
  readonly cardBack: string | null;
  readonly sails: string | null;
  readonly title: string | null;
}

export const NO_COSMETICS: Cosmetics = { cardBack: null, sails: null, title: null };

export interface DeckLabel {
  readonly id: string;
  /** `null` for a stock deck, whose name is translated. */
  readonly name: string | null;
  readonly ship: ShipId;
}

export interface Entrant {
  readonly player: Player;
  readonly deck: Deck & DeckLabel;
  readonly cosmetics: Cosmetics;
  /** Before the match; `null` when it is not rated. */
  readonly rating: number | null;
}

export type MatchCommand =
  | DuelCommand
  /** Once every human has asked, the view's `rematch.matchId` names the new match. */
  | { readonly type: "rematch" }
  | { readonly type: "allowSpectators"; readonly allowed: boolean };

/** The first player named takes seat 0. An illegal deck is refused with `illegal_deck`. */
export type OpeningMessage =
  | { readonly type: "openInvite"; readonly host: Entrant; readonly timed: boolean }
  | {
      readonly type: "openDuel";
      readonly mode: "queue" | "invite" | "hotSeat";
      readonly players: Pair<Entrant>;
      readonly timed: boolean;
    }
  | {
      readonly type: "openBotMatch";
      readonly mode: "bot" | "offline";
      readonly player: Entrant;
      readonly level: BotLevel;
      /** A stock deck. Without it, the bot takes a starter at random. */
      readonly botDeckId?: string | undefined;
    }
  | { readonly type: "openTutorial"; readonly player: Player; readonly cosmetics: Cosmetics };

export type MatchMessage =
  | OpeningMessage
  /** Starts an invite. Refused with `own_invite`, `match_full`, `invite_closed` or `illegal_deck`. */
  | { readonly type: "seatGuest"; readonly guest: Entrant }
  /** Closes this player's invite, or concedes for them. Never refused. */
  | { readonly type: "withdraw"; readonly playerId: string }
  | { readonly type: "botMove"; readonly command: DuelCommand };

/** What one player did in a match. The sea credits nobody. */
export interface Deeds {
  readonly turnsEnded: number;
  readonly attacks: number;
  /** One entry per card played, in order. */
  readonly plays: readonly { readonly card: string; readonly tide: TideState }[];
  readonly objectsBroken: number;
  readonly scuttles: number;
  readonly trapsSprung: number;
  readonly tideAlterations: number;
  readonly enemyShipDamage: number;
  readonly enemyUnitsDestroyed: number;
  /** Anchor lost to their own debt. */
  readonly debtDamage: number;
}

export interface Opponent {
  /** `null` for a bot, and for a player whose account was erased. */
  readonly player: Player | null;
  readonly bot: BotLevel | null;
  readonly deck: DeckLabel;
  readonly rating: number | null;
}

export interface MatchSummary {
  readonly matchId: string;
  readonly mode: MatchMode;
  readonly startedAtMs: number;
  readonly endedAtMs: number;
  readonly outcome: "win" | "loss" | "draw";
  /** A `loss` by `concede` or `abandon` means that this player quit. */
  readonly cause: EndCause;
  /** What dealt the last damage to the loser, when they sank. */
  readonly finalBlow: "attack" | "ability" | "tide" | "debt" | null;
  /** Both players' turns. */
  readonly turns: number;
  readonly anchor: number;
  readonly finalTide: TideState;
  /** How many times each state began. */
  readonly tidesSeen: Readonly<Record<TideState, number>>;
  readonly deck: DeckLabel;
  readonly rating: number | null;
  readonly opponent: Opponent;
  readonly deeds: Deeds;
  /** In the tutorial: all its steps were done. */
  readonly tutorialDone: boolean;
}

/** Sent to the captain of each human. Only `rematchStarting` may be refused, which stops it. */
export type MatchNotice =
  | { readonly type: "matchStarted"; readonly matchId: string; readonly mode: MatchMode }
  | { readonly type: "matchEnded"; readonly summary: MatchSummary }
  /** Nobody joined in time, or the host closed it. */
  | { readonly type: "inviteClosed"; readonly matchId: string }
  | { readonly type: "rematchStarting"; readonly matchId: string };

/** A union that can be a member of another `z.discriminatedUnion("type", …)`. */
type TypedUnion<Value> = z.ZodType<Value> & z.core.$ZodTypeDiscriminable;

const rating = z.number().nullable();
const tide = z.enum(TIDE_STATES);
const mode = z.enum(MATCH_MODES);
const level = z.enum(BOT_LEVELS);
const player = z.object({ id: z.string(), name: z.string() });
const label = z.object({ id: z.string(), name: z.string().nullable(), ship: z.enum(SHIP_IDS) });
const deck = label.extend({ cards: z.record(z.string(), Count.max(DECK_SIZE_MAX)) });

export const Cosmetics: z.ZodType<Cosmetics> = z.object({
  cardBack: z.string().nullable(),
  sails: z.string().nullable(),
  title: z.string().nullable(),
});

export const LabelledDeck: z.ZodType<Deck & DeckLabel> = deck;
export const Entrant: z.ZodType<Entrant> = z.object({ player, deck, cosmetics: Cosmetics, rating });

export const MatchCommand: z.ZodType<MatchCommand> = z.discriminatedUnion("type", [
  DuelCommand,
  typed("rematch", {}),
  typed("allowSpectators", { allowed: z.boolean() }),
]);

export const MatchMessage: z.ZodType<MatchMessage> = z.discriminatedUnion("type", [
  typed("openInvite", { host: Entrant, timed: z.boolean() }),
  typed("openDuel", {
    mode: z.enum(["queue", "invite", "hotSeat"]),
    players: z.tuple([Entrant, Entrant]),
    timed: z.boolean(),
  }),
  typed("openBotMatch", {
    mode: z.enum(["bot", "offline"]),
    player: Entrant,
    level,
    botDeckId: z.string().optional(),
  }),
  typed("openTutorial", { player, cosmetics: Cosmetics }),
  typed("seatGuest", { guest: Entrant }),
  typed("withdraw", { playerId: z.string() }),
  typed("botMove", { command: DuelCommand }),
]);

export const MatchSummary: z.ZodType<MatchSummary> = z.object({
  matchId: z.string(),
  mode,
  startedAtMs: z.number(),
  endedAtMs: z.number(),
  outcome: z.enum(["win", "loss", "draw"]),
  cause: z.enum(END_CAUSES),
  finalBlow: z.enum(["attack", "ability", "tide", "debt"]).nullable(),
  turns: Count,
  anchor: z.int(),
  finalTide: tide,
  tidesSeen: z.record(tide, Count),
  deck: label,
  rating,
  opponent: z.object({ player: player.nullable(), bot: level.nullable(), deck: label, rating }),
  deeds: z.object({
    turnsEnded: Count,
    attacks: Count,
    plays: z.array(z.object({ card: z.string(), tide })),
    objectsBroken: Count,
    scuttles: Count,
    trapsSprung: Count,
    tideAlterations: Count,
    enemyShipDamage: Count,
    enemyUnitsDestroyed: Count,
    debtDamage: Count,
  }),
  tutorialDone: z.boolean(),
});

export const MatchNotice: TypedUnion<MatchNotice> = z.discriminatedUnion("type", [
  typed("matchStarted", { matchId: z.string(), mode }),
  typed("matchEnded", { summary: MatchSummary }),
  typed("inviteClosed", { matchId: z.string() }),
  typed("rematchStarting", { matchId: z.string() }),
]);

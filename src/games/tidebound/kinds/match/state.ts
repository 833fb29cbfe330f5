import { z } from "zod";
import { Count, type Player } from "#kernel";
import type { Deck } from "../../rules/cards/deck.ts";
import type { DuelEvent } from "../../rules/duel/events.ts";
import { DuelSchema } from "../../rules/duel/schema.ts";
import {
  type Duel,
  END_CAUSES,
  type Pair,
  type Result,
  type Seat,
} from "../../rules/duel/state.ts";
import {
  BOT_LEVELS,
  type BotLevel,
  Cosmetics,
  type DeckLabel,
  LabelledDeck,
  MATCH_MODES,
  type MatchMode,
} from "./protocol.ts";
import type { Deadline } from "./view.ts";

export interface Sitter {
  /** `null` for a bot, and once the player's account is erased. */
  readonly player: Player | null;
  readonly bot: BotLevel | null;
  readonly deck: Deck & DeckLabel;
  readonly cosmetics: Cosmetics;
  readonly rating: number | null;
  readonly admitsSpectators: boolean;
  /** Turns running that timed out without a single command. */
  readonly idleTurns: number;
  readonly asksRematch: boolean;
}

export interface Clock {
  readonly of: Deadline["of"];
  readonly dueUpMs: number;
}

/** One beat: where its lines end in the log, and what changed on the open table. */
export interface Frame {
  readonly logEnd: number;
  readonly patch: unknown;
}

const STATUSES = ["unopened", "waiting", "playing", "finished", "closed"] as const;

export interface MatchState {
  readonly id: string;
  readonly mode: MatchMode;
  /** `unopened` only lasts between `create` and the `decide` of the same message. */
  readonly status: (typeof STATUSES)[number];
  readonly timed: boolean;
  readonly seats: readonly [Sitter, Sitter | null];
  readonly startedAtMs: number;
  /** When the duel finished, or the invite closed. */
  readonly endedAtMs: number | null;
  /** Dropped at the end: the log and the frames tell the match without any rule or card. */
  readonly duel: Duel | null;
  readonly result: Result | null;
  readonly log: readonly DuelEvent[];
  readonly frames: readonly Frame[];
  readonly clock: Clock | null;
  /** What the turn's clock showed when a prompt paused it. */
  readonly turnLeftMs: number;
  /** Whether the active player has sent anything this turn. */
  readonly hasActed: boolean;
  readonly botSeed: number;
  readonly botWaitsUntilUpMs: number | null;
  readonly rematchOfferEndsUpMs: number | null;
  readonly rematchId: string | null;
}

/** Only an index is stored with a command: `eventView` makes the viewer's `Step` from it. */
export interface MatchEvent {
  readonly type: "step";
  readonly frame: number;
}

const sitter = z.object({
  player: z.object({ id: z.string(), name: z.string() }).nullable(),
  bot: z.enum(BOT_LEVELS).nullable(),
  deck: LabelledDeck,
  cosmetics: Cosmetics,
  rating: z.number().nullable(),
  admitsSpectators: z.boolean(),
  idleTurns: Count,
  asksRematch: z.boolean(),
});

/** The log and the frames are long and never change once written, so only their outline is checked. */
function listOf<Item>(
  field: keyof Item & string,
  type: "string" | "number",
): z.ZodType<readonly Item[]> {
  return z.custom<readonly Item[]>(
    (list) => Array.isArray(list) && list.every((item) => typeof item?.[field] === type),
  );
}

export const MatchState: z.ZodType<MatchState> = z.object({
  id: z.string(),
  mode: z.enum(MATCH_MODES),
  status: z.enum(STATUSES),
  timed: z.boolean(),
  seats: z.tuple([sitter, sitter.nullable()]),
  startedAtMs: z.number(),
  endedAtMs: z.number().nullable(),
  duel: DuelSchema.nullable(),
  result: z.object({ winner: z.literal([0, 1]).nullable(), cause: z.enum(END_CAUSES) }).nullable(),
  log: listOf<DuelEvent>("type", "string"),
  frames: listOf<Frame>("logEnd", "number"),
  clock: z
    .object({ of: z.enum(["invite", "turn", "window", "choice", "idle"]), dueUpMs: z.number() })
    .nullable(),
  turnLeftMs: z.number(),
  hasActed: z.boolean(),
  botSeed: z.uint32(),
  botWaitsUntilUpMs: z.number().nullable(),
  rematchOfferEndsUpMs: z.number().nullable(),
  rematchId: z.string().nullable(),
});

export function seatOf(state: MatchState, playerId: string): Seat | null {
  if (state.seats[0].player?.id === playerId) return 0;
  return state.seats[1]?.player?.id === playerId ? 1 : null;
}

/** Both seats of a match that has started. */
export function sittersOf({ id, seats: [host, guest] }: MatchState): Pair<Sitter> {
  if (!guest) throw new Error(`Match ${id} has an empty seat`);
  return [host, guest];
}

export function withSitter(state: MatchState, seat: Seat, changes: Partial<Sitter>): MatchState {
  const [host, guest] = state.seats;
  return {
    ...state,
    seats:
      seat === 0 ? [{ ...host, ...changes }, guest] : [host, guest && { ...guest, ...changes }],
  };
}

export function isLocal(mode: MatchMode): boolean {
  return mode === "hotSeat" || mode === "offline";
}

export function admitsSpectators(state: MatchState): boolean {
  return state.seats.every((seated) => seated?.admitsSpectators);
}

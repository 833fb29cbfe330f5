import type { ShipId } from "../../rules/cards/ship.ts";
import type { DuelCommand } from "../../rules/duel/commands.ts";
import type { DuelEvent } from "../../rules/duel/events.ts";
import type { Duel, Pair, Result, Seat } from "../../rules/duel/state.ts";
import type { PromptView, Table } from "../../rules/duel/table.ts";
import type { BotLevel, Cosmetics, DeckLabel, MatchMode } from "./protocol.ts";

export interface SeatView {
  /** `null` for a bot, and for a player whose account was erased. */
  readonly name: string | null;
  readonly bot: BotLevel | null;
  readonly cosmetics: Cosmetics;
  readonly rating: number | null;
  /** The viewer's own, and both once the match is over. */
  readonly deck: DeckLabel | null;
  /** Turns running that timed out without a single command. Three lose the match. */
  readonly idleTurns: number;
}

export interface Deadline {
  readonly of: "invite" | "turn" | "window" | "choice" | "idle";
  /** Wall time, to compare with a reply's `now`. */
  readonly atMs: number;
  readonly totalMs: number;
}

export const TUTORIAL_STEPS = [
  "playUnit",
  "endTurn",
  "attack",
  "breakObject",
  "payDebt",
  "scuttleClock",
  "win",
] as const;
export type TutorialStep = (typeof TUTORIAL_STEPS)[number];

/** A finished match, beat by beat. `replaySteps` unpacks it; it needs no rule and no card. */
export type Replay = readonly {
  /** How many lines of the log this beat covers. */
  readonly lines: number;
  /** What changed on the table. */
  readonly patch: unknown;
}[];

export interface MatchView {
  readonly mode: MatchMode;
  /** `closed` is an invite that nobody joined. */
  readonly status: "waiting" | "playing" | "finished" | "closed";
  readonly timed: boolean;
  /** The viewer's seat; `null` for a spectator, or for a guest looking at an invite. */
  readonly you: Seat | null;
  readonly seats: readonly [SeatView, SeatView | null];
  /** `null` until the match starts. */
  readonly table: Table | null;
  /** Whose move it is. */
  readonly actor: Seat | null;
  readonly prompt: PromptView | null;
  /**
   * Empty unless it is the viewer's move. Any series of these ends the match. `concede` is always
   * accepted and never listed; a mulligan or a discard lists only some of its answers.
   */
  readonly legal: readonly DuelCommand[];
  /** For `preview` and `whyNot`, when it is the viewer's move. Its shape may change. */
  readonly position: Duel | null;
  readonly deadline: Deadline | null;
  readonly log: readonly DuelEvent[];
  readonly result: Result | null;
  readonly spectators: { readonly allowed: boolean; readonly barredByYou: boolean };
  readonly rematch: { readonly asked: Pair<boolean>; readonly matchId: string | null };
  readonly tutorial: Readonly<Record<TutorialStep, boolean>> | null;
  readonly replay: Replay | null;
}

/** An item of the list of matches to watch. */
export interface WatchItem {
  readonly matchId: string;
  readonly mode: MatchMode;
  readonly startedAtMs: number;
  readonly seats: Pair<Pick<SeatView, "name" | "bot" | "rating"> & { readonly ship: ShipId }>;
}

import type { PublicStream, SecretStream } from "#kernel";
import type { ShipId } from "../cards/ship.ts";
import type { Bonus, TideState } from "../cards/vocabulary.ts";

// The engine copies a duel once per action and changes the copy in place. Whatever is marked
// `readonly` here is shared between copies, so it is replaced and never changed.

export type Seat = 0 | 1;
export type Pair<Value> = readonly [Value, Value];
export const SEATS: Pair<Seat> = [0, 1];

export function opponentOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export const PHASES = ["mulligan", "main", "combat", "secondMain"] as const;
export type Phase = (typeof PHASES)[number];

export interface Tide {
  readonly state: TideState;
  /** The current turn included. */
  readonly turnsLeft: number;
  readonly intensity: number;
  readonly ebbing: boolean;
  /** Countdowns that will be skipped. */
  readonly maintains: number;
  readonly amplified: boolean;
}

export interface CurrentWaters {
  readonly id: string;
  readonly turnsLeft: number;
}

/** A card gets a new id in each zone. Ids only rise, so a lower one is older. */
export interface HandCard {
  readonly id: number;
  readonly card: string;
  readonly revealed: boolean;
}

export const GRAVE_CAUSES = [
  "discarded",
  "destroyed",
  "scuttled",
  "expired",
  "broken",
  "used",
] as const;
export type GraveCause = (typeof GRAVE_CAUSES)[number];

export interface GraveCard {
  readonly id: number;
  readonly card: string;
  readonly cause: GraveCause;
}

/** What an effect left on a permanent. */
interface Modifier {
  readonly card: string;
  readonly bonus: Bonus;
  readonly thisTurn: boolean;
}

export interface Permanent {
  readonly id: number;
  readonly card: string;
  readonly seat: Seat;
  readonly arrivedTurn: number;
  /** For Equipment, the id of its unit. */
  readonly bearer: number | null;
  damage: number;
  /** Who dealt it damage since deaths were last checked. */
  struckBy: Seat | null;
  turnsLeft: number | null;
  attacked: boolean;
  sick: boolean;
  /** A trap that was sprung stays face up. */
  revealed: boolean;
  /** One bit per ability, and per shield, used this turn. */
  spentAbilities: number;
  spentShields: number;
  modifiers: readonly Modifier[];
}

export interface Side {
  readonly ship: ShipId;
  readonly anchorMax: number;
  anchor: number;
  reason: number;
  turnsBegun: number;
  reasonLocked: boolean;
  /** Taken off the next card played. */
  discount: number;
  shipUsed: boolean;
  /** The state during which the tide spares this ship. */
  shelteredFrom: TideState | null;
  /** Passes every window until their turn. */
  passing: boolean;
  /** Drawn from the end. */
  deck: readonly string[];
  hand: readonly HandCard[];
  /** Oldest first. */
  board: Permanent[];
  graveyard: readonly GraveCard[];
}

/** An ability on its way to being resolved. */
export interface Firing {
  readonly seat: Seat;
  /** The permanent's id, which may have left since; `null` for the ship's own ability. */
  readonly source: number | null;
  /** A card's id, or the ship's. */
  readonly card: string;
  readonly ability: number;
  readonly bearer: number | null;
  readonly eventCard: number | null;
}

/** Where an effect is in its ability: an index, then a branch and an index for each nesting. */
type EffectPath = readonly number[];

export interface Resolution {
  readonly firing: Firing;
  /** The effects that remain, next first. */
  todo: readonly EffectPath[];
  /** The target given with the command, until an effect takes it. */
  aimed: number | null;
  /** The card that was last picked. */
  picked: number | null;
}

export const WINDOW_EVENTS = ["tideAnnounced", "attack", "played"] as const;
export type WindowEvent = (typeof WINDOW_EVENTS)[number];

export type Prompt = { readonly seat: Seat } & (
  | { readonly type: "mulligan" }
  | { readonly type: "window"; readonly event: WindowEvent }
  /** Whether to use the optional ability being resolved. */
  | { readonly type: "confirm" }
  | { readonly type: "option"; readonly count: number }
  | { readonly type: "target"; readonly candidates: readonly number[] }
  | { readonly type: "discard"; readonly count: number }
);

export const STAGES = [
  "endAbilities",
  "handLimit",
  "debt",
  "nextTurn",
  "activeTideWindow",
  "otherTideWindow",
  "strike",
  "exitAbilities",
  "entryAbilities",
  "durations",
  "surfacing",
  "recovery",
  "draw",
  "ready",
  "attackWindow",
  "riposte",
  "clash",
  "playWindow",
] as const;
/** A part of a turn or of an attack. Each resolves fully, triggers included, before the next. */
export type Stage = (typeof STAGES)[number];

export interface Attack {
  readonly attacker: number;
  readonly target: number | "ship";
}

export const END_CAUSES = ["sunk", "judgment", "concede", "abandon"] as const;
export type EndCause = (typeof END_CAUSES)[number];

export interface Result {
  /** `null` for a draw. */
  readonly winner: Seat | null;
  readonly cause: EndCause;
}

export function outcomeFor({ winner }: Result, seat: Seat): "win" | "draw" | "loss" {
  if (winner === null) return "draw";
  return winner === seat ? "win" : "loss";
}

export interface Duel {
  random: SecretStream | PublicStream;
  nextId: number;
  /** Counts both players' turns; 0 during the mulligans. */
  turn: number;
  readonly first: Seat;
  active: Seat;
  phase: Phase;
  tide: Tide;
  /** The state that is about to take hold, while players may react to it. */
  announced: Tide | null;
  /** This turn's change of state, until its abilities have fired. */
  change: { readonly from: TideState; readonly to: TideState } | null;
  waters: CurrentWaters;
  readonly sides: Pair<Side>;
  agenda: readonly Stage[];
  queue: Firing[];
  resolving: Resolution | null;
  prompt: Prompt | null;
  attack: Attack | null;
  /** The unit that was played last, for its window. */
  newcomer: number | null;
  triggersResolved: number;
  judgmentDue: boolean;
  result: Result | null;
}

/** Whose move it is; nobody's once the duel is over. */
export function actorOf(duel: Duel): Seat | null {
  return duel.result ? null : (duel.prompt?.seat ?? duel.active);
}

import type { Role } from "./master/index.ts";
import type { Assists } from "./state/index.ts";

/** At home, a pocket's button packs the dish in hand, or strikes a pot during a concert. */
export const BUTTON = {
  attack: 1,
  special: 2,
  dash: 4,
  interact: 8,
  swap: 16,
  pocket1: 32,
  pocket2: 64,
  pocket3: 128,
  pocket4: 256,
} as const;

export const DIRECTIONS = 32;

/** What is held during one tick. Directions go from 0, east, clockwise: 8 is south. */
export interface Controls {
  readonly move: number | null;
  /** Without one, blows go to the nearest enemy. */
  readonly aim: number | null;
  readonly buttons: number;
}

/** `Controls` packed in one number; 0 is no input. */
export type Frame = number;

export const FRAME_MAX: number = (1 << 21) - 1;

export function frameOf({ move = null, aim = null, buttons = 0 }: Partial<Controls>): Frame {
  return (buttons << 12) | ((aim === null ? 0 : aim + 1) << 6) | (move === null ? 0 : move + 1);
}

export function controlsOf(frame: Frame): Controls {
  const direction = (bits: number) => (bits === 0 ? null : (bits - 1) % DIRECTIONS);
  return { move: direction(frame & 63), aim: direction((frame >> 6) & 63), buttons: frame >> 12 };
}

/** A menu choice, given between two ticks. */
export type Order =
  /** Ends a scene without choices, or dismisses a prompt. */
  | { readonly type: "close" }
  /** A scene's choice by its index in the master, a condiment of the offer, or 0 for yes. */
  | { readonly type: "choose"; readonly index: number }
  /** Interacts with a given target within reach, rather than the nearest. */
  | { readonly type: "use"; readonly target: string }
  | { readonly type: "equip"; readonly slot: 0 | 1; readonly weapon: string }
  /** Goes home: free if the doors are open, a collapse if not. Also abandons an evening. */
  | { readonly type: "retreat" }
  | { readonly type: "track"; readonly quest: string | null }
  | { readonly type: "assist"; readonly assists: Assists }
  | { readonly type: "setMenu"; readonly dishes: readonly string[] }
  | { readonly type: "cook"; readonly dish: string }
  | { readonly type: "unpack"; readonly pocket: number }
  | { readonly type: "buy"; readonly upgrade: string }
  | { readonly type: "assign"; readonly staff: string; readonly role: Role | null }
  /** To a tile. */
  | { readonly type: "move"; readonly piece: number; readonly x: number; readonly y: number }
  /** An item, `condiment` or `rumour`, at the Étal. */
  | { readonly type: "trade"; readonly ware: string }
  | { readonly type: "ride"; readonly room: string };

/** A frame and the number of ticks that it lasts, or an order. */
export type Step = readonly [Frame, number] | Order;

export const DENIALS = [
  "not_now",
  "unknown",
  "locked",
  "too_far",
  "coins_short",
  "sold_out",
  "ingredients_short",
  "hands_full",
  "hands_empty",
  "pockets_full",
  "no_plate",
  "not_ordered",
  "not_ready",
  "nothing_to_wash",
  "menu_size",
  "brigade_full",
  "blocks_path",
  "service_done",
  "no_evening",
] as const;
/** Why an order or an interaction did nothing. */
export type Denial = (typeof DENIALS)[number];

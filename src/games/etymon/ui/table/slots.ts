import type { Language } from "#kernel";
import type { BrickKind } from "../../rules/catalogue.ts";
import type { BrickView, ReaderView, Trial } from "../../rules/view-types.ts";
import { alphabetically, matches } from "../spelling.ts";

export type Side = "left" | "right";
export type Slots = Readonly<Partial<Record<Side, string | undefined>>>;

/** The copies of a brick that are not on the table. */
export function freeCopies(brick: BrickView, { left, right }: Slots): number {
  return brick.copies - Number(left === brick.id) - Number(right === brick.id);
}

/** Without a side, the brick takes the first free slot. The same slots come back if it cannot. */
export function place(slots: Slots, brick: BrickView, side?: Side): Slots {
  const target = side ?? (["left", "right"] as const).find((free) => !slots[free]);
  if (!target || freeCopies(brick, { ...slots, [target]: undefined }) < 1) return slots;
  return { ...slots, [target]: brick.id };
}

/** Where a brick usually stands in a word. */
export function usualSide({ kind }: BrickView): Side {
  return kind === "suffix" ? "right" : "left";
}

export type Hindrance = "exhausted" | "held" | "full";

/** Why `place` would not take a brick. */
export function hindranceOf(slots: Slots, brick: BrickView): Hindrance {
  if (brick.copies === 0) return "exhausted";
  return freeCopies(brick, slots) < 1 ? "held" : "full";
}

export interface ReserveFilters {
  readonly kind?: BrickKind | undefined;
  readonly fascicle?: number | undefined;
  readonly search: string;
  readonly inStockOnly?: boolean;
}

export interface ReserveEntry {
  readonly brick: BrickView;
  /** What it gave with the lone brick on the table. */
  readonly reason: Trial["reason"] | undefined;
}

export interface Arrangement {
  /** The lone brick on the table, if there is exactly one. */
  readonly anchor: string | undefined;
  readonly untried: readonly ReserveEntry[];
  readonly tried: readonly ReserveEntry[];
}

export function arrangeReserve(
  view: Pick<ReaderView, "bricks" | "words" | "trials">,
  slots: Slots,
  { kind, fascicle, search, inStockOnly }: ReserveFilters,
  language: Language,
): Arrangement {
  const anchor = slots.left && slots.right ? undefined : (slots.left ?? slots.right);
  const [own, other] = slots.left ? (["left", "right"] as const) : (["right", "left"] as const);
  const reasons = new Map<string, Trial["reason"]>();
  for (const trial of view.trials) {
    if (trial[own] === anchor) reasons.set(trial[other], trial.reason);
  }
  for (const word of view.words) if (word[own] === anchor) reasons.set(word[other], "known");

  const shown = view.bricks.filter(
    (brick) =>
      (!kind || brick.kind === kind) &&
      (!inStockOnly || brick.copies > 0) &&
      (!fascicle || brick.pools.includes(fascicle)) &&
      matches(search, [brick.id, brick.meaning[language]]),
  );
  const entries = alphabetically(shown, ({ id }) => id)
    .sort((first, second) => Number(first.kind === "suffix") - Number(second.kind === "suffix"))
    .map((brick) => ({ brick, reason: reasons.get(brick.id) }));
  return {
    anchor,
    untried: entries.filter(({ reason }) => !reason),
    tried: entries.filter(({ reason }) => reason),
  };
}

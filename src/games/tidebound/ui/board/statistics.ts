import type { DuelEvent } from "../../rules/duel/events.ts";
import type { Pair, Seat } from "../../rules/duel/state.ts";
import type { DamageKind } from "./panel-texts.ts";

export const DAMAGE_KINDS: readonly DamageKind[] = ["attack", "ability", "tide", "debt"];

export interface AnchorPoint {
  /** `null` for the end of the duel. */
  readonly turn: number | null;
  readonly anchors: Pair<number>;
}

/** Both Anchors as each turn began, then as the duel ended. */
export function anchorsByTurn(log: readonly DuelEvent[]): AnchorPoint[] {
  return log.flatMap((event): AnchorPoint[] => {
    if (event.type === "turnStarted") return [{ turn: event.turn, anchors: event.anchors }];
    return event.type === "ended" ? [{ turn: null, anchors: event.anchors }] : [];
  });
}

export function damageTaken(log: readonly DuelEvent[], seat: Seat, kind: DamageKind): number {
  let total = 0;
  for (const event of log) {
    if (event.type === "shipDamaged" && event.seat === seat && event.source.type === kind) {
      total += event.amount;
    }
  }
  return total;
}

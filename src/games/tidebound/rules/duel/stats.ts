import type { Card } from "../cards/card.ts";
import type { Aura, Bonus } from "../cards/vocabulary.ts";
import { ABYSS_REASON_PENALTY, COST_MIN, REASON_CAP_PERCENTS } from "./balance.ts";
import { isActive, type Scene } from "./scene.ts";
import { fits, fitsCard, holds } from "./select.ts";
import type { Permanent, Seat } from "./state.ts";
import type { BonusView } from "./table.ts";

// Affinity, auras and costs are computed each time and never stored, so none can outlive its cause.

/** Power and Resistance are 0 for a card that has none. */
export interface LiveStats {
  power: number;
  resistance: number;
  guard: boolean;
  swift: boolean;
  riposte: number;
  active: boolean;
}

function add(stats: LiveStats, bonus: Bonus): void {
  stats.power += bonus.power ?? 0;
  stats.resistance += bonus.resistance ?? 0;
  stats.riposte += bonus.riposte ?? 0;
  if (bonus.guard) stats.guard = true;
  if (bonus.swift) stats.swift = true;
}

/** Whether what `source` does to `to` concerns `permanent`. */
export function reaches(
  scene: Scene,
  source: Permanent,
  to: Aura["to"],
  permanent: Permanent,
): boolean {
  if (to === "self") return source.id === permanent.id;
  if (to === "bearer") return source.bearer === permanent.id;
  return fits(scene, to, source, permanent);
}

/** Pass `bonuses` to learn where the figures come from. */
export function statsOf(scene: Scene, permanent: Permanent, bonuses?: BonusView[]): LiveStats {
  const { library, duel } = scene;
  const card = library.card(permanent.card);
  const affinity = card.affinity?.[duel.tide.state];
  const replaced = typeof affinity === "object";
  const stats: LiveStats = {
    power: replaced ? affinity[0] : (card.power ?? 0),
    resistance: replaced ? affinity[1] : (card.resistance ?? 0),
    guard: card.guard,
    swift: card.swift,
    riposte: card.riposte,
    active: isActive(duel, card),
  };

  for (const { card: source, bonus, thisTurn } of permanent.modifiers) {
    add(stats, bonus);
    bonuses?.push({ from: thisTurn ? "thisTurn" : "modifier", source, bonus });
  }
  for (const side of duel.sides) {
    for (const source of side.board) {
      const sourceCard = library.card(source.card);
      if (sourceCard.auras.length === 0 || !isActive(duel, sourceCard)) continue;
      for (const aura of sourceCard.auras) {
        if (!reaches(scene, source, aura.to, permanent) || !holds(scene, aura.while, source)) {
          continue;
        }
        add(stats, aura.bonus);
        bonuses?.push({ from: "aura", source: source.card, bonus: aura.bonus });
      }
    }
  }
  const { id, tag, power, resistance } = library.watersOf(duel.waters.id);
  if (tag === card.tag && (power !== 0 || resistance !== 0)) {
    stats.power += power;
    stats.resistance += resistance;
    bonuses?.push({ from: "waters", source: id, bonus: { power, resistance } });
  }

  if (stats.power < 0 || card.power === null) stats.power = 0;
  if (!stats.active) {
    stats.guard = false;
    stats.swift = false;
    stats.riposte = 0;
  }
  return stats;
}

/** What playing a card would cost this player now. */
export function costOf(scene: Scene, seat: Seat, card: Card): number {
  const { library, duel } = scene;
  const waters = library.watersOf(duel.waters.id);
  let change = waters.tag === card.tag ? waters.cost : 0;
  for (const own of card.costChanges) {
    if (own.of === "self" && holds(scene, own.while, { seat, id: null })) change += own.change;
  }
  for (const side of duel.sides) {
    for (const source of side.board) {
      const sourceCard = library.card(source.card);
      for (const offer of sourceCard.costChanges) {
        if (offer.of === "self" || !isActive(duel, sourceCard)) continue;
        if (fitsCard(offer.of, card, source.seat === seat) && holds(scene, offer.while, source)) {
          change += offer.change;
        }
      }
    }
  }
  const cost = Math.max(Math.min(card.cost, COST_MIN), card.cost + change);
  return Math.max(0, cost - duel.sides[seat].discount);
}

export function reasonMaxOf({ library, duel }: Scene, seat: Seat): number {
  const printed = library.ships[duel.sides[seat].ship].reasonMax;
  return duel.tide.state === "abyss" ? printed - ABYSS_REASON_PENALTY : printed;
}

/** Where gains of Reason stop: the turn's cap or the current maximum, whichever is lower. */
export function reasonCapOf(scene: Scene, seat: Seat): number {
  const { ship, turnsBegun } = scene.duel.sides[seat];
  const percent = REASON_CAP_PERCENTS[Math.max(0, turnsBegun - 1)] ?? 100;
  const cap = Math.ceil((scene.library.ships[ship].reasonMax * percent) / 100);
  return Math.min(cap, reasonMaxOf(scene, seat));
}

export function hasFreeSlot({ library, duel }: Scene, seat: Seat): boolean {
  const side = duel.sides[seat];
  return side.board.length < library.ships[side.ship].slots;
}

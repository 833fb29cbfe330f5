import { type Card, isUnit } from "../cards/card.ts";
import type {
  Ability,
  Condition,
  Filter,
  Multiplier,
  Selection,
  Who,
} from "../cards/vocabulary.ts";
import { isHidden, permanentsOf, type Scene } from "./scene.ts";
import { type Duel, opponentOf, type Permanent, type Seat } from "./state.ts";

/** Whose point of view a filter or a condition is read from. */
export interface Viewpoint {
  readonly seat: Seat;
  /** The permanent that bears the ability. */
  readonly id: number | null;
}

/** The part of a filter that can be told from a card and its owner, in any zone. */
export function fitsCard(filter: Filter, card: Card, isYours: boolean): boolean {
  if (filter.side !== undefined && (filter.side === "yours") !== isYours) return false;
  if (filter.tag !== undefined && filter.tag !== card.tag) return false;
  if (filter.costMax !== undefined && card.cost > filter.costMax) return false;
  if (filter.types === undefined) return true;
  return filter.types.includes(card.type) || (isUnit(card) && filter.types.includes("unit"));
}

export function fits(scene: Scene, filter: Filter, from: Viewpoint, permanent: Permanent): boolean {
  const card = scene.library.card(permanent.card);
  const isYours = permanent.seat === from.seat;
  if (!fitsCard(filter, card, isYours)) return false;
  if (filter.other && permanent.id === from.id) return false;
  if (filter.damaged && permanent.damage === 0) return false;
  return (isYours && !filter.visible) || !isHidden(scene.duel, card);
}

/** The ids of the cards that a filter means. */
export function select(scene: Scene, filter: Filter, from: Viewpoint): number[] {
  const ids: number[] = [];
  if (filter.zone === "graveyard") {
    for (const [seat, side] of scene.duel.sides.entries()) {
      for (const { id, card } of side.graveyard) {
        if (fitsCard(filter, scene.library.card(card), seat === from.seat)) ids.push(id);
      }
    }
    return ids;
  }
  for (const permanent of permanentsOf(scene.duel)) {
    if (fits(scene, filter, from, permanent)) ids.push(permanent.id);
  }
  return ids;
}

export function seatsOf(duel: Duel, who: Who, owner: Seat): Seat[] {
  if (who === "both") return [duel.active, opponentOf(duel.active)];
  if (who === "active") return [duel.active];
  return [who === "you" ? owner : opponentOf(owner)];
}

export function holds(scene: Scene, condition: Condition | undefined, from: Viewpoint): boolean {
  if (condition === undefined) return true;
  const { duel } = scene;
  switch (condition.is) {
    case "tide":
      return condition.states.includes(duel.tide.state);
    case "ebbing":
      return duel.tide.ebbing;
    case "waters":
      return duel.waters.id === condition.id;
    case "reason":
    case "anchor": {
      const side = duel.sides[condition.of === "you" ? from.seat : opponentOf(from.seat)];
      return side[condition.is] <= condition.atMost;
    }
    case "count":
      return select(scene, condition.of, from).length >= condition.atLeast;
    case "not":
      return !holds(scene, condition.condition, from);
    case "all":
      return condition.conditions.every((part) => holds(scene, part, from));
  }
}

export function multiplierOf(scene: Scene, per: Multiplier | undefined, from: Viewpoint): number {
  if (per === undefined) return 1;
  if (per === "intensity") return scene.duel.tide.intensity;
  if (per === "debt") return Math.max(0, -scene.duel.sides[from.seat].reason);
  return select(scene, per, from).length;
}

/** The choice of card that an ability cannot do without, if it has one. */
export function neededTarget(ability: Ability): Selection | undefined {
  for (const effect of ability.effects) {
    if ("to" in effect && typeof effect.to === "object" && effect.to.pick === "chosen") {
      return effect.to;
    }
  }
  return undefined;
}

import { deny, emit, type Game, need } from "../core/game.ts";
import { spotOf } from "../core/geometry.ts";
import { isMeal } from "../core/inventory.ts";
import { scale } from "../core/stats.ts";
import type { Denial } from "../input.ts";
import type { Staff } from "../master/index.ts";
import type { Hero, Meal, Piece, Worker } from "../state/index.ts";
import { kindOf } from "./furniture.ts";
import { tickets } from "./tickets.ts";

export const REACH = 1500;
const STAFF_PACE_PERCENT = 70;
/** The hero and the staff use the kitchen through the same functions. */
export type Hands = Hero | Worker;

function staffOf({ master }: Game, who: Hands): Staff | undefined {
  return "staff" in who ? need(master.staff, who.staff) : undefined;
}

/** As a percentage of the hero's. */
export function paceOf(game: Game, who: Hands): number {
  const staff = staffOf(game, who);
  if (!staff || !("role" in who)) return 100;
  return scale(STAFF_PACE_PERCENT, [
    100 + (who.role === staff.role ? (staff.pacePercent ?? 0) : 0),
  ]);
}

export function hasFreeHand(game: Game, who: Hands): boolean {
  return who.hands.length < (staffOf(game, who)?.carries ?? 2);
}

export function usePass(game: Game, who: Hands, piece: Piece): Denial | null {
  const held = who.hands.findLast(isMeal);
  if (piece.meal) {
    if (!hasFreeHand(game, who)) return "hands_full";
    who.hands.push(piece.meal);
    piece.meal = null;
    emit(game, { type: "took", ...spotOf(piece), perfect: false });
    return null;
  }
  if (!held) return "hands_empty";
  release(who, held);
  piece.meal = held;
  emit(game, { type: "put", ...spotOf(piece) });
  return null;
}

export function release(who: Hands, meal: Meal): void {
  who.hands.splice(who.hands.indexOf(meal), 1);
}

function isKeepsake({ master }: Game, meal: Meal): boolean {
  return need(master.dishes, meal.dish).keepsake === true;
}

/** Throws away a dish that nobody waits for, if there is one. */
export function useBin(game: Game, who: Hands, piece: Piece): Denial | null {
  const meals = who.hands.filter(isMeal).filter((meal) => !isKeepsake(game, meal));
  const orders = tickets(game);
  const meal = meals.find(({ dish }) => !orders.some((order) => order.dish === dish)) ?? meals[0];
  if (!meal) return who.hands.some(isMeal) ? "locked" : "hands_empty";
  release(who, meal);
  emit(game, { type: "put", ...spotOf(piece) });
  return null;
}

export function clearTable(game: Game, who: Hands, table: Piece): Denial | null {
  const stack = who.hands.find((load) => load.kind === "dirty");
  if (table.dirty === 0) return "not_ordered";
  if (stack) stack.count += table.dirty;
  else if (hasFreeHand(game, who)) who.hands.push({ kind: "dirty", count: table.dirty });
  else return "hands_full";
  table.dirty = 0;
  emit(game, { type: "took", ...spotOf(table), perfect: false });
  return null;
}

/** Packs the dish in hand, in the pocket asked for or else in any that is free. */
export function pack(game: Game, wanted: number): void {
  const { hero, pockets } = game.save;
  const meal = hero.hands.findLast(isMeal);
  const pocket = pockets[wanted] === null ? wanted : pockets.indexOf(null);
  if (!meal) {
    deny(game, "hands_empty");
    return;
  }
  if (pocket < 0 || game.save.kitchen.soiree) {
    deny(game, pockets.length > 0 ? "pockets_full" : "locked");
    return;
  }
  release(hero, meal);
  pockets[pocket] = { ...meal, plated: false };
  emit(game, { type: "packed", dish: meal.dish });
}

export function unpack(game: Game, pocket: number): Denial | null {
  const { hero, pockets } = game.save;
  const meal = pockets[pocket];
  if (!meal) return "unknown";
  if (!hasFreeHand(game, hero)) return "hands_full";
  pockets[pocket] = null;
  hero.hands.push(meal);
  emit(game, { type: "changed" });
  return null;
}

/** On the way out, dishes in hand go to free pockets; the rest stays behind, on the pass. */
export function packHands(game: Game): void {
  const { hero, pockets, kitchen } = game.save;
  while (hero.hands.some(isMeal) && pockets.includes(null) && !kitchen.soiree) pack(game, 0);
  for (const load of hero.hands.splice(0)) {
    const kind = isMeal(load) ? "pass" : "sink";
    const piece = kitchen.pieces.find((one) => kindOf(game, one) === kind && !one.meal);
    if (piece && isMeal(load)) piece.meal = load;
    else if (piece && !isMeal(load)) piece.dirty += load.count;
  }
}

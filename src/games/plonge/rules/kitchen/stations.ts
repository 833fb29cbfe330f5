import { emit, type Game, need, show, ticks } from "../core/game.ts";
import { spotOf } from "../core/geometry.ts";
import { recall } from "../core/ledger.ts";
import type { Denial } from "../input.ts";
import type { Station } from "../master/index.ts";
import type { Piece } from "../state/index.ts";
import { kindOf } from "./furniture.ts";
import { type Hands, hasFreeHand } from "./hands.ts";
import {
  BURN_TICKS,
  doneness,
  freeStock,
  isInStock,
  isPrecious,
  mealsAbout,
  needsPlate,
  PERFECT_TICKS,
  spendIngredients,
  tickets,
} from "./tickets.ts";

const COOKING_SECONDS: Readonly<Record<Station, number>> = { fryer: 4, griddle: 5, pot: 7 };
/** The order that this station would start. */
export function nextDishAt(game: Game, who: Hands, piece: Piece): string | undefined {
  const { stock, kitchen } = game.save;
  return tickets(game).find(({ dish, covered }) => {
    if (covered || need(game.master.dishes, dish).station !== kindOf(game, piece)) return false;
    if (kitchen.soiree) return true;
    return isInStock(game, dish, stock) && !("staff" in who && isPrecious(game, dish));
  })?.dish;
}

export function useStation(game: Game, who: Hands, piece: Piece): Denial | null {
  const { cooking } = piece;
  if (piece.fire > 0) {
    piece.fire--;
    emit(game, { type: "doused", ...spotOf(piece) });
    return null;
  }
  if (cooking && doneness(cooking) === "burnt") {
    piece.cooking = null;
    emit(game, { type: "put", ...spotOf(piece) });
    return null;
  }
  if (cooking) return takeCooked(game, who, piece);

  const dish = nextDishAt(game, who, piece);
  if (dish) startCooking(game, who, piece, dish, false);
  else if (game.save.kitchen.soiree) return "not_ordered";
  else if (!("staff" in who)) game.save.prompts.push({ kind: "cook", piece: piece.id });
  return null;
}

/** The known dishes of a station, and whether each can be cooked without robbing an order. */
export function recipesAt(game: Game, piece: Piece): { dish: string; inStock: boolean }[] {
  const stock = freeStock(game);
  return Object.entries(game.master.dishes)
    .filter(([id, { station }]) => station === kindOf(game, piece) && recall(game, "recipes", id))
    .map(([dish]) => ({ dish, inStock: isInStock(game, dish, stock) }));
}

export function startCooking(
  game: Game,
  who: Hands,
  piece: Piece,
  dish: string,
  spare: boolean,
): void {
  const total = ticks(COOKING_SECONDS[need(game.master.dishes, dish).station]);
  if (!game.save.kitchen.soiree) spendIngredients(game, dish, game.save.stock);
  piece.cooking = { dish, ticks: 0, total, cook: "staff" in who ? who.staff : null, spare };
  emit(game, { type: "cooking", ...spotOf(piece), dish });
}

export function updateStation(game: Game, piece: Piece): void {
  const { cooking } = piece;
  if (!cooking || cooking.ticks >= cooking.total + BURN_TICKS) return;
  const { master } = game;
  const keeps =
    need(master.dishes, cooking.dish).keepsake ||
    (cooking.cook !== null && need(master.staff, cooking.cook).neverBurns);
  if (keeps && cooking.ticks > cooking.total + PERFECT_TICKS) return;
  cooking.ticks++;
  const event = { ...spotOf(piece), dish: cooking.dish };
  if (cooking.ticks === cooking.total) show(game, { type: "ready", ...event });
  if (cooking.ticks === cooking.total + BURN_TICKS) emit(game, { type: "burnt", ...event });
}

/** Whether a dish leaves its station on a plate; `null` if it must, but none is clean. */
export function platingOf(game: Game, dish: string): boolean | null {
  const orders = tickets(game).filter((ticket) => ticket.dish === dish);
  const onPlates = orders.filter(({ diner }) => needsPlate(game, diner)).length;
  const plated = mealsAbout(game).filter((meal) => meal.dish === dish && meal.plated).length;
  if (onPlates <= plated) return false;
  if (game.save.kitchen.cleanPlates > 0) return true;
  return orders.length > onPlates ? false : null;
}

function takeCooked(game: Game, who: Hands, piece: Piece): Denial | null {
  const { cooking } = piece;
  if (!cooking || doneness(cooking) === "cooking") return "not_ready";
  if (!hasFreeHand(game, who)) return "hands_full";
  const plated = cooking.spare ? false : platingOf(game, cooking.dish);
  if (plated === null) return "no_plate";

  const perfect = !("staff" in who) && doneness(cooking) === "perfect";
  const isSpiced = cooking.cook !== null && need(game.master.staff, cooking.cook).spices;
  const spice = isSpiced ? "spicy" : "none";
  who.hands.push({ kind: "meal", dish: cooking.dish, spice, perfect, plated, used: 0 });
  if (plated) game.save.kitchen.cleanPlates--;
  piece.cooking = null;
  emit(game, { type: "took", ...spotOf(piece), perfect });
  return null;
}

import { type Game, need } from "../core/game.ts";
import { isMeal, isStaple, knownDishes } from "../core/inventory.ts";
import { addCount } from "../core/ledger.ts";
import type { Cooking, Counts, Diner, Meal } from "../state/index.ts";

export const PERFECT_TICKS = 90;
export const BURN_TICKS = 480;

export interface Ticket {
  readonly diner: Diner;
  readonly dish: string;
  /** A dish that is cooking, carried or on the pass will do for it. */
  readonly covered: boolean;
}

export function doneness({ ticks, total }: Cooking): "cooking" | "perfect" | "ready" | "burnt" {
  if (ticks < total) return "cooking";
  if (ticks <= total + PERFECT_TICKS) return "perfect";
  return ticks < total + BURN_TICKS ? "ready" : "burnt";
}

export function mealsAbout({ save: { kitchen, hero } }: Game): Meal[] {
  const held = [hero, ...kitchen.workers].flatMap(({ hands }) => hands);
  return [...held, ...kitchen.pieces.map(({ meal }) => meal)].filter(isMeal);
}

/** Every open order, the most urgent first. Reservations derive from these, so none can leak. */
export function tickets(game: Game): Ticket[] {
  const { kitchen } = game.save;
  const waiting = kitchen.diners.filter(({ orders }) => orders.length > 0);
  if (waiting.length === 0) return [];
  const supply: Counts = {};
  for (const { dish } of mealsAbout(game)) addCount(supply, dish, 1);
  for (const { cooking } of kitchen.pieces) {
    if (cooking && doneness(cooking) !== "burnt") addCount(supply, cooking.dish, 1);
  }
  return waiting
    .sort((first, second) => first.patience - second.patience)
    .flatMap((diner) =>
      diner.orders.map((dish) => {
        const covered = dish in supply;
        if (covered) addCount(supply, dish, -1);
        return { diner, dish, covered };
      }),
    );
}

export function isInStock(game: Game, dish: string, stock: Counts): boolean {
  const { ingredients } = need(game.master.dishes, dish);
  return ingredients.every((item) => isStaple(game, item) || (stock[item] ?? 0) > 0);
}

export function spendIngredients(game: Game, dish: string, stock: Counts): void {
  for (const item of need(game.master.dishes, dish).ingredients) {
    if (!isStaple(game, item)) addCount(stock, item, -1);
  }
}

/** The larder, less what open orders have reserved. */
export function freeStock(game: Game): Counts {
  const stock = { ...game.save.stock };
  for (const { dish, covered } of game.save.kitchen.soiree ? [] : tickets(game)) {
    if (!covered && isInStock(game, dish, stock)) spendIngredients(game, dish, stock);
  }
  return stock;
}

/** Staff never cook these. */
export function isPrecious({ master }: Game, dish: string): boolean {
  const { ingredients } = need(master.dishes, dish);
  return ingredients.some(
    (item) => !["ingredient", "staple"].includes(need(master.items, item).kind),
  );
}

export function menuChoices(game: Game): string[] {
  return knownDishes(game).filter((dish) => !need(game.master.dishes, dish).keepsake);
}

/** What a customer may order now. */
export function orderable(game: Game): string[] {
  const { kitchen, dive } = game.save;
  const stock = freeStock(game);
  const dishes = kitchen.menu.filter(
    (dish) => isInStock(game, dish, stock) && !(dive && isPrecious(game, dish)),
  );
  return dishes.length > 0 ? dishes : [game.master.home.fallbackDish];
}

export function needsPlate({ master, save }: Game, diner: Diner): boolean {
  return !diner.takeOut && !save.kitchen.soiree && !need(master.customers, diner.customer).noPlate;
}

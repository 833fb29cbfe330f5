import { emit, entriesOf, type Game, need, roll, schedule } from "../core/game.ts";
import { spotOf } from "../core/geometry.ts";
import { gainItem, isMeal } from "../core/inventory.ts";
import { tally } from "../core/ledger.ts";
import { scale, stat } from "../core/stats.ts";
import type { Denial } from "../input.ts";
import type { Diner, Meal } from "../state/index.ts";
import { customerOf, enter, leave } from "./diners.ts";
import { type Hands, release } from "./hands.ts";
import { needsPlate } from "./tickets.ts";

const TIP = { patiencePercent: 30, streakPercent: 5, streakPercentMax: 25 };
const SPICE_PERCENT = { none: 100, spicy: 120, lava: 180 };

function priceOf(game: Game, diner: Diner, meal: Meal): number {
  return scale(need(game.master.dishes, meal.dish).price, [
    meal.perfect ? 130 : 100,
    SPICE_PERCENT[meal.spice],
    diner.takeOut ? 70 : 100,
    customerOf(game, diner).payPercent ?? 100,
  ]);
}

function tipOf(game: Game, diner: Diner, price: number): number {
  const { service, roomOpen, counterOpen } = game.save.kitchen;
  const bonus = Math.min(TIP.streakPercentMax, TIP.streakPercent * (service?.streak ?? 0));
  const shares = TIP.patiencePercent * diner.patience + bonus * diner.patienceMax;
  const percents = [roomOpen && counterOpen ? 200 : 100, customerOf(game, diner).tipPercent ?? 100];
  const scaled = scale(price * shares * 100, [...percents, stat(game, "tips", 100)]);
  return Math.floor(scaled / (Math.max(1, diner.patienceMax) * 10_000));
}

/** Serves the first of these diners who wants something that is in hand. */
export function serve(game: Game, who: Hands, diners: readonly Diner[]): Denial | null {
  const { kitchen } = game.save;
  const meals = who.hands.filter(isMeal);
  for (const diner of diners.toSorted((first, second) => first.patience - second.patience)) {
    const wanted = meals.filter(({ dish }) => diner.orders.includes(dish));
    const onPlate = needsPlate(game, diner);
    const meal = wanted.find(({ plated }) => plated === onPlate) ?? wanted[0];
    if (!meal) continue;
    if (onPlate && !meal.plated && kitchen.cleanPlates === 0) return "no_plate";
    kitchen.cleanPlates += Number(meal.plated) - Number(onPlate);
    diner.plates += Number(onPlate);
    release(who, meal);
    diner.orders.splice(diner.orders.indexOf(meal.dish), 1);
    settleBill(game, diner, meal);
    return null;
  }
  return meals.length > 0 ? "not_ordered" : "hands_empty";
}

function settleBill(game: Game, diner: Diner, meal: Meal): void {
  const { service, soiree } = game.save.kitchen;
  const customer = customerOf(game, diner);
  const isLast = diner.orders.length === 0 && diner.helpings === 0 && diner.later.length === 0;
  const whim = customer.capricious?.payPercentMax;
  const share = whim === undefined ? 100 : roll(game, "customers", (dice) => dice.between(0, whim));
  const due = soiree || customer.paysInIngredients ? 0 : scale(priceOf(game, diner, meal), [share]);
  const tip = tipOf(game, diner, due);
  diner.paid += due;
  const price = due + (isLast && customer.doubleForAll ? diner.paid : 0);
  if (customer.paysInIngredients && !soiree) payInKind(game);

  game.save.coins += price + tip;
  tally(game, "served");
  if (service) {
    service.coins += price + tip;
    service.tips += tip;
    service.served++;
    service.perfect += Number(meal.perfect);
    if (isLast) service.streak++;
  }
  emit(game, { type: "served", ...spotOf(diner), price, tip, streak: service?.streak ?? 0 });
  if (diner.orders.length > 0) return;
  diner.happy = isLast;
  if (isLast && soiree) soiree.score++;
  if (isLast && !soiree) schedule(game, customer.onServed);
  if (diner.takeOut) leave(game, diner);
  else enter(diner, "eating");
}

function payInKind(game: Game): void {
  const ingredients = entriesOf(game.master.items).filter(([, { kind }]) => kind === "ingredient");
  const [item] = roll(game, "customers", (dice) => dice.pick(ingredients));
  gainItem(game, item, 3);
  emit(game, { type: "gained", what: "item", id: item, amount: 3 });
}

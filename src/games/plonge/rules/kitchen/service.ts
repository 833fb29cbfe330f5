import { holds, shuttersOf } from "../core/conditions.ts";
import { emit, entriesOf, type Game, need, roll, rollBetween, show, ticks } from "../core/game.ts";
import { centreOf, isWithin, spotOf } from "../core/geometry.ts";
import { stride } from "../core/grid.ts";
import { isMeal } from "../core/inventory.ts";
import { recall, tally } from "../core/ledger.ts";
import type { Denial } from "../input.ts";
import { STATIONS } from "../master/index.ts";
import type { Service, Takings } from "../state/index.ts";
import { updateChore } from "./chores.ts";
import { admit, freeSeats, isUndecided, updateDiners } from "./diners.ts";
import { updateSoiree } from "./evenings.ts";
import { kitchenGrid, piecesOf } from "./furniture.ts";
import { REACH } from "./hands.ts";
import { updateStation } from "./stations.ts";
import { isInStock, isPrecious, spendIngredients, tickets } from "./tickets.ts";
import { updateWorkers } from "./workers.ts";

export const SERVICE_TICKS = 9000;
const DINER_EVERY = 600;
const TAKE_OUT_EVERY = 720;
const FIRST_ARRIVAL = 90;
const BUS_LOAD = 4;
const FIRE_PRESSES = 3;
const PERFECT_SERVICE_MIN = 8;

export function toggleShutter(game: Game, shutter: "roomOpen" | "counterOpen"): Denial | null {
  const { kitchen } = game.save;
  if (kitchen.soiree) return "not_now";
  const isOver = kitchen.service ? kitchen.service.ticks >= SERVICE_TICKS : kitchen.served;
  if (isOver) return "service_done";
  kitchen[shutter] = !kitchen[shutter];
  emit(game, { type: "shutters" });
  if (!kitchen.service) startService(game);
  return null;
}

function startService(game: Game): void {
  const { kitchen } = game.save;
  const number = recall(game, "tallies", "services");
  const expected = entriesOf(game.master.customers)
    .filter(([, { kind, when }]) => kind === "special" && holds(game, when))
    .filter(([, { everyServices = 1 }]) => number % everyServices === 0)
    .flatMap(([id, { party = 1 }]) => Array<string>(party).fill(id));
  kitchen.served = true;
  kitchen.service = {
    coins: 0,
    tips: 0,
    served: 0,
    lost: 0,
    perfect: 0,
    ticks: 0,
    streak: 0,
    nextDiner: FIRST_ARRIVAL,
    nextTakeOut: FIRST_ARRIVAL * 2,
    expected,
    surpriseAt: rollBetween(game, "customers", ticks(45), ticks(110)),
  };
  emit(game, { type: "serviceStarted" });
}

/** One tick of the restaurant, with or without the hero. */
export function updateKitchen(game: Game): void {
  const { kitchen, dive, hero } = game.save;
  if (dive && !kitchen.service) return;
  const shown = game.events.length;
  if (kitchen.service) updateService(game, kitchen.service);
  if (kitchen.soiree) updateSoiree(game, kitchen.soiree);
  for (const piece of kitchen.pieces) updateStation(game, piece);
  if (kitchen.diners.length > 0) updateDiners(game);
  updateWorkers(game);
  updatePest(game);
  if (dive) game.events.length = shown;
  else updateChore(game, hero);
}

function updateService(game: Game, service: Service): void {
  const { kitchen, dive, prompts } = game.save;
  service.ticks++;
  if (service.ticks === SERVICE_TICKS) {
    kitchen.roomOpen = false;
    kitchen.counterOpen = false;
    emit(game, { type: "lastCall" });
  }
  if (service.ticks % 30 === 0) reviewOrders(game);
  if (shuttersOf(game) !== "closed") welcome(game, service);
  if (dive || service.ticks < SERVICE_TICKS || kitchen.diners.length > 0) return;
  const takings = endService(game);
  if (takings) prompts.push({ kind: "takings", takings });
}

function ordinaryCustomer(game: Game): string | undefined {
  const ordinary = entriesOf(game.master.customers).filter(
    ([, { kind, when }]) => kind === "ordinary" && holds(game, when),
  );
  return ordinary.length > 0
    ? roll(game, "customers", (dice) => dice.pick(ordinary))[0]
    : undefined;
}

/** Says whether they found a seat; those who do not pass by. */
function seat(game: Game, customer: string | undefined, takeOut: boolean): boolean {
  const seats = freeSeats(game, takeOut);
  if (customer === undefined || seats.length === 0) return false;
  const isFussy = takeOut || need(game.master.customers, customer).sameSeat;
  const chosen = isFussy ? seats[0] : roll(game, "customers", (dice) => dice.pick(seats));
  if (chosen) admit(game, customer, chosen, takeOut);
  return true;
}

function welcome(game: Game, service: Service): void {
  const { kitchen, dive } = game.save;
  if (kitchen.roomOpen && --service.nextDiner === 0) {
    service.nextDiner = DINER_EVERY;
    seat(game, ordinaryCustomer(game), false);
  }
  if (kitchen.counterOpen && --service.nextTakeOut === 0) {
    service.nextTakeOut = TAKE_OUT_EVERY;
    seat(game, ordinaryCustomer(game), true);
  }
  if (dive) return;
  if (service.ticks === service.surpriseAt) surprise(game, service);

  const [next] = service.expected;
  const isSpecial = next !== undefined && need(game.master.customers, next).kind === "special";
  const isDue = service.ticks % (isSpecial ? ticks(12) : ticks(0.75)) === 0;
  if (kitchen.roomOpen && isDue && seat(game, next, false)) service.expected.shift();
}

function surprise(game: Game, service: Service): void {
  const { kitchen } = game.save;
  const stations = STATIONS.flatMap((station) => piecesOf(game, station));
  const choices = kitchen.roomOpen ? (["bus", "rat", "fire"] as const) : (["rat", "fire"] as const);
  const drawn = roll(game, "customers", (dice) => dice.pick(choices));
  if (drawn === "rat") kitchen.pest = { ...centreOf(game.master.home.backDoor), angle: 128 };
  if (drawn === "fire" && stations.length > 0) {
    roll(game, "customers", (dice) => dice.pick(stations)).fire = FIRE_PRESSES;
  }
  const tourist = drawn === "bus" && ordinaryCustomer(game);
  if (tourist) service.expected.unshift(...Array<string>(BUS_LOAD).fill(tourist));
  emit(game, { type: "surprise", surprise: drawn });
}

/** An order that can no longer be cooked, as after a burnt dish, falls back on the staple one. */
function reviewOrders(game: Game): void {
  const stock = { ...game.save.stock };
  const { fallbackDish } = game.master.home;
  for (const { diner, dish, covered } of tickets(game)) {
    if (covered) continue;
    if (isInStock(game, dish, stock) && !(game.save.dive && isPrecious(game, dish))) {
      spendIngredients(game, dish, stock);
    } else if (!isUndecided(game, diner)) {
      diner.orders[diner.orders.indexOf(dish)] = fallbackDish;
      emit(game, { type: "ordered", ...spotOf(diner), dish: fallbackDish });
    }
  }
}

function updatePest(game: Game): void {
  const { pest } = game.save.kitchen;
  if (!pest) return;
  const isStopped = stride(kitchenGrid(game), pest, pest.angle, 55, 250);
  if (isStopped || game.save.tick % 70 === 0) pest.angle = rollBetween(game, "fight", 0, 255);
}

export function swat(game: Game): void {
  const { kitchen, hero } = game.save;
  if (!kitchen.pest || !isWithin(hero, kitchen.pest, REACH + 300)) return;
  show(game, { type: "swatted", ...spotOf(kitchen.pest) });
  kitchen.pest = null;
}

/** Sends everyone home and clears the stations, but for what the hero cooked to keep. */
export function tidy(game: Game): void {
  const { kitchen } = game.save;
  kitchen.diners = [];
  kitchen.pest = null;
  for (const piece of kitchen.pieces) {
    if (!piece.cooking?.spare) piece.cooking = null;
    if (piece.meal && !need(game.master.dishes, piece.meal.dish).keepsake) piece.meal = null;
    piece.fire = 0;
  }
  for (const worker of kitchen.workers) Object.assign(worker, { hands: [], chore: null, goal: 0 });
  game.stale = true;
}

function endService(game: Game): Takings | null {
  const { kitchen } = game.save;
  const { service } = kitchen;
  if (!service) return null;
  const { coins, tips, served, lost, perfect } = service;
  tally(game, "services");
  const isPerfect = lost === 0 && served >= PERFECT_SERVICE_MIN && service.ticks >= SERVICE_TICKS;
  if (isPerfect && !game.save.dive) tally(game, "perfectServices");
  kitchen.service = null;
  kitchen.roomOpen = false;
  kitchen.counterOpen = false;
  tidy(game);
  emit(game, { type: "serviceEnded" });
  return { coins, tips, served, lost, perfect };
}

/** Ends any service, and gets the restaurant ready for the next day. */
export function closeForTheDay(game: Game): Takings | null {
  const { kitchen, hero } = game.save;
  const takings = endService(game);
  // Plates left from before the first service are the hero's to wash.
  for (const piece of kitchen.served ? kitchen.pieces : []) piece.dirty = 0;
  hero.hands = hero.hands.filter(isMeal);
  kitchen.served = false;
  return takings;
}

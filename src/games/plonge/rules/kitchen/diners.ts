import { range } from "#kernel";
import { emit, type Game, need, newId, removeWhere, roll, schedule, ticks } from "../core/game.ts";
import { ahead, angleTo, centreOf, isWithin, spotOf, units } from "../core/geometry.ts";
import { stride } from "../core/grid.ts";
import { recall } from "../core/ledger.ts";
import { wayTo } from "../core/paths.ts";
import { gatherModifiers, stat } from "../core/stats.ts";
import type { Customer } from "../master/index.ts";
import type { Diner, Piece, Spot } from "../state/index.ts";
import { kitchenGrid, pieceById, piecesOf, seatOf } from "./furniture.ts";
import { freeStock, isInStock, menuChoices, orderable } from "./tickets.ts";

const PATIENCE_SECONDS = { table: 40, takeOut: 20 };
const EATING_TICKS = 360;
const WALK_SPEED = 70;
const QUEUE_PLACES = 3;

export interface Seat {
  readonly piece: Piece;
  readonly seat: number;
}

export function customerOf({ master }: Game, diner: Diner): Customer {
  return need(master.customers, diner.customer);
}

/** A seat is taken until its dirty plate is cleared. */
export function freeSeats(game: Game, takeOut: boolean): Seat[] {
  const { diners } = game.save.kitchen;
  return piecesOf(game, takeOut ? "counter" : "table").flatMap((piece) => {
    const sitting = diners.filter((diner) => diner.piece === piece.id && diner.phase !== "leaving");
    return range(takeOut ? QUEUE_PLACES : 2)
      .map((seat) => ({ piece, seat }))
      .filter(({ seat }) => !sitting.some((diner) => diner.seat === seat))
      .slice(piece.dirty);
  });
}

/** Take-out customers stand in the street, outside the counter. */
function placeOf(game: Game, diner: Diner): Spot {
  const piece = pieceById(game, diner.piece) ?? diner;
  if (!diner.takeOut) return seatOf(piece, diner.seat);
  return { x: piece.x + units([0, -1, 1][diner.seat] ?? 0), y: piece.y + units(1.1) };
}

function doorOf(game: Game, diner: Diner): Spot {
  const { entrance, backDoor } = game.master.home;
  if (!diner.takeOut) return centreOf(game.save.kitchen.soiree ? backDoor : entrance);
  const { x, y } = placeOf(game, diner);
  return { x: x + units(4), y: y + 400 };
}

export function admit(game: Game, id: string, { piece, seat }: Seat, takeOut: boolean): Diner {
  const customer = need(game.master.customers, id);
  const diner: Diner = {
    x: 0,
    y: 0,
    id: newId(game),
    customer: id,
    sprite: roll(game, "customers", (dice) => dice.pick(customer.sprites)),
    phase: "arriving",
    piece: piece.id,
    seat,
    takeOut,
    orders: [],
    later: [],
    helpings: (customer.helpings ?? 1) - 1,
    patience: 0,
    patienceMax: 0,
    ticks: 0,
    plates: 0,
    paid: 0,
    happy: false,
  };
  Object.assign(diner, doorOf(game, diner));
  game.save.kitchen.diners.push(diner);
  gatherModifiers(game);
  const seconds = customer.patienceSeconds ?? PATIENCE_SECONDS[takeOut ? "takeOut" : "table"];
  diner.patienceMax = patienceOf(game, seconds);
  emit(game, { type: "arrived", ...spotOf(diner) });
  schedule(game, customer.onArrive);
  return diner;
}

/** In half-ticks, so that a rat can wear it half as fast again. */
export function patienceOf(game: Game, seconds: number): number {
  return stat(game, "patience", ticks(seconds)) * (game.save.assists.doublePatience ? 4 : 2);
}

export function enter(diner: Diner, phase: Diner["phase"]): void {
  diner.phase = phase;
  diner.ticks = 0;
}

function placeOrder(game: Game, diner: Diner): void {
  const { orders = 1, dish } = customerOf(game, diner);
  const planned = diner.later.shift();
  enter(diner, "waiting");
  diner.patience = diner.patienceMax;
  if (planned) diner.orders = [planned];
  for (let count = 0; count < orders && !planned; count++) {
    const hasUsual =
      dish && recall(game, "recipes", dish) && isInStock(game, dish, freeStock(game));
    diner.orders.push(hasUsual ? dish : pickDish(game, orderable(game)));
  }
  emit(game, { type: "ordered", ...spotOf(diner), dish: diner.orders[0] ?? "" });
}

function pickDish(game: Game, dishes: readonly string[]): string {
  return roll(game, "customers", (dice) => dice.pick(dishes));
}

export function updateDiners(game: Game): void {
  const { diners } = game.save.kitchen;
  const gone: Diner[] = [];
  for (const diner of diners) {
    diner.ticks++;
    const goal = diner.phase === "leaving" ? doorOf(game, diner) : placeOf(game, diner);
    const isThere = walk(game, diner, goal);
    if (diner.phase === "waiting") wait(game, diner);
    else if (diner.phase === "eating") eat(game, diner);
    else if (isThere && diner.phase === "arriving") placeOrder(game, diner);
    else if (isThere) gone.push(diner);
  }
  removeWhere(diners, (diner) => gone.includes(diner));
  if (gone.length > 0) emit(game, { type: "changed" });
}

/** Says whether the diner is there. */
function walk(game: Game, diner: Diner, to: Spot): boolean {
  if (isWithin(diner, to, WALK_SPEED * 2)) {
    Object.assign(diner, to);
    return true;
  }
  const grid = kitchenGrid(game);
  if (diner.takeOut) Object.assign(diner, ahead(diner, angleTo(diner, to), WALK_SPEED));
  else stride(grid, diner, wayTo(grid, diner, to), WALK_SPEED, 300);
  return false;
}

function wait(game: Game, diner: Diner): void {
  const { service, pest } = game.save.kitchen;
  diner.patience = Math.max(0, diner.patience - (pest ? 3 : 2));
  if (diner.patience > 0) {
    changeMind(game, diner);
    return;
  }
  if (service) {
    service.lost++;
    service.streak = 0;
  }
  emit(game, { type: "walkedOut", ...spotOf(diner) });
  leave(game, diner);
}

/** Whether a customer may still change their order. */
export function isUndecided(game: Game, diner: Diner): boolean {
  const { capricious } = customerOf(game, diner);
  return (
    capricious !== undefined && diner.ticks < ticks(capricious.everySeconds) * capricious.times
  );
}

function changeMind(game: Game, diner: Diner): void {
  const { capricious } = customerOf(game, diner);
  const every = capricious ? ticks(capricious.everySeconds) : 0;
  if (!capricious || diner.ticks === 0 || diner.ticks % every !== 0) return;
  if (diner.ticks > every * capricious.times || game.save.kitchen.soiree) return;
  const [wish] = diner.orders.splice(0);
  const dishes = isUndecided(game, diner) ? menuChoices(game) : orderable(game);
  const others = dishes.filter((dish) => dish !== wish);
  diner.orders = [pickDish(game, others.length > 0 ? others : dishes)];
  emit(game, { type: "ordered", ...spotOf(diner), dish: diner.orders[0] ?? "" });
}

function eat(game: Game, diner: Diner): void {
  const wantsMore = diner.helpings > 0 || diner.later.length > 0;
  if (diner.ticks < (wantsMore || game.save.kitchen.soiree ? EATING_TICKS / 3 : EATING_TICKS)) {
    return;
  }
  if (!wantsMore) {
    leave(game, diner);
    return;
  }
  diner.helpings = Math.max(0, diner.helpings - 1);
  placeOrder(game, diner);
}

export function leave(game: Game, diner: Diner): void {
  const table = pieceById(game, diner.piece);
  if (table) table.dirty += diner.plates;
  diner.plates = 0;
  diner.orders = [];
  enter(diner, "leaving");
  game.stale = true;
}

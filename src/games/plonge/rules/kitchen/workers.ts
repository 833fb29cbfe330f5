import type { Game } from "../core/game.ts";
import { centreOf, isWithin, nearest } from "../core/geometry.ts";
import { freeSpot, stride } from "../core/grid.ts";
import { isMeal } from "../core/inventory.ts";
import { wayTo } from "../core/paths.ts";
import { stat } from "../core/stats.ts";
import { ROLES, type Role, STATIONS } from "../master/index.ts";
import type { Piece, Spot, Worker } from "../state/index.ts";
import { serve } from "./bills.ts";
import { updateChore, useSink } from "./chores.ts";
import { eveningStepOf } from "./evenings.ts";
import { kindOf, kitchenGrid, pieceById, piecesOf } from "./furniture.ts";
import { clearTable, hasFreeHand, paceOf, REACH, useBin, usePass } from "./hands.ts";
import { nextDishAt, platingOf, useStation } from "./stations.ts";
import { doneness, needsPlate, tickets } from "./tickets.ts";

const THINK_TICKS = 15;

/** Where a worker waits, in a row along the dining room's north side. */
export function postOf(game: Game, index: number): Spot {
  return freeSpot(kitchenGrid(game), centreOf([8 + index * 1.3, 1.4]));
}

function isOpen(game: Game): boolean {
  return game.save.kitchen.service !== null || eveningStepOf(game)?.kind === "orders";
}

export function updateWorkers(game: Game): void {
  const { kitchen, tick } = game.save;
  const isWorking = isOpen(game);
  for (const [index, worker] of kitchen.workers.entries()) {
    if (worker.chore) {
      updateChore(game, worker);
      continue;
    }
    if ((tick + index * 4) % THINK_TICKS === 0) {
      worker.goal = isWorking && worker.role ? (chooseGoal(game, worker)?.id ?? 0) : 0;
    }
    const piece = pieceById(game, worker.goal);
    if (!piece) {
      walk(game, worker, postOf(game, index), 200);
    } else if (walk(game, worker, piece, REACH - 200)) {
      work(game, worker, piece);
      worker.goal = 0;
    }
  }
}

/** Says whether the worker is there. */
function walk(game: Game, worker: Worker, to: Spot, reach: number): boolean {
  if (isWithin(worker, to, reach)) return true;
  // Between two errands, a worker pauses rather than turning back.
  if (worker.goal === 0 && worker.role && isOpen(game)) return false;
  const grid = kitchenGrid(game);
  const pace = paceOf(game, worker);
  const speed = worker.role === "waiter" ? stat(game, "waiterSpeed", pace) : pace;
  stride(grid, worker, wayTo(grid, worker, to), Math.min(300, speed), 300);
  return false;
}

/**
 * With the hero away, a worker also covers the roles that nobody holds. On an evening they all
 * cook, and leave the guests to the hero: a brigade that served too would win it unaided.
 */
function hasDuty({ save }: Game, worker: Worker, role: Role): boolean {
  if (save.kitchen.soiree) return role === "cook";
  if (worker.role === role) return true;
  return save.dive !== null && !save.kitchen.workers.some((other) => other.role === role);
}

function chooseGoal(game: Game, worker: Worker): Piece | undefined {
  const { kitchen } = game.save;
  const isFree = (piece: Piece) =>
    !kitchen.workers.some((other) => other !== worker && other.goal === piece.id);
  const pick = (pieces: readonly Piece[]) => nearest(worker, pieces.filter(isFree));
  const duties = ROLES.filter((role) => hasDuty(game, worker, role));

  if (worker.hands.some((load) => load.kind === "dirty")) return piecesOf(game, "sink")[0];
  const fetch = hasFreeHand(game, worker) ? pick(mealsToFetch(game, duties)) : undefined;
  const isCarrying = worker.hands.length > 0;
  if (fetch && (!isCarrying || isWithin(worker, fetch, 3000))) return fetch;
  const delivery = isCarrying ? deliveryOf(game, worker, duties) : undefined;
  if (delivery) return delivery;

  const stations = duties.includes("cook") ? STATIONS.flatMap((kind) => piecesOf(game, kind)) : [];
  const needsCook = (piece: Piece) =>
    piece.fire > 0 ||
    (piece.cooking ? doneness(piece.cooking) === "burnt" : nextDishAt(game, worker, piece));
  const isDirty = ({ dirty }: Piece) => dirty > 0;
  const washes = duties.includes("washer");
  const clears = (washes || duties.includes("waiter")) && hasFreeHand(game, worker);
  return (
    pick(stations.filter(needsCook)) ??
    pick(washes ? piecesOf(game, "sink").filter(isDirty) : []) ??
    pick(clears ? piecesOf(game, "table").filter(isDirty) : [])
  );
}

/** Staff leave a dish that the hero started for as long as it could be perfect. */
function mealsToFetch(game: Game, duties: readonly Role[]): Piece[] {
  const orders = tickets(game);
  return game.save.kitchen.pieces.filter(({ meal, cooking, fire }) => {
    if (meal) return duties.includes("waiter") && orders.some(({ dish }) => dish === meal.dish);
    if (!cooking || cooking.spare || fire > 0 || duties.every((duty) => duty === "washer")) {
      return false;
    }
    const state = doneness(cooking);
    const isDue = state === "ready" || (state === "perfect" && cooking.cook !== null);
    return isDue && platingOf(game, cooking.dish) !== null;
  });
}

function deliveryOf(game: Game, worker: Worker, duties: readonly Role[]): Piece | undefined {
  const meals = worker.hands.filter(isMeal);
  const orders = tickets(game).filter(({ dish }) => meals.some((meal) => meal.dish === dish));
  if (orders.length === 0) return piecesOf(game, "bin")[0];
  const pass = piecesOf(game, "pass").find(({ meal }) => !meal);
  if (!duties.includes("waiter") && (pass || game.save.kitchen.soiree)) return pass;
  const servable = orders.find(
    ({ diner, dish }) =>
      !needsPlate(game, diner) ||
      game.save.kitchen.cleanPlates > 0 ||
      meals.some((meal) => meal.dish === dish && meal.plated),
  );
  return servable && pieceById(game, servable.diner.piece);
}

function work(game: Game, worker: Worker, piece: Piece): void {
  const kind = kindOf(game, piece);
  if (kind === "sink") {
    useSink(game, worker, piece);
    if (!hasDuty(game, worker, "washer")) worker.chore = null;
  } else if (kind === "pass") {
    usePass(game, worker, piece);
  } else if (kind === "bin") {
    useBin(game, worker, piece);
  } else if (kind === "table" || kind === "counter") {
    const diners = game.save.kitchen.diners.filter((diner) => diner.piece === piece.id);
    if (serve(game, worker, diners)) clearTable(game, worker, piece);
  } else {
    useStation(game, worker, piece);
  }
}

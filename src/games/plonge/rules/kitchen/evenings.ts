import { updateHazard } from "../combat/dangers.ts";
import { isMoment } from "../core/conditions.ts";
import { emit, type Game, interject, need, schedule, ticks } from "../core/game.ts";
import { isMeal } from "../core/inventory.ts";
import type { Denial } from "../input.ts";
import type { EveningStep } from "../master/index.ts";
import type { Soiree } from "../state/index.ts";
import { updateConcert } from "./concert.ts";
import { admit, freeSeats, patienceOf } from "./diners.ts";
import { packHands } from "./hands.ts";
import { tidy } from "./service.ts";

const FAILURES_BEFORE_HELP = 2;

type OrdersStep = Extract<EveningStep, { kind: "orders" }>;

export function eveningStepOf({ master, save }: Game): EveningStep | undefined {
  const { soiree } = save.kitchen;
  return soiree ? need(master.evenings, soiree.evening).steps[soiree.step] : undefined;
}

/** What deadlines and timing windows are multiplied by. */
export function leniency({ failures }: Soiree): number {
  return failures >= FAILURES_BEFORE_HELP ? 2 : 1;
}

/** The evening that the lamp would start now. */
export function dueEvening(game: Game): string | undefined {
  const { kitchen, day } = game.save;
  return kitchen.eveningDay !== day && isMoment(game, "closed") ? kitchen.evenings[0] : undefined;
}

export function startAutomaticEvening(game: Game): void {
  const evening = dueEvening(game);
  if (evening && need(game.master.evenings, evening).automatic) startEvening(game);
}

export function startEvening(game: Game): Denial | null {
  const { kitchen, day } = game.save;
  const evening = dueEvening(game);
  if (!evening) return kitchen.evenings.length > 0 ? "not_now" : "no_evening";
  packHands(game);
  kitchen.eveningDay = day;
  kitchen.soiree = { evening, step: -1, ticks: 0, cursor: 0, score: 0, failures: 0 };
  for (const piece of kitchen.pieces) piece.dirty = 0;
  schedule(game, [{ do: "nextEveningStep" }]);
  return null;
}

export function nextEveningStep(game: Game): void {
  const { kitchen, prompts } = game.save;
  const { soiree } = kitchen;
  if (!soiree) return;
  soiree.step++;
  const step = eveningStepOf(game);
  if (!step) {
    leaveEvening(game);
    kitchen.evenings = kitchen.evenings.filter((evening) => evening !== soiree.evening);
    interject(game, need(game.master.evenings, soiree.evening).onDone);
  } else if (step.kind === "scene") {
    interject(game, [{ do: "scene", scene: step.scene }, { do: "nextEveningStep" }]);
  } else if (step.kind === "tally") {
    prompts.push({
      kind: "tally",
      evening: soiree.evening,
      step: soiree.step,
      score: soiree.score,
    });
    interject(game, [{ do: "nextEveningStep" }]);
  } else {
    restartEveningStep(game, soiree);
  }
}

export function restartEveningStep(game: Game, soiree: Soiree): void {
  clearUp(game);
  Object.assign(soiree, { ticks: 0, cursor: 0, score: 0 });
}

/** An evening that is abandoned stays first in the queue, for another day. */
export function leaveEvening(game: Game): void {
  clearUp(game);
  game.save.kitchen.soiree = null;
}

/** Dishes made from the evening's own ingredients do not outlive it. */
function clearUp(game: Game): void {
  const { hero, place } = game.save;
  tidy(game);
  hero.hands = hero.hands.filter(
    (load) => isMeal(load) && need(game.master.dishes, load.dish).keepsake,
  );
  place.dangers = [];
  emit(game, { type: "changed" });
}

export function updateSoiree(game: Game, soiree: Soiree): void {
  const step = eveningStepOf(game);
  if (step?.kind !== "orders" && step?.kind !== "rhythm") return;
  soiree.ticks++;
  const isOver =
    step.kind === "orders" ? updateOrders(game, soiree, step) : updateConcert(game, soiree, step);
  if (!isOver) return;
  if (soiree.score >= step.need) {
    schedule(game, [{ do: "nextEveningStep" }]);
    return;
  }
  soiree.failures++;
  game.save.prompts.push({ kind: "retry", fight: null });
}

/** Says whether the step is over, or can no longer be won. */
function updateOrders(game: Game, soiree: Soiree, step: OrdersStep): boolean {
  const { diners } = game.save.kitchen;
  const guest = step.guests[soiree.cursor];
  const isDue = guest && soiree.ticks > soiree.cursor * ticks(step.everySeconds) * leniency(soiree);
  const [seat] = isDue && soiree.ticks % 30 === 0 ? freeSeats(game, false) : [];
  if (guest && seat) {
    const diner = admit(game, guest.customer, seat, false);
    diner.later = [...guest.dishes];
    diner.helpings = 0;
    diner.patienceMax = patienceOf(game, step.deadlineSeconds) * leniency(soiree);
    soiree.cursor++;
  }
  if (step.hazard) updateHazard(game, need(game.master.hazards, step.hazard), soiree.ticks);
  if (step.swapSeconds && soiree.ticks % ticks(step.swapSeconds) === 0) swapSeats(game);

  const hopeful = diners.filter(({ phase, happy }) => phase !== "leaving" && !happy).length;
  const toCome = step.guests.length - soiree.cursor;
  return soiree.score + hopeful + toCome < step.need || (toCome === 0 && diners.length === 0);
}

function swapSeats(game: Game): void {
  const seated = game.save.kitchen.diners.filter(({ phase }) => phase !== "leaving");
  const seats = [
    ...seated.map(({ piece, seat }) => ({ piece, seat })),
    ...freeSeats(game, false).map(({ piece, seat }) => ({ piece: piece.id, seat })),
  ];
  for (const [index, diner] of seated.entries()) {
    Object.assign(diner, seats[(index + 2) % seats.length]);
  }
  emit(game, { type: "cue", cue: "swap-seats", sprite: null });
}

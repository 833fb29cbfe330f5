import { BEAT_TICKS, BEAT_WINDOW_TICKS, beatOffset } from "../core/beat.ts";
import { emit, type Game } from "../core/game.ts";
import { isWithin, spotOf } from "../core/geometry.ts";
import { isMeal, loseItem } from "../core/inventory.ts";
import { tally } from "../core/ledger.ts";
import type { Denial } from "../input.ts";
import type { Meal, Piece } from "../state/index.ts";
import { pieceById } from "./furniture.ts";
import { type Hands, paceOf, REACH } from "./hands.ts";

// Washing and spicing, which keep a pair of hands at one piece of furniture for a while.

const WASH_TICKS = BEAT_TICKS * 2.5;
const SPICE_TICKS = 120;

export function useSink(game: Game, who: Hands, sink: Piece): Denial | null {
  for (const load of who.hands) if (load.kind === "dirty") sink.dirty += load.count;
  who.hands = who.hands.filter(isMeal);
  if (sink.dirty === 0) return "nothing_to_wash";
  if (who.chore?.kind === "wash") {
    if (Math.abs(beatOffset(game)) <= BEAT_WINDOW_TICKS) hasten(who);
    return null;
  }
  const total = Math.round((WASH_TICKS * 100) / paceOf(game, who));
  who.chore = { kind: "wash", piece: sink.id, ticks: 0, total };
  if (!("staff" in who) && game.save.assists.autoRhythm) hasten(who);
  emit(game, { type: "put", ...spotOf(sink) });
  return null;
}

function hasten({ chore }: Hands): void {
  if (chore) chore.total = WASH_TICKS / 2;
}

/** A plain dish comes out spicy, and a spicy one lava. */
export function useSpice(game: Game, who: Hands, piece: Piece): Denial | null {
  if (!who.hands.some(isMeal)) return "hands_empty";
  if (!mealToSpice(game, who)) return "ingredients_short";
  who.chore ??= { kind: "spice", piece: piece.id, ticks: 0, total: SPICE_TICKS };
  return null;
}

function mealToSpice(game: Game, who: Hands): Meal | undefined {
  const meals = who.hands.filter(isMeal);
  const hasLava = (game.save.stock[game.master.home.lavaItem] ?? 0) > 0;
  return (
    meals.find(({ spice }) => spice === "none") ??
    meals.find(({ spice }) => spice === "spicy" && hasLava)
  );
}

export function updateChore(game: Game, who: Hands): void {
  const { chore } = who;
  const piece = chore && pieceById(game, chore.piece);
  if (!chore) return;
  if (!piece || !isWithin(who, piece, REACH + 200) || (chore.kind === "wash" && !piece.dirty)) {
    who.chore = null;
    return;
  }
  if (++chore.ticks < chore.total) return;
  who.chore = null;
  if (chore.kind === "spice") {
    finishSpicing(game, who, piece);
    return;
  }
  piece.dirty--;
  game.save.kitchen.cleanPlates++;
  tally(game, "washed");
  const isHero = !("staff" in who);
  emit(game, { type: "washed", ...spotOf(piece), onPulse: isHero && chore.total < WASH_TICKS });
  if (isHero && piece.dirty > 0) useSink(game, who, piece);
}

function finishSpicing(game: Game, who: Hands, piece: Piece): void {
  const meal = mealToSpice(game, who);
  if (!meal) return;
  if (meal.spice === "spicy") loseItem(game, game.master.home.lavaItem, 1);
  meal.spice = meal.spice === "none" ? "spicy" : "lava";
  emit(game, { type: "spiced", ...spotOf(piece), dish: meal.dish });
}

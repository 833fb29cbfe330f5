import { range } from "#kernel";
import { placeFoes, startBattle } from "../combat/battle.ts";
import { collectDropped, growHarvest } from "../combat/loot.ts";
import { sendStragglers } from "../combat/waves.ts";
import { holds, isMet } from "../core/conditions.ts";
import { dailyDice, emit, type Game, interject, need, roomOf, schedule } from "../core/game.ts";
import { ahead, centreOf, HALF_TURN, units } from "../core/geometry.ts";
import { freeSpot } from "../core/grid.ts";
import { increase, recall, record } from "../core/ledger.ts";
import type { Master } from "../master/index.ts";
import type { Place } from "../state/index.ts";
import { doorsOf, OUTWARD } from "./doors.ts";
import { levelOf, occupantOf, specialAt } from "./links.ts";

const CASES_PER_CONDIMENT = 5;

export function emptyPlace(master: Master, id: string, slot: string, layout: string): Place {
  const { rows } = need(master.layouts, layout);
  return {
    id,
    slot,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    tiles: rows.join(""),
    doors: [],
    elements: [],
    battle: null,
    foes: [],
    dangers: [],
    shots: [],
    loot: [],
    ticks: 0,
  };
}

export function layoutOf(game: Game, id: string): string {
  const { layout, biome } = need(game.master.rooms, id);
  return layout ?? dailyDice(game, `layout/${id}`).pick(need(game.master.biomes, biome).layouts);
}

/** Re-reads the conditions of the room's doors and elements. */
export function refreshPlace(game: Game): void {
  const { place, dive } = game.save;
  place.doors = doorsOf(game);
  place.elements = (roomOf(game).elements ?? [])
    .filter(({ when, until }) => holds(game, when) && !isMet(game, until))
    .map(({ id, at, onInteract }) => {
      const spot = centreOf(at);
      return { ...(onInteract ? freeSpot(place, spot) : spot), id };
    });
  if (!dive) return;
  for (const { slot } of [place, ...place.doors]) {
    dive.rolled[slot] ??= specialAt(game, slot)?.id ?? "";
  }
}

export function enterRoom(game: Game, id: string, slot: string): void {
  const { save } = game;
  const { hero, dive } = save;
  const from = save.place.id;
  collectDropped(game);
  const place = emptyPlace(game.master, id, slot, layoutOf(game, id));
  save.place = place;
  refreshPlace(game);

  const door = place.doors.find(({ to }) => to === from);
  const inward = door ? (OUTWARD[door.side] + HALF_TURN) & 255 : 0;
  const start = door ? ahead(door, inward, units(1.5)) : centreOf([3, place.height >> 1]);
  Object.assign(hero, freeSpot(place, start), { facing: inward, heading: inward, dashing: 0 });
  emit(game, { type: "entered", room: id });
  if (!dive) return;

  growHarvest(game);
  placeFoes(game, roomOf(game).lurkers ?? [], "lurker");
  const level = levelOf(game);
  const skipped = Math.max(0, level - dive.furthest - 1);
  dive.furthest = Math.max(dive.furthest, level);
  const condiments = range(Math.floor(skipped / CASES_PER_CONDIMENT)).map(
    () => ({ do: "condiment" }) as const,
  );
  schedule(game, [...condiments, ...(roomOf(game).onEnter ?? []), { do: "beginRoom" }]);
}

/** Goes straight to a room, with no way back but its own doors. */
export function travel(game: Game, slot: string): void {
  const { dive } = game.save;
  if (!dive || slot === game.master.home.room) return;
  dive.path = [];
  enterRoom(game, occupantOf(game, slot), slot);
}

/** Starts whatever the room holds, once its entry hook has run. */
export function beginRoom(game: Game): void {
  const { place, dive, ledgers } = game.save;
  if (!dive || place.battle) return;
  const { fights = [], calm } = roomOf(game);
  const due = fights.find(({ fight, when }) => !recall(game, "wins", fight) && holds(game, when));
  if (due) startBattle(game, due.fight);
  else if (isMet(game, calm)) clearRoom(game);
  else if (place.id in ledgers.run.cleared) sendStragglers(game);
  else startBattle(game, null);
}

export function clearRoom(game: Game): void {
  const { place, dive, ledgers } = game.save;
  if (!dive || place.battle || place.id in ledgers.run.cleared) return;
  record(game, "run", "cleared", place.id);
  increase(game, "dimension", "cleared", place.id);
  if (place.slot !== place.id) increase(game, "dimension", "cleared", place.slot);
  emit(game, { type: "cleared" });
  interject(game, roomOf(game).onCleared);
}

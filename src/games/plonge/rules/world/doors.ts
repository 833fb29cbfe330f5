import { minBy, range } from "#kernel";
import { HERO_RADIUS } from "../combat/dangers.ts";
import { emit, type Game, need, roomOf, schedule } from "../core/game.ts";
import { centreOf, HALF_TURN, turnBetween, UNITS_PER_TILE, units } from "../core/geometry.ts";
import { isSolid, stride } from "../core/grid.ts";
import { type Gate, SIDES, type Side, type Text } from "../master/index.ts";
import type { Door, Place, Spot } from "../state/index.ts";
import { journal } from "../story/journal.ts";
import { endDive, startDive } from "./dive.ts";
import { blockingGate, caseOf, type Link, levelOf, linksOf, OPPOSITE } from "./links.ts";
import { enterRoom } from "./rooms.ts";

export const OUTWARD: Readonly<Record<Side, number>> = {
  east: 0,
  south: 64,
  west: 128,
  north: 192,
};
const DOOR_HALF_WIDTH = 900;
const DOOR_DEPTH = 480;

export interface DoorInfo {
  readonly name: Text;
  /** The case behind it, or 0. */
  readonly level: number;
  /** A fight holds it. */
  readonly shut: boolean;
  readonly gate?: Gate;
}

export function roomName({ master }: Game, id: string): Text {
  const room = need(master.rooms, id);
  return room.name ?? need(master.biomes, room.biome).name;
}

export function gatesOf(game: Game, door: Door): readonly Gate[] {
  if (door.kind === "dive") return game.master.home.gates ?? [];
  if (door.kind === "next") return caseOf(game, game.save.place.slot)?.gates ?? [];
  return roomOf(game).exits?.[door.exit]?.gates ?? [];
}

export function doorInfo(game: Game, door: Door): DoorInfo {
  const { place, kitchen } = game.save;
  return {
    name: roomOf(game).exits?.[door.exit]?.name ?? roomName(game, door.to),
    level: levelOf(game, door.slot),
    shut: place.battle !== null || kitchen.soiree !== null,
    gate: blockingGate(game, gatesOf(game, door)),
  };
}

/** The room's doors: its own links, and the one that retraces the path. */
export function doorsOf(game: Game): Door[] {
  const { place, dive } = game.save;
  const { home } = game.master;
  const behind = dive?.path.at(-1);
  const links = linksOf(game, place.id, place.slot).filter(({ slot }) => slot !== behind?.slot);
  const back = { exit: -1, gates: [] };
  if (behind) {
    const side = OPPOSITE[behind.side];
    links.push({ ...back, kind: "back", side, to: behind.room, slot: behind.slot });
  } else if (dive && levelOf(game) === 1) {
    links.push({ ...back, kind: "home", side: "west", to: home.room, slot: home.room });
  }

  return SIDES.flatMap((side) =>
    links
      .filter((link) => link.side === side)
      .map(({ kind, to, slot, exit }: Link, index, { length }) => {
        const spot = dive
          ? doorSpot(place, side, (index + 1) / (length + 1))
          : { x: centreOf(home.entrance).x, y: units(place.height) };
        return { ...spot, kind, side, to, slot, exit };
      }),
  );
}

/** On the wall, by the floor tile nearest to a share of the way along it. */
function doorSpot(place: Place, side: Side, share: number): Spot {
  const { width, height } = place;
  const isAcross = side === "north" || side === "south";
  const edge = { north: 0, south: height - 1, west: 0, east: width - 1 }[side];
  const wanted = Math.floor((isAcross ? width : height) * share);
  const open = range(isAcross ? width : height).filter(
    (along) => !isSolid(place, isAcross ? edge * width + along : along * width + edge),
  );
  const closest = minBy(open, (along) => Math.abs(along - wanted)) ?? wanted;
  const along = units(closest + 0.5);
  const wall = edge === 0 ? 0 : (edge + 1) * UNITS_PER_TILE;
  return isAcross ? { x: along, y: wall } : { x: wall, y: along };
}

/** Takes the door that the hero is walking into. */
export function checkDoors(game: Game): void {
  const { hero, place, agenda } = game.save;
  if (place.battle || agenda.length > 0 || (!hero.moving && hero.dashing === 0)) return;
  const index = place.doors.findIndex((door) => {
    const isAcross = door.side === "north" || door.side === "south";
    const [along, depth] = isAcross ? (["x", "y"] as const) : (["y", "x"] as const);
    return (
      Math.abs(hero[depth] - door[depth]) <= DOOR_DEPTH &&
      Math.abs(hero[along] - door[along]) <= DOOR_HALF_WIDTH &&
      Math.abs(turnBetween(hero.heading, OUTWARD[door.side])) < 56
    );
  });
  if (index >= 0) tryDoor(game, index);
}

export function tryDoor(game: Game, index: number): void {
  const { place, prompts, hero } = game.save;
  const door = place.doors[index];
  if (!door) return;
  const { shut, gate } = doorInfo(game, door);
  if (shut) return;
  const quests = caseOf(game, door.slot)?.endsDimension
    ? journal(game).filter(({ step, quest }) => step && !quest.main && quest.scope !== "meta")
    : [];
  if (!gate && quests.length === 0) {
    passDoor(game, door);
    return;
  }

  // The hero bounces off, so that only another try says it again.
  hero.dashing = 0;
  for (let step = 0; step < 4; step++) {
    stride(place, hero, OUTWARD[door.side] + HALF_TURN, 300, HERO_RADIUS);
  }
  if (gate) {
    emit(game, { type: "barred", hint: gate.hint });
    schedule(game, gate.onBlocked);
  } else {
    prompts.push({ kind: "threshold", door: index, quests: quests.map(({ id }) => id) });
  }
}

export function passDoor(game: Game, door: Door): void {
  const { dive, place } = game.save;
  if (!dive) {
    startDive(game);
  } else if (door.kind === "home") {
    endDive(game, "retreat");
  } else {
    const retraced = dive.path.findIndex(({ slot }) => slot === door.slot);
    if (retraced >= 0) dive.path.length = retraced;
    else dive.path.push({ room: place.id, slot: place.slot, side: door.side });
    enterRoom(game, door.to, door.slot);
  }
}

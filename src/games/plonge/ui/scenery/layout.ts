import type { BufferGeometry } from "three";
import { type Door, doorInfo, type Game, roomOf, TILE } from "../../rules/index.ts";
import { cycle, groundOf, scatter, seedOf, TAU } from "../stage/maths.ts";
import { blend, CREAM, INK, IRON, STEEL, STONE, YELLOW } from "../stage/palette.ts";
import { themeOf } from "./biomes/places.ts";
import { Builder, type Prop } from "./builder.ts";
import { atNight, type Mood, moodOf } from "./moods.ts";
import { PLANTS } from "./plants.ts";
import { barrier } from "./props.ts";
import { restaurant } from "./restaurant.ts";
import type { Site, Theme } from "./site.ts";

// The part of the scenery that the room's own tiles and doors decide.

const ECLIPSE_RADIUS = 2000;
const PLANTED_SHARE = 0.12;

export function themeFor(game: Game): Theme {
  return game.save.dive ? themeOf(game.save.place.id, roomOf(game).biome) : restaurant(game);
}

/** Night falls on a special evening, and under a boss wide enough to hide the sun. */
export function isNight({ save: { dive, kitchen, place } }: Game): boolean {
  return dive ? place.foes.some(({ radius }) => radius >= ECLIPSE_RADIUS) : kitchen.soiree !== null;
}

export function moodFor(game: Game, theme: Theme): Mood {
  const mood = moodOf(game.save.dimension, theme.indoors ?? false);
  return isNight(game) ? atNight(mood) : { ...mood, ...theme.light };
}

function eachTile(game: Game, wanted: string, visit: (x: number, z: number) => void): void {
  const { tiles, width } = game.save.place;
  for (const [index, tile] of [...tiles].entries()) {
    if (tile === wanted) visit((index % width) + 0.5, Math.floor(index / width) + 0.5);
  }
}

function atDoor(b: Builder, door: Door, prop: Prop): void {
  const { x, z } = groundOf(door);
  const turn = { south: 0, east: TAU / 4, north: TAU / 2, west: -TAU / 4 }[door.side];
  b.place(prop, [x, 0, z], { turn });
}

/** Built facing south, which is the way out. */
const gateposts: Prop = (b) => {
  b.box(blend(STONE, INK, 0.45), [2.1, 0.03, 1.3], [0, 0, 0.65], { bare: true });
  for (const x of [-1.2, 1.2]) {
    b.box(IRON, [0.3, 0.85, 0.3], [x, 0, 0.15]);
    b.box(YELLOW, [0.32, 0.14, 0.32], [x, 0.55, 0.15], { bare: true });
    b.ball(0xfff0b0, [0.3, 0.3, 0.3], [x, 0.85, 0.15], { glow: true });
  }
};

export function layOut({ b, place }: Site, game: Game, theme: Theme): void {
  const depths = theme.pit ?? b.mood.water;
  const isPit = (x: number, z: number) =>
    place.tiles[Math.floor(z) * place.width + Math.floor(x)] === TILE.pit;
  eachTile(game, TILE.pit, (x, z) => {
    b.box(blend(STONE, INK, 0.2), [1.18, 0.03, 1.18], [x, 0, z], { bare: true });
    b.box(depths, [1, 0.034, 1], [x, 0, z], { glow: true });
    b.box(blend(depths, CREAM, 0.2), [0.4, 0.036, 0.05], [x + b.random(-0.2, 0.2), 0, z + 0.2], {
      glow: true,
    });
    if (isPit(x, z - 1)) return;
    b.box(blend(0x5c4858, depths, 0.2), [1, 0.038, 0.45], [x, 0, z - 0.275], { glow: true });
  });
  eachTile(game, TILE.hazard, (x, z) => {
    b.drum(YELLOW, [0.8, 0.03, 0.8], [x, 0, z], { bare: true });
    b.drum(IRON, [0.66, 0.034, 0.66], [x, 0, z], { bare: true });
    for (const bar of [-0.16, 0, 0.16])
      b.box(STEEL, [0.44, 0.04, 0.06], [x, 0, z + bar], { bare: true });
  });
  const plants = PLANTS[theme.floor];
  eachTile(game, TILE.floor, (x, z) => {
    if (plants && b.random() < PLANTED_SHARE)
      b.place(b.pick(plants), [x, 0, z], { turn: b.random(-0.6, 0.6) });
  });
  const cover = () =>
    eachTile(game, TILE.cover, (x, z) => {
      // Neighbours tend to share a model, so that a wall reads as one thing.
      const style = scatter((x >> 2) + 9 * (z >> 2) + seedOf(place.id)) * 60;
      b.place(cycle(theme.cover, style), [x, 0, z]);
    });
  b.solidly(() => (game.save.dive ? cover() : b.sheltered(cover)));
  for (const door of place.doors) atDoor(b, door, gateposts);
}

export function isBarred(game: Game, door: Door): boolean {
  const { shut, gate } = doorInfo(game, door);
  return shut || gate !== undefined;
}

/** What may change while the hero is in the room: breakables, and the barriers of doors. */
export function buildMovables(game: Game): BufferGeometry {
  const theme = themeFor(game);
  const b = new Builder(moodFor(game, theme), 1);
  eachTile(game, TILE.breakable, (x, z) => {
    b.place(theme.breakable, [x, 0, z], { turn: scatter(x * 13 + z) - 0.5, scale: 1.1 });
  });
  for (const door of game.save.place.doors) {
    if (!isBarred(game, door)) continue;
    atDoor(b, door, () => b.place(barrier(2.1), [0, 0, 0.25]));
  }
  return b.geometry("lit");
}

import { range } from "#kernel";
import { spotsOf, TILE } from "../../rules/index.ts";
import { fillBox, type Pen, paint } from "../stage/canvas.ts";
import { between, type Ground, groundOf, TAU } from "../stage/maths.ts";
import { css, SHADOW, WHITE } from "../stage/palette.ts";
import { Brush } from "./brush.ts";
import { FLOOR_PX_PER_TILE, type FloorId, floorCanvas } from "./floors.ts";
import { WEAR } from "./marks.ts";
import type { Patch, Site } from "./site.ts";

/** One small mark at most in each square of this side, so that they never pile up. */
const PLOT_TILES = 2;
const MARKED_SHARE = 0.62;
const RIM_TILES = 1.3;

function shadeRim(pen: Pen, { width, height }: Site): void {
  const strip = (
    box: readonly [number, number, number, number],
    outward: "west" | "north" | "east" | "south",
  ) => {
    const [x, z, wide, deep] = box;
    const isUpright = outward === "west" || outward === "east";
    const gradient = pen.createLinearGradient(
      x,
      z,
      isUpright ? x + wide : x,
      isUpright ? z : z + deep,
    );
    const rim = outward === "west" || outward === "north" ? 0 : 1;
    gradient.addColorStop(rim, css(SHADOW, 0.3));
    gradient.addColorStop(1 - rim, css(SHADOW, 0));
    fillBox(pen, gradient, box);
  };
  strip([0, 0, RIM_TILES, height], "west");
  strip([0, 0, width, RIM_TILES], "north");
  strip([width - RIM_TILES, 0, RIM_TILES, height], "east");
  strip([0, height - RIM_TILES, width, RIM_TILES], "south");
}

function treadPaths(p: Brush, { place, width, height }: Site, colour: number): void {
  for (const door of place.doors) {
    for (const step of range(14)) {
      const { x, z } = between(groundOf(door), { x: width / 2, z: height / 2 }, step / 13);
      p.place(() => p.haze(colour, 0.4, p.random(1, 1.5)), [x, z + Math.sin(step / 2) * 0.6]);
    }
  }
}

function wearOut(p: Brush, site: Site, { floor, edges: [west, north, east, south] }: Patch): void {
  const { small, large = [], trodden } = WEAR[floor];
  const { tiles, width } = site.place;
  const isBare = ({ x, z }: Ground) => tiles[Math.floor(z) * width + Math.floor(x)] === TILE.floor;
  if (trodden !== undefined) treadPaths(p, site, trodden);
  for (const column of range((east - west) / PLOT_TILES)) {
    for (const row of range((south - north) / PLOT_TILES)) {
      const x = west + (column + p.random(0.2, 0.8)) * PLOT_TILES;
      const z = north + (row + p.random(0.2, 0.8)) * PLOT_TILES;
      const cloud = p.random();
      if (cloud < 0.3)
        p.place(() => p.spill(css(cloud < 0.18 ? SHADOW : WHITE, 0.045), 3.4), [x, z]);
      if (p.random() < MARKED_SHARE && isBare({ x, z })) {
        p.place(p.pick(small), [x, z], p.random(0, TAU));
      }
    }
  }
  const firstTurn = p.random(0, TAU);
  for (const [index, mark] of large.entries()) {
    const angle = firstTurn + (index * TAU) / large.length;
    const x = (west + east) / 2 + Math.cos(angle) * (east - west) * 0.3;
    const z = (north + south) / 2 + Math.sin(angle) * (south - north) * 0.3;
    if (isBare({ x, z })) p.place(mark, [x, z], p.random(-0.08, 0.08));
  }
}

function driftSnow(p: Brush, { width, height }: Site): void {
  const drift = () => p.spill(css(WHITE, 0.7), p.random(1, 2.4));
  for (const x of range(width)) for (const z of [0, height]) p.place(drift, [x + 0.5, z]);
  for (const z of range(height)) for (const x of [0, width]) p.place(drift, [x, z + 0.5]);
}

/** The room's own floor as one picture that never repeats: paving, wear, litter, light and shade. */
export function groundCanvas(site: Site, floor: FloorId): HTMLCanvasElement {
  const { b, place, width, height } = site;
  const isOwnFloor = site.patches.length > 0;
  const patches = isOwnFloor ? site.patches : [{ floor, edges: [0, 0, width, height] } as const];
  const [washColour, washShare] = b.mood.floorWash;
  const wash = [washColour, isOwnFloor ? washShare / 5 : washShare] as const;
  return paint(width * FLOOR_PX_PER_TILE, height * FLOOR_PX_PER_TILE, (pen) => {
    const p = new Brush(pen, b);
    pen.imageSmoothingEnabled = false;
    pen.scale(FLOOR_PX_PER_TILE, FLOOR_PX_PER_TILE);
    for (const patch of patches) {
      const [west, north, east, south] = patch.edges;
      const pattern = pen.createPattern(floorCanvas(patch.floor, wash), "repeat");
      pattern?.setTransform(new DOMMatrix().scale(1 / FLOOR_PX_PER_TILE));
      if (pattern) fillBox(pen, pattern, [west, north, east - west, south - north]);
      wearOut(p, site, patch);
    }
    if (b.mood.snow && !isOwnFloor) driftSnow(p, site);
    for (const { mark, at } of site.marks) p.place(mark, [at.x, at.z]);
    for (const { x, z } of spotsOf(place, TILE.cover).map(groundOf)) {
      p.place(() => p.haze(SHADOW, 0.45, 1.05), [x, z]);
    }
    shadeRim(pen, site);
  });
}

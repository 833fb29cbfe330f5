import { range } from "#kernel";
import type { Place } from "../../rules/index.ts";
import { apart, type Ground, groundOf } from "../stage/maths.ts";
import { blend, CREAM, INK } from "../stage/palette.ts";
import type { Mark } from "./brush.ts";
import type { Builder, Prop } from "./builder.ts";
import type { FloorId } from "./floors.ts";
import type { Mood } from "./moods.ts";
import { lampPost, seasonal } from "./props.ts";

/** How far the scenery runs past the room, so that the widest window never sees its end. */
export const OVERSHOOT = 16;
/** Where the fronts of buildings stand, and where the ground ends behind them. */
export const FRONT = -1.5;
export const HORIZON = -3.6;

export interface Patch {
  readonly floor: FloorId;
  /** West, north, east and south. */
  readonly edges: readonly [number, number, number, number];
}

/** The room being dressed. */
export interface Site {
  readonly b: Builder;
  readonly place: Place;
  /** For its signs, which are in French whoever plays: this is Montréal. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Floors that cover the room in place of the theme's, and that the weather spares. */
  readonly patches: Patch[];
  /** Painted on the room's floor, over its wear. */
  readonly marks: { readonly mark: Mark; readonly at: Ground }[];
}

export interface Theme {
  readonly floor: FloorId;
  readonly indoors?: boolean;
  /** Its own light, in place of the dimension's. */
  readonly light?: Partial<Mood>;
  /** The colour at the bottom of a pit; water, unless told otherwise. */
  readonly pit?: number;
  readonly cover: readonly [Prop, ...Prop[]];
  readonly breakable: Prop;
  /** Everything outside the room. */
  readonly dress: (site: Site) => void;
}

/** Calls `build` every `step` tiles from west to east, with one call on the room's middle. */
export function along(site: Site, step: number, build: (x: number, index: number) => void): void {
  const half = Math.ceil((site.width / 2 + OVERSHOOT) / step);
  for (const slot of range(2 * half + 1)) build(site.width / 2 + (slot - half) * step, slot - half);
}

export function nearDoor({ place }: Site, spot: Ground, reach = 2.2): boolean {
  return place.doors.some((door) => apart(groundOf(door), spot) < reach);
}

export function row(site: Site, z: number, step: number, props: readonly [Prop, ...Prop[]]): void {
  const { b } = site;
  along(site, step, (centre) => {
    const at = { x: centre + b.random(-0.2, 0.2) * step, z: z + b.random(-0.15, 0.15) };
    if (!nearDoor(site, at))
      b.place(b.pick(props), [at.x, 0, at.z], { scale: b.random(0.9, 1.15) });
  });
}

/** Fills the ground east and west of the room, leaving the way to each door clear. */
export function flanks(site: Site, props: readonly [Prop, ...Prop[]], step = 1.5): void {
  const { b, width, height, place } = site;
  for (const side of ["west", "east"] as const) {
    const lanes = place.doors.filter((door) => door.side === side).map(groundOf);
    for (const rank of range(5)) {
      for (const slot of range(height / step)) {
        const z = (slot + 0.5) * step + b.random(-0.2, 0.2);
        const blocksLane = lanes.some((lane) => z > lane.z - 1.7 && z < lane.z + 2.6);
        if (blocksLane || (rank > 0 && b.random() < 0.3)) continue;
        const out = 0.95 + rank * 1.8 + b.random(0, 0.2);
        const x = side === "west" ? -out : width + out;
        b.place(b.pick(props), [x, 0, z], { turn: b.random(-0.2, 0.2) });
      }
    }
  }
}

/** A low rim that shows where the floor ends, broken at the doors. */
export function kerb(site: Site, colour: number, rise = 0.14): void {
  const { b, width, height } = site;
  const piece = (x: number, z: number, wide: number, deep: number) => {
    if (!nearDoor(site, { x, z }, 1.3)) b.box(colour, [wide, rise, deep], [x, 0, z]);
  };
  for (const slot of range(width)) {
    for (const z of [-0.15, height + 0.15]) piece(slot + 0.5, z, 0.96, 0.3);
  }
  for (const slot of range(height)) {
    for (const x of [-0.15, width + 0.15]) piece(x, slot + 0.5, 0.3, 0.96);
  }
}

/** A flat band across the whole picture, from `north` to `south`. */
export function band(site: Site, colour: number, north: number, south: number, rise = 0.02): void {
  const size = [site.width + 2 * OVERSHOOT, rise, south - north] as const;
  site.b.box(colour, size, [site.width / 2, 0, (north + south) / 2], { bare: true });
}

export function water(site: Site, north: number, south: number): void {
  const { b, width } = site;
  band(site, b.mood.water, north, south);
  for (const ripple of range(16 * (south - north))) {
    const colour = blend(b.mood.water, CREAM, ripple % 4 === 0 ? 0.75 : 0.25);
    const at = [b.random(-12, width + 12), 0.02, b.random(north + 0.1, south - 0.1)] as const;
    b.box(colour, [b.random(0.3, 0.9), 0.005, 0.07], at, { glow: true });
  }
}

export function skyline(site: Site, tallest: number): void {
  const { b } = site;
  along(site, 1.5, (x) => {
    const colour = blend(b.mood.skyline, b.mood.sky[1], b.random(0, 0.35));
    const height = 6 + b.random(0.35, 1) * tallest;
    b.box(colour, [b.random(1.1, 1.7), height, 0.05], [x, -6, b.random(-5.4, -5)], { glow: true });
  });
}

/** Lamp posts along the north pavement, and whatever the season leaves between them. */
export function streetLamps(site: Site): void {
  along(site, 3.5, (x, index) => {
    if (nearDoor(site, { x, z: -0.5 }, 1.7)) return;
    site.b.place(index % 2 === 0 ? seasonal : lampPost, [x, 0, -0.6]);
  });
}

/** The back wall of a room indoors, with a dado. */
export function wall(site: Site, colour: number, dado: number): void {
  const { b, width } = site;
  const length = width + 2 * OVERSHOOT;
  b.box(colour, [length, 9, 0.4], [width / 2, 0, FRONT - 0.3]);
  b.box(dado, [length, 0.9, 0.5], [width / 2, 0, FRONT - 0.3]);
  b.box(blend(dado, INK, 0.3), [length, 0.1, 0.56], [width / 2, 0.9, FRONT - 0.3]);
}

export function dashes(site: Site, colour: number, z: number): void {
  along(site, 2.4, (x) => site.b.box(colour, [1.2, 0.022, 0.12], [x, 0, z], { bare: true }));
}

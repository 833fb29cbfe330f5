import { range } from "#kernel";
import { cycle, TAU } from "../stage/maths.ts";
import {
  BARK,
  BLUE,
  CREAM,
  css,
  GREEN,
  INK,
  IRON,
  LAMPLIGHT,
  MINT,
  ORANGE,
  RED,
  STEEL,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../stage/palette.ts";
import type { Mark } from "./brush.ts";
import type { Prop } from "./builder.ts";
import * as props from "./props.ts";
import type { Site } from "./site.ts";

// What makes the restaurant lived in. It stands behind the low wall or lies flat, since furniture
// can be moved to any tile.

/** How far the larder, to the west, and the lounge, to the east, reach past the floor. */
export const WING = 3.2;
const GOODS = [RED, YELLOW, GREEN, ORANGE, CREAM, BLUE] as const;
const TEAL = 0x2f9f94;

export const rug: Mark = (p) => {
  p.box(css(0xe0b878), [3.3, 2.1], [0, 0], 0.12);
  p.box(css(0x28606c), [3.1, 1.9], [0, 0], 0.08);
  for (const stitch of range(11)) {
    for (const z of [-0.76, 0.76]) {
      p.place(() => p.box(css(0xe0b878), [0.13, 0.13]), [stitch * 0.27 - 1.35, z], TAU / 8);
    }
  }
};

export function doormat(text: string): Mark {
  return (p) => {
    p.box(css(0x50301c), [1.9, 1], [0, 0], 0.1);
    p.box(css(0xc8a060), [1.74, 0.84], [0, 0], 0.06);
    p.word(css(0x50301c), text, 0.5);
  };
}

const rubberMat: Mark = (p) => {
  p.box(css(INK, 0.55), [1.1, 4.6], [0, 0], 0.15);
  for (const hole of range(60)) {
    p.oval(css(CREAM, 0.25), [0.12, 0.12], [(hole % 4) * 0.24 - 0.36, (hole >> 2) * 0.3 - 2.1]);
  }
};

const monogram: Mark = (p) => {
  p.oval(css(INK, 0.16), [2.7, 2.7]);
  p.oval(css(CREAM, 0.16), [2.4, 2.4]);
  p.word(css(INK, 0.3), "K.", 1.7);
};

const shelves: Prop = (b) => {
  for (const x of [-0.65, 0.65]) b.box(BARK, [0.08, 1.7, 0.6], [x, 0, 0]);
  for (const shelf of range(3)) {
    const height = 0.2 + shelf * 0.62;
    b.box(WOOD, [1.3, 0.07, 0.6], [0, height, 0]);
    for (const x of [-0.42, -0.14, 0.14, 0.42]) {
      b.box(b.pick(GOODS), [0.2, b.random(0.22, 0.4), 0.2], [x, height + 0.07, 0.15]);
    }
  }
};

const fridge: Prop = (b) => {
  b.box(0xb8e8e0, [1.2, 2.1, 0.9], [0, 0, 0]);
  b.box(IRON, [1.22, 0.04, 0.92], [0, 1.35, 0]);
  b.box(STEEL, [0.07, 0.5, 0.08], [0.42, 0.7, 0.48]);
  b.box(WHITE, [0.32, 0.36, 0.02], [-0.2, 1.55, 0.46], { roll: 0.15 });
};

const produce: Prop = (b) => {
  b.box(WOOD, [1.1, 0.5, 0.9], [0, 0, 0]);
  const colour = b.pick([RED, GREEN, 0xd8b070, ORANGE]);
  for (const fruit of range(6)) {
    b.lump(colour, [0.32, 0.3, 0.32], [(fruit % 3) * 0.32 - 0.32, 0.44, (fruit % 2) * 0.36 - 0.18]);
  }
};

const sacks: Prop = (b) => {
  b.lump(0xe8d8b0, [0.8, 0.95, 0.7], [-0.2, -0.05, 0]);
  b.lump(0xc8a870, [0.7, 0.65, 0.7], [0.3, -0.05, 0.35]);
};

const jukebox: Prop = (b) => {
  b.box(BARK, [1.1, 1.2, 0.7], [0, 0, 0]);
  b.drum(BARK, [1.1, 0.7, 1.1], [0, 0.85, 0], { tilt: TAU / 4 });
  b.box(LAMPLIGHT, [0.7, 0.4, 0.04], [0, 1.05, 0.36], { glow: true });
  for (const tube of range(5)) {
    const colour = cycle([MINT, 0xff8fb8, VIOLET], tube);
    b.box(colour, [0.12, 0.75, 0.04], [tube * 0.18 - 0.36, 0.15, 0.36], { glow: true });
  }
  b.halo(2.2, [0, 0.9, 0.5], 0xff8fb8);
};

const armchair: Prop = (b) => {
  b.box(RED, [1, 0.45, 0.9], [0, 0, 0]);
  b.box(0xb82c24, [1, 1, 0.22], [0, 0, -0.4]);
  for (const x of [-0.5, 0.5]) b.box(0xb82c24, [0.2, 0.68, 0.9], [x, 0, 0]);
  b.box(YELLOW, [0.45, 0.4, 0.14], [0, 0.45, -0.2], { roll: 0.3 });
};

const aquarium: Prop = (b) => {
  b.box(BARK, [1.3, 0.6, 0.7], [0, 0, 0]);
  b.box(0x48b8e0, [1.2, 0.7, 0.6], [0, 0.6, 0], { glow: true });
  b.box(IRON, [1.26, 0.07, 0.66], [0, 1.3, 0]);
  for (const x of [-0.3, 0.25])
    b.box(ORANGE, [0.22, 0.12, 0.02], [x, 0.9 + x / 3, 0.31], { glow: true });
};

const fern: Prop = (b) => {
  b.drum(0xc8683c, [0.5, 0.5, 0.5], [0, 0, 0], { taper: 1.3 });
  for (const frond of range(7)) {
    const finish = { taper: 0, roll: (frond - 3) * 0.28, turn: frond };
    b.drum(frond % 2 ? GREEN : 0x2f9450, [0.3, 1.1, 0.1], [(3 - frond) * 0.08, 0.4, 0], finish);
  }
};

const LARDER = [fridge, shelves, produce, sacks, shelves, produce, props.barrel] as const;
const LOUNGE = [jukebox, fern, aquarium, armchair, fern, armchair, fern] as const;

function wing(site: Site, side: -1 | 1, floor: number, pieces: readonly [Prop, ...Prop[]]): void {
  const { b, width, height } = site;
  const east = (out: number) => (side < 0 ? -out : width + out);
  b.box(floor, [WING, 0.02, height + 0.6], [east(WING / 2 + 0.3), 0, height / 2]);
  b.box(0xb8563f, [0.3, 1.2, height + 0.6], [east(WING + 0.2), 0, height / 2]);
  for (const slot of range(height / 1.75)) {
    const z = 0.45 + slot * 1.75;
    b.place(cycle(pieces, slot), [east(1.1), 0, z], { turn: -side * 0.15 });
    b.place(cycle(pieces, slot + 3), [east(2.55), 0, z + 0.6], { turn: -side * 0.25 });
  }
}

/** `border` is where the kitchen ends and the dining room begins. */
export function furnish(site: Site, border: number): void {
  const { b, width, height, marks } = site;
  b.box(BARK, [width + 0.6, 0.04, 0.3], [width / 2, 0, -0.15], { bare: true });
  b.sheltered(() => {
    wing(site, -1, 0x58606c, LARDER);
    wing(site, 1, TEAL, LOUNGE);
  });
  marks.push(
    { mark: rubberMat, at: { x: 1.65, z: 5 } },
    { mark: (p) => p.place(rubberMat, [0, 0], TAU / 4), at: { x: 3.6, z: 1.6 } },
    { mark: (p) => p.box(css(0xd8b060), [0.14, height]), at: { x: border, z: height / 2 } },
    { mark: monogram, at: { x: width - 2.8, z: height - 3.4 } },
  );
}

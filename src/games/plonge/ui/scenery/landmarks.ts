import { range } from "#kernel";
import { cycle, TAU } from "../stage/maths.ts";
import {
  BLUE,
  blend,
  CREAM,
  GREEN,
  INK,
  IRON,
  LAMPLIGHT,
  ORANGE,
  RED,
  STONE,
  WHITE,
  YELLOW,
} from "../stage/palette.ts";
import type { Prop } from "./builder.ts";
import { awning, COPPER, clockTower, crane } from "./buildings.ts";
import { car, cone, container, egg, GLASS } from "./props.ts";

// What tells one street from the next. Each is up to eight tiles wide, and faces south from z = 0.

const CONCRETE = 0xc8bca8;
const FACING_SOUTH = { tilt: TAU / 4, bare: true };

/** Habitat 67: boxes stacked as if by a child. */
export const habitat: Prop = (b) => {
  for (const storey of range(5)) {
    const count = 5 - (storey >> 1) - (storey >> 2);
    for (const flat of range(count)) {
      if (storey > 0 && (flat + 2 * storey) % 5 === 0) continue;
      const x = (flat - (count - 1) / 2) * 1.5 + (storey % 2 ? 0.4 : -0.2);
      const [y, z] = [storey * 0.85, -0.6 - storey * 0.15 - ((flat + storey) % 2) * 0.45];
      const glow = b.random() < 0.6;
      b.box(blend(CONCRETE, CREAM, b.random(0, 0.5)), [1.45, 0.85, 1.4], [x, y, z]);
      b.box(glow ? LAMPLIGHT : GLASS, [0.85, 0.4, 0.04], [x - 0.15, y + 0.25, z + 0.7], { glow });
    }
  }
};

/** The grain silos, under their red neon. */
export const silos: Prop = (b) => {
  for (const silo of range(6)) {
    const x = silo * 1.28 - 3.2;
    b.drum(blend(CONCRETE, 0xa86c48, b.random(0, 0.4)), [1.4, 3, 1.4], [x, 0, -0.7]);
    b.box(GLASS, [0.5, 0.25, 0.05], [x, 3.15, -0.2]);
  }
  b.box(0x9c6850, [7.8, 0.6, 1], [0, 3, -0.7]);
  b.sign("FARINE FIVE ŒUFS", [INK, 0xff5a4a], 5.4, [0, 4.3, -0.3]);
  b.halo(6, [0, 4.2, -0.4], RED);
};

/** The Jacques-Cartier bridge, behind the clock tower. */
export const bridge: Prop = (b) => {
  const heightAt = (x: number) => 2.1 - 0.75 * Math.abs(Math.abs(x) - 2.4);
  b.box(b.mood.water, [8, 0.03, 2.1], [0, 0, -1.05], { bare: true });
  b.box(COPPER, [8.4, 0.22, 0.6], [0, 1.7, -1.4]);
  for (const x of [-2.4, 2.4]) b.box(STONE, [0.6, 1.7, 0.7], [x, 0, -1.4]);
  for (const bay of range(10)) {
    const x = bay * 0.8 - 4;
    const [here, next] = [heightAt(x), heightAt(x + 0.8)];
    const girder = (from: number, to: number) => {
      const size = [Math.hypot(0.8, to - from), 0.09, 0.12] as const;
      b.box(COPPER, size, [x + 0.4, 1.9 + (from + to) / 2, -1.1], {
        roll: Math.atan2(to - from, 0.8),
      });
    };
    girder(here, next);
    girder(0, next);
    b.box(COPPER, [0.09, here, 0.12], [x, 1.9, -1.1]);
    b.ball(0xb8f0ff, [0.16, 0.16, 0.16], [x, 1.9 + here, -1], { glow: true });
  }
  b.place(clockTower, [0, 0, 0], { scale: 1.25 });
};

export const freighter: Prop = (b) => {
  b.box(b.mood.water, [8, 0.03, 2.1], [0, 0, -1.05], { bare: true });
  b.box(RED, [7.2, 0.4, 1.3], [0, 0, -0.9]);
  b.box(0x28386c, [7.7, 1, 1.5], [0, 0.4, -0.9]);
  for (const stack of range(4)) {
    for (const tier of range(1 + ((stack + 1) % 3))) {
      const colour = cycle([BLUE, ORANGE, COPPER, YELLOW, RED], stack + 2 * tier);
      b.place(container(colour, 1.25, 0.65), [stack * 1.35 - 3, 1.4 + tier * 0.66, -0.9]);
    }
  }
  b.box(WHITE, [1.5, 2, 1.2], [2.8, 1.4, -0.9]);
  b.box(LAMPLIGHT, [1.3, 0.3, 0.04], [2.8, 2.9, -0.3], { glow: true });
  b.drum(RED, [0.6, 0.8, 0.6], [3, 3.4, -1]);
  b.place(crane, [-4.4, 0, 0], { turn: Math.PI });
};

/** The interchange, which has been about to reopen for decades. */
export const overpass: Prop = (b) => {
  for (const x of [-3.2, -1.4, 2.9]) b.box(CONCRETE, [0.6, 2.4, 0.9], [x, 0, -0.9]);
  for (const [x, length] of [
    [-2.2, 3.6],
    [2.9, 2.2],
  ] as const) {
    b.box(CONCRETE, [length, 0.5, 1.7], [x, 2.4, -0.9]);
    b.box(0x585068, [length, 0.04, 1.3], [x, 2.9, -0.9]);
  }
  b.box(CONCRETE, [2.9, 0.45, 1.5], [0.8, 0.9, -0.9], { roll: 0.8 });
  for (const rod of range(4)) {
    b.box(0x9c5030, [0.7, 0.05, 0.05], [-0.2, 2.6, -0.3 - rod * 0.4], {
      roll: b.random(-0.5, 0.5),
    });
  }
  b.place(car, [-1.1, 2.9, -0.8], { scale: 0.8 });
  b.place(cone, [2.2, 2.9, -0.6]);
  b.sign("← DÉTOUR →", [ORANGE, INK], 2.8, [-2.2, 1.7, 0]);
};

/** The giant orange that every Montrealer steers by. */
export const giantOrange: Prop = (b) => {
  b.ball(ORANGE, [5, 4.6, 3.4], [0, -0.2, -1.4]);
  b.box(CREAM, [6.4, 1.4, 1], [0, 0, -0.1]);
  for (const x of [-2.2, -0.75, 0.75, 2.2]) {
    b.box(LAMPLIGHT, [1.2, 0.6, 0.04], [x, 0.45, 0.4], { glow: true });
  }
  b.place(() => awning(b, GREEN, 6.4, 1.3), [0, 0, 0.3]);
  b.sign("JUS D’ŒUF", [CREAM, RED], 2.8, [0, 2.8, 0.4]);
};

/** The gate of Chinatown, on the Main. */
export const paifang: Prop = (b) => {
  b.box(0x683848, [7.9, 2.6, 0.6], [0, 0, -1.7]);
  b.sign("SMOKED ŒUF", [INK, ORANGE], 2.8, [0, 1.5, -1.3]);
  for (const x of [-3.2, -1.7, 1.7, 3.2]) b.drum(RED, [0.36, 3, 0.36], [x, 0, 0]);
  for (const [x, y, width] of [
    [-2.5, 2.6, 2.4],
    [2.5, 2.6, 2.4],
    [0, 3.5, 4.2],
  ] as const) {
    b.box(COPPER, [width - 0.5, 0.6, 0.4], [x, y - 0.1, 0]);
    b.roof(YELLOW, [width, 0.55, 1.2], [x, y + 0.5, 0], 0.55);
    b.ball(0xff5a3a, [0.45, 0.5, 0.45], [x, y - 0.7, 0.1], { glow: true });
    b.halo(1.8, [x, y - 0.45, 0.3], ORANGE);
  }
};

/** Notre-Dame and her twin towers. */
export const basilica: Prop = (b) => {
  const stone = 0xa8a0b0;
  const arch = (x: number, y: number, width: number, height: number) => {
    b.box(0x58a8ff, [width, height, 0.06], [x, y, 0.1], { glow: true });
    b.drum(0x58a8ff, [width, width * 0.8, 0.06], [x, y + height, 0.1], { taper: 0, glow: true });
  };
  b.box(stone, [7.8, 2.4, 1.6], [0, 0, -0.9]);
  b.box(blend(stone, CREAM, 0.3), [4, 3.3, 1.6], [0, 0, -0.75]);
  for (const x of [-1.2, 0, 1.2]) arch(x, 0, 0.85, 1.7);
  b.drum(LAMPLIGHT, [0.7, 0.1, 0.7], [0, 2.8, 0.1], { ...FACING_SOUTH, glow: true });
  for (const x of [-2.7, 2.7]) {
    b.box(stone, [1.5, 4.4, 1.5], [x, 0, -0.65]);
    for (const y of [0.6, 2.7]) arch(x, y, 0.5, 0.95);
    for (const side of [-0.6, 0.6]) b.roof(COPPER, [0.34, 0.8, 0.34], [x + side, 4.4, -0.05], 0);
  }
};

/** The great steel ring downtown, in which the regime has hung its emblem. */
export const ring: Prop = (b) => {
  for (const step of range(4)) b.box(STONE, [8, 0.2 * (step + 1), 0.5], [0, 0, -step * 0.5]);
  b.hoop(WHITE, 4, 0.05, [0, 0.9, -0.9], { glow: true });
  b.place(egg(YELLOW), [0, 1.7, -0.9], { scale: 1.35 });
  b.halo(7, [0, 2.9, -0.5]);
  for (const x of [-3.1, 3.1]) {
    b.box(IRON, [0.12, 4.4, 0.12], [x, 0, -0.7]);
    b.box(RED, [1.2, 3, 0.05], [x, 1.3, -0.6], { bare: true });
    b.ball(CREAM, [0.7, 0.95, 0.1], [x, 2.6, -0.55], { bare: true });
  }
};

/** City Hall, with the balcony from which things are proclaimed. */
export const cityHall: Prop = (b) => {
  b.box(0xd8ccb8, [7.8, 2.6, 1.6], [0, 0, -0.9]);
  b.roof(COPPER, [7.8, 0.9, 1.6], [0, 2.6, -0.9], 0.8);
  b.box(CREAM, [2.4, 3.6, 1.6], [0, 0, -0.7]);
  b.roof(COPPER, [2.5, 1.2, 1.7], [0, 3.6, -0.7], 0.3);
  for (const x of [-3.2, -2.5, -1.8, 1.8, 2.5, 3.2]) {
    for (const y of [0.35, 1.5]) b.box(LAMPLIGHT, [0.38, 0.75, 0.05], [x, y, -0.1], { glow: true });
  }
  for (const x of [-1, -0.45, 0.45, 1]) b.drum(WHITE, [0.22, 1.5, 0.22], [x, 0, 0.5]);
  b.box(GLASS, [0.6, 1.2, 0.05], [0, 0, 0.12]);
  b.box(RED, [2.5, 0.45, 0.7], [0, 1.5, 0.35]);
  b.sign("RÉSERVATION REQUISE", [RED, CREAM], 4.4, [0, 2.9, 0.3]);
};

import { range } from "#kernel";
import { BARK, blend, CREAM, YELLOW } from "../stage/palette.ts";
import type { Prop } from "./builder.ts";
import type { FloorId } from "./floors.ts";

// What grows on a floor. It is low and quiet, so that it is never taken for cover, loot or a warning.

const tuft: Prop = (b) => {
  const green = blend(b.pick(b.mood.leaves), 0x3c8038, 0.4);
  for (const blade of [-1, 0, 1]) {
    b.drum(green, [0.1, 0.28, 0.08], [blade * 0.08, 0, 0], { taper: 0, roll: -blade * 0.4 });
  }
};

const daisies: Prop = (b) => {
  const colour = b.pick([CREAM, YELLOW, 0xffc0e0]);
  for (const _ of range(4))
    b.lump(colour, [0.11, 0.07, 0.11], [b.random(-0.4, 0.4), 0.02, b.random(-0.3, 0.3)]);
};

const meadow: Prop = (b) => {
  for (const _ of range(3)) b.place(tuft, [b.random(-0.5, 0.5), 0, b.random(-0.5, 0.5)]);
};

const toadstools: Prop = (b) => {
  for (const x of [-0.1, 0.12]) {
    b.drum(CREAM, [0.05, 0.1, 0.05], [x, 0, x]);
    b.drum(BARK, [0.2, 0.08, 0.2], [x, 0.1, x], { taper: 0.2 });
  }
};

export const PLANTS: Partial<Record<FloorId, readonly [Prop, ...Prop[]]>> = {
  cobbles: [tuft],
  lawn: [meadow, meadow, daisies],
  trail: [tuft, meadow, toadstools],
};

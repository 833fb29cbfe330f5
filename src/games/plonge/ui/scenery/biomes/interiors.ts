import { range } from "#kernel";
import { cycle, TAU } from "../../stage/maths.ts";
import { BARK, blend, CREAM, INK, IRON, RED, STEEL, YELLOW } from "../../stage/palette.ts";
import type { Prop } from "../builder.ts";
import * as town from "../buildings.ts";
import * as props from "../props.ts";
import {
  along,
  band,
  FRONT,
  flanks,
  kerb,
  nearDoor,
  row,
  type Site,
  type Theme,
  wall,
} from "../site.ts";

export const VOID = 0x140c28;

/** The sides and the front of a room indoors, which fall away into shadow. */
export function enclose(site: Site, rim: number, sides: readonly [Prop, ...Prop[]]): void {
  kerb(site, rim, 0.3);
  flanks(site, sides, 2);
  band(site, blend(rim, VOID, 0.55), site.height + 0.3, site.height + 1.8);
  band(site, blend(rim, VOID, 0.8), site.height + 1.8, site.height + 12);
  row(site, site.height + 1.9, 3, sides);
}

function colonnade(site: Site, step: number, prop: Prop): void {
  along(site, step, (centre) => {
    const x = centre + step / 2;
    if (!nearDoor(site, { x, z: -0.5 }, 1.6)) site.b.place(prop, [x, 0, -0.9]);
  });
}

function masonry(site: Site, colour: number): void {
  const { b } = site;
  wall(site, blend(colour, INK, 0.35), blend(colour, INK, 0.2));
  for (const course of range(7)) {
    along(site, 1.5, (x) => {
      const at = [x + (course % 2) * 0.75, 1.05 + course * 0.7, FRONT - 0.1] as const;
      b.box(blend(colour, INK, b.random(0, 0.22)), [1.42, 0.62, 0.1], at);
    });
  }
}

const cheese: Prop = (b) => {
  b.drum(YELLOW, [0.95, 0.4, 0.95], [0, 0, 0]);
  b.drum(0xffb82c, [0.7, 0.34, 0.7], [0.05, 0.4, 0]);
};

export const cave: Theme = {
  floor: "cellar",
  indoors: true,
  pit: 0x2c5838,
  cover: [props.barrel, props.pillar(0x8c7c88, 1.1)],
  breakable: props.crate,
  dress(site) {
    const { b } = site;
    masonry(site, 0x9c7068);
    along(site, 6, (x) => {
      b.drum(BARK, [2.4, 1, 2.4], [x, 0.7, -1.2], { tilt: TAU / 4 });
      b.hoop(IRON, 2.4, 0.06, [x, 0, -0.7]);
      b.box(YELLOW, [0.14, 0.3, 0.3], [x, 0.55, -0.6]);
      b.place(cheese, [x + 1.8, 0, -0.8]);
      b.drum(town.COPPER, [0.26, 6, 0.26], [x, 0.4, FRONT + 0.2], { roll: TAU / 4 });
    });
    colonnade(site, 6, props.torch);
    enclose(site, 0x7c6c7c, [props.barrel, cheese, props.crate]);
  },
};

export const hall: Theme = {
  floor: "marble",
  indoors: true,
  pit: 0xffb82c,
  cover: [props.pillar(CREAM, 1.1)],
  breakable: props.urn,
  dress(site) {
    const { b, width, height } = site;
    wall(site, 0x5c2c58, 0xd9b25f);
    along(site, 4, (x, index) => {
      if (index === 0) return;
      b.box(RED, [1.5, 3.4, 0.06], [x, 1.4, FRONT]);
      b.ball(CREAM, [0.85, 1.15, 0.12], [x, 2.6, FRONT + 0.05]);
    });
    colonnade(site, 4, props.pillar(CREAM, 6));
    b.hoop(YELLOW, 3.2, 0.06, [width / 2, 0.6, FRONT + 0.1], { glow: true });
    b.place(props.egg(YELLOW), [width / 2, 1, FRONT], { scale: 1.35 });
    b.halo(6, [width / 2, 2.2, -0.6]);
    b.sign("WORLD EGG CENTER", [INK, YELLOW], 5, [width / 2, 4.5, -0.4]);
    b.drum(0xd9b25f, [8.4, 0.01, 8.4], [width / 2, 0, height / 2]);
    b.drum(0x305860, [8, 0.016, 8], [width / 2, 0, height / 2]);
    b.drum(0xd9b25f, [3.2, 0.022, 4.6], [width / 2, 0, height / 2]);
    b.drum(0x407078, [2.9, 0.028, 4.3], [width / 2, 0, height / 2]);
    enclose(site, 0xd9b25f, [props.eggStatue, props.planter]);
  },
};

const SHOPS = ["TOUT À 1 ŒUF", "DISCO 67", "BAS-BEAU", "FOIRE ALIM.", "CLÉS MINUTE"] as const;

export const ville: Theme = {
  floor: "terrazzo",
  indoors: true,
  cover: [props.planter],
  breakable: props.carton,
  dress(site) {
    const { b } = site;
    wall(site, 0x484070, STEEL);
    along(site, 4, (x, index) => {
      b.place(town.shop(cycle(SHOPS, index + 50)), [x, 0, FRONT + 0.3]);
      b.box(STEEL, [4, 0.2, 0.9], [x, 3.2, FRONT + 0.3]);
      b.box(0x8cc8e0, [3.8, 0.6, 0.05], [x, 3.4, FRONT + 0.72]);
      b.halo(2.6, [x, 4.6, -1], 0xffb0e0);
    });
    enclose(site, STEEL, [props.planter, props.bench, props.seasonal]);
  },
};

const giantFork: Prop = (b) => {
  b.box(YELLOW, [0.3, 2.4, 0.2], [0, 0, 0]);
  b.box(YELLOW, [1.2, 0.35, 0.2], [0, 2.3, 0]);
  for (const tine of range(4)) {
    b.drum(YELLOW, [0.22, 1.3, 0.2], [tine * 0.33 - 0.5, 2.6, 0], { taper: 0.2 });
  }
};

export const temple: Theme = {
  floor: "sandstone",
  indoors: true,
  pit: VOID,
  cover: [props.pillar(0xc8a870, 1.1)],
  breakable: props.urn,
  dress(site) {
    const { b } = site;
    masonry(site, 0xc8a060);
    along(site, 6, (x) => {
      b.box(0x1c5858, [2.2, 4.4, 0.2], [x, 0, FRONT + 0.05]);
      b.place(giantFork, [x, 0.2, -1.1]);
      for (const side of [-1.7, 1.7]) b.place(props.torch, [x + side, 0, -0.8]);
    });
    colonnade(site, 6, props.pillar(0xd8b880, 6));
    enclose(site, 0xb89860, [props.urn, props.torch, props.pillar(0xc8a870, 1.4)]);
  },
};

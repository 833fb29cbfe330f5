import { range } from "#kernel";
import {
  blend,
  DANGER,
  GREEN,
  ICE,
  INK,
  IRON,
  LAMPLIGHT,
  MINT,
  ORANGE,
  RED,
  STEEL,
  WHITE,
  YELLOW,
} from "../../stage/palette.ts";
import type { Prop } from "../builder.ts";
import * as props from "../props.ts";
import {
  along,
  band,
  FRONT,
  HORIZON,
  kerb,
  OVERSHOOT,
  row,
  skyline,
  type Theme,
  wall,
} from "../site.ts";
import { enclose, VOID } from "./interiors.ts";

export const tour: Theme = {
  floor: "carpet",
  pit: VOID,
  cover: [props.desk],
  breakable: props.carton,
  dress(site) {
    const { b, width } = site;
    skyline(site, 2.2);
    along(site, 2.5, (x) => {
      b.box(WHITE, [0.16, 8, 0.2], [x + 1.25, 0, -2.4]);
      for (const y of [0, 3.2]) b.box(WHITE, [2.5, y ? 0.12 : 0.6, 0.3], [x, y, -2.4]);
    });
    row(site, -1.2, 2.6, [props.desk, props.planter, props.eggStatue]);
    b.sign("SYNERGIE · OVALITÉ · CROISSANCE", [INK, MINT], 7, [width / 2, 2.6, -2]);
    enclose(site, STEEL, [props.desk, props.planter]);
  },
};

const rack: Prop = (b) => {
  b.box(IRON, [0.95, 1.2, 0.9], [0, 0, 0]);
  for (const lamp of range(12)) {
    const at = [(lamp % 3) * 0.25 - 0.25, 0.15 + Math.floor(lamp / 3) * 0.26, 0.46] as const;
    b.box(b.pick([MINT, ICE, GREEN, INK]), [0.16, 0.08, 0.02], at, { glow: true });
  }
};

export const servers: Theme = {
  ...tour,
  floor: "steel",
  indoors: true,
  cover: [rack],
  dress(site) {
    const { b, width } = site;
    wall(site, 0x283058, IRON);
    along(site, 2, (x) => b.place(rack, [x, 0, -1.2], { scale: 2 }));
    along(site, 6, (x) => b.halo(3, [x, 1.4, 0], 0x2fbfa0));
    b.sign("ENTRAÎNEMENT EN COURS…", [INK, MINT], 6, [width / 2, 3.6, FRONT + 0.3]);
    enclose(site, STEEL, [rack]);
  },
};

/** A freight platform, hanging in its shaft. */
export const lift: Theme = {
  ...tour,
  floor: "steel",
  indoors: true,
  cover: [props.container(0x2f9f94)],
  dress(site) {
    const { b, width, height } = site;
    wall(site, 0x484068, IRON);
    band(site, VOID, height + 0.3, height + OVERSHOOT, 0.03);
    for (const side of [-1, 1]) {
      const outside = (tiles: number) => width / 2 + side * (width / 2 + tiles);
      b.box(
        VOID,
        [OVERSHOOT, 0.03, height + 2],
        [outside(OVERSHOOT / 2 + 0.3), 0, height / 2 - 0.5],
        { glow: true },
      );
      b.box(STEEL, [1.5, 3.2, 0.2], [width / 2 + side * 0.78, 0, FRONT]);
      b.hoop(YELLOW, 2.4, 0.14, [width / 2 + side * 5, 1.4, FRONT + 0.1]);
      for (const storey of range(height / 3)) {
        const z = 3 * storey + 1.5;
        b.box(RED, [0.3, 2.6, 0.3], [outside(1), 0, z]);
        b.box(RED, [0.14, 0.14, 3.7], [outside(1), 1.2, z + 1.5], {
          tilt: storey % 2 ? 0.65 : -0.65,
        });
        b.halo(1.8, [outside(0.7), 2, z + 0.2]);
        if (storey % 2) b.sign(`${66 - 3 * storey}`, [INK, ORANGE], 1.1, [outside(2.1), 1.4, z]);
      }
    }
    for (const slot of range(height)) {
      for (const x of [0.25, width - 0.25]) {
        b.box(slot % 2 ? IRON : 0xd8b848, [0.5, 0.02, 1], [x, 0, slot + 0.5]);
      }
    }
    b.sign("▲ TOIT", [INK, ORANGE], 3, [width / 2, 3.9, FRONT + 0.2]);
    kerb(site, YELLOW, 0.3);
  },
};

const cloud: Prop = (b) => {
  const colour = blend(b.mood.sky[1], WHITE, b.random(0.3, 0.6));
  for (const [x, size] of [
    [-0.8, 1.1],
    [0, 1.6],
    [0.9, 1.2],
  ] as const) {
    b.ball(colour, [size * 1.3, size * 0.6, size * 0.8], [x, 0, b.random(-0.2, 0.2)], {
      glow: true,
    });
  }
};

/** The top of the tower at sunset, with nothing but sky all round. */
export const roof: Theme = {
  ...tour,
  floor: "steel",
  light: {
    sky: [0x582c88, 0xff9878],
    sun: 0xffc080,
    fill: 0x9888c8,
    skyline: 0x8c4c90,
    wash: [0, 0],
    floorWash: [0, 0],
  },
  cover: [props.container(STEEL)],
  dress(site) {
    const { b, width, height } = site;
    const air = (wide: number, deep: number, x: number, z: number) =>
      b.box(b.mood.sky[1], [wide, 0.02, deep], [x, 0, z], { glow: true });
    air(width + 2 * OVERSHOOT, -HORIZON - 0.3, width / 2, HORIZON / 2 - 0.15);
    air(width + 2 * OVERSHOOT, OVERSHOOT, width / 2, height + 0.3 + OVERSHOOT / 2);
    for (const x of [-0.3 - OVERSHOOT / 2, width + 0.3 + OVERSHOOT / 2]) {
      air(OVERSHOOT, height + 0.6, x, height / 2);
    }
    along(site, 0.8, (x) => {
      const colour = blend(b.mood.skyline, b.mood.sky[1], b.random(0.1, 0.5));
      b.box(colour, [b.random(0.5, 0.8), b.random(0.4, 1.9), 0.05], [x, 0, b.random(-2.6, -2)], {
        glow: true,
      });
    });
    b.ball(blend(b.mood.sky[1], b.mood.sun, 0.8), [3.4, 3.4, 0.1], [width / 2 - 5, -0.4, -3.5], {
      glow: true,
    });
    row(site, -1.6, 4.4, [cloud]);
    for (const z of [3, 6, 9]) row(site, height + z, 6, [cloud]);
    for (const z of [2, 7, 11]) for (const x of [-3.4, width + 3.4]) b.place(cloud, [x, 0, z]);

    // The front of the tower, painted flat so that it seems to fall away.
    b.box(0x483878, [width + 0.6, 0.05, 2], [width / 2, 0, height + 1.3], { glow: true });
    for (const pane of range(2 * width)) {
      const at = [(pane >> 1) + 0.5, 0, height + 0.9 + (pane % 2) * 0.85] as const;
      b.box(b.pick([LAMPLIGHT, 0x7868b0, 0x7868b0]), [0.7, 0.06, 0.55], at, { glow: true });
    }
    for (const x of [-0.15, width + 0.15]) {
      b.drum(WHITE, [0.4, 4.4, 0.4], [x, 0, -0.15], { taper: 0.1 });
      b.halo(1.6, [x, 4.3, 0], DANGER);
    }
    b.drum(0xb8a878, [8.4, 0.01, 8.4], [width / 2, 0, height / 2]);
    b.drum(0x606888, [8, 0.016, 8], [width / 2, 0, height / 2]);
    b.drum(0x8c90a8, [3.2, 0.022, 4.2], [width / 2, 0, height / 2]);
    kerb(site, STEEL, 0.35);
  },
};

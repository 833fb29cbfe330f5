import { range } from "#kernel";
import { cycle, TAU, tiles } from "../../stage/maths.ts";
import {
  BLUE,
  CREAM,
  ICE,
  INK,
  IRON,
  LAMPLIGHT,
  MINT,
  ORANGE,
  RED,
  STEEL,
  STONE,
  WHITE,
  YELLOW,
} from "../../stage/palette.ts";
import type { Prop } from "../builder.ts";
import * as town from "../buildings.ts";
import * as props from "../props.ts";
import { along, band, FRONT, nearDoor, OVERSHOOT, type Site, type Theme, wall } from "../site.ts";
import { enclose, VOID } from "./interiors.ts";

const turnstile: Prop = (b) => {
  b.box(STEEL, [0.95, 0.85, 0.95], [0, 0, 0]);
  b.box(BLUE, [0.97, 0.16, 0.97], [0, 0.55, 0]);
  b.box(MINT, [0.3, 0.02, 0.3], [0, 0.85, 0.15], { glow: true });
};

const staircase: Prop = (b) => {
  for (const step of range(8)) b.box(STONE, [2.1, 0.22 * (step + 1), 0.24], [0, 0, -step * 0.24]);
  for (const side of [-1.1, 1.1]) {
    b.box(STEEL, [0.08, 0.08, 2.6], [side, 1.6, -0.85], { tilt: 0.75 });
  }
};

export const metro: Theme = {
  floor: "metro",
  indoors: true,
  pit: VOID,
  cover: [turnstile, props.pillar(STONE, 1.2)],
  breakable: props.dustbin,
  dress(site) {
    const { b, width, height } = site;
    const tile = b.pick([ORANGE, 0x2f9f6a, 0xd8a030, 0x8c5cb8]);
    b.place(() => wall(site, 0xa89c94, tile), [0, 0, -0.8]);
    along(site, 1.3, (x, index) => {
      const glass = cycle([RED, YELLOW, BLUE, ORANGE, 0x2fbf71], index + 50);
      b.drum(glass, [1, 0.1, 1], [x, 3.9, -2.35], { tilt: TAU / 4, glow: true });
    });
    band(site, INK, -2.3, -0.5);
    band(site, YELLOW, -0.5, -0.3, 0.03);
    along(site, 6, (x, index) => {
      if (Math.abs(index) < 3 && !nearDoor(site, { x, z: 0 }, 4)) {
        b.place(town.metroCar, [x, 0, -1.4]);
      }
      b.halo(3, [x, 3, -1.8], ICE);
    });
    for (const door of site.place.doors.filter(({ side }) => side === "north")) {
      b.place(staircase, [tiles(door.x), 0, -0.5]);
    }
    b.sign(site.name, [INK, WHITE], 4.4, [width / 2 - 4, 2.9, -1.9]);
    b.sign(b.mood.slogan, [YELLOW, INK], 4.2, [width / 2 + 6.5, 2.9, -1.9]);
    enclose(site, STONE, [props.bench, props.pillar(tile, 1.6), props.dustbin]);
    for (const z of [0.8, 1.4]) band(site, STEEL, height + z, height + z + 0.08, 0.08);
  },
};

/** Nobody has changed a bulb since the station was struck from the map. */
export const ghostStation: Theme = { ...metro, light: { sun: 0x58a890, fill: 0x506888 } };

const lining: Prop = (b) => {
  b.box(IRON, [1, 0.7, 1], [0, 0, 0]);
  b.box(YELLOW, [0.5, 0.14, 1.02], [0, 0.4, 0]);
  b.box(STONE, [0.94, 0.06, 0.94], [0, 0.7, 0]);
};

function pipes(site: Site, colours: readonly number[]): void {
  const { b, width } = site;
  for (const [index, colour] of colours.entries()) {
    const length = width + 2 * OVERSHOOT;
    b.drum(colour, [0.24, length, 0.24], [width / 2, 3.2 + index * 0.4 - length / 2, FRONT + 0.1], {
      roll: TAU / 4,
    });
  }
}

export const tunnel = (line: number): Theme => ({
  floor: "asphalt",
  indoors: true,
  light: { sun: 0xc8a878, fill: 0x8880b0 },
  pit: VOID,
  cover: [lining],
  breakable: props.barrel,
  dress(site) {
    const { b, width, height } = site;
    wall(site, 0x585068, line);
    pipes(site, [IRON, line, IRON]);
    along(site, 4, (x) => {
      b.box(0x787088, [0.5, 8, 0.5], [x + 2, 0, FRONT]);
      b.box(LAMPLIGHT, [0.7, 0.22, 0.2], [x, 2.1, FRONT], { glow: true });
      b.halo(3, [x, 2.2, FRONT + 0.6]);
    });
    along(site, 0.9, (x) => b.box(0x584850, [0.3, 0.016, 2.6], [x, 0, height / 2]));
    for (const z of [-0.9, 0.8]) band(site, 0x9ca4bc, height / 2 + z, height / 2 + z + 0.12, 0.03);
    b.sign("↓ MÉTRO", [line, WHITE], 2.6, [width / 2 - 4, 1.4, FRONT + 0.3]);
    enclose(site, 0x787088, [lining, props.cone, props.barrel]);
  },
});

const boiler: Prop = (b) => {
  b.drum(0xa86848, [1, 1.1, 1], [0, 0, 0]);
  b.ball(0xa86848, [1, 0.6, 1], [0, 0.8, 0]);
  b.box(ORANGE, [0.45, 0.3, 0.06], [0, 0.2, 0.48], { glow: true });
  b.drum(CREAM, [0.3, 0.06, 0.3], [0, 0.8, 0.5], { tilt: TAU / 4 });
};

export const basement: Theme = {
  ...metro,
  floor: "steel",
  cover: [boiler],
  breakable: props.barrel,
  dress(site) {
    const { b, width } = site;
    wall(site, 0x584850, IRON);
    pipes(site, [town.COPPER, RED, STEEL]);
    along(site, 4, (x) => {
      if (nearDoor(site, { x, z: 0 })) return;
      b.place(boiler, [x, 0, -1], { scale: 1.7 });
      b.drum(STEEL, [0.3, 1.4, 0.3], [x, 2.2, -1.2]);
      b.halo(2.6, [x, 0.6, -0.2], ORANGE);
    });
    b.sign(site.name, [YELLOW, INK], 4, [width / 2, 3.6, FRONT + 0.4]);
    enclose(site, IRON, [boiler, props.barrel]);
  },
};

import { range } from "#kernel";
import { TAU } from "../../stage/maths.ts";
import {
  BARK,
  BLUE,
  blend,
  CREAM,
  css,
  INK,
  IRON,
  MINT,
  ORANGE,
  RED,
  STONE,
  WHITE,
  YELLOW,
} from "../../stage/palette.ts";
import type { Mark } from "../brush.ts";
import type { Prop } from "../builder.ts";
import * as town from "../buildings.ts";
import * as props from "../props.ts";
import {
  along,
  band,
  dashes,
  FRONT,
  flanks,
  HORIZON,
  kerb,
  nearDoor,
  row,
  type Site,
  skyline,
  streetLamps,
  type Theme,
  water,
} from "../site.ts";

const crateStack: Prop = (b) => {
  props.crate(b);
  b.place(props.crate, [0.05, 0.9, 0], { turn: 0.5, scale: 0.7 });
};

/** A container with whatever the dockers left on it. */
function laden(colour: number): Prop {
  return (b) => {
    props.container(colour)(b);
    if (b.random() < 0.5) return;
    const load = b.pick([props.crate, props.barrel, props.carton]);
    b.place(load, [b.random(-0.15, 0.15), 1, 0.1], { turn: b.random(-0.6, 0.6), scale: 0.5 });
  };
}

const parkedCar: Prop = (b) => b.place(props.car, [0, 0, 0], { turn: TAU / 4 });

const shipping: Prop = (b) =>
  b.place(props.container(b.pick([0x2a8fb8, 0xd8482f, 0x2f9f6a]), 1.3, 1.1), [0, 0, 0], {
    scale: 1.15,
  });

/** A row of houses, which parts in the middle if there is a landmark. */
function frontage(site: Site, house: Prop, landmark: Prop | undefined): void {
  along(site, 4, (x, index) => {
    if (!landmark) site.b.place(house, [x, 0, FRONT]);
    else site.b.place(index === 0 ? landmark : house, [x + Math.sign(index) * 2, 0, FRONT]);
  });
}

function quay(site: Site): void {
  const { b, height } = site;
  water(site, height + 1.3, height + 12);
  along(site, 0.72, (x) => {
    const plank = blend(0x8a5528, 0xb8783c, b.random());
    b.box(plank, [0.68, 0.12, 1.3], [x, 0, height + 0.7]);
  });
  along(site, 3.1, (x, index) => {
    b.drum(0x5a3822, [0.42, 0.6, 0.42], [x, 0, height + 1.55]);
    b.drum(0xe9cf98, [0.48, 0.14, 0.48], [x, 0.28, height + 1.55]);
    if (index % 2 === 0) return;
    const ring = index % 4 === 1 ? 0xff5a3a : CREAM;
    b.hoop(ring, 0.6, 0.36, [x + 1.5, -0.2, height + 1.9], { tilt: -1.2 });
  });
}

export function road(site: Site): void {
  const { height } = site;
  band(site, STONE, height + 0.3, height + 1.1, 0.08);
  band(site, 0x504c64, height + 1.1, height + 5.5);
  dashes(site, YELLOW, height + 3.3);
  row(site, height + 2.2, 6, [props.car]);
  row(site, height + 4.5, 7, [props.car, props.cone]);
  row(site, height + 6.4, 2.5, [props.planter, props.tree]);
}

export const port = (landmark: Prop): Theme => ({
  floor: "cobbles",
  cover: [laden(0x2a8fb8), laden(0xd8482f), laden(0x2f9f6a)],
  breakable: props.crate,
  dress(site) {
    const { b, width } = site;
    const middle = width / 2;
    skyline(site, 3.4);
    frontage(site, town.oldHouse, landmark);
    b.place(town.bigWheel, [middle + 6.2, 0.4, -4.2]);
    b.place(town.crane, [width + 1.6, 0, -0.4], { turn: 0.15 });
    b.sign("DÉPANNEUR", [INK, MINT], 2.8, [middle - 5.9, 1.9, -0.7]);
    b.sign(b.mood.slogan, [YELLOW, INK], 4.4, [middle + 6.2, 2.6, -0.8]);
    streetLamps(site);
    along(site, 7, (x, index) => {
      if (index !== 0) b.place(props.bunting(7), [x - 3.5, 0, -0.6]);
    });
    for (const z of [1.1, 1.8]) band(site, 0x4b4456, z, z + 0.09);
    kerb(site, STONE);
    flanks(site, [shipping, shipping, crateStack, props.barrel, props.seasonal]);
    quay(site);
  },
});

const tarPatch: Mark = (p) => {
  const [width, depth] = [p.random(0.8, 2.2), p.random(0.6, 1.4)];
  p.box(css(INK, 0.2), [width + 0.1, depth + 0.1]);
  p.box(css(WHITE, 0.05), [width, depth]);
};

const gravel: Prop = (b) => b.drum(0xb89870, [1.6, 0.9, 1.6], [0, 0, 0], { taper: 0.1 });

const pipe: Prop = (b) => {
  b.drum(STONE, [1, 1, 1], [0, 0, 0], { tilt: TAU / 4 });
  b.drum(INK, [0.72, 1.02, 0.72], [0, -0.01, 0], { tilt: TAU / 4, bare: true });
};

export const cratere = (landmark?: Prop): Theme => ({
  floor: "asphalt",
  pit: 0x241828,
  cover: [props.concreteBlock, props.concreteBlock, pipe],
  breakable: props.dustbin,
  dress(site) {
    const { b, width, height } = site;
    skyline(site, 3.2);
    frontage(site, town.triplex, landmark);
    band(site, STONE, FRONT, -0.3, 0.06);
    row(site, -0.55, 2.1, [props.cone, props.cone, props.hydrant, props.seasonal]);
    b.place(town.billboard("FIN DES TRAVAUX : 2087", 4.4), [width / 2 + 6.6, 0, -0.5]);
    b.sign("RUE BARRÉE", [ORANGE, INK], 2.4, [width / 2 - 5.6, 1.5, -0.4]);
    b.place(props.barrier(2.2), [width / 2 - 5.6, 0, -0.5]);
    dashes(site, 0xd8b848, height / 2);
    for (const _ of range(width / 3)) {
      const at = { x: b.random(1, width - 1), z: b.random(1, height - 1) };
      site.marks.push({ mark: tarPatch, at });
    }
    kerb(site, STONE);
    flanks(site, [props.cone, props.cone, gravel, pipe, props.barrier(1.3), props.seasonal]);
    band(site, 0x8c6444, height + 0.5, height + 3.6);
    band(site, 0x40282c, height + 1.3, height + 3, 0.03);
    along(site, 3, (x, index) => {
      const colour = index % 2 === 0 ? BLUE : 0x4c9ce8;
      b.drum(colour, [0.5, 2.95, 0.5], [x, -1.35, height + 2.3], { roll: TAU / 4 });
      b.box(BARK, [0.25, 0.08, 2], [x + 1.5, 0.4, height + 2.1]);
    });
    row(site, height + 0.9, 1.6, [props.cone]);
    row(site, height + 5, 2.4, [gravel, pipe, props.car]);
  },
});

const banner: Prop = (b) => {
  b.drum(IRON, [0.1, 3, 0.1], [0, 0, 0]);
  b.box(RED, [0.8, 1.5, 0.04], [0.45, 1.4, 0], { bare: true });
  b.ball(CREAM, [0.45, 0.6, 0.08], [0.45, 1.9, 0.03], { bare: true });
};

const newspaperBox: Prop = (b) => {
  b.box(IRON, [0.95, 0.16, 0.9], [0, 0, 0]);
  b.box(b.pick([BLUE, 0x1f9f7a]), [0.9, 0.9, 0.85], [0, 0.16, 0]);
  b.box(CREAM, [0.66, 0.42, 0.04], [0, 0.52, 0.43]);
  b.box(INK, [0.5, 0.1, 0.05], [0, 0.76, 0.43]);
};

export const centre = (landmark?: Prop, house: Prop = town.officeTower): Theme => ({
  floor: "pavement",
  pit: 0x201830,
  cover: [props.planter, props.planter, newspaperBox],
  breakable: props.carton,
  dress(site) {
    const { b, width, height } = site;
    skyline(site, 6);
    frontage(site, house, landmark);
    b.sign(b.mood.slogan, [YELLOW, INK], 4.6, [width / 2 + 7, 3.2, FRONT + 0.3]);
    b.sign("KMLD", [RED, CREAM], 2, [width / 2 - 6, 2.2, FRONT + 0.3]);
    streetLamps(site);
    along(site, 7, (x, index) => {
      if (index !== 0 && !nearDoor(site, { x: x + 1.4, z: 0 })) b.place(banner, [x + 1.4, 0, -0.6]);
    });
    for (const stripe of range(height - 1)) {
      for (const x of [1.6, width - 1.6]) {
        b.box(blend(STONE, WHITE, 0.2), [1.6, 0.012, 0.45], [x, 0, stripe + 1]);
      }
    }
    kerb(site, STONE);
    flanks(site, [parkedCar, props.planter, props.tree, props.seasonal], 2.4);
    road(site);
  },
});

export function lawnFront(site: Site): void {
  const { height } = site;
  band(site, 0xd8c090, height + 0.9, height + 2.1);
  row(site, height + 0.7, 2.2, [props.bush]);
  row(site, height + 2.7, 2.6, [props.bush, props.bench, props.rock, props.seasonal]);
  row(site, height + 5.4, 2, [props.tree, props.pine]);
  row(site, height + 7, 2, [props.tree, props.pine]);
}

const OLYMPIC_COLOURS = [BLUE, YELLOW, INK, 0x1f9f6a, RED];

export const parc: Theme = {
  floor: "lawn",
  cover: [props.concreteBlock, props.planter],
  breakable: props.dustbin,
  dress(site) {
    const { b, width } = site;
    skyline(site, 1.6);
    band(site, STONE, HORIZON, -0.3, 0.05);
    b.place(town.stadium, [width / 2 - 0.5, 0, -3]);
    for (const [index, colour] of OLYMPIC_COLOURS.entries()) {
      const x = width / 2 - 10.5 + index * 0.9;
      b.drum(WHITE, [0.07, 2.6, 0.07], [x, 0, -1.3]);
      b.box(colour, [0.65, 0.42, 0.03], [x + 0.35, 2.15, -1.3], { turn: 0.3, bare: true });
    }
    along(site, 2.2, (x) => {
      if (Math.abs(x - width / 2) > 7) b.place(props.tree, [x, 0, -2.8], { scale: 1.25 });
    });
    b.place(town.billboard(b.mood.slogan, 4.2), [width / 2 + 8.6, 0, -1]);
    streetLamps(site);
    kerb(site, STONE);
    flanks(site, [props.tree, props.bush, props.bush, props.bench, props.seasonal]);
    lawnFront(site);
  },
};

import { range } from "#kernel";
import { centreOf, type Fixture, type Game, kindOf } from "../../rules/index.ts";
import { groundOf, TAU } from "../stage/maths.ts";
import {
  BARK,
  BLUE,
  blend,
  CREAM,
  GREEN,
  INK,
  IRON,
  LAMPLIGHT,
  MINT,
  ORANGE,
  RED,
  SHADOW,
  STEEL,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../stage/palette.ts";
import { road } from "./biomes/streets.ts";
import type { Builder, Prop } from "./builder.ts";
import { awning } from "./buildings.ts";
import { decorate } from "./evenings.ts";
import { doormat, furnish, rug, WING } from "./furnishings.ts";
import { moodOf } from "./moods.ts";
import * as props from "./props.ts";
import { kerb, type Site, skyline, type Theme } from "./site.ts";

/** The height of counters and tables, on which dishes are shown. */
export const WORKTOP = 0.75;
const PORTAL_COLOURS = [0xffc48a, 0x9cc0e8, 0xff7a30, 0xffd4ec];

function cabinet(b: Builder, front: number, top: number = STEEL): void {
  b.box(front, [0.96, WORKTOP - 0.08, 0.92], [0, 0, 0]);
  b.box(top, [1, 0.08, 1], [0, WORKTOP - 0.08, 0]);
  b.box(blend(front, INK, 0.3), [0.74, 0.36, 0.02], [0, 0.1, 0.46]);
  for (const x of [-0.25, 0, 0.25]) b.ball(CREAM, [0.1, 0.1, 0.08], [x, 0.52, 0.47]);
}

function board(colour: number): Prop {
  return (b) => {
    for (const x of [-0.4, 0.4]) b.box(BARK, [0.08, 1.3, 0.08], [x, 0, 0]);
    b.box(WOOD, [1, 1, 0.08], [0, 0.45, 0.05]);
    b.box(colour, [0.86, 0.86, 0.1], [0, 0.52, 0.05]);
  };
}

/** A roller shutter, with a light that is green once it is up. */
function shutter(open: boolean, colour: number): Prop {
  return (b) => {
    for (const x of [-0.47, 0.47]) b.box(IRON, [0.1, 1.25, 0.2], [x, 0, 0]);
    b.box(colour, [1.08, 0.28, 0.34], [0, 1.2, 0]);
    for (const slat of range(open ? 1 : 8)) {
      b.box(slat % 2 ? STEEL : 0x8d99b0, [0.86, 0.15, 0.06], [0, 1.05 - slat * 0.15, 0]);
    }
    b.ball(open ? GREEN : RED, [0.2, 0.2, 0.2], [0, 1.24, 0.18], { glow: true });
    if (open) b.halo(2.2, [0, 0.7, 0.3]);
  };
}

function fixtures({ save: { kitchen } }: Game): Readonly<Record<Fixture, Prop>> {
  return {
    fryer(b) {
      cabinet(b, RED);
      b.box(0xffb82c, [0.76, 0.02, 0.66], [0, WORKTOP, 0], { glow: true });
      for (const x of [-0.2, 0.2]) b.box(INK, [0.06, 0.06, 0.45], [x, WORKTOP + 0.08, 0.35]);
    },
    griddle(b) {
      cabinet(b, ORANGE);
      b.box(INK, [0.86, 0.03, 0.8], [0, WORKTOP, 0]);
      for (const bar of range(5)) {
        b.box(0xd84820, [0.05, 0.04, 0.7], [bar * 0.16 - 0.32, WORKTOP, 0], { glow: true });
      }
    },
    pot(b) {
      cabinet(b, 0x1f9f7a, IRON);
      b.drum(0xe08850, [0.74, 0.34, 0.74], [0, WORKTOP, 0]);
      b.drum(0xffe8a8, [0.62, 0.35, 0.62], [0, WORKTOP, 0]);
    },
    spice(b) {
      cabinet(b, VIOLET, WOOD);
      for (const [jar, colour] of [RED, YELLOW, ORANGE].entries()) {
        b.drum(colour, [0.2, 0.3, 0.2], [jar * 0.28 - 0.28, WORKTOP, -0.25]);
      }
    },
    sink(b) {
      cabinet(b, BLUE);
      b.box(0x58c8f0, [0.78, 0.02, 0.68], [0, WORKTOP, 0.05], { glow: true });
      b.hoop(WHITE, 0.42, 0.2, [0, WORKTOP, -0.3], { turn: 1 });
      for (const x of [-0.28, 0.2, 0.32])
        b.ball(WHITE, [0.2, 0.16, 0.2], [x, WORKTOP - 0.04, x / 2]);
    },
    pass: (b) => cabinet(b, 0x2f9f94, STEEL),
    bin: props.dustbin,
    table(b) {
      b.drum(IRON, [0.5, WORKTOP, 0.5], [0, -0.05, 0], { taper: 0.2 });
      for (const square of range(16)) {
        const [column, row] = [square % 4, square >> 2];
        const at = [column * 0.26 - 0.39, WORKTOP - 0.1, row * 0.26 - 0.39] as const;
        b.box((column + row) % 2 ? RED : CREAM, [0.26, 0.1, 0.26], at);
      }
      b.drum(RED, [0.12, 0.28, 0.12], [-0.09, WORKTOP, -0.36], { taper: 0.5 });
      b.drum(YELLOW, [0.12, 0.24, 0.12], [0.09, WORKTOP, -0.36], { taper: 0.5 });
    },
    counter(b) {
      cabinet(b, YELLOW, WOOD);
      b.roof(IRON, [0.44, 0.3, 0.36], [-0.22, WORKTOP, -0.25], 0.7);
      b.box(MINT, [0.26, 0.08, 0.04], [-0.22, WORKTOP + 0.3, -0.2], { glow: true });
    },
    roomShutter: shutter(kitchen.roomOpen, RED),
    counterShutter: shutter(kitchen.counterOpen, YELLOW),
    cot(b) {
      b.box(BARK, [0.9, 0.25, 1], [0, 0, 0]);
      b.box(BLUE, [0.84, 0.16, 0.65], [0, 0.25, 0.16]);
      b.ball(WHITE, [0.7, 0.22, 0.36], [0, 0.25, -0.3]);
    },
    lamp(b) {
      const glow = kitchen.soiree !== null;
      b.drum(YELLOW, [0.4, 1.2, 0.4], [0, 0, 0], { taper: 0.1 });
      b.drum(glow ? LAMPLIGHT : 0xc86878, [0.8, 0.5, 0.8], [0, 1.1, 0], { taper: 0.5, glow });
      if (glow) b.halo(5, [0, 1.3, 0.5]);
    },
    menu: board(0x24403c),
    upgrades: board(0x2c5ca8),
    souvenir: (b) => b.box(YELLOW, [0.8, 0.5, 0.6], [0, 0, 0]),
  };
}

function frontWindow(b: Builder, x: number, open: boolean, view: number): void {
  b.box(CREAM, [2.7, 1.9, 0.1], [x, 1.15, -0.2]);
  b.box(view, [2.45, 1.65, 0.12], [x, 1.27, -0.2], { glow: true });
  for (const tower of range(6)) {
    const size = [0.4, b.random(0.3, 1.1), 0.14] as const;
    b.box(b.mood.skyline, size, [x - 1 + tower * 0.4, 1.27, -0.2], { glow: true });
  }
  for (const slat of range(open ? 1 : 9)) {
    b.box(slat % 2 ? 0x9ca8c0 : 0x7c88a4, [2.5, 0.19, 0.2], [x, 2.76 - slat * 0.19, -0.2]);
  }
  if (open) b.halo(4.5, [x, 1.9, 0.4], view);
}

function backWall({ b, width }: Site, { save }: Game): void {
  const { roomOpen, counterOpen, soiree } = save.kitchen;
  const hasPortals = (save.ledgers.meta.upgrades["portal-windows"] ?? 0) > 0;
  b.box(0xb8563f, [width + 2 * WING + 0.6, 4.1, 0.5], [width / 2, 0, -0.5]);
  b.box(CREAM, [width + 2 * WING + 0.9, 0.2, 0.8], [width / 2, 4.1, -0.5]);
  for (const tile of range(width * 2)) {
    for (const row of [0, 1]) {
      const colour = (tile + row) % 2 ? CREAM : 0x2f9f94;
      b.box(colour, [0.47, 0.47, 0.1], [tile / 2 + 0.25, 0.03 + row / 2, -0.25]);
    }
    b.box(0x9c4434, [0.5, 0.16, 0.04], [b.random(0.3, width - 0.3), b.random(1.1, 3.9), -0.25]);
  }
  for (const [index, offset] of [-7.6, -4.3, 4.3, 7.6].entries()) {
    const view = (hasPortals && PORTAL_COLOURS[index]) || b.mood.sky[1];
    frontWindow(b, width / 2 + offset, hasPortals || (offset < 0 ? counterOpen : roomOpen), view);
    b.place(() => awning(b, offset < 0 ? YELLOW : RED, 2.9, 3.15), [width / 2 + offset, 0, -0.25]);
  }
  const hours = roomOpen || counterOpen ? "OUVERT" : "FERMÉ";
  b.sign("CHEZ K.", [INK, 0xff8fb8], 3.6, [width / 2, 3.1, 0]);
  const state = soiree ? "SOIRÉE" : hours;
  b.sign(state, [INK, state === "FERMÉ" ? STEEL : MINT], 2, [width / 2, 2, 0]);
  b.halo(5, [width / 2, 3, -0.2], 0xc04888);
  b.place(props.bunting(width), [0, 1.75, 0.1]);
}

export function restaurant(game: Game): Theme {
  const models = fixtures(game);
  const { pieces } = game.save.kitchen;
  const { sun, fill } = moodOf(game.save.dimension, false);
  return {
    floor: "pavement",
    light: { sun: blend(sun, LAMPLIGHT, 0.6), fill: blend(fill, 0xb0a0b8, 0.6) },
    cover: [(b) => cabinet(b, 0x2f9f94, CREAM)],
    breakable: props.crate,
    dress(site) {
      const { b, width, height } = site;
      const tables = pieces.filter((piece) => kindOf(game, piece) === "table").map(groundOf);
      const border = Math.min(width / 2, ...tables.map(({ x }) => Math.floor(x) - 2));
      site.patches.push(
        { floor: "lino", edges: [0, 0, border, height] },
        { floor: "planks", edges: [border, 0, width, height] },
      );
      skyline(site, 4);
      backWall(site, game);
      kerb(site, 0xb8563f, 0.3);
      furnish(site, border);
      road(site);
      if (game.save.kitchen.soiree) decorate(site, game.save.kitchen.soiree.evening);
      const backDoor = groundOf(centreOf(game.master.home.backDoor));
      site.marks.push({ mark: doormat("RUELLE"), at: { ...backDoor, x: backDoor.x - 0.5 } });
      for (const piece of pieces) {
        site.marks.push({ mark: (p) => p.haze(SHADOW, 0.4, 1), at: groundOf(piece) });
      }
      for (const at of tables) site.marks.push({ mark: rug, at });
      b.sheltered(() => {
        for (const { x, z } of tables) {
          for (const side of [-1, 1]) b.place(stool, [x + side, 0, z]);
        }
        for (const { x, z } of game.save.kitchen.soiree ? tables : []) {
          b.drum(CREAM, [0.12, 0.3, 0.12], [x, WORKTOP, z - 0.2]);
          b.place(props.fire, [x, WORKTOP + 0.3, z - 0.2], { scale: 0.25 });
          b.halo(2.6, [x, WORKTOP + 0.4, z - 0.2]);
        }
        b.solidly(() => {
          for (const piece of pieces) {
            const { x, z } = groundOf(piece);
            b.place(models[kindOf(game, piece)], [x, 0, z]);
          }
        });
      });
    },
  };
}

const stool: Prop = (b) => {
  b.drum(STEEL, [0.3, 0.3, 0.3], [0, 0, 0], { taper: 0.4, turn: TAU / 8 });
  b.drum(0x2f9f94, [0.6, 0.12, 0.6], [0, 0.3, 0]);
};

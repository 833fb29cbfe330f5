import { range } from "#kernel";
import { fillBox, type Pen, paint } from "../stage/canvas.ts";
import { cycle, scatter } from "../stage/maths.ts";
import { blend, css, WHITE } from "../stage/palette.ts";

const SIDE_PX = 512;
/** A floor's picture repeats every so many tiles. */
export const FLOOR_TILES = 8;
export const FLOOR_PX_PER_TILE: number = SIDE_PX / FLOOR_TILES;

/** One stone in five leans towards one of these. */
const TINGES = [0xc86848, 0x484878, 0xe8c888, 0x302838] as const;

type Floor = (pen: Pen) => void;

interface Paving {
  readonly joint: number;
  readonly colours: readonly [number, number];
  readonly columns: number;
  readonly rows: number;
  readonly radius?: number;
  readonly staggered?: boolean;
  readonly chequered?: boolean;
}

function paving(options: Paving): Floor {
  const { joint, colours, columns, rows, radius = 2, staggered, chequered } = options;
  const [width, height] = [SIDE_PX / columns, SIDE_PX / rows];
  return (pen) => {
    fillBox(pen, css(joint), [0, 0, SIDE_PX, SIDE_PX]);
    for (const row of range(rows)) {
      for (const column of range(columns)) {
        const share = chequered ? (row + column) % 2 : scatter(row * 41 + column);
        const left = (column + (staggered ? (row % 2) / 2 : 0)) * width;
        const oddity = scatter(row * 17 + column * 5.3);
        const plain = blend(...colours, share);
        const colour =
          oddity < 0.2 && !chequered ? blend(plain, cycle(TINGES, oddity * 20), 0.16) : plain;
        for (const shift of left + width > SIDE_PX ? [0, -SIDE_PX] : [0]) {
          const [x, y] = [left + shift + 1.5, row * height + 1.5];
          fillBox(pen, css(blend(colour, WHITE, 0.16)), [x, y, width - 3, height - 3], radius);
          fillBox(pen, css(colour), [x + 1.5, y + 2.5, width - 4.5, height - 5.5], radius);
        }
      }
    }
  };
}

/** Broad patches, then small flecks: grass, earth, asphalt. */
function mottled(base: number, patch: number, fleck: readonly [number, number, number]): Floor {
  const [colour, width, height] = fleck;
  return (pen) => {
    fillBox(pen, css(base), [0, 0, SIDE_PX, SIDE_PX]);
    for (const index of range(16)) {
      const size = 50 + 90 * scatter(index + 0.7);
      const [x, y] = [scatter(index) * SIDE_PX, scatter(index + 0.3) * SIDE_PX];
      for (const copy of range(4)) {
        const [left, top] = [x - (copy % 2) * SIDE_PX, y - (copy >> 1) * SIDE_PX];
        fillBox(pen, css(patch, 0.35), [left, top, 1.4 * size, size], size / 2);
      }
    }
    for (const index of range(420)) {
      const [x, y] = [scatter(index + 0.1) * 504, scatter(index + 0.6) * 500];
      const shade = index % 3 === 0 ? blend(base, WHITE, 0.2) : colour;
      fillBox(pen, css(shade, 0.7), [x, y, width, height], 2);
    }
  };
}

const bricks = (joint: number, first: number, second: number) =>
  paving({ joint, colours: [first, second], columns: 12, rows: 16, radius: 9, staggered: true });
const slabs = (joint: number, first: number, second: number) =>
  paving({ joint, colours: [first, second], columns: 4, rows: 4 });
const chequers = (joint: number, first: number, second: number) =>
  paving({ joint, colours: [first, second], columns: 8, rows: 8, chequered: true });

export type FloorId =
  | "cobbles"
  | "cellar"
  | "asphalt"
  | "lawn"
  | "trail"
  | "track"
  | "pavement"
  | "marble"
  | "metro"
  | "terrazzo"
  | "sandstone"
  | "carpet"
  | "planks"
  | "lino"
  | "baize"
  | "steel";

const FLOORS: Readonly<Record<FloorId, Floor>> = {
  cobbles: bricks(0x544858, 0x807070, 0x9c8c80),
  cellar: bricks(0x40344c, 0x64586c, 0x7c6c74),
  asphalt: mottled(0x706c80, 0x5c586c, [0x4c485c, 4, 4]),
  lawn: mottled(0x68a848, 0x80b850, [0x48903c, 3, 9]),
  trail: mottled(0x7c9848, 0xa88c58, [0x5c7838, 4, 7]),
  track: mottled(0x5878b8, 0x5070b0, [0x4864a0, 3, 3]),
  pavement: paving({
    joint: 0x5c586c,
    colours: [0x848094, 0x9890a0],
    columns: 5,
    rows: 8,
    staggered: true,
  }),
  marble: chequers(0xc8a860, 0x58908c, 0x407078),
  metro: paving({ joint: 0x54404c, colours: [0x8c6858, 0xa88064], columns: 16, rows: 16 }),
  terrazzo: chequers(0x6c7890, 0x94a8b4, 0x8494ac),
  sandstone: slabs(0x70583c, 0xa88c5c, 0xbca070),
  carpet: chequers(0x4c5478, 0x606c98, 0x58608c),
  planks: paving({
    joint: 0x5c3820,
    colours: [0xa06c3c, 0xb8844c],
    columns: 3,
    rows: 20,
    staggered: true,
  }),
  lino: chequers(0x9c9484, 0xe0d4bc, 0x6ca49c),
  baize: chequers(0xb89038, 0x1c7858, 0x186c50),
  steel: slabs(0x40445c, 0x707890, 0x7c849c),
};

export function floorCanvas(floor: FloorId, wash: readonly [number, number]): HTMLCanvasElement {
  return paint(SIDE_PX, SIDE_PX, (pen) => {
    FLOORS[floor](pen);
    fillBox(pen, css(...wash), [0, 0, SIDE_PX, SIDE_PX]);
  });
}

import { range } from "#kernel";
import { BARK, blend, CREAM, css, ICE, INK, STEEL, WHITE, YELLOW } from "../stage/palette.ts";
import type { Mark } from "./brush.ts";
import type { FloorId } from "./floors.ts";

// What is painted or dropped on a floor. None of it is red, round or edged in cream, so that it is
// never taken for a warning, for loot or for cover.

const dark = (alpha: number) => css(INK, alpha);
const pale = (alpha: number) => css(CREAM, alpha);
const CHALKS = [0xffc0e0, 0xa8e8ff, 0xfff0a0, CREAM] as const;

const crack: Mark = (p) => {
  const joints = range(7).map((step) => [step * 0.3 - 0.9, p.random(-0.2, 0.2)] as const);
  p.line(dark(0.4), 0.045, joints);
  for (const [x, z] of [p.pick([[0, 0], ...joints]), p.pick([[0, 0], ...joints])]) {
    p.line(dark(0.35), 0.03, [
      [x, z],
      [x + 0.15, z + p.random(-0.5, 0.5)],
    ]);
  }
};

/** Rain, or ice; the heatwave has dried them all. */
const puddle: Mark = (p) => {
  if (p.mood.season === "heat") return crack(p);
  const size = p.random(1.1, 1.9);
  p.haze(INK, 0.28, size * 0.85);
  p.spill(css(p.mood.snow ? ICE : blend(p.mood.water, 0xa8a0d0, 0.6), 0.55), size);
  p.box(pale(0.5), [size * 0.36, 0.05], [-0.1, -0.1]);
  p.box(pale(0.4), [size * 0.18, 0.05], [0.15, 0.08]);
};

const stain =
  (colour: number, alpha: number): Mark =>
  (p) => {
    p.spill(css(colour, alpha), p.random(0.7, 1.3));
    p.strew(() => p.oval(css(colour, alpha), [0.14, 0.1]), 5, 0.75);
  };
const [oil, moss, flour] = [stain(INK, 0.22), stain(0x58883c, 0.4), stain(WHITE, 0.45)];

const flecks =
  (colours: readonly [number, ...number[]], length: number, width: number, count = 12): Mark =>
  (p) =>
    p.strew(() => p.box(css(p.pick(colours), 0.8), [length, width]), count, 0.65);
const straw = flecks([0xc8a860, 0xa88848], 0.4, 0.035, 18);
const twigs = flecks([BARK, 0x5c4030], 0.45, 0.05, 4);
const eggshell = flecks([CREAM, 0xd8c0a0], 0.12, 0.08, 7);
const confetti = flecks(CHALKS, 0.12, 0.07, 16);
const crumbs = flecks([0xe8c888, 0x7a4c28], 0.06, 0.05);

const leaves: Mark = (p) =>
  p.strew(
    () => p.oval(css(blend(p.pick(p.mood.leaves), 0xc89040, p.random(0, 0.6))), [0.26, 0.14]),
    9,
    0.7,
  );

const pebbles: Mark = (p) =>
  p.strew(
    () => {
      const size = p.random(0.1, 0.24);
      p.oval(dark(0.3), [size * 1.25, size], [0.02, 0.02]);
      p.oval(css(blend(0x8c849c, 0xc0b4ac, p.random())), [size, size * 0.8]);
    },
    7,
    0.55,
  );

const sheet: Mark = (p) => {
  p.box(dark(0.25), [0.42, 0.54], [0.03, 0.03]);
  p.box(css(blend(p.pick(CHALKS), 0xa8a0b0, 0.5)), [0.4, 0.52]);
  for (const z of [-0.14, 0, 0.07, 0.14]) p.box(dark(0.35), [0.28, z < 0 ? 0.1 : 0.03], [0, z]);
};
const papers: Mark = (p) => p.strew(sheet, 3, 0.45);

const grate: Mark = (p) => {
  p.box(css(0x686478), [1.1, 0.7], [0, 0], 0.06);
  for (const slot of range(6)) p.box(dark(0.6), [0.08, 0.5], [slot * 0.16 - 0.4, 0]);
};

const prints =
  (size: number, paint: string): Mark =>
  (p) => {
    const bend = p.random(-0.06, 0.06);
    for (const step of range(9)) {
      const [x, z] = [(step - 4) * size * 1.7, bend * (step - 4) ** 2 + (step % 2) * size];
      p.oval(paint, [size * 0.7, size * 0.5], [x, z]);
      p.oval(paint, [size * 0.3, size * 0.4], [x - size * 0.58, z]);
    }
  };
const [footprints, pawPrints] = [prints(0.3, dark(0.2)), prints(0.17, dark(0.3))];

const skid: Mark = (p) => {
  const bend = p.random(-0.035, 0.035);
  for (const side of [-0.4, 0.4]) {
    const curve = range(13).map(
      (step) => [(step - 6) * 0.4, side + bend * (step - 6) ** 2] as const,
    );
    p.line(dark(0.17), 0.2, curve);
  }
};

const coil =
  (colour: number): Mark =>
  (p) => {
    const loops = range(44).map((step) => {
      const reach = 0.08 + step * 0.008;
      return [Math.cos(step / 2) * reach, Math.sin(step / 2) * reach] as const;
    });
    const rope = [...loops, [-0.45, 0.05], [-0.7, -0.3], [-1.2, -0.2]] as const;
    p.line(dark(0.35), 0.11, rope);
    p.line(css(colour), 0.06, rope);
  };

const fishbone: Mark = (p) => {
  p.box(pale(0.65), [0.6, 0.04]);
  p.oval(pale(0.65), [0.22, 0.2], [0.35, 0]);
  for (const rib of range(4)) p.box(pale(0.65), [0.035, 0.3 - rib * 0.04], [0.14 - rib * 0.12, 0]);
};

const plank: Mark = (p) => {
  p.box(dark(0.3), [1.34, 0.28], [0.03, 0.04]);
  p.box(css(0x94704c), [1.3, 0.24]);
  for (const x of [-0.52, 0.52]) p.oval(dark(0.6), [0.05, 0.05], [x, 0]);
};

const hopscotch: Mark = (p) => {
  const chalk = css(p.pick(CHALKS), 0.5);
  for (const [column, lanes] of [[0], [-0.3, 0.3], [0], [-0.3, 0.3]].entries()) {
    for (const z of lanes) {
      const corners = range(5).map((turn) => {
        const angle = ((turn + 0.5) * Math.PI) / 2;
        return [column * 0.6 - 0.9 + Math.cos(angle) * 0.42, z + Math.sin(angle) * 0.42] as const;
      });
      p.line(chalk, 0.04, corners);
    }
  }
};

const writing =
  (words: readonly [string, ...string[]], paint: string, height: number): Mark =>
  (p) =>
    p.word(paint, p.pick(words), height);
const graffiti = writing(
  ["VIVE LA POUTINE", "K. ÉTAIT ICI", "NON À L’ŒUF"],
  css(0xa8e8ff, 0.4),
  0.6,
);

const blanket: Mark = (p) => {
  p.box(pale(0.55), [1.5, 1.2]);
  for (const stripe of [-0.45, 0, 0.45]) {
    p.box(css(0x4878c8, 0.4), [0.22, 1.2], [stripe, 0]);
    p.box(css(0x4878c8, 0.4), [1.5, 0.2], [0, stripe * 0.85]);
  }
};

const engravedFork: Mark = (p) => {
  p.box(dark(0.25), [0.9, 0.1], [-0.3, 0]);
  p.box(dark(0.25), [0.14, 0.52], [0.22, 0]);
  for (const tine of range(4)) p.box(dark(0.25), [0.45, 0.07], [0.52, tine * 0.15 - 0.225]);
};

const hatch: Mark = (p) => {
  p.box(dark(0.3), [1.3, 1.3], [0, 0], 0.1);
  p.box(css(STEEL, 0.3), [1.16, 1.16], [0, 0], 0.08);
  for (const tread of range(16)) {
    const at = [(tread % 4) * 0.26 - 0.39, (tread >> 2) * 0.26 - 0.39] as const;
    p.place(() => p.box(dark(0.3), [0.18, 0.05]), at, (tread + (tread >> 2)) % 2 ? 0.8 : -0.8);
  }
};

export interface Wear {
  /** Strewn all over, at any angle. */
  readonly small: readonly [Mark, ...Mark[]];
  /** Each once, the right way up. */
  readonly large?: readonly Mark[];
  /** The colour of the path that feet have worn between the doors. */
  readonly trodden?: number;
}

const stencil = (...words: [string, ...string[]]) => writing(words, pale(0.3), 1.3);

export const WEAR: Readonly<Record<FloorId, Wear>> = {
  cobbles: {
    small: [puddle, moss, moss, fishbone, plank, straw, oil, pebbles, leaves],
    large: [
      stencil("QUAI", "PORT DE MTL"),
      coil(0xb89868),
      grate,
      puddle,
      coil(0xb89868),
      graffiti,
    ],
  },
  asphalt: {
    small: [crack, crack, oil, puddle, pebbles, pebbles, skid, leaves, plank],
    large: [
      stencil("LENTEMENT", "ARRÊT"),
      writing(["GAZ ?", "À REFAIRE"], css(YELLOW, 0.4), 0.7),
      grate,
    ],
  },
  pavement: {
    small: [crack, papers, leaves, leaves, puddle, eggshell, oil, footprints],
    large: [hopscotch, graffiti, grate, grate],
  },
  lawn: {
    small: [leaves, moss, moss, pebbles, twigs],
    large: [blanket, puddle],
    trodden: 0xc0a068,
  },
  trail: { small: [leaves, leaves, twigs, pebbles, moss, pawPrints], trodden: 0xb89060 },
  track: { small: [footprints, leaves], large: [stencil("1976")] },
  cellar: {
    small: [puddle, crack, straw, straw, moss, pawPrints, crumbs],
    large: [grate, coil(0xb89868)],
  },
  metro: {
    small: [papers, footprints, oil, eggshell, crack],
    large: [stencil("MÉTRO"), graffiti, grate],
  },
  terrazzo: { small: [confetti, confetti, papers, footprints], large: [stencil("SOLDES"), grate] },
  marble: { small: [crack, crack, eggshell] },
  sandstone: { small: [crack, moss, pebbles, engravedFork, stain(0xe0c888, 0.4)] },
  carpet: {
    small: [papers, papers, stain(0x40281c, 0.3), eggshell],
    large: [coil(0x383050), hatch],
  },
  steel: { small: [oil, footprints, crack, pebbles], large: [hatch, hatch, grate, coil(0x383050)] },
  baize: { small: [confetti, papers, footprints], large: [stencil("FAITES VOS ŒUFS")] },
  planks: { small: [crumbs, crumbs, stain(0x40281c, 0.12), pawPrints] },
  lino: { small: [flour, crumbs, stain(0xa07828, 0.2), footprints] },
};

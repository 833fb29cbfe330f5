import { range } from "#kernel";
import { BARK, blend, CREAM, RED, STONE } from "../../stage/palette.ts";
import type { Prop } from "../builder.ts";
import * as town from "../buildings.ts";
import * as props from "../props.ts";
import {
  along,
  FRONT,
  flanks,
  kerb,
  row,
  type Site,
  skyline,
  streetLamps,
  type Theme,
  water,
} from "../site.ts";
import { lawnFront } from "./streets.ts";

const drum: Prop = (b) => {
  b.drum(BARK, [0.4, 0.75, 0.4], [0, 0, 0], { taper: 1.7 });
  b.drum(RED, [0.62, 0.1, 0.62], [0, 0.45, 0]);
  b.drum(CREAM, [0.72, 0.08, 0.72], [0, 0.75, 0]);
};

/** In the heatwave, the mountain burns. */
const woodland: Prop = (b) => {
  b.pick([props.tree, props.pine])(b);
  if (b.mood.season === "heat" && b.random() < 0.22) b.place(props.fire, [0.2, 1.5, 0.5]);
};

function ridge(site: Site): void {
  const { b, width } = site;
  along(site, 5, (x) => {
    const height = Math.max(2.5, 6.4 - Math.abs(x - width / 2 - 4) * 0.3);
    const green = blend(b.pick(b.mood.leaves), b.mood.skyline, 0.4);
    b.lump(green, [9, height, 3], [x, -height / 2 - 0.8, -4.8]);
  });
  b.place(town.cross, [width / 2 + 4.6, 2.2, -4.2]);
}

function woods(site: Site, north: () => void): void {
  north();
  kerb(site, 0x9c8c7c);
  flanks(site, [woodland, woodland, props.rock, props.bush]);
  lawnFront(site);
}

const WILD = {
  floor: "trail",
  cover: [props.rock],
  breakable: props.logs,
} as const;

export const pied: Theme = {
  floor: "lawn",
  cover: [props.rock, props.planter],
  breakable: drum,
  dress: (site) =>
    woods(site, () => {
      ridge(site);
      row(site, -2.8, 1.8, [woodland]);
      site.b.place(town.monument, [site.width / 2 - 3, 0, FRONT]);
      streetLamps(site);
    }),
};

export const mont: Theme = {
  ...WILD,
  dress: (site) =>
    woods(site, () => {
      ridge(site);
      row(site, -2.6, 1.4, [woodland]);
      row(site, -1, 1.9, [woodland, props.rock, props.bush]);
    }),
};

export const lake: Theme = {
  ...WILD,
  dress: (site) =>
    woods(site, () => {
      ridge(site);
      water(site, -2.9, -0.5);
      row(site, -3.3, 1.5, [woodland]);
      site.b.drum(BARK, [2.4, 1, 1.6], [site.width / 2 - 5, 0, -1.8], { taper: 0.3 });
      site.b.place(props.logs, [site.width / 2 - 3.5, 0, -1.3]);
    }),
};

export const lookout: Theme = {
  ...WILD,
  floor: "pavement",
  dress: (site) =>
    woods(site, () => {
      const { b, width } = site;
      skyline(site, 3.4);
      b.place(town.chalet, [width / 2 - 7, 0, FRONT]);
      along(site, 0.45, (x) => {
        b.drum(STONE, [0.2, 0.7, 0.2], [x, 0, -3.2]);
        b.box(CREAM, [0.45, 0.14, 0.34], [x, 0.7, -3.2]);
      });
      streetLamps(site);
    }),
};

export const summit: Theme = {
  ...WILD,
  dress: (site) =>
    woods(site, () => {
      skyline(site, 1.4);
      site.b.place(town.cross, [site.width / 2, 0, -2], { scale: 2.7 });
      row(site, -1.2, 2.4, [props.rock, props.pine, props.logs]);
    }),
};

const willow: Prop = (b) => {
  b.drum(BARK, [0.9, 2.8, 0.9], [0, 0, 0], { taper: 0.6 });
  const leaves = b.pick(b.mood.leaves);
  b.lump(leaves, [4.4, 1.9, 2.4], [0, 2.4, 0]);
  for (const strand of range(17)) {
    const length = b.random(1.2, 2.2);
    const at = [strand * 0.26 - 2.1, 3.1 - length, b.random(0.7, 1.2)] as const;
    b.ball(blend(leaves, CREAM, b.random(0, 0.3)), [0.22, length, 0.2], at);
  }
};

export const glade: Theme = {
  ...WILD,
  floor: "lawn",
  dress: (site) =>
    woods(site, () => {
      const { b, width } = site;
      skyline(site, 1.5);
      row(site, -3, 1.4, [props.tree]);
      along(site, 7, (x) => b.place(willow, [x, 0, -2]));
      row(site, -0.8, 1.5, [props.bush]);
      for (const _ of range(24)) {
        b.halo(0.5, [b.random(0, width), b.random(0.6, 3), -0.3], 0xe0ff90);
      }
    }),
};

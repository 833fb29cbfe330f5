import { range } from "#kernel";
import { cycle, TAU } from "../../stage/maths.ts";
import {
  BARK,
  BLUE,
  CREAM,
  ICE,
  INK,
  IRON,
  MINT,
  ORANGE,
  RED,
  STEEL,
  STONE,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../../stage/palette.ts";
import type { Prop } from "../builder.ts";
import * as town from "../buildings.ts";
import * as sights from "../landmarks.ts";
import * as props from "../props.ts";
import { along, band, FRONT, row, type Site, skyline, type Theme, wall } from "../site.ts";
import { cave, enclose, hall, temple, ville } from "./interiors.ts";
import { basement, ghostStation, metro, tunnel } from "./metro.ts";
import { glade, lake, lookout, mont, pied, summit } from "./mountain.ts";
import { centre, cratere, parc, port } from "./streets.ts";
import { lift, roof, servers, tour } from "./tower.ts";

const PARTY = [RED, YELLOW, MINT, VIOLET, BLUE] as const;

/** A biome with something more in it. */
function adding(theme: Theme, more: (site: Site) => void, changes?: Partial<Theme>): Theme {
  const dress = (site: Site) => {
    theme.dress(site);
    more(site);
  };
  return { ...theme, ...changes, dress };
}

/** The strings of pink balls that roof Sainte-Catherine in summer. */
function pinkBalls(site: Site): void {
  along(site, 0.36, (x, index) => {
    for (const strand of range(2)) {
      const y = 2.3 + strand * 0.5 - Math.abs(Math.sin(index * 0.16)) * 0.4;
      site.b.ball(strand ? 0xff8fb8 : 0xff5a9a, [0.26, 0.26, 0.26], [x, y, -0.4], { glow: true });
    }
  });
  site.b.sign(site.name, [INK, 0xff8fb8], 5, [site.width / 2, 3.9, FRONT + 0.3]);
}

/** A room indoors whose back wall is lined with one prop. */
function gallery(name: string, colours: readonly [number, number], prop: Prop): Theme["dress"] {
  return (site) => {
    wall(site, ...colours);
    row(site, -1, 2, [prop]);
    along(site, 1, (x, index) => {
      site.b.ball(cycle(PARTY, index + 50), [0.22, 0.22, 0.22], [x, 4.2, FRONT], { glow: true });
    });
    site.b.sign(name, [INK, YELLOW], 5.5, [site.width / 2, 3.1, FRONT + 0.3]);
    site.b.halo(7, [site.width / 2, 3, FRONT + 0.1], colours[1]);
    enclose(site, colours[1], [prop, props.planter]);
  };
}

function cabinet(body: number, screen: number): Prop {
  return (b) => {
    b.box(body, [1, 1.6, 0.7], [0, 0, 0]);
    for (const pane of range(3)) {
      b.box(screen, [0.22, 0.4, 0.04], [pane * 0.27 - 0.27, 0.95, 0.36], { glow: true });
      b.box(b.pick(PARTY), [0.16, 0.16, 0.05], [pane * 0.27 - 0.27, 0.5, 0.36], { glow: true });
    }
  };
}

const shelving: Prop = (b) => {
  b.box(CREAM, [1, 0.9, 0.8], [0, 0, 0]);
  for (const tin of range(6)) {
    b.box(b.pick(PARTY), [0.24, 0.3, 0.1], [(tin % 3) * 0.3 - 0.3, 0.08 + (tin % 2) * 0.42, 0.4]);
  }
};

const tent: Prop = (b) => {
  b.roof(b.pick([ORANGE, BLUE]), [2, 1.5, 1.2], [0, 0, 0], 0.05);
  b.drum(INK, [0.7, 0.9, 0.3], [0, 0, 0.45], { taper: 0, bare: true });
};

const tyres: Prop = (b) => {
  for (const tyre of range(3)) b.hoop(IRON, 0.7, 0.4, [0, tyre * 0.27 - 0.2, 0], { tilt: TAU / 4 });
};

const eggRack: Prop = (b) => {
  for (const shelf of range(2)) {
    b.box(STEEL, [1, 0.08, 0.8], [0, 0.15 + shelf * 0.55, 0]);
    for (const x of [-0.3, 0, 0.3]) {
      b.ball(CREAM, [0.26, 0.36, 0.26], [x, 0.22 + shelf * 0.55, 0.2]);
    }
  }
};

function greenhouse(site: Site, crop: Prop): void {
  const { b } = site;
  skyline(site, 1.5);
  row(site, -3.1, 1.5, [props.tree]);
  along(site, 3, (x) => {
    b.hoop(WHITE, 3, 0.03, [x, 1.4, -2]);
    b.box(WHITE, [0.12, 3, 0.12], [x + 1.5, 0, -2]);
    b.box(WHITE, [3, 0.08, 0.08], [x, 2.9, -2]);
  });
  row(site, -1, 1.3, [crop]);
  enclose(site, STONE, [crop, props.tree]);
}

const BIOMES: Readonly<Record<string, Theme>> = {
  port: port(town.market),
  cratere: cratere(),
  parc,
  pied,
  mont,
  centre: centre(),
  hall,
  metro,
  ville,
  temple,
  tour,
  cave,
};

/** By a word of the room's id. */
export const PLACES: Readonly<Record<string, Theme>> = {
  grue: port(sights.freighter),
  quai: port(sights.habitat),
  entrepots: port(sights.silos),
  horloge: port(sights.bridge),
  detour: cratere(sights.overpass),
  fond: cratere(sights.giantOrange),
  catherine: adding(centre(), pinkBalls),
  boulevard: centre(sights.paifang),
  square: centre(sights.basilica),
  ruelle: centre(undefined, town.triplex),
  camp: adding(cratere(), ({ b, width }) => {
    for (const x of [-2.4, 2.4]) b.place(tent, [width / 2 + x, 0, -0.7]);
    b.place(props.fire, [width / 2 - 0.9, 0, -0.4]);
  }),
  nid: adding(cratere(), ({ b, width, height }) => {
    b.drum(0x585068, [11, 0.024, 9], [width / 2, 0, height / 2], { bare: true });
    b.drum(0x4c4058, [8, 0.03, 6.4], [width / 2, 0, height / 2], { bare: true });
    for (const straw of range(70)) {
      const angle = (straw * TAU) / 70;
      const at = [
        width / 2 + Math.cos(angle) * 5.5,
        0,
        height / 2 + Math.sin(angle) * 4.5,
      ] as const;
      b.box(0xd8b060, [1, 0.035, 0.07], at, { turn: TAU / 4 - angle + b.random(-0.6, 0.6) });
    }
  }),
  serre: { ...parc, dress: (site) => greenhouse(site, props.bush) },
  serres: { ...parc, floor: "steel", cover: [eggRack], dress: (site) => greenhouse(site, eggRack) },
  piste: adding(
    parc,
    (site) => {
      site.patches.push({ floor: "track", edges: [0, 0, site.width, site.height] });
      for (const lane of range(site.height / 2 - 1)) {
        band(site, CREAM, 2 * lane + 2, 2 * lane + 2.08);
      }
    },
    { floor: "track" },
  ),
  lac: lake,
  belvedere: lookout,
  sommet: summit,
  clairiere: glade,
  sanctuaire: adding(glade, (site) => row(site, -0.6, 5, [props.torch])),
  plaza: adding(centre(sights.ring), (site) => row(site, -0.7, 2.4, [props.eggStatue])),
  republique: adding(centre(sights.cityHall), (site) => {
    band(site, YELLOW, site.height / 2 - 1.6, site.height / 2 + 1.6);
    band(site, 0x4c5ca8, site.height / 2 - 1.45, site.height / 2 + 1.45, 0.026);
  }),
  casino: {
    ...cave,
    floor: "baize",
    dress: gallery("CASINO-BARGE", [0x781c40, YELLOW], cabinet(RED, CREAM)),
  },
  depotoir: adding(
    cratere(),
    (site) => row(site, -0.6, 1.1, [tyres, props.dustbin, props.carton]),
    {
      floor: "trail",
      cover: [tyres],
    },
  ),
  depanneur: {
    ...ville,
    floor: "lino",
    cover: [shelving],
    dress: gallery("DÉPANNEUR", [0x2c7878, YELLOW], cabinet(WHITE, ICE)),
  },
  cabane: {
    ...cave,
    floor: "planks",
    dress: gallery("CABANE À SUCRE", [BARK, WOOD], props.barrel),
  },
  chantier: adding(cratere(sights.overpass), ({ b, width }) =>
    b.place(town.crane, [width - 2, 0, -0.8]),
  ),
  studio: {
    ...tour,
    indoors: true,
    dress: gallery("ŒUF-TV · EN DIRECT", [0x1c3c98, STEEL], cabinet(INK, ICE)),
  },
  fete: { ...ville, dress: gallery("BONNE FÊTE 1967", [0x582c88, 0xff8fb8], props.balloons) },
  serveurs: servers,
  ascenseur: lift,
  toit: roof,
};

/** Apart, because a metro station may be named after the place above it. */
export const UNDERGROUND: Readonly<Record<string, Theme>> = {
  verte: tunnel(0x1f9f5a),
  orange: tunnel(ORANGE),
  fantome: ghostStation,
  sol: basement,
  chaufferie: basement,
  centrale: {
    ...metro,
    floor: "steel",
    dress: gallery("DANGER · 735 000 V", [IRON, YELLOW], cabinet(0x4c7c6c, MINT)),
  },
};

/** A biome that the view has never heard of looks like downtown. */
export function themeOf(room: string, biome: string): Theme {
  const places = biome === "metro" ? UNDERGROUND : PLACES;
  const word = room.split(/[-_]/).find((part) => Object.hasOwn(places, part));
  return (word ? places[word] : undefined) ?? BIOMES[biome] ?? centre();
}

import type {
  Customer,
  Fixture,
  Furniture,
  Home,
  Modifier,
  Point,
  Staff,
  Table,
  Text,
  Upgrade,
} from "../rules/master/index.ts";
import { owns, text } from "./script.ts";
import { WEAPONS } from "./weapons.ts";

export const HOME: Home = {
  room: "home",
  entrance: [15, 11],
  backDoor: [19, 2],
  dirtyAtStart: 3,
  fallbackDish: "frites",
  lavaItem: "piment",
  pest: "rat",
};

const FIXED: readonly Fixture[] = [
  "counter",
  "roomShutter",
  "counterShutter",
  "souvenir",
  "menu",
  "upgrades",
];

function piece(
  kind: Fixture,
  name: Text,
  sprite: string,
  count: number,
  ...spots: Point[]
): Furniture {
  return { name, sprite, kind, count, spots, movable: !FIXED.includes(kind) };
}

export const FURNITURE: Table<Furniture> = {
  fryer: piece("fryer", text("Friteuse", "Fryer"), "french-fries", 1, [2, 0], [1, 0]),
  griddle: piece("griddle", text("Plaque", "Griddle"), "pan", 1, [4, 0], [5, 0]),
  pot: piece("pot", text("Chaudron", "Pot"), "pot-of-food", 1, [0, 3], [0, 2]),
  spice: piece("spice", text("Comptoir à épices", "Spice Counter"), "hot-pepper", 0, [3, 4]),
  sink: piece("sink", text("Évier", "Sink"), "sponge", 1, [0, 6]),
  bin: piece("bin", text("Poubelle", "Bin"), "wastebasket", 1, [0, 8]),
  pass: piece("pass", text("Passe", "Pass"), "bellhop-bell", 3, [6, 3], [6, 4], [6, 5]),
  table: piece(
    "table",
    text("Table", "Table"),
    "fork-and-knife-with-plate",
    3,
    [10, 3],
    [10, 7],
    [14, 5],
    [14, 2],
    [14, 8],
    [18, 5],
  ),
  counter: piece(
    "counter",
    text("Comptoir pour emporter", "Take-out Counter"),
    "takeout-box",
    1,
    [4, 11],
  ),
  "counter-shutter": piece(
    "counterShutter",
    text("Volet du comptoir", "Counter Shutter"),
    "window",
    1,
    [7, 11],
  ),
  "room-shutter": piece(
    "roomShutter",
    text("Volet de la salle", "Dining Room Shutter"),
    "window",
    1,
    [12, 11],
  ),
  cot: piece("cot", text("Lit de camp", "Cot"), "bed", 1, [0, 11]),
  lamp: piece("lamp", text("Lampe de la salle", "Dining Room Lamp"), "diya-lamp", 1, [19, 8]),
  menu: piece("menu", text("Ardoise du menu", "Menu Board"), "clipboard", 1, [8, 0]),
  upgrades: piece("upgrades", text("Catalogue", "Catalogue"), "toolbox", 1, [11, 0]),
  photo: piece("souvenir", text("Photo de mariage", "Wedding Photo"), "wedding-photo", 0, [13, 0]),
  "wall-fork": piece("souvenir", text("La Fourchette", "The Fork"), "fork", 0, [15, 0]),
  "portal-window": piece(
    "souvenir",
    text("Fenêtre-portail", "Portal Window"),
    "cyclone",
    0,
    [16, 0],
    [17, 0],
    [18, 0],
    [19, 0],
  ),
};

function more(of: string, add = 1): Modifier[] {
  return [{ stat: "furniture", of, add }];
}

function ranked(
  name: Text,
  about: Text,
  sprite: string,
  modifiers: Modifier[],
  prices = [40, 100, 180],
): Upgrade {
  return { name, about, sprite, scope: "dimension", prices, modifiers };
}

function lasting(
  name: Text,
  about: Text,
  sprite: string,
  prices: number[],
  modifiers: Modifier[],
): Upgrade {
  return { name, about, sprite, scope: "meta", prices, modifiers };
}

const POCKET: Modifier[] = [{ stat: "pockets", add: 1 }];
const ONE_MORE_DISH = text("Un plat de plus en plongée.", "One more dish on a dive.");
const TWO_AT_ONCE = text("Deux plats à la fois.", "Two dishes at once.");
const ON_THE_WALL = text("Au mur, pour de bon.", "On the wall, for good.");

const WEAPON_UPGRADES: Table<Upgrade> = Object.fromEntries(
  Object.entries(WEAPONS).map(([id, { name, sprite }]) => [
    `hone-${id}`,
    {
      ...lasting(
        name,
        text(
          `+{data:upgrades.hone-${id}.modifiers.0.percent} % de dégâts avec cette arme.`,
          `+{data:upgrades.hone-${id}.modifiers.0.percent}% damage with this weapon.`,
        ),
        sprite,
        [100],
        [{ stat: "damage", of: id, percent: 20 }],
      ),
      when: owns(id),
    },
  ]),
);

export const UPGRADES: Table<Upgrade> = {
  hp: ranked(
    text("Tablier matelassé", "Padded Apron"),
    text("+{data:upgrades.hp.modifiers.0.add} PV.", "+{data:upgrades.hp.modifiers.0.add} HP."),
    "red-heart",
    [{ stat: "hp", add: 20 }],
  ),
  endurance: ranked(
    text("Bons souliers", "Sensible Shoes"),
    text(
      "+{data:upgrades.endurance.modifiers.0.add} s d’endurance.",
      "+{data:upgrades.endurance.modifiers.0.add} s of endurance.",
    ),
    "high-voltage",
    [{ stat: "endurance", add: 60 }],
  ),
  damage: ranked(
    text("Huile de coude", "Elbow Grease"),
    text(
      "+{data:upgrades.damage.modifiers.0.percent} % de dégâts.",
      "+{data:upgrades.damage.modifiers.0.percent}% damage.",
    ),
    "flexed-biceps",
    [{ stat: "damage", percent: 15 }],
  ),
  table: ranked(
    text("Une table de plus", "Another Table"),
    text("Deux places de plus.", "Two more seats."),
    "chair",
    more("table"),
    [30, 60, 100],
  ),
  fryer: lasting(
    text("Deuxième friteuse", "Second Fryer"),
    TWO_AT_ONCE,
    "french-fries",
    [90],
    more("fryer"),
  ),
  griddle: lasting(
    text("Deuxième plaque", "Second Griddle"),
    TWO_AT_ONCE,
    "pan",
    [90],
    more("griddle"),
  ),
  pot: lasting(
    text("Deuxième chaudron", "Second Pot"),
    TWO_AT_ONCE,
    "pot-of-food",
    [90],
    more("pot"),
  ),
  plates: lasting(
    text("Vaisselle de matante", "Auntie’s China"),
    text(
      "+{data:upgrades.plates.modifiers.0.add} assiettes.",
      "+{data:upgrades.plates.modifiers.0.add} plates.",
    ),
    "plate",
    [50],
    [{ stat: "plates", add: 4 }],
  ),
  menu: lasting(
    text("Plus grande ardoise", "Bigger Board"),
    text("Un plat de plus au menu.", "One more dish on the menu."),
    "clipboard",
    [70, 70],
    [{ stat: "menuSize", add: 1 }],
  ),
  worker: lasting(
    text("Quatrième tablier", "Fourth Apron"),
    text("Une personne de plus en service.", "One more worker on duty."),
    "cook",
    [150],
    [{ stat: "workers", add: 1 }],
  ),
  pocket: {
    ...lasting(
      text("Poche cousue", "Sewn-on Pocket"),
      ONE_MORE_DISH,
      "sewing-needle",
      [80, 80],
      POCKET,
    ),
    when: { is: "upgrade", upgrade: "first-pocket" },
  },
  ...WEAPON_UPGRADES,
  "first-pocket": lasting(
    text("Première poche", "First Pocket"),
    ONE_MORE_DISH,
    "clutch-bag",
    [],
    POCKET,
  ),
  "tunnel-pocket": lasting(text("Poche perdue", "Lost Pocket"), ONE_MORE_DISH, "purse", [], POCKET),
  "spice-counter": lasting(
    text("Comptoir à épices", "Spice Counter"),
    text(
      "Un passage : épicé, +20 %. Un deuxième, avec un piment de lave : +80 %.",
      "Once: spicy, +20%. Again, with a lava chili: +80%.",
    ),
    "hot-pepper",
    [],
    more("spice"),
  ),
  photo: lasting(
    text("Photo de mariage", "Wedding Photo"),
    ON_THE_WALL,
    "wedding-photo",
    [],
    more("photo"),
  ),
  "wall-fork": lasting(
    text("La Fourchette", "The Fork"),
    ON_THE_WALL,
    "fork",
    [],
    more("wall-fork"),
  ),
  "portal-windows": lasting(
    text("Fenêtres-portails", "Portal Windows"),
    text("Vue sur quatre Montréal.", "A view of four Montréals."),
    "cyclone",
    [],
    more("portal-window", 4),
  ),
};

export const STAFF: Table<Staff> = {
  bob: {
    role: "washer",
    perk: text("Lave deux fois plus vite. Avec la langue.", "Washes twice as fast. Don’t ask how."),
    pacePercent: 100,
  },
  eltuna: {
    role: "waiter",
    perk: text(
      "+{data:staff.eltuna.modifiers.0.percent} % de patience.",
      "+{data:staff.eltuna.modifiers.0.percent}% patience.",
    ),
    modifiers: [{ stat: "patience", percent: 20 }],
  },
  gab: {
    role: "cook",
    perk: text("Ne brûle jamais rien.", "Never burns a thing."),
    neverBurns: true,
  },
  jay: {
    role: "waiter",
    perk: text("Sert deux fois plus vite.", "Serves twice as fast."),
    pacePercent: 100,
  },
  "gars-rond": {
    role: "cook",
    perk: text("Épice tout ce qu’il cuisine.", "Spices everything he cooks."),
    spices: true,
  },
  mld: {
    role: "waiter",
    perk: text(
      "Maître d’hôtel : +{data:staff.mld.modifiers.0.percent} % de pourboires.",
      "Maître d’: +{data:staff.mld.modifiers.0.percent}% tips.",
    ),
    modifiers: [{ stat: "tips", percent: 20 }],
  },
  saule: {
    role: "washer",
    perk: text(
      "Sa musique fait patienter : +{data:staff.saule.modifiers.0.percent} %.",
      "His music soothes: +{data:staff.saule.modifiers.0.percent}% patience.",
    ),
    modifiers: [{ stat: "patience", percent: 25 }],
  },
  abominable: {
    role: "waiter",
    perk: text("Porte quatre choses à la fois.", "Carries four things at once."),
    carries: 4,
  },
};

export const REGULARS: Table<Customer> = {
  regular: {
    name: text("Client", "Customer"),
    kind: "ordinary",
    sprites: [
      "old-woman",
      "old-man",
      "student",
      "artist",
      "mechanic",
      "farmer",
      "singer",
      "teacher",
      "firefighter",
      "technologist",
    ],
  },
};

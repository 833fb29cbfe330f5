import { DAY_MS, HOUR_MS, MINUTE_MS, range, SECOND_MS } from "#kernel";

// Every number that the rules use. Durations are in ticks unless their name says otherwise.

export const COINS_MAX = 1e12;

export const PRESENCE_MS: number = 30 * SECOND_MS;
export const AWAY_MAX_MS: number = 8 * HOUR_MS;
export const REPORT_AFTER_MS: number = 5 * MINUTE_MS;
/** What a millisecond adds to a zoo's clock, and what a tick takes from it. */
export const CLOCK = { present: 12, away: 1, tick: 120_000 } as const;
export const TICK_MS: number = CLOCK.tick / CLOCK.present;
export const ABSENCE_DEATHS_MAX = 3;

export const DAY = { ticks: 30, lastArrival: 23, night: 26, mealEvery: 10 } as const;
export const DAYS_PER_SEASON = 3;

export type Weather = "sun" | "cloud" | "rain" | "heatwave" | "snow";
export const WEATHER: Readonly<Record<Weather, { degrees: number; visitorsPercent: number }>> = {
  sun: { degrees: 3, visitorsPercent: 100 },
  cloud: { degrees: 0, visitorsPercent: 90 },
  rain: { degrees: -2, visitorsPercent: 75 },
  heatwave: { degrees: 8, visitorsPercent: 60 },
  snow: { degrees: -6, visitorsPercent: 60 },
};

export const SEASON_IDS = ["spring", "summer", "autumn", "winter"] as const;
export type SeasonId = (typeof SEASON_IDS)[number];
export interface Season {
  readonly degrees: number;
  readonly odds: Readonly<Record<"sun" | "cloud" | "rain", number>>;
  readonly middleDay?: Weather;
  readonly love: number;
  readonly recovery: number;
  readonly rations: number;
}
export const SEASONS: Readonly<Record<SeasonId, Season>> = {
  spring: { degrees: 15, odds: { sun: 50, cloud: 30, rain: 20 }, love: 6, recovery: 3, rations: 1 },
  summer: {
    degrees: 26,
    odds: { sun: 70, cloud: 20, rain: 10 },
    middleDay: "heatwave",
    love: 4,
    recovery: 2,
    rations: 1,
  },
  autumn: { degrees: 13, odds: { sun: 20, cloud: 40, rain: 40 }, love: 4, recovery: 2, rations: 1 },
  winter: {
    degrees: 2,
    odds: { sun: 20, cloud: 50, rain: 30 },
    middleDay: "snow",
    love: 2,
    recovery: 1,
    rations: 2,
  },
};

export const COLUMNS = 6;
export const BIOMES = ["meadow", "ocean", "mountain"] as const;
export type Biome = (typeof BIOMES)[number];
export const BIOME_COST = 50;
export const SHELTER = { cost: 200, degrees: 12 } as const;
export const LAUNCH = { coins: 200, rations: 60, rows: 5, love: [120, 80, 40] } as const;

export const UPGRADES = [
  "tickets",
  "food",
  "nursery",
  "reception",
  "school",
  "truck",
  "rows",
  "shop",
  "research",
  "map",
] as const;
export type Upgrade = (typeof UPGRADES)[number];

function cubes(factor: number, count: number): number[] {
  return range(count).map((at) => factor * (at + 1) * (at + 1) * (at + 1));
}

/** The price of each level after the first. Shops start from none. */
export const UPGRADE_COSTS: Readonly<Record<Upgrade, readonly number[]>> = {
  tickets: cubes(120, 19),
  food: cubes(100, 7),
  nursery: cubes(200, 5),
  reception: cubes(200, 3),
  school: cubes(500, 4),
  truck: cubes(300, 3),
  rows: cubes(1000, 6),
  shop: cubes(400, 5),
  research: [600, 8000, 120_000, 2_000_000, 12_000_000],
  map: [4000, 60_000, 1_000_000, 6_000_000],
};
export const PER_LEVEL = { visitors: 20, admissions: 2, rations: 60, schoolPercent: 10 } as const;

export interface Colour {
  readonly biome: Biome;
  readonly degrees: readonly [min: number, max: number];
  readonly base: number;
  readonly research: number;
  /** The lab that sells its eggs, which is also the map level that opens that lab. */
  readonly lab: number;
  /** By rarity. */
  readonly predators: readonly number[];
}
export const COLOURS: readonly Colour[] = [
  { biome: "meadow", degrees: [-5, 35], base: 20, research: 1, lab: 1, predators: [3] },
  { biome: "ocean", degrees: [-5, 33], base: 20, research: 1, lab: 1, predators: [2] },
  { biome: "mountain", degrees: [-15, 33], base: 20, research: 1, lab: 1, predators: [3, 4] },
  { biome: "meadow", degrees: [4, 42], base: 60, research: 2, lab: 1, predators: [4] },
  { biome: "ocean", degrees: [4, 38], base: 180, research: 3, lab: 2, predators: [4] },
  { biome: "mountain", degrees: [2, 32], base: 500, research: 4, lab: 3, predators: [3] },
  { biome: "ocean", degrees: [-25, 26], base: 1400, research: 5, lab: 4, predators: [3, 4] },
  { biome: "meadow", degrees: [4, 28], base: 4000, research: 6, lab: 5, predators: [2, 4] },
];
export const RARITIES: readonly { readonly worth: number; readonly odds: number }[] = [
  { worth: 1, odds: 60 },
  { worth: 2, odds: 25 },
  { worth: 5, odds: 10 },
  { worth: 12, odds: 4 },
  { worth: 30, odds: 1 },
];
export const EGG = { priceInBases: 3, ticks: 3 } as const;
/** Both are multiplied by rarity + 1. */
export const PER_RARITY = { growth: 3, love: 180 } as const;

/** What threatens a placed animal, from the cause that takes precedence. */
export const DANGERS = ["unvisited", "hunger", "climate", "biome", "research", "alone"] as const;
export type Danger = (typeof DANGERS)[number];
export const DANGER: Readonly<Record<Danger, { limit: number; showsAt: number }>> = {
  unvisited: { limit: 30, showsAt: 15 },
  hunger: { limit: 60, showsAt: 30 },
  climate: { limit: 60, showsAt: 1 },
  biome: { limit: 60, showsAt: 1 },
  research: { limit: 60, showsAt: 1 },
  alone: { limit: 90, showsAt: 45 },
};
export const WAITING = { limit: 60, showsAt: 30 } as const;
export const NEAR_DEATH_PERCENT = 75;
export const WILD_TICKS = 12;

export const VISIT = { ticks: 12, luxuryPercent: 8, luxuryEntry: 3, luxuryShop: 4 } as const;
export const REACH = { min: 2, max: 6, visitorsPerCell: 4 } as const;
export const STAGNATION = { grace: 60, floorPercent: 10 } as const;
export const REPUTATION = { start: 100, min: 50, max: 150, death: 10, drift: 5 } as const;
export const BUBBLE = {
  max: 3,
  insideMin: 5,
  percent: 10,
  quietPercent: 25,
  quietTicks: 3,
  ticks: 6,
  rewardEntries: 2,
  reputation: 2,
  thirstDegrees: 18,
  binInside: 15,
  benchHour: 12,
  farUnvisited: 10,
} as const;

export interface Point {
  readonly x: number;
  readonly y: number;
}
export interface City extends Point {
  readonly name: string;
  readonly max: number;
  readonly mapLevel: number;
}
export const CAPITAL: City = { name: "Bourgneuf", x: 50, y: 50, max: 900, mapLevel: 1 };
export const CITIES: readonly City[] = [
  CAPITAL,
  { name: "Port-Salin", x: 30, y: 50, max: 600, mapLevel: 1 },
  { name: "Hautecime", x: 70, y: 35, max: 900, mapLevel: 2 },
  { name: "Valdoré", x: 65, y: 75, max: 1200, mapLevel: 3 },
  { name: "Brumeval", x: 25, y: 20, max: 1500, mapLevel: 4 },
  { name: "Grandrive", x: 20, y: 80, max: 1800, mapLevel: 5 },
];
export const PLOT_DISTANCE = { min: 6, max: 12 } as const;
export const RIVALS_MAX = 63;
export const ZOOS_PER_CITY_SIZE = 16;
export const CARD_LIFE_MS: number = DAY_MS;
export const QUOTA_EVERY_MS: number = 5 * MINUTE_MS;

export const LOT_OPEN_MS: number = 10 * MINUTE_MS;
export const VALIDATION_MS: number = 10 * MINUTE_MS;
export const LOT_KEPT_MS: number = 3 * DAY_MS;
export const AUCTION = {
  askMinPercent: 50,
  askMaxPercent: 300,
  raisePercent: 5,
  bidMaxValues: 5,
  stakesMax: 3,
  failuresMax: 2,
} as const;

export const KEEPER = { rationsPerAnimal: 6, relistCare: 60, likedBidBonus: 20 } as const;
export const KEEPER_TRADES_EVERY_MS: number = MINUTE_MS;
export const NPC_PULSE_MS: number = 20 * SECOND_MS;
export const NPC_LOTS_MIN = 3;

export const PRESTIGE = {
  appealMin: 50_000,
  appealPerStar: 2000,
  /** What each star adds. */
  entryPercent: 10,
  launchCoins: 1500,
} as const;

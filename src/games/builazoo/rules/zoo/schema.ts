import { z } from "zod";
import { Count, SecretStream, typed } from "#kernel";
import { BIOMES, COINS_MAX, DANGERS, type Point, UPGRADES } from "../balance.ts";
import { type Animal, HINTS, INCIDENTS, KEEPER_MODES, type Mail, type Zoo } from "./state.ts";

const Weather = z.enum(["sun", "cloud", "rain", "heatwave", "snow"]);
const Cause = z.enum([
  ...DANGERS,
  "babyUnplaced",
  "receptionUnplaced",
  "otherZoo",
  "babyUnsold",
  "saleFailed",
]);

export const PointSchema: z.ZodType<Point> = z.object({ x: z.int(), y: z.int() });

export const AnimalSchema: z.ZodType<Animal> = z.object({
  id: z.string(),
  // Any text, so that a save with an unknown species still opens and can be repaired.
  species: z.string(),
  growth: Count,
  love: Count,
  dangers: z.object({
    unvisited: Count,
    hunger: Count,
    climate: Count,
    biome: Count,
    research: Count,
    alone: Count,
  }),
  isChilled: z.boolean(),
  waited: Count,
  wild: Count,
  failures: Count,
  isFavourite: z.boolean(),
  isSpare: z.boolean(),
});

export const MailSchema: z.ZodType<Mail> = z.object({
  outcome: z.enum(["sold", "won", "refunded", "unsold", "withdrawn", "died"]),
  lotId: z.string(),
  species: z.string(),
  isBaby: z.boolean(),
  coins: Count,
});

const News = z.discriminatedUnion("type", [
  typed(["hatched", "born", "discovered", "gift"], { species: z.string() }),
  typed(["soldToLab", "listed", "sold", "won", "refunded", "unsold"], {
    species: z.string(),
    coins: Count,
  }),
  typed("died", { species: z.string(), cause: Cause, cell: Count.nullable() }),
  typed("upgraded", { upgrade: z.enum(UPGRADES), level: Count }),
  typed("prestige", { stars: Count }),
  typed("replaced", { unknown: z.string(), by: z.string() }),
]);

const Ledger = z.object({
  coinsBefore: Count,
  awayTicks: Count,
  awayDeaths: Count,
  births: Count,
  eggs: Count,
  upgrades: z.array(z.enum(UPGRADES)),
  sales: Count,
  deaths: z.array(z.object({ species: z.string(), cause: Cause })),
});

const Cell = z.object({
  biome: z.enum(BIOMES),
  hasShelter: z.boolean(),
  hasShop: z.boolean(),
  animal: AnimalSchema.nullable(),
});

const Gate = z.object({
  parties: z.array(z.object({ tick: Count, count: Count, luxury: Count })),
  carry: Count,
  luxuryCarry: Count,
  returners: Count,
  admittedToday: Count,
  turnedAwayToday: Count,
  turnedAwayYesterday: Count,
  queue: Count,
  takings: Count,
});

const Deal = z.object({ lotId: z.string(), isBaby: z.boolean(), isReady: z.boolean() });

export const ZooSchema: z.ZodType<Zoo> = z.object({
  id: z.string(),
  name: z.string(),
  isNpc: z.boolean(),
  stars: Count,
  tick: Count,
  weather: z.object({ today: Weather, tomorrow: Weather }),
  levels: z.record(z.enum(UPGRADES), Count),
  cells: z.array(Cell),
  gate: Gate,
  staleTicks: Count,
  plot: PointSchema,
  coins: Count.max(COINS_MAX),
  earned: Count,
  rations: Count,
  reputation: Count,
  eggs: z.array(z.object({ id: z.string(), egg: z.string(), ticksLeft: Count })),
  nests: z.array(AnimalSchema),
  cradles: z.array(AnimalSchema),
  reception: z.array(AnimalSchema),
  allowsBirths: z.boolean(),
  bubbles: z.array(z.object({ id: Count, incident: z.enum(INCIDENTS), cell: Count })),
  quotas: z.array(Count),
  rivals: Count,
  keeper: z.object({
    mode: z.enum(KEEPER_MODES),
    profile: z.union([z.int(), z.string()]),
    eggsBought: Count,
  }),
  sales: z.array(Deal),
  stakes: z.array(Deal),
  mailbox: z.object({ coins: Count, mail: z.array(MailSchema) }),
  album: z.array(z.string()),
  journal: z.array(z.object({ id: Count, day: Count, news: News })),
  report: Ledger.extend({ awayMs: z.number(), coinsAfter: Count }).nullable(),
  hintsSeen: z.array(z.enum(HINTS)),
  chance: SecretStream,
  serial: Count,
  clock: z.number().nonnegative(),
  quietTicks: Count,
  researchMax: Count.nullable(),
  ledger: Ledger,
  caughtUpMs: z.number(),
  lastCommandMs: z.number().nullable(),
  quotasAtMs: z.number().nullable(),
  tradedAtMs: z.number(),
  stirredUntilMs: z.number(),
  isErased: z.boolean(),
});

import { z } from "zod";
import { sum, typed } from "#kernel";
import { FRAME_MAX, type Order } from "../input.ts";
import { ROLES, SCREENS, SIDES } from "../master/index.ts";
import { SEGMENT_ORDERS_MAX, SEGMENT_TICKS_MAX, type Segment } from "../replay.ts";
import type { Save } from "../state/index.ts";
import {
  angle,
  ChoreSchema,
  count,
  each,
  HandsSchema,
  KitchenSchema,
  MealSchema,
  PlaceSchema,
  signed,
  spot,
  TakingsSchema,
} from "./save-parts.ts";
import { ActionSchema, IdSchema, ModifierSchema, ref, whole } from "./script.ts";

const countsOf = (table: Parameters<typeof ref>[0]) => z.record(ref(table), signed);
const looseCounts = z.record(z.string().max(100), signed);
const slot = z.literal([0, 1]);

const ledger = z.object({
  facts: countsOf("facts"),
  quests: countsOf("quests"),
  upgrades: countsOf("upgrades"),
  staff: countsOf("staff"),
  ...each(countsOf("weapons"), "weapons", "confiscated"),
  recipes: countsOf("dishes"),
  gathered: countsOf("items"),
  ...each(countsOf("enemies"), "kills", "floors"),
  ...each(countsOf("fights"), "wins", "failures"),
  cleared: countsOf("rooms"),
  seen: countsOf("scenes"),
  fired: countsOf("triggers"),
  tallies: looseCounts,
  notes: countsOf("notes"),
  achievements: countsOf("achievements"),
  endings: countsOf("endings"),
  modifiers: z.array(ModifierSchema).max(64),
});

const hero = z.object({
  ...spot,
  ...each(angle, "facing", "heading"),
  ...each(count, "hp", "endurance", "invulnerable", "stunned", "dashing", "dashes", "dashRest"),
  ...each(count, "attackRest", "sinceBlow", "combo", "specialRest", "reflecting", "roomBlocks"),
  ...each(count, "blocks", "swallowed", "held", "buffered", "bufferLeft"),
  moving: z.boolean(),
  dashHit: z.array(count).max(200),
  weapons: z.tuple([ref("weapons"), ref("weapons")]),
  slot,
  eating: z.object({ pocket: count, left: count }).nullable(),
  effects: z.array(z.object({ dish: ref("dishes"), left: count })).max(64),
  hands: HandsSchema,
  chore: ChoreSchema,
});

const dive = z.object({
  ...each(count, "furthest", "coins", "kills", "quotas", "ticks"),
  path: z.array(z.object({ ...each(ref("rooms"), "room", "slot"), side: z.enum(SIDES) })).max(1000),
  rolled: z.record(ref("rooms"), z.union([z.literal(""), ref("specials")])),
  picked: looseCounts,
  haul: countsOf("items"),
  condiments: countsOf("condiments"),
  stall: looseCounts.nullable(),
});

const summary = z.object({
  ...each(countsOf("items"), "kept", "lost"),
  ...each(count, "coins", "kills", "furthest", "ticks"),
  outcome: z.enum(["retreat", "exhausted", "knockedOut", "gaveUp", "story"]),
  takings: TakingsSchema.nullable(),
});

const kind = <const Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) =>
  z.object({ kind: z.literal(name), ...shape });

const prompt = z.discriminatedUnion("kind", [
  kind("scene", { scene: ref("scenes") }),
  kind("condiment", { offer: z.array(ref("condiments")).min(1).max(3) }),
  kind("summary", { summary }),
  kind("takings", { takings: TakingsSchema }),
  kind("screen", { screen: z.enum(SCREENS) }),
  kind("cook", { piece: count }),
  kind("retry", { fight: ref("fights").nullable() }),
  kind("threshold", { door: count, quests: z.array(ref("quests")) }),
  kind("eat", { pocket: count }),
  kind("sleep", {}),
  kind("tally", { evening: ref("evenings"), step: count, score: count }),
  kind("ending", { ending: ref("endings") }),
  kind("portal", { dimension: count }),
]);

const assists = z.object({
  damagePercent: z.literal([100, 50, 0]),
  speedPercent: z.literal([100, 70]),
  ...each(z.boolean(), "halfDrain", "doublePatience", "autoAim", "autoRhythm"),
});

const errand = z.union([
  z.object({ do: z.enum(["beginRoom", "clearRoom", "returned", "nextEveningStep"]) }),
  ActionSchema,
]);

export const SaveSchema: z.ZodType<Save> = z.object({
  ...each(count, "tick", "nextId", "day", "coins", "hitStop", "slowMotion"),
  ...each(z.boolean(), "returned", "collapsed"),
  seed: z.uint32(),
  streams: z.object(each(count, "waves", "loot", "customers", "fight")),
  dimension: whole(1, 100),
  stock: countsOf("items"),
  pockets: z.array(MealSchema.nullable()).max(4),
  ledgers: z.object(each(ledger, "run", "dimension", "meta")),
  armed: countsOf("triggers"),
  tracked: ref("quests").nullable(),
  assists,
  hero,
  place: PlaceSchema,
  dive: dive.nullable(),
  kitchen: KitchenSchema,
  prompts: z.array(prompt).max(16),
  agenda: z.array(errand).max(1000),
});

const OrderSchema: z.ZodType<Order> = z.discriminatedUnion("type", [
  typed("close", {}),
  typed("choose", { index: whole(0, 100) }),
  typed("use", { target: z.string().max(64) }),
  typed("equip", { slot, weapon: IdSchema }),
  typed("retreat", {}),
  typed("track", { quest: IdSchema.nullable() }),
  typed("assist", { assists }),
  typed("setMenu", { dishes: z.array(IdSchema).max(64) }),
  typed("cook", { dish: IdSchema }),
  typed("unpack", { pocket: whole(0, 3) }),
  typed("buy", { upgrade: IdSchema }),
  typed("assign", { staff: IdSchema, role: z.enum(ROLES).nullable() }),
  typed("move", { piece: count, ...each(whole(0, 40), "x", "y") }),
  typed("trade", { ware: IdSchema }),
  typed("ride", { room: IdSchema }),
]);

export const HashSchema: z.ZodType<string> = z.string().regex(/^[0-9a-f]{16}$/);

const run = z.tuple([whole(0, FRAME_MAX), whole(1, SEGMENT_TICKS_MAX)]);

export const SegmentSchema: z.ZodType<Segment> = z
  .object({
    sequence: count,
    ...each(HashSchema, "from", "hash"),
    steps: z.array(z.union([run, OrderSchema])).max(SEGMENT_TICKS_MAX + SEGMENT_ORDERS_MAX),
  })
  .refine(({ steps }) => {
    const ticks = sum(steps.map((step) => ("type" in step ? 0 : step[1])));
    return ticks <= SEGMENT_TICKS_MAX;
  }, "A segment lasts ten seconds at most");

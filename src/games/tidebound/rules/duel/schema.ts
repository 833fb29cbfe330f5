import { z } from "zod";
import { Count, PublicStream, SecretStream } from "#kernel";
import { SHIP_IDS } from "../cards/ship.ts";
import { TIDE_STATES } from "../cards/vocabulary.ts";
import { type Duel, END_CAUSES, GRAVE_CAUSES, PHASES, STAGES, WINDOW_EVENTS } from "./state.ts";

const optionalId = Count.nullable();
const seat = z.literal([0, 1]);
const tideState = z.enum(TIDE_STATES);

const tide = z.object({
  state: tideState,
  turnsLeft: z.int().positive(),
  intensity: z.int().positive(),
  ebbing: z.boolean(),
  maintains: Count,
  amplified: z.boolean(),
});

const bonus = z.object({
  power: z.int().optional(),
  resistance: z.int().optional(),
  guard: z.literal(true).optional(),
  swift: z.literal(true).optional(),
  riposte: z.int().optional(),
});

const permanent = z.object({
  id: Count,
  card: z.string(),
  seat,
  arrivedTurn: Count,
  bearer: optionalId,
  damage: Count,
  struckBy: seat.nullable(),
  turnsLeft: Count.nullable(),
  attacked: z.boolean(),
  sick: z.boolean(),
  revealed: z.boolean(),
  spentAbilities: Count,
  spentShields: Count,
  modifiers: z.array(z.object({ card: z.string(), bonus, thisTurn: z.boolean() })),
});

const side = z.object({
  ship: z.enum(SHIP_IDS),
  anchorMax: Count,
  anchor: z.int(),
  reason: z.int(),
  turnsBegun: Count,
  reasonLocked: z.boolean(),
  discount: Count,
  shipUsed: z.boolean(),
  shelteredFrom: tideState.nullable(),
  passing: z.boolean(),
  deck: z.array(z.string()),
  hand: z.array(z.object({ id: Count, card: z.string(), revealed: z.boolean() })),
  board: z.array(permanent),
  graveyard: z.array(z.object({ id: Count, card: z.string(), cause: z.enum(GRAVE_CAUSES) })),
});

const firing = z.object({
  seat,
  source: optionalId,
  card: z.string(),
  ability: Count,
  bearer: optionalId,
  eventCard: optionalId,
});

const prompt = z.discriminatedUnion("type", [
  z.object({ seat, type: z.literal("mulligan") }),
  z.object({ seat, type: z.literal("window"), event: z.enum(WINDOW_EVENTS) }),
  z.object({ seat, type: z.literal("confirm") }),
  z.object({ seat, type: z.literal("option"), count: Count }),
  z.object({ seat, type: z.literal("target"), candidates: z.array(Count) }),
  z.object({ seat, type: z.literal("discard"), count: Count }),
]);

export const DuelSchema: z.ZodType<Duel> = z.object({
  random: z.union([SecretStream, PublicStream]),
  nextId: Count,
  turn: Count,
  first: seat,
  active: seat,
  phase: z.enum(PHASES),
  tide,
  announced: tide.nullable(),
  change: z.object({ from: tideState, to: tideState }).nullable(),
  waters: z.object({ id: z.string(), turnsLeft: z.int().positive() }),
  sides: z.tuple([side, side]),
  agenda: z.array(z.enum(STAGES)),
  queue: z.array(firing),
  resolving: z
    .object({ firing, todo: z.array(z.array(Count)), aimed: optionalId, picked: optionalId })
    .nullable(),
  prompt: prompt.nullable(),
  attack: z.object({ attacker: Count, target: z.union([Count, z.literal("ship")]) }).nullable(),
  newcomer: optionalId,
  triggersResolved: Count,
  judgmentDue: z.boolean(),
  result: z.object({ winner: seat.nullable(), cause: z.enum(END_CAUSES) }).nullable(),
});

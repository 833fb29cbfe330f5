import { z } from "zod";
import { Count, typed } from "#kernel";
import {
  ACHIEVEMENTS,
  AMOUNT_MAX,
  CONVERGENCE,
  MILESTONES,
  OWNED_MAX,
  PRESET_COUNT,
  PRESET_NAME_LENGTH_MAX,
  PRESTIGE,
} from "./balance.ts";
import { BRANCHES, CHOICE_NODES, COSMETIC_IDS, GENERATOR_IDS, HINT_IDS, SLOTS } from "./ids.ts";
import type { Activity, Save } from "./marsh.ts";
import { NODE_IDS, REPEATABLE_IDS } from "./nodes.ts";
import type { Action } from "./play.ts";
import { GIFT_IDS } from "./rewards.ts";
import { UPGRADE_IDS } from "./shop.ts";

export interface StoredMarsh extends Save {
  /** `null` until a migrated save is first opened, because a migration cannot know the time. */
  readonly activity: Activity | null;
  /** The save that the latest import or restoration took the place of. */
  readonly replaced: Save | null;
}

export type MarshCommand =
  | Action
  | { readonly type: "importSave"; readonly text: string }
  | { readonly type: "restoreSave" };

const amount = z.number().min(0).max(AMOUNT_MAX);
const timeMs = z.number();
const generator = z.enum(GENERATOR_IDS);
const cosmetic = z.enum(COSMETIC_IDS);
const milestone = z.enum(MILESTONES.map(({ id }) => id));
const presetSlot = z
  .int()
  .min(0)
  .max(PRESET_COUNT - 1);
const result = { duration: amount, tadpoles: amount, adn: amount };

const save = z.object({
  saveVersion: z.literal(2),
  lastSavedAt: timeMs,
  tadpoles: amount,
  adn: amount,
  generators: z.array(z.object({ id: generator, owned: Count })).length(GENERATOR_IDS.length),
  upgrades: z.array(z.enum(UPGRADE_IDS)),
  evolutionTree: z.array(
    z.object({
      id: z.enum(NODE_IDS),
      unlocked: z.boolean(),
      tier: z.int().min(1).max(CONVERGENCE.maxTier).optional(),
    }),
  ),
  repeatableNodes: z.partialRecord(z.enum(REPEATABLE_IDS), Count),
  repeatablePaid: z.partialRecord(z.enum(REPEATABLE_IDS), amount),
  choices: z.object({ m2: generator, m3b: generator }),
  treeResetCount: Count,
  freeResetAvailable: z.boolean(),
  presets: z
    .array(z.object({ name: z.string(), code: z.string() }).nullable())
    .length(PRESET_COUNT),
  runStats: z.object({
    startedAt: timeMs,
    tadpolesProduced: amount,
    prestigeCount: Count,
    bestRun: z.object(result).nullable(),
  }),
  thisRun: z.object({
    gifts: z.array(z.enum(GIFT_IDS)),
    choicesChanged: z.array(z.enum(CHOICE_NODES)),
    lastDragonfly: Count,
    curve: z.array(z.object({ elapsedMs: amount, perSecond: amount })),
  }),
  runs: z
    .array(
      z.object({
        ...result,
        generation: Count,
        speed: z.number().nullable(),
        mainBranch: z.enum(BRANCHES).nullable(),
      }),
    )
    .max(PRESTIGE.runsKept),
  totals: z.object({ taps: Count, dragonflies: Count, typesSeen: Count }),
  achievements: z.array(z.enum(ACHIEVEMENTS.map(({ id }) => id))),
  claimedMilestones: z.array(milestone),
  cosmetics: z.object({
    owned: z.array(cosmetic),
    equipped: z.partialRecord(z.enum(SLOTS), cosmetic),
  }),
  dismissedHints: z.array(z.enum(HINT_IDS)),
  imported: z.boolean(),
  warnings: z.array(
    z.object({
      code: z.enum(["missing", "invalid", "capped", "unknown", "repeated", "exclusive"]),
      field: z.string(),
    }),
  ),
});

const activity = z.object({
  lastCommandAtMs: timeMs,
  allowance: z.object({ taps: amount, atMs: timeMs }),
  recentTaps: z.array(z.object({ atMs: timeMs, count: Count })),
  seed: z.uint32(),
});

export const StoredMarsh: z.ZodType<StoredMarsh> = save.extend({
  activity: activity.nullable(),
  replaced: save.nullable(),
});

export const MarshCommand: z.ZodType<MarshCommand> = z.discriminatedUnion("type", [
  typed("pulse", {}),
  typed("tap", { count: z.int().min(1) }),
  typed("buy", { generator, count: z.union([z.int().min(1).max(OWNED_MAX), z.literal("max")]) }),
  typed("buyUpgrade", { upgrade: z.enum(UPGRADE_IDS) }),
  typed("catchDragonfly", {}),
  typed("prestige", {}),
  typed("buyNode", { node: z.enum(NODE_IDS), generator: generator.optional() }),
  typed("changeChoice", { node: z.enum(CHOICE_NODES), generator }),
  typed("resetTree", {}),
  typed("loadBuild", { code: z.string().max(500) }),
  typed("savePreset", {
    slot: presetSlot,
    name: z.string().trim().min(1).max(PRESET_NAME_LENGTH_MAX),
  }),
  typed("deletePreset", { slot: presetSlot }),
  typed("claimMilestone", { milestone }),
  typed("equip", { slot: z.enum(SLOTS), cosmetic: cosmetic.nullable() }),
  typed("dismissHint", { hint: z.enum(HINT_IDS) }),
  typed("importSave", { text: z.string() }),
  typed("restoreSave", {}),
]);

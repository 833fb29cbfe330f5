import { range, sum, union } from "#kernel";
import {
  ACHIEVEMENTS,
  CONVERGENCE,
  LEVEL_MAX,
  MILESTONES,
  PRESET_COUNT,
  PRESET_NAME_LENGTH_MAX,
  PRESTIGE,
} from "../balance.ts";
import { decodeBuild, encodeBuild } from "../builds.ts";
import {
  BRANCHES,
  CHOICE_NODES,
  GENERATOR_IDS,
  HINT_IDS,
  isOneOf,
  type RepeatableId,
} from "../ids.ts";
import { capped, type Preset, type Run, type RunResult, type Save } from "../marsh.ts";
import { EMPTY_TREE, REPEATABLE_IDS } from "../nodes.ts";
import { CURVE_POINTS_MAX } from "../play.ts";
import { COSMETICS, GIFT_IDS, giftsEarned } from "../rewards.ts";
import { UPGRADE_IDS } from "../shop.ts";
import { repeatCost } from "../tree.ts";
import type { Field } from "./fields.ts";
import { COUNT_MAX, readCommonFields } from "./version-1.ts";

const TIME_MAX_MS = 1e14;
const TREE_IDS = EMPTY_TREE.map(({ id }) => id);

function readResult(field: Field): RunResult {
  return {
    duration: field.get("duration").whole(TIME_MAX_MS),
    tadpoles: field.get("tadpoles").amount(),
    adn: field.get("adn").whole(),
  };
}

function readRun(field: Field): Run {
  const speed = field.get("speed").value;
  const branch = field.get("mainBranch").value;
  return {
    ...readResult(field),
    generation: field.get("generation").whole(COUNT_MAX),
    speed: typeof speed === "number" && Number.isFinite(speed) ? speed : null,
    mainBranch: isOneOf(BRANCHES, branch) ? branch : null,
  };
}

/** A name as it is stored: on one line, short, and without what a store would reject. */
function presetName(text: string): string {
  return text
    .trim()
    .slice(0, PRESET_NAME_LENGTH_MAX)
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .trim();
}

function readPreset(field: Field | undefined): Preset | null {
  if (!field?.value) return null;
  const [name, code] = [field.get("name").value, field.get("code").value];
  const build = typeof code === "string" && decodeBuild(code);
  if (build && typeof name === "string") {
    return { name: presetName(name), code: encodeBuild(build) };
  }
  field.warn("invalid");
  return null;
}

function readRepeatables(root: Field): Pick<Save, "repeatableNodes" | "repeatablePaid"> {
  const repeatableNodes: Partial<Record<RepeatableId, number>> = {};
  const repeatablePaid: Partial<Record<RepeatableId, number>> = {};
  for (const id of REPEATABLE_IDS) {
    const saved = root.get("repeatableNodes").get(id);
    const level = saved.value === undefined ? 0 : saved.whole(LEVEL_MAX);
    if (level === 0) continue;
    const costs = range(level).map((index) => repeatCost(id, index + 1, false));
    const tableCost = capped(sum(costs));
    repeatableNodes[id] = level;
    repeatablePaid[id] = root.get("repeatablePaid").get(id).whole(tableCost) || tableCost;
  }
  return { repeatableNodes, repeatablePaid };
}

function readThisRun(field: Field): Save["thisRun"] {
  const points = field.get("curve").list().slice(-CURVE_POINTS_MAX);
  return {
    gifts: field.get("gifts").ids(GIFT_IDS),
    choicesChanged: field.get("choicesChanged").ids(CHOICE_NODES),
    lastDragonfly: field.get("lastDragonfly").whole(COUNT_MAX),
    curve: points.map((point) => ({
      elapsedMs: point.get("elapsedMs").whole(TIME_MAX_MS),
      perSecond: point.get("perSecond").amount(),
    })),
  };
}

function readRunStats(root: Field, lastSavedAt: number): Save["runStats"] {
  const field = root.get("runStats");
  // A file that still holds a figure where version 1 kept it must not lose that progress.
  const moved = (name: string, oldName: string) => {
    const [current, old] = [field.get(name), root.get(oldName)];
    return current.value === undefined && old.value !== undefined ? old : current;
  };
  const bestRun = field.get("bestRun");
  return {
    startedAt: field.get("startedAt").whole(TIME_MAX_MS) || lastSavedAt,
    tadpolesProduced: moved("tadpolesProduced", "lifetimeTadpoles").amount(),
    prestigeCount: moved("prestigeCount", "prestigeCount").whole(COUNT_MAX),
    bestRun: bestRun.value ? readResult(bestRun) : null,
  };
}

/** Makes a valid save of whatever a file of the current version holds, keeping all that it can. */
export function mend(root: Field): Save {
  const lastSavedAt = root.get("lastSavedAt").whole(TIME_MAX_MS);
  const runStats = readRunStats(root, lastSavedAt);
  const reached = MILESTONES.filter(({ threshold }) => threshold <= runStats.prestigeCount);
  const claimedMilestones = root.get("claimedMilestones").ids(reached.map(({ id }) => id));
  const achievements = root.get("achievements").ids(ACHIEVEMENTS.map(({ id }) => id));
  const obtainable = COSMETICS.filter(
    ({ source, from }) => source === "achievement" || claimedMilestones.includes(from),
  );
  const earned = obtainable.filter(({ from }) =>
    [...achievements, ...claimedMilestones].includes(from),
  );

  const common = readCommonFields(root, {
    generators: GENERATOR_IDS,
    upgrades: UPGRADE_IDS,
    nodes: TREE_IDS,
    cosmetics: new Map(obtainable.map(({ id, slot }) => [id, slot])),
  });
  const savedTier = root.get("evolutionTree").byId(TREE_IDS).get("cv")?.get("tier").value;
  const tier = savedTier === CONVERGENCE.maxTier ? CONVERGENCE.maxTier : 1;
  const presets = root.get("presets").list();
  const choices = root.get("choices");
  const totals = root.get("totals");

  const save: Save = {
    saveVersion: 2,
    lastSavedAt,
    ...common,
    evolutionTree: common.evolutionTree.map((node) =>
      node.id === "cv" && node.unlocked ? { ...node, tier } : node,
    ),
    cosmetics: {
      ...common.cosmetics,
      owned: union(
        common.cosmetics.owned,
        earned.map(({ id }) => id),
      ),
    },
    ...readRepeatables(root),
    choices: {
      m2: choices.get("m2").oneOf(GENERATOR_IDS, "nest"),
      m3b: choices.get("m3b").oneOf(GENERATOR_IDS, "nest"),
    },
    treeResetCount: root.get("treeResetCount").whole(COUNT_MAX),
    freeResetAvailable: root.get("freeResetAvailable").flag(true),
    presets: range(PRESET_COUNT).map((slot) => readPreset(presets[slot])),
    runStats,
    thisRun: readThisRun(root.get("thisRun")),
    runs: root.get("runs").list().slice(-PRESTIGE.runsKept).map(readRun),
    totals: {
      taps: totals.get("taps").whole(COUNT_MAX),
      dragonflies: totals.get("dragonflies").whole(COUNT_MAX),
      typesSeen: totals.get("typesSeen").whole(GENERATOR_IDS.length),
    },
    achievements,
    claimedMilestones,
    dismissedHints: root.get("dismissedHints").ids(HINT_IDS),
    imported: true,
    warnings: root.warnings,
  };
  return {
    ...save,
    thisRun: { ...save.thisRun, gifts: union(save.thisRun.gifts, giftsEarned(save)) },
  };
}

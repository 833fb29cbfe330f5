import { accept, union } from "#kernel";
import { SUMMARY_AFTER_MS } from "./balance.ts";
import { loadBuild, savePreset } from "./builds.ts";
import type {
  ChoiceNodeId,
  CosmeticId,
  GeneratorId,
  HintId,
  NodeId,
  Slot,
  UpgradeId,
} from "./ids.ts";
import type { Decision, Marsh, MarshEvent } from "./marsh.ts";
import { prestige } from "./prestige.ts";
import { production } from "./production.ts";
import { claimMilestone, equip, giveGifts, grantAchievements } from "./rewards.ts";
import { buy, buyUpgrade } from "./shop.ts";
import { tap } from "./taps.ts";
import { absence, catchDragonfly, elapsedMs } from "./time.ts";
import { buyNode, changeChoice, evolveConvergence, resetTree } from "./tree.ts";

export type Action =
  | { readonly type: "pulse" | "catchDragonfly" | "prestige" | "resetTree" }
  | { readonly type: "tap"; readonly count: number }
  | { readonly type: "buy"; readonly generator: GeneratorId; readonly count: number | "max" }
  | { readonly type: "buyUpgrade"; readonly upgrade: UpgradeId }
  | {
      readonly type: "buyNode";
      readonly node: NodeId;
      readonly generator?: GeneratorId | undefined;
    }
  | { readonly type: "changeChoice"; readonly node: ChoiceNodeId; readonly generator: GeneratorId }
  | { readonly type: "loadBuild"; readonly code: string }
  | { readonly type: "savePreset"; readonly slot: number; readonly name: string }
  | { readonly type: "deletePreset"; readonly slot: number }
  | { readonly type: "claimMilestone"; readonly milestone: string }
  | { readonly type: "equip"; readonly slot: Slot; readonly cosmetic: CosmeticId | null }
  | { readonly type: "dismissHint"; readonly hint: HintId };

export const CURVE_POINTS_MAX = 64;
const CURVE_STEP_MS = 5000;

function perform(marsh: Marsh, action: Action): Decision {
  switch (action.type) {
    case "pulse":
      return accept(marsh);
    case "tap":
      return tap(marsh, action.count);
    case "buy":
      return buy(marsh, action.generator, action.count);
    case "buyUpgrade":
      return buyUpgrade(marsh, action.upgrade);
    case "catchDragonfly":
      return catchDragonfly(marsh);
    case "prestige":
      return prestige(marsh);
    case "buyNode":
      return buyNode(marsh, action.node, action.generator);
    case "changeChoice":
      return changeChoice(marsh, action.node, action.generator);
    case "resetTree":
      return resetTree(marsh);
    case "loadBuild":
      return loadBuild(marsh, action.code);
    case "savePreset":
      return savePreset(marsh, action.slot, action.name);
    case "deletePreset":
      return accept({ ...marsh, presets: marsh.presets.with(action.slot, null) });
    case "claimMilestone":
      return claimMilestone(marsh, action.milestone);
    case "equip":
      return equip(marsh, action.slot, action.cosmetic);
    case "dismissHint":
      return accept({ ...marsh, dismissedHints: union(marsh.dismissedHints, [action.hint]) });
  }
}

/** Notes a change of production for the chart, ever more sparsely as the run goes on. */
function plot(marsh: Marsh): Marsh {
  const { curve } = marsh.thisRun;
  const point = { elapsedMs: elapsedMs(marsh), perSecond: production(marsh) };
  const last = curve.at(-1);
  if (point.perSecond === (last?.perSecond ?? 0)) return marsh;

  const stepMs = Math.max(CURVE_STEP_MS, point.elapsedMs / CURVE_POINTS_MAX);
  const points =
    last && point.elapsedMs - last.elapsedMs < stepMs
      ? curve.with(-1, { ...last, perSecond: point.perSecond })
      : [...curve, point];
  const kept = points.length > CURVE_POINTS_MAX ? points.filter((_, at) => at % 2 === 0) : points;
  return { ...marsh, thisRun: { ...marsh.thisRun, curve: kept } };
}

function noteActivity(marsh: Marsh): Marsh {
  const typesSeen = marsh.generators.findLastIndex(({ owned }) => owned > 0) + 1;
  return {
    ...marsh,
    totals: typesSeen > marsh.totals.typesSeen ? { ...marsh.totals, typesSeen } : marsh.totals,
    activity: { ...marsh.activity, lastCommandAtMs: marsh.lastSavedAt },
  };
}

/** Plays an action on a marsh that has been advanced to its time, with all that follows from it. */
export function play(marsh: Marsh, action: Action): Decision {
  // Time alone may have earned an achievement, which a prestige would otherwise wipe out.
  const before = grantAchievements(marsh);
  const moved = perform(before.state, action);
  if (!moved.ok) return moved;

  const evolved = evolveConvergence(moved.state);
  const after = grantAchievements(giveGifts(evolved ?? moved.state));
  const events: MarshEvent[] = [...before.events, ...moved.events, ...after.events];
  if (evolved) events.push({ type: "convergenceEvolved" });
  if (marsh.lastSavedAt - marsh.activity.lastCommandAtMs >= SUMMARY_AFTER_MS) {
    events.push({ type: "returned", ...absence(marsh, marsh.lastSavedAt) });
  }
  return accept(noteActivity(plot(after.state)), events);
}

import { clamp, type Outcome, sum } from "#kernel";
import { AMOUNT_MAX, type GiftId } from "./balance.ts";
import type {
  Branch,
  ChoiceNodeId,
  CosmeticId,
  GeneratorId,
  HintId,
  NodeId,
  RepeatableId,
  Slot,
  UpgradeId,
} from "./ids.ts";

export interface RunResult {
  /** In milliseconds. */
  readonly duration: number;
  readonly tadpoles: number;
  readonly adn: number;
}

export interface Run extends RunResult {
  readonly generation: number;
  /** 0.25 is a quarter faster than the run before. */
  readonly speed: number | null;
  readonly mainBranch: Branch | null;
}

export interface Preset {
  readonly name: string;
  readonly code: string;
}

export interface SaveWarning {
  readonly code: "missing" | "invalid" | "capped" | "unknown" | "repeated" | "exclusive";
  readonly field: string;
}

export type Outfit = Readonly<Partial<Record<Slot, CosmeticId>>>;

/** A player's progress, as a save file holds it. `adn` is DNA, under its first name. */
export interface Save {
  readonly saveVersion: 2;
  /** Production is counted up to this time. */
  readonly lastSavedAt: number;
  readonly tadpoles: number;
  readonly adn: number;
  readonly generators: readonly { readonly id: GeneratorId; readonly owned: number }[];
  readonly upgrades: readonly UpgradeId[];
  /** Only Convergence has a `tier`. */
  readonly evolutionTree: readonly {
    readonly id: NodeId;
    readonly unlocked: boolean;
    readonly tier?: number | undefined;
  }[];
  readonly repeatableNodes: Readonly<Partial<Record<RepeatableId, number>>>;
  /** What those levels cost, which depends on when Omega came. */
  readonly repeatablePaid: Readonly<Partial<Record<RepeatableId, number>>>;
  readonly choices: Readonly<Record<ChoiceNodeId, GeneratorId>>;
  readonly treeResetCount: number;
  readonly freeResetAvailable: boolean;
  readonly presets: readonly (Preset | null)[];
  readonly runStats: {
    readonly startedAt: number;
    readonly tadpolesProduced: number;
    readonly prestigeCount: number;
    readonly bestRun: RunResult | null;
  };
  /** What happens once per run, and the curve of its production. */
  readonly thisRun: {
    readonly gifts: readonly GiftId[];
    readonly choicesChanged: readonly ChoiceNodeId[];
    readonly lastDragonfly: number;
    readonly curve: readonly { readonly elapsedMs: number; readonly perSecond: number }[];
  };
  readonly runs: readonly Run[];
  readonly totals: {
    readonly taps: number;
    readonly dragonflies: number;
    /** How far down the list of generators the player has ever bought. */
    readonly typesSeen: number;
  };
  readonly achievements: readonly string[];
  readonly claimedMilestones: readonly string[];
  readonly cosmetics: { readonly owned: readonly CosmeticId[]; readonly equipped: Outfit };
  readonly dismissedHints: readonly HintId[];
  readonly imported: boolean;
  /** What had to be mended when this save was migrated or imported. */
  readonly warnings: readonly SaveWarning[];
}

export interface Allowance {
  readonly taps: number;
  readonly atMs: number;
}

/** What only matters while a save is being played, and never goes in a file. */
export interface Activity {
  readonly lastCommandAtMs: number;
  readonly allowance: Allowance;
  readonly recentTaps: readonly { readonly atMs: number; readonly count: number }[];
  /** Of the public stream that rolls criticals, so that the page can predict them. */
  readonly seed: number;
}

export interface Marsh extends Save {
  readonly activity: Activity;
}

export interface Absence {
  readonly awayMs: number;
  readonly countedMs: number;
  readonly rate: number;
  readonly gain: number;
}

export type MarshEvent =
  | {
      readonly type: "tapped";
      readonly count: number;
      readonly criticals: number;
      readonly gain: number;
    }
  | { readonly type: "bought"; readonly generator: GeneratorId; readonly count: number }
  | { readonly type: "upgraded"; readonly upgrade: UpgradeId }
  | { readonly type: "dragonflyCaught"; readonly gain: number }
  | { readonly type: "prestiged"; readonly run: Run }
  | { readonly type: "nodeBought"; readonly node: NodeId }
  | { readonly type: "convergenceEvolved" }
  | { readonly type: "treeReset"; readonly refund: number; readonly fee: number }
  | { readonly type: "milestoneReached" | "milestoneClaimed"; readonly milestone: string }
  | { readonly type: "achieved"; readonly achievement: string }
  | { readonly type: "imported"; readonly warnings: readonly SaveWarning[] }
  | ({ readonly type: "returned" } & Absence);

export type RefusalCode =
  | "tadpoles_short"
  | "dna_short"
  | "upgrade_locked"
  | "already_owned"
  | "no_dragonfly"
  | "prestige_early"
  | "node_locked"
  | "node_excluded"
  | "convergence_locked"
  | "node_not_owned"
  | "choice_used"
  | "choice_same"
  | "tree_empty"
  | "reset_too_dear"
  | "build_malformed"
  | "milestone_early"
  | "milestone_claimed"
  | "cosmetic_locked"
  | "wrong_slot"
  | "save_too_large"
  | "save_empty"
  | "save_cut"
  | "save_not_json"
  | "save_foreign"
  | "save_newer"
  | "save_version"
  | "nothing_to_restore";

export type Decision = Outcome<Marsh, MarshEvent, RefusalCode>;

export function capped(amount: number): number {
  return clamp(amount, 0, AMOUNT_MAX);
}

export function ownedOf(save: Save, id: GeneratorId): number {
  return save.generators.find((generator) => generator.id === id)?.owned ?? 0;
}

export function generatorsHeld(save: Save): number {
  return sum(save.generators.map(({ owned }) => owned));
}

/** Adds tadpoles that count as produced, which gifts do not. */
export function produce(marsh: Marsh, gain: number): Marsh {
  const tadpolesProduced = capped(marsh.runStats.tadpolesProduced + gain);
  const runStats = { ...marsh.runStats, tadpolesProduced };
  return { ...marsh, tadpoles: capped(marsh.tadpoles + gain), runStats };
}

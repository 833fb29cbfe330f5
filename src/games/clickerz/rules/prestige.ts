import { accept, log10, refuse, SECOND_MS } from "#kernel";
import { AMOUNT_MAX, HERITAGE_GENERATORS, MILESTONES, PRESTIGE } from "./balance.ts";
import {
  capped,
  type Decision,
  type Marsh,
  type MarshEvent,
  type Run,
  type RunResult,
  type Save,
} from "./marsh.ts";
import { gainOf } from "./nodes.ts";
import { elapsedMs } from "./time.ts";
import { mainBranch } from "./tree.ts";

/** Lifts results such as 114.99999999999999 to the whole number that they stand for. */
const ROUNDING_SLACK = 1e-9;
const BISECTIONS = 60;

export function dnaFactor(save: Save): number {
  const earnedPercent = PRESTIGE.dnaPercentEach * save.runStats.prestigeCount;
  const experience = 1 + Math.min(earnedPercent, PRESTIGE.dnaPercentMax) / 100;
  return experience * (1 + (gainOf(save, "a3b") + gainOf(save, "a6")) / 100);
}

function dnaFor(produced: number, factor: number): number {
  if (produced < PRESTIGE.threshold) return 0;
  const decades = log10(produced / PRESTIGE.threshold);
  return Math.max(1, Math.floor(PRESTIGE.dnaPerDecade * decades * factor + ROUNDING_SLACK));
}

/** The DNA that a prestige would give now; 0 while it is refused. */
export function prestigePreview(save: Save): number {
  return dnaFor(save.runStats.tadpolesProduced, dnaFactor(save));
}

/** How many tadpoles this run must produce for a prestige to give `dna`. */
export function producedFor(save: Save, dna: number): number {
  if (dna <= 1) return dna * PRESTIGE.threshold;
  const factor = dnaFactor(save);
  let low: number = PRESTIGE.threshold;
  let high = AMOUNT_MAX;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(low) * Math.sqrt(high);
    if (dnaFor(middle, factor) >= dna) high = middle;
    else low = middle;
  }
  return Math.ceil(high);
}

const pace = ({ tadpoles, duration }: RunResult) => tadpoles / Math.max(duration, SECOND_MS);

/** This run, as it would be recorded if it ended now. */
export function currentRun(save: Save): Run {
  const { tadpolesProduced: tadpoles, prestigeCount } = save.runStats;
  const result = { duration: elapsedMs(save), tadpoles, adn: prestigePreview(save) };
  const previous = save.runs.at(-1);
  const speed = previous && pace(previous) > 0 ? capped(pace(result) / pace(previous)) - 1 : null;
  return { ...result, generation: prestigeCount + 1, speed, mainBranch: mainBranch(save) };
}

export function beats(run: RunResult, best: RunResult | null): boolean {
  return !best || run.adn > best.adn || (run.adn === best.adn && run.duration < best.duration);
}

function inherited(save: Save): Save["generators"] {
  const percent = gainOf(save, "a3a");
  return save.generators.map(({ id, owned }) => ({
    id,
    owned: HERITAGE_GENERATORS.includes(id) ? Math.ceil((owned * percent) / 100) : 0,
  }));
}

export const FRESH_RUN: Save["thisRun"] = {
  gifts: [],
  choicesChanged: [],
  lastDragonfly: 0,
  curve: [],
};

export function prestige(marsh: Marsh): Decision {
  const run = currentRun(marsh);
  if (run.adn === 0) {
    return refuse("prestige_early", { missing: PRESTIGE.threshold - run.tadpoles });
  }

  const { duration, tadpoles, adn, generation: prestigeCount } = run;
  const { bestRun } = marsh.runStats;
  const next: Marsh = {
    ...marsh,
    tadpoles: 0,
    adn: capped(marsh.adn + adn),
    generators: inherited(marsh),
    upgrades: [],
    treeResetCount: 0,
    freeResetAvailable: true,
    runStats: {
      startedAt: marsh.lastSavedAt,
      tadpolesProduced: 0,
      prestigeCount,
      bestRun: beats(run, bestRun) ? { duration, tadpoles, adn } : bestRun,
    },
    thisRun: FRESH_RUN,
    runs: [...marsh.runs, run].slice(-PRESTIGE.runsKept),
  };
  const reached = MILESTONES.filter(({ threshold }) => threshold === prestigeCount).map(
    ({ id }): MarshEvent => ({ type: "milestoneReached", milestone: id }),
  );
  return accept(next, [{ type: "prestiged", run }, ...reached]);
}

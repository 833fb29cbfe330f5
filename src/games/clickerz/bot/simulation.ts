import { type Measure, measure, median, range, type Simulation } from "#kernel";
import { BRANCH_NAMES } from "../content/names.ts";
import { BRANCHES, type Branch } from "../rules/ids.ts";
import { owns } from "../rules/nodes.ts";
import { StoredMarsh } from "../rules/schema.ts";
import { capstonesOwned, hasOmega } from "../rules/tree.ts";
import { Keeper, type RunTimes, type Strategy } from "./keeper.ts";

interface Task {
  readonly seed: number;
  readonly strategy: Strategy;
  readonly tapsPerSecond: number;
  readonly runsMax: number;
}

type Landmark = "capstone" | "alpha" | "omega" | "wholeTree";

interface Career extends Task {
  readonly runs: readonly RunTimes[];
  /** The prestige after which each was reached. */
  readonly landmarks: Readonly<Partial<Record<Landmark, number>>>;
  readonly failure?: string;
}

const TAPS_PER_SECOND = 4;
const TAP_SPEEDS = [1, 8];
const CAREER_RUNS_MAX = 30;
const FALLING_GENERATIONS = 8;

function playCareer(task: Task): Career {
  const keeper = new Keeper(task.strategy, task.tapsPerSecond, task.seed);
  const runs: RunTimes[] = [];
  const landmarks: Partial<Record<Landmark, number>> = {};
  try {
    while (runs.length < task.runsMax && !landmarks.wholeTree) {
      runs.push(keeper.playRun());
      const { marsh } = keeper;
      StoredMarsh.parse({ ...marsh, replaced: null });
      if (capstonesOwned(marsh).length > 0) landmarks.capstone ??= runs.length;
      if (owns(marsh, "cv")) landmarks.alpha ??= runs.length;
      if (hasOmega(marsh)) landmarks.omega ??= runs.length;
      if (hasOmega(marsh) && keeper.hasEveryWish) landmarks.wholeTree = runs.length;
    }
  } catch (error) {
    return { ...task, runs, landmarks, failure: `${task.strategy}, seed ${task.seed}: ${error}` };
  }
  return { ...task, runs, landmarks };
}

function medianMinutes(
  careers: readonly Career[],
  run: number,
  to: keyof RunTimes = "toTenMillionMin",
): number {
  return median(careers.map(({ runs }) => runs[run]?.[to] ?? NaN));
}

function branchMeasures(branch: Branch, careers: readonly Career[]): Measure[] {
  const name = BRANCH_NAMES[branch].en;
  const at = (landmark: Landmark) =>
    median(careers.map(({ landmarks }) => landmarks[landmark] ?? CAREER_RUNS_MAX));
  return [
    measure(`${name}: first capstone, prestige`, at("capstone"), { min: 8, max: 12 }),
    measure(`${name}: Convergence Alpha, prestige`, at("alpha"), { min: 10, max: 15 }),
    measure(`${name}: Convergence Omega, prestige`, at("omega"), { min: 14, max: 17 }),
    measure(`${name}: whole tree, prestige`, at("wholeTree"), { min: 15, max: 20 }),
  ];
}

/** Each generation must be faster than the one before, which is therefore its upper bound. */
function fallingTimes(careers: readonly Career[]): Measure[] {
  const measures: Measure[] = [];
  for (let run = 0; run < FALLING_GENERATIONS; run++) {
    const previous = measures.at(-1)?.value;
    const max = previous === undefined ? undefined : Math.round(previous * 100 - 1) / 100;
    measures.push(
      measure(`Laying: generation ${run + 1} to 1e7, min`, medianMinutes(careers, run), { max }),
    );
  }
  return measures;
}

export const simulation: Simulation<Task, Career> = {
  defaultSeeds: 5,

  plan: ({ seeds }) =>
    range(seeds).flatMap((seed): Task[] => [
      ...BRANCHES.map((strategy) => ({
        seed,
        strategy,
        tapsPerSecond: TAPS_PER_SECOND,
        runsMax: CAREER_RUNS_MAX,
      })),
      ...TAP_SPEEDS.map(
        (tapsPerSecond): Task => ({ seed, strategy: "cheapest", tapsPerSecond, runsMax: 1 }),
      ),
      { seed, strategy: "cheapest", tapsPerSecond: TAPS_PER_SECOND, runsMax: 2 },
    ]),

  play: playCareer,

  report(careers) {
    const of = (strategy: Strategy, taps = TAPS_PER_SECOND) =>
      careers.filter((career) => career.strategy === strategy && career.tapsPerSecond === taps);
    const failures = careers.flatMap(({ failure }) => failure ?? []);
    const firstPrestige = (taps: number) =>
      measure(`First prestige at ${taps} taps/s, min`, medianMinutes(of("cheapest", taps), 0), {
        min: 15,
        max: 25,
      });
    return {
      finished: careers.length - failures.length,
      failures,
      measures: [
        measure("First million, min", medianMinutes(of("cheapest"), 0, "toMillionMin"), {
          min: 9,
          max: 14,
        }),
        ...TAP_SPEEDS.map(firstPrestige),
        measure("Run 2 to 1e7, cheapest nodes first, min", medianMinutes(of("cheapest"), 1), {
          max: 10,
        }),
        ...fallingTimes(of("l")),
        ...BRANCHES.flatMap((branch) => branchMeasures(branch, of(branch))),
      ],
    };
  },
};

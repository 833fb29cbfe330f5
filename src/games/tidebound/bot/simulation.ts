import { range, type Simulation } from "#kernel";
import { type BatchResult, balanceSimulation } from "./balance-simulation.ts";
import type { Batch } from "./batches.ts";
import { type Career, careerMeasures, liveCareer } from "./lone-captain.ts";

/** The default sample gives six careers, two for each loaner. A small one gives none. */
const SEEDS_PER_CAREER = 160;

type Task = Batch | { readonly careerSeed: number };

/** The balance of the duel, then the economy around it. */
export const simulation: Simulation<Task, BatchResult | Career> = {
  ...balanceSimulation,
  plan(options) {
    const length = Math.floor(options.seeds / SEEDS_PER_CAREER);
    const careers = range(length).map((careerSeed) => ({ careerSeed }));
    return [...careers, ...balanceSimulation.plan(options)];
  },
  play: (task) =>
    "careerSeed" in task ? liveCareer(task.careerSeed) : balanceSimulation.play(task),
  report(results, options) {
    const careers = results.filter((result) => "levels" in result);
    const duels = balanceSimulation.report(
      results.filter((result) => "batch" in result),
      options,
    );
    if (careers.length === 0) return duels;
    return {
      ...duels,
      finished: duels.finished + careers.length,
      measures: [...duels.measures, ...careerMeasures(careers)],
    };
  },
};

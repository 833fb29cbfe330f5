import { range, type Simulation } from "#kernel";
import { MASTER } from "../content/index.ts";
import { measuresOf, type Run } from "./measures.ts";
import { type Outing, playThrough } from "./playthrough.ts";
import { STYLE_NAMES } from "./styles.ts";
import { clearingTicks } from "./trials.ts";

const DEFAULT_SEEDS = 10;
const STRONGEST_WEAPON = "fourchette";

/** A bot plays from a new save to all three endings, and the server verifies every segment. */
export const simulation: Simulation<Outing, Run> = {
  defaultSeeds: DEFAULT_SEEDS,
  plan: ({ seeds }) =>
    range(seeds).map((index) => ({
      seed: index + 1,
      style: STYLE_NAMES[index % STYLE_NAMES.length] ?? "hasty",
      // A lone run is a quick check that the story can be finished, and that assists lock nothing.
      isAssisted: seeds === 1,
    })),
  play(outing) {
    const weapons = Object.keys(MASTER.weapons).filter((id) => id !== STRONGEST_WEAPON);
    const trials = outing.isAssisted ? [] : weapons;
    return {
      ...playThrough(MASTER, outing),
      clearing: Object.fromEntries(
        trials.map((id) => [id, clearingTicks(MASTER, outing.seed, id)]),
      ),
    };
  },
  report(runs) {
    const finished = runs.filter(({ failure }) => !failure);
    const isJudged = runs.length >= DEFAULT_SEEDS;
    const measures = finished.length > 0 ? measuresOf(MASTER, finished) : [];
    return {
      finished: finished.length,
      failures: runs.flatMap(({ seed, style, failure }) =>
        failure ? `seed ${seed} (${style}): ${failure}` : [],
      ),
      measures: isJudged ? measures : measures.map((one) => ({ ...one, min: null, max: null })),
    };
  },
};

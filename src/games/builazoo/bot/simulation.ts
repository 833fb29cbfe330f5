import { chunk, type Measure, measure, median, range, type Simulation, type Target } from "#kernel";
import { PROFILES } from "../content/profiles.ts";
import { type Career, getsEarlyBid, playCareer } from "./auctions.ts";
import { type Night, playNights } from "./nights.ts";
import { minutesToFirstDeath, type Pacing, playPacing } from "./pacing.ts";
import { Rivals } from "./rivals.ts";

type Task = { readonly seeds: readonly number[] } | { readonly profile: number };

interface SeedResult {
  readonly pacing: Pacing;
  readonly firstDeathMinute: number;
  readonly hasEarlyBid: boolean;
  readonly nights: readonly Night[];
}

type Result = { readonly runs: readonly SeedResult[] } | Career | { readonly failure: string };

const DEFAULT_SEEDS = 50;
/** They meet the same NPC rivals, and the first of them also leaves its zoo to every keeper. */
const SEEDS_PER_BATCH = 10;

function playBatch(seeds: readonly number[]): SeedResult[] {
  const rivals = new Rivals(seeds[0] ?? 0);
  return seeds.map((seed, at) => ({
    pacing: playPacing(seed, rivals),
    firstDeathMinute: minutesToFirstDeath(seed),
    hasEarlyBid: getsEarlyBid(seed),
    nights: at === 0 ? playNights(seed, rivals) : [],
  }));
}

function twins(careers: readonly Career[]): string[] {
  return careers.flatMap(({ profile, trace }) => {
    const first = careers.find((other) => other.trace === trace)?.profile;
    return first === profile ? [] : [`Profiles ${first} and ${profile} play the same game`];
  });
}

function seedMeasures(results: readonly SeedResult[]): Measure[] {
  const typical = (name: string, read: (pacing: Pacing) => number | undefined, target: Target) =>
    measure(name, median(results.map(({ pacing }) => read(pacing) ?? NaN)), target);
  const eggs = (name: string, colour: number, target: Target) =>
    typical(`${name} eggs, min`, (run) => run.eggMinutes[colour], target);
  const nights = results.flatMap((result) => result.nights);
  const growths = nights.map(({ growth }) => growth);
  const earlyBids = results.filter(({ hasEarlyBid }) => hasEarlyBid).length;
  const timeSaved = (run: Pacing) => 100 * (1 - run.secondPrestigeMinute / run.prestigeMinute);
  return [
    typical("Second ticket unit, min", (run) => run.secondTicketMinute, { min: 2, max: 5 }),
    eggs("Yellow", 3, { min: 6, max: 12 }),
    eggs("Pink", 4, { min: 25, max: 40 }),
    eggs("Red", 5, { min: 60, max: 90 }),
    eggs("White", 6, { min: 140, max: 190 }),
    eggs("Gold", 7, { min: 240, max: 300 }),
    typical("Coins earned in 10 min", (run) => run.earnedIn10, { min: 3000, max: 5000 }),
    typical("Coins earned in 60 min", (run) => run.earnedIn60, { min: 300_000, max: 500_000 }),
    typical("Appeal at 60 min", (run) => run.appealAt60, { min: 20_000, max: 35_000 }),
    typical("Species at 60 min", (run) => run.speciesAt60, { min: 15, max: 21 }),
    typical("Longest wait to buy in the first hour, min", (run) => run.longestWaitMinutes, {
      max: 2,
    }),
    typical("Prestige allowed, min", (run) => run.prestigeMinute, { min: 70, max: 100 }),
    typical("Time saved on the second prestige, %", timeSaved, { min: 25 }),
    measure(
      "Earliest death when only watching, min",
      Math.min(...results.map((run) => run.firstDeathMinute)),
      { min: 10 },
    ),
    measure("Appeal after a night away, median ratio", median(growths), { min: 1.01 }),
    measure("Appeal after a night away, least ratio", Math.min(...growths), { min: 1.01 }),
    measure("Most deaths in a night away", Math.max(...nights.map(({ deaths }) => deaths)), {
      max: 3,
    }),
    measure("Lone lots with a bid within 3 min, %", (100 * earlyBids) / results.length, {
      min: 90,
    }),
  ];
}

function careerMeasures(careers: readonly Career[]): Measure[] {
  const distinct = new Set(careers.map(({ trace }) => trace)).size;
  const effect = median(careers.map(({ marketEffect }) => marketEffect));
  return [
    measure("Profiles that play a game of their own", distinct, { min: PROFILES.length }),
    measure("Appeal with auctions over appeal without", effect, { min: 0.75, max: 1.33 }),
  ];
}

export const simulation: Simulation<Task, Result> = {
  defaultSeeds: DEFAULT_SEEDS,
  plan: ({ seeds }) => [
    ...chunk(range(seeds), SEEDS_PER_BATCH).map((batch) => ({ seeds: batch })),
    ...PROFILES.slice(0, seeds).map(({ id }) => ({ profile: id })),
  ],
  play(task) {
    try {
      return "profile" in task ? playCareer(task.profile) : { runs: playBatch(task.seeds) };
    } catch (error) {
      return { failure: `${JSON.stringify(task)}: ${error}` };
    }
  },
  report(results) {
    const seeds = results.flatMap((result) => ("runs" in result ? result.runs : []));
    const careers = results.filter((result) => "trace" in result);
    return {
      finished: seeds.length,
      failures: [
        ...results.flatMap((result) => ("failure" in result ? [result.failure] : [])),
        ...twins(careers),
      ],
      measures: [...seedMeasures(seeds), ...careerMeasures(careers)],
    };
  },
};

import { z } from "zod";
import { type Accepted, accept, Count, Dice, publicStream, range } from "#kernel";
import { CAPITAL, NPC_LOTS_MIN, NPC_PULSE_MS, PLOT_DISTANCE, type Point } from "./balance.ts";
import type { Card } from "./cards.ts";
import type { Offer } from "./market/offer.ts";
import { tellWorld, tellZoo, type WorldMessage } from "./post.ts";
import { distance } from "./zoo/grid.ts";
import { PointSchema } from "./zoo/schema.ts";

export interface World {
  /** Public: pages draw the passing trucks from it. */
  readonly scenerySeed: number;
  readonly zoos: number;
  readonly takenPlots: readonly Point[];
  readonly bestResearch: number;
  /** NPC zoos run until then. */
  readonly awakeUntilMs: number;
  readonly nextRoundMs: number | null;
  /** The NPC zoo that is next to restock the market. */
  readonly nextSeller: number;
  /** What deleted accounts held or would have received. */
  readonly sink: { readonly coins: number; readonly animals: number };
}

export const World: z.ZodType<World> = z.object({
  scenerySeed: z.int(),
  zoos: Count,
  takenPlots: z.array(PointSchema),
  bestResearch: z.int().positive(),
  awakeUntilMs: z.number(),
  nextRoundMs: z.number().nullable(),
  nextSeller: Count,
  sink: z.object({ coins: z.number().nonnegative(), animals: Count }),
});

export interface Surroundings {
  readonly nowMs: number;
  readonly npcIds: readonly string[];
  readonly npcCards: readonly Card[];
  readonly offers: readonly Offer[];
}

const SIDE = 2 * PLOT_DISTANCE.max + 1;

const PLOTS: readonly Point[] = range(SIDE * SIDE)
  .map((at) => ({
    x: CAPITAL.x - PLOT_DISTANCE.max + (at % SIDE),
    y: CAPITAL.y - PLOT_DISTANCE.max + Math.floor(at / SIDE),
  }))
  .filter((plot) => {
    const far = distance(plot, CAPITAL);
    return far >= PLOT_DISTANCE.min && far <= PLOT_DISTANCE.max;
  });

export function seededPlot(zooId: string, among: readonly Point[] = PLOTS): Point {
  return new Dice(publicStream("plot", zooId)).pick(among);
}

export function newWorld(scenerySeed: number): World {
  return {
    scenerySeed,
    zoos: 0,
    takenPlots: [],
    bestResearch: 1,
    awakeUntilMs: 0,
    nextRoundMs: null,
    nextSeller: 0,
    sink: { coins: 0, animals: 0 },
  };
}

/** Rounds that were missed are not made up for: NPC zoos never run while nobody is there. */
export function advanceWorld(world: World, nowMs: number): Accepted<World> {
  if (world.nextRoundMs === null || nowMs < world.nextRoundMs) return accept(world);
  if (nowMs > world.awakeUntilMs) return accept({ ...world, nextRoundMs: null });
  const next = { ...world, nextRoundMs: nowMs + NPC_PULSE_MS };
  return accept(next, [], [tellWorld({ type: "round" })]);
}

function join(world: World, zooId: string, wanted: Point): Accepted<World> {
  const joined = { ...world, zoos: world.zoos + 1 };
  if (world.takenPlots.length >= PLOTS.length) return accept(joined);
  const clearOfOthers = (gap: number): Point[] =>
    PLOTS.filter((plot) => world.takenPlots.every((taken) => distance(plot, taken) >= gap));
  // The first zoos are spread out, so that each can be told apart on the map.
  const roomy = clearOfOthers(7).filter((plot) => distance(plot, CAPITAL) >= PLOT_DISTANCE.max - 1);
  const free = roomy.length > 0 ? roomy : clearOfOthers(1);
  const plot = free.find((one) => distance(one, wanted) === 0) ?? seededPlot(zooId, free);
  const letter = tellZoo({ id: zooId, isNpc: false }, { type: "plot", plot });
  return accept({ ...joined, takenPlots: [...world.takenPlots, plot] }, [], [letter]);
}

function round(world: World, { npcIds, npcCards, offers }: Surroundings): Accepted<World> {
  const isShort = offers.filter(({ seller }) => seller?.isNpc).length < NPC_LOTS_MIN;
  const inTurn = [...npcIds.slice(world.nextSeller), ...npcIds.slice(0, world.nextSeller)];
  const hasTruck = (id: string): boolean =>
    npcCards.find((card) => card.id === id)?.hasFreeTruck ?? true;
  const seller = isShort ? inTurn.find(hasTruck) : undefined;
  const researchMax = world.bestResearch + 1;
  const pulses = npcIds.map((id) =>
    tellZoo({ id, isNpc: true }, { type: "pulse", researchMax, restocks: id === seller }),
  );
  const nextSeller = seller ? (npcIds.indexOf(seller) + 1) % npcIds.length : world.nextSeller;
  return { ...accept({ ...world, nextSeller }, [], pulses), traceless: true };
}

export function decideWorld(
  world: World,
  message: WorldMessage,
  around: Surroundings,
): Accepted<World> {
  switch (message.type) {
    case "join":
      return join(world, message.zooId, message.plot);
    case "leave": {
      const takenPlots = world.takenPlots.filter((plot) => distance(plot, message.plot) > 0);
      return accept({ ...world, zoos: Math.max(0, world.zoos - 1), takenPlots });
    }
    case "stir": {
      const stirred = {
        ...world,
        bestResearch: Math.max(world.bestResearch, message.research),
        awakeUntilMs: Math.max(world.awakeUntilMs, message.untilMs),
        nextRoundMs: world.nextRoundMs ?? around.nowMs,
      };
      return { ...advanceWorld(stirred, around.nowMs), traceless: true };
    }
    case "sink": {
      const { coins, animals } = world.sink;
      const sink = { coins: coins + message.coins, animals: animals + message.animals };
      return accept({ ...world, sink });
    }
    case "round":
      return round(world, around);
  }
}

import { type Measure, median } from "#kernel";
import { CATALOGUE } from "../src/games/etymon/content/secret/index.ts";
import { Desk } from "../src/games/etymon/testing/desk.ts";
import { curvePath, layOutNetwork } from "../src/games/etymon/ui/network/layout.ts";
import { durationsMs, measure, percentile } from "./figures.ts";

const SAMPLES = 200;
const FRAME_MS = 16;

/** The largest game there can be: every fascicle open, and every card found. */
export async function benchEtymon(): Promise<Measure[]> {
  const cards = [...CATALOGUE.bricks, ...CATALOGUE.words].map(
    ({ id }, rank) => [id, { rank, level: 0, streak: 0, dueDay: 0 }] as const,
  );
  const desk = new Desk(CATALOGUE, { settings: { "etymon.launchAt": 0 } });
  desk.set({ cards: Object.fromEntries(cards), unlocked: CATALOGUE.fascicles.length });
  desk.send({ type: "skipTutorial" });
  const { view } = desk;

  const layoutsMs = durationsMs(SAMPLES, () => {
    const { curves } = layOutNetwork(view, { fascicle: undefined, followed: "-logie" });
    return curves.map((curve) => curvePath(curve, 1280, 200));
  });
  return [
    measure("network layout with every word, median, ms", median(layoutsMs), { max: FRAME_MS }),
    measure("network layout with every word, p99, ms", percentile(layoutsMs, 99), {
      max: FRAME_MS,
    }),
    measure("view of a full codex, median, ms", median(durationsMs(SAMPLES, () => desk.view))),
    measure("view of a full codex, KB", Buffer.byteLength(JSON.stringify(view)) / 1000),
  ];
}

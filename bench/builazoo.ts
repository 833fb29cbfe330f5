import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { DAY_MS, type Measure, median, sum } from "#kernel";
import { zooKind } from "../src/games/builazoo/kinds/zoo.ts";
import { NPC_PULSE_MS, QUOTA_EVERY_MS } from "../src/games/builazoo/rules/balance.ts";
import { fullZoo } from "../src/games/builazoo/testing/park.ts";
import type { Hub } from "../src/server/hub.ts";
import { ApiClient } from "../src/server/testing/api-client.ts";
import { DESKTOP, scriptMs, startMetrics, withBrowser } from "./browser.ts";
import { startStagedHub } from "./builazoo-hub.ts";
import { durationsMs, measure } from "./figures.ts";

const SAMPLES = 300;
const WATCHED_MS = 20_000;

function catchUpMs(): number {
  const zoo = { ...fullZoo(), lastCommandMs: 0 };
  return median(durationsMs(30, () => zooKind.advance(zoo, { nowMs: 30 * DAY_MS, upMs: 0 })));
}

async function openZoos(hub: Hub, count: number): Promise<ApiClient[]> {
  const owners: ApiClient[] = [];
  while (owners.length < count) {
    const owner = await ApiClient.guest(hub.addresses.local);
    await owner.send(zooKind.name, "me", { type: "pulse" });
    owners.push(owner);
  }
  return owners;
}

/** Moves this process's wall time, and so the hub's. */
function skipTime(durationMs: number): void {
  const before = Date.now;
  Date.now = () => before() + durationMs;
}

/** The dearest kind of command: each one is due to read its rivals' cards and rewrite its quotas. */
async function commandMs(owners: readonly ApiClient[]): Promise<number> {
  const timesMs: number[] = [];
  while (timesMs.length < SAMPLES) {
    skipTime(QUOTA_EVERY_MS);
    for (const owner of owners) {
      const startMs = performance.now();
      await owner.send(zooKind.name, "me", { type: "setBirths", allowed: true });
      timesMs.push(performance.now() - startMs);
    }
  }
  return median(timesMs);
}

async function writesWhileUnvisited(hub: Hub): Promise<number> {
  const versions = async (): Promise<number> => {
    const rows = await hub.services.database.run((queries) =>
      queries.selectFrom("documents").select("version").execute(),
    );
    return sum(rows.map(({ version }) => version));
  };
  skipTime(DAY_MS);
  await sleep(3000);
  const before = await versions();
  await sleep(NPC_PULSE_MS + 2000);
  return (await versions()) - before;
}

async function benchWorld(): Promise<Measure[]> {
  const hub = await startStagedHub((launched) => launched);
  const realNow = Date.now;
  try {
    const owners = await openZoos(hub, 50);
    await commandMs(owners);
    const fewMs = await commandMs(owners);
    await openZoos(hub, 5000 - owners.length);
    const manyMs = await commandMs(owners);
    return [
      measure("A command among 50 zoos, ms", fewMs),
      measure("A command among 5,000 zoos, ms", manyMs),
      measure("Cost among 5,000 over cost among 50", manyMs / fewMs, { max: 2 }),
      measure("Documents woken in an unvisited world", await writesWhileUnvisited(hub), { max: 0 }),
    ];
  } finally {
    await hub.close();
    Date.now = realNow;
  }
}

async function scriptPerFrameMs(browser: Browser): Promise<number> {
  const hub = await startStagedHub(() => {
    const zoo = fullZoo();
    return {
      ...zoo,
      tick: 1,
      gate: { ...zoo.gate, parties: [{ tick: 0, count: 100, luxury: 8 }] },
    };
  });

  const page = await browser.newPage({ viewport: DESKTOP });
  try {
    await page.goto(`${hub.addresses.local}/builazoo/`);
    await page.locator(".bz-visitor").nth(39).waitFor({ state: "attached" });
    const session = await startMetrics(page);
    const beforeMs = await scriptMs(session);
    const frames = await page.evaluate(async (durationMs) => {
      let count = 0;
      for (const endMs = performance.now() + durationMs; performance.now() < endMs; count++) {
        await new Promise(requestAnimationFrame);
      }
      return count;
    }, WATCHED_MS);
    return ((await scriptMs(session)) - beforeMs) / frames;
  } finally {
    await page.close();
    await hub.close();
  }
}

export async function benchBuilazoo(): Promise<Measure[]> {
  return [
    measure("Catching up 30 days with 61 animals, ms", catchUpMs(), { max: 50 }),
    measure("Script per frame of a full zoo, CPU ms", await withBrowser(scriptPerFrameMs), {
      max: 4,
    }),
    ...(await benchWorld()),
  ];
}

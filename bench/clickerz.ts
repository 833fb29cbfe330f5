import { readFileSync } from "node:fs";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { type Measure, MINUTE_MS, median } from "#kernel";
import { GENERATOR_IDS } from "../src/games/clickerz/rules/ids.ts";
import { DESKTOP, metric, scriptMs, startMetrics, withBrowser, withServer } from "./browser.ts";
import { measure } from "./figures.ts";

const MINUTES = Number(process.env.CLICKERZ_BENCH_MINUTES ?? 10);
const SAMPLES = 10;
/** The first samples include compiling and the filling of caches. */
const WARM_UP_SAMPLES = 2;
const TAP_GAP_MS = 125;
const MEGABYTE = 1024 * 1024;
const SAVE = new URL("../src/games/clickerz/fixtures/version-2.json", import.meta.url);

interface Sample {
  readonly scriptMsPerFrame: number;
  readonly framesPerSecond: number;
  readonly heapBytes: number;
  readonly nodes: number;
}

/** Imports a late save with enough of each generator for all of its scenery to show. */
async function openFullMarsh(page: Page, url: string): Promise<void> {
  const generators = GENERATOR_IDS.map((id) => ({ id, owned: 100 }));
  const text = JSON.stringify({ ...JSON.parse(readFileSync(SAVE, "utf8")), generators });
  await page.goto(`${url}/clickerz/settings`);
  await page.getByLabel("Or paste a save").fill(text);
  await page.getByRole("button", { name: "Preview" }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Import" }).click();
  await page.locator("[data-family=delta]").first().waitFor();
  await page.evaluate(
    "window.drawn = 0; (function count() { drawn++; requestAnimationFrame(count); })()",
  );
}

async function tapFor(page: Page, session: CDPSession, durationMs: number): Promise<Sample> {
  const frames = () => page.evaluate<number>("drawn");
  const before = { frames: await frames(), scriptMs: await scriptMs(session) };
  for (const endMs = Date.now() + durationMs; Date.now() < endMs; ) {
    await Promise.all([page.mouse.click(330, 540), page.waitForTimeout(TAP_GAP_MS)]);
  }
  const spentMs = (await scriptMs(session)) - before.scriptMs;
  const drawn = (await frames()) - before.frames;
  await session.send("HeapProfiler.collectGarbage");
  return {
    scriptMsPerFrame: spentMs / drawn,
    framesPerSecond: (1000 * drawn) / durationMs,
    heapBytes: await metric(session, "JSHeapUsedSize"),
    nodes: await metric(session, "Nodes"),
  };
}

async function tapFullMarsh(browser: Browser, url: string): Promise<Sample[]> {
  const page = await browser.newPage({
    viewport: DESKTOP,
    locale: "en-GB",
    serviceWorkers: "block",
  });
  await openFullMarsh(page, url);
  const session = await startMetrics(page);
  const samples: Sample[] = [];
  while (samples.length < SAMPLES) {
    samples.push(await tapFor(page, session, (MINUTES * MINUTE_MS) / SAMPLES));
  }
  return samples;
}

/** Eight taps a second in Chromium, with every generator on show. */
export async function benchClickerz(): Promise<Measure[]> {
  const samples = await withServer((url) => withBrowser((browser) => tapFullMarsh(browser, url)));

  const warm = samples.slice(WARM_UP_SAMPLES);
  const growth = (key: keyof Sample) => (warm.at(-1)?.[key] ?? NaN) - (warm[0]?.[key] ?? NaN);
  return [
    measure("Script per frame, ms", median(warm.map(({ scriptMsPerFrame }) => scriptMsPerFrame)), {
      max: 4,
    }),
    // Taps and replies come by the second, so a slow machine puts more of them in each frame.
    measure("Frames per second", median(warm.map(({ framesPerSecond }) => framesPerSecond))),
    measure(`Heap growth in ${MINUTES} min of tapping, MB`, growth("heapBytes") / MEGABYTE, {
      max: 2,
    }),
    measure(`DOM nodes gained in ${MINUTES} min of tapping`, growth("nodes"), { max: 100 }),
  ];
}

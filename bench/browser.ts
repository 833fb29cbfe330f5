import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";
import { findChromium } from "../scripts/programs.js";
import { ServerProcess } from "../src/server/testing/server-process.ts";
import { createStore } from "../src/server/testing/stores.ts";

export const DESKTOP = { width: 1440, height: 900 } as const;

export async function withBrowser<Value>(
  work: (browser: Browser) => Promise<Value>,
): Promise<Value> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** The built server in a process of its own, on an empty store. */
export async function withServer<Value>(work: (url: string) => Promise<Value>): Promise<Value> {
  const store = await createStore();
  const server = await ServerProcess.start(store);
  try {
    return await work(server.url);
  } finally {
    await server.kill();
    await store.remove();
  }
}

/** Durations then count the page's processor time, which a busy machine does not inflate. */
export async function startMetrics(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return session;
}

export async function metric(session: CDPSession, wanted: string): Promise<number> {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === wanted)?.value ?? NaN;
}

/** All the script that the page has run since its metrics started. */
export async function scriptMs(session: CDPSession): Promise<number> {
  return 1000 * (await metric(session, "ScriptDuration"));
}

import AxeBuilder from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { type ProcessOptions, ServerProcess } from "../../src/server/testing/server-process.ts";
import { createStore, type TestStore } from "../../src/server/testing/stores.ts";

export { expect };

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

export const FRENCH: BrowserContextOptions = { locale: "fr-CA" };

/** The built hub, with a store of its own for each test. */
export interface TestServer {
  readonly url: string;
  readonly store: TestStore;
  kill(): Promise<unknown>;
  /** Starts it again at the same address, killing it first if it runs. */
  restart(options?: ProcessOptions): Promise<void>;
  /** Moves the server's wall time forward. */
  skipTime(durationMs: number): Promise<void>;
}

interface Fixtures {
  server: TestServer;
  /** A new visitor, in a browser of their own. The test fails if their page throws. */
  newPlayer(options?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const store = await createStore();
    let running = await ServerProcess.start(store);
    let shiftMs = 0;
    await use({
      url: running.url,
      store,
      kill: () => running.kill(),
      async restart(options) {
        await running.kill();
        shiftMs = options?.shiftMs ?? shiftMs;
        running = await ServerProcess.start(store, { port: running.port, shiftMs, ...options });
      },
      skipTime(durationMs) {
        shiftMs += durationMs;
        return running.setShift(shiftMs);
      },
    });
    await running.kill();
    await store.remove();
  },

  baseURL: ({ server }, use) => use(server.url),

  newPlayer: async ({ browser, baseURL }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      context.on("weberror", (failure) => errors.push(failure.error()));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** The browser's own button. Unlike `goBack`, it waits for nothing, since a dialog may take the press. */
export async function pressBack(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const { entries, currentIndex } = await browser.send("Page.getNavigationHistory");
  await browser.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
  await browser.detach();
}

async function accessFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Text that is fading in or out has no contrast to judge, so that rule gets time to settle. */
export async function expectAccessible(page: Page): Promise<void> {
  const faults = await accessFaults(page);
  expect(faults.filter((fault) => !fault.startsWith("color-contrast:"))).toEqual([]);
  if (faults.length > 0) await expect.poll(() => accessFaults(page)).toEqual([]);
}

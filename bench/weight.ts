import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { type Measure, measure, median } from "#kernel";
import { withBrowser, withServer } from "./browser.ts";

const VISITS = 5;
const CPU_SLOWDOWN = 4;
const SHELF_SCRIPT_KB_MAX = 150;
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Throughputs are in bytes a second. The latency is added to each request. */
const LINKS = {
  "4G": { latency: 170, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 },
  "slow 4G": { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 },
};
type Link = (typeof LINKS)[keyof typeof LINKS];

/** `control` is the first thing that a newcomer presses. In a game, it needs their new document. */
const SCREENS = [
  { name: "Shelf", path: "/", control: ".hub-tag a", secondsMax: 2 },
  { name: "Tidebound", path: "/tidebound", control: "main .tb-button", secondsMax: 4 },
  { name: "ClickerZ", path: "/clickerz", control: ".cz-tap", secondsMax: 4 },
  { name: "Étymon", path: "/etymon", control: ".ety-reserve-brick", secondsMax: 4 },
  { name: "Builazoo", path: "/builazoo", control: ".bz-slot", secondsMax: 4 },
  { name: "La Plonge's title", path: "/plonge", control: ".pl-start", secondsMax: 4 },
  { name: "La Plonge's first room", path: "/plonge", control: ".pl-surface canvas", secondsMax: 4 },
];
type Screen = (typeof SCREENS)[number];

/** The timer runs once the frame that holds the control is painted and the page can answer. */
const stopwatch = (control: string) => `
  window.usableAtMs = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector("${control}")) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });`;

async function throttle(page: Page, link: Link): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...link });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

/** A first visit, straight to the screen's address: no cache, no account and no save. */
async function secondsToUse(browser: Browser, url: string, screen: Screen, link: Link) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(stopwatch(screen.control));
  await throttle(page, link);
  await page.goto(url + screen.path, { waitUntil: "commit" });
  await page.locator(screen.control).first().waitFor();
  const usableAtMs = await page.evaluate<number>("usableAtMs");
  await page.close();
  return usableAtMs / 1000;
}

async function shelfScriptKb(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.body());
  });
  await page.goto(url, { waitUntil: "networkidle" });
  const bodies = await Promise.all(scripts);
  await page.close();
  return bodies.reduce((total, body) => total + gzipSync(body).length, 0) / 1000;
}

async function measureOpenings(browser: Browser, url: string): Promise<Measure[]> {
  const scriptKb = await shelfScriptKb(browser, url);
  const measures = [
    measure("Shelf, gzipped script, KB", scriptKb, { min: 1, max: SHELF_SCRIPT_KB_MAX }),
  ];
  for (const [linkName, link] of Object.entries(LINKS)) {
    for (const screen of SCREENS) {
      const times: number[] = [];
      while (times.length < VISITS) times.push(await secondsToUse(browser, url, screen, link));
      const name = `${screen.name} usable on ${linkName}, s`;
      measures.push(measure(name, median(times), { max: screen.secondsMax }));
    }
  }
  return measures;
}

export function benchWeight(): Promise<Measure[]> {
  return withServer((url) => withBrowser((browser) => measureOpenings(browser, url)));
}

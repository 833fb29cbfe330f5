import type { BrowserContextOptions, Locator, Page } from "@playwright/test";
import { expect, type TestServer } from "../support/fixtures.ts";

/** The scenery changes no rule, and drawing it in software would slow every test. */
export const CALM: BrowserContextOptions = { reducedMotion: "reduce" };

export async function openZoo(page: Page): Promise<void> {
  await page.goto("/builazoo/");
  await expect(page.locator(".bz-slot")).toHaveCount(36);
}

/** Rows and columns count from 1; row 1 holds the buildings. */
export function slot(page: Page, row: number, column: number): Locator {
  return page.locator(".bz-slot").nth((row - 1) * 6 + column - 1);
}

/** Whether nothing is drawn over an element, even one that lets the pointer through. */
export function isOnTop(target: Locator): Promise<boolean> {
  return target.evaluate((element: HTMLElement) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    element.style.pointerEvents = "auto";
    const topmost = document.elementFromPoint(x + width / 2, y + height / 2);
    element.style.pointerEvents = "";
    return topmost === element;
  });
}

/** Holds a finger on an animal until it is lifted, then slides it to a cell. */
export async function dragByTouch(from: Locator, to: Locator): Promise<void> {
  const page = from.page();
  const middleOf = (element: Locator) =>
    element.evaluate((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  const [start, end] = await Promise.all([middleOf(from), middleOf(to)]);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await expect(page.locator(".bz-dragged")).toBeVisible();
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function command(page: Page, body: object) {
  const response = await page.request.post("/api/documents/builazoo.zoo/me/commands", {
    data: { key: crypto.randomUUID(), command: body },
    headers: { origin: new URL(page.url()).origin },
  });
  return response.json();
}

/** Lets three ticks pass with every owner present. Returns the first one's zoo. */
export async function passTime(server: TestServer, ...pages: Page[]) {
  await server.skipTime(30_000);
  const replies = await Promise.all(pages.map((page) => command(page, { type: "pulse" })));
  return replies[0].view;
}

async function tend(page: Page): Promise<void> {
  const { view: zoo } = await command(page, { type: "pulse" });
  if (zoo.rations < 30) await command(page, { type: "refill" });
  for (const { id } of zoo.cradles) await command(page, { type: "sell", animalId: id });
  if (zoo.staleTicks > 60) await command(page, { type: "buyUpgrade", upgrade: "tickets" });
}

/**
 * Lets time pass until a bubble has time to spare before it bursts or night falls. Chance decides
 * how long that takes, so the other owner stays too, or a report of absence would cover their zoo.
 */
export async function waitForBubble(server: TestServer, page: Page, other: Page) {
  for (;;) {
    const zoo = await passTime(server, page, other);
    const { bubbles, tick } = zoo;
    if (tick % 30 < 23 && bubbles.some(({ id }) => tick - id <= 3)) return zoo;
    await Promise.all([page, other].map(tend));
  }
}

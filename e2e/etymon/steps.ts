import type { Locator, Page } from "@playwright/test";
import { CATALOGUE } from "../../src/games/etymon/content/secret/index.ts";
import type { Word } from "../../src/games/etymon/rules/catalogue.ts";
import type { ReaderCommand } from "../../src/games/etymon/rules/commands.ts";
import type { Prompt, ReaderView } from "../../src/games/etymon/rules/view-types.ts";
import { expect } from "../support/fixtures.ts";

const DOCUMENT = "/api/documents/etymon.reader/me";

export type Press = (target: Locator) => Promise<void>;

export const click: Press = (target) => target.click();
export const tap: Press = (target) => target.tap();

/** Reaches a control with the Tab key alone. It fails on one that is out of the tab order. */
async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  const control = await target.elementHandle();
  for (let presses = 0; presses < 150; presses++) {
    const key = await control.evaluate((element) => {
      const focused = document.activeElement;
      if (element === focused) return undefined;
      const isBehind = element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isBehind ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`The Tab key never reaches ${target}`);
}

export const byKeyboard: Press = async (target) => {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
};

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function reserveBrick(page: Page, id: string): Locator {
  return button(page.getByRole("region", { name: /^(Reserve|Réserve)$/ }), new RegExp(`^${id} `));
}

export async function viewOf(page: Page): Promise<ReaderView> {
  return (await (await page.request.get(DOCUMENT)).json()).view;
}

/** Plays a command as another device of the same player would. */
export async function playElsewhere(page: Page, command: ReaderCommand): Promise<void> {
  const response = await page.request.post(`${DOCUMENT}/commands`, {
    data: { key: crypto.randomUUID(), command },
    headers: { origin: new URL(page.url()).origin },
  });
  expect(response.status()).toBe(200);
}

export async function wordInReach(page: Page): Promise<Word | undefined> {
  const { bricks, words } = await viewOf(page);
  const holds = (id: string) => bricks.some((brick) => brick.id === id && brick.copies > 0);
  return CATALOGUE.words.find(
    ({ id, left, right, fascicle }) =>
      fascicle === 1 && holds(left) && holds(right) && !words.some((found) => found.id === id),
  );
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

/** The names of the buttons that answer a question, for a player who knows everything. */
function rightChoices(prompt: Prompt, language: "fr" | "en"): (string | RegExp)[] {
  const meaningOf = (id: string) =>
    CATALOGUE.bricks.find((brick) => brick.id === id).meaning[language];
  const wordWith = (field: "literal" | "definition", text) =>
    CATALOGUE.words.filter((word) => word[field][language] === text[language]);
  switch (prompt.format) {
    case "brickMeaning":
      return [meaningOf(prompt.brick)];
    case "meaningBrick":
      return prompt.bricks.filter((id) => meaningOf(id) === prompt.meaning[language]);
    case "literalWord":
      return prompt.spellings.filter((spelling) =>
        wordWith("literal", prompt.literal).some(({ id }) => id === spelling),
      );
    case "literalOrCurrent":
      return [
        wordWith("literal", prompt.meaning).length > 0 ? /Literal|littéral/ : /Current|actuel/,
      ];
    case "pairs":
      return [...prompt.bricks.map(meaningOf), /Confirm|Valider/];
    case "assemble": {
      const [{ left, right }] = wordWith("definition", prompt.definition);
      return [left, right, /Confirm|Valider/];
    }
    case "cut":
      return [/Cut here|Couper ici/];
  }
}

export async function answerRightly(
  page: Page,
  press: Press,
  language: "fr" | "en",
): Promise<void> {
  const dialog = page.getByRole("dialog", { name: "Ricochets" });
  await expect(dialog.locator(".ety-question")).toBeVisible();
  const prompt = (await viewOf(page)).session.question;
  if (prompt.format === "cut") {
    const { cut } = CATALOGUE.words.find(({ id }) => id === prompt.spelling);
    if (press === byKeyboard) {
      await tabTo(dialog.getByRole("slider"));
      for (let place = 1; place < cut; place++) await page.keyboard.press("ArrowRight");
    } else {
      const { width } = await dialog.getByRole("slider").boundingBox();
      await dialog
        .getByRole("slider")
        .click({ position: { x: (width * cut) / prompt.spelling.length, y: 60 } });
    }
  }
  for (const name of rightChoices(prompt, language)) await press(button(dialog, name));
  await expect(dialog.getByRole("status")).toContainText(/Right!|Juste/);
  await press(button(dialog, /^Continue/));
  await expect(button(dialog, /^Continue/)).toBeHidden();
}

import type { Locator, Page } from "@playwright/test";
import { button } from "../hub/steps.ts";
import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";
import { hand, nextMoment, STILL, slots } from "./duel-steps.ts";

// The tutorial deals the same cards every time.

async function startTutorial(page: Page) {
  await page.goto("/tidebound/");
  await button(page, "Start the tutorial").click();
  await nextMoment(page);
}

const named = (pieces: Locator, name: RegExp) =>
  pieces.and(pieces.page().getByRole("button", { name }));

async function centreOf(part: Locator) {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function carry(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  const { x, y } = await centreOf(to);
  await page.mouse.move(x, y, { steps: 3 });
}

test("cards are dragged, refusals explained, blows previewed, and debt is priced before it is paid", async ({
  newPlayer,
}) => {
  const page = await newPlayer(STILL);
  await startTutorial(page);
  const enemyShip = page.getByRole("button", { name: /^Le Courlis/ });
  const topman = named(slots(page, "near"), /^Topman, Power 3, Resistance 2/);
  await expectAccessible(page);

  await carry(page, named(hand(page), /^Topman/), page.locator("[data-spot=deck]"));
  await page.mouse.up();
  await expect(topman).toBeVisible();
  await nextMoment(page);
  await topman.click();
  await enemyShip.click();
  await expect(
    page.getByRole("alert").filter({ hasText: "Topman has just arrived" }),
  ).toBeVisible();
  await page.keyboard.press("Escape");

  const crab = named(hand(page), /^Iron Crab, Cost 3, Debt −9\sAnchor/);
  await expect(crab).toHaveAttribute("data-ready", "debt");
  await crab.hover();
  await expect(page.getByRole("tooltip")).toContainText("Guard");
  await crab.click();
  await button(page, "Play here").click();
  await button(page, /^End turn −9/).click();
  await expect(page.getByRole("alertdialog")).toContainText("You will have 21 left");
  await page.getByRole("alertdialog").getByRole("button", { name: "End turn" }).click();
  await expect(topman).toHaveAccessibleName(/Can attack/);
  await expect(page.getByRole("button", { name: /^L’Errant.*Anchor 21/ })).toBeVisible();

  await carry(page, topman, enemyShip);
  await expect(enemyShip).toHaveAccessibleName(/Anchor 12, possible target, −3/);
  await page.mouse.up();
  await expect(enemyShip).toHaveAccessibleName(/Anchor 9$/);
});

test("a turn is played with the keyboard alone, and the graveyard, the log and the rules explain it", async ({
  newPlayer,
}) => {
  const page = await newPlayer(STILL);
  await startTutorial(page);
  const press = async (...keys: string[]) => {
    await nextMoment(page);
    for (const key of keys) await page.keyboard.press(key);
  };
  const log = page.getByRole("log");

  await press("2", "Enter");
  await press("ArrowRight", "ArrowRight");
  await expect(
    page.getByRole("status").filter({ hasText: /^Last-Watch Flask\. Break:/ }),
  ).toBeAttached();
  await press("Enter", "b");
  await expect(log).toContainText("You break Last-Watch Flask");
  await press("3", "Enter");
  await press("ArrowRight", "ArrowRight", "Enter", "s");
  await expect(button(page, "Extend the tide by 1")).toBeVisible();
  await press("2");
  await expect(page.getByRole("button", { name: /^Tide: Calm, 3 turns left/ })).toBeVisible();
  await press("e");
  await expect(log).toContainText("Turn 3");

  await page.getByRole("button", { name: /graveyard: 2/ }).click();
  await button(page, "Scuttled · 1").click();
  await expect(page.getByRole("dialog").locator(".tb-card-name")).toHaveText(["Tide Clock"]);
  await page.keyboard.press("Escape");
  await log.getByRole("button", { name: "Tide Clock" }).first().click();
  await expect(page.getByRole("dialog", { name: "Tide Clock" })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("Sink the other ship");
});

test("the focus follows a move made through buttons, never steals Enter from the keys, and a unit is scuttled only on confirmation", async ({
  newPlayer,
}) => {
  const page = await newPlayer(STILL);
  await startTutorial(page);
  const topman = named(slots(page, "near"), /^Topman/);

  await page.keyboard.press("Tab");
  await named(hand(page), /^Topman/).press("Enter");
  await expect(button(page, "Play here")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(topman).toBeVisible();
  await nextMoment(page);
  await button(page, "End turn").press("Enter");
  await expect(topman).toHaveAccessibleName(/Can attack/);
  await expect(button(page.getByRole("log"), "enemy Ship’s Boy")).toBeVisible();

  await page.locator("[data-helm=end]").focus();
  await page.keyboard.press("1");
  await page.keyboard.press("Enter");
  await expect(named(slots(page, "near"), /^Last-Watch Flask/)).toBeVisible();
  await nextMoment(page);

  await topman.press("Enter");
  await expect(page.getByRole("button", { name: /^Le Courlis/ })).toBeFocused();
  await expect(slots(page, "far")).toHaveAccessibleName(/−3, would sink, your unit −1/);
  await page.keyboard.press("s");
  await expect(page.getByRole("alertdialog", { name: "Scuttle Topman?" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("You scuttle Topman");
});

test("on a phone a long press enlarges a card, and a finger drags it aboard", async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...STILL, ...PHONE });
  await startTutorial(page);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const card = await centreOf(named(hand(page), /^Topman/));

  await touch("touchStart", card);
  await expect(page.getByRole("tooltip")).toContainText("Topman");
  await touch("touchMove", { x: card.x, y: card.y - 60 });
  await touch("touchMove", await centreOf(page.locator("[data-spot=deck]")));
  await touch("touchEnd");
  await expect(slots(page, "near")).toHaveAccessibleName(/^Topman/);
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

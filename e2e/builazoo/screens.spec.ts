import { expect, expectAccessible, FRENCH, PHONE, test } from "../support/fixtures.ts";
import { CALM, command, dragByTouch, openZoo, passTime, slot } from "./steps.ts";

test("the top bar and the focus survive updates, and keys or a drag move an animal", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer(CALM);
  await openZoo(page);
  await expect(page.locator(".bz-error")).toBeHidden();
  const barElements = await page.evaluateHandle(() => [...document.querySelectorAll(".bz-bar *")]);
  const coins = page.locator("[data-chip=coins] b");
  const before = await coins.innerText();

  await slot(page, 2, 1).focus();
  await page.keyboard.press("ArrowRight");
  await passTime(server, page);
  await expect(coins).not.toHaveText(before);
  await expect(slot(page, 2, 2)).toBeFocused();

  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Move" }).press("Enter");
  await expect(slot(page, 2, 2)).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(slot(page, 3, 2)).toHaveAccessibleName(/Rabbit/);
  await slot(page, 2, 1).dragTo(slot(page, 3, 3));
  await expect(slot(page, 3, 3)).toHaveAccessibleName(/Rabbit, wrong biome/);
  await slot(page, 3, 3).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Make it Meadow" }).first().click();
  await expect(slot(page, 3, 3)).toHaveAccessibleName(/Rabbit, happy/);

  await page.getByRole("link", { name: "World map" }).click();
  await expect(page.getByText("max 900")).toBeVisible();
  await page.getByRole("link", { name: "Tour Biodôme (NPC)" }).click();
  await expect(page.getByRole("heading", { name: "Biodôme (NPC)" })).toBeVisible();
  await page.goBack();
  await expectAccessible(page);
  expect(await barElements.evaluate((all) => all.every((one) => one.isConnected))).toBe(true);
});

test("on a phone, a finger drags an animal, and a keeper hired in two steps reports on the night", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer({ ...CALM, ...PHONE, ...FRENCH });
  await openZoo(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect((await slot(page, 2, 6).boundingBox())?.width).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);

  await dragByTouch(slot(page, 2, 1), slot(page, 3, 2));
  await expect(slot(page, 3, 2)).toHaveAccessibleName(/Lapin/);

  await test.step("the back gesture closes an animal's sheet", async () => {
    await slot(page, 3, 2).tap();
    await expect(page.getByRole("dialog", { name: /Lapin/ })).toBeVisible();
    // An Escape that the page never hears is the same request to the browser as Android's gesture.
    await page.evaluate(() =>
      addEventListener("keydown", (key) => key.stopPropagation(), { capture: true, once: true }),
    );
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  await page.getByRole("navigation").getByRole("button", { name: "Soigneur" }).tap();
  await page.getByRole("button", { name: /^Éleveur/ }).tap();
  await page.getByRole("button", { name: /^Berger.*collection étroite/ }).tap();
  await expect(page.getByRole("button", { name: "En mon absence" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await page.goto("/api/health");

  await server.skipTime(9 * 3_600_000);
  await page.goto("/builazoo/");
  await expect(page.getByRole("dialog", { name: "Pendant votre absence" })).toContainText(
    /Naissances[1-9]/,
  );
  await page.getByRole("button", { name: "Retour au zoo" }).tap();
  expect((await command(page, { type: "pulse" })).view.appeal).toBeGreaterThan(120);

  await slot(page, 1, 1).tap();
  const upgrade = page.getByRole("dialog").getByRole("button", { name: /Améliorer/ });
  await expect(upgrade).toBeEnabled();
  await server.kill();
  await expect(page.locator(".bz-error")).toContainText("lecture seule");
  await expect(upgrade).toBeDisabled();
});

test("zoomed to 200%, the park stays in sight, and offices are accessible and leave no history", async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...CALM, viewport: { width: 720, height: 450 } });
  await page.goto("/api/health");
  await openZoo(page);
  await expect(slot(page, 4, 6)).toBeInViewport({ ratio: 1 });

  for (const name of ["Eggs", "Album", "Keeper", "Visitors", "Ranking", "Prestige", "Journal"]) {
    const office = page.getByRole("navigation").getByRole("button", { name });
    await office.press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(office).toBeFocused();
  }
  await page.goBack();
  await expect(page).toHaveURL("/api/health");
});

import { expect, expectAccessible, test } from "../support/fixtures.ts";
import {
  arrive,
  badge,
  button,
  openAccount,
  PASSWORD,
  submit,
  waitForOfflineCopy,
} from "./steps.ts";

test("an outage is shown, loses nothing typed, and mends itself", async ({ newPlayer, server }) => {
  const page = await arrive(await newPlayer());
  const notice = page.getByRole("status").filter({ hasText: "Offline" });
  await openAccount(page);
  await server.kill();
  await expect(notice).toBeVisible();
  await submit(page, { Name: "Ana", Password: PASSWORD });
  await expect(page.getByRole("alert")).toContainText("The hub cannot be reached");
  await expectAccessible(page);

  await server.restart();
  await expect(notice).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(badge(page)).toHaveText("Ana My account");
});

test("once visited, the hub and local Tidebound open without the server, and the rest say why not", async ({
  newPlayer,
  server,
}) => {
  const page = await arrive(await newPlayer({ serviceWorkers: "allow" }));
  await waitForOfflineCopy(page);
  await page.getByRole("link", { name: "Start Étymon" }).click();
  await expect(page.getByRole("link", { name: "Codex" })).toBeVisible();
  await page.goto("/api/health");
  await expect(page.locator("#root")).toHaveCount(0);
  const cached = await page.evaluate(async () => (await caches.match("/api/health")) !== undefined);
  expect(cached).toBe(false);

  await server.kill();
  await page.goto("/");
  await expect(page.getByText("What shall we play?")).toBeVisible();
  await expect(page.getByText("Offline. Trying to reconnect…")).toBeVisible();
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveAccessibleName(/Étymon/);

  for (const title of ["ClickerZ", "Étymon", "Builazoo"]) {
    const box = page.getByRole("listitem").filter({ hasText: title });
    await expect(box).toContainText("Needs a connection to play");
    await box.getByRole("link").click();
    await expect(page.getByText("Your game is kept on the hub.")).toBeVisible();
    await page.goBack();
  }

  await page.getByRole("link", { name: "Start Tidebound" }).click();
  await page.getByRole("button", { name: /Two players/ }).click();
  await button(page, "Set sail").click();
  await expect(page).toHaveURL(/\/tidebound\/local/);
  await page.reload();
  await expect(page.getByRole("heading", { name: /^Player . to play$/ })).toBeVisible();
});

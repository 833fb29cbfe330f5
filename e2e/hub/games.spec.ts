import path from "node:path";
import type { Page } from "@playwright/test";
import Database from "libsql";
import { DATABASE_FILE } from "../../src/server/store/sqlite.ts";
import { expect, expectAccessible, pressBack, test } from "../support/fixtures.ts";
import {
  arrive,
  badge,
  button,
  dialog,
  openAccount,
  PASSWORD,
  register,
  signIn,
  submit,
  whoIs,
} from "./steps.ts";

const CAPTAIN = "/api/documents/tidebound.captain/me";
const tag = (page: Page, action: string) => page.getByRole("link", { name: `${action} Tidebound` });

async function invite(page: Page): Promise<void> {
  const data = { key: "invite", command: { type: "invite" } };
  await expect(await page.request.post(`${CAPTAIN}/commands`, { data })).toBeOK();
}

test("the shelf says where a player left off, on any device", async ({ newPlayer }) => {
  const laptop = await arrive(await newPlayer());
  await expect(tag(laptop, "Start")).toBeVisible();
  await register(laptop, "Ana");
  await invite(laptop);

  const other = await arrive(await newPlayer());
  await signIn(other, "Ana");
  await expect(tag(other, "Continue")).toHaveAttribute("href", /^\/tidebound\/match\//);
  await expectAccessible(other);

  await other.goto("/tidebound#account");
  await button(other, "Sign out").click();
  await expect(tag(other, "Start")).toBeVisible();
  expect(await (await other.request.get("/api/me/kinds")).json()).toEqual({ kinds: [] });
});

test("a guest who has played is warned before signing in as someone else", async ({
  newPlayer,
}) => {
  const page = await arrive(await newPlayer());
  await invite(page);
  const guest = await whoIs(page);
  await openAccount(page, "I already have an account");
  await expect(dialog(page)).toContainText(`You have played here as ${guest.name}`);
  await expect(button(page, "Sign in anyway")).toBeVisible();
  await expectAccessible(page);

  await dialog(page).getByRole("button", { name: "Keep my games" }).click();
  await submit(page, { Name: "Ana", Password: PASSWORD });
  await expect(badge(page)).toHaveText("Ana My account");
  expect((await whoIs(page)).id).toBe(guest.id);
});

test("a damaged save is left alone until the player asks for the last good copy", async ({
  newPlayer,
  server,
}) => {
  const page = await arrive(await newPlayer());
  await expect(await page.request.get(CAPTAIN)).toBeOK();
  await invite(page);
  await server.kill();
  const database = new Database(path.join(server.store.dataFolder, DATABASE_FILE));
  database.exec(`update revisions set body = substr(body, 1, 9)
    where kind = 'tidebound.captain' and version > 1`);
  database.close();
  await server.restart();

  await page.goto("/tidebound");
  await expect(page.getByRole("heading", { name: "This save is damaged" })).toBeVisible();
  await expectAccessible(page);
  expect((await page.request.get(CAPTAIN)).status()).toBe(500);

  await button(page, "Restore the last good copy").click();
  await expect(button(page, "Settings")).toBeVisible();
  await expect(await page.request.get(CAPTAIN)).toBeOK();
});

test("a game that fails to load says so, and opens after a reload", async ({ newPlayer }) => {
  const page = await arrive(await newPlayer());
  await page.route("**/assets/*.js", (route) => route.abort());
  await tag(page, "Start").click();
  await expect(page.getByRole("heading")).toHaveText("The box fell off the shelf");
  await expectAccessible(page);

  await page.unrouteAll();
  await button(page, "Reload the page").click();
  await button(page, "Settings").click();
  await dialog(page).getByRole("link", { name: "Back to the shelf" }).click();
  await expect(tag(page, "Continue")).toBeVisible();
});

test("the back button closes a dialog without an address, and passes the steps that closed sheets left", async ({
  newPlayer,
}) => {
  const page = await arrive(await newPlayer({ reducedMotion: "reduce" }));
  await tag(page, "Start").click();
  for (const _ of ["once", "twice"]) {
    await button(page, "Settings").click();
    await page.evaluate(() => history.replaceState(null, "", "/tidebound/"));
    await expect(dialog(page)).toBeHidden();
  }

  await page.getByRole("button", { name: /Two players/ }).click();
  await expect(dialog(page)).toBeVisible();
  await pressBack(page);
  await expect(dialog(page)).toBeHidden();
  await expect(page).toHaveURL("/tidebound/");

  await pressBack(page);
  await expect(tag(page, "Continue")).toBeFocused();
});

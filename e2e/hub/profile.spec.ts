import type { Page } from "@playwright/test";
import { SPECIES } from "../../src/games/builazoo/rules/species.ts";
import { MASTER } from "../../src/games/plonge/content/index.ts";
import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";
import { arrive } from "./steps.ts";

const KINDS = [
  "tidebound.captain",
  "clickerz.marsh",
  "etymon.reader",
  "builazoo.zoo",
  "plonge.save",
];

async function send(page: Page, kind: string, command: object) {
  const data = { key: crypto.randomUUID(), command };
  const response = await page.request.post(`/api/documents/${kind}/me/commands`, { data });
  await expect(response).toBeOK();
  return (await response.json()).view;
}

test("one profile shows every game, without starting or loading any", async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  const scripts = new Set<string>();
  page.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
  const sheet = (name: string) => page.getByRole("region", { name });

  await arrive(page);
  const shelfScripts = [...scripts];
  await page.getByRole("link", { name: "My profile" }).tap();
  await expect(page.getByText("Boxes opened: 0 of 5")).toBeVisible();
  await expect(page.getByRole("link", { name: /^Start / })).toHaveCount(5);
  expect(await (await page.request.get("/api/me/kinds")).json()).toEqual({ kinds: [] });

  for (const kind of KINDS) await page.request.get(`/api/documents/${kind}/me`);
  await send(page, "clickerz.marsh", { type: "tap", count: 7 });
  await page.reload();
  await expect(page.getByText("Boxes opened: 5 of 5")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(5);
  await expect(sheet("Tidebound")).toContainText("Rating1,000");
  await expect(sheet("ClickerZ")).toContainText("Taps7");
  await expect(sheet("Builazoo")).toContainText(`/ ${SPECIES.length}`);
  await expect(sheet("La Plonge")).toContainText(`1 / ${MASTER.dimensions.length}`);
  await expectAccessible(page);
  expect([...scripts]).toEqual(shelfScripts);
});

test("a box says what waits for the player, and leads to it", async ({ newPlayer }) => {
  const page = await arrive(await newPlayer());
  const box = (title: string) => page.getByRole("listitem").filter({ hasText: title });
  await send(page, "etymon.reader", { type: "skipTutorial" });
  const { matchId } = await send(page, "tidebound.captain", {
    type: "startBotMatch",
    level: "easy",
  });
  await send(page, "tidebound.captain", { type: "invite" });
  await page.reload();

  // The move that is due comes before the newer invite.
  await expect(box("Tidebound")).toContainText("Your turn!");
  await expect(box("Tidebound").getByRole("link")).toHaveAttribute(
    "href",
    `/tidebound/match/${matchId}`,
  );
  await expect(box("Étymon").getByRole("link")).toHaveAccessibleDescription(/^Packs are full! /);
  await expect(box("Étymon").getByRole("link")).toHaveAttribute("href", "/etymon/plis");

  await send(page, "etymon.reader", { type: "openPacks", fascicle: 1, count: 1 });
  await expect(box("Étymon")).toContainText(/11\spacks to open/);
  await expect(box("Étymon")).not.toContainText("Packs are full!");
});

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { MASTER } from "../../src/games/plonge/content/index.ts";
import { type Edition, stageGame, withChanges } from "../../src/games/plonge/rules/index.ts";
import { storeFlags } from "../../src/server/testing/server-process.ts";
import { ludotheque } from "../../system/support/command.ts";
import { whoIs } from "../hub/steps.ts";
import {
  expect,
  expectAccessible,
  FRENCH,
  PHONE,
  type TestServer,
  test,
} from "../support/fixtures.ts";
import { SMALL_DESK, Table } from "./table.ts";

function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function published(page: Page): Promise<Edition> {
  return (await (await page.request.get("/api/documents/plonge.master/world")).json()).view;
}

async function grantHost(page: Page, { store }: TestServer): Promise<void> {
  await ludotheque(["players", "grant-host", (await whoIs(page)).id, ...storeFlags(store)]);
}

test("a host inserts a room, plays it and publishes it; a dive is unharmed, and a guest cannot publish", async ({
  newPlayer,
  server,
}) => {
  const author = await Table.open(await newPlayer(SMALL_DESK));
  const { page } = author;
  await grantHost(page, server);
  await page.getByRole("link", { name: "Editor" }).click();

  const guest = await newPlayer({ ...PHONE, ...FRENCH, reducedMotion: "reduce" });
  await guest.goto("/plonge/editor/dishes/frites");
  await guest.getByLabel("Prix", { exact: true }).fill("9");
  const savePath = "/api/documents/plonge.save/me";
  const readSave = async () => (await (await guest.request.get(savePath)).json()).view;
  const { save } = stageGame(MASTER, { room: "horloge" });
  await guest.request.post(`${savePath}/commands`, {
    data: { key: "mid-dive-save", command: { type: "adopt", over: (await readSave()).hash, save } },
  });
  const diving = await readSave();
  expect(diving.diving).toBe(true);

  await page.getByRole("link", { name: /^D1, 2 / }).click();
  await press(page, "Insert a room after");
  await page.keyboard.type("Secret Wharf\n");
  await press(page, "Paint its own layout");
  await press(page, "Pit");
  await press(page, /^10, 0: /);
  await press(page, "Undo");
  await expect(page.getByLabel("10, 0: Pit")).toBeHidden();
  await press(page, "Redo");
  await expect(page.getByLabel("10, 0: Pit")).toBeVisible();
  await press(page, "Add a wave");
  await page.getByLabel("Count", { exact: true }).fill("2");
  await page.getByRole("region", { name: "Where used" }).getByRole("link").click();
  await press(page, "Add a scene");
  await page.getByLabel("Text (French)").fill("Ça sent le homard.");
  await expect(page.getByRole("button", { name: "1 fault" })).toBeVisible();

  await page.goto("/plonge/editor/rooms/secret-wharf");
  await press(page, "Publish…");
  await press(page, "Publish");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /Text › English/ })
    .click();
  await expect(page.getByLabel("Text (English)")).toBeFocused();
  await page.keyboard.insertText("It smells of lobster.");
  await expect(page.getByRole("button", { name: "No faults" })).toBeVisible();
  await page.goBack();

  await press(page, "Play from here");
  await press(page, "Play");
  await expect(author.dialog).toContainText("It smells of lobster.");
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await author.save()).prompts).toEqual([]);
  const { place } = await author.save();
  expect(place).toMatchObject({ id: "secret-wharf", battle: { fight: "secret-wharf-wave" } });
  await author.pause();
  await press(page, "Settings");
  await page.getByText("Display and sound").click();
  await press(page, "Sound, language and reduced motion");
  await expect(page).toHaveURL(/#settings$/);
  await page.goBack();
  await expect(page.getByRole("dialog")).toContainText("Display and sound");
  // The back button would close the settings first.
  await page.evaluate(() => history.back());
  await expect(page.getByRole("heading", { name: "Secret Wharf" })).toBeVisible();

  await press(page, "Publish…");
  await press(page, "Publish");
  await expect(page.getByText("Revision 1 is published.").first()).toBeVisible();
  const master = withChanges(MASTER, (await published(page)).changes);
  expect(master.dimensions[0].column.slice(2, 4)).toMatchObject([
    { level: 3, room: "secret-wharf" },
    { level: 4, room: "entrepots" },
  ]);
  expect(await readSave()).toEqual(diving);

  await press(guest, "Publier…");
  await expect(guest.getByRole("dialog")).toContainText("Seul un hôte peut publier");
  await expect(guest.getByRole("button", { name: "Publier", exact: true })).toBeDisabled();
  await press(guest, "Mettre le brouillon à jour");
  await guest.keyboard.press("Escape");
  await expectAccessible(guest);
  const [download] = await Promise.all([guest.waitForEvent("download"), press(guest, "Exporter")]);
  const file = await download.path();
  expect(JSON.parse(await readFile(file, "utf8")).rooms).toHaveProperty("secret-wharf");

  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("link", { name: "Dishes" }).click();
  await page.getByRole("link", { name: /frites$/ }).click();
  await expect(page.getByLabel("Price", { exact: true })).toHaveValue("9");
});

test("a stale or invalid draft is refused and kept, and a host can go back to the built-in master", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer({ reducedMotion: "reduce" });
  const price = page.getByLabel("Price", { exact: true });
  const refusal = page.getByRole("dialog").getByRole("alert");
  await page.goto("/plonge/editor/dishes/frites");
  await price.fill("-1");
  await grantHost(page, server);
  const changes = [
    { field: "dishes", id: "poutine", value: { ...MASTER.dishes.poutine, price: 33 } },
  ];
  await page.request.post("/api/documents/plonge.master/world/commands", {
    data: { key: "from-another-device", command: { type: "publish", base: 0, changes } },
  });
  await page.reload();

  await press(page, "Publish…");
  await press(page, "Publish");
  await expect(refusal).toContainText("Revision 1 was published after this draft began");
  await press(page, "Bring the draft up to date");
  await press(page, "Publish");
  await refusal.getByRole("link", { name: /Price$/ }).click();
  await expect(price).toBeFocused();
  await expect(price).toHaveValue("-1");
  await price.fill("7");
  await press(page, "Publish…");
  await press(page, "Publish");
  await expect(page.getByRole("heading", { name: "Editor Revision 2" })).toBeVisible();
  const { dishes } = withChanges(MASTER, (await published(page)).changes);
  expect([dishes.frites.price, dishes.poutine.price]).toEqual([7, 33]);

  await page.getByRole("link", { name: "Revisions" }).click();
  await page.getByRole("link", { name: "Revision 1" }).click();
  await expect(page.getByRole("article").getByRole("listitem")).toHaveText(["Dishes › Poutine"]);
  await page.getByRole("link", { name: "Built-in master" }).click();
  await press(page, "Load as my draft");
  await press(page, "Publish…");
  await press(page, "Publish");
  await expect.poll(() => published(page)).toEqual({ revision: 3, changes: [] });
});

import { DAY_MS } from "../../src/kernel/index.ts";
import { ApiClient } from "../../src/server/testing/api-client.ts";
import { expect, expectAccessible, FRENCH, PHONE, test } from "../support/fixtures.ts";
import { board, result, STILL } from "./duel-steps.ts";
import { press, read, send, startNextDay } from "./harbour-steps.ts";

test("a pasted list is explained, saved as a draft and shared as a code, on a phone in French", async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...STILL, ...PHONE, ...FRENCH });
  await page.goto("/tidebound/decks");
  await press(page, "Importer");
  const dialog = page.getByRole("dialog");

  await dialog.getByRole("textbox").fill("TB1-E-01314");
  await expect(dialog).toContainText("Ce code est tronqué");
  await dialog
    .getByRole("textbox")
    .fill("<b>Essai</b>\r\nL’Errant\r\n2x murene aveugle\r\n2 Krakken\r\nCracked Barometer x2");
  await expect(dialog).toContainText("Ligne 4");
  await press(dialog, "Enregistrer sans ces lignes");

  await expect(page.getByRole("heading", { name: "<b>Essai</b>" })).toBeVisible();
  await page.getByRole("searchbox").fill("murène aveugle");
  await press(page, "Ajouter Murène Aveugle");
  await expect(page.getByText("Tout est enregistré.")).toBeVisible();
  await page.reload();

  await press(page, "Voir le deck");
  await expect(dialog).toContainText("Il manque 35 cartes.");
  await expectAccessible(page);
  await press(dialog, "Partager");
  await expect(page.getByLabel("Code du deck")).toHaveValue("TB1-E-013142");
});

test("a card that is bought shows in the collection and in the ledger", async ({ newPlayer }) => {
  const page = await newPlayer(STILL);
  await page.goto("/tidebound/shop");
  await press(page, "Choose a card");
  await page.getByRole("searchbox").fill("gabier");
  await page.getByRole("button", { name: /^Topman.*Cost 2 Power 3 Resistance 2$/ }).click();
  await page.getByRole("button", { name: /^Buy a copy/ }).click();
  await expect(page.getByRole("dialog")).toContainText("You own 1.");
  await page.keyboard.press("Escape");

  await page.getByRole("searchbox").clear();
  await page.getByLabel("Ownership").selectOption("Mine");
  await expect(page.locator(".tbh-cards > li")).toHaveText([/Topman/]);

  await press(page, "Logbook");
  await page.getByRole("tab", { name: "Ledger" }).click();
  await expect(page.getByRole("row", { name: /Card bought · Topman/ })).toContainText("-20");
  await expect(page.getByRole("row", { name: /^Balance/ })).toContainText("130");
  await expectAccessible(page);
});

test("each place of the harbour names its tab, takes the focus and is accessible", async ({
  newPlayer,
}) => {
  const page = await newPlayer(STILL);
  await page.goto("/tidebound/");
  for (const place of ["Decks", "Shop", "Logbook", "Tavern"]) {
    await page.getByRole("navigation").getByRole("link", { name: place }).press("Enter");
    await expect(page).toHaveTitle(`${place} · Tidebound · Ludothèque`);
    await expect(page.getByRole("main")).toBeFocused();
    await expectAccessible(page);
  }
});

test("a captain swaps a quest, buys and wears a cosmetic, and tries a locked deck", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer(STILL);
  await startNextDay(server);
  await page.goto("/api/health");
  await page.request.post("/api/guest");
  let captain = await send(page, { type: "skipTutorial" });
  while (captain.tides < 300) {
    await server.skipTime(DAY_MS);
    captain = await send(page, { type: "claimLogin" });
  }

  await page.goto("/tidebound/logbook");
  const swaps = page.getByRole("button", { name: /^Swap / });
  await swaps.first().click();
  await expect(swaps).toHaveCount(0);
  expect((await read(page)).quests).not.toEqual(captain.quests);

  await page.getByRole("tab", { name: "Cosmetics" }).click();
  await page.getByRole("button", { name: /^Buy/ }).first().click();
  await expect.poll(async () => (await read(page)).tides).toBe(captain.tides - 300);
  await page.getByRole("button", { name: /^Wear/ }).first().click();
  await expect.poll(async () => (await read(page)).worn).not.toEqual(captain.worn);

  await page.getByRole("link", { name: /^Decks/ }).click();
  await press(page.getByRole("article", { name: "Whispers" }), "Try");
  await press(page, "Set sail");
  await expect(page).toHaveURL(/\/tidebound\/local/);
  await expect(board(page)).toBeVisible();
});

test("a veteran recycles spares, picks a card, spends a token on a precon and completes it", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer(STILL);
  await page.goto("/api/health");
  await page.request.post("/api/guest");
  const hasSpare = ({ collection }) => Object.values(collection).some((copies) => copies > 3);
  let captain = await send(page, { type: "skipTutorial" });
  while (captain.tokens === 0 || !hasSpare(captain)) {
    await server.skipTime(DAY_MS);
    captain = await send(page, { type: "claimLogin" });
    if (captain.boosters > 0) captain = await send(page, { type: "openBooster" });
    if (captain.tides >= 150) captain = await send(page, { type: "buyBoosters", count: 1 });
  }

  await page.goto("/tidebound/collection?show=owned");
  const recycle = page.getByRole("button", { name: /^Recycle/ });
  const promised = Number(/\+(\d+)/.exec(await recycle.innerText())[1]);
  await recycle.click();
  await expect(page.locator(".tbh-tides b")).toHaveText(String(captain.tides + promised));
  expect(hasSpare(await read(page))).toBe(false);

  await press(page, "Choose");
  await page.getByRole("dialog").getByRole("listitem").first().getByRole("button").click();
  await page.getByRole("button", { name: /^Keep / }).click();
  await expect(page.getByText(/joins your collection/).first()).toBeVisible();

  await page.getByRole("link", { name: /^Decks/ }).click();
  await press(page.getByRole("article", { name: "Whispers" }), "Unlock for 1 token");
  await press(page.getByRole("alertdialog"), "Unlock for 1 token");
  await expect.poll(async () => (await read(page)).tokens).toBe(captain.tokens - 1);
  await press(page.getByRole("article", { name: "Whispers" }), "Edit");
  await expect(page.getByRole("complementary", { name: "The deck" })).toContainText(
    "Ready to sail",
  );

  await page
    .getByRole("complementary")
    .getByRole("button", { name: /^Remove / })
    .first()
    .click();
  await press(page, "Complete with my cards");
  await expect(page.getByRole("complementary")).toContainText("Ready to sail");
});

test("the queue is left by going back, offers a bot after 30 seconds, and leads to the ladder", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer({ ...STILL, ...PHONE });
  await page.goto("/");
  await page
    .getByRole("link", { name: /Tidebound/ })
    .first()
    .click();
  await press(page, "Find an opponent");
  await expect(page.getByRole("dialog")).toBeVisible();
  // As in a browser whose back button leaves the screen, instead of closing the dialog.
  await page.evaluate(() => history.back());
  await expect.poll(async () => (await read(page)).queuedAtMs).toBeNull();
  await expect(page).toHaveURL("/");

  await page.goForward();
  await press(page, "Find an opponent");
  await expect(page.getByRole("dialog")).toContainText("Looking for a captain");
  await server.skipTime(30_000);
  // The page learns the new time from the next update, such as the renewal of its ticket.
  await send(page, { type: "enterQueue" });
  await expect(page.getByRole("button", { name: "Play a bot instead" })).toBeVisible();

  const rival = await ApiClient.guest(server.url);
  const { view } = await rival.send("tidebound.captain", "me", { type: "enterQueue" });
  await expect(board(page)).toBeVisible();
  await rival.send("tidebound.match", view.matchId, { type: "concede" });
  await expect(result(page)).toContainText("Rating +16");

  await press(page, "Continue");
  await press(page, "Tavern");
  await expect(page.getByRole("row", { name: /\(you\)/ })).toContainText("1016");
  await expect(page.getByRole("region", { name: "Your matches" })).toContainText("Win");
});

test("an invite says how to open a hub on loopback, and otherwise gives its public address", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer(STILL);
  await page.goto("/tidebound/");
  await press(page, "Invite");
  await expect(page.getByText("--host 0.0.0.0")).toBeVisible();
  const path = new URL(page.url()).pathname;

  const publicUrl = server.url.replace("127.0.0.1", "localhost");
  await server.restart({ flags: ["--public-url", publicUrl] });
  await page.reload();
  await expect(page.getByLabel("Invite link", { exact: true })).toHaveValue(publicUrl + path);
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();

  await press(page, "Cancel the invite");
  await expect(page.getByRole("region", { name: "Daily quests" })).toBeVisible();
  await page.goto(path);
  await expect(page.getByRole("heading", { name: "This invite is closed" })).toBeVisible();
});

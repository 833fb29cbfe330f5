import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { findChromium } from "../../scripts/programs.js";
import { transcriptOf } from "../../src/games/tidebound/kinds/match/file.ts";
import { button } from "../hub/steps.ts";
import { expect, expectAccessible, FRENCH, PHONE, test } from "../support/fixtures.ts";
import { board, momentOf, playToTheEnd, result, STILL } from "./duel-steps.ts";

// Browsers trust loopback addresses, so plain HTTP is tested under another name.
test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP hub.test 127.0.0.1", "--no-proxy-server"],
  },
});

/** Seats both, and gives the one who chooses an opening hand first, then the other. */
async function meet(host: Page, guest: Page, { timed }: { timed: boolean }) {
  await host.goto("/tidebound/");
  await host.getByLabel("No timer").setChecked(!timed);
  await button(host, "Invite").click();
  await expect(host).toHaveURL(/match/);
  await guest.goto(host.url());
  await button(guest, /Join the match|Rejoindre la partie/).click();
  await expect.poll(() => Promise.all([host, guest].map(momentOf))).toContain("cards");
  return (await momentOf(host)) === "cards" ? [host, guest] : [guest, host];
}

const offered = (page: Page) => page.locator("[data-choice] .tb-card-name");

function offScreen(page: Page) {
  return page
    .locator(".tb-slot, .tb-orb, .tb-dial, .tb-forecast, [data-helm]")
    .evaluateAll((parts) =>
      parts
        .filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((part) => part.className),
    );
}

test("over plain HTTP two players finish a duel by clicking, one on a phone, one reloading during a choice, and replay it", async ({
  newPlayer,
  server,
}) => {
  test.slow();
  const baseURL = server.url.replace(/127\.0\.0\.1|localhost/, "hub.test");
  await server.restart({ flags: ["--public-url", baseURL] });
  const host = await newPlayer({ ...STILL, baseURL });
  const guest = await newPlayer({ ...STILL, ...PHONE, ...FRENCH, baseURL });
  const [chooser] = await meet(host, guest, { timed: false });
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);

  const cards = await offered(chooser).allTextContents();
  expect(cards.length).toBeGreaterThanOrEqual(5);
  await chooser.reload();
  await expect(offered(chooser)).toHaveText(cards);

  await playToTheEnd([host, guest], { borrowsFromTurn: 5 });
  const verdicts = await Promise.all(
    [host, guest].map((page) => page.locator(".tb-verdict").textContent()),
  );
  expect(["Victory Défaite", "Defeat Victoire", "Draw Égalité"]).toContain(verdicts.join(" "));
  await expect(result(host)).toContainText("Anchor by turn");
  await expect(result(guest)).toContainText("Dégâts subis, par source");

  await guest.keyboard.press("Escape");
  expect(await offScreen(guest)).toEqual([]);
  await expectAccessible(guest);
  await guest.close();

  const lastTurn = await board(host).getAttribute("data-turn");
  await button(host, "Replay").click();
  const log = host.getByRole("log");
  await expect(log).toHaveText(/^[^.]+ goes first\.$/);
  await button(host, "Next action").click();
  await expect(log).toContainText("keeps their hand");
  await host.getByRole("slider").press("End");
  await expect(board(host)).toHaveAttribute("data-turn", lastTurn);
  await expect(log.locator("[data-event=ended]")).toBeVisible();
  const lines = await log.locator("p:not([data-event=turnStarted])").allTextContents();
  await button(host, "Previous action").click();
  await expect(log.locator("[data-event=ended]")).toHaveCount(0);

  const [download] = await Promise.all([
    host.waitForEvent("download"),
    button(host, "Export").click(),
  ]);
  const transcript = transcriptOf(readFileSync(await download.path(), "utf8"), "en");
  const printed = transcript.lines.filter((line) => line.startsWith("  "));
  expect(printed.map((line) => line.trim())).toEqual(lines);
});

test("a choice keeps its deadline after a reload, a spectator sees no hand until barred, and a rematch seats both again", async ({
  newPlayer,
}) => {
  const host = await newPlayer(STILL);
  const [first, second] = await meet(host, await newPlayer(STILL), { timed: true });
  const address = host.url();

  await expect(second.getByText(/is deciding/).first()).toBeVisible();
  const deadlineMs = async () =>
    Number(await first.getByRole("timer").first().getAttribute("data-deadline"));
  // On a busy machine a choice can lapse during the reload, and the next deadline is tried instead.
  await expect(async () => {
    const beforeMs = await deadlineMs();
    await first.reload();
    // It is worked out anew from the server's two clocks, which are not read at the same instant.
    expect(Math.abs((await deadlineMs()) - beforeMs)).toBeLessThan(100);
  }).toPass({ timeout: 90_000 });

  const spectator = await newPlayer(STILL);
  await spectator.goto(address);
  await expect(button(spectator, "Watching")).toBeVisible();
  await expect(spectator.locator(".tb-hand .tb-card-back").nth(10)).toBeAttached();
  await expect(spectator.locator(".tb-hand .tb-piece")).toHaveCount(0);

  await button(host, "Menu").click();
  await host.getByLabel("Allow spectators").click();
  await expect(
    spectator.getByRole("heading", { name: "This match is out of sight" }),
  ).toBeVisible();
  await spectator.close();
  await button(host, "Concede").click();
  await host.getByRole("alertdialog").getByRole("button", { name: "Concede" }).click();

  await button(first, "Rematch").click();
  await expect(result(second)).toContainText("offers a rematch");
  await button(second, "Rematch").click();
  await expect(first).not.toHaveURL(address);
  await expect(second).toHaveURL(first.url());
  await expect(board(second)).toHaveAttribute("data-turn", "0");
});

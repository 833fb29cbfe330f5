import { gzipSync } from "node:zlib";
import { expect, expectAccessible, FRENCH, PHONE, test } from "../support/fixtures.ts";
import { arrive, button, dialog } from "./steps.ts";

const SHELF_SCRIPT_BYTES_MAX = 150_000;

test("the shelf is light, keeps to its own host and starts no game", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await arrive(page);
  expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);

  let scriptBytes = 0;
  for (const url of requests.filter((address) => address.endsWith(".js"))) {
    scriptBytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  expect(scriptBytes).toBeGreaterThan(0);
  expect(scriptBytes).toBeLessThanOrEqual(SHELF_SCRIPT_BYTES_MAX);

  const { headers } = await fetch(requests.find((url) => url.endsWith(".js")));
  expect(headers.get("content-encoding")).toMatch(/^(gzip|br)$/);
  expect(headers.get("cache-control")).toBe("max-age=31536000, immutable");

  await expectAccessible(page);
  expect(await (await page.request.get("/api/me/kinds")).json()).toEqual({ kinds: [] });
});

test("the language is the browser's until the player picks another", async ({ newPlayer }) => {
  const page = await newPlayer({ ...PHONE, ...FRENCH });
  await page.goto("/");
  await expect(page.getByText("On joue à quoi ?")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.getByRole("button", { name: "Compte invité" }).tap();
  await dialog(page).getByRole("button", { name: "Garder mes parties" }).tap();
  await expect(page.getByRole("alert")).toContainText("Un mot de passe compte");
  await button(page, "Fermer").tap();

  await button(page, "English").tap();
  await page.reload();
  await expect(page.getByText("What shall we play?")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("settings are remembered, and lead to the credits and licences", async ({ newPlayer }) => {
  const page = await arrive(await newPlayer({ reducedMotion: "reduce" }));
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
  await button(page, "Settings").click();
  await page.getByLabel("Effects").fill("0.25");
  await page.getByLabel("Sound", { exact: true }).uncheck();
  await page.getByLabel("Full").check();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-motion", "full");
  await button(page, "Settings").click();
  await expect(page.getByLabel("Effects")).toHaveValue("0.25");
  await expect(page.getByLabel("Sound", { exact: true })).not.toBeChecked();

  await button(page, "Credits and licences").click();
  await expect(dialog(page)).toContainText("Icons made by Lorc, Delapouite");
  await expectAccessible(page);
  const licences = await (await page.request.get("/licences.txt")).text();
  for (const holder of ["Frank Force", "Microsoft", "SIL OPEN FONT LICENSE", "Meta Platforms"]) {
    expect(licences).toContain(holder);
  }
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();
});

test("an unknown address leads back to the shelf", async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.goto("/no/such/game");
  await expect(page.getByRole("heading")).toHaveText("This box is not on the shelf");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Back to the shelf" }).click();
  await expect(page.getByText("What shall we play?")).toBeVisible();
});

test("the back button closes a dialog of the hub, and closing one leaves no step behind", async ({
  newPlayer,
}) => {
  const page = await arrive(await newPlayer());
  await page.getByRole("link", { name: "My profile" }).press("Enter");
  await button(page, "Settings").press("Enter");
  await button(page, "Credits and licences").press("Enter");
  await expect(page).toHaveURL("/profile#credits");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page).toHaveTitle("My profile · Ludothèque");
  await expect(button(page, "Settings")).toBeFocused();

  await page.goForward();
  await button(page, "Close").click();
  await expect(page).toHaveURL("/profile");
  await page.goBack();
  await expect(page.getByText("What shall we play?")).toBeVisible();
});

test("each dialog of the hub has an address, and fits a window zoomed to 200%", async ({
  newPlayer,
}) => {
  const page = await newPlayer({ viewport: { width: 640, height: 360 }, reducedMotion: "reduce" });
  const titles = {
    install: "Install the app",
    signIn: "Sign in",
    account: "Keep my games",
    credits: "Credits and licences",
    settings: "Settings",
  };
  for (const [panel, name] of Object.entries(titles)) {
    await page.goto(`/#${panel}`);
    await expect(page.getByRole("dialog", { name })).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, "Close")).toBeInViewport();
  }
  await button(page, "Close").click();
  await expect(page).toHaveURL("/");
  await expect(dialog(page)).toBeHidden();
});

test("the app can be installed, with icons of the sizes that it declares", async ({ request }) => {
  const { display, icons } = await (await request.get("/manifest.webmanifest")).json();
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual([
    "192x192 any",
    "512x512 any",
    "512x512 maskable",
  ]);
  for (const { src, sizes } of icons) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

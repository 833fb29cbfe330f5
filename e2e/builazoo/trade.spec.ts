import type { Page } from "@playwright/test";
import { expect, expectAccessible, FRENCH, PHONE, test } from "../support/fixtures.ts";
import { CALM, command, isOnTop, openZoo, passTime, slot, waitForBubble } from "./steps.ts";

const button = (scope: Pick<Page, "getByRole">, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true });

test("two players hatch, place, help a visitor, and trade an animal", async ({
  newPlayer,
  server,
}) => {
  const seller = await newPlayer(CALM);
  const buyer = await newPlayer({ ...CALM, ...PHONE, ...FRENCH });
  await Promise.all([openZoo(seller), openZoo(buyer)]);

  await test.step("an egg hatches, grows and is placed", async () => {
    await button(seller.getByRole("navigation"), "Eggs").click();
    await button(seller, /^Green egg/).click();
    await expect(seller.getByText("You have 2 free nests")).toBeVisible();
    await seller.keyboard.press("Escape");
    await button(buyer, "Acheter un œuf").first().tap();
    await button(buyer, /^Œuf vert/).tap();
    await expect(buyer.getByText("Vous avez 2 nids libres")).toBeVisible();
    await button(buyer, "Fermer").tap();

    const isGrown = async (page: Page) =>
      (await command(page, { type: "pulse" })).view.nests[0]?.growth === 0;
    while (!(await isGrown(seller)) || !(await isGrown(buyer)))
      await passTime(server, seller, buyer);
    await button(seller.getByRole("group", { name: "Nests" }), /Place$/).click();
    await expect(slot(seller, 3, 3)).toHaveAccessibleName(/wrong biome/);
    await slot(seller, 3, 1).click();
    await expect(slot(seller, 3, 1)).toHaveAccessibleName(/happy, Meadow/);
    await button(buyer.getByRole("group", { name: "Nids" }), /Placer$/).tap();
    await slot(buyer, 3, 1).tap();
    await expect(slot(buyer, 3, 1)).toHaveAccessibleName(/en pleine forme, Prairie/);
  });

  await test.step("a visitor's bubble is answered", async () => {
    for (const page of [seller, buyer]) {
      const zoo = await waitForBubble(server, page, page === seller ? buyer : seller);
      const freshId = zoo.bubbles.at(-1).id;
      await page.locator(`[data-bubble="${freshId}"]`).click();
      await expect(page.locator(`[data-bubble="${freshId}"]`)).toHaveCount(0);
      expect((await command(page, { type: "pulse" })).view.earned).toBeGreaterThan(zoo.earned);
    }
  });

  const third = await newPlayer();
  await third.goto("/api/health");
  await third.request.post("/api/guest");
  const sale = seller.getByRole("list", { name: "Your lots and bids" });
  const purchase = buyer.getByRole("list", { name: "Vos lots et vos offres" });

  await test.step("a rabbit is listed, above what NPC zoos pay, and a bid is beaten", async () => {
    await slot(seller, 2, 1).click();
    await button(seller, "Auction").click();
    await expect(seller.getByText("fails to sell twice dies")).toBeVisible();
    await seller.getByLabel("Asking price").fill("61");
    await button(seller, "Open the auction").click();
    await expect(seller.locator(".bz-error")).toHaveText("Ask between 10 and 60 coins.");
    expect(await isOnTop(seller.locator(".bz-error"))).toBe(true);
    await expectAccessible(seller);
    await seller.getByLabel("Asking price").fill("50");
    await button(seller, "Open the auction").click();
    await expect(button(sale, "Accept")).toBeDisabled();

    const { lotId } = (await command(seller, { type: "pulse" })).view.sales[0];
    await command(third, { type: "bid", lotId, amount: 50 });
    await button(buyer, "Marché").tap();
    const offer = buyer
      .getByRole("list", { name: "Lots ouverts" })
      .getByRole("listitem")
      .filter({ hasNotText: /vendeur.*PNJ/ });
    await expect(offer.getByLabel("Votre offre")).toHaveValue("53");
    await button(offer, "Enchérir").tap();
    await expect(purchase).toContainText("Vous menez");
    expect((await command(third, { type: "pulse" })).view.journal.at(-1).news).toMatchObject({
      type: "refunded",
      coins: 50,
    });
  });

  await test.step("both watch the hourglass, then the buyer collects", async () => {
    await expect(sale).toContainText("2 bids");
    await button(sale, "Accept").click();
    await expect(sale.getByRole("timer", { name: "Awaiting validation" })).toContainText(
      /9:|10:00/,
    );
    await expect(purchase.getByRole("timer", { name: "En attente de validation" })).toBeVisible();
    await expect(button(purchase, "Récupérer")).toBeDisabled();
    await expectAccessible(buyer);

    await server.skipTime(10 * 60_000);
    await Promise.all([seller, buyer].map((page) => command(page, { type: "pulse" })));
    await button(seller, "Back to the zoo").click();
    await expect(seller.locator(".bz-journal")).toContainText("Rabbit sold at auction for 53");
    await button(buyer, "Retour au zoo").tap();
    await button(purchase, "Récupérer").tap();
    await expect(purchase).toHaveCount(0);
    await button(buyer, "Fermer").tap();
    await expect(button(buyer.getByRole("group", { name: "Accueil" }), /Lapin/)).toBeVisible();
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DAY_MS, LANGUAGES, sum } from "#kernel";
import { LIBRARY } from "../../content/library.ts";
import { CURRENCIES } from "../../rules/captain/ledger.ts";
import { openHarbour, Skipper } from "../../testing/quay.ts";
import { captainKind } from "../captain.ts";

const raritiesOpened = ({ events }) => events[0].cards.map(({ card }) => LIBRARY.card(card).rarity);

describe("the shop", () => {
  it("sells a booster for 150 Tides and five for 700, and says how much is missing", () => {
    const ana = new Skipper();
    expect(ana.send({ type: "buyBoosters", count: 5 })).toMatchObject({
      code: "tides_short",
      details: { missing: 550 },
    });
    expect(ana.refusal({ type: "buyBoosters", count: -1 })).toBe("not_for_sale");
    ana.give({ tides: 700 });
    ana.send({ type: "buyBoosters", count: 5 });
    ana.send({ type: "buyBoosters", count: 1 });
    expect(ana.view).toMatchObject({ tides: 0, boosters: 6 });
  });

  it("sells a card up to its limit, and no token", () => {
    const ana = new Skipper();
    const answers = [1, 2, 3, 4].map(() => ana.refusal({ type: "buyCard", card: "topman" }));
    expect(answers).toEqual([undefined, undefined, undefined, "already_owned"]);
    expect(ana.refusal({ type: "buyCard", card: LIBRARY.tokens[0].id })).toBe("unknown_card");
    expect(ana.view).toMatchObject({ tides: 90, collection: { topman: 3 } });
  });

  it("sells a cosmetic once, which its buyer then wears in a match", () => {
    const ana = new Skipper();
    const wear = { type: "wear", slot: "sails", cosmetic: "sunset" };
    ana.give({ tides: 600 });
    expect(ana.refusal(wear)).toBe("not_owned");
    expect(ana.refusal({ type: "buyCosmetic", cosmetic: "gold" })).toBe("not_for_sale");
    ana.send({ type: "buyCosmetic", cosmetic: "sunset" });
    expect(ana.refusal({ type: "buyCosmetic", cosmetic: "sunset" })).toBe("already_owned");
    ana.send(wear);
    ana.send({ type: "startBotMatch", level: "easy" });
    expect(ana.view.tides).toBe(450);
    expect(ana.match.seats[0].cosmetics.sails).toBe("sunset");
  });

  it("recycles only the copies beyond a deck's limit, singly or all at once", () => {
    const ana = new Skipper();
    ana.arrange((captain) => {
      captain.collection = { topman: 5, bosun: 3, leviathan: 2, boarder: 3 };
    });
    expect(ana.refusal({ type: "recycle", card: "boarder" })).toBe("nothing_to_recycle");
    ana.send({ type: "recycle", card: "topman" });
    expect(ana.view.tides).toBe(153);
    ana.send({ type: "recycleAll" });
    expect(ana.view.tides).toBe(153 + 3 + 20 + 60);
    expect(ana.view.collection).toEqual({ topman: 3, bosun: 2, leviathan: 1, boarder: 3 });
  });
});

describe("opening", () => {
  it("a booster spends it and adds its eight cards", () => {
    const ana = new Skipper();
    ana.give({ boosters: 1 });
    ana.send({ type: "openBooster" });
    expect(sum(Object.values(ana.view.collection))).toBe(8);
    expect(ana.refusal({ type: "openBooster" })).toBe("no_booster");
  });

  it("the welcome booster gives four cards once, never an Abyssal, and leaves pity alone", () => {
    const ana = new Skipper();
    ana.arrange((captain) => {
      captain.dryBoosters = 19;
    });
    ana.finish();
    expect(raritiesOpened(ana.send({ type: "openBooster" }))).toEqual([
      "common",
      "common",
      "uncommon",
      "rare",
    ]);
    ana.finish();
    expect(ana.refusal({ type: "openBooster" })).toBe("no_booster");
    expect(ana.view.pity).toEqual({ dryBoosters: 19, abyssalPercent: 100 });
  });

  it("a pick gives one of the three cards on offer", () => {
    const ana = new Skipper();
    ana.give({ xp: 200 });
    ana.finish();
    const [first, second] = ana.view.offer;
    expect(ana.refusal({ type: "pickCard", card: "leviathan" })).toBe("not_offered");
    ana.send({ type: "pickCard", card: first });
    expect(ana.refusal({ type: "pickCard", card: second })).toBe("not_offered");
    expect(ana.view.collection).toEqual({ [first]: 1 });
  });
});

describe("any series of commands", () => {
  const id = fc.constantFrom(
    "topman",
    "leviathan",
    "starter-depths",
    "precon-depths",
    "deck-1",
    "coral",
    "matches-1",
    "constructor",
    "__proto__",
  );
  const command = fc.record({
    type: fc.constantFrom(...captainKind.commands.options.map(({ shape }) => shape.type.value)),
    level: fc.constant("easy"),
    deckId: id,
    matchId: id,
    card: id,
    cosmetic: id,
    milestone: id,
    quest: id,
    name: fc.constant("Mine"),
    ship: fc.constant("errant"),
    cards: fc.dictionary(id, fc.integer({ min: 1, max: 9 }), { maxKeys: 2 }),
    count: fc.constantFrom(0, 1, 5),
    slot: fc.constantFrom("cardBack", "sails", "title"),
  });

  it("leaves balances equal to the ledger, and explains each refusal in both languages", () => {
    const property = fc.property(
      fc.array(fc.oneof({ arbitrary: command, weight: 6 }, fc.constantFrom("match", "day")), {
        minLength: 40,
        maxLength: 60,
      }),
      (steps) => {
        const ana = new Skipper(openHarbour());
        ana.give({ tides: 1000, tokens: 1 });
        for (const step of steps) {
          if (step === "day") ana.hub.outage(DAY_MS);
          else if (step === "match") ana.finish({ outcome: "win" });
          else expectExplained(ana, step);
        }
        const { view } = ana;
        for (const currency of CURRENCIES) {
          expect(view[currency]).toBe(
            view.ledger.carried[currency] +
              sum(view.ledger.lines.map(({ change }) => change[currency] ?? 0)),
          );
          expect(view[currency]).toBeGreaterThanOrEqual(0);
        }
      },
    );
    fc.assert(property, { numRuns: 20, seed: 1 });
  });

  function expectExplained(skipper, step) {
    const reply = skipper.send(step);
    if (reply.ok || reply.code === "not_found") return;
    for (const language of LANGUAGES) {
      expect(captainKind.explain(reply, language)).not.toBe(
        captainKind.explain({ code: "" }, language),
      );
    }
  }
});

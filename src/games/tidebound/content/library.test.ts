import { describe, expect, it } from "vitest";
import { deckFaults } from "../rules/cards/deck.ts";
import { RARITIES } from "../rules/cards/vocabulary.ts";
import { libraryWith } from "../testing/invented-cards.ts";
import { libraryFaults } from "./checks/cards.ts";
import { PRECONS, STARTERS, STOCK_DECKS } from "./decks.ts";
import { LIBRARY } from "./library.ts";

describe("the cards", () => {
  it("are valid, and so are the stock decks", () => {
    expect(libraryFaults(LIBRARY, STOCK_DECKS)).toEqual([]);
  });

  it.each([
    ["sailor", [6, 9, 8, 4, 2, 1], [11, 9, 6, 4]],
    ["creature", [5, 8, 7, 5, 4, 3], [11, 8, 7, 6]],
    ["equipment", [6, 5, 2, 0, 0, 0], [5, 4, 3, 1]],
    ["structure", [6, 9, 5, 2, 0, 0], [7, 7, 6, 2]],
    ["object", [7, 4, 3, 1, 0, 0], [6, 5, 3, 1]],
    ["anomaly", [1, 3, 2, 1, 1, 0], [0, 1, 3, 4]],
  ])(
    "of type %s in the first set spread over costs as %j and rarities as %j",
    (type, costs, rarities) => {
      const cards = LIBRARY.cards.filter((card) => card.type === type && card.number <= 120);
      const count = (matches) => cards.filter(matches).length;
      expect(
        [1, 2, 3, 4, 5, 6].map((cost) => count((card) => Math.min(6, card.cost) === cost)),
      ).toEqual(costs);
      expect(RARITIES.map((rarity) => count((card) => card.rarity === rarity))).toEqual(rarities);
    },
  );

  it("keep their numbers, which deck codes hold", () => {
    const numbered = LIBRARY.cards.map(({ number, id }) => `${number} ${id}\n`).join("");
    return expect(numbered).toMatchFileSnapshot("./card-numbers.txt");
  });

  it("all play differently", () => {
    const rules = LIBRARY.cards.map(({ number, id, name, flavour, rarity, copiesMax, ...rest }) =>
      JSON.stringify(rest),
    );
    expect(new Set(rules).size).toBe(LIBRARY.cards.length);
  });
});

describe("the stock decks", () => {
  it("are three starters and five precons of 40 cards, each precon with one or two Abyssals", () => {
    const copies = ({ cards }, counts = () => true) =>
      Object.entries(cards).reduce(
        (total, [id, count]) => total + (counts(LIBRARY.card(id)) ? count : 0),
        0,
      );
    expect([STARTERS.length, PRECONS.length]).toEqual([3, 5]);
    for (const deck of STOCK_DECKS) expect(copies(deck), deck.id).toBe(40);
    for (const deck of PRECONS) {
      expect([1, 2], deck.id).toContain(copies(deck, ({ rarity }) => rarity === "abyssal"));
    }
  });
});

describe("a deck", () => {
  const faultsWith = (cards) =>
    deckFaults(LIBRARY, { ship: "errant", cards: { ...STARTERS[0].cards, ...cards } });

  it("holds 40 to 50 cards, within each card's own limit, and no token", () => {
    const more = { grog: 3, lookout: 3, hatchet: 3 };
    expect(faultsWith({ ...more, kraken: 1 })).toEqual([]);
    expect(faultsWith({ ...more, oilskin: 2 })).toEqual([{ code: "too_many_cards", excess: 1 }]);
    expect(faultsWith({ topman: 2 })).toEqual([{ code: "too_few_cards", missing: 1 }]);
    expect(faultsWith({ "last-watch-flask": 3 })).toEqual([
      { code: "too_many_copies", card: "last-watch-flask", max: 2 },
    ]);
    expect(faultsWith({ fry: 1 })).toEqual([{ code: "unknown_card", card: "fry" }]);
  });
});

describe("the validator", () => {
  const on = (trigger, effect, more) => ({
    abilities: [{ on: trigger, effects: [effect], ...more }],
  });
  const hidden = { type: "structure", resistance: 2, duration: 4, visibleIn: ["calm"] };

  it.each([
    [{ stats: [4, 4] }, "spends 8 points of a budget of 3"],
    [{ cost: 0 }, "no budget for cost 0"],
    [{ id: "other" }, "English name in kebab case"],
    [{ number: 25, stats: [1, 2] }, "card number 25 is used more than once"],
    [{ flavour: { fr: "", en: "Hm." } }, "a line of flavour"],
    [{ type: "structure", resistance: 6 }, "have a duration"],
    [{ type: "object" }, "Objects can be broken"],
    [
      on("arrival", { do: "summon", who: "you", amount: 1, token: "shark" }),
      "token that does not exist",
    ],
    [on("arrival", { do: "damage", to: "bearer", amount: 1 }), "only Equipment has a bearer"],
    [on("arrival", { do: "extend", amount: 0 }), "whole number above 0"],
    [on("death", { do: "flip" }, { reaction: "open" }), "no window opens on death"],
    [{ ...hidden, ...on("arrival", { do: "flip" }) }, "played hidden"],
    [
      { ...hidden, cost: 5, resistance: 22, ...on("attack", { do: "flip" }, { reaction: "trap" }) },
      "harmless hidden Structure",
    ],
  ])("tells the author of %j: %s", (draft, words) => {
    expect(libraryFaults(libraryWith({ newcomer: draft }), [])).toEqual([
      expect.stringContaining(words),
    ]);
  });
});

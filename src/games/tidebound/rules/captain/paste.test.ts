import { describe, expect, it } from "vitest";
import { decodeText, LANGUAGES } from "#kernel";
import { HARBOUR } from "../../content/progression/harbour.ts";
import { deckFaults } from "../cards/deck.ts";
import { makeDeckCode } from "./deck-code.ts";
import { makeDeckList } from "./deck-list.ts";
import { readPaste } from "./paste.ts";

const read = (text) => readPaste(text, HARBOUR);
const EVERY_CARD = {
  ship: "brise-lames",
  cards: Object.fromEntries(HARBOUR.library.cards.map(({ id, copiesMax }) => [id, copiesMax])),
};

describe("a deck code", () => {
  const deck = { ship: "errant", cards: { "cracked-barometer": 2, "blind-moray": 3 } };

  it("is TB1-E-013142 for L'Errant with three of card 1 and two of card 40, a draft 35 short", () => {
    expect(makeDeckCode(deck, HARBOUR)).toBe("TB1-E-013142");
    expect(deckFaults(HARBOUR.library, read("TB1-E-013142"))).toEqual([
      { code: "too_few_cards", missing: 35 },
    ]);
  });

  it("carries every card there is", () => {
    expect(read(makeDeckCode(EVERY_CARD, HARBOUR))).toMatchObject(EVERY_CARD);
  });

  it.each([
    "tb1-e-013142",
    "\ufeff TB1-E-013142\r\n",
    "“TB1–E–013142”",
    "TB1-E-013\n142",
    "Try this one: TB1-E-013142",
    "My deck\nTB1-E-013142\nTell me what you think!",
    "Here: TB1-E-013142.",
    "my deck (TB1-E-013142)",
    "TB1-E-013142 gg",
    "TB1-E-013142 🙂",
    "TB1 - E - 013142 I like it",
    "TB1-E-013142\nenjoy",
    "TB1-E-013142\nessaie-le",
    "TB1-E-013142\n40 cards soon",
  ])("is found in %j", (text) => {
    expect(read(text)).toMatchObject(deck);
  });

  it("loses no card, wherever it is wrapped and whatever follows it", () => {
    const code = makeDeckCode(EVERY_CARD, HARBOUR);
    for (let cut = "TB1".length; cut < code.length; cut++) {
      for (const after of ["", " gg", "\nhave fun"]) {
        const text = `${code.slice(0, cut)}\n${code.slice(cut)}${after}`;
        expect(read(text).cards, text).toEqual(EVERY_CARD.cards);
      }
    }
  });

  it.each([
    ["TB1-E-01314 gg", "code_malformed"],
    ["TB1-E-013\n14", "code_malformed"],
    ["TB1-E-013.142", "code_malformed"],
    ["TB1-E-01314", "code_malformed"],
    ["TB1-E-010", "code_malformed"],
    ["TB2-E-013", "code_version"],
    ["TB1-X-013", "code_ship"],
    ["TB1-E-ZZ1", "code_card"],
    ["TB1-E-013012", "code_repeats"],
  ])("%s is refused with %s", (text, code) => {
    expect(read(text)).toMatchObject({ ok: false, code });
  });
});

describe("a pasted list", () => {
  const cards = { "steel-hermit": 2, "ships-boy": 3, "blind-moray": 1 };

  it.each([
    ["tidy", "2 Steel Hermit\n3 Ship's Boy\n1 Blind Moray"],
    [
      "with a heading, curly apostrophes and Windows line ends",
      "\ufeffMy deck\r\n\r\nCreatures (3):\r\n2x Bernard-l’Ermite d’Acier\r\n1x Murène Aveugle\r\nSailors\r\n3x Ship’s Boy\r\n",
    ],
    ["with counts last, in any case", "STEEL HERMIT x2\nmoussaillon ×3\nmurene aveugle"],
    ["with bullets", "- 2 Steel Hermit\n• 3 Ship's Boy\n* 1 Blind Moray"],
    ["from a spreadsheet", 'count;name\n2;"Steel Hermit"\n3;Ship\'s Boy\n;\n1;Blind Moray'],
    ["with more columns", "2.0,Steel Hermit,owned\n3.0,Ship's Boy,\n1.0,Blind Moray,wanted"],
    ["with a card on two lines", "Steel Hermit\n3 Ship's Boy\nBlind Moray\nSteel Hermit"],
  ])("gives the same deck %s", (_how, text) => {
    const list = read(text);
    expect(list.cards).toEqual(cards);
    expect(list.unread).toEqual([]);
  });

  it("reports each line that it cannot read by its number, and keeps the rest", () => {
    expect(read("3 Topman\r\n\r\n2 Krakken\r\n40 Boarder\r\n2. Gunner")).toMatchObject({
      cards: { topman: 3 },
      unread: [
        { line: 3, text: "2 Krakken", cause: "unknown_card" },
        { line: 4, cause: "bad_count" },
        { line: 5, cause: "bad_count" },
      ],
    });
  });

  it.each(["n/a,Topman", "#REF!,Topman", "3,Topman,2"])("never guesses the count in %s", (text) => {
    expect(read(text).unread).toEqual([{ line: 1, text, cause: "bad_count" }]);
  });

  it("tells a card from its Abyssal variant, whose name holds a comma", () => {
    expect(read("1,The Deep Watches You, Abyssal,new\n2,The Deep Watches You,old").cards).toEqual({
      "the-deep-watches-you-abyssal": 1,
      "the-deep-watches-you": 2,
    });
  });

  it.each(LANGUAGES)(
    "written in %s reads back with its name, its ship and every card",
    (language) => {
      const text = makeDeckList({ ...EVERY_CARD, name: "3 Topman" }, language, HARBOUR);
      expect(read(text)).toEqual({ ok: true, ...EVERY_CARD, title: "3 Topman", unread: [] });
    },
  );

  it.each([
    ["UTF-8", Buffer.from("\ufeff3 Murène Aveugle")],
    ["UTF-16", Buffer.from("\ufeff3 Murène Aveugle", "utf16le")],
    ["big-endian UTF-16", Buffer.from("\ufeff3 Murène Aveugle", "utf16le").swap16()],
    ["Windows-1252", Buffer.from("3 Murène Aveugle", "latin1")],
  ])("is read from a file in %s", (_encoding, bytes) => {
    expect(read(decodeText(bytes)).cards).toEqual({ "blind-moray": 3 });
  });
});

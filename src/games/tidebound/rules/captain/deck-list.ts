import { fold, LANGUAGES, type Language } from "#kernel";
import type { Card } from "../cards/card.ts";
import type { Deck } from "../cards/deck.ts";
import { SHIP_IDS, type ShipId } from "../cards/ship.ts";
import type { Copies, Harbour } from "./content.ts";
import { DRAFT_COPIES_MAX } from "./deck-code.ts";

export interface UnreadLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
  readonly cause: "unknown_card" | "bad_count";
}

export interface ReadList {
  /** The first heading, which is usually the deck's name. */
  readonly title: string | null;
  readonly ship: ShipId | null;
  readonly cards: Copies;
  readonly unread: readonly UnreadLine[];
}

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

const HEADING_WORDS = new Set(
  `deck decks main maindeck list liste decklist total card cards carte cartes name nom count qty
  quantity quantite nombre copies exemplaires unit units unite unites sailor sailors marin marins
  creature creatures equipment equipments equipement equipements structure structures object
  objects objet objets anomaly anomalies anomalie sep`.split(/\s+/),
);
/** A spreadsheet's error, such as #REF!, is no comment. */
const COMMENT = /^(#(?![A-Z/0]+[!?]?[,;\t])|\/\/)/;
const MARKED_HEADING = /^(#|\/\/|\[.*\]$|={2,}|-{2,})|:$/;
/** "2. Topman" could be the second line of a numbered list, or two copies. */
const ORDINAL = /^\d+[.)]\s+/;
const COUNT_FORMS = [
  /^(?<count>\d+) ?x ?(?<name>.+)$/,
  /^(x ?)?(?<count>\d+) (?<name>.+)$/,
  /^(?<name>.+?) (x ?)?(?<count>\d+)( ?x)?$/,
];

/** Letters and digits only, so that bullets, quotes and a spreadsheet's separators all vanish. */
function wordsOf(text: string): string {
  return fold(text)
    .replaceAll("×", " x ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

function keyOf(text: string): string {
  return wordsOf(text).replaceAll(" ", "");
}

function shipNamed(words: string): ShipId | undefined {
  const name = keyOf(words.replace(/^((ship|navire) )?((le|l|the) )?/, ""));
  return SHIP_IDS.find((ship) => keyOf(ship) === name);
}

function isHeading(text: string): boolean {
  const words = wordsOf(text).split(" ");
  return (
    MARKED_HEADING.test(text) ||
    words.every((word) => HEADING_WORDS.has(word) || /^\d+$/.test(word))
  );
}

function cardsByName(harbour: Harbour): Map<string, Card> {
  const names = harbour.library.cards.flatMap((card) =>
    LANGUAGES.map((language) => [keyOf(card.name[language]), card] as const),
  );
  return new Map(names);
}

interface Entry {
  readonly card: Card;
  /** `undefined` when the line does not say clearly. */
  readonly count: number | undefined;
}

/** A spreadsheet's row, whose other columns may hold anything but a second number. */
function readRow(text: string, byName: ReadonlyMap<string, Card>): Entry | undefined {
  const cells = text.split(/[,;|\t]/).map((cell) => cell.replaceAll('"', "").trim());
  // A name may hold a comma, and begin with another card's whole name.
  const pairs = cells.slice(1).map((cell, index) => `${cells[index]} ${cell}`);
  const [card] = [...pairs, ...cells].flatMap((name) => byName.get(keyOf(name)) ?? []);
  const [count, other] = cells.filter((cell) => /^\d+(\.0+)?$/.test(cell));
  return card && { card, count: count && !other ? Number(count) : undefined };
}

function readEntry(text: string, byName: ReadonlyMap<string, Card>): Entry | undefined {
  const words = wordsOf(text.replace(ORDINAL, ""));
  const alone = byName.get(keyOf(words));
  if (alone) return { card: alone, count: ORDINAL.test(text) ? undefined : 1 };
  for (const form of COUNT_FORMS) {
    const { name = "", count } = form.exec(words)?.groups ?? {};
    const card = byName.get(keyOf(name));
    if (card) return { card, count: Number(count) };
  }
  return readRow(text, byName);
}

/** Reads `3 Name`, `3x Name` or `Name x3`, in either language. Lines of one card add up. */
export function parseDeckList(pasted: string, harbour: Harbour): ReadList {
  const byName = cardsByName(harbour);
  const cards: Copies = {};
  const unread: UnreadLine[] = [];
  let title: string | null = null;
  let ship: ShipId | null = null;

  for (const [index, raw] of pasted.split(LINE_END).entries()) {
    const text = raw.trim();
    const words = wordsOf(text);
    if (words === "") continue;

    const entry = COMMENT.test(text) ? undefined : readEntry(text, byName);
    const named = shipNamed(words);
    const atTop = Object.keys(cards).length + unread.length === 0;
    if (entry) {
      const total = (cards[entry.card.id] ?? 0) + (entry.count ?? Infinity);
      if (total > DRAFT_COPIES_MAX) unread.push({ line: index + 1, text, cause: "bad_count" });
      else if (total > 0) cards[entry.card.id] = total;
    } else if (named) {
      ship = named;
    } else if (isHeading(text)) {
      if (atTop && text.startsWith("#")) title ??= text.replace(/^#+\s*/, "");
    } else if (atTop && !/^\d{1,2}\b|^\d+x|\bx ?\d+$|\b\d$/.test(words)) {
      title ??= text;
    } else {
      unread.push({ line: index + 1, text, cause: "unknown_card" });
    }
  }
  return { title, ship, cards, unread };
}

export function makeDeckList(
  deck: Deck & { readonly name: string },
  language: Language,
  harbour: Harbour,
): string {
  const lines = harbour.library.cards
    .filter((card) => deck.cards[card.id])
    .map((card) => `${deck.cards[card.id]} ${card.name[language]}`);
  return [`# ${deck.name}`, harbour.library.ships[deck.ship].name[language], ...lines].join("\n");
}

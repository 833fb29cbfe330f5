import type { Language } from "#kernel";
import type { Blank, BrickView, ReaderView, WordView } from "../../rules/view-types.ts";
import { alphabetically, matches } from "../spelling.ts";

export type CardView = BrickView | WordView;

/** A place in the codex: a found card, or a blank. */
export interface Entry {
  readonly key: string;
  readonly type: Blank["type"];
  readonly number: number | null;
  readonly fascicle: number;
  readonly card: CardView | undefined;
}

/** As they are written in the address. */
export const SORTS = ["fascicule", "numero", "alphabet", "type"] as const;
export type Sort = (typeof SORTS)[number];

const TYPE_ORDER = ["word", "prefix", "suffix"];

export function isWord(card: CardView): card is WordView {
  return "spelling" in card;
}

export function entryOf(card: CardView): Entry {
  const { id, number, fascicle } = card;
  return { key: id, type: isWord(card) ? "word" : card.kind, number, fascicle, card };
}

export function cardMatches(card: CardView, search: string, language: Language): boolean {
  if (!isWord(card)) {
    return matches(search, [card.id, card.meaning[language], card.transliteration]);
  }
  const translation = language === "en" ? [card.english] : [];
  return matches(search, [card.spelling, card.literal[language], ...translation]);
}

/** A fascicle holds the bricks that it takes up from earlier ones too. */
export function isInFascicle({ card, fascicle }: Entry, wanted: number | undefined): boolean {
  if (wanted === undefined || fascicle === wanted) return true;
  return card !== undefined && !isWord(card) && card.pools.includes(wanted);
}

/** A search sees found cards only. */
export function entriesOf(
  view: Pick<ReaderView, "bricks" | "words" | "blanks">,
  filters: { readonly fascicle: number | undefined; readonly search: string },
  language: Language,
): Entry[] {
  const found = [...view.words, ...view.bricks]
    .filter((card) => cardMatches(card, filters.search, language))
    .map(entryOf);
  const blanks = filters.search.trim() === "" ? view.blanks : [];
  return [
    ...found,
    ...blanks.map((blank) => ({ ...blank, key: `${blank.number}`, card: undefined })),
  ].filter((entry) => isInFascicle(entry, filters.fascicle));
}

export function sortEntries(entries: readonly Entry[], sort: Sort, reversed: boolean): Entry[] {
  const directed = (sorted: Entry[]) => (reversed ? sorted.toReversed() : sorted);
  const place = ({ number }: Entry) => number ?? Number.MAX_SAFE_INTEGER;
  const byNumber = entries.toSorted((first, second) => place(first) - place(second));
  switch (sort) {
    case "numero":
      return directed(byNumber);
    case "fascicule":
      return directed(byNumber.sort((first, second) => first.fascicle - second.fascicle));
    case "type":
      return directed(
        byNumber.sort(
          (first, second) => TYPE_ORDER.indexOf(first.type) - TYPE_ORDER.indexOf(second.type),
        ),
      );
    case "alphabet": {
      // Blanks stay last in both directions: their place would give away an initial.
      const found = alphabetically(
        byNumber.filter(({ card }) => card),
        ({ key }) => key,
      );
      return [...directed(found), ...byNumber.filter(({ card }) => !card)];
    }
  }
}

export function familyOf(brickId: string, words: readonly WordView[]): WordView[] {
  const family = words.filter(({ left, right }) => left === brickId || right === brickId);
  return alphabetically(family, ({ spelling }) => spelling);
}

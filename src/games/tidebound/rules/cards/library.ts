import { uniq } from "#kernel";
import { type Card, defineCard } from "./card.ts";
import type { Ship, ShipId, Waters } from "./ship.ts";

export interface LibraryContent {
  readonly cards: readonly Card[];
  readonly tokens: readonly Card[];
  readonly ships: Readonly<Record<ShipId, Ship>>;
  /** A duel starts in the first. */
  readonly waters: readonly [Waters, ...Waters[]];
}

/** The content that the rules are given. */
export interface Library extends LibraryContent {
  /** A card or a token. Throws for an id that does not exist. */
  card(id: string): Card;
  /** A card that may go in a deck. */
  find(id: string): Card | undefined;
  watersOf(id: string): Waters;
}

/** Stands for a card in a hand or a deck that a player cannot see. */
export const UNKNOWN_CARD = "?";

/** Stands for a face-down Structure, of which only the cost is known. */
export function unknownStructure(cost: number): string {
  return `?${cost}`;
}

export function isUnknown(cardId: string): boolean {
  return cardId.startsWith(UNKNOWN_CARD);
}

function standIns(cards: readonly Card[]): Card[] {
  const text = { fr: "?", en: "?" };
  const blank = { number: -1, name: text, flavour: text, rarity: "common" } as const;
  const structures = uniq(cards.map((card) => card.cost)).map((cost) =>
    defineCard({
      ...blank,
      id: unknownStructure(cost),
      type: "structure",
      cost,
      resistance: 1,
      visibleIn: [],
    }),
  );
  return [defineCard({ ...blank, id: UNKNOWN_CARD, type: "object", cost: 0 }), ...structures];
}

export function createLibrary(content: LibraryContent): Library {
  const all = [...content.cards, ...content.tokens, ...standIns(content.cards)];
  const cards = new Map(all.map((card) => [card.id, card]));
  const waters = new Map(content.waters.map((entry) => [entry.id, entry]));
  return {
    ...content,
    card(id) {
      const card = cards.get(id);
      if (!card) throw new Error(`There is no card ${id}`);
      return card;
    },
    find(id) {
      const card = cards.get(id);
      return card && card.number > 0 ? card : undefined;
    },
    watersOf: (id) => waters.get(id) ?? content.waters[0],
  };
}

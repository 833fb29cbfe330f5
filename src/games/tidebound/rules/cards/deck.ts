import { countBy, type Translated } from "#kernel";
import { DECK_SIZE_MAX, DECK_SIZE_MIN } from "../duel/balance.ts";
import type { Library } from "./library.ts";
import type { ShipId } from "./ship.ts";

export interface Deck {
  readonly ship: ShipId;
  /** Copies, by card id. */
  readonly cards: Readonly<Record<string, number>>;
}

type Archetype = "boarding" | "depths" | "wreckers" | "stormcallers" | "whispers";

/** A deck that comes with the game. */
export interface StockDeck extends Deck {
  readonly id: string;
  readonly shelf: "starter" | "precon";
  readonly archetype: Archetype;
  readonly name: Translated;
  /** How it plays, in a sentence. */
  readonly style: Translated;
  readonly mechanics: Translated<readonly string[]>;
  readonly difficulty: 1 | 2 | 3;
}

export type DeckFault =
  | { readonly code: "unknown_card"; readonly card: string }
  | { readonly code: "too_many_copies"; readonly card: string; readonly max: number }
  | { readonly code: "too_few_cards"; readonly missing: number }
  | { readonly code: "too_many_cards"; readonly excess: number };

/** One id per copy. */
export function cardsOf(deck: Deck): string[] {
  return Object.entries(deck.cards).flatMap(([id, copies]) => Array<string>(copies).fill(id));
}

/** The reverse of `cardsOf`. */
export function copiesOf(cardIds: readonly string[]): Record<string, number> {
  return countBy(cardIds, (id) => id);
}

/** Every reason why a deck cannot be played; none for a legal one. */
export function deckFaults(library: Library, deck: Deck): DeckFault[] {
  const faults: DeckFault[] = [];
  let size = 0;
  for (const [id, copies] of Object.entries(deck.cards)) {
    const card = library.find(id);
    size += copies;
    if (!card) {
      faults.push({ code: "unknown_card", card: id });
    } else if (copies > card.copiesMax) {
      faults.push({ code: "too_many_copies", card: id, max: card.copiesMax });
    }
  }
  if (size < DECK_SIZE_MIN) faults.push({ code: "too_few_cards", missing: DECK_SIZE_MIN - size });
  if (size > DECK_SIZE_MAX) faults.push({ code: "too_many_cards", excess: size - DECK_SIZE_MAX });
  return faults;
}

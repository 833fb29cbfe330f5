import { useRef, useState } from "react";
import { DECK_NAME_MAX } from "../../../kinds/captain/commands.ts";
import type { SavedDeck } from "../../../rules/captain/state.ts";
import { useCommand } from "../shell/use-captain.ts";

export interface Draft {
  readonly deck: SavedDeck;
  readonly isSaving: boolean;
  change(change: Partial<Omit<SavedDeck, "id">>): void;
  addCopies(cardId: string, copies: number): void;
  /** `undefined` while there is nothing to undo. */
  readonly undo: (() => void) | undefined;
}

/** A name that the server accepts, or `null` when nothing is left of it. */
export function tidyDeckName(typed: string): string | null {
  const short = typed.trim().slice(0, DECK_NAME_MAX);
  return short.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim() || null;
}

/**
 * Saves every change at once, so that leaving the builder loses nothing. A change shows before it
 * is confirmed; with none under way the saved deck shows, so a second tab keeps up.
 */
export function useDraft(saved: SavedDeck): Draft {
  const send = useCommand();
  const [unconfirmed, setUnconfirmed] = useState<SavedDeck>();
  const [earlier, setEarlier] = useState<readonly SavedDeck[]>([]);
  const underWay = useRef(0);
  const deck = unconfirmed ?? saved;

  const save = async (next: SavedDeck) => {
    setUnconfirmed(next);
    underWay.current++;
    await send({
      type: "saveDeck",
      deckId: next.id,
      name: next.name,
      ship: next.ship,
      cards: next.cards,
    });
    if (--underWay.current === 0) setUnconfirmed(undefined);
  };
  const change: Draft["change"] = (fields) => {
    setEarlier([...earlier, deck]);
    void save({ ...deck, ...fields });
  };
  const addCopies: Draft["addCopies"] = (cardId, copies) => {
    const counts = Object.entries({ ...deck.cards, [cardId]: (deck.cards[cardId] ?? 0) + copies });
    change({ cards: Object.fromEntries(counts.filter(([, count]) => count > 0)) });
  };
  const previous = earlier.at(-1);
  const undo =
    previous &&
    (() => {
      setEarlier(earlier.slice(0, -1));
      void save(previous);
    });
  return { deck, isSaving: unconfirmed !== undefined, change, addCopies, undo };
}

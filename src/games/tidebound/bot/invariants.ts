import { cardsOf, type Deck } from "../rules/cards/deck.ts";
import type { Scene } from "../rules/duel/scene.ts";
import { type Pair, SEATS } from "../rules/duel/state.ts";

/** The first thing that is wrong with a duel between these decks, if anything is. */
export function brokenInvariant({ library, duel }: Scene, decks: Pair<Deck>): string | undefined {
  const ids = duel.sides.flatMap(({ hand, board, graveyard }) =>
    [...hand, ...board, ...graveyard].map(({ id }) => id),
  );
  if (new Set(ids).size !== ids.length) return "two cards share an id";

  for (const seat of SEATS) {
    const { deck, hand, board, graveyard, anchor, anchorMax, reason, ship } = duel.sides[seat];
    const { slots, reasonMax } = library.ships[ship];
    const cards = [...deck, ...[...hand, ...board, ...graveyard].map(({ card }) => card)];
    const kept = cards.filter((card) => !library.card(card).token);
    if (kept.sort().join() !== cardsOf(decks[seat]).sort().join()) {
      return `seat ${seat} gained or lost a card`;
    }
    if (board.length > slots) return `seat ${seat} has more permanents than Slots`;
    if (anchor > anchorMax || reason > reasonMax) return `seat ${seat} is above a maximum`;
    if (board.some(({ bearer }) => bearer !== null && !board.some(({ id }) => id === bearer))) {
      return `seat ${seat} has Equipment without a bearer`;
    }
  }
  return undefined;
}

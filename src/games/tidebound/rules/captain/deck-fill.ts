import { clamp } from "#kernel";
import { type Card, isUnit } from "../cards/card.ts";
import { copiesOf } from "../cards/deck.ts";
import { DECK_SIZE_MIN } from "../duel/balance.ts";
import type { Copies, Harbour } from "./content.ts";
import { stockDeck } from "./decks.ts";
import type { SavedDeck } from "./state.ts";

/** How many cards a sound deck has at each cost, from 1 to 6 and more. */
const CURVE = [8, 12, 10, 6, 3, 1];
const UNITS_WANTED = 24;

const stepOf = ({ cost }: Card) => clamp(cost, 1, CURVE.length) - 1;

/** A gap in the curve counts most, then a lack of units, then a card that suits the ship. */
function appealOf(card: Card, chosen: readonly Card[], suitsShip: boolean): number {
  const atCost = chosen.filter((other) => stepOf(other) === stepOf(card)).length;
  const gap = 1 - atCost / (CURVE[stepOf(card)] ?? 1);
  const lacksUnits = chosen.filter(isUnit).length < UNITS_WANTED;
  return gap + (isUnit(card) === lacksUnits ? 0.5 : 0) + (suitsShip ? 0.25 : 0);
}

/** Drops the copies that the captain lacks, then adds theirs until the deck is legal or none is left. */
export function filledCards(
  deck: SavedDeck,
  collection: Readonly<Copies>,
  harbour: Harbour,
): Copies {
  const lendable = stockDeck(deck.id, harbour)?.cards ?? {};
  const models = harbour.decks.filter(({ ship }) => ship === deck.ship);
  const chosen: Card[] = [];
  const spare: Card[] = [];
  for (const card of harbour.library.cards) {
    const held = Math.min(card.copiesMax, (collection[card.id] ?? 0) + (lendable[card.id] ?? 0));
    for (let copy = 0; copy < held; copy++) {
      (copy < (deck.cards[card.id] ?? 0) ? chosen : spare).push(card);
    }
  }

  while (chosen.length < DECK_SIZE_MIN && spare.length > 0) {
    const appeals = spare.map((card) =>
      appealOf(
        card,
        chosen,
        models.some(({ cards }) => card.id in cards),
      ),
    );
    chosen.push(...spare.splice(appeals.indexOf(Math.max(...appeals)), 1));
  }

  return copiesOf(chosen.map(({ id }) => id));
}

import type { ReactNode } from "react";
import { Link } from "wouter";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { explainDraft } from "../../../kinds/captain/refusals.ts";
import { sizeOf } from "../../../rules/captain/decks.ts";
import type { SavedDeck } from "../../../rules/captain/state.ts";
import type { DeckView } from "../../../rules/captain/view.ts";
import type { Card as Definition } from "../../../rules/cards/card.ts";
import { RARITIES } from "../../../rules/cards/vocabulary.ts";
import { Card } from "../../card/Card.tsx";
import { ShipPortrait } from "../../card/ShipPortrait.tsx";
import { CommandButton } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { deckName, shipName } from "../shell/words.ts";
import { cardsIn, Legality } from "./DeckList.tsx";
import { DECK_TEXTS } from "./texts.ts";

function rarestFirst(first: Definition, second: Definition): number {
  return (
    RARITIES.indexOf(second.rarity) - RARITIES.indexOf(first.rarity) || second.cost - first.cost
  );
}

/** A deck's ship between its two finest cards. */
export function DeckTile({
  deck,
  children,
}: {
  readonly deck: SavedDeck;
  readonly children: ReactNode;
}): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const language = useLanguage();
  const { deck: current, decks } = useCaptain();
  const isCurrent = current.id === deck.id && decks.length > 0;
  const finest = cardsIn(deck.cards).sort(rarestFirst).slice(0, 2);
  return (
    <article
      className="tb-panel tbh-deck"
      aria-label={deckName(deck, language)}
      data-current={isCurrent || undefined}
    >
      <div className="tbh-deck-crest" aria-hidden="true">
        {finest.map((card) => (
          <Card key={card.id} cardId={card.id} caption="" />
        ))}
        <ShipPortrait ship={deck.ship} />
      </div>
      <div>
        <h3>{deckName(deck, language)}</h3>
        <span className="tb-caption">
          {shipName(deck.ship, language)} · {texts.cards(sizeOf(deck.cards))}
        </span>
      </div>
      {children}
    </article>
  );
}

/** Makes a legal deck the one that sails, or says that it is. */
export function SelectButton({
  deckId,
  onDone,
}: {
  readonly deckId: string;
  readonly onDone?: () => void;
}): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  if (useCaptain().deck.id === deckId) {
    return (
      <b className="tbh-tag" data-tone="good">
        <Glyph name="check" /> {texts.current}
      </b>
    );
  }
  return (
    <CommandButton className="tbh-small" command={{ type: "selectDeck", deckId }} onDone={onDone}>
      {texts.select}
    </CommandButton>
  );
}

/** The foot of a deck that the captain holds. */
export function HeldDeckActions({ deck }: { readonly deck: DeckView }): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const language = useLanguage();
  const [fault] = deck.faults;
  return (
    <>
      {fault && <p className="tbh-muted">{explainDraft(fault)[language]}</p>}
      <div className="tbh-row tbh-deck-actions">
        {fault ? <Legality isLegal={false} /> : <SelectButton deckId={deck.id} />}
        <Link href={`/decks/${deck.id}`} className="tb-button-quiet tbh-small">
          {texts.edit}
        </Link>
      </div>
    </>
  );
}

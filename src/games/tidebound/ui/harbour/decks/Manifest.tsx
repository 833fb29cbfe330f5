import type { ReactNode } from "react";
import { useLanguage, useTexts } from "#ui/language.ts";
import { stockDeck } from "../../../content/decks.ts";
import { HARBOUR } from "../../../content/progression/harbour.ts";
import { DECK_NAME_MAX } from "../../../kinds/captain/commands.ts";
import { faultsOf, provenanceOf, sizeOf } from "../../../rules/captain/decks.ts";
import type { SavedDeck } from "../../../rules/captain/state.ts";
import { useCaptain } from "../shell/use-captain.ts";
import { deckName } from "../shell/words.ts";
import { Curve, DeckList } from "./DeckList.tsx";
import { DeckTools } from "./DeckTools.tsx";
import { Faults } from "./Faults.tsx";
import { FillButton } from "./FillButton.tsx";
import { ShipField } from "./ShipField.tsx";
import { Stepper } from "./Stepper.tsx";
import { DECK_TEXTS } from "./texts.ts";
import { type Draft, tidyDeckName } from "./use-draft.ts";

const NAME_LABEL = { en: "Deck name", fr: "Nom du deck" };

function NameField({ draft }: { readonly draft: Draft }): ReactNode {
  const language = useLanguage();
  const name = deckName(draft.deck, language);
  const rename = (field: HTMLInputElement) => {
    const typed = tidyDeckName(field.value);
    // Without a name of its own, a lent deck goes back to its translated one.
    if (typed !== name && (typed || stockDeck(draft.deck.id))) draft.change({ name: typed });
    field.value = typed ?? name;
  };
  return (
    <input
      key={name}
      className="kit-input tbh-deck-name"
      aria-label={NAME_LABEL[language]}
      defaultValue={name}
      maxLength={DECK_NAME_MAX}
      onBlur={({ currentTarget }) => rename(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
    />
  );
}

/** Where the copies of a card in a deck come from. */
function Origin({
  deck,
  cardId,
}: {
  readonly deck: SavedDeck;
  readonly cardId: string;
}): ReactNode {
  const texts = useTexts(DECK_TEXTS);
  const { owned, lent, missing } = provenanceOf(deck, cardId, useCaptain().collection, HARBOUR);
  const held = [owned > 0 && texts.owned(owned), lent > 0 && texts.lent(lent)].filter(Boolean);
  return (
    <small>
      {held.join(" · ")} {missing > 0 && <strong>{texts.missing(missing)}</strong>}
    </small>
  );
}

/** The deck being built: beside the cards on a wide screen, in a sheet on a narrow one. */
export function Manifest({
  draft,
  onInspect,
}: {
  readonly draft: Draft;
  readonly onInspect: (cardId: string) => void;
}): ReactNode {
  const { collection } = useCaptain();
  const { deck } = draft;
  return (
    <div className="tbh-manifest">
      <NameField draft={draft} />
      <ShipField ship={deck.ship} onChange={(ship) => draft.change({ ship })} />
      <Curve cards={deck.cards} />
      <Faults size={sizeOf(deck.cards)} faults={faultsOf(deck, collection, HARBOUR)} />
      <DeckList
        cards={deck.cards}
        onInspect={onInspect}
        note={(card) => <Origin deck={deck} cardId={card.id} />}
        controls={(card) => <Stepper card={card} draft={draft} />}
      />
      <FillButton draft={draft} />
      <DeckTools draft={draft} />
    </div>
  );
}

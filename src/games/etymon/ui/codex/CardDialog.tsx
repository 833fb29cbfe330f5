import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { Dialog } from "#ui/Dialog.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import type { BrickView } from "../../rules/view-types.ts";
import { PATHS, useOverlay } from "../address.ts";
import { useGame } from "../context.ts";
import { useLabels } from "../labels.ts";
import { Button } from "../parts/controls.tsx";
import { Mat } from "../parts/Mat.tsx";
import { Memory } from "../parts/Memory.tsx";
import { RarityName } from "../parts/marks.tsx";
import { BigTile } from "../parts/Tile.tsx";
import { WordCard } from "../parts/WordCard.tsx";
import { play } from "../sounds.ts";
import { useTable } from "../table/table-context.tsx";
import { BrickBack, WordBack } from "./CardBacks.tsx";
import { type CardView, entryOf, isWord } from "./entries.ts";
import "./card-dialog.css";

const TEXTS = {
  en: {
    flip: "Turn over",
    place: "Put on the table",
    copies: (count: number) => `×${count} in reserve`,
  },
  fr: {
    flip: "Retourner",
    place: "Poser sur la table",
    copies: (count: number) => `×${count} en réserve`,
  },
};

function BrickCard({
  brick,
  caption,
}: {
  readonly brick: BrickView;
  readonly caption: string;
}): ReactElement {
  const texts = useTexts(TEXTS);
  return (
    <span className="ety-card" data-rarity={brick.rarity}>
      <span className="ety-card-face ety-brick-face">
        <span className="ety-caption">{caption}</span>
        <span>
          <BigTile brick={brick} />
        </span>
        <span className="ety-card-text">
          <span className="ety-greek">{brick.etymon}</span>
          {brick.transliteration !== brick.etymon && (
            <span className="ety-aside">{brick.transliteration}</span>
          )}
        </span>
        <span className="ety-caption ety-card-foot">
          <RarityName rarity={brick.rarity} /> · {texts.copies(brick.copies)}
        </span>
      </span>
    </span>
  );
}

function OpenCard({ card }: { readonly card: CardView }): ReactElement {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const language = useLanguage();
  const { view, isOnline } = useGame();
  const table = useTable();
  const [, navigate] = useLocation();
  const [showsBack, setShowsBack] = useState(false);

  const fascicle = view.fascicles.find(({ number }) => number === card.fascicle);
  const caption = [
    card.number === null ? labels.type[entryOf(card).type] : labels.number(card.number),
    fascicle?.name[language],
  ].join(" · ");
  const front = isWord(card) ? (
    <WordCard word={card} caption={caption} />
  ) : (
    <BrickCard brick={card} caption={caption} />
  );
  const back = isWord(card) ? <WordBack word={card} /> : <BrickBack brick={card} />;
  const flip = () => {
    play("paper");
    setShowsBack(!showsBack);
  };
  const putOnTable = () => {
    table.tryOut(card.id);
    navigate(PATHS.table);
  };

  return (
    <Mat className="ety-reveal">
      <div className="ety-flipper" data-flipped={showsBack}>
        <button type="button" inert={showsBack} tabIndex={-1} onClick={flip}>
          {front}
        </button>
        <div className="ety-card ety-card-back" inert={!showsBack}>
          {back}
        </div>
      </div>
      <p>
        <Memory card={card} />
      </p>
      <div className="ety-row">
        <Button tone="main" data-autofocus aria-pressed={showsBack} onPress={flip}>
          {texts.flip}
        </Button>
        {!isWord(card) && (
          <Button disabled={!isOnline || card.copies === 0} onPress={putOnTable}>
            {texts.place}
          </Button>
        )}
      </div>
    </Mat>
  );
}

/** The card named in the address, if it has been found. */
export function CardDialog(): ReactElement | null {
  const { words, bricks } = useGame();
  const { value = "", close } = useOverlay("carte");
  const id = value.normalize();
  const card = words.get(id) ?? bricks.get(id);
  if (!card) return null;
  return (
    <Dialog
      key={id}
      className="ety-dialog ety-stage-dialog"
      phone="full"
      title={isWord(card) ? card.spelling : card.id}
      hideTitle
      onClose={close}
    >
      <OpenCard card={card} />
    </Dialog>
  );
}

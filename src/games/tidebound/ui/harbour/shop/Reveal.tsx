import { type ReactNode, useState } from "react";
import type { Translated } from "#kernel";
import { useLanguage, useTexts } from "#ui/language.ts";
import { useTimeout } from "#ui/timers.ts";
import { LIBRARY } from "../../../content/library.ts";
import type { Drawn } from "../../../rules/captain/desk.ts";
import { TERMS } from "../../../rules/cards/text/index.ts";
import type { Rarity } from "../../../rules/cards/vocabulary.ts";
import { Card } from "../../card/Card.tsx";
import { CardBack } from "../../card/CardBack.tsx";
import { playReveal } from "../../sounds/harbour.ts";
import { CardDialog } from "../cards/CardDialog.tsx";
import { Button, Sign } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import "./reveal.css";

/** How long a card keeps its captain waiting. */
const SUSPENSE_MS: Readonly<Record<Rarity, number>> = {
  common: 450,
  uncommon: 700,
  rare: 1400,
  abyssal: 2400,
};
const DEALING_MS = 700;

const en = { turn: "Turn the next card", all: "Reveal all", new: "New", spare: "Spare" };

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    turn: "Retourner la carte suivante",
    all: "Tout révéler",
    new: "Nouvelle",
    spare: "En surplus",
  },
};

function Verdict({ drawn }: { readonly drawn: Drawn }): ReactNode {
  const texts = useTexts(TEXTS);
  const { copiesMax } = LIBRARY.card(drawn.card);
  if (drawn.owned > 1) {
    return (
      <span className="tbh-tag">
        {drawn.owned > copiesMax ? texts.spare : `${drawn.owned} / ${copiesMax}`}
      </span>
    );
  }
  return (
    <b className="tbh-tag" data-tone="good">
      {texts.new}
    </b>
  );
}

interface Props {
  /** Rarest last. */
  readonly cards: readonly Drawn[];
  /** What to do next, shown once every card is face up. */
  readonly children: ReactNode;
}

/** Turns a booster's cards one by one. A tap hurries the next. */
export function Reveal({ cards, children }: Props): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { worn } = useCaptain();
  const [turned, setTurned] = useState(0);
  const [inspected, setInspected] = useState<string>();
  const places = cards.map((drawn, place) => ({ drawn, place, card: LIBRARY.card(drawn.card) }));
  const nextRarity = places[turned]?.card.rarity;
  const latest = places[turned - 1]?.card;

  const turnUpTo = (count: number) => {
    playReveal(places[count - 1]?.card.rarity ?? "common");
    setTurned(count);
  };
  const dealingMs = turned === 0 ? DEALING_MS : 0;
  const suspenseMs = nextRarity ? SUSPENSE_MS[nextRarity] + dealingMs : null;
  useTimeout(() => turnUpTo(turned + 1), suspenseMs, turned);

  return (
    <>
      {latest?.rarity === "abyssal" && (
        <div className="tbh-deep">
          <Sign icon="suckered-tentacle" />
          <Sign icon="suckered-tentacle" />
        </div>
      )}
      <ul className="tbh-reveal" data-size={cards.length}>
        {places.map(({ drawn, place, card }) => {
          const isUp = place < turned;
          return (
            <li
              key={place}
              style={{ "--place": place }}
              data-rarity={place <= turned ? card.rarity : undefined}
              data-up={isUp}
            >
              <button
                type="button"
                aria-label={isUp ? card.name[language] : texts.turn}
                onClick={() => (isUp ? setInspected(card.id) : turnUpTo(turned + 1))}
              >
                <CardBack back={worn.cardBack} />
                {isUp && <Card cardId={card.id} />}
              </button>
              {isUp && <Verdict drawn={drawn} />}
            </li>
          );
        })}
      </ul>
      <p className="kit-visually-hidden" role="status">
        {latest && `${latest.name[language]}, ${TERMS[language].rarities[latest.rarity]}`}
      </p>
      <div className="tbh-row">
        {nextRarity ? (
          <Button quiet autoFocus onClick={() => turnUpTo(cards.length)}>
            {texts.all}
          </Button>
        ) : (
          children
        )}
      </div>
      {inspected && <CardDialog cardId={inspected} onClose={() => setInspected(undefined)} />}
    </>
  );
}

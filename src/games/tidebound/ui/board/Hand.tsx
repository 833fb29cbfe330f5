import type { ReactNode } from "react";
import { range } from "#kernel";
import { Icon } from "#ui/Icon.tsx";
import { TERMS } from "../../rules/cards/text/index.ts";
import { debtDamage } from "../../rules/duel/balance.ts";
import type { Seat } from "../../rules/duel/state.ts";
import { Card } from "../card/Card.tsx";
import { CardBack } from "../card/CardBack.tsx";
import { useBoard } from "./context.ts";
import { cardName, printedText } from "./describe.ts";
import { ICONS } from "./generated/icons.ts";
import { Piece } from "./Piece.tsx";
import { placeAt } from "./Slots.tsx";
import { cardSpot } from "./spots.ts";
import { BOARD_TEXTS } from "./texts.ts";

/** A fan of cards: those that the viewer can see, then backs for the rest. */
export function Hand({ seat }: { readonly seat: Seat }): ReactNode {
  const { table, view, near, cast, controls } = useBoard();
  const texts = BOARD_TEXTS[cast.language];
  const { hand, handCount, reason } = table.sides[seat];
  const unseen = range(hand.length, handCount);

  return (
    <section
      className="tb-hand"
      aria-label={
        seat === view.you ? texts.yourHand : `${cast.names[seat]}, ${texts.hand(handCount)}`
      }
      data-side={seat === near ? "near" : "far"}
      style={{ "--gaps": Math.max(1, handCount - 1) }}
    >
      {unseen.map((index) => (
        <span key={index} className="tb-held" style={placeAt(index, handCount)}>
          <CardBack back={view.seats[seat]?.cosmetics.cardBack} />
        </span>
      ))}
      {hand.map(({ id, card, cost, revealed }, index) => {
        const playable = controls.moves.some(({ from }) => from === cardSpot(id));
        const price = playable && cost > 0 ? debtDamage(reason - cost) : 0;
        const debt = price > 0 ? `${texts.debt} ${texts.debtPrice(price)}` : "";
        const label = [
          cardName(card, cast.language),
          `${TERMS[cast.language].figures.cost} ${cost}`,
          debt,
        ].filter(Boolean);
        const glow = price > 0 ? "debt" : "yes";
        return (
          <Piece
            key={id}
            spot={cardSpot(id)}
            className="tb-held"
            label={label.join(", ")}
            description={printedText(card, cast.language)}
            card={card}
            ready={playable ? glow : undefined}
            style={placeAt(index, handCount)}
          >
            <Card cardId={card} cost={cost} />
            {price > 0 && (
              <b className="tb-debt-tag">
                −{price}
                <Icon path={ICONS.anchor} />
              </b>
            )}
            {revealed && seat === view.you && (
              <b className="tb-tag">{texts.statuses.revealed.name}</b>
            )}
          </Piece>
        );
      })}
    </section>
  );
}

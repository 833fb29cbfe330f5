import { type ReactNode, useLayoutEffect, useRef } from "react";
import { SEATS } from "../../rules/duel/state.ts";
import { CardDetail, type Note, Notes } from "../card/CardDetail.tsx";
import { type Board, useBoard } from "./context.ts";
import { permanentNotes, shipNotes } from "./describe.ts";
import { cardIdAt, elementAt, type Spot } from "./spots.ts";
import { BOARD_TEXTS } from "./texts.ts";

const MARGIN_PX = 6;

function notesAlone(notes: readonly Note[]): ReactNode {
  return (
    <div className="tb-detail">
      <div className="tb-detail-notes">
        <Notes notes={notes} />
      </div>
    </div>
  );
}

function detailAt(spot: Spot, { table, cast: { language } }: Board): ReactNode {
  const seat = SEATS.find((each) => spot === `ship-${each}` || spot === `reason-${each}`);
  if (seat !== undefined) return notesAlone(shipNotes(table.sides[seat], language));

  const id = cardIdAt(spot);
  const held = table.sides.flatMap((side) => side.hand).find((card) => card.id === id);
  if (held) return <CardDetail cardId={held.card} cost={held.cost} />;

  const slot = table.sides.flatMap((side) => side.board).find((card) => card.id === id);
  if (!slot) return null;
  const texts = BOARD_TEXTS[language];
  if (slot.card === null) {
    return notesAlone([{ name: texts.faceDown, help: texts.faceDownHelp(slot.cost) }]);
  }
  const { card, power, resistance, damage, turnsLeft } = slot;
  const notes = permanentNotes(slot, table, language);
  return <CardDetail cardId={card} {...{ power, resistance, damage, turnsLeft, notes }} />;
}

/** Beside the piece where there is room, else above or below it, and always on screen. */
function placeBeside(tip: HTMLElement, piece: DOMRect, prefersAbove: boolean): void {
  const { offsetWidth: width, offsetHeight: height } = tip;
  const clamp = (value: number, max: number) =>
    Math.max(MARGIN_PX, Math.min(value, max - MARGIN_PX));
  const beside = [piece.right + MARGIN_PX, piece.left - width - MARGIN_PX].find(
    (left) => !prefersAbove && left >= 0 && left + width <= innerWidth,
  );
  const stacked =
    piece.top > innerHeight / 2 ? piece.top - height - 3 * MARGIN_PX : piece.bottom + MARGIN_PX;
  const left = beside ?? piece.left + piece.width / 2 - width / 2;
  const top = beside === undefined ? stacked : piece.top + piece.height / 2 - height / 2;
  tip.style.left = `${clamp(left, innerWidth - width)}px`;
  tip.style.top = `${clamp(top, innerHeight - height)}px`;
}

/** A card or a ship enlarged, with its keywords and bonuses explained. */
export function Inspector({ spot }: { readonly spot: Spot }): ReactNode {
  const detail = detailAt(spot, useBoard());
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const piece = elementAt(spot);
    if (tip.current && piece) {
      placeBeside(tip.current, piece.getBoundingClientRect(), piece.matches(".tb-held"));
    }
  });
  return (
    detail && (
      <div ref={tip} className="tb-inspector" role="tooltip">
        {detail}
      </div>
    )
  );
}

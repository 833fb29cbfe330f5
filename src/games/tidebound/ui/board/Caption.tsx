import type { ReactNode } from "react";
import { plainText } from "../../content/chronicle/line.ts";
import { narrate } from "../../content/chronicle/narrate.ts";
import { whyNot } from "../../kinds/match/advice.ts";
import { type Board, useBoard } from "./context.ts";
import { cardName, printedText } from "./describe.ts";
import { attempt } from "./moves.ts";
import { cardSpot } from "./spots.ts";
import { BOARD_TEXTS } from "./texts.ts";
import { warningFor } from "./warning.ts";

/** What may happen in the viewer's own turn without their asking for it. */
const SURPRISES = ["reacted", "timedOut", "deckEmptied", "chainCut"];

/** The log already says this to a screen reader. */
function news({ scene, view, table, cast }: Board): string | undefined {
  const events = scene.step?.events ?? [];
  const surprises = events.filter(({ type }) => SURPRISES.includes(type));
  const told = table.active === view.you ? surprises : [...surprises, ...events];
  const line = told.map((event) => narrate(event, cast)).find(Boolean);
  return line ? plainText(line) : undefined;
}

function guidance({ scene, view, cast, controls: { selection, targets } }: Board): string | null {
  const texts = BOARD_TEXTS[cast.language];
  if (selection?.zone === "hand") {
    if (targets.size > 0) return targets.has("deck") ? null : texts.aimHints.play;
    return whyNot(view, attempt("hand", selection.spot, "play", null), cast.language);
  }
  if (scene.behind || !view.prompt || view.prompt.seat === view.you) return null;
  return texts.deciding(cast.names[view.prompt.seat]);
}

/** A low screen shows only the top of the cards in hand, so the selected one is spelled out. */
function Reading(): ReactNode {
  const { table, near, cast, controls } = useBoard();
  const held = table.sides[near].hand.find(({ id }) => cardSpot(id) === controls.selection?.spot);
  return (
    held && (
      <p className="tb-reading" aria-hidden="true">
        <b>{cardName(held.card, cast.language)}</b> · {printedText(held.card, cast.language)}
      </p>
    )
  );
}

/** One sentence above the near deck: a refusal, what to do next, what just happened, or a danger. */
export function Caption(): ReactNode {
  const board = useBoard();
  const { refusal } = board.controls;
  const advice = refusal ? null : guidance(board);
  const told = refusal || advice ? undefined : news(board);
  const warning = warningFor(board.view, board.cast);
  return (
    <div className="tb-caption-line">
      <Reading />
      <p role="alert">{refusal}</p>
      <p role="status">{advice}</p>
      <p aria-hidden="true">{told}</p>
      <p
        role="status"
        data-warning
        className={refusal || advice || told ? "kit-visually-hidden" : undefined}
      >
        {warning}
      </p>
    </div>
  );
}

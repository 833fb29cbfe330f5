import type { ReactNode } from "react";
import { sum } from "#kernel";
import { useLanguage, useTexts } from "#ui/language.ts";
import { explainDraft } from "../../../kinds/captain/refusals.ts";
import type { DraftFault } from "../../../rules/captain/decks.ts";
import { DECK_SIZE_MAX, DECK_SIZE_MIN } from "../../../rules/duel/balance.ts";
import { Legality } from "./DeckList.tsx";
import { DECK_TEXTS } from "./texts.ts";

/** Beyond this many, the cards that are not owned are summed up in one sentence. */
const UNOWNED_NAMED_MAX = 2;

const TEXTS = {
  en: {
    range: `${DECK_SIZE_MIN} to ${DECK_SIZE_MAX}`,
    unowned: (copies: number) => `You do not own ${copies} of its cards.`,
  },
  fr: {
    range: `de ${DECK_SIZE_MIN} à ${DECK_SIZE_MAX}`,
    unowned: (copies: number) => `${copies} de ses cartes manquent à votre collection.`,
  },
};

/** A deck's size, and whether it can sail or why not. */
export function Faults({
  size,
  faults,
}: {
  readonly size: number;
  readonly faults: readonly DraftFault[];
}): ReactNode {
  const texts = useTexts(TEXTS);
  const { cards } = useTexts(DECK_TEXTS);
  const language = useLanguage();
  const unowned = faults.filter((fault) => fault.code === "not_owned");
  const isSummed = unowned.length > UNOWNED_NAMED_MAX;
  const reasons = faults
    .filter(({ code }) => !isSummed || code !== "not_owned")
    .map((fault) => explainDraft(fault)[language]);
  if (isSummed) reasons.push(texts.unowned(sum(unowned.map(({ missing }) => missing))));
  return (
    <div className="tbh-faults" role="status">
      <p className="tbh-row">
        <span>
          <b>{cards(size)}</b> <span className="tbh-muted">({texts.range})</span>
        </span>
        <Legality isLegal={faults.length === 0} />
      </p>
      {reasons.length > 0 && <p>{reasons.join(" ")}</p>}
    </div>
  );
}

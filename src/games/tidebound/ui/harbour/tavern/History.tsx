import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Translated } from "#kernel";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import type { PastMatch, SailedDeck } from "../../../rules/captain/state.ts";
import { causeOf, OUTCOMES } from "../shell/outcome.ts";
import { Panel, Rewards } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { deckName, opponentName, shipName, WORDS } from "../shell/words.ts";

const en = {
  title: "Your matches",
  versus: "against",
  rating: "Rating",
  replay: "Replay",
  empty: "Your finished matches will be told here, each with its replay.",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    title: "Vos parties",
    versus: "contre",
    rating: "Cote",
    replay: "Revoir",
    empty: "Vos parties terminées se raconteront ici, et pourront se revoir.",
  },
};

const TONES = { win: "good", loss: "bad", draw: undefined } as const;

function Tale({ past }: { readonly past: PastMatch }): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const format = useFormat();
  const nameOf = (deck: SailedDeck) =>
    past.mode === "tutorial" ? shipName(deck.ship, language) : deckName(deck, language);
  return (
    <li>
      <div className="tbh-line-text">
        <span>
          <b className="tbh-tag" data-tone={TONES[past.outcome]}>
            {OUTCOMES[language][past.outcome]}
          </b>{" "}
          <b>{opponentName(past, language)}</b>
        </span>
        {past.cause && <small>{causeOf(past, language)}</small>}
        <small>
          {nameOf(past.deck)} {texts.versus} {nameOf(past.opponent.deck)} ·{" "}
          {WORDS[language].modes[past.mode]} · {format.dateTime(past.endedAtMs)}
        </small>
        <small className="tbh-row">
          <Rewards reward={past.earned} />
          {past.ratingChange !== null && (
            <b>{`${texts.rating} ${format.number(past.ratingChange, { signDisplay: "always" })}`}</b>
          )}
        </small>
      </div>
      <Link href={`/replay/${past.id}`} className="tb-button-quiet tbh-small">
        {texts.replay}
      </Link>
    </li>
  );
}

export function History(): ReactNode {
  const texts = useTexts(TEXTS);
  const { history } = useCaptain();
  return (
    <Panel title={texts.title}>
      {history.length === 0 && <p className="tbh-muted">{texts.empty}</p>}
      <ul className="tbh-lines">
        {history.toReversed().map((past) => (
          <Tale key={past.id} past={past} />
        ))}
      </ul>
    </Panel>
  );
}

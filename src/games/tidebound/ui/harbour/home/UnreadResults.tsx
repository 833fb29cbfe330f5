import type { ReactNode } from "react";
import { Link } from "wouter";
import { MINUTE_MS, type Translated } from "#kernel";
import { useServerNow } from "#ui/connection/index.ts";
import { useLanguage, useTexts } from "#ui/language.ts";
import { FINISHED_MATCH_KEPT_MS } from "../../../rules/duel/balance.ts";
import { causeOf, OUTCOMES } from "../shell/outcome.ts";
import { CommandButton } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { opponentName } from "../shell/words.ts";
import { Errand } from "./Errands.tsx";

const SHOWN_MAX = 3;

const en = {
  title: (outcome: string, name: string) => `${outcome} against ${name}`,
  show: "See the result",
  dismiss: "Got it",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    title: (outcome, name) => `${outcome} contre ${name}`,
    show: "Voir le résultat",
    dismiss: "Compris",
  },
};

/** The matches that ended while the captain was away. */
export function UnreadResults(): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { history } = useCaptain();
  const nowMs = useServerNow(MINUTE_MS);
  const latest = history.filter(({ unread }) => unread).slice(-SHOWN_MAX);
  return latest.toReversed().map((past) => (
    <Errand
      key={past.id}
      icon="scroll-unfurled"
      title={texts.title(OUTCOMES[language][past.outcome], opponentName(past, language))}
      detail={causeOf(past, language)}
    >
      {nowMs < past.endedAtMs + FINISHED_MATCH_KEPT_MS && (
        <Link href={`/match/${past.id}`} className="tb-button tbh-small">
          {texts.show}
        </Link>
      )}
      <CommandButton quiet className="tbh-small" command={{ type: "readResult", matchId: past.id }}>
        {texts.dismiss}
      </CommandButton>
    </Errand>
  ));
}

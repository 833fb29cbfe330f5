import type { ReactNode } from "react";
import { Link } from "wouter";
import { MINUTE_MS, type Translated } from "#kernel";
import { useDocument, useServerNow } from "#ui/connection/index.ts";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import { nameOf } from "../../../content/chronicle/narrate.ts";
import { MATCH_KIND } from "../../../kinds/match/protocol.ts";
import type { MatchView } from "../../../kinds/match/view.ts";
import type { OpenMatch } from "../../../rules/captain/state.ts";
import { hasLocalMatch } from "../../local/store.ts";
import { useCaptain } from "../shell/use-captain.ts";
import { WORDS } from "../shell/words.ts";
import { Errand } from "./Errands.tsx";

const en = {
  against: (name: string) => `Against ${name}`,
  turn: (turn: number, isYours: boolean) =>
    `Turn ${turn} · ${isYours ? "your move" : "their move"}`,
  lapses: (when: string) => `lapses ${when}`,
  invite: "Your invite is waiting for a friend",
  show: "Show the link",
  resume: "Resume",
  local: "A match on this device",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    against: (name) => `Contre ${name}`,
    turn: (turn, isYours) => `Tour ${turn} · ${isYours ? "à vous" : "à l’adversaire"}`,
    lapses: (when) => `expire ${when}`,
    invite: "Votre invitation attend un ami",
    show: "Voir le lien",
    resume: "Reprendre",
    local: "Une partie sur cet appareil",
  },
};

function Berthed({ match }: { readonly match: OpenMatch }): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const format = useFormat();
  const nowMs = useServerNow(MINUTE_MS);
  const document = useDocument<MatchView>(MATCH_KIND, match.waiting ? null : match.id);
  const view = document.status === "ready" ? document.view : undefined;
  const opponent = match.mode === "tutorial" ? undefined : view?.seats[view.you === 0 ? 1 : 0];
  const name = opponent
    ? texts.against(nameOf(opponent, language))
    : WORDS[language].modes[match.mode];
  const detail = [
    view?.table && texts.turn(Math.max(1, view.table.turn), view.legal.length > 0),
    view?.deadline?.of === "idle" && texts.lapses(format.relative(view.deadline.atMs - nowMs)),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <Errand
      icon={match.waiting ? "square-bottle" : "crossed-sabres"}
      title={match.waiting ? texts.invite : name}
      detail={detail || undefined}
    >
      <Link href={`/match/${match.id}`} className="tb-button tbh-small">
        {match.waiting ? texts.show : texts.resume}
      </Link>
    </Errand>
  );
}

export function OpenLocalMatch(): ReactNode {
  const texts = useTexts(TEXTS);
  if (!hasLocalMatch()) return null;
  return (
    <Errand icon="shaking-hands" title={texts.local}>
      <Link href="/local" className="tb-button tbh-small">
        {texts.resume}
      </Link>
    </Errand>
  );
}

export function OpenMatches(): ReactNode {
  const { matches } = useCaptain();
  return (
    <>
      {matches.toReversed().map((match) => (
        <Berthed key={match.id} match={match} />
      ))}
      <OpenLocalMatch />
    </>
  );
}

import { type ReactNode, useState } from "react";
import type { Translated } from "#kernel";
import { useTexts } from "#ui/language.ts";
import { BOT_LEVELS } from "../../../kinds/match/protocol.ts";
import { Picture } from "../../card/Picture.tsx";
import { ICONS, type IconId } from "../generated/icons.ts";
import { LocalDialog, type LocalMode } from "../match/LocalDialog.tsx";
import { Button, CommandButton } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { WORDS } from "../shell/words.ts";

const en = {
  bot: "Against a bot",
  botWhy: "Earns XP and advances your quests.",
  friend: "With a friend",
  invite: "Invite",
  noTimer: "No timer",
  rated: "Rated match",
  rating: (points: number) => `Your rating: ${points}. Wins earn Tides.`,
  search: "Find an opponent",
  local: "On this device",
  localWhy: "Needs no connection, earns nothing.",
  hotSeat: "Two players",
  offline: "Offline bot",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    bot: "Contre un bot",
    botWhy: "De l’XP, et vos quêtes avancent.",
    friend: "Avec un ami",
    invite: "Inviter",
    noTimer: "Sans chrono",
    rated: "Partie classée",
    rating: (points) => `Votre cote : ${points}. Des Tides à gagner.`,
    search: "Chercher un adversaire",
    local: "Sur cet appareil",
    localWhy: "Sans connexion, et sans gains.",
    hotSeat: "À deux",
    offline: "Bot hors ligne",
  },
};

interface ModeProps {
  readonly icon: IconId;
  readonly light: string;
  readonly title: string;
  readonly detail: ReactNode;
  readonly children: ReactNode;
}

function Mode({ icon, light, title, detail, children }: ModeProps): ReactNode {
  return (
    <section className="tb-panel tbh-mode" data-light={light} aria-label={title}>
      <span className="tb-portrait">
        <Picture subject={ICONS[icon]} seed={icon} />
      </span>
      <div className="tbh-mode-text">
        <h2>{title}</h2>
        <div className="tbh-muted">{detail}</div>
      </div>
      <div className="tbh-mode-actions">{children}</div>
    </section>
  );
}

export function LocalModes(): ReactNode {
  const texts = useTexts(TEXTS);
  const [mode, setMode] = useState<LocalMode>();
  return (
    <Mode icon="shaking-hands" light="structure" title={texts.local} detail={texts.localWhy}>
      <Button quiet onClick={() => setMode("hotSeat")}>
        {texts.hotSeat}
      </Button>
      <Button quiet onClick={() => setMode("offline")}>
        {texts.offline}
      </Button>
      {mode && <LocalDialog mode={mode} onClose={() => setMode(undefined)} />}
    </Mode>
  );
}

export function OnlineModes(): ReactNode {
  const texts = useTexts(TEXTS);
  const { botLevels } = useTexts(WORDS);
  const { rating } = useCaptain();
  const [timed, setTimed] = useState(true);
  const timerChoice = (
    <label className="tbh-check">
      <input type="checkbox" checked={!timed} onChange={() => setTimed(!timed)} />
      {texts.noTimer}
    </label>
  );
  return (
    <div className="tbh-modes">
      <Mode icon="pirate-captain" light="sailor" title={texts.bot} detail={texts.botWhy}>
        {BOT_LEVELS.map((level) => (
          <CommandButton key={level} command={{ type: "startBotMatch", level }}>
            {botLevels[level]}
          </CommandButton>
        ))}
      </Mode>
      <Mode icon="square-bottle" light="shoal" title={texts.friend} detail={timerChoice}>
        <CommandButton command={{ type: "invite", timed }}>{texts.invite}</CommandButton>
      </Mode>
      <Mode
        icon="crossed-sabres"
        light="deep"
        title={texts.rated}
        detail={texts.rating(rating.points)}
      >
        <CommandButton command={{ type: "enterQueue" }}>{texts.search}</CommandButton>
      </Mode>
      <LocalModes />
    </div>
  );
}

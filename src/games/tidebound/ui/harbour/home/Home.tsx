import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Translated } from "#kernel";
import { useLanguage, useTexts } from "#ui/language.ts";
import { ShipPortrait } from "../../card/ShipPortrait.tsx";
import { Rulebook } from "../../rulebook/Rulebook.tsx";
import { DeckChoice } from "../decks/DeckChoice.tsx";
import { LoginRoute } from "../logbook/LoginRoute.tsx";
import { Quests } from "../logbook/Quests.tsx";
import { Button, Sign } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { deckName, shipName } from "../shell/words.ts";
import { Errands } from "./Errands.tsx";
import "./home.css";
import { OnlineModes } from "./Modes.tsx";
import { OpenMatches } from "./OpenMatches.tsx";
import { UnreadResults } from "./UnreadResults.tsx";

const en = {
  title: "The harbour",
  deck: "Your deck",
  change: "Change deck",
  edit: "Edit",
  rules: "Rules",
  asLent: "Your changes are still a draft, so it sails as it was lent.",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    title: "Le port",
    deck: "Votre deck",
    change: "Changer de deck",
    edit: "Modifier",
    rules: "Règles",
    asLent: "Vos retouches sont un brouillon : il part tel qu’on vous l’a prêté.",
  },
};

function Berth(): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { deck, decks, worn } = useCaptain();
  const saved = decks.find(({ id }) => id === deck.id);
  const [opened, setOpened] = useState<"decks" | "rules">();
  const close = () => setOpened(undefined);
  return (
    <div className="tb-panel tbh-berth">
      <ShipPortrait ship={deck.ship} sail={worn.sails} />
      <div className="tbh-line-text">
        <span className="tb-caption">
          {texts.deck} · {shipName(deck.ship, language)}
        </span>
        <h2>{deckName(deck, language)}</h2>
        {saved && saved.faults.length > 0 && <small>{texts.asLent}</small>}
      </div>
      <div className="tbh-row">
        <Button quiet className="tbh-small" onClick={() => setOpened("decks")}>
          {texts.change}
        </Button>
        {saved && (
          <Link href={`/decks/${deck.id}`} className="tb-button-quiet tbh-small">
            {texts.edit}
          </Link>
        )}
        <Button quiet className="tbh-small" onClick={() => setOpened("rules")}>
          <Sign icon="scroll-unfurled" /> {texts.rules}
        </Button>
      </div>
      {opened === "decks" && <DeckChoice onClose={close} />}
      <Rulebook open={opened === "rules"} onClose={close} />
    </div>
  );
}

export function Home(): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <div className="tbh-home">
      <h1 className="kit-visually-hidden">{texts.title}</h1>
      <div className="tbh-home-news">
        <OpenMatches />
        <UnreadResults />
        <Errands />
      </div>
      <Berth />
      <OnlineModes />
      <div className="tbh-home-side tbh-stack">
        <Quests period="daily" />
        <LoginRoute />
      </div>
    </div>
  );
}

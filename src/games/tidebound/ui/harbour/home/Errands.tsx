import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import type { Translated } from "#kernel";
import { useTexts } from "#ui/language.ts";
import { useMediaQuery } from "#ui/media.ts";
import { PickDialog } from "../cards/PickDialog.tsx";
import type { IconId } from "../generated/icons.ts";
import { Button, CommandButton, Sign } from "../shell/parts.tsx";
import { boostersToOpen, useCaptain } from "../shell/use-captain.ts";
import { WORDS } from "../shell/words.ts";

const en = {
  welcome: "Welcome aboard, captain",
  tutorial: "Learn the sea in one guided duel, and earn your first booster.",
  learn: "Start the tutorial",
  skip: "Skip",
  boosters: (count: number) => (count > 1 ? `${count} boosters to open` : "A booster to open"),
  open: "Open",
  pick: (count: number) => (count > 1 ? `${count} cards of your choice` : "A card of your choice"),
  choose: "Choose",
  loaner: "A deck is lent to you",
  deckIsYours: "The deck is yours",
  deckHow: "Slip your own cards into it, or put to sea as it is.",
  edit: "Edit the deck",
  play: "Play",
  login: "Today’s port of call",
  loanerWhy: "Take one of three, and make it your own.",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    welcome: "Bienvenue à bord, capitaine",
    tutorial: "Apprenez la mer en un duel guidé, et gagnez votre premier booster.",
    learn: "Commencer l’initiation",
    skip: "Passer",
    boosters: (count) => (count > 1 ? `${count} boosters à ouvrir` : "Un booster à ouvrir"),
    open: "Ouvrir",
    pick: (count) => (count > 1 ? `${count} cartes au choix` : "Une carte au choix"),
    choose: "Choisir",
    loaner: "On vous prête un deck",
    deckIsYours: "Ce deck est à vous",
    deckHow: "Glissez-y vos propres cartes, ou prenez la mer tel quel.",
    edit: "Modifier le deck",
    play: "Jouer",
    login: "L’escale du jour",
    loanerWhy: "Prenez-en un sur trois, et faites-le vôtre.",
  },
};

interface ErrandProps {
  readonly icon: IconId;
  readonly title: string;
  readonly detail?: string | undefined;
  readonly children: ReactNode;
}

/** Something that waits for the captain, with the button that sees to it. */
export function Errand({ icon, title, detail, children }: ErrandProps): ReactNode {
  return (
    <div className="tb-panel tbh-errand" data-status="claimable">
      <span className="tbh-medal">
        <Sign icon={icon} />
      </span>
      <p className="tbh-line-text">
        <b>{title}</b>
        {detail && <small>{detail}</small>}
      </p>
      <div className="tbh-row">{children}</div>
    </div>
  );
}

/** The booster and the pick that wait. */
export function Gifts(): ReactNode {
  const texts = useTexts(TEXTS);
  const captain = useCaptain();
  const [picking, setPicking] = useState(false);
  const boosters = boostersToOpen(captain);
  return (
    <>
      {boosters > 0 && (
        <Errand icon="card-random" title={texts.boosters(boosters)}>
          <Link href="/booster" className="tb-button tbh-small">
            {texts.open}
          </Link>
        </Errand>
      )}
      {captain.offer && (
        <Errand icon="card-pick" title={texts.pick(1 + captain.picksWaiting)}>
          <Button className="tbh-small" onClick={() => setPicking(true)}>
            {texts.choose}
          </Button>
          {picking && <PickDialog offer={captain.offer} onClose={() => setPicking(false)} />}
        </Errand>
      )}
    </>
  );
}

/** What comes after choosing the loaner. */
export function FirstDeck({ deckId }: { readonly deckId: string }): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <Errand icon="card-draw" title={texts.deckIsYours} detail={texts.deckHow}>
      <Link href={`/decks/${deckId}`} className="tb-button tbh-small">
        {texts.edit}
      </Link>
      <Link href="/" className="tb-button-quiet tbh-small">
        {texts.play}
      </Link>
    </Errand>
  );
}

export function Errands(): ReactNode {
  const texts = useTexts(TEXTS);
  const { claim } = useTexts(WORDS);
  const { tutorial, loanerId, matches, logins } = useCaptain();
  // On a narrow screen the ports of call are far below the fold.
  const isNarrow = useMediaQuery("(max-width: 900px)");
  const [, navigate] = useLocation();
  const isLearning = matches.some(({ mode }) => mode === "tutorial");
  return (
    <>
      {tutorial === "offered" && !isLearning && (
        <Errand icon="ship-wheel" title={texts.welcome} detail={texts.tutorial}>
          <CommandButton command={{ type: "startTutorial" }}>{texts.learn}</CommandButton>
          <CommandButton
            quiet
            command={{ type: "skipTutorial" }}
            onDone={() => navigate("/collection")}
          >
            {texts.skip}
          </CommandButton>
        </Errand>
      )}
      <Gifts />
      {isNarrow && logins.claimable && tutorial !== "offered" && (
        <Errand icon="anchor" title={texts.login}>
          <CommandButton className="tbh-small" command={{ type: "claimLogin" }}>
            {claim}
          </CommandButton>
        </Errand>
      )}
      {tutorial !== "offered" && !loanerId && (
        <Errand icon="card-draw" title={texts.loaner} detail={texts.loanerWhy}>
          <Link href="/collection" className="tb-button tbh-small">
            {texts.choose}
          </Link>
        </Errand>
      )}
    </>
  );
}

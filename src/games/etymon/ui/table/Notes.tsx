import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { isClaimable } from "#kernel";
import { useFormat, useLanguage, useTexts } from "#ui/language.ts";
import type { Notice } from "../../rules/state.ts";
import { PATHS, useOverlay } from "../address.ts";
import { useGame } from "../context.ts";
import { NextPack } from "../frame/Balances.tsx";
import { useLabels } from "../labels.ts";
import { Book } from "../parts/Book.tsx";
import { Button } from "../parts/controls.tsx";
import { Sign } from "../parts/marks.tsx";
import { Prize } from "../parts/Prize.tsx";
import { ClaimButton } from "../quests/ClaimButton.tsx";
import { NOTE_TEXTS } from "./note-texts.ts";
import "./notes.css";

interface NoteProps {
  readonly picture: ReactNode;
  readonly title: string;
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

function Note({ picture, title, action, children }: NoteProps): ReactElement {
  return (
    <section className="ety-sheet ety-note" aria-label={title}>
      {picture}
      <div>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
      {action}
    </section>
  );
}

export function Tutorial(): ReactElement | null {
  const texts = useTexts(NOTE_TEXTS);
  const language = useLanguage();
  const { view, act, isOnline } = useGame();
  if (!view.tutorial) return null;
  return (
    <div className="ety-sheet ety-tutorial">
      <Sign name="owl" />
      <h2>
        {texts.make} <span>{view.tutorial[language]}</span>
      </h2>
      <p className="ety-aside">{texts.howTo}</p>
      <Button disabled={!isOnline} onPress={() => act({ type: "skipTutorial" })}>
        {texts.skip}
      </Button>
    </div>
  );
}

function Announcements(): ReactElement {
  const texts = useTexts(NOTE_TEXTS);
  const language = useLanguage();
  const { list } = useFormat();
  const { view, act, isOnline } = useGame();
  const opened = view.fascicles.filter(({ number }) =>
    view.notices.some((notice) => notice.type === "unlocked" && notice.fascicle === number),
  );
  const latest = opened.at(-1);
  const dismiss = (notice: Notice["type"]) => (
    <Button disabled={!isOnline} onPress={() => act({ type: "dismiss", notice })}>
      {texts.noted}
    </Button>
  );
  return (
    <>
      {latest && (
        <Note
          picture={<Book fascicle={latest} />}
          title={texts.unlocked(list(opened.map(({ name }) => name[language])))}
          action={dismiss("unlocked")}
        >
          {texts.unlockedHelp}
        </Note>
      )}
      {view.notices.some(({ type }) => type === "trialsForgotten") && (
        <Note
          picture={<Sign name="bookshelf" />}
          title={texts.published}
          action={dismiss("trialsForgotten")}
        >
          {texts.forgotten}
        </Note>
      )}
    </>
  );
}

/** Why no word can be made, what comes next and where to go. */
function WayForward(): ReactElement {
  const texts = useTexts(NOTE_TEXTS);
  const { dateTime } = useFormat();
  const { view, unlocked } = useGame();
  const ricochets = useOverlay("ricochets");
  const picture = <Sign name="owl" />;
  const practise = <Button onPress={() => ricochets.open("mixed")}>{texts.ricochets}</Button>;
  const linkTo = (href: string, label: string) => (
    <Link href={href} className="ety-button" data-tone="main">
      {label}
    </Link>
  );
  const stuck = (action: ReactNode, next: ReactNode) => (
    <Note picture={picture} title={texts.stuck} action={action}>
      {texts.why} {next}
    </Note>
  );

  if (unlocked.every(({ words }) => words.found === words.total)) {
    const date = view.nextPublicationMs;
    return (
      <Note picture={picture} title={texts.allFound} action={practise}>
        {date === null ? texts.legendsRemain : texts.nextFascicle(dateTime(date))}
      </Note>
    );
  }
  if (view.charges + view.readerPacks > 0) {
    return stuck(linkTo(PATHS.packs, texts.toPacks), texts.packsReady);
  }
  if (view.hourglasses > 0) return stuck(linkTo(PATHS.packs, texts.toPacks), texts.hourglassReady);
  if (view.quests.some(isClaimable)) {
    return stuck(linkTo(PATHS.quests, texts.toQuests), texts.rewardReady);
  }
  return stuck(
    practise,
    <>
      {texts.meanwhile} (<NextPack />
      ).
    </>,
  );
}

/** What the table has to tell, most pressing first. */
export function Notes(): ReactElement {
  const texts = useTexts(NOTE_TEXTS);
  const labels = useLabels();
  const language = useLanguage();
  const { view } = useGame();
  const gift = view.quests.find(({ id, status }) => id === "welcome" && status === "claimable");
  const clue = view.quests.find(({ id }) => id === "daily.table");
  return (
    <>
      {gift && (
        <Note
          picture={<Sign name="present" />}
          title={texts.gift}
          action={<ClaimButton quest={gift} title={texts.gift} />}
        >
          <Prize reward={gift.reward} />
        </Note>
      )}
      <Announcements />
      {!view.anyFormable && !gift && <WayForward />}
      {view.dailyClue && clue?.status === "claimable" && (
        <Note
          picture={<Sign name="light-bulb" />}
          title={texts.clueSolved}
          action={<ClaimButton quest={clue} title={texts.clueSolved} />}
        >
          {labels.quote(view.dailyClue[language])}
        </Note>
      )}
    </>
  );
}

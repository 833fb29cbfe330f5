import type { ReactElement, ReactNode } from "react";
import { formatIn } from "#kernel";
import { useLanguage, useTexts } from "#ui/language.ts";
import { UNLOCKING_MILESTONE } from "../../rules/balance.ts";
import type { Quest } from "../../rules/quests.ts";
import type { FascicleView, LockedFascicle } from "../../rules/view-types.ts";
import { useGame } from "../context.ts";
import { useLabels } from "../labels.ts";
import { ofInFrench } from "../spelling.ts";
import { Drawing, Sign } from "./marks.tsx";
import "./book.css";

const TEXTS = {
  en: {
    locked: "Locked",
    needsWords: (words: string, name: string) => `Find ${words} in ${name}`,
    needsHalf: (name: string) => `Find half of ${name}`,
    found: (count: number) => `${count} found here`,
  },
  fr: {
    locked: "Verrouillé",
    needsWords: (words: string, name: string) => `Trouvez ${words} ${ofInFrench(name)}`,
    needsHalf: (name: string) => `Trouvez la moitié ${ofInFrench(name)}`,
    found: (count: number) => `${formatIn("fr").count(count, "trouvé", "trouvés")} ici`,
  },
};

const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

export function roman(number: number): string {
  return "X".repeat(Math.floor(number / 10)) + UNITS[number % 10];
}

/** A fascicle's cover. It scales with its width, and always has its name written beside it. */
export function Book({ fascicle }: { readonly fascicle: FascicleView }): ReactElement {
  const name = fascicle.name[useLanguage()];
  return (
    <span
      className="ety-book"
      aria-hidden="true"
      data-locked={fascicle.locked}
      style={{ "--ety-cover": fascicle.cover.colour }}
    >
      <small>{roman(fascicle.number)}</small>
      <Drawing picture={fascicle.cover.emblem} />
      <b>{name}</b>
      {fascicle.locked && (
        <span className="ety-book-lock">
          <Sign name="padlock" />
        </span>
      )}
    </span>
  );
}

export function milestonesOf(quests: readonly Quest[], fascicle: number): Quest[] {
  return quests.filter(({ topic }) => topic.group === "milestone" && topic.fascicle === fascicle);
}

/** What opens a locked fascicle, and how many of its words were found ahead of time. */
export function LockCondition({ fascicle }: { readonly fascicle: LockedFascicle }): ReactElement {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const language = useLanguage();
  const { view } = useGame();
  const previous = view.fascicles.find(({ number }) => number === fascicle.number - 1);
  const name = previous?.name[language] ?? "";
  const milestone = milestonesOf(view.quests, fascicle.number - 1)[UNLOCKING_MILESTONE];
  return (
    <span className="ety-aside">
      <span className="kit-visually-hidden">{texts.locked}. </span>
      {milestone ? texts.needsWords(labels.words(milestone.target), name) : texts.needsHalf(name)}
      {fascicle.wordsFound > 0 && (
        <b className="ety-found-early"> {texts.found(fascicle.wordsFound)}</b>
      )}
    </span>
  );
}

/** A cover with its name and, below the name, either the children or what unlocks it. */
export function BookEntry(props: {
  readonly fascicle: FascicleView;
  readonly children?: ReactNode;
}): ReactElement {
  const { fascicle, children } = props;
  const labels = useLabels();
  return (
    <>
      <Book fascicle={fascicle} />
      <span className="ety-book-facts">
        <span className="ety-caption">{labels.fascicle(fascicle.number)}</span>{" "}
        <b>{fascicle.name[useLanguage()]}</b>{" "}
        {fascicle.locked ? <LockCondition fascicle={fascicle} /> : children}
      </span>
    </>
  );
}

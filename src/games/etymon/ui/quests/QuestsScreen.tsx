import { Fragment, type ReactElement, type ReactNode, useState } from "react";
import { useLanguage, useTexts } from "#ui/language.ts";
import type { Quest } from "../../rules/quests.ts";
import { among, useQuery } from "../address.ts";
import { useGame } from "../context.ts";
import { BookEntry } from "../parts/Book.tsx";
import { Chips } from "../parts/controls.tsx";
import { Badge, Gauge, Sign } from "../parts/marks.tsx";
import { useIsCompact } from "../screen.ts";
import { ofInFrench } from "../spelling.ts";
import { DailyTab } from "./DailyTab.tsx";
import { QuestList } from "./QuestList.tsx";
import { claimableCount, inGroup, QUEST_TABS, questsIn } from "./tabs.ts";
import { useWording } from "./wording.ts";
import "./quests.css";

const TEXTS = {
  en: {
    title: "Quests",
    tabs: { jour: "Daily", fascicules: "Fascicles", "long-cours": "Long-term" },
    milestones: (name: string) => `${name} milestones`,
    unlocks: "The second opens the next fascicle",
    collection: "Collection",
  },
  fr: {
    title: "Quêtes",
    tabs: { jour: "Du jour", fascicules: "Fascicules", "long-cours": "Au long cours" },
    milestones: (name: string) => `Jalons ${ofInFrench(name)}`,
    unlocks: "Le deuxième ouvre le fascicule suivant",
    collection: "Collection",
  },
};

interface Chapter {
  readonly id: string;
  readonly heading: ReactNode;
  /** None for a locked fascicle. */
  readonly quests: readonly Quest[];
  readonly detail: ReactNode;
}

/** A list beside the detail of its chosen line; on a phone, the detail unfolds under that line. */
function Chapters({ chapters }: { readonly chapters: readonly Chapter[] }): ReactElement {
  const isCompact = useIsCompact();
  const [chosenId, choose] = useState(() => {
    const having = (wanted: Quest["status"]) =>
      chapters.find(({ quests }) => quests.some(({ status }) => status === wanted));
    return (having("claimable") ?? having("open"))?.id;
  });
  const chosen = chapters.find(({ id }) => id === chosenId) ?? chapters[0];
  const detail = <div className="ety-stack">{chosen?.detail}</div>;
  return (
    <div className="ety-chapters">
      <div className="ety-chapter-list">
        {chapters.map((chapter) => (
          <Fragment key={chapter.id}>
            <button
              type="button"
              className="ety-book-entry"
              aria-pressed={chapter === chosen}
              aria-disabled={chapter.quests.length === 0}
              onClick={() => chapter.quests.length > 0 && choose(chapter.id)}
            >
              {chapter.heading}
              <Badge count={claimableCount(chapter.quests)} />
            </button>
            {isCompact && chapter === chosen && detail}
          </Fragment>
        ))}
      </div>
      {!isCompact && detail}
    </div>
  );
}

function FasciclesTab(): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { view } = useGame();
  const chapters = view.fascicles.map((fascicle): Chapter => {
    const quests = view.quests.filter(
      ({ topic }) => "fascicle" in topic && topic.fascicle === fascicle.number,
    );
    const opensNext = view.fascicles.some(
      ({ number, locked }) => locked && number === fascicle.number + 1,
    );
    return {
      id: `${fascicle.number}`,
      heading: (
        <BookEntry fascicle={fascicle}>
          {!fascicle.locked && <Gauge {...fascicle.words} />}
        </BookEntry>
      ),
      quests,
      detail: (
        <>
          <QuestList
            title={texts.milestones(fascicle.name[language])}
            aside={opensNext && texts.unlocks}
            quests={inGroup("milestone", quests)}
          />
          <QuestList title={texts.collection} quests={inGroup("collection", quests)} />
        </>
      ),
    };
  });
  return <Chapters chapters={chapters} />;
}

function LongTermTab(): ReactElement {
  const wordingOf = useWording();
  const long = inGroup("long", useGame().view.quests);
  const ladderOf = ({ id }: Quest) => id.replace(/\.\d+$/, "");
  const chapters = [...new Set(long.map(ladderOf))].flatMap((id): Chapter[] => {
    const quests = long.filter((quest) => ladderOf(quest) === id);
    const current = quests.find(({ status }) => status === "open") ?? quests.at(-1);
    if (!current) return [];
    const { icon, ladder = "" } = wordingOf(current);
    const heading = (
      <>
        <Sign name={icon} />
        <span className="ety-book-facts">
          <b>{ladder}</b> <Gauge found={current.progress} total={current.target} />
        </span>
      </>
    );
    return [{ id, heading, quests, detail: <QuestList title={ladder} quests={quests} /> }];
  });
  return <Chapters chapters={chapters} />;
}

export function QuestsScreen(): ReactElement {
  const texts = useTexts(TEXTS);
  const { quests } = useGame().view;
  const query = useQuery();
  const tab = among(QUEST_TABS, query.get("onglet")) ?? "jour";
  return (
    <div className="ety-stack">
      <div className="ety-row ety-quests-head">
        <h2>{texts.title}</h2>
        <Chips
          className="ety-scroller"
          label={texts.title}
          choices={QUEST_TABS.map((id) => ({
            id,
            label: (
              <>
                {texts.tabs[id]} <Badge count={claimableCount(questsIn(id, quests))} />
              </>
            ),
          }))}
          value={tab}
          onChange={(id) => query.change({ onglet: id })}
        />
      </div>
      {tab === "jour" && <DailyTab />}
      {tab === "fascicules" && <FasciclesTab />}
      {tab === "long-cours" && <LongTermTab />}
    </div>
  );
}

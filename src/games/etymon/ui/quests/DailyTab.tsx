import type { ReactElement } from "react";
import { Link } from "wouter";
import { isClaimable, nextDayMs } from "#kernel";
import { useServerNow } from "#ui/connection/index.ts";
import { useFormat, useTexts } from "#ui/language.ts";
import { STAMPS_PER_CARD } from "../../rules/balance.ts";
import type { Quest } from "../../rules/quests.ts";
import { PATHS, useOverlay } from "../address.ts";
import { useGame } from "../context.ts";
import { useDelayUntil } from "../frame/Balances.tsx";
import { Button } from "../parts/controls.tsx";
import { Mat } from "../parts/Mat.tsx";
import { Sign } from "../parts/marks.tsx";
import { Prize } from "../parts/Prize.tsx";
import { ClaimButton } from "./ClaimButton.tsx";
import { QuestList } from "./QuestList.tsx";
import { inGroup } from "./tabs.ts";

const STAMP_PLACES = Array.from({ length: STAMPS_PER_CARD }, (_, index) => index + 1);

const TEXTS = {
  en: {
    waiting: "Waiting for you",
    starter: "First steps",
    today: "Today",
    renewal: (delay: string) => `New ones in ${delay}`,
    notYet: "Daily quests begin with your first word.",
    card: "Reader card",
    stamps: (count: number) => `${count} of ${STAMPS_PER_CARD} stamps`,
    cardHelp:
      "A day with all three quests done earns a stamp. The days need not follow each other.",
    openPack: "Open your reader pack",
    due: (cards: string) => `${cards} to review. Five questions, free and untimed.`,
    cards: ["card", "cards"] as [string, string],
    start: "Start a session",
  },
  fr: {
    waiting: "À récupérer",
    starter: "Premiers pas",
    today: "Aujourd’hui",
    renewal: (delay: string) => `Prochaines dans ${delay}`,
    notYet: "Les quêtes du jour commencent avec votre premier mot.",
    card: "Carte de lecteur",
    stamps: (count: number) => `Tampons\u00a0: ${count} sur ${STAMPS_PER_CARD}`,
    cardHelp:
      "Trois quêtes accomplies le même jour valent un tampon. Les jours n’ont pas à se suivre.",
    openPack: "Ouvrir votre pli de lecteur",
    due: (cards: string) => `${cards} à réviser. Cinq questions, gratuites et sans chrono.`,
    cards: ["carte", "cartes"] as [string, string],
    start: "Lancer une séance",
  },
};

function Renewal(): string {
  return useTexts(TEXTS).renewal(useDelayUntil(nextDayMs(useServerNow())));
}

function ReaderCard({ quest }: { readonly quest: Quest }): ReactElement {
  const texts = useTexts(TEXTS);
  const { readerPacks } = useGame().view;
  return (
    <Mat className="ety-reader-mat" aria-label={texts.card}>
      <div className="ety-reader-card">
        <h3 className="ety-heading">{texts.card}</h3>
        <div className="ety-stamps" role="img" aria-label={texts.stamps(quest.progress)}>
          {STAMP_PLACES.map((place) => (
            <span key={place} data-stamped={place <= quest.progress}>
              {place <= quest.progress ? <Sign name="owl" /> : place}
            </span>
          ))}
        </div>
        <p className="ety-aside">{texts.cardHelp}</p>
        <Prize reward={quest.reward} withReaderPack />
        <ClaimButton quest={quest} title={texts.card} />
        {readerPacks > 0 && (
          <Link href={PATHS.packs} className="ety-button" data-tone="main">
            {texts.openPack}
          </Link>
        )}
      </div>
    </Mat>
  );
}

export function DailyTab(): ReactElement {
  const texts = useTexts(TEXTS);
  const { count } = useFormat();
  const { view, isOnline } = useGame();
  const ricochets = useOverlay("ricochets");
  const { quests, isFirstWeek } = view;

  const waiting = [...inGroup("welcome", quests), ...inGroup("arrears", quests)].filter(
    isClaimable,
  );
  const starters = inGroup("starter", quests);
  const unclaimed = starters.filter(({ status }) => status !== "claimed");
  const [readerCard] = inGroup("readerCard", quests);
  const isCardRewarding = readerCard?.status === "claimable" || view.readerPacks > 0;
  const due = [...view.words, ...view.bricks].filter((card) => card.due).length;

  return (
    <div className="ety-daily">
      <div className="ety-stack">
        <QuestList title={texts.waiting} quests={waiting} />
        {isFirstWeek && unclaimed.length > 0 && (
          <QuestList title={texts.starter} quests={starters} />
        )}
        <QuestList title={texts.today} aside={<Renewal />} quests={inGroup("daily", quests)} />
        {view.tutorial && <p className="ety-sheet ety-aside">{texts.notYet}</p>}
        {!isFirstWeek && <QuestList title={texts.starter} quests={unclaimed} />}
      </div>
      <div className="ety-stack" data-rewarding={isCardRewarding}>
        {readerCard && <ReaderCard quest={readerCard} />}
        <section className="ety-sheet ety-note ety-hourglasses">
          <Sign name="water-splash" />
          <div>
            <h2>Ricochets</h2>
            <p>{texts.due(count(due, ...texts.cards))}</p>
          </div>
          <Button tone="main" disabled={!isOnline} onPress={() => ricochets.open("mixed")}>
            {texts.start}
          </Button>
        </section>
      </div>
    </div>
  );
}

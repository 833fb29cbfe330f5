import { type ReactNode, useEffect, useState } from "react";
import type { Translated } from "#kernel";
import { offerPassword } from "#ui/hub.ts";
import { useFormat, useTexts } from "#ui/language.ts";
import { HARBOUR } from "../../../content/progression/harbour.ts";
import { standingOf } from "../../../rules/captain/levels.ts";
import type { PastMatch } from "../../../rules/captain/state.ts";
import { LevelMeter } from "../logbook/Levels.tsx";
import { QuestLines } from "../logbook/Quests.tsx";
import { CommandButton, Rewards } from "../shell/parts.tsx";
import { useCaptain, useCaptainDocument } from "../shell/use-captain.ts";
import { WORDS } from "../shell/words.ts";
import "./match.css";

const en = {
  earned: "Earned",
  idle: "Too short a match for Tides, bonuses or quests.",
  rating: (change: string) => `Rating ${change}`,
  welcome: "A welcome booster awaits you at the harbour.",
  unfinished: "The booster goes to a captain who completes all seven steps.",
  retry: "Try the tutorial again",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    earned: "Gains",
    idle: "Partie trop courte pour les Tides, les bonus et les quêtes.",
    rating: (change) => `Cote ${change}`,
    welcome: "Un booster de bienvenue vous attend au port.",
    unfinished: "Le booster revient au capitaine qui franchit les sept étapes.",
    retry: "Refaire l’initiation",
  },
};

/** What has changed since the match, which is only known of the latest. */
function Consequences({ past }: { readonly past: PastMatch }): ReactNode {
  const texts = useTexts(TEXTS);
  const { levelReached } = useTexts(WORDS);
  const captain = useCaptain();
  const [levelBefore] = useState(
    () => standingOf(captain.xp - (past.earned.xp ?? 0), HARBOUR).level,
  );
  const gained = HARBOUR.levelRewards
    .map((reward, index) => ({ reward, level: index + 1 }))
    .slice(levelBefore, captain.level);
  const moved = captain.quests.filter(
    ({ period, status, progress }) =>
      progress > 0 && (period === "daily" || status === "claimable"),
  );

  return (
    <>
      <LevelMeter />
      {gained.map(({ level, reward }) => (
        <p key={level} className="tbh-row">
          <b className="tbh-tag" data-tone="good">
            {levelReached(level)}
          </b>
          <Rewards reward={reward} />
        </p>
      ))}
      {captain.welcomeBooster === "waiting" && <p>{texts.welcome}</p>}
      {past.mode === "tutorial" && captain.tutorial !== "finished" && (
        <>
          <p>{texts.unfinished}</p>
          <CommandButton command={{ type: "startTutorial" }}>{texts.retry}</CommandButton>
        </>
      )}
      {past.mode !== "tutorial" && !past.idle && <QuestLines quests={moved.slice(-3)} />}
    </>
  );
}

/** What a match earned, for its result screen. A spectator sees nothing. */
export function Payout({ matchId }: { readonly matchId: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const format = useFormat();
  const document = useCaptainDocument();
  const history = document.status === "ready" ? document.view.history : [];
  const past = history.find(({ id }) => id === matchId);

  const isWorthKeeping = past?.outcome === "win" && past.mode !== "tutorial" && !past.idle;
  // Offered on leaving, so that it does not cover the result.
  useEffect(() => (isWorthKeeping ? offerPassword : undefined), [isWorthKeeping]);

  const { send } = document;
  const isUnread = past?.unread;
  useEffect(() => {
    if (isUnread) void send({ type: "readResult", matchId });
  }, [isUnread, matchId, send]);
  if (!past) return null;

  return (
    <section className="tbh-payout" aria-label={texts.earned}>
      <p className="tbh-row tbh-payout-sum">
        <Rewards reward={past.earned} />
        {past.ratingChange !== null && (
          <b className="tbh-tag" data-tone={past.ratingChange < 0 ? "bad" : "good"}>
            {texts.rating(format.number(past.ratingChange, { signDisplay: "always" }))}
          </b>
        )}
      </p>
      {past.idle && <p className="tbh-muted">{texts.idle}</p>}
      {past === history.at(-1) && <Consequences past={past} />}
    </section>
  );
}

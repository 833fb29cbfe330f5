import type { ReactElement } from "react";
import { Link } from "wouter";
import { Dialog } from "#ui/Dialog.tsx";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import { COSMETIC_NAMES, MILESTONE_NAMES, SLOT_NAMES } from "../../content/names.ts";
import { MILESTONES, type Milestone } from "../../rules/balance.ts";
import { SLOTS } from "../../rules/ids.ts";
import type { Save } from "../../rules/marsh.ts";
import { claimableMilestones } from "../../rules/rewards.ts";
import { Bar, Emoji, Padlock } from "../art.tsx";
import { useAct, useMarsh } from "../context.ts";
import { Tadpole } from "../marsh/Tadpole.tsx";

const TEXTS = {
  en: {
    title: "Milestones",
    claim: "Claim",
    claimed: "Claimed",
    wear: "Wear",
    waiting: "A reward to claim!",
    done: "All reached",
    freeNest: "Start each run with a free Nest",
    fullSet: "The full set, for all eight slots",
    offline: (points: number) => `Offline rate +${points} points, for good`,
    item: (slot: string, name: string) => `${slot}: ${name}`,
  },
  fr: {
    title: "Paliers",
    claim: "Réclamer",
    claimed: "Réclamé",
    wear: "Porter",
    waiting: "Une récompense vous attend !",
    done: "Tous atteints",
    freeNest: "Un Nid offert à chaque génération",
    fullSet: "La panoplie complète, en huit pièces",
    offline: (points: number) => `Rendement hors ligne +${points} points, pour de bon`,
    item: (slot: string, name: string) => `${slot} : ${name}`,
  },
};

const nextMilestone = (save: Save) =>
  MILESTONES.find(({ threshold }) => threshold > save.runStats.prestigeCount);

function Progress({ goal }: { readonly goal: Milestone }): ReactElement {
  const { prestigeCount } = useMarsh().runStats;
  return (
    <>
      <Bar fraction={prestigeCount / goal.threshold} />
      <small>
        {prestigeCount} / {goal.threshold} {goal.threshold > 1 ? "prestiges" : "prestige"}
      </small>
    </>
  );
}

export function MilestoneCard(): ReactElement {
  const marsh = useMarsh();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const [claimable] = claimableMilestones(marsh);
  const shown = claimable ?? nextMilestone(marsh);
  return (
    <Link
      href="/milestones"
      className="cz-card cz-milestone-card"
      data-waiting={Boolean(claimable)}
    >
      <Emoji id="crown" />
      <div>
        <h2>{shown ? MILESTONE_NAMES[shown.id]?.[language] : texts.title}</h2>
        {shown && !claimable ? (
          <Progress goal={shown} />
        ) : (
          <small>{claimable ? texts.waiting : texts.done}</small>
        )}
      </div>
    </Link>
  );
}

function MilestoneRow({ milestone }: { readonly milestone: Milestone }): ReactElement {
  const marsh = useMarsh();
  const act = useAct();
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { id, threshold, reward } = milestone;
  const items = SLOTS.flatMap((slot) => {
    const cosmetic = reward.cosmetics[slot];
    return cosmetic ? [{ slot, cosmetic }] : [];
  });
  const itemNames = items.map(({ slot, cosmetic }) =>
    texts.item(SLOT_NAMES[slot][language], COSMETIC_NAMES[cosmetic][language]),
  );
  const lines = [
    ...(items.length === SLOTS.length ? [texts.fullSet] : itemNames),
    ...(id === "prestige_5" ? [texts.freeNest] : []),
    ...(reward.offlinePoints ? [texts.offline(reward.offlinePoints)] : []),
  ];
  const isReached = threshold <= marsh.runStats.prestigeCount;
  const isClaimed = marsh.claimedMilestones.includes(id);
  const unworn = items.filter(({ slot, cosmetic }) => marsh.cosmetics.equipped[slot] !== cosmetic);
  const isDone = isClaimed && unworn.length === 0;
  const proceed = () => {
    if (!isClaimed) act({ type: "claimMilestone", milestone: id });
    else for (const item of unworn) act({ type: "equip", ...item });
  };
  const label = isClaimed ? texts.wear : texts.claim;

  return (
    <li className="cz-reward" data-earned={isReached}>
      <span className="cz-preview">
        {reward.offlinePoints ? (
          <Emoji id="crescent-moon" />
        ) : (
          <Tadpole outfit={reward.cosmetics} />
        )}
        <b className="cz-owned">{threshold}</b>
      </span>
      <div className="cz-about">
        <h3>{MILESTONE_NAMES[id]?.[language]}</h3>
        {lines.map((line) => (
          <small key={line}>{line}</small>
        ))}
        {nextMilestone(marsh) === milestone && <Progress goal={milestone} />}
      </div>
      {isReached ? (
        <button
          type="button"
          className={isClaimed ? "cz-buy" : "cz-buy cz-gold"}
          aria-disabled={isDone}
          onClick={proceed}
        >
          {isDone ? (
            <small>
              <Glyph name="check" /> {texts.claimed}
            </small>
          ) : (
            label
          )}
        </button>
      ) : (
        <Padlock />
      )}
    </li>
  );
}

export function MilestonesDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  return (
    <Dialog title={useTexts(TEXTS).title} className="cz-sheet" onClose={onClose}>
      <ol className="cz-rewards">
        {MILESTONES.map((milestone) => (
          <MilestoneRow key={milestone.id} milestone={milestone} />
        ))}
      </ol>
    </Dialog>
  );
}

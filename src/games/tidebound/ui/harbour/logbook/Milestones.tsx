import type { ReactNode } from "react";
import { type Translated, uniq } from "#kernel";
import { useLanguage, useTexts } from "#ui/language.ts";
import { MILESTONES } from "../../../content/progression/milestones.ts";
import type { Milestone } from "../../../rules/captain/content.ts";
import { SHIP_IDS } from "../../../rules/cards/ship.ts";
import type { IconId } from "../generated/icons.ts";
import { Panel } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { shipName } from "../shell/words.ts";
import { Goal } from "./Goal.tsx";

const GROUP_ICONS: Readonly<Record<string, IconId>> = {
  matches: "ship-wheel",
  wins: "trophy",
  distinctCards: "poker-hand",
  boosters: "card-random",
  quests: "scroll-unfurled",
  trapsSprung: "wolf-trap",
  courlis: "shooner-sailboat",
  errant: "caravel",
  "brise-lames": "galleon",
};

const en = {
  voyage: "Voyage",
  achievements: "Achievements",
  titles: "Titles",
  tier: (tier: number, tiers: number) => `tier ${tier} of ${tiers}`,
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    voyage: "Traversée",
    achievements: "Hauts faits",
    titles: "Titres",
    tier: (tier, tiers) => `palier ${tier} sur ${tiers}`,
  },
};

function MilestoneLine({
  milestone,
  badge,
}: {
  readonly milestone: Milestone;
  readonly badge?: ReactNode;
}): ReactNode {
  const language = useLanguage();
  const { id, group, text, goal, reward } = milestone;
  const standing = useCaptain().milestones.find((known) => known.id === id);
  if (!standing) return null;
  return (
    <Goal
      {...standing}
      icon={GROUP_ICONS[group] ?? "laurels"}
      text={text[language]}
      badge={badge}
      goal={goal}
      reward={reward}
      claim={{ type: "claimMilestone", milestone: id }}
    />
  );
}

function Lines({ milestones }: { readonly milestones: readonly Milestone[] }): ReactNode {
  return (
    <ul className="tbh-lines">
      {milestones.map((milestone) => (
        <MilestoneLine key={milestone.id} milestone={milestone} />
      ))}
    </ul>
  );
}

/** The first tier that is not claimed yet, or the last. */
function Achievement({ group }: { readonly group: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const { milestones } = useCaptain();
  const tiers = MILESTONES.filter((milestone) => milestone.group === group);
  const isDue = ({ id }: Milestone) =>
    milestones.some((known) => known.id === id && known.status !== "claimed");
  const shown = tiers.find(isDue) ?? tiers.at(-1);
  if (!shown) return null;
  const badge = (
    <span className="tb-caption">{texts.tier(tiers.indexOf(shown) + 1, tiers.length)}</span>
  );
  return <MilestoneLine milestone={shown} badge={badge} />;
}

export function Milestones(): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const inBook = (book: Milestone["book"]) =>
    MILESTONES.filter((milestone) => milestone.book === book);
  const groups = uniq(inBook("achievement").map(({ group }) => group));
  return (
    <div className="tbh-stack">
      <div className="tbh-columns">
        <Panel title={texts.achievements}>
          <ul className="tbh-lines">
            {groups.map((group) => (
              <Achievement key={group} group={group} />
            ))}
          </ul>
        </Panel>
        <Panel title={texts.titles}>
          <Lines milestones={inBook("title")} />
        </Panel>
      </div>
      <div className="tbh-columns">
        {SHIP_IDS.map((ship) => (
          <Panel key={ship} title={shipName(ship, language)} aside={texts.voyage}>
            <Lines milestones={inBook("voyage").filter(({ group }) => group === ship)} />
          </Panel>
        ))}
      </div>
    </div>
  );
}

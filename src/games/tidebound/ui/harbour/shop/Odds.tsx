import type { ReactNode } from "react";
import type { Translated } from "#kernel";
import { useFormat, useTexts } from "#ui/language.ts";
import { ECONOMY } from "../../../content/progression/economy.ts";
import { TERMS } from "../../../rules/cards/text/index.ts";
import { RARITIES } from "../../../rules/cards/vocabulary.ts";
import { Meter } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";

const { fixed, wildPercent, guaranteedAt } = ECONOMY.booster;

const en = {
  contents: (sure: string, odds: string) => `A booster holds ${sure}, and one more card: ${odds}.`,
  pity: (left: number) =>
    left > 1
      ? `An Abyssal is certain within ${left} boosters.`
      : "The next booster holds an Abyssal.",
  protection: "It is one you lack, while any is missing.",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    contents: (sure, odds) => `Un booster contient ${sure}, et une carte de plus : ${odds}.`,
    pity: (left) =>
      left > 1
        ? `Une Abyssale est garantie d’ici ${left} boosters.`
        : "Le prochain booster contient une Abyssale.",
    protection: "Ce sera une de celles qui vous manquent, s’il en reste.",
  },
};

function usePity(): string {
  return useTexts(TEXTS).pity(guaranteedAt - useCaptain().pity.dryBoosters);
}

/** For a captain who opens one booster after another, and so never sees the odds. */
export function Pity(): ReactNode {
  return <p className="tbh-muted tbh-pity">{usePity()}</p>;
}

/** The odds of the next booster, and how near the guaranteed Abyssal is. */
export function Odds(): ReactNode {
  const texts = useTexts(TEXTS);
  const { rarities } = useTexts(TERMS);
  const format = useFormat();
  const { dryBoosters, abyssalPercent } = useCaptain().pity;

  const pity = usePity();

  const abyssal = abyssalPercent / 100;
  const perPoint = (1 - abyssal) / (wildPercent.uncommon + wildPercent.rare);
  const chances = [
    ["uncommon", wildPercent.uncommon * perPoint],
    ["rare", wildPercent.rare * perPoint],
    ["abyssal", abyssal],
  ] as const;
  const odds = chances
    .filter(([, chance]) => chance > 0)
    .map(([rarity, chance]) => `${rarities[rarity]} ${format.percent(chance, 1)}`);
  const sure = RARITIES.filter((rarity) => fixed.includes(rarity)).map(
    (rarity) => `${fixed.filter((other) => other === rarity).length} × ${rarities[rarity]}`,
  );

  return (
    <div className="tbh-odds">
      <p className="tbh-muted">{texts.contents(sure.join(", "), odds.join(", "))}</p>
      <Meter value={dryBoosters} max={guaranteedAt - 1} label={pity} />
      <p>
        <b>{pity}</b> <span className="tbh-muted">{texts.protection}</span>
      </p>
    </div>
  );
}

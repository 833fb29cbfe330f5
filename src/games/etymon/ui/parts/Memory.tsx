import type { ReactElement } from "react";
import { useTexts } from "#ui/language.ts";
import { LEVEL_MAX, MASTERY_ANSWERS } from "../../rules/balance.ts";
import type { Recall } from "../../rules/view-types.ts";
import { useLabels } from "../labels.ts";
import { Sign } from "./marks.tsx";

const TEXTS = {
  en: {
    level: (level: number) => `Memory: level ${level} of ${LEVEL_MAX}`,
    streak: (streak: number) => `Mastery: ${streak} of ${MASTERY_ANSWERS} right answers`,
    due: "due for a ricochet",
    dueIn: (days: number) => (days === 1 ? "due tomorrow" : `due in ${days} days`),
  },
  fr: {
    level: (level: number) => `Mémoire\u00a0: niveau ${level} sur ${LEVEL_MAX}`,
    streak: (streak: number) => `Maîtrise\u00a0: ${streak} sur ${MASTERY_ANSWERS}`,
    due: "à réviser",
    dueIn: (days: number) =>
      days === 1 ? "à réviser demain" : `à réviser dans ${days}\u00a0jours`,
  },
};

/** How far a card is on its way to mastery, and when an answer will next move it. */
export function Memory({ card }: { readonly card: Recall }): ReactElement {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const progress = card.level < LEVEL_MAX ? texts.level(card.level) : texts.streak(card.streak);
  return (
    <>
      <Sign name={card.mastered ? "laurels" : "brain"} />{" "}
      {card.mastered ? labels.mastered : progress} ·{" "}
      {card.due ? texts.due : texts.dueIn(card.dueInDays)}
    </>
  );
}

import type { Language, Translated } from "#kernel";
import type { PastMatch } from "../../../rules/captain/state.ts";
import type { EndCause } from "../../../rules/duel/state.ts";

type ByOutcome = Readonly<Record<PastMatch["outcome"], string>>;

export const OUTCOMES: Translated<ByOutcome> = {
  en: { win: "Win", loss: "Loss", draw: "Draw" },
  fr: { win: "Victoire", loss: "Défaite", draw: "Égalité" },
};

const CAUSES: Translated<Record<EndCause, string | Partial<ByOutcome>>> = {
  en: {
    sunk: { win: "The enemy ship sank", loss: "Your ship sank", draw: "Both ships sank" },
    judgment: "The Ocean’s Judgment fell",
    concede: { win: "Your opponent conceded", loss: "You conceded" },
    abandon: { win: "Your opponent stayed away too long", loss: "You stayed away too long" },
  },
  fr: {
    sunk: {
      win: "Le navire adverse a sombré",
      loss: "Votre navire a sombré",
      draw: "Les deux navires ont sombré",
    },
    judgment: "Le Jugement de l’Océan est tombé",
    concede: { win: "Votre adversaire a abandonné", loss: "Vous avez abandonné" },
    abandon: {
      win: "Votre adversaire a trop tardé à jouer",
      loss: "Vous avez trop tardé à jouer",
    },
  },
};

/** Why a past match ended, when that was recorded. */
export function causeOf({ cause, outcome }: PastMatch, language: Language): string | undefined {
  const words = cause && CAUSES[language][cause];
  return typeof words === "object" ? words[outcome] : words;
}

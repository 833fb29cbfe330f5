import {
  type Details,
  type Explain,
  type Explanation,
  explainer,
  formatIn,
  type Language,
  type Translated,
} from "#kernel";
import { cardName } from "../../content/library.ts";
import type { DraftFault } from "../../rules/captain/decks.ts";
import type { RefusalCode } from "../../rules/captain/desk.ts";

/** Why a deck is a draft, in one sentence. */
export function explainDraft(fault: DraftFault): Translated {
  switch (fault.code) {
    case "too_few_cards":
      return {
        fr: `Il manque ${fault.missing} ${formatIn("fr").plural(fault.missing, "carte", "cartes")}.`,
        en: `${fault.missing} ${formatIn("en").plural(fault.missing, "card", "cards")} short.`,
      };
    case "too_many_cards":
      return {
        fr: `${fault.excess} ${formatIn("fr").plural(fault.excess, "carte", "cartes")} de trop.`,
        en: `${fault.excess} ${formatIn("en").plural(fault.excess, "card", "cards")} too many.`,
      };
    case "too_many_copies":
      return {
        fr: `${cardName(fault.card, "fr")} : ${fault.max} au plus par deck.`,
        en: `${cardName(fault.card, "en")}: at most ${fault.max} in a deck.`,
      };
    case "not_owned":
      return {
        fr: `${cardName(fault.card, "fr")} : il vous en manque ${fault.missing}.`,
        en: `${cardName(fault.card, "en")}: you need ${fault.missing} more.`,
      };
    case "unknown_card":
      return {
        fr: `La carte « ${fault.card} » n’existe pas.`,
        en: `There is no card “${fault.card}”.`,
      };
  }
}

function draftReasons({ faults }: Details, language: Language): string {
  return (faults as readonly DraftFault[]).map((fault) => explainDraft(fault)[language]).join(" ");
}

const REFUSALS: Readonly<Record<RefusalCode, Explanation>> = {
  tides_short: {
    fr: "Il vous manque {missing} Tides.",
    en: "You are {missing} Tides short.",
  },
  no_booster: {
    fr: "Vous n’avez aucun booster à ouvrir.",
    en: "You have no booster to open.",
  },
  no_token: {
    fr: "Il faut un jeton pour débloquer ce deck. Vous en gagnez un tous les dix niveaux.",
    en: "Unlocking this deck takes a token. You earn one every ten levels.",
  },
  unknown_card: {
    fr: "La carte « {card} » n’existe pas.",
    en: "There is no card “{card}”.",
  },
  unknown_deck: {
    fr: "Ce deck n’existe pas, ou a été supprimé.",
    en: "This deck does not exist, or was deleted.",
  },
  not_for_sale: {
    fr: "Le comptoir ne vend pas cela.",
    en: "The shop does not sell that.",
  },
  already_owned: {
    fr: "Vous avez déjà tout ce qu’il vous en faut.",
    en: "You already own all that you can use of it.",
  },
  not_owned: {
    fr: "Vous ne possédez pas encore cet ornement.",
    en: "You do not own this cosmetic yet.",
  },
  nothing_to_recycle: {
    fr: "Seuls les exemplaires au-delà de la limite d’un deck se recyclent.",
    en: "Only copies beyond a deck’s limit can be recycled.",
  },
  not_offered: {
    fr: "Cette carte ne fait pas partie de celles qui vous sont proposées.",
    en: "This card is not among those on offer.",
  },
  already_claimed: {
    fr: "Vous avez déjà reçu cette récompense.",
    en: "You have already claimed this reward.",
  },
  not_finished: {
    fr: "Cet objectif n’est pas encore atteint.",
    en: "This goal has not been reached yet.",
  },
  unknown_quest: {
    fr: "Cette quête n’est plus dans votre journal.",
    en: "This quest is no longer in your logbook.",
  },
  unknown_milestone: {
    fr: "Ce haut fait n’existe pas.",
    en: "There is no such achievement.",
  },
  cannot_swap: {
    fr: "Seule une quête du jour inachevée peut être échangée.",
    en: "Only an unfinished daily quest can be swapped.",
  },
  already_swapped: {
    fr: "Vous avez déjà échangé une quête aujourd’hui.",
    en: "You have already swapped a quest today.",
  },
  loaner_chosen: {
    fr: "Vous avez déjà choisi votre deck de prêt.",
    en: "You have already chosen your loaner deck.",
  },
  deck_locked: {
    fr: "Vous n’avez pas débloqué ce deck.",
    en: "You have not unlocked this deck.",
  },
  deck_is_draft: (details) => ({
    fr: `Ce deck est un brouillon. ${draftReasons(details, "fr")}`,
    en: `This deck is a draft. ${draftReasons(details, "en")}`,
  }),
  deck_is_lent: {
    fr: "Un deck prêté ne se supprime pas, mais vous pouvez le rétablir.",
    en: "A lent deck cannot be deleted, but you can reset it.",
  },
  too_many_decks: {
    fr: "Vous avez déjà {max} decks. Supprimez-en un d’abord.",
    en: "You already have {max} decks. Delete one first.",
  },
  too_many_matches: {
    fr: "Un capitaine ne mène que {max} parties à la fois. Il faut d’abord en terminer une.",
    en: "A captain can only have {max} matches open. One must be finished first.",
  },
  no_invite: {
    fr: "Cette invitation n’est plus ouverte.",
    en: "This invite is no longer open.",
  },
  rated_match_open: {
    fr: "Terminez d’abord votre partie classée.",
    en: "Finish your rated match first.",
  },
};

export const explain: Explain = explainer(REFUSALS);

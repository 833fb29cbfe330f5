import {
  type Details,
  explainer,
  type Language,
  type Refusal,
  refuse,
  type Translated,
} from "#kernel";
import { LIBRARY } from "../../content/library.ts";
import type { DeckFault } from "../../rules/cards/deck.ts";
import { DECK_SIZE_MAX, DECK_SIZE_MIN } from "../../rules/duel/balance.ts";
import type { RefusalCode } from "../../rules/duel/faults.ts";

type Code =
  | RefusalCode
  | "not_yours"
  | "not_started"
  | "not_finished"
  | "no_rematch"
  | "own_invite"
  | "match_full"
  | "invite_closed";

/** `{card}` stands for the name of the card concerned. */
const REFUSALS: Readonly<Record<Code, Translated>> = {
  duel_over: { en: "The match is over.", fr: "La partie est terminée." },
  not_your_turn: { en: "It is not your turn.", fr: "Ce n’est pas votre tour." },
  opponent_choosing: {
    en: "Your opponent must answer first.",
    fr: "Votre adversaire doit d’abord répondre.",
  },
  choice_pending: {
    en: "Answer the open choice first.",
    fr: "Répondez d’abord au choix en cours.",
  },
  nothing_to_answer: {
    en: "There is nothing to answer right now.",
    fr: "Aucun choix n’attend de réponse.",
  },
  bad_choice: {
    en: "That is not one of the possible answers.",
    fr: "Cette réponse ne fait pas partie des choix possibles.",
  },
  not_in_hand: {
    en: "That card is not in your hand.",
    fr: "Cette carte n’est pas dans votre main.",
  },
  not_on_board: {
    en: "That card is not on your board.",
    fr: "Cette carte n’est pas sur votre pont.",
  },
  board_full: {
    en: "All your Slots are full. Scuttle a card to make room.",
    fr: "Tous vos Emplacements sont pris. Sabordez une carte pour faire de la place.",
  },
  needs_bearer: {
    en: "{card} needs one of your units to bear it.",
    fr: "{card} : il faut une de vos unités à équiper.",
  },
  combat_under_way: {
    en: "Combat is under way. Finish attacking, or move on to the second main phase.",
    fr: "Le combat est en cours. Finissez d’attaquer, ou passez à la seconde phase principale.",
  },
  combat_over: { en: "Combat is over for this turn.", fr: "Le combat est terminé pour ce tour." },
  last_phase: {
    en: "This is the last phase: end your turn.",
    fr: "C’est la dernière phase : terminez votre tour.",
  },
  not_a_unit: {
    en: "Only Sailors and Creatures attack.",
    fr: "Seuls les Marins et les Créatures attaquent.",
  },
  unit_inactive: {
    en: "{card} is inactive in this tide.",
    fr: "{card} sommeille pendant cette marée.",
  },
  already_attacked: {
    en: "{card} has already attacked this turn.",
    fr: "{card} a déjà attaqué ce tour-ci.",
  },
  just_arrived: {
    en: "{card} has just arrived, and can attack on your next turn.",
    fr: "{card} vient d’arriver, et pourra attaquer à votre prochain tour.",
  },
  guarded: { en: "{card} guards the ship.", fr: "{card} garde le navire." },
  bad_target: { en: "That is not a valid target.", fr: "Cette cible n’est pas valable." },
  target_hidden: {
    en: "A hidden Structure is out of reach.",
    fr: "Une Structure masquée est hors d’atteinte.",
  },
  no_target: { en: "{card} has no target.", fr: "{card} n’a aucune cible." },
  not_an_object: { en: "Only Objects can be broken.", fr: "Seuls les Objets peuvent être brisés." },
  no_ability: {
    en: "{card} has no ability to activate.",
    fr: "{card} n’a pas de capacité à activer.",
  },
  ability_spent: {
    en: "{card} has already been used this turn.",
    fr: "{card} a déjà servi ce tour-ci.",
  },
  ability_unavailable: {
    en: "{card} cannot be used now: its condition is not met.",
    fr: "{card} ne peut pas servir maintenant : sa condition n’est pas remplie.",
  },
  ship_used: {
    en: "Your ship’s ability works once a game.",
    fr: "La capacité de votre navire ne sert qu’une fois par partie.",
  },
  ship_not_now: {
    en: "Your ship’s ability does not apply at this moment.",
    fr: "La capacité de votre navire ne s’applique pas en ce moment.",
  },
  cannot_react: { en: "{card} cannot react to this.", fr: "{card} ne peut pas réagir à cela." },
  not_yours: {
    en: "You are not playing in this match.",
    fr: "Vous ne jouez pas dans cette partie.",
  },
  not_started: { en: "The match has not started.", fr: "La partie n’a pas commencé." },
  not_finished: {
    en: "A rematch comes once the match is over.",
    fr: "La revanche se propose une fois la partie terminée.",
  },
  no_rematch: {
    en: "This match cannot be played again.",
    fr: "Cette partie ne peut pas être rejouée.",
  },
  own_invite: {
    en: "This is your own invite. Send its link to a friend.",
    fr: "C’est votre propre invitation. Envoyez son lien à un ami.",
  },
  match_full: {
    en: "This match already has its two players.",
    fr: "Cette partie a déjà ses deux joueurs.",
  },
  invite_closed: {
    en: "This invite has lapsed or was withdrawn. Ask for a new link.",
    fr: "Cette invitation a expiré ou a été retirée. Demandez un nouveau lien.",
  },
};

const DECK_REFUSALS: Readonly<Record<DeckFault["code"], Translated>> = {
  unknown_card: {
    en: "This deck holds an unknown card, {card}.",
    fr: "Ce deck contient une carte inconnue, {card}.",
  },
  too_many_copies: {
    en: "This deck holds too many copies of {card}.",
    fr: "Ce deck contient trop d’exemplaires de {card}.",
  },
  too_few_cards: {
    en: `A deck needs at least ${DECK_SIZE_MIN} cards.`,
    fr: `Un deck compte au moins ${DECK_SIZE_MIN} cartes.`,
  },
  too_many_cards: {
    en: `A deck holds at most ${DECK_SIZE_MAX} cards.`,
    fr: `Un deck compte au plus ${DECK_SIZE_MAX} cartes.`,
  },
};

const explainCode = explainer(REFUSALS);
const explainDeck = explainer(DECK_REFUSALS);

function nameIn(details: Details | undefined, language: Language): string {
  const id = String(details?.card ?? "");
  return [...LIBRARY.cards, ...LIBRARY.tokens].find((card) => card.id === id)?.name[language] ?? id;
}

export function explain({ code, details }: Refusal, language: Language): string {
  const fault = code === "illegal_deck" ? (details?.fault as DeckFault) : undefined;
  const card = nameIn(fault ?? details, language);
  if (fault) return explainDeck(refuse(fault.code, { card }), language);
  return explainCode(refuse(code, { card }), language);
}

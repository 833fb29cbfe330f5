import { formatIn, type Translated } from "#kernel";
import type { Phase } from "../../rules/duel/state.ts";
import type { Verb } from "./moves.ts";

export type Status =
  "guard" | "swift" | "sick" | "inactive" | "hidden" | "revealed" | "resting" | "spent";

interface BoardTexts {
  readonly anchor: string;
  readonly reason: string;
  readonly unreason: string;
  readonly ready: string;
  readonly target: string;
  readonly wouldSink: string;
  readonly inReturn: string;
  readonly uncertain: string;
  readonly enemyCard: (name: string) => string;
  readonly statuses: Readonly<Record<Status, { readonly name: string; readonly help: string }>>;
  readonly faceDown: string;
  readonly faceDownHelp: (cost: number) => string;
  readonly wounded: string;
  readonly woundedHelp: (damage: number, resistance: number) => string;
  readonly borneBy: string;
  readonly thisTurn: string;
  readonly affinity: (tide: string) => string;
  readonly reasonHelp: (cap: number, max: number) => string;
  readonly chosenDebt: (damage: number) => string;
  readonly sufferedDebt: string;
  readonly reasonLocked: string;
  readonly sheltered: string;
  readonly againstTide: string;
  readonly abilityUsed: string;
  readonly debtPrice: (damage: number) => string;
  readonly debt: string;
  readonly hand: (count: number) => string;
  readonly revealedCards: (count: number) => string;
  readonly drawPile: (count: number) => string;
  readonly graveyard: string;
  readonly graveyardOf: (who: string) => string;
  readonly boardOf: (who: string) => string;
  readonly yourHand: string;
  readonly playHere: string;
  readonly verbs: Readonly<Record<Verb, string>>;
  readonly aimHints: Readonly<Record<"play" | "attack" | "other", string>>;
  readonly details: string;
  readonly cancel: string;
  readonly phases: Readonly<Record<Phase, string>>;
  readonly turnOf: (turn: number, who: string | null) => string;
  readonly yourTurn: string;
  readonly trap: string;
  readonly judgment: string;
  readonly endTurn: string;
  readonly endCombat: string;
  readonly enemyTurn: string;
  readonly deciding: (who: string) => string;
  readonly spectating: string;
  readonly doubleSpeed: string;
  readonly skip: string;
  readonly timeLeft: string;
  readonly hurry: (seconds: number) => string;
  readonly log: string;
  readonly menu: string;
  readonly rules: string;
}

const fr: BoardTexts = {
  anchor: "Ancrage",
  reason: "Raison",
  unreason: "Déraison",
  ready: "Peut attaquer",
  target: "cible possible",
  wouldSink: "sombrerait",
  inReturn: "votre unité",
  uncertain: "sauf imprévu",
  enemyCard: (name) => `${name} adverse`,
  statuses: {
    guard: { name: "Garde", help: "Son navire ne peut pas être attaqué." },
    swift: { name: "Vif", help: "Peut attaquer dès son arrivée." },
    sick: { name: "Malade", help: "Subit des dégâts à chaque tour, jusqu’à la fin de la Houle." },
    inactive: {
      name: "En sommeil",
      help: "Dans cette Marée : ni dégâts, ni mots-clés, ni capacités.",
    },
    hidden: {
      name: "Masquée",
      help: "Inactive dans cette Marée, et hors d’atteinte de l’adversaire.",
    },
    revealed: { name: "Révélée", help: "Les deux joueurs voient cette carte." },
    resting: { name: "Au repos", help: "Ne peut pas, ou plus, attaquer ce tour-ci." },
    spent: { name: "A servi", help: "Son bouclier ou sa capacité a déjà servi ce tour-ci." },
  },
  faceDown: "Structure masquée",
  faceDownHelp: (cost) =>
    `Elle a coûté ${cost}. Hors d’atteinte tant que la Marée la couvre : un piège, ou du bluff.`,
  wounded: "Dégâts",
  woundedHelp: (damage, resistance) =>
    `${damage} sur ${resistance} de Résistance. Ils restent d’un tour à l’autre.`,
  borneBy: "Porté par",
  thisTurn: "ce tour-ci",
  affinity: (tide) => `Affinité : ${tide}`,
  reasonHelp: (cap, max) =>
    `Paie vos cartes. Ce tour-ci, les gains s’arrêtent à ${cap} ; le maximum est ${max}.`,
  chosenDebt: (damage) => `Dette choisie : elle coûtera ${damage} Ancrage à la fin de ce tour.`,
  sufferedDebt: "Dette subie : elle ne coûte aucun Ancrage, mais entame la prochaine récupération.",
  reasonLocked: "Aucun gain de Raison jusqu’à son prochain tour.",
  sheltered: "À l’abri tant que dure cette Marée.",
  againstTide: "Face à la Marée",
  abilityUsed: "déjà utilisé",
  debtPrice: (damage) => `−${damage} Ancrage`,
  debt: "Dette",
  hand: (count) => `${formatIn("fr").count(count, "carte", "cartes")} en main`,
  revealedCards: (count) => `Cartes révélées : ${count}`,
  drawPile: (count) => `Pioche : ${count}`,
  graveyard: "Cimetière",
  graveyardOf: (who) => `Cimetière · ${who}`,
  boardOf: (who) => `Pont · ${who}`,
  yourHand: "Votre main",
  playHere: "Jouer ici",
  verbs: {
    play: "Jouer",
    attack: "Attaquer",
    break: "Briser",
    activate: "Activer",
    scuttle: "Saborder",
    react: "Réagir",
    useShip: "Utiliser",
  },
  aimHints: {
    play: "Choisissez l’unité à équiper.",
    attack: "Choisissez la cible de l’attaque.",
    other: "Choisissez une cible.",
  },
  details: "Détails",
  cancel: "Annuler",
  phases: {
    mulligan: "Main de départ",
    main: "Principale",
    combat: "Combat",
    secondMain: "Principale 2",
  },
  turnOf: (turn, who) => `Tour ${turn} · ${who ?? "à vous"}`,
  yourTurn: "À vous de jouer",
  trap: "Piège !",
  judgment: "Jugement de l’Océan",
  endTurn: "Fin du tour",
  endCombat: "Fin du combat",
  enemyTurn: "Tour adverse",
  deciding: (who) => `${who} réfléchit…`,
  spectating: "Spectateur",
  doubleSpeed: "Vitesse double",
  skip: "Accélérer",
  timeLeft: "Temps restant",
  hurry: (seconds) => `Plus que ${seconds} secondes.`,
  log: "Journal de bord",
  menu: "Menu",
  rules: "Règles",
};

const en: BoardTexts = {
  anchor: "Anchor",
  reason: "Reason",
  unreason: "Unreason",
  ready: "Can attack",
  target: "possible target",
  wouldSink: "would sink",
  inReturn: "your unit",
  uncertain: "barring surprises",
  enemyCard: (name) => `enemy ${name}`,
  statuses: {
    guard: { name: "Guard", help: "Its ship cannot be attacked." },
    swift: { name: "Swift", help: "Can attack as soon as it arrives." },
    sick: { name: "Sick", help: "Takes damage every turn until the Swell ends." },
    inactive: { name: "Inactive", help: "In this tide: no damage, no keywords, no abilities." },
    hidden: { name: "Hidden", help: "Inactive in this tide, and out of the enemy’s reach." },
    revealed: { name: "Revealed", help: "Both players can see this card." },
    resting: { name: "Resting", help: "Cannot attack, or attack again, this turn." },
    spent: { name: "Spent", help: "Its shield or its ability has been used this turn." },
  },
  faceDown: "Hidden Structure",
  faceDownHelp: (cost) =>
    `It cost ${cost}. Out of reach while the tide covers it: a trap, or a bluff.`,
  wounded: "Damage",
  woundedHelp: (damage, resistance) =>
    `${damage} of its ${resistance} Resistance. It stays from turn to turn.`,
  borneBy: "Borne by",
  thisTurn: "this turn",
  affinity: (tide) => `Affinity: ${tide}`,
  reasonHelp: (cap, max) =>
    `Pays for cards. This turn, gains stop at ${cap}; the maximum is ${max}.`,
  chosenDebt: (damage) => `Chosen debt: it will cost ${damage} Anchor at the end of this turn.`,
  sufferedDebt: "Suffered debt: it costs no Anchor, but cuts the next recovery.",
  reasonLocked: "Gains no Reason until its next turn.",
  sheltered: "Sheltered while this tide lasts.",
  againstTide: "Against the tide",
  abilityUsed: "already used",
  debtPrice: (damage) => `−${damage} Anchor`,
  debt: "Debt",
  hand: (count) => `${formatIn("en").count(count, "card", "cards")} in hand`,
  revealedCards: (count) => `Revealed cards: ${count}`,
  drawPile: (count) => `Deck: ${count}`,
  graveyard: "Graveyard",
  graveyardOf: (who) => `${who}’s graveyard`,
  boardOf: (who) => `${who}’s board`,
  yourHand: "Your hand",
  playHere: "Play here",
  verbs: {
    play: "Play",
    attack: "Attack",
    break: "Break",
    activate: "Activate",
    scuttle: "Scuttle",
    react: "React",
    useShip: "Use",
  },
  aimHints: {
    play: "Choose the unit to equip.",
    attack: "Choose what to attack.",
    other: "Choose a target.",
  },
  details: "Details",
  cancel: "Cancel",
  phases: { mulligan: "Opening hand", main: "Main", combat: "Combat", secondMain: "Main 2" },
  turnOf: (turn, who) => `Turn ${turn} · ${who ?? "yours"}`,
  yourTurn: "Your turn",
  trap: "Trap!",
  judgment: "The Ocean’s Judgment",
  endTurn: "End turn",
  endCombat: "End combat",
  enemyTurn: "Enemy turn",
  deciding: (who) => `${who} is deciding…`,
  spectating: "Watching",
  doubleSpeed: "Double speed",
  skip: "Skip",
  timeLeft: "Time left",
  hurry: (seconds) => `${seconds} seconds left.`,
  log: "Ship’s log",
  menu: "Menu",
  rules: "Rules",
};

export const BOARD_TEXTS: Translated<BoardTexts> = { fr, en };

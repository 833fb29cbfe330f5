import { formatIn, type Translated } from "#kernel";
import type { Ship } from "../../../rules/cards/ship.ts";

/** The words of the shelves, the builder and their dialogs. */
interface DeckTexts {
  readonly shelves: Readonly<Record<"mine" | "starter" | "precon", string>>;
  readonly chooseLoaner: string;
  readonly loanerOnce: string;
  readonly loanerTaken: string;
  readonly tokens: (count: number) => string;
  readonly difficulties: readonly [string, string, string];
  readonly shipFigures: (ship: Ship) => string;
  readonly cards: (count: number) => string;
  readonly curve: string;
  readonly curveBar: (count: number, cost: string) => string;
  readonly owned: (count: number) => string;
  readonly lent: (count: number) => string;
  readonly missing: (count: number) => string;
  readonly add: (name: string) => string;
  readonly remove: (name: string) => string;
  readonly ready: string;
  readonly draft: string;
  readonly current: string;
  readonly select: string;
  readonly edit: string;
  readonly details: string;
  readonly try: string;
  readonly take: string;
  readonly unlock: string;
  readonly unlockTitle: (deck: string) => string;
  readonly unlockHelp: string;
  readonly newDeck: string;
  readonly import: string;
}

export const DECK_TEXTS: Translated<DeckTexts> = {
  en: {
    shelves: { mine: "My decks", starter: "Loaners", precon: "Precons" },
    chooseLoaner: "Choose your loaner deck",
    loanerOnce: "It is free, and chosen once. You can try each first.",
    loanerTaken: "You have chosen yours. The others can still be tried.",
    tokens: (count) =>
      count > 0
        ? `You have ${formatIn("en").count(count, "token", "tokens")} to spend.`
        : "A token unlocks one. You earn a token every ten levels.",
    difficulties: ["Easy to play", "Takes some thought", "For old hands"],
    shipFigures: (ship) => `${ship.anchor} Anchor · ${ship.reasonMax} Reason · ${ship.slots} Slots`,
    cards: (count) => formatIn("en").count(count, "card", "cards"),
    curve: "Cards by cost",
    curveBar: (count, cost) => `${count} at cost ${cost}`,
    owned: (count) => `${count} owned`,
    lent: (count) => `${count} lent`,
    missing: (count) => `${count} missing`,
    add: (name) => `Add ${name}`,
    remove: (name) => `Remove ${name}`,
    ready: "Ready to sail",
    draft: "Draft",
    current: "Current deck",
    select: "Sail with it",
    edit: "Edit",
    details: "See the list",
    try: "Try",
    take: "Take this deck",
    unlock: "Unlock for 1 token",
    unlockTitle: (deck) => `Unlock ${deck}?`,
    unlockHelp: "The deck is yours for good. Its cards are lent: they work in this deck only.",
    newDeck: "New deck",
    import: "Import",
  },
  fr: {
    shelves: { mine: "Mes decks", starter: "Decks de prêt", precon: "Préconstruits" },
    chooseLoaner: "Choisissez votre deck de prêt",
    loanerOnce: "Il est gratuit, et ne se choisit qu’une fois. Vous pouvez d’abord les essayer.",
    loanerTaken: "Vous avez choisi le vôtre. Les autres restent à l’essai.",
    tokens: (count) =>
      count > 0
        ? `Vous avez ${formatIn("fr").count(count, "jeton", "jetons")} à dépenser.`
        : "Un jeton en débloque un. Vous en gagnez un tous les dix niveaux.",
    difficulties: ["Facile à jouer", "Demande du métier", "Pour loups de mer"],
    shipFigures: (ship) =>
      `Ancrage ${ship.anchor} · Raison ${ship.reasonMax} · ${ship.slots} emplacements`,
    cards: (count) => formatIn("fr").count(count, "carte", "cartes"),
    curve: "Cartes par coût",
    curveBar: (count, cost) => `${count} de coût ${cost}`,
    owned: (count) => `${count} à vous`,
    lent: (count) => formatIn("fr").count(count, "prêtée", "prêtées"),
    missing: (count) => formatIn("fr").count(count, "manquante", "manquantes"),
    add: (name) => `Ajouter ${name}`,
    remove: (name) => `Retirer ${name}`,
    ready: "Prêt à appareiller",
    draft: "Brouillon",
    current: "Deck actif",
    select: "Embarquer",
    edit: "Modifier",
    details: "Voir la liste",
    try: "Essayer",
    take: "Prendre ce deck",
    unlock: "Débloquer pour 1 jeton",
    unlockTitle: (deck) => `Débloquer ${deck} ?`,
    unlockHelp:
      "Ce deck vous reste acquis. Ses cartes sont prêtées : elles ne servent que dans ce deck.",
    newDeck: "Nouveau deck",
    import: "Importer",
  },
};

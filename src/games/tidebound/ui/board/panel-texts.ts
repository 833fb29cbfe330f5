import { formatIn, type Translated } from "#kernel";

export type DamageKind = "attack" | "ability" | "tide" | "debt";

interface PanelTexts {
  readonly leave: string;
  readonly leaveHelp: string;
  readonly lapses: (when: string) => string;
  readonly concede: string;
  readonly concedeTitle: string;
  readonly concedeHelp: string;
  readonly allowSpectators: string;
  readonly barredByOpponent: string;
  readonly debtTitle: (debt: number) => string;
  readonly debtHelp: (damage: number, left: number) => string;
  readonly scuttleTitle: (unit: string) => string;
  readonly scuttleHelp: string;
  readonly keepPlaying: string;
  readonly all: string;
  readonly emptyGraveyard: string;
  readonly mulliganHelp: (goesFirst: boolean) => string;
  readonly keepHand: string;
  readonly redraw: (count: number) => string;
  readonly swapped: string;
  readonly discardTitle: (count: number) => string;
  readonly discard: string;
  readonly choose: string;
  readonly peek: string;
  readonly backToChoice: string;
  readonly tideWindow: (state: string) => string;
  readonly attackWindow: (attacker: string, target: string) => string;
  readonly playWindow: (unit: string) => string;
  readonly yourShip: string;
  readonly mayReact: string;
  readonly nothingToUse: string;
  readonly pass: string;
  readonly passUntilMyTurn: string;
  readonly confirmEffect: string;
  readonly yes: string;
  readonly no: string;
  readonly victory: string;
  readonly defeat: string;
  readonly draw: string;
  readonly winner: (who: string) => string;
  readonly judgmentRule: string;
  readonly permanents: string;
  readonly anchorByTurn: string;
  readonly damageBySource: string;
  readonly damageKinds: Readonly<Record<DamageKind, string>>;
  readonly end: string;
  readonly result: string;
  readonly rematch: string;
  readonly rematchAsked: string;
  readonly rematchOffered: (who: string) => string;
  readonly watchReplay: string;
  readonly exportMatch: string;
  readonly carryOn: string;
}

const fr: PanelTexts = {
  leave: "Retour au port",
  leaveHelp: "Le duel continue : vous pourrez y revenir.",
  lapses: (when) => `Sans nouveau coup d’ici le ${when}, celui qui doit jouer perd.`,
  concede: "Abandonner",
  concedeTitle: "Abandonner ce duel ?",
  concedeHelp: "Votre adversaire l’emportera aussitôt.",
  allowSpectators: "Accepter les spectateurs",
  barredByOpponent: "Votre adversaire les refuse.",
  debtTitle: (debt) => `Finir avec ${debt} de dette ?`,
  debtHelp: (damage, left) =>
    `La Déraison coûtera ${damage} Ancrage. ${left > 0 ? `Il vous en restera ${left}.` : "Votre navire coulera."}`,
  scuttleTitle: (unit) => `Saborder ${unit} ?`,
  scuttleHelp: "Vous détruisez votre propre unité, ce qui libère sa place.",
  keepPlaying: "Continuer à jouer",
  all: "Tout",
  emptyGraveyard: "La mer n’a encore rien pris.",
  mulliganHelp: (goesFirst) =>
    `${goesFirst ? "Vous commencez." : "Vous jouez en second : votre première carte coûte 1 de moins."} Choisissez les cartes à changer.`,
  keepHand: "Garder cette main",
  redraw: (count) => `Changer ${formatIn("fr").count(count, "carte", "cartes")}`,
  swapped: "Changer",
  discardTitle: (count) => `Défaussez ${formatIn("fr").count(count, "carte", "cartes")}`,
  discard: "Défausser",
  choose: "Choisir",
  peek: "Voir le plateau",
  backToChoice: "Revenir au choix",
  tideWindow: (state) => `La Marée va passer en ${state}.`,
  attackWindow: (attacker, target) => `${attacker} attaque ${target}.`,
  playWindow: (unit) => `${unit} monte à bord, en face.`,
  yourShip: "votre navire",
  mayReact: "Vous pouvez réagir.",
  nothingToUse: "Rien à déclencher, mais l’adversaire l’ignore.",
  pass: "Passer",
  passUntilMyTurn: "Passer jusqu’à mon tour",
  confirmEffect: "Utiliser cet effet ?",
  yes: "Oui",
  no: "Non",
  victory: "Victoire",
  defeat: "Défaite",
  draw: "Égalité",
  winner: (who) => `${who} l’emporte`,
  judgmentRule: "La première mesure qui diffère décide.",
  permanents: "Permanents",
  anchorByTurn: "Ancrage par tour",
  damageBySource: "Dégâts subis, par source",
  damageKinds: { attack: "Attaques", ability: "Effets", tide: "Marée", debt: "Déraison" },
  end: "Fin",
  result: "Résultat",
  rematch: "Revanche",
  rematchAsked: "Revanche proposée…",
  rematchOffered: (who) => `${who} propose une revanche.`,
  watchReplay: "Revoir",
  exportMatch: "Exporter",
  carryOn: "Continuer",
};

const en: PanelTexts = {
  leave: "Back to port",
  leaveHelp: "The duel goes on, and you can come back to it.",
  lapses: (when) => `Without another move by ${when}, whoever must act loses.`,
  concede: "Concede",
  concedeTitle: "Concede this duel?",
  concedeHelp: "Your opponent wins at once.",
  allowSpectators: "Allow spectators",
  barredByOpponent: "Your opponent has barred them.",
  debtTitle: (debt) => `End with a debt of ${debt}?`,
  debtHelp: (damage, left) =>
    `Unreason will cost ${damage} Anchor. ${left > 0 ? `You will have ${left} left.` : "Your ship will sink."}`,
  scuttleTitle: (unit) => `Scuttle ${unit}?`,
  scuttleHelp: "You destroy your own unit, which frees its Slot.",
  keepPlaying: "Keep playing",
  all: "All",
  emptyGraveyard: "The sea has taken nothing yet.",
  mulliganHelp: (goesFirst) =>
    `${goesFirst ? "You go first." : "You go second: your first card costs 1 less."} Choose any cards to redraw.`,
  keepHand: "Keep this hand",
  redraw: (count) => `Redraw ${formatIn("en").count(count, "card", "cards")}`,
  swapped: "Redraw",
  discardTitle: (count) => `Discard ${formatIn("en").count(count, "card", "cards")}`,
  discard: "Discard",
  choose: "Choose",
  peek: "See the board",
  backToChoice: "Back to the choice",
  tideWindow: (state) => `The tide is about to turn to ${state}.`,
  attackWindow: (attacker, target) => `${attacker} attacks ${target}.`,
  playWindow: (unit) => `${unit} comes aboard the enemy ship.`,
  yourShip: "your ship",
  mayReact: "You may react.",
  nothingToUse: "Nothing to spring, but the enemy cannot know that.",
  pass: "Pass",
  passUntilMyTurn: "Pass until my turn",
  confirmEffect: "Use this effect?",
  yes: "Yes",
  no: "No",
  victory: "Victory",
  defeat: "Defeat",
  draw: "Draw",
  winner: (who) => `${who} wins`,
  judgmentRule: "The first measure that differs decides.",
  permanents: "Permanents",
  anchorByTurn: "Anchor by turn",
  damageBySource: "Damage taken, by source",
  damageKinds: { attack: "Attacks", ability: "Effects", tide: "Tide", debt: "Unreason" },
  end: "End",
  result: "Result",
  rematch: "Rematch",
  rematchAsked: "Rematch offered…",
  rematchOffered: (who) => `${who} offers a rematch.`,
  watchReplay: "Replay",
  exportMatch: "Export",
  carryOn: "Continue",
};

export const PANEL_TEXTS: Translated<PanelTexts> = { fr, en };

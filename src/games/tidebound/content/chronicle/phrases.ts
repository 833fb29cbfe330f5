import type { Translated } from "#kernel";
import type { ReasonCause, TideAlteration } from "../../rules/duel/events.ts";
import type { EndCause, GraveCause } from "../../rules/duel/state.ts";
import { type Line, line, type Part } from "./line.ts";

/** A player in a sentence. The one who reads it is addressed, and the other named. */
export interface Captain {
  readonly name: string;
  readonly isReader: boolean;
}

type OfPlayer = (who: Captain) => Line;
type OfCard = (card: Part) => Line;
type Deed = (who: Captain, card: Part) => Line;

export interface Phrases {
  readonly bots: Readonly<Record<"easy" | "normal" | "hard", string>>;
  readonly erasedPlayer: string;
  readonly you: string;
  readonly faceDown: string;
  readonly sources: Readonly<Record<"riposte" | "sickness" | "debt", string>>;
  readonly started: OfPlayer;
  readonly mulliganed: (who: Captain, count: number) => Line;
  readonly turnStarted: (who: Captain, turn: number) => Line;
  readonly timedOut: OfPlayer;
  readonly drew: (who: Captain, card: Part | null) => Line;
  readonly deckEmptied: OfPlayer;
  readonly played: (who: Captain, card: Part, cost: number) => Line;
  readonly equipped: (who: Captain, card: Part, bearer: Part) => Line;
  readonly summoned: Deed;
  readonly attacked: (card: Part, target: Part) => Line;
  readonly attackedShip: Deed;
  readonly triggered: OfCard;
  readonly activated: Deed;
  readonly reacted: Deed;
  readonly trapped: Deed;
  readonly shipUsed: Deed;
  readonly passed: OfPlayer;
  readonly revealed: Deed;
  readonly surfaced: OfCard;
  readonly submerged: OfCard;
  readonly damaged: (card: Part, amount: number, source: Part) => Line;
  readonly shipDamaged: (who: Captain, amount: number, source: Part) => Line;
  readonly healed: (card: Part, amount: number) => Line;
  readonly shipHealed: (who: Captain, amount: number) => Line;
  readonly shielded: (card: Part, amount: number) => Line;
  readonly modified: (card: Part, bonus: string, thisTurn: boolean) => Line;
  readonly sickened: OfCard;
  readonly left: Readonly<Record<GraveCause, Deed>>;
  readonly returned: Deed;
  readonly reasonChanged: (who: Captain, change: number, note: string) => Line;
  /** Why Reason changed, when no card and no recovery explains it. */
  readonly reasonNotes: Readonly<Partial<Record<ReasonCause, string>>>;
  readonly reasonLocked: OfPlayer;
  readonly tideAnnounced: (state: string) => Line;
  readonly tideChanged: (state: string) => Line;
  readonly tideAltered: Readonly<Record<TideAlteration, (who: Captain, amount: number) => Line>>;
  readonly tideUnmoved: Line;
  readonly watersChanged: (waters: string) => Line;
  readonly chainCut: Line;
  readonly won: Readonly<Record<EndCause, (winner: Captain, loser: Captain) => Line>>;
  readonly bothSunk: OfPlayer;
  readonly drawn: Line;
}

/** The start of a sentence: its subject, and the one of two verb forms that agrees with it. */
function conjugation(you: string) {
  return (who: Captain, named: string, addressed: string): Line =>
    who.isReader ? line`${you} ${addressed}` : line`${who.name} ${named}`;
}

const fait = conjugation("Vous");
const does = conjugation("You");

// The French is in the active voice throughout, because a card's name has no known gender.
const fr: Phrases = {
  bots: { easy: "Bot facile", normal: "Bot normal", hard: "Bot difficile" },
  erasedPlayer: "Capitaine disparu",
  you: "Vous",
  faceDown: "une Structure masquée",
  sources: { riposte: "Riposte", sickness: "Maladie", debt: "Déraison" },
  started: (who) => line`${fait(who, "commence", "commencez")}.`,
  mulliganed: (who, count) =>
    count === 0
      ? line`${fait(who, "garde sa main", "gardez votre main")}.`
      : line`${fait(who, "change", "changez")} ${count} ${count > 1 ? "cartes" : "carte"}.`,
  turnStarted: (who, turn) => line`Tour ${turn} · ${who.isReader ? "à vous" : who.name}`,
  timedOut: (who) => line`${fait(who, "laisse", "laissez")} filer le temps.`,
  drew: (who, card) => line`${fait(who, "pioche", "piochez")} ${card ?? "une carte"}.`,
  deckEmptied: (who) => line`${fait(who, "n’a", "n’avez")} plus de carte à piocher.`,
  played: (who, card, cost) => line`${fait(who, "joue", "jouez")} ${card} (${cost} Raison).`,
  equipped: (who, card, bearer) => line`${fait(who, "joue", "jouez")} ${card} sur ${bearer}.`,
  summoned: (who, card) => line`${fait(who, "invoque", "invoquez")} ${card}.`,
  attacked: (card, target) => line`${card} attaque ${target}.`,
  attackedShip: (who, card) => line`${card} attaque ${who.isReader ? "votre navire" : who.name}.`,
  triggered: (card) => line`${card} fait effet.`,
  activated: (who, card) => line`${fait(who, "active", "activez")} ${card}.`,
  reacted: (who, card) => line`${fait(who, "réagit", "réagissez")} avec ${card}.`,
  trapped: (who, card) => line`${fait(who, "déclenche", "déclenchez")} un piège : ${card}.`,
  shipUsed: (who, ability) => line`${fait(who, "ordonne", "ordonnez")} : ${ability} !`,
  passed: (who) => line`${fait(who, "ne réagit", "ne réagissez")} pas.`,
  revealed: (who, card) => line`${fait(who, "révèle", "révélez")} ${card}.`,
  surfaced: (card) => line`${card} fait surface.`,
  submerged: (card) => line`La Marée recouvre ${card}.`,
  damaged: (card, amount, source) =>
    line`${card} subit ${amount} ${amount > 1 ? "dégâts" : "dégât"} (${source}).`,
  shipDamaged: (who, amount, source) =>
    line`${fait(who, "perd", "perdez")} ${amount} Ancrage (${source}).`,
  healed: (card, amount) => line`${card} récupère ${amount} Résistance.`,
  shipHealed: (who, amount) => line`${fait(who, "récupère", "récupérez")} ${amount} Ancrage.`,
  shielded: (card, amount) => line`${card} réduit la perte de ${amount}.`,
  modified: (card, bonus, thisTurn) =>
    line`${card} reçoit ${bonus}${thisTurn ? " ce tour-ci" : ""}.`,
  sickened: (card) => line`La Houle rend malade ${card}.`,
  left: {
    discarded: (who, card) => line`${fait(who, "défausse", "défaussez")} ${card}.`,
    destroyed: (_, card) => line`${card} sombre.`,
    scuttled: (who, card) => line`${fait(who, "saborde", "sabordez")} ${card}.`,
    expired: (_, card) => line`${card} expire.`,
    broken: (who, card) => line`${fait(who, "brise", "brisez")} ${card}.`,
    used: (who, card) => line`${fait(who, "consomme", "consommez")} ${card}.`,
  },
  returned: (who, card) => line`${fait(who, "reprend", "reprenez")} ${card} en main.`,
  reasonChanged: (who, change, note) =>
    line`${change < 0 ? fait(who, "perd", "perdez") : fait(who, "gagne", "gagnez")} ${Math.abs(change)} Raison${note}.`,
  reasonNotes: { tide: " (Marée)", trim: " (maximum abaissé)" },
  reasonLocked: (who) => line`${fait(who, "ne peut", "ne pouvez")} plus gagner de Raison.`,
  tideAnnounced: (state) => line`Marée annoncée : ${state}.`,
  tideChanged: (state) => line`La Marée passe en ${state}.`,
  tideAltered: {
    shorten: (who, amount) => line`${fait(who, "écourte", "écourtez")} la Marée de ${amount}.`,
    extend: (who, amount) => line`${fait(who, "prolonge", "prolongez")} la Marée de ${amount}.`,
    intensify: (who, amount) =>
      line`${fait(who, "intensifie", "intensifiez")} la Marée de ${amount}.`,
    maintain: (who) => line`${fait(who, "maintient", "maintenez")} la Marée.`,
    amplify: (who) => line`${fait(who, "amplifie", "amplifiez")} la Marée.`,
    flip: (who) => line`${fait(who, "inverse", "inversez")} la Marée.`,
    jump: (who) => line`${fait(who, "plonge", "plongez")} la mer dans les Abysses.`,
    skip: (who) => line`${fait(who, "évite", "évitez")} la Marée annoncée.`,
  },
  tideUnmoved: line`La Marée ne bouge pas.`,
  watersChanged: (waters) => line`Nouvelles Eaux : ${waters}.`,
  chainCut: line`Trop d’effets en chaîne : les suivants sont ignorés.`,
  won: {
    sunk: (winner, loser) =>
      line`${fait(loser, "coule", "coulez")}. ${fait(winner, "l’emporte", "l’emportez")}.`,
    judgment: (winner) =>
      line`Le Jugement de l’Océan tombe. ${fait(winner, "l’emporte", "l’emportez")}.`,
    concede: (winner, loser) =>
      line`${fait(loser, "abandonne", "abandonnez")}. ${fait(winner, "l’emporte", "l’emportez")}.`,
    abandon: (winner, loser) =>
      line`${fait(loser, "a quitté", "avez quitté")} la barre. ${fait(winner, "l’emporte", "l’emportez")}.`,
  },
  bothSunk: (winner) => line`Les deux navires coulent. ${fait(winner, "l’emporte", "l’emportez")}.`,
  drawn: line`L’Océan ne désigne aucun vainqueur.`,
};

const en: Phrases = {
  bots: { easy: "Easy bot", normal: "Normal bot", hard: "Hard bot" },
  erasedPlayer: "Lost captain",
  you: "You",
  faceDown: "a hidden Structure",
  sources: { riposte: "Riposte", sickness: "Sickness", debt: "Unreason" },
  started: (who) => line`${does(who, "goes", "go")} first.`,
  mulliganed: (who, count) =>
    count === 0
      ? line`${does(who, "keeps their hand", "keep your hand")}.`
      : line`${does(who, "redraws", "redraw")} ${count} ${count > 1 ? "cards" : "card"}.`,
  turnStarted: (who, turn) => line`Turn ${turn} · ${who.isReader ? "yours" : who.name}`,
  timedOut: (who) => line`${does(who, "runs", "run")} out of time.`,
  drew: (who, card) => line`${does(who, "draws", "draw")} ${card ?? "a card"}.`,
  deckEmptied: (who) => line`${does(who, "has", "have")} no card left to draw.`,
  played: (who, card, cost) => line`${does(who, "plays", "play")} ${card} (${cost} Reason).`,
  equipped: (who, card, bearer) => line`${does(who, "plays", "play")} ${card} on ${bearer}.`,
  summoned: (who, card) => line`${does(who, "summons", "summon")} ${card}.`,
  attacked: (card, target) => line`${card} attacks ${target}.`,
  attackedShip: (who, card) => line`${card} attacks ${who.isReader ? "your ship" : who.name}.`,
  triggered: (card) => line`${card} takes effect.`,
  activated: (who, card) => line`${does(who, "activates", "activate")} ${card}.`,
  reacted: (who, card) => line`${does(who, "reacts", "react")} with ${card}.`,
  trapped: (who, card) => line`${does(who, "springs", "spring")} a trap: ${card}.`,
  shipUsed: (who, ability) => line`${does(who, "orders", "order")}: ${ability}!`,
  passed: (who) => line`${does(who, "does", "do")} not react.`,
  revealed: (who, card) => line`${does(who, "reveals", "reveal")} ${card}.`,
  surfaced: (card) => line`${card} surfaces.`,
  submerged: (card) => line`The tide covers ${card}.`,
  damaged: (card, amount, source) => line`${card} takes ${amount} damage (${source}).`,
  shipDamaged: (who, amount, source) =>
    line`${does(who, "loses", "lose")} ${amount} Anchor (${source}).`,
  healed: (card, amount) => line`${card} regains ${amount} Resistance.`,
  shipHealed: (who, amount) => line`${does(who, "regains", "regain")} ${amount} Anchor.`,
  shielded: (card, amount) => line`${card} reduces the loss by ${amount}.`,
  modified: (card, bonus, thisTurn) => line`${card} gets ${bonus}${thisTurn ? " this turn" : ""}.`,
  sickened: (card) => line`The Swell sickens ${card}.`,
  left: {
    discarded: (who, card) => line`${does(who, "discards", "discard")} ${card}.`,
    destroyed: (_, card) => line`${card} is destroyed.`,
    scuttled: (who, card) => line`${does(who, "scuttles", "scuttle")} ${card}.`,
    expired: (_, card) => line`${card} expires.`,
    broken: (who, card) => line`${does(who, "breaks", "break")} ${card}.`,
    used: (who, card) => line`${does(who, "uses", "use")} up ${card}.`,
  },
  returned: (who, card) => line`${does(who, "takes", "take")} ${card} back in hand.`,
  reasonChanged: (who, change, note) =>
    line`${change < 0 ? does(who, "loses", "lose") : does(who, "gains", "gain")} ${Math.abs(change)} Reason${note}.`,
  reasonNotes: { tide: " (tide)", trim: " (lower maximum)" },
  reasonLocked: (who) => line`${does(who, "can", "can")} gain no Reason for now.`,
  tideAnnounced: (state) => line`Tide announced: ${state}.`,
  tideChanged: (state) => line`The tide turns to ${state}.`,
  tideAltered: {
    shorten: (who, amount) => line`${does(who, "shortens", "shorten")} the tide by ${amount}.`,
    extend: (who, amount) => line`${does(who, "extends", "extend")} the tide by ${amount}.`,
    intensify: (who, amount) =>
      line`${does(who, "intensifies", "intensify")} the tide by ${amount}.`,
    maintain: (who) => line`${does(who, "maintains", "maintain")} the tide.`,
    amplify: (who) => line`${does(who, "amplifies", "amplify")} the tide.`,
    flip: (who) => line`${does(who, "flips", "flip")} the tide.`,
    jump: (who) => line`${does(who, "plunges", "plunge")} the sea into the Abyss.`,
    skip: (who) => line`${does(who, "steers", "steer")} clear of the announced tide.`,
  },
  tideUnmoved: line`The tide does not move.`,
  watersChanged: (waters) => line`New Waters: ${waters}.`,
  chainCut: line`Too many effects in a chain: the rest are dropped.`,
  won: {
    sunk: (winner, loser) => line`${does(loser, "sinks", "sink")}. ${does(winner, "wins", "win")}.`,
    judgment: (winner) => line`The Ocean’s Judgment falls. ${does(winner, "wins", "win")}.`,
    concede: (winner, loser) =>
      line`${does(loser, "concedes", "concede")}. ${does(winner, "wins", "win")}.`,
    abandon: (winner, loser) =>
      line`${does(loser, "has", "have")} left the helm. ${does(winner, "wins", "win")}.`,
  },
  bothSunk: (winner) => line`Both ships sink. ${does(winner, "wins", "win")}.`,
  drawn: line`The Ocean names no winner.`,
};

export const PHRASES: Translated<Phrases> = { fr, en };

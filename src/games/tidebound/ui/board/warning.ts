import { formatIn, type Translated } from "#kernel";
import { type Cast, captainAt } from "../../content/chronicle/narrate.ts";
import type { Captain } from "../../content/chronicle/phrases.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import { IDLE_TURNS_TO_ABANDON } from "../../rules/duel/balance.ts";
import { opponentOf } from "../../rules/duel/state.ts";

/** A deck this thin leaves a few turns in which to prepare for the Judgment. */
const THIN_DECK = 2;

const en = {
  idle: ({ name, isReader }: Captain, turns: number) =>
    `${isReader ? "You" : name} missed ${formatIn("en").count(turns, "turn", "turns")}: ${IDLE_TURNS_TO_ABANDON} in a row lose the duel.`,
  judgment: ({ name, isReader }: Captain, cards: number) =>
    `${isReader ? "You have" : `${name} has`} ${cards > 0 ? formatIn("en").count(cards, "card", "cards") : "no card"} left to draw. Then the higher Anchor + Reason wins.`,
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    idle: ({ name, isReader }, turns) =>
      `${isReader ? "Vous avez" : `${name} a`} manqué ${formatIn("fr").count(turns, "tour", "tours")} : à ${IDLE_TURNS_TO_ABANDON} de suite, le duel est perdu.`,
    judgment: ({ name, isReader }, cards) =>
      `${isReader ? "Votre pioche" : `Pioche de ${name}`} : ${cards > 0 ? formatIn("fr").count(cards, "carte", "cartes") : "vide"}. Ensuite, le meilleur total Ancrage + Raison gagne.`,
  },
};

/** The two ways to lose that no figure on the board makes plain: absence, and an empty deck. */
export function warningFor({ table, seats, you, result }: MatchView, cast: Cast): string | null {
  if (!table || result) return null;
  const texts = TEXTS[cast.language];
  const near = you ?? 0;
  for (const seat of [near, opponentOf(near)]) {
    const turns = seats[seat]?.idleTurns ?? 0;
    if (turns > 0) return texts.idle(captainAt(seat, cast), turns);
  }
  // Of two equal decks, the one that draws next runs out first.
  const next = opponentOf(table.active);
  const thinner =
    table.sides[table.active].deckCount < table.sides[next].deckCount ? table.active : next;
  const left = table.sides[thinner].deckCount;
  return left <= THIN_DECK ? texts.judgment(captainAt(thinner, cast), left) : null;
}

import { DAY_MS, type Translated } from "#kernel";
import { plainText } from "../../content/chronicle/line.ts";
import { type Cast, captainAt, sourceOf } from "../../content/chronicle/narrate.ts";
import type { Captain } from "../../content/chronicle/phrases.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import { signed } from "../../rules/cards/text/terms.ts";
import { IDLE_TURNS_TO_ABANDON, UNTIMED_IDLE_MS } from "../../rules/duel/balance.ts";
import { opponentOf, type Result } from "../../rules/duel/state.ts";
import type { Table } from "../../rules/duel/table.ts";

const IDLE_DAYS = UNTIMED_IDLE_MS / DAY_MS;

const subject = ({ name, isReader }: Captain, you: string, auxiliary = "") =>
  isReader ? you : `${name}${auxiliary}`;

const en = {
  sunk: (turn: number, blow: string) => `Sunk on turn ${turn}. Final blow: ${blow}.`,
  bothSunk: (turn: number, anchors: string) =>
    `Both ships sank on turn ${turn}. The higher Anchor wins: ${anchors}.`,
  evenlySunk: (turn: number) => `Both ships sank on turn ${turn}, with equal Anchors.`,
  against: " against ",
  judgment: (turn: number) => `A deck ran out on turn ${turn}, so the Ocean’s Judgment fell.`,
  conceded: (who: Captain, turn: number) =>
    `${subject(who, "You")} conceded ${turn > 0 ? `on turn ${turn}` : "before the first turn"}.`,
  missedTurns: (who: Captain) =>
    `${subject(who, "You")} missed ${IDLE_TURNS_TO_ABANDON} turns in a row.`,
  lapsed: (who: Captain) => `${subject(who, "You")} made no move for ${IDLE_DAYS} days.`,
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    sunk: (turn, blow) => `Naufrage au tour ${turn}. Coup fatal : ${blow}.`,
    bothSunk: (turn, anchors) =>
      `Double naufrage au tour ${turn}. Le meilleur Ancrage l’emporte : ${anchors}.`,
    evenlySunk: (turn) => `Double naufrage au tour ${turn}, à Ancrage égal.`,
    against: " contre ",
    judgment: (turn) => `Pioche épuisée au tour ${turn} : le Jugement de l’Océan est tombé.`,
    conceded: (who, turn) =>
      `${subject(who, "Vous avez", " a")} abandonné ${turn > 0 ? `au tour ${turn}` : "avant le premier tour"}.`,
    missedTurns: (who) =>
      `${subject(who, "Vous avez", " a")} manqué ${IDLE_TURNS_TO_ABANDON} tours de suite.`,
    lapsed: (who) =>
      `${subject(who, "Vous avez", " a")} laissé passer ${IDLE_DAYS} jours sans jouer.`,
  },
};

/** Why the duel ended, in a sentence for its result screen. */
export function endingOf(
  { winner, cause }: Result,
  { log, timed }: MatchView,
  { turn, sides }: Table,
  cast: Cast,
): string {
  const texts = TEXTS[cast.language];
  if (cause === "judgment") return texts.judgment(turn);
  if (winner === null) return texts.evenlySunk(turn);

  const loser = opponentOf(winner);
  const who = captainAt(loser, cast);
  if (cause === "concede") return texts.conceded(who, turn);
  if (cause === "abandon") return timed ? texts.missedTurns(who) : texts.lapsed(who);
  if (sides[winner].anchor <= 0) {
    const anchors = [winner, loser].map((seat) => sides[seat].anchor);
    return texts.bothSunk(turn, anchors.map((left) => left && signed(left)).join(texts.against));
  }
  const blow = log
    .filter((event) => event.type === "shipDamaged")
    .findLast(({ seat }) => seat === loser);
  return texts.sunk(turn, blow ? plainText([sourceOf(blow.source, cast.language)]) : "");
}

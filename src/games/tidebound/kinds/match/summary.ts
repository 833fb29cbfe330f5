import { sum } from "#kernel";
import { LIBRARY } from "../../content/library.ts";
import { TUTORIAL_CLOCK } from "../../content/tutorial.ts";
import { isUnit } from "../../rules/cards/card.ts";
import type { TideState } from "../../rules/cards/vocabulary.ts";
import type { CardRef, DuelEvent } from "../../rules/duel/events.ts";
import {
  type Duel,
  opponentOf,
  outcomeFor,
  type Result,
  type Seat,
} from "../../rules/duel/state.ts";
import type { DeckLabel, Deeds, MatchSummary } from "./protocol.ts";
import { type MatchState, type Sitter, sittersOf } from "./state.ts";
import type { TutorialStep } from "./view.ts";

// Everything here is read from the log.

type Line<Type> = DuelEvent & { readonly type: Type };

function linesOf<Type extends DuelEvent["type"]>(
  log: readonly DuelEvent[],
  type: Type,
): Line<Type>[] {
  return log.filter((line): line is Line<Type> => line.type === type);
}

function refersToUnit({ card }: CardRef): boolean {
  return card !== null && isUnit(LIBRARY.card(card));
}

function playsOf(log: readonly DuelEvent[], seat: Seat): Deeds["plays"] {
  const plays: { card: string; tide: TideState }[] = [];
  let tide: TideState = "calm";
  for (const line of log) {
    if (line.type === "tideChanged") tide = line.state;
    if (line.type === "played" && line.card.seat === seat && line.card.card) {
      plays.push({ card: line.card.card, tide });
    }
  }
  return plays;
}

function deedsOf(log: readonly DuelEvent[], seat: Seat): Deeds {
  const caused = linesOf(log, "left").filter(({ by }) => by === seat);
  const hits = linesOf(log, "shipDamaged");
  const dealt = hits.filter(
    (hit) => hit.seat !== seat && "card" in hit.source && hit.source.card.seat === seat,
  );
  const paid = hits.filter((hit) => hit.seat === seat && hit.source.type === "debt");
  return {
    turnsEnded: linesOf(log, "turnEnded").filter((line) => line.seat === seat).length,
    attacks: linesOf(log, "attacked").filter(({ card }) => card.seat === seat).length,
    plays: playsOf(log, seat),
    objectsBroken: caused.filter(({ cause }) => cause === "broken").length,
    scuttles: caused.filter(({ cause }) => cause === "scuttled").length,
    trapsSprung: linesOf(log, "reacted").filter(({ card, trap }) => trap && card.seat === seat)
      .length,
    tideAlterations: linesOf(log, "tideAltered").filter(
      (line) => line.seat === seat && line.amount > 0,
    ).length,
    enemyShipDamage: sum(dealt.map(({ amount }) => amount)),
    enemyUnitsDestroyed: caused.filter(({ card }) => card.seat !== seat && refersToUnit(card))
      .length,
    debtDamage: sum(paid.map(({ amount }) => amount)),
  };
}

/** The learner always sits in seat 0. Steps count in any order. */
export function tutorialSteps({ log, result }: MatchState): Record<TutorialStep, boolean> {
  const deeds = deedsOf(log, 0);
  return {
    playUnit: linesOf(log, "played").some(({ card }) => card.seat === 0 && refersToUnit(card)),
    endTurn: deeds.turnsEnded > 0,
    attack: deeds.attacks > 0,
    breakObject: deeds.objectsBroken > 0,
    payDebt: deeds.debtDamage > 0,
    scuttleClock: linesOf(log, "left").some(
      ({ card, cause, by }) => card.card === TUTORIAL_CLOCK && cause === "scuttled" && by === 0,
    ),
    win: result?.winner === 0,
  };
}

function finalBlowOf(
  log: readonly DuelEvent[],
  { winner, cause }: Result,
): MatchSummary["finalBlow"] {
  if (cause !== "sunk") return null;
  const type = linesOf(log, "shipDamaged").findLast(({ seat }) => seat !== winner)?.source.type;
  return type === undefined || type === "riposte" || type === "sickness" ? null : type;
}

export function labelOf({ deck: { id, name, ship } }: Sitter): DeckLabel {
  return { id, name, ship };
}

export function summaryFor(
  state: MatchState,
  duel: Duel,
  result: Result,
  seat: Seat,
  endedAtMs: number,
): MatchSummary {
  const sitters = sittersOf(state);
  const opponent = sitters[opponentOf(seat)];
  const tidesSeen = { calm: 1, swell: 0, storm: 0, abyss: 0 };
  for (const line of linesOf(state.log, "tideChanged")) tidesSeen[line.state]++;
  return {
    matchId: state.id,
    mode: state.mode,
    startedAtMs: state.startedAtMs,
    endedAtMs,
    outcome: outcomeFor(result, seat),
    cause: result.cause,
    finalBlow: finalBlowOf(state.log, result),
    turns: duel.turn,
    anchor: duel.sides[seat].anchor,
    finalTide: duel.tide.state,
    tidesSeen,
    deck: labelOf(sitters[seat]),
    rating: sitters[seat].rating,
    opponent: {
      player: opponent.player,
      bot: opponent.bot,
      deck: labelOf(opponent),
      rating: opponent.rating,
    },
    deeds: deedsOf(state.log, seat),
    tutorialDone: state.mode === "tutorial" && Object.values(tutorialSteps(state)).every(Boolean),
  };
}

import type { SeaEffect, TideState } from "../cards/vocabulary.ts";
import { INTENSITY_MAX, SICKNESS_PERCENT, TIDE_TURNS, WATERS_TURNS } from "./balance.ts";
import { buryTheDead } from "./ending.ts";
import type { TideAlteration } from "./events.ts";
import { damageCard, damageShip, gainReason, loseReason, shiftReason } from "./losses.ts";
import { isHidden, type Play, permanentsOf, refTo, roll } from "./scene.ts";
import { opponentOf, type Permanent, type Seat, type Tide } from "./state.ts";
import { reasonMaxOf } from "./stats.ts";
import { countDown, freshTide, isTurning, stateAfter, strikeDamage, strikesShips } from "./tide.ts";
import { notifyCard, notifyTide, simultaneously } from "./triggers.ts";

function redrawWaters(play: Play): void {
  const { duel, library } = play;
  const others = library.waters.filter((waters) => waters.id !== duel.waters.id);
  const { id } = roll(duel, (dice) => dice.weighted(others, (waters) => waters.weight));
  duel.waters = { id, turnsLeft: WATERS_TURNS };
  play.log?.push({ type: "watersChanged", waters: id });
}

/** The Waters count down, then the tide. A new state is only announced. */
export function countDownSea(play: Play): void {
  const { duel } = play;
  if (duel.waters.turnsLeft <= 1) redrawWaters(play);
  else duel.waters = { id: duel.waters.id, turnsLeft: duel.waters.turnsLeft - 1 };

  if (!isTurning(duel.tide)) {
    duel.tide = countDown(duel.tide);
    return;
  }
  duel.announced = countDown(duel.tide);
  for (const side of duel.sides) side.shelteredFrom = null;
  play.log?.push({ type: "tideAnnounced", state: duel.announced.state });
  notifyTide(play, "tideAnnounced", duel.announced.state);
}

function isVisibleIn(play: Play, permanent: Permanent, state: TideState): boolean {
  return play.library.card(permanent.card).visibleIn?.includes(state) ?? true;
}

function takeHold(play: Play, tide: Tide): void {
  const { duel } = play;
  const from = duel.tide.state;
  duel.tide = tide;
  duel.announced = null;
  play.log?.push({ type: "tideChanged", state: tide.state });
  for (const side of duel.sides) if (side.shelteredFrom !== tide.state) side.shelteredFrom = null;
  for (const permanent of permanentsOf(duel)) {
    const { id, seat, card } = permanent;
    const isVisible = isVisibleIn(play, permanent, tide.state);
    permanent.sick = false;
    if (isVisible === isVisibleIn(play, permanent, from)) continue;
    play.log?.push({ type: isVisible ? "surfaced" : "submerged", card: { id, seat, card } });
  }
}

function spreadSickness(play: Play): void {
  const { duel, library } = play;
  const exposed = permanentsOf(duel).filter((permanent) => {
    const card = library.card(permanent.card);
    return card.resistance !== null && !isHidden(duel, card);
  });
  simultaneously(play, () => {
    for (const permanent of exposed) {
      if (permanent.sick) damageCard(play, permanent, duel.tide.intensity, { type: "sickness" });
    }
  });
  const healthy = exposed.filter((permanent) => !permanent.sick);
  if (healthy.length === 0) return;
  const victim = roll(duel, (dice) =>
    dice.chance(SICKNESS_PERCENT) ? dice.pick(healthy) : undefined,
  );
  if (!victim) return;
  victim.sick = true;
  play.log?.push({ type: "sickened", card: refTo(play, victim) });
}

function strikeShip(play: Play, seat: Seat, enters: boolean): void {
  const { duel, library } = play;
  const side = duel.sides[seat];
  const ship = library.ships[side.ship];
  const { state } = duel.tide;
  const isSheltered = side.shelteredFrom === state;
  if (strikesShips(state, enters) && !isSheltered) {
    const amount = strikeDamage(duel.tide, library.watersOf(duel.waters.id).tideDamage, ship);
    damageShip(play, seat, amount, { type: "tide", state });
  }
  if (!enters) return;
  shiftReason(play, seat, Math.min(0, reasonMaxOf(play, seat) - side.reason), "trim");
  const change = ship.tideReason[state] ?? 0;
  if (change > 0) gainReason(play, seat, change, "tide");
  if (change < 0 && !isSheltered) loseReason(play, seat, -change, "tide");
}

function strike(play: Play, enters: boolean): void {
  const { duel } = play;
  strikeShip(play, duel.active, enters);
  strikeShip(play, opponentOf(duel.active), enters);
  if (duel.tide.amplified && strikesShips(duel.tide.state, enters)) {
    duel.tide = { ...duel.tide, amplified: false };
  }
  if (duel.tide.state === "swell") spreadSickness(play);
}

/** Any announced state takes hold, and the tide strikes. */
export function strikeThisTurn(play: Play): void {
  const { duel } = play;
  const { announced } = duel;
  duel.change = announced && { from: duel.tide.state, to: announced.state };
  if (announced) takeHold(play, announced);
  strike(play, announced !== null);
}

export function notifySurfaced(play: Play, from: TideState, to: TideState): void {
  simultaneously(play, () => {
    for (const permanent of permanentsOf(play.duel)) {
      if (isVisibleIn(play, permanent, to) && !isVisibleIn(play, permanent, from)) {
        notifyCard(play, "becameVisible", permanent);
      }
    }
  });
}

function jump(play: Play): void {
  const { duel } = play;
  const from = duel.tide.state;
  if (from === "abyss") {
    duel.announced = null;
    duel.tide = { ...duel.tide, turnsLeft: TIDE_TURNS.abyss };
    return;
  }
  takeHold(play, freshTide("abyss", (duel.announced ?? duel.tide).amplified));
  strike(play, true);
  // Deaths come before the tide's abilities, as at the start of a turn.
  buryTheDead(play);
  notifyTide(play, "tideExited", from);
  notifyTide(play, "tideEntered", "abyss");
  notifySurfaced(play, from, "abyss");
}

/** While a state is announced, cards work on that one. */
export function alterSea(play: Play, seat: Seat, effect: SeaEffect): void {
  const { duel } = play;
  const tide = duel.announced ?? duel.tide;
  const alter = (how: TideAlteration, amount: number, changes: Partial<Tide>): void => {
    duel[duel.announced ? "announced" : "tide"] = { ...tide, ...changes };
    play.log?.push({ type: "tideAltered", seat, how, amount });
  };

  switch (effect.do) {
    case "shorten": {
      const turnsLeft = Math.max(1, tide.turnsLeft - effect.amount);
      alter("shorten", tide.turnsLeft - turnsLeft, { turnsLeft });
      break;
    }
    case "extend":
      alter("extend", effect.amount, { turnsLeft: tide.turnsLeft + effect.amount });
      break;
    case "intensify": {
      const intensity = Math.min(INTENSITY_MAX, tide.intensity + effect.amount);
      alter("intensify", intensity - tide.intensity, { intensity });
      break;
    }
    case "maintain":
      alter("maintain", 1, { maintains: tide.maintains + 1 });
      break;
    case "amplify":
      alter("amplify", tide.amplified ? 0 : 1, { amplified: true });
      break;
    case "flip":
      alter("flip", tide.state === "calm" ? 0 : 1, {
        ebbing: tide.state !== "calm" && !tide.ebbing,
      });
      break;
    case "jump":
      alter("jump", 1, {});
      jump(play);
      break;
    case "redrawWaters":
      redrawWaters(play);
      break;
    case "skipAnnounced":
      if (!duel.announced) break;
      alter("skip", 1, freshTide(stateAfter(tide.state, false), duel.tide.amplified));
      play.log?.push({ type: "tideAnnounced", state: duel.announced.state });
      break;
    case "shelter":
      duel.sides[seat].shelteredFrom = tide.state;
      break;
  }
}

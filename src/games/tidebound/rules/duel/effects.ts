import type { CardEffect, PlayerEffect } from "../cards/vocabulary.ts";
import type { DamageSource } from "./events.ts";
import { damageCard, damageShip, gainReason, healCard, healShip, loseReason } from "./losses.ts";
import { findPermanent, type Play, refTo, roll } from "./scene.ts";
import { multiplierOf, type Viewpoint } from "./select.ts";
import type { Firing, Seat } from "./state.ts";
import { hasFreeSlot } from "./stats.ts";
import { notifyCard, simultaneously } from "./triggers.ts";
import { destroy, discardCards, drawCards, putOnBoard, returnToHand, scuttle } from "./zones.ts";

export function viewpointOf(firing: Firing): Viewpoint {
  return { seat: firing.seat, id: firing.source };
}

function sourceOf({ source, seat, card }: Firing): DamageSource {
  return { type: "ability", card: { id: source ?? 0, seat, card } };
}

function amountOf(play: Play, firing: Firing, effect: CardEffect | PlayerEffect): number {
  if (!("amount" in effect)) return 0;
  return (
    effect.amount *
    multiplierOf(play, "per" in effect ? effect.per : undefined, viewpointOf(firing))
  );
}

/** Cards that have left the board since they were picked are passed over. */
export function affectCards(
  play: Play,
  firing: Firing,
  effect: CardEffect,
  ids: readonly number[],
): void {
  const amount = amountOf(play, firing, effect);
  if (effect.do === "destroy") {
    const doomed = ids.flatMap((id) => findPermanent(play.duel, id) ?? []);
    destroy(play, doomed, () => firing.seat);
    return;
  }
  if (effect.do === "returnToHand") {
    for (const id of ids) returnToHand(play, id);
    return;
  }
  if (effect.do === "scuttle") {
    for (const id of ids) {
      const target = findPermanent(play.duel, id);
      if (target) scuttle(play, target);
    }
    return;
  }
  simultaneously(play, () => {
    for (const id of ids) {
      const target = findPermanent(play.duel, id);
      if (!target) continue;
      if (effect.do === "damage") damageCard(play, target, amount, sourceOf(firing));
      if (effect.do === "heal") healCard(play, target, amount);
      if (effect.do !== "modify") continue;
      const { bonus, thisTurn = false } = effect;
      target.modifiers = [...target.modifiers, { card: firing.card, bonus, thisTurn }];
      play.log?.push({ type: "modified", card: refTo(play, target), bonus, thisTurn });
    }
  });
}

/** Asks which cards to discard, unless the whole hand must go. */
export function demandDiscard(play: Play, seat: Seat, count: number): void {
  const { hand } = play.duel.sides[seat];
  const ids = hand.map((held) => held.id);
  if (ids.length > count) play.duel.prompt = { seat, type: "discard", count };
  else discardCards(play, seat, ids);
}

function revealHand(play: Play, seat: Seat, count: number): void {
  const side = play.duel.sides[seat];
  const unseen = side.hand.filter((held) => !held.revealed);
  const shown = roll(play.duel, (dice) => dice.shuffle(unseen)).slice(0, count);
  side.hand = side.hand.map((held) => (shown.includes(held) ? { ...held, revealed: true } : held));
  for (const { id, card } of shown) {
    play.log?.push({ type: "revealed", card: { id, seat, card }, zone: "hand" });
  }
}

function summon(play: Play, seat: Seat, token: string, count: number): void {
  for (let made = 0; made < count && hasFreeSlot(play, seat); made++) {
    const permanent = putOnBoard(play, seat, play.library.card(token), null);
    play.log?.push({ type: "summoned", card: refTo(play, permanent) });
    notifyCard(play, "arrival", permanent);
  }
}

export function affectPlayer(play: Play, firing: Firing, effect: PlayerEffect, seat: Seat): void {
  const amount = amountOf(play, firing, effect);
  switch (effect.do) {
    case "damageShip":
      damageShip(play, seat, amount, sourceOf(firing));
      break;
    case "healShip":
      healShip(play, seat, amount);
      break;
    case "gainReason":
      gainReason(play, seat, amount, "ability");
      break;
    case "loseReason":
      loseReason(play, seat, amount, "ability");
      break;
    case "lockReason":
      play.duel.sides[seat].reasonLocked = true;
      play.log?.push({ type: "reasonLocked", seat });
      break;
    case "draw":
      drawCards(play, seat, amount);
      break;
    case "discard":
      demandDiscard(play, seat, amount);
      break;
    case "reveal":
      revealHand(play, seat, amount);
      break;
    case "summon":
      summon(play, seat, effect.token, amount);
      break;
  }
}

import { isUnit } from "../cards/card.ts";
import { beginAbility, beginTrigger, takeBranch } from "./abilities.ts";
import { declareAttack } from "./combat.ts";
import type { DuelCommand } from "./commands.ts";
import { end } from "./ending.ts";
import { abilityIndexFor } from "./faults.ts";
import { findPermanent, isFaceDown, type Play, refTo, roll } from "./scene.ts";
import { END_OF_TURN } from "./stages.ts";
import {
  opponentOf,
  type Permanent,
  type Phase,
  type Prompt,
  type Seat,
  type WindowEvent,
} from "./state.ts";
import { costOf } from "./stats.ts";
import { firingOf, notifyCard, simultaneously } from "./triggers.ts";
import { reactionOf, subjectOf } from "./windows.ts";
import { bury, deal, discardCards, leave, putOnBoard, scuttle } from "./zones.ts";

// What each command does at once. It has been checked, and what it sets off is resolved afterwards.

function checked<Value>(value: Value | undefined | null): Value {
  if (value === undefined || value === null) throw new Error("An illegal command was performed");
  return value;
}

function enterPhase(play: Play, phase: Phase): void {
  if (play.duel.phase === phase) return;
  play.duel.phase = phase;
  play.log?.push({ type: "phaseChanged", phase });
}

function playCard(play: Play, seat: Seat, handId: number, bearerId: number | null): void {
  const { duel, library } = play;
  const side = duel.sides[seat];
  const card = library.card(checked(side.hand.find((held) => held.id === handId)).card);
  const cost = costOf(play, seat, card);
  side.hand = side.hand.filter((held) => held.id !== handId);
  side.reason -= cost;
  side.discount = 0;

  // One-use Equipment only passes through the board, for as long as its abilities take to queue.
  const permanent = putOnBoard(play, seat, card, bearerId);
  if (play.log) {
    const bearer = findPermanent(duel, bearerId);
    play.log.push({
      type: "played",
      card: refTo(play, permanent),
      cost,
      ...(bearer && { bearer: refTo(play, bearer) }),
    });
  }
  simultaneously(play, () => {
    notifyCard(play, "arrival", permanent);
    notifyCard(play, "played", permanent);
  });
  if (card.oneUse) {
    side.board.pop();
    bury(play, seat, card.id, "used");
  }
  if (isUnit(card)) {
    duel.newcomer = permanent.id;
    duel.agenda = ["playWindow"];
  }
}

function breakObject(play: Play, object: Permanent, aimed: number | null): void {
  const own = firingOf(object, abilityIndexFor(play, object, "break"), object.id);
  notifyCard(play, "broken", object);
  // Its own effect does not wait in the queue: it is the action, and carries the target.
  play.duel.queue = play.duel.queue.filter(
    ({ source, ability }) => source !== own.source || ability !== own.ability,
  );
  leave(play, object, "broken", object.seat);
  beginTrigger(play, own, aimed);
}

function activate(play: Play, source: Permanent, aimed: number | null): void {
  const index = abilityIndexFor(play, source, "activate");
  source.spentAbilities |= 1 << index;
  play.log?.push({ type: "activated", card: refTo(play, source), ability: index });
  beginAbility(
    play,
    firingOf(source, index, null),
    checked(play.library.card(source.card).abilities[index]),
    aimed,
  );
}

function react(play: Play, source: Permanent, event: WindowEvent): void {
  const index = reactionOf(play, source, event);
  const ability = checked(play.library.card(source.card).abilities[index]);
  const trap = ability.reaction === "trap";
  const wasFaceDown = isFaceDown(play, source);
  if (trap) source.revealed = true;
  if (wasFaceDown) play.log?.push({ type: "revealed", card: refTo(play, source), zone: "board" });
  if (ability.oncePerTurn) source.spentAbilities |= 1 << index;
  play.log?.push({ type: "reacted", card: refTo(play, source), ability: index, trap });
  beginAbility(play, firingOf(source, index, subjectOf(play.duel, event)), ability, null);
}

function fireShipAbility(play: Play, seat: Seat): void {
  const side = play.duel.sides[seat];
  side.shipUsed = true;
  play.log?.push({ type: "shipUsed", seat });
  const firing = { seat, source: null, card: side.ship, ability: 0, bearer: null, eventCard: null };
  beginAbility(play, firing, play.library.ships[side.ship].ability, null);
}

function mulligan(play: Play, seat: Seat, ids: readonly number[]): void {
  const { duel } = play;
  const side = duel.sides[seat];
  if (ids.length > 0) {
    const returned = side.hand.filter((held) => ids.includes(held.id)).map((held) => held.card);
    side.hand = side.hand.filter((held) => !ids.includes(held.id));
    side.deck = roll(duel, (dice) => dice.shuffle([...side.deck, ...returned]));
    for (const _ of returned) deal(play, seat);
  }
  play.log?.push({ type: "mulliganed", seat, count: ids.length });
  if (seat === duel.first) duel.prompt = { seat: opponentOf(seat), type: "mulligan" };
}

function answer(play: Play, prompt: Prompt, command: DuelCommand): void {
  const { duel } = play;
  const { seat } = prompt;
  duel.prompt = null;
  switch (command.type) {
    case "mulligan":
      mulligan(play, seat, command.cards);
      break;
    case "discard":
      discardCards(play, seat, command.cards);
      break;
    case "confirm":
      if (command.use) beginTrigger(play, checked(duel.resolving).firing);
      break;
    case "chooseOption":
      takeBranch(play, checked(duel.resolving), command.option);
      break;
    case "chooseTarget":
      checked(duel.resolving).aimed = command.target;
      break;
    case "useShip":
      fireShipAbility(play, seat);
      break;
    case "react":
      if (prompt.type === "window") {
        react(play, checked(findPermanent(duel, command.card)), prompt.event);
      }
      break;
    case "pass":
      if (command.untilMyTurn) duel.sides[seat].passing = true;
      play.log?.push({ type: "passed", seat });
      break;
  }
}

function takeAction(play: Play, seat: Seat, command: DuelCommand): void {
  const { duel } = play;
  duel.triggersResolved = 0;
  if (command.type === "endTurn") {
    play.log?.push({ type: "turnEnded", seat });
    duel.agenda = END_OF_TURN;
    return;
  }
  if (command.type === "attack") {
    enterPhase(play, "combat");
    declareAttack(play, checked(findPermanent(duel, command.card)), command.target);
    return;
  }
  if (duel.phase === "combat") enterPhase(play, "secondMain");
  switch (command.type) {
    case "nextPhase":
      if (duel.phase === "main") enterPhase(play, "combat");
      break;
    case "play":
      playCard(play, seat, command.card, command.target ?? null);
      break;
    case "break":
      breakObject(play, checked(findPermanent(duel, command.card)), command.target ?? null);
      break;
    case "activate":
      activate(play, checked(findPermanent(duel, command.card)), command.target ?? null);
      break;
    case "scuttle":
      scuttle(play, checked(findPermanent(duel, command.card)));
      break;
    case "useShip":
      fireShipAbility(play, seat);
      break;
  }
}

export function perform(play: Play, seat: Seat, command: DuelCommand): void {
  if (command.type === "concede") end(play, opponentOf(seat), "concede");
  else if (play.duel.prompt) answer(play, play.duel.prompt, command);
  else takeAction(play, seat, command);
}

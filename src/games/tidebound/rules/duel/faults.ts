import { type Refusal, refuse } from "#kernel";
import { isUnit } from "../cards/card.ts";
import type { Ability } from "../cards/vocabulary.ts";
import { hindranceOf, targetFault } from "./combat.ts";
import type { DuelCommand } from "./commands.ts";
import { isActive, isSpent, type Scene } from "./scene.ts";
import { holds, neededTarget, select } from "./select.ts";
import { actorOf, type Permanent, type Prompt, type Seat } from "./state.ts";
import { hasFreeSlot } from "./stats.ts";
import { reactionOf, shipCanReact } from "./windows.ts";

// Why a command is refused. Nothing here depends on what its sender cannot see.

export type RefusalCode =
  | "duel_over"
  | "not_your_turn"
  | "opponent_choosing"
  | "choice_pending"
  | "nothing_to_answer"
  | "bad_choice"
  | "not_in_hand"
  | "not_on_board"
  | "board_full"
  | "needs_bearer"
  | "combat_under_way"
  | "combat_over"
  | "last_phase"
  | "not_a_unit"
  | "unit_inactive"
  | "already_attacked"
  | "just_arrived"
  | "guarded"
  | "bad_target"
  | "target_hidden"
  | "no_target"
  | "not_an_object"
  | "no_ability"
  | "ability_spent"
  | "ability_unavailable"
  | "ship_used"
  | "ship_not_now"
  | "cannot_react";

type Verdict = Refusal<RefusalCode> | undefined;

/** Cards are played outside combat, which ends by itself once nobody can attack. */
export function isFighting(scene: Scene): boolean {
  const { phase, sides, active } = scene.duel;
  return (
    phase === "combat" && sides[active].board.some((permanent) => !hindranceOf(scene, permanent))
  );
}

/** The index of the ability that `break` or `activate` would use, or −1. */
export function abilityIndexFor(
  scene: Scene,
  permanent: Permanent,
  type: "break" | "activate",
): number {
  const trigger = type === "break" ? "broken" : "activated";
  return scene.library
    .card(permanent.card)
    .abilities.findIndex((ability) => ability.on === trigger && !ability.of);
}

export function isReady(scene: Scene, permanent: Permanent, ability: Ability): boolean {
  return (
    isActive(scene.duel, scene.library.card(permanent.card)) && holds(scene, ability.if, permanent)
  );
}

function abilityFault(
  scene: Scene,
  permanent: Permanent,
  type: "break" | "activate",
  target: number | undefined,
): Verdict {
  const details = { card: permanent.card };
  const index = abilityIndexFor(scene, permanent, type);
  const ability = scene.library.card(permanent.card).abilities[index];
  if (!ability) return refuse(type === "break" ? "not_an_object" : "no_ability", details);
  if (isSpent(permanent.spentAbilities, index)) return refuse("ability_spent", details);
  if (!isReady(scene, permanent, ability)) return refuse("ability_unavailable", details);

  const needed = neededTarget(ability);
  const candidates = needed ? select(scene, needed, permanent) : [];
  if (needed && candidates.length === 0) return refuse("no_target", details);
  return target === undefined || candidates.includes(target) ? undefined : refuse("bad_target");
}

function playFault(scene: Scene, seat: Seat, id: number, target: number | undefined): Verdict {
  const { hand, board } = scene.duel.sides[seat];
  const held = hand.find((candidate) => candidate.id === id);
  if (!held) return refuse("not_in_hand");
  const card = scene.library.card(held.card);
  if (!card.oneUse && !hasFreeSlot(scene, seat)) return refuse("board_full");
  if (card.type !== "equipment") return target === undefined ? undefined : refuse("bad_target");
  const bearer = board.find((permanent) => permanent.id === target);
  return bearer && isUnit(scene.library.card(bearer.card))
    ? undefined
    : refuse("needs_bearer", { card: card.id });
}

function turnFault(scene: Scene, seat: Seat, command: DuelCommand): Verdict {
  const { duel, library } = scene;
  const side = duel.sides[seat];
  const inCombat = isFighting(scene) ? refuse("combat_under_way") : undefined;
  switch (command.type) {
    case "endTurn":
      return undefined;
    case "nextPhase":
      return duel.phase === "secondMain" ? refuse("last_phase") : undefined;
    case "play":
      return playFault(scene, seat, command.card, command.target) ?? inCombat;
    case "useShip":
      if (side.shipUsed) return refuse("ship_used");
      return library.ships[side.ship].ability.on === "activated"
        ? inCombat
        : refuse("ship_not_now");
    case "attack":
    case "break":
    case "activate":
    case "scuttle":
      break;
    default:
      return refuse("nothing_to_answer");
  }

  const permanent = side.board.find(({ id }) => id === command.card);
  if (!permanent) return refuse("not_on_board");
  if (command.type === "scuttle") return inCombat;
  if (command.type !== "attack") {
    return abilityFault(scene, permanent, command.type, command.target) ?? inCombat;
  }
  if (duel.phase === "secondMain") return refuse("combat_over");
  const hindrance = hindranceOf(scene, permanent);
  return hindrance
    ? refuse(hindrance, { card: permanent.card })
    : targetFault(scene, command.target);
}

function handFault(scene: Scene, seat: Seat, ids: readonly number[]): Verdict {
  const { hand } = scene.duel.sides[seat];
  if (!ids.every((id) => hand.some((held) => held.id === id))) return refuse("not_in_hand");
  return new Set(ids).size === ids.length ? undefined : refuse("bad_choice");
}

function answerFault(scene: Scene, prompt: Prompt, command: DuelCommand): Verdict {
  const { seat } = prompt;
  const side = scene.duel.sides[seat];
  if (prompt.type === "mulligan" && command.type === "mulligan") {
    return handFault(scene, seat, command.cards);
  }
  if (prompt.type === "confirm" && command.type === "confirm") return undefined;
  if (prompt.type === "discard" && command.type === "discard") {
    return command.cards.length === prompt.count
      ? handFault(scene, seat, command.cards)
      : refuse("bad_choice");
  }
  if (prompt.type === "option" && command.type === "chooseOption") {
    return command.option < prompt.count ? undefined : refuse("bad_choice");
  }
  if (prompt.type === "target" && command.type === "chooseTarget") {
    return prompt.candidates.includes(command.target) ? undefined : refuse("bad_target");
  }
  if (prompt.type === "window" && command.type === "pass") return undefined;
  if (prompt.type === "window" && command.type === "useShip") {
    return shipCanReact(scene, seat, prompt.event)
      ? undefined
      : refuse(side.shipUsed ? "ship_used" : "ship_not_now");
  }
  if (prompt.type === "window" && command.type === "react") {
    const permanent = side.board.find(({ id }) => id === command.card);
    if (!permanent) return refuse("not_on_board");
    return reactionOf(scene, permanent, prompt.event) >= 0
      ? undefined
      : refuse("cannot_react", { card: permanent.card });
  }
  return refuse("choice_pending");
}

export function faultOf(scene: Scene, seat: Seat, command: DuelCommand): Verdict {
  const { duel } = scene;
  if (duel.result) return refuse("duel_over");
  if (command.type === "concede") return undefined;
  if (actorOf(duel) !== seat) {
    return refuse(duel.active === seat || duel.turn === 0 ? "opponent_choosing" : "not_your_turn");
  }
  return duel.prompt ? answerFault(scene, duel.prompt, command) : turnFault(scene, seat, command);
}

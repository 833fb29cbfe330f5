import { type Refusal, refuse } from "#kernel";
import { isUnit } from "../cards/card.ts";
import type { DamageSource } from "./events.ts";
import { damageCard, damageShip } from "./losses.ts";
import { findPermanent, isActive, isHidden, type Play, refTo, type Scene } from "./scene.ts";
import { type Attack, opponentOf, type Permanent, type Seat } from "./state.ts";
import { statsOf } from "./stats.ts";
import { notifyCard, simultaneously } from "./triggers.ts";

type Hindrance = "not_a_unit" | "unit_inactive" | "already_attacked" | "just_arrived";

/** Why a permanent of the active player cannot attack, if it cannot. */
export function hindranceOf(scene: Scene, permanent: Permanent): Hindrance | undefined {
  const card = scene.library.card(permanent.card);
  if (!isUnit(card)) return "not_a_unit";
  if (!isActive(scene.duel, card)) return "unit_inactive";
  if (permanent.attacked) return "already_attacked";
  if (permanent.arrivedTurn === scene.duel.turn && !statsOf(scene, permanent).swift) {
    return "just_arrived";
  }
  return undefined;
}

export function guardOf(scene: Scene, seat: Seat): Permanent | undefined {
  return scene.duel.sides[seat].board.find((permanent) => statsOf(scene, permanent).guard);
}

export function canBeAttacked({ library, duel }: Scene, permanent: Permanent): boolean {
  const card = library.card(permanent.card);
  return card.resistance !== null && !isHidden(duel, card);
}

export function targetFault(
  scene: Scene,
  target: Attack["target"],
): Refusal<"guarded" | "bad_target" | "target_hidden"> | undefined {
  const { duel, library } = scene;
  const defender = opponentOf(duel.active);
  if (target === "ship") {
    const guard = guardOf(scene, defender);
    return guard && refuse("guarded", { card: guard.card });
  }
  const permanent = findPermanent(duel, target);
  if (permanent?.seat !== defender) return refuse("bad_target");
  if (isHidden(duel, library.card(permanent.card))) return refuse("target_hidden");
  return canBeAttacked(scene, permanent) ? undefined : refuse("bad_target");
}

export function declareAttack(play: Play, attacker: Permanent, target: Attack["target"]): void {
  const { duel } = play;
  attacker.attacked = true;
  duel.attack = { attacker: attacker.id, target };
  duel.agenda = ["attackWindow", "riposte", "clash"];
  if (play.log) {
    const defender = target === "ship" ? undefined : findPermanent(duel, target);
    play.log.push({
      type: "attacked",
      card: refTo(play, attacker),
      target: defender ? refTo(play, defender) : "ship",
    });
  }
  notifyCard(play, "attack", attacker);
}

/** Both sides of the attack under way, unless one of them is gone. */
function fighters(play: Play): readonly [Permanent, Permanent | "ship"] | undefined {
  const { attack } = play.duel;
  if (!attack) return undefined;
  const attacker = findPermanent(play.duel, attack.attacker);
  if (attack.target === "ship") return attacker && [attacker, "ship"];
  const defender = findPermanent(play.duel, attack.target);
  return attacker && defender && canBeAttacked(play, defender) ? [attacker, defender] : undefined;
}

function blowOf(type: "attack" | "riposte", { id, seat, card }: Permanent): DamageSource {
  return { type, card: { id, seat, card } };
}

function powerDealtBy(play: Play, permanent: Permanent): number {
  const { active, power } = statsOf(play, permanent);
  return active ? power : 0;
}

export function riposte(play: Play): void {
  const [attacker, defender] = fighters(play) ?? [];
  if (!attacker || !defender || defender === "ship") return;
  damageCard(play, attacker, statsOf(play, defender).riposte, blowOf("riposte", defender));
}

export function clash(play: Play): void {
  const [attacker, defender] = fighters(play) ?? [];
  play.duel.attack = null;
  if (!attacker || !defender) return;
  const dealt = powerDealtBy(play, attacker);
  if (defender === "ship") {
    damageShip(play, opponentOf(attacker.seat), dealt, blowOf("attack", attacker));
    return;
  }
  const returned = powerDealtBy(play, defender);
  simultaneously(play, () => {
    damageCard(play, defender, dealt, blowOf("attack", attacker));
    damageCard(play, attacker, returned, blowOf("attack", defender));
  });
}

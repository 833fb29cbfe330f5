import { holds } from "../core/conditions.ts";
import { type Game, removeWhere, roll, rollBetween, show, ticks } from "../core/game.ts";
import { angleTo, spotOf } from "../core/geometry.ts";
import type { Attack, Behaviour } from "../master/index.ts";
import type { Cast, Foe } from "../state/index.ts";
import { belt, chairs, lanes, pull, rain, rows } from "./arena-attacks.ts";
import { type Casting, type Conduct, targetOf } from "./behaviour.ts";
import { bite, charge, explode, slam, swoop, trail } from "./close-attacks.ts";
import { attacksOf, damageOf, isBoss } from "./foes.ts";
import { buff, lob, ring, shoot, summon, sweep } from "./ranged-attacks.ts";

const STRIKE_TICKS = 6;
const SUMMONED_MAX = 4;

// Filled on first use, because these modules import one another and may not be ready when this one loads.
let conducts: Record<Behaviour, Conduct> | undefined;

export function conductOf({ behaviour }: Attack): Conduct {
  conducts ??= {
    ...{ bite, charge, swoop, slam, trail, explode },
    ...{ shoot, lob, sweep, ring, summon, buff },
    ...{ lanes, rows, rain, chairs, pull, belt },
  };
  return conducts[behaviour];
}

function isUseful(game: Game, foe: Foe, attack: Attack): boolean {
  const { foes } = game.save.place;
  if (attack.behaviour === "buff") return foes.some((other) => other !== foe && !other.hasted);
  if (attack.behaviour !== "summon") return true;
  const summoned = foes.filter(({ origin }) => origin === "summoned").length;
  return summoned < (isBoss(game, foe) ? 1 : SUMMONED_MAX);
}

/** Picks among a foe's attacks, never the last one again if there is another. -1 if none suits. */
export function chooseAttack(game: Game, foe: Foe, suits?: (attack: Attack) => boolean): number {
  const open = attacksOf(game, foe).flatMap((attack, index) =>
    holds(game, attack.when) && isUseful(game, foe, attack) && (suits?.(attack) ?? true)
      ? [index]
      : [],
  );
  const fresh = open.filter((index) => index !== foe.last);
  const choices = fresh.length > 0 || suits ? fresh : open;
  return choices.length > 0 ? roll(game, "fight", (dice) => dice.pick(choices)) : -1;
}

export function beginAttack(game: Game, foe: Foe, attack: Attack): void {
  const index = foe.next;
  startCast(game, foe, index);
  if (foe.enraged) {
    const isFree = (other: Attack) =>
      other !== attack && !conductOf(other).moves && other.behaviour !== "chairs";
    const paired = attack.behaviour === "chairs" ? -1 : chooseAttack(game, foe, isFree);
    if (paired >= 0) startCast(game, foe, paired);
  }
  foe.last = index;
  foe.next = -1;
}

function startCast(game: Game, foe: Foe, attack: number): void {
  const cast: Cast = {
    attack,
    phase: "windup",
    left: 0,
    total: 0,
    round: 0,
    rebounds: 0,
    angle: 0,
    x: 0,
    y: 0,
  };
  foe.casts.push(cast);
  const casting = castingOf(game, foe, cast);
  if (casting) windUp(casting);
}

function castingOf(game: Game, foe: Foe, cast: Cast): Casting | undefined {
  const attack = attacksOf(game, foe)[cast.attack];
  return attack && { game, foe, cast, attack, damage: damageOf(game, foe, attack) };
}

function enter(cast: Cast, phase: Cast["phase"], duration: number): void {
  cast.phase = phase;
  cast.left = duration;
  cast.total = duration;
}

function windUp(casting: Casting): void {
  const { game, foe, cast, attack } = casting;
  const conduct = conductOf(attack);
  const target = targetOf(game, foe);
  enter(cast, "windup", ticks(attack.windupSeconds ?? conduct.windupSeconds));
  cast.x = target.x;
  cast.y = target.y;
  cast.angle = angleTo(foe, target);
  if (cast === foe.casts[0]) foe.facing = cast.angle;
  conduct.telegraph(casting);
  show(game, { type: "windup", ...spotOf(foe), foe: foe.id, behaviour: attack.behaviour });
}

export function updateCasts(game: Game, foe: Foe): void {
  for (const cast of [...foe.casts]) {
    const casting = castingOf(game, foe, cast);
    if (!casting) cast.left = 0;
    else if (foe.casts.includes(cast)) advance(casting);
  }
  removeWhere(foe.casts, ({ left }) => left === 0);
  if (foe.casts.length > 0) return;
  const [least, most] = isBoss(game, foe) ? [10, 35] : [25, 80];
  foe.rest = Math.max(foe.rest, rollBetween(game, "fight", least, most));
}

function advance(casting: Casting): void {
  const { game, foe, cast, attack } = casting;
  const conduct = conductOf(attack);
  const isFeint = attack.feint === true && cast.round === 0;
  cast.left--;
  if (cast.phase === "windup") conduct.duringWindup?.(casting);
  else if (cast.phase === "strike" && !isFeint) conduct.duringStrike?.(casting);
  if (cast.left > 0 || cast.phase === "recovery" || !foe.casts.includes(cast)) return;

  if (cast.phase === "windup" && isFeint) {
    enter(cast, "strike", ticks(0.3));
  } else if (cast.phase === "windup") {
    show(game, { type: "strike", ...spotOf(foe), foe: foe.id, behaviour: attack.behaviour });
    enter(cast, "strike", conduct.strike?.(casting) ?? STRIKE_TICKS);
  } else if (++cast.round < (attack.times ?? 1)) {
    windUp(casting);
  } else {
    enter(cast, "recovery", ticks(isBoss(game, foe) ? 1 : 0.55));
  }
}

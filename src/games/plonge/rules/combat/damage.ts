import { holds } from "../core/conditions.ts";
import { emit, type Game, roll, roomOf, schedule, show, ticks } from "../core/game.ts";
import {
  alongX,
  alongY,
  HALF_TURN,
  isWithin,
  spotOf,
  turnBetween,
  units,
} from "../core/geometry.ts";
import { increase } from "../core/ledger.ts";
import { stat } from "../core/stats.ts";
import type { DamageType, Resistance } from "../master/index.ts";
import type { Foe } from "../state/index.ts";
import { fightOf } from "./battle.ts";
import { dismiss, enemyOf, interrupt, isBoss, isHittable, isShielding, stun } from "./foes.ts";
import { dropItem, dropLoot } from "./loot.ts";
import { heal } from "./wounds.ts";

const HEAVY_DAMAGE = 25;
const PUSH_TICKS = 8;
/** Lighter hits, such as a blowtorch's, come too often to stop time or push. */
const FELT_DAMAGE = 5;
const SHIELD_ARC = 48;
const BURST_RADIUS = 2000;
/** Survivors flee at the quota, so an elite has to be worth the trouble. */
const ELITE_LUNCH_HP = 8;

export interface Hit {
  readonly damage: number;
  readonly type: DamageType;
  /** The way it travels. Without one it neither pushes nor meets a shield. */
  readonly angle?: number;
  /** Dealt by a weapon: condiments apply. */
  readonly armed?: boolean;
  readonly burn?: boolean;
  readonly chill?: number;
  readonly stunSeconds?: number;
  readonly knockback?: number;
}

/** The protection that a foe has now, if any. */
export function resistanceOf(game: Game, foe: Foe): Resistance | undefined {
  return enemyOf(game, foe).resistances?.find(
    ({ when, abovePercent, guard }) =>
      foe.hp > shareOf(foe, abovePercent ?? 0) &&
      holds(game, when) &&
      (guard === undefined ||
        game.save.place.foes.some((one) => one.enemy === guard && one.hp > 0)),
  );
}

export function shareOf(foe: Foe, percent: number): number {
  return Math.floor((foe.hpMax * percent) / 100);
}

export function hitFoe(game: Game, foe: Foe, hit: Hit): void {
  if (!isHittable(foe)) return;
  const resistance = resistanceOf(game, foe);
  const cause = causeOfMiss(game, foe, hit, resistance);
  if (cause) {
    const icon = cause === "resistance" ? (resistance?.icon ?? "") : "";
    show(game, { type: "resisted", ...spotOf(foe), foe: foe.id, cause, icon });
    return;
  }

  const critChance = hit.armed ? stat(game, "critChance") : 0;
  const crit = critChance > 0 && roll(game, "fight", (dice) => dice.chance(critChance));
  const damage = hit.damage * (crit ? 2 : 1);
  const heavy = damage >= HEAVY_DAMAGE;
  foe.hp = Math.max(lowestHp(game, foe, resistance), foe.hp - damage);
  show(game, { type: "hit", ...spotOf(foe), foe: foe.id, damage, kind: hit.type, heavy, crit });
  if (hit.armed && damage >= FELT_DAMAGE) {
    game.save.hitStop = Math.max(game.save.hitStop, heavy ? 6 : 3);
  }

  if (foe.hp === 0) {
    kill(game, foe);
    return;
  }
  afflict(game, foe, hit);
  if (hit.angle !== undefined && damage >= FELT_DAMAGE) stagger(game, foe, hit, heavy);
  react(game, foe);
}

function causeOfMiss(game: Game, foe: Foe, hit: Hit, resistance: Resistance | undefined) {
  if (hit.damage === 0) return "offbeat";
  const yields =
    !resistance ||
    resistance.yieldsTo.includes(hit.type) ||
    (resistance.yieldsChilled && foe.chilled > 0);
  if (!yields) return "resistance";
  if (hit.angle === undefined || hit.type === "sound" || hit.type === "blast") return undefined;
  const isFromFront = Math.abs(turnBetween(foe.facing, hit.angle + HALF_TURN)) <= SHIELD_ARC;
  return isFromFront && isShielding(game, foe) ? "shield" : undefined;
}

/** No damage spills past a protection or a mark of the fight, and a runaway cannot die. */
function lowestHp(game: Game, foe: Foe, resistance: Resistance | undefined): number {
  const { battle } = game.save.place;
  const mark = battle?.boss === foe.id ? fightOf(game)?.marks?.[battle.marks] : undefined;
  const floors = [resistance?.abovePercent ?? 0, mark?.percent ?? 0];
  const floor = Math.max(enemyOf(game, foe).flees ? 1 : 0, shareOf(foe, Math.max(...floors)));
  return Math.min(foe.hp, floor);
}

function afflict(game: Game, foe: Foe, hit: Hit): void {
  const burnTicks = ticks(Math.max(hit.burn ? 3 : 0, hit.armed ? stat(game, "burnOnHit") : 0));
  // Whole seconds are added, so that fresh hits never put off the next burn.
  foe.burning += ticks(Math.max(0, Math.floor((burnTicks - foe.burning) / ticks(1))));
  if (hit.armed && stat(game, "slowOnHit") > 0) foe.slowed = ticks(2);
  if (hit.stunSeconds && !isBoss(game, foe)) stun(game, foe, ticks(hit.stunSeconds));
  if (!hit.chill) return;

  foe.chilled = ticks(2);
  foe.chill = Math.min(3, foe.chill + hit.chill);
  if (foe.chill < 3 || isBoss(game, foe)) return;
  interrupt(game, foe);
  foe.chill = 0;
  foe.frozen = ticks(1.5);
  show(game, { type: "frozen", ...spotOf(foe), foe: foe.id });
}

function stagger(game: Game, foe: Foe, { angle = 0, knockback }: Hit, heavy: boolean): void {
  const { rank, attacks } = enemyOf(game, foe);
  if (rank === "boss" || rank === "prop") return;
  const isSummoning = foe.casts.some(({ attack }) => attacks[attack]?.behaviour === "summon");
  if (isSummoning || (!foe.elite && (heavy || knockback))) interrupt(game, foe);
  if (foe.elite) return;
  const step = units(knockback ?? (heavy ? 2 : 0.6)) / PUSH_TICKS;
  foe.pushX = alongX(angle, Math.min(step, 400));
  foe.pushY = alongY(angle, Math.min(step, 400));
  foe.pushed = PUSH_TICKS;
}

function react(game: Game, foe: Foe): void {
  const { rank, flees, sheds } = enemyOf(game, foe);
  if (sheds && !foe.shed && foe.hp <= shareOf(foe, sheds.percent)) {
    foe.shed = true;
    dropItem(game, foe, sheds.item, 1);
  }
  if (flees && foe.fleeing === 0 && foe.hp <= shareOf(foe, flees.percent)) {
    interrupt(game, foe);
    foe.fleeing = ticks(flees.seconds);
  }
  if (rank === "boss" && !foe.enraged && foe.hp <= shareOf(foe, 50)) {
    foe.enraged = true;
    for (const shot of game.save.place.shots) if (shot.side === "foes") shot.life = 0;
    show(game, { type: "enraged", ...spotOf(foe), foe: foe.id });
  }
}

export function kill(game: Game, foe: Foe): void {
  const { place, dive } = game.save;
  const { rank } = enemyOf(game, foe);
  leave(game, foe);
  increase(game, "dimension", "kills", foe.enemy);
  emit(game, {
    type: "killed",
    ...spotOf(foe),
    foe: foe.id,
    enemy: foe.enemy,
    boss: rank === "boss",
  });
  if (dive) dive.kills++;
  if (foe.elite) heal(game, ELITE_LUNCH_HP);
  if (foe.origin === "wave" && rank !== "prop" && !fightOf(game)?.friendly) dropLoot(game, foe);
  if (foe.origin === "lurker") schedule(game, roomOf(game).lurkers?.[foe.slot]?.onDefeat);
  if (foe.origin === "placed") schedule(game, fightOf(game)?.foes?.[foe.slot]?.onDefeat);

  const damage = stat(game, "killBurst");
  if (damage === 0) return;
  show(game, { type: "burst", ...spotOf(foe) });
  for (const other of place.foes) {
    if (isWithin(foe, other, BURST_RADIUS)) hitFoe(game, other, { damage, type: "plain" });
  }
}

/** Escaping counts for the quota, but not as a kill. */
export function flee(game: Game, foe: Foe): void {
  leave(game, foe);
  emit(game, { type: "fled", ...spotOf(foe), foe: foe.id });
}

function leave(game: Game, foe: Foe): void {
  const { battle } = game.save.place;
  dismiss(game, foe);
  const isQuota = (fightOf(game)?.goal.kind ?? "quota") === "quota";
  if (battle && isQuota && foe.origin !== "summoned") battle.count++;
}

import { clamp } from "#kernel";
import { type Game, removeWhere, rollBetween, show, ticks } from "../core/game.ts";
import {
  angleTo,
  distance,
  HALF_TURN,
  pace,
  QUARTER_TURN,
  spotOf,
  turnBetween,
  units,
} from "../core/geometry.ts";
import { isClear, slide, stride } from "../core/grid.ts";
import { wayTo } from "../core/paths.ts";
import { stat } from "../core/stats.ts";
import type { Attack, Enemy } from "../master/index.ts";
import type { Foe } from "../state/index.ts";
import { targetOf } from "./behaviour.ts";
import { beginAttack, chooseAttack, conductOf, updateCasts } from "./casts.ts";
import { flee, hitFoe } from "./damage.ts";
import { attacksOf, enemyOf, versionOf } from "./foes.ts";

const WINDUPS_MAX = 3;
const BURN_DAMAGE = 4;
const WALL_DAMAGE = 5;
const STUTTER_TICKS = 240;
/** A shield turns slowly enough to be walked round. */
const SHIELD_TURN = 1;
/** A boss that cannot close in for this long attacks from where it stands. */
const BOSS_PATIENCE = -100;

export function updateFoes(game: Game): void {
  const { foes } = game.save.place;
  for (const foe of foes) if (foe.hp > 0) updateFoe(game, foe);
  if (game.save.place.ticks % 2 === 0) separate(game);
}

export function removeFallen({ save }: Game): void {
  removeWhere(save.place.foes, ({ hp }) => hp === 0);
}

function updateFoe(game: Game, foe: Foe): void {
  if (foe.arriving > 0) {
    if (--foe.arriving === 0) show(game, { type: "spawned", ...spotOf(foe), foe: foe.id });
    return;
  }
  const enemy = enemyOf(game, foe);
  suffer(game, foe, enemy);
  if (foe.hp === 0) return;
  if (foe.stunned > 0) foe.stunned--;
  else if (foe.frozen > 0) foe.frozen--;
  else if (foe.fleeing > 0) runAway(game, foe, enemy);
  else if (foe.casts.length > 0) updateCasts(game, foe);
  else if (foe.pushed === 0) think(game, foe, enemy);
}

function suffer(game: Game, foe: Foe, enemy: Enemy): void {
  if (foe.slowed > 0) foe.slowed--;
  if (foe.chilled > 0 && --foe.chilled === 0) foe.chill = 0;
  if (foe.hasted > 0 && --foe.hasted === 0) foe.tether = 0;
  if (foe.burning > 0 && --foe.burning % ticks(1) === 0) {
    hitFoe(game, foe, { damage: BURN_DAMAGE, type: "fire" });
  }
  if (foe.pushed === 0) return;
  foe.pushed--;
  if (foe.aloft || !slide(game.save.place, foe, foe.pushX, foe.pushY, foe.radius, enemy.flies)) {
    return;
  }
  foe.pushed = 0;
  show(game, { type: "bonk", ...spotOf(foe), foe: foe.id });
  hitFoe(game, foe, { damage: WALL_DAMAGE, type: "plain" });
}

function speedOf(game: Game, foe: Foe, enemy: Enemy): number {
  let speed = pace(enemy.speed);
  if (foe.chilled > 0) speed = (speed * 70) / 100;
  if (foe.slowed > 0) speed = (speed * Math.max(20, 100 - stat(game, "slowOnHit"))) / 100;
  if (foe.hasted > 0) speed = (speed * 130) / 100;
  return speed | 0;
}

function runAway(game: Game, foe: Foe, enemy: Enemy): void {
  const { place, hero } = game.save;
  foe.facing = (angleTo(hero, foe) + (foe.fleeing % 120 < 60 ? 36 : -36)) & 255;
  stride(place, foe, foe.facing, speedOf(game, foe, enemy), foe.radius, enemy.flies);
  if (--foe.fleeing === 0) flee(game, foe);
}

function think(game: Game, foe: Foe, enemy: Enemy): void {
  const { place } = game.save;
  const target = targetOf(game, foe);
  const turn = turnBetween(foe.facing, angleTo(foe, target));
  foe.facing = (foe.facing + (enemy.shield ? clamp(turn, -SHIELD_TURN, SHIELD_TURN) : turn)) & 255;
  foe.rest = Math.max(BOSS_PATIENCE, foe.rest - 1);
  if (foe.next < 0 && (place.ticks + foe.id) % 10 === 0) foe.next = chooseAttack(game, foe);

  const attack = attacksOf(game, foe)[foe.next];
  const gap = distance(foe, target) - foe.radius;
  const isPlaced = attack !== undefined && isInRange(game, foe, attack, gap);
  const isImpatient = enemy.rank === "boss" && (foe.rest === BOSS_PATIENCE || enemy.speed === 0);
  const isFacing = Math.abs(turn) < 24 || enemy.rank === "boss";
  if (attack && foe.rest <= 0 && (isPlaced || isImpatient) && isFacing && mayWindUp(game, enemy)) {
    beginAttack(game, foe, attack);
    return;
  }
  if (enemy.speed === 0) return;

  const speed = speedOf(game, foe, enemy);
  const keepsAway = attack && enemy.rank !== "boss" ? (conductOf(attack).keepsAway ?? 0) : 0;
  const sideways = (place.ticks + foe.id * 37) % 240 < 120 ? QUARTER_TURN : -QUARTER_TURN;
  if (attack && !isPlaced) {
    const angle =
      enemy.flies && isClear(place, foe, target, true) ? foe.facing : wayTo(place, foe, target);
    stride(place, foe, angle, speed, foe.radius, enemy.flies);
  } else if (gap < units(keepsAway)) {
    stride(place, foe, foe.facing + HALF_TURN, (speed * 2) / 3, foe.radius, enemy.flies);
  } else if (!enemy.shield) {
    stride(place, foe, foe.facing + sideways, speed / 3, foe.radius, enemy.flies);
  }
  if ((place.ticks + foe.id * 53) % STUTTER_TICKS === 0) stutter(game, foe, enemy);
}

function isInRange(game: Game, foe: Foe, attack: Attack, gap: number): boolean {
  const { range, needsSight } = conductOf(attack);
  if (gap > units(range + (attack.offset ?? 0))) return false;
  const overPits = attack.behaviour === "shoot";
  return !needsSight || isClear(game.save.place, foe, targetOf(game, foe), overPits);
}

function mayWindUp({ save }: Game, enemy: Enemy): boolean {
  let windups = 0;
  for (const { casts, id } of save.place.foes) {
    // A boss always has a turn kept for it.
    if (casts[0]?.phase === "windup" || id === save.place.battle?.boss) windups++;
  }
  return enemy.rank === "boss" || windups < WINDUPS_MAX;
}

function stutter(game: Game, foe: Foe, enemy: Enemy): void {
  if (!versionOf(game, foe)?.slop) return;
  const angle = rollBetween(game, "fight", 0, 255);
  show(game, { type: "stutter", ...spotOf(foe), foe: foe.id });
  for (let step = 0; step < 8; step++) {
    stride(game.save.place, foe, angle, 250, foe.radius, enemy.flies);
  }
}

/** Nudges apart the foes that overlap, so that a crowd stays readable. */
function separate(game: Game): void {
  const { place } = game.save;
  const { foes } = place;
  for (let first = 0; first < foes.length; first++) {
    const one = foes[first] as Foe;
    for (let second = first + 1; second < foes.length; second++) {
      const other = foes[second] as Foe;
      const room = one.radius + other.radius;
      if (Math.abs(one.x - other.x) >= room || distance(one, other) >= room) continue;
      const angle = angleTo(one, other);
      nudge(game, other, angle);
      nudge(game, one, angle + HALF_TURN);
    }
  }
}

function nudge(game: Game, foe: Foe, angle: number): void {
  const { speed, rank, flies } = enemyOf(game, foe);
  if (speed === 0 || rank === "boss" || foe.casts.length > 0 || foe.arriving > 0) return;
  stride(game.save.place, foe, angle, 50, foe.radius, flies);
}

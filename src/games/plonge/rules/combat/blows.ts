import { minBy } from "#kernel";
import { BEAT_WINDOW_TICKS, beatOffset } from "../core/beat.ts";
import { type Game, need, show, ticks } from "../core/game.ts";
import {
  ahead,
  angleTo,
  distance,
  inCone,
  inLane,
  QUARTER_TURN,
  spotOf,
  TURN,
  turnBetween,
  turnOf,
  units,
} from "../core/geometry.ts";
import { indexAt, spotsOf, stride } from "../core/grid.ts";
import { stat } from "../core/stats.ts";
import { type Blow, type DamageType, TILE } from "../master/index.ts";
import type { Foe, Spot } from "../state/index.ts";
import { fightOf } from "./battle.ts";
import { hitFoe, resistanceOf } from "./damage.ts";
import { addDanger, HERO_RADIUS } from "./dangers.ts";
import { isHittable } from "./foes.ts";
import { breakTile } from "./loot.ts";
import { addShot, BOOMERANG_OUT_TICKS, SWALLOWS_PER_BURP } from "./shots.ts";

const COMBO_GRACE_TICKS = 24;
const SPECIAL_SECONDS = 5;
const BURP = { damage: 150, radius: 9000, arc: 30 };
/** Half the gap between two directions of an input, and a little more. */
const AIM_SNAP = 6;

export function weaponInHand(game: Game): string {
  const { hero } = game.save;
  const isUnarmed = fightOf(game)?.challenge === "unarmed";
  return isUnarmed ? game.master.hero.bareHands : hero.weapons[hero.slot];
}

/** The foe that a blow without an aim goes to: the nearest, but one that can be hurt if any. */
function autoTarget(game: Game): Foe | undefined {
  const { hero, place } = game.save;
  const { type } = need(game.master.weapons, weaponInHand(game));
  return minBy(place.foes.filter(isHittable), (foe) => {
    const resistance = resistanceOf(game, foe);
    const isWasted = resistance && !resistance.yieldsChilled && !resistance.yieldsTo.includes(type);
    return distance(hero, foe) - foe.radius + (isWasted ? 3000 : 0);
  });
}

/** Turns the hero to strike. An aim is coarse, so it snaps to a foe that is nearly in line. */
export function takeAim(game: Game, aim: number | null): void {
  const { hero, place, assists } = game.save;
  const target =
    aim === null || assists.autoAim
      ? autoTarget(game)
      : place.foes.find(
          (foe) => isHittable(foe) && Math.abs(turnBetween(aim, angleTo(hero, foe))) <= AIM_SNAP,
        );
  if (target) hero.facing = angleTo(hero, target);
}

export function attack(game: Game): void {
  const { hero } = game.save;
  const id = weaponInHand(game);
  const { combo, intervalSeconds } = need(game.master.weapons, id);
  const interval = Math.max(
    2,
    Math.round((ticks(intervalSeconds) * 100) / Math.max(1, stat(game, "attackRate"))),
  );
  const index = hero.sinceBlow <= interval + COMBO_GRACE_TICKS ? hero.combo % combo.length : 0;
  const blow = combo[index];
  hero.combo = index + 1;
  hero.attackRest = interval;
  hero.sinceBlow = 0;
  if (blow) perform(game, id, blow, index, false);
}

export function canBurp(game: Game): boolean {
  return game.save.hero.swallowed >= SWALLOWS_PER_BURP && stat(game, "swallow") > 0;
}

export function specialRestMax(game: Game): number {
  return stat(game, "specialCooldown", ticks(SPECIAL_SECONDS));
}

export function special(game: Game): void {
  const { hero, place } = game.save;
  if (canBurp(game)) {
    hero.swallowed = 0;
    show(game, { type: "burp", ...spotOf(hero), angle: hero.facing });
    const cone = { ...spotOf(hero), ...BURP, angle: hero.facing };
    for (const foe of place.foes) {
      if (!inCone(cone, foe, foe.radius)) continue;
      hitFoe(game, foe, { damage: BURP.damage, type: "sound", angle: hero.facing });
    }
    return;
  }
  const id = weaponInHand(game);
  hero.specialRest = specialRestMax(game);
  hero.attackRest = Math.max(hero.attackRest, ticks(0.25));
  perform(game, id, need(game.master.weapons, id).special, 0, true);
}

function isOffbeat(game: Game): boolean {
  if (fightOf(game)?.challenge !== "rhythm" || game.save.assists.autoRhythm) return false;
  return Math.abs(beatOffset(game)) > BEAT_WINDOW_TICKS;
}

function perform(game: Game, weapon: string, blow: Blow, combo: number, special: boolean): void {
  const { hero, place } = game.save;
  const { type, sprite } = need(game.master.weapons, weapon);
  const damage = isOffbeat(game) ? 0 : stat(game, "damage", blow.damage, weapon);
  const origin = { ...spotOf(hero), angle: hero.facing };
  const reach = units(blow.reach);
  const life = ticks(blow.seconds ?? 1);
  const shot = { ...origin, side: "hero", sprite: blow.sprite ?? sprite, type, damage } as const;
  const melee = (touches: (spot: Spot, radius: number) => boolean) =>
    strikeWithin(game, touches, { ...blow, damage }, type);
  show(game, { type: "blow", ...origin, weapon, blow, combo, special });

  switch (blow.move) {
    case "arc": {
      const cone = { ...origin, radius: reach, arc: turnOf(blow.degrees ?? 130) >> 1 };
      melee((spot, radius) => inCone(cone, spot, radius));
      break;
    }
    case "lunge":
    case "thrust": {
      const lane = { ...origin, length: reach, radius: blow.move === "lunge" ? 700 : 400 };
      melee((spot, radius) => inLane(lane, spot, radius));
      if (blow.move === "thrust") break;
      hero.invulnerable = Math.max(hero.invulnerable, ticks(0.3));
      for (let gone = 1000; gone < reach; gone += 250) {
        stride(place, hero, origin.angle, 250, HERO_RADIUS);
      }
      break;
    }
    case "shot":
      addShot(game, { ...shot, chill: blow.chill, speed: 300, life: Math.ceil(reach / 300) });
      break;
    case "boomerang": {
      const speed = Math.round(reach / BOOMERANG_OUT_TICKS);
      addShot(game, { ...shot, move: "boomerang", speed, radius: 320, life: 120 });
      break;
    }
    case "puck":
      addShot(game, { ...shot, move: "puck", speed: 300, radius: 320, life });
      break;
    case "orbit":
      for (let index = 0; index < (blow.count ?? 1); index++) {
        const angle = Math.round((TURN * index) / (blow.count ?? 1));
        addShot(game, { ...shot, move: "orbit", angle, speed: 0, radius: 420, life });
      }
      break;
    case "wall": {
      const angle = origin.angle + QUARTER_TURN;
      const start = ahead(ahead(hero, origin.angle, 2000), angle, -reach / 2);
      const wall = { ...start, angle, length: reach, radius: 600, sprite: shot.sprite };
      addDanger(game, { ...wall, shape: "lane", look: "wall", hurts: "foes", damage, life });
      break;
    }
    case "reflect":
      hero.reflecting = life;
      break;
  }
}

function strikeWithin(
  game: Game,
  touches: (spot: Spot, radius: number) => boolean,
  blow: Blow,
  type: DamageType,
): void {
  const { hero, place } = game.save;
  for (const foe of place.foes) {
    if (!touches(foe, foe.radius)) continue;
    hitFoe(game, foe, { ...blow, type, angle: angleTo(hero, foe), armed: true });
  }
  for (const crate of spotsOf(place, TILE.breakable)) {
    if (touches(crate, 450)) breakTile(game, indexAt(place, crate));
  }
}

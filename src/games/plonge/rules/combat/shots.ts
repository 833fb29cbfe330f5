import { type Game, newId, removeWhere, show } from "../core/game.ts";
import { ahead, angleTo, HALF_TURN, isWithin, spotOf } from "../core/geometry.ts";
import { indexAt, isInside, stopsShots } from "../core/grid.ts";
import { stat } from "../core/stats.ts";
import type { Shot, Spot } from "../state/index.ts";
import { hitFoe } from "./damage.ts";
import { HERO_HURT_RADIUS, WARD_RADIUS } from "./dangers.ts";
import { isHittable } from "./foes.ts";
import { breakTile } from "./loot.ts";
import { hurtHero, hurtWard, isVulnerable } from "./wounds.ts";

export const SWALLOWS_PER_BURP = 5;
export const BOOMERANG_OUT_TICKS = 26;
const ORBIT_RADIUS = 1700;
const ORBIT_FORGETS_TICKS = 30;
const REFLECT_RADIUS = 1400;
const SWALLOW_RADIUS = 1300;

export type ShotPlan = Spot &
  Pick<Shot, "side" | "sprite" | "damage" | "angle" | "speed" | "life"> &
  Partial<Pick<Shot, "move" | "type" | "chill" | "radius">>;

export function addShot(game: Game, plan: ShotPlan): void {
  game.save.place.shots.push({
    x: plan.x,
    y: plan.y,
    id: newId(game),
    side: plan.side,
    move: plan.move ?? "shot",
    sprite: plan.sprite,
    type: plan.type ?? "plain",
    damage: plan.damage,
    chill: plan.chill ?? 0,
    angle: plan.angle & 255,
    speed: plan.speed,
    radius: plan.radius ?? 220,
    age: 0,
    life: plan.life,
    hit: [],
  });
}

export function updateShots(game: Game): void {
  const { shots } = game.save.place;
  for (const shot of shots) {
    if (shot.age < shot.life) fly(game, shot);
    if (shot.age >= shot.life) continue;
    if (shot.side === "hero") strikeFoes(game, shot);
    else strikeHero(game, shot);
    shot.age++;
  }
  removeWhere(shots, ({ age, life }) => age >= life);
}

function fly(game: Game, shot: Shot): void {
  const { place, hero } = game.save;
  if (shot.move === "orbit") {
    shot.angle = (shot.angle + 4) & 255;
    Object.assign(shot, ahead(hero, shot.angle, ORBIT_RADIUS));
    if (shot.age % ORBIT_FORGETS_TICKS === 0) shot.hit = [];
    return;
  }
  const isReturning = shot.move === "boomerang" && shot.age >= BOOMERANG_OUT_TICKS;
  if (isReturning) {
    if (shot.age === BOOMERANG_OUT_TICKS) shot.hit = [];
    shot.angle = angleTo(shot, hero);
    if (isWithin(shot, hero, 500)) shot.life = 0;
  }

  const next = ahead(shot, shot.angle, shot.speed);
  if (isReturning || !stopsShots(place, next)) {
    shot.x = next.x;
    shot.y = next.y;
    return;
  }
  if (shot.side === "hero" && isInside(place, next)) breakTile(game, indexAt(place, next));
  if (shot.move === "shot") {
    shot.life = 0;
  } else if (shot.move === "boomerang") {
    shot.age = BOOMERANG_OUT_TICKS - 1;
  } else {
    const meetsSide = stopsShots(place, { x: next.x, y: shot.y });
    shot.angle = ((meetsSide ? HALF_TURN : 0) - shot.angle) & 255;
    shot.hit = [];
  }
}

function strikeFoes(game: Game, shot: Shot): void {
  const { damage, type, chill, angle } = shot;
  for (const foe of game.save.place.foes) {
    if (!isWithin(shot, foe, shot.radius + foe.radius)) continue;
    if (!isHittable(foe) || shot.hit.includes(foe.id)) continue;
    hitFoe(game, foe, { damage, type, chill, angle, armed: true });
    shot.hit.push(foe.id);
    if (shot.move !== "shot") continue;
    shot.life = 0;
    return;
  }
}

function strikeHero(game: Game, shot: Shot): void {
  const { hero, place } = game.save;
  const ward = place.battle?.ward;
  if (hero.reflecting > 0 && isWithin(shot, hero, REFLECT_RADIUS)) {
    shot.side = "hero";
    shot.angle = (shot.angle + HALF_TURN) & 255;
    shot.damage *= 2;
    shot.speed = Math.min(400, shot.speed * 2);
    shot.age = 0;
    show(game, { type: "reflected", ...spotOf(shot) });
  } else if (hero.dashing > 0 && stat(game, "swallow") && isWithin(shot, hero, SWALLOW_RADIUS)) {
    hero.swallowed = Math.min(SWALLOWS_PER_BURP, hero.swallowed + 1);
    shot.life = 0;
    show(game, { type: "swallowed", ...spotOf(shot) });
  } else if (isVulnerable(game) && isWithin(shot, hero, shot.radius + HERO_HURT_RADIUS)) {
    hurtHero(game, shot.damage);
    shot.life = 0;
  } else if (ward && ward.hp > 0 && isWithin(shot, ward, shot.radius + WARD_RADIUS)) {
    hurtWard(game, shot.damage);
    shot.life = 0;
  }
}

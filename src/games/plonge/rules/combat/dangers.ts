import { type Game, newId, removeWhere, rollBetween, show, ticks } from "../core/game.ts";
import {
  ahead,
  angleTo,
  distance,
  inCone,
  inLane,
  isWithin,
  pace,
  QUARTER_TURN,
  spotOf,
  units,
} from "../core/geometry.ts";
import { spotsOf, stride } from "../core/grid.ts";
import { type Hazard, TILE } from "../master/index.ts";
import type { Danger, Spot } from "../state/index.ts";
import { type Hit, hitFoe } from "./damage.ts";
import { isBoss } from "./foes.ts";
import { hurtHero, hurtWard } from "./wounds.ts";

export const HERO_RADIUS = 400;
/** Dangers test a smaller hero than walls do: a graze that looks like a miss is one. */
export const HERO_HURT_RADIUS = 250;
export const WARD_RADIUS = 500;
/** A lasting danger strikes foes and wards this often. */
const PULSE_TICKS = 24;
const HAZARD_WINDUP = 66;

export type DangerPlan = Spot & Pick<Danger, "shape" | "look"> & Partial<Danger>;

export function addDanger(game: Game, plan: DangerPlan): void {
  const delay = plan.delay ?? 1;
  game.save.place.dangers.push({
    x: plan.x,
    y: plan.y,
    id: newId(game),
    owner: plan.owner ?? 0,
    shape: plan.shape,
    look: plan.look,
    sprite: plan.sprite ?? "",
    hurts: plan.hurts ?? "hero",
    damage: plan.damage ?? 0,
    angle: (plan.angle ?? 0) & 255,
    arc: plan.arc ?? 0,
    radius: plan.radius ?? 0,
    length: plan.length ?? 0,
    delay,
    windup: delay,
    life: plan.life ?? 4,
    pool: plan.pool ?? 0,
    spin: plan.spin ?? 0,
    grow: plan.grow ?? 0,
    push: plan.push ?? 0,
    follows: plan.follows ?? false,
    fromX: plan.fromX ?? plan.x,
    fromY: plan.fromY ?? plan.y,
  });
}

export function inDanger(danger: Danger, spot: Spot, radius: number = HERO_HURT_RADIUS): boolean {
  switch (danger.shape) {
    case "circle":
      return isWithin(danger, spot, danger.radius + radius);
    case "refuge":
      return !isWithin(danger, spot, danger.radius + radius);
    case "cone":
      return inCone(danger, spot, radius);
    case "lane":
      return inLane(danger, spot, radius);
    case "ring": {
      const gap = distance(danger, spot);
      return gap <= danger.radius + radius && gap >= danger.radius - danger.length - radius;
    }
  }
}

export function updateDangers(game: Game): void {
  const { place } = game.save;
  for (const danger of place.dangers) {
    const owner = danger.follows && place.foes.find(({ id }) => id === danger.owner);
    if (owner) {
      danger.x = owner.x;
      danger.y = owner.y;
    }
    const isLanding = danger.delay === 1;
    if (danger.delay > 0) danger.delay--;
    if (danger.delay > 0 || danger.life === 0) continue;

    if (isLanding) {
      show(game, { type: "impact", ...spotOf(danger), look: danger.look, radius: danger.radius });
    }
    strike(game, danger, isLanding || danger.life % PULSE_TICKS === 0);
    age(danger);
  }
  removeWhere(place.dangers, ({ delay, life }) => delay === 0 && life === 0);
}

function age(danger: Danger): void {
  if (danger.life === 0) return;
  const turned = (life: number) => Math.trunc((danger.spin * life) / 16);
  danger.angle = (danger.angle + turned(danger.life) - turned(danger.life - 1)) & 255;
  danger.radius += danger.grow;
  danger.life--;
  if (danger.life > 0 || danger.pool === 0) return;
  danger.look = "pool";
  danger.life = danger.pool;
  danger.pool = 0;
  danger.follows = false;
  danger.damage = Math.ceil(danger.damage / 2);
}

/** A circle sucks towards its middle, and a lane carries along itself. */
export function pushAngle(danger: Danger, spot: Spot): number {
  return danger.shape === "circle" ? angleTo(spot, danger) : danger.angle;
}

function strike(game: Game, danger: Danger, isPulse: boolean): void {
  const { place, hero } = game.save;
  if (danger.hurts !== "foes" && inDanger(danger, hero)) {
    hurtHero(game, danger.damage);
    if (danger.push > 0 && hero.dashing === 0) {
      stride(place, hero, pushAngle(danger, hero), danger.push, HERO_RADIUS);
    }
  }
  if (!isPulse || danger.damage === 0) return;

  const ward = place.battle?.ward;
  const threatensWard = ward && danger.owner !== 0 && danger.look !== "pool";
  if (threatensWard && inDanger(danger, ward, WARD_RADIUS)) hurtWard(game, danger.damage);
  if (danger.hurts === "hero") return;
  for (const foe of place.foes) {
    const isSpared = danger.hurts === "all" && isBoss(game, foe);
    if (!isSpared && inDanger(danger, foe, foe.radius)) hitFoe(game, foe, hitOf(danger, foe));
  }
}

function hitOf(danger: Danger, target: Spot): Hit {
  const { damage, look } = danger;
  if (look === "bomb") return { damage, type: "blast", angle: angleTo(danger, target) };
  return look === "wall" ? { damage, type: "fire", burn: true } : { damage, type: "plain" };
}

/** Sets off a hazard from each of the room's anchors in turn. */
export function updateHazard(game: Game, hazard: Hazard, elapsed: number): void {
  const { place } = game.save;
  if (elapsed % 6 !== 0) return;
  const marked = spotsOf(place, TILE.hazard);
  const anchors = marked.length > 0 ? marked : [{ x: units(6.5), y: units(4.5) }];
  const gap = 6 * Math.ceil(ticks(hazard.everySeconds) / anchors.length / 6);
  const anchor = anchors[(elapsed / gap) % anchors.length];
  if (elapsed === 0 || !anchor) return;

  addDanger(game, {
    ...hazardShape(game, hazard, anchor),
    look: "hazard",
    sprite: hazard.sprite,
    hurts: "all",
    damage: hazard.damage,
    radius: units(hazard.radius),
    delay: HAZARD_WINDUP,
    life: ticks(hazard.seconds),
    push: pace(hazard.push ?? 0),
  });
}

function hazardShape(game: Game, hazard: Hazard, anchor: Spot): Omit<DangerPlan, "look"> {
  const { place, hero } = game.save;
  switch (hazard.shape) {
    case "circle":
      return { ...anchor, shape: "circle" };
    case "aimed":
      return { ...ahead(hero, rollBetween(game, "fight", 0, 255), 900), shape: "circle" };
    case "row":
      return { x: 0, y: anchor.y, shape: "lane", length: units(place.width) };
    case "column":
      return { x: anchor.x, y: 0, shape: "lane", angle: QUARTER_TURN, length: units(place.height) };
  }
}

import { attack, canBurp, special, takeAim } from "./combat/blows.ts";
import { hitFoe } from "./combat/damage.ts";
import { HERO_RADIUS } from "./combat/dangers.ts";
import { usePocket } from "./combat/pockets.ts";
import { type Game, show, ticks } from "./core/game.ts";
import { angleOfDirection, isWithin, spotOf } from "./core/geometry.ts";
import { freeSpot, indexAt, isSolid, stride } from "./core/grid.ts";
import { stat } from "./core/stats.ts";
import { BUTTON, type Controls } from "./input.ts";
import { interact, nearestTarget } from "./interact.ts";
import { isConcert, strikePot } from "./kitchen/concert.ts";
import { pack } from "./kitchen/hands.ts";
import { swat } from "./kitchen/service.ts";
import type { Hero, Save } from "./state/index.ts";

const DASH_TICKS = 11;
const DASH_LENGTH = 3500;
export const DASH_REST_TICKS = 42;
const BUFFER_TICKS = 7;
/** A blow slows the hero for a moment, which gives it weight. */
const SWING_TICKS = 8;
const POCKET_BUTTONS = [BUTTON.pocket1, BUTTON.pocket2, BUTTON.pocket3, BUTTON.pocket4];

export function newHero(weapons: Hero["weapons"], slot: Hero["slot"]): Hero {
  return {
    x: 0,
    y: 0,
    facing: 0,
    heading: 0,
    moving: false,
    hp: 1,
    endurance: 1,
    invulnerable: 0,
    stunned: 0,
    dashing: 0,
    dashes: 0,
    dashRest: 0,
    dashHit: [],
    attackRest: 0,
    sinceBlow: ticks(10),
    combo: 0,
    specialRest: 0,
    reflecting: 0,
    roomBlocks: 0,
    blocks: 0,
    swallowed: 0,
    weapons,
    slot,
    eating: null,
    effects: [],
    hands: [],
    chore: null,
    held: 0,
    buffered: 0,
    bufferLeft: 0,
  };
}

/** Remembers presses for a moment, so that one made a little early, or in a hit-stop, counts. */
export function readButtons({ hero }: Save, buttons: number): void {
  const pressed = buttons & ~hero.held;
  hero.held = buttons;
  if (pressed === 0) return;
  hero.buffered |= pressed;
  hero.bufferLeft = BUFFER_TICKS;
}

function consume(hero: Hero, button: number): boolean {
  const wasPressed = (hero.buffered & button) !== 0;
  hero.buffered &= ~button;
  return wasPressed;
}

export function updateHero(game: Game, controls: Controls): void {
  const { hero, dive } = game.save;
  const aim = controls.aim === null ? null : angleOfDirection(controls.aim);
  coolDown(hero);
  hero.moving = controls.move !== null && hero.stunned === 0;
  if (hero.moving && hero.dashing === 0) hero.heading = angleOfDirection(controls.move ?? 0);
  if (aim !== null && dive) hero.facing = aim;
  else if (hero.moving && hero.sinceBlow > SWING_TICKS * 2) hero.facing = hero.heading;

  const mayDash = hero.stunned === 0 && hero.dashing === 0 && hero.dashes < stat(game, "dashes");
  if (mayDash && consume(hero, BUTTON.dash)) startDash(game);
  if (hero.dashing > 0) {
    dash(game);
  } else if (hero.stunned === 0) {
    if (hero.moving) walk(game);
    if (dive) fight(game, aim);
    act(game);
  }
  if (hero.bufferLeft > 0 && --hero.bufferLeft === 0) hero.buffered = 0;
}

function coolDown(hero: Hero): void {
  if (hero.invulnerable > 0) hero.invulnerable--;
  if (hero.stunned > 0) hero.stunned--;
  if (hero.attackRest > 0) hero.attackRest--;
  if (hero.specialRest > 0) hero.specialRest--;
  if (hero.reflecting > 0) hero.reflecting--;
  if (hero.dashRest > 0 && --hero.dashRest === 0) hero.dashes = 0;
  if (hero.sinceBlow < ticks(10)) hero.sinceBlow++;
}

function walk(game: Game): void {
  const { hero, place } = game.save;
  const isBusy = hero.eating !== null || hero.sinceBlow < SWING_TICKS;
  const speed = Math.min(380, stat(game, "speed"));
  stride(place, hero, hero.heading, isBusy ? (speed * 6) / 10 : speed, HERO_RADIUS);
}

function startDash(game: Game): void {
  const { hero } = game.save;
  if (!hero.moving) hero.heading = hero.facing;
  hero.dashing = DASH_TICKS;
  hero.dashes++;
  hero.dashRest = DASH_REST_TICKS;
  hero.dashHit = [];
  hero.attackRest = Math.min(hero.attackRest, DASH_TICKS);
  hero.chore = null;
  show(game, { type: "dash", ...spotOf(hero), angle: hero.heading });
}

function dash(game: Game): void {
  const { hero, place } = game.save;
  const isStopped = stride(place, hero, hero.heading, DASH_LENGTH / DASH_TICKS, HERO_RADIUS, true);
  const isOverPit = isSolid(place, indexAt(place, hero));
  // A dash that would end over a pit carries on to its far side.
  if (hero.dashing > 1 || !isOverPit || isStopped) hero.dashing--;
  if (hero.dashing === 0 && isOverPit) Object.assign(hero, freeSpot(place, hero));

  const damage = stat(game, "dashDamage");
  for (const foe of damage > 0 ? place.foes : []) {
    if (hero.dashHit.includes(foe.id) || !isWithin(hero, foe, foe.radius + 700)) continue;
    hero.dashHit.push(foe.id);
    hitFoe(game, foe, { damage, type: "plain" });
  }
}

function fight(game: Game, aim: number | null): void {
  const { hero } = game.save;
  if (consume(hero, BUTTON.swap)) {
    hero.slot = hero.slot === 0 ? 1 : 0;
    hero.combo = 0;
    show(game, { type: "swapped", weapon: hero.weapons[hero.slot] });
  }
  if (hero.eating) return;
  if ((hero.specialRest === 0 || canBurp(game)) && consume(hero, BUTTON.special)) {
    takeAim(game, aim);
    special(game);
  } else if (hero.attackRest === 0 && (consume(hero, BUTTON.attack) || hero.held & BUTTON.attack)) {
    takeAim(game, aim);
    attack(game);
  }
}

function act(game: Game): void {
  const { hero, dive } = game.save;
  if (hero.buffered === 0) return;
  for (const [pocket, button] of POCKET_BUTTONS.entries()) {
    if (!consume(hero, button)) continue;
    if (dive) usePocket(game, pocket);
    else if (isConcert(game)) strikePot(game, pocket);
    else pack(game, pocket);
  }
  if (!dive && consume(hero, BUTTON.attack)) swat(game);
  const target = consume(hero, BUTTON.interact) && nearestTarget(game);
  if (target) interact(game, target);
}

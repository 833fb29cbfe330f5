import { range } from "#kernel";
import { type Load, weaponInHand } from "../../rules/index.ts";
import { HERO_SPRITE } from "../art/pictures.ts";
import { SPICE_SPRITES, spriteOf } from "../play/readings.ts";
import { ahead, easeOut, type Ground, radians, saturate, TAU } from "../stage/maths.ts";
import { ICE, MINT, WHITE, YELLOW } from "../stage/palette.ts";
import type { Effects } from "./effects.ts";
import { drawDial, drawFigure } from "./figure.ts";
import { HERO } from "./motion.ts";
import type { View } from "./view.ts";

export const PERSON_SIZE = 2.35;
/** Among tables and stoves, people are drawn a little smaller, so as to hide none. */
export const HOME_SIZE = 2.1;
const SWING_SECONDS = 0.14;
const EATING_TICKS = 24;

export function drawDizziness(view: View, at: Ground, height: number): void {
  for (const star of range(3)) {
    const turn = view.seconds * 6 + (star * TAU) / 3;
    const [right, up] = [Math.cos(turn) * 0.45, height + Math.sin(turn) * 0.12];
    view.sticker({ sprite: "star", at, size: 0.32, right, up, centred: true });
  }
}

/** A dish, or a stack of dirty plates. */
export function drawLoad(
  view: View,
  load: Load,
  spot: { at: Ground; right: number; up: number },
): void {
  if (load.kind === "dirty") {
    for (const plate of range(Math.min(6, load.count))) {
      view.sticker({ ...spot, sprite: "dirty-plate", size: 0.75, up: spot.up + plate * 0.11 });
    }
    return;
  }
  const sprite = spriteOf(view.game, "dishes", load.dish);
  const badge = { ...spot, size: 0.4, up: spot.up + 0.6 };
  if (load.plated) view.sticker({ ...spot, sprite: "plate", size: 0.95, up: spot.up - 0.1 });
  view.sticker({ ...spot, sprite, size: 0.8, up: spot.up + 0.1 });
  if (load.perfect) view.sticker({ ...badge, sprite: "sparkles", right: spot.right - 0.3 });
  if (load.spice !== "none") {
    view.sticker({ ...badge, sprite: SPICE_SPRITES[load.spice], right: spot.right + 0.3 });
  }
}

export function drawHands(view: View, at: Ground, hands: readonly Load[]): void {
  for (const [hand, load] of hands.entries()) {
    drawLoad(view, load, { at, right: hand % 2 ? -0.72 : 0.72, up: 0.7 + (hand >> 1) * 0.65 });
  }
}

function drawWeapon(view: View, effects: Effects, at: Ground): void {
  const { game } = view;
  const weapon = weaponInHand(game);
  const { swing } = effects;
  const age = (effects.seconds - swing.startedAt) / SWING_SECONDS;
  const isSwinging = age < 2;
  const angle = isSwinging
    ? swing.angle + swing.arc * (2 * easeOut(age) - 1)
    : radians(game.save.hero.facing);
  const thrust = isSwinging ? Math.sin(saturate(age / 2) * Math.PI) * 0.55 : 0;
  const isWest = Math.cos(angle) < 0;
  const restingLean = isWest ? 0.6 : -0.6;
  view.sticker({
    sprite: spriteOf(game, "weapons", weapon),
    at: ahead(at, angle, 0.85 + thrust),
    lift: 1,
    size: (weapon === game.master.hero.bareHands ? 0.7 : 1.3) + thrust * 0.6,
    wide: isWest ? -1 : 1,
    // The pictures point up and to the right.
    lean: angle + (isWest ? 3 : 1) * (TAU / 8) + (isSwinging ? 0 : restingLean),
    centred: true,
  });
}

export function drawHero(view: View, effects: Effects): void {
  const { hero, dive, pockets } = view.game.save;
  const pose = view.motion.poseOf(HERO, hero);
  const { at } = pose;
  const facing = radians(hero.facing);
  const flinch = effects.flinchOf(HERO);
  const isWashing = hero.chore?.kind === "wash";
  const isFaded = hero.invulnerable > 0 && (view.reducedMotion || hero.invulnerable % 10 < 5);
  view.decal({ shape: "hoop", at, radius: 0.66, inner: 0.55, colour: MINT });
  if (dive) {
    const nose = { radius: 0.9, inner: 0.68, arc: 0.3, angle: facing };
    view.decal({ shape: "zone", at, ...nose, colour: MINT });
  }

  const figure = {
    sprite: HERO_SPRITE,
    size: dive ? PERSON_SIZE : HOME_SIZE,
    facesEast: Math.cos(facing) < 0,
  };
  for (const ghost of hero.dashing > 0 ? [1.5, 1, 0.5] : []) {
    const behind = ahead(at, radians(hero.heading), -ghost);
    view.sticker({ ...figure, at: behind, tint: MINT, alpha: 0.45 - ghost * 0.22 });
  }
  drawFigure(view, {
    ...figure,
    pose,
    neverHidden: dive !== null,
    squash: flinch * 0.25 + (hero.dashing > 0 ? 0.15 : 0),
    lean: isWashing ? Math.sin(view.seconds * 22) * 0.08 : 0,
    flash: view.reducedMotion ? 0 : flinch,
    alpha: isFaded && flinch === 0 ? 0.55 : 1,
  });
  if (dive) drawWeapon(view, effects, at);
  else drawHands(view, at, hero.hands);

  if (hero.stunned > 0) drawDizziness(view, at, PERSON_SIZE);
  if (hero.reflecting > 0 || (dive && hero.blocks + hero.roomBlocks > 0)) {
    const bubble = {
      at,
      size: 2.9,
      up: 1.15,
      centred: true,
      tint: hero.reflecting > 0 ? WHITE : ICE,
    };
    view.sticker({ ...bubble, sprite: "mark-disc", alpha: hero.reflecting > 0 ? 0.45 : 0.16 });
  }
  const meal = hero.eating && pockets[hero.eating.pocket];
  if (hero.eating && meal) {
    const sprite = spriteOf(view.game, "dishes", meal.dish);
    const share = 1 - hero.eating.left / EATING_TICKS;
    drawDial(view, { at, up: PERSON_SIZE + 0.6, sprite, share, colour: YELLOW, size: 0.9 });
  }
}

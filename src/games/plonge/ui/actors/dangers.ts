import { clamp, range } from "#kernel";
import type { Danger, Shot } from "../../rules/index.ts";
import type { Decal } from "../stage/decals.ts";
import {
  ahead,
  between,
  type Ground,
  groundOf,
  radians,
  saturate,
  TAU,
  tiles,
} from "../stage/maths.ts";
import { DANGER, ICE, MINT, ORANGE, SHADOW, VIOLET, WHITE, YELLOW } from "../stage/palette.ts";
import { drawPointer, drawShadow } from "./figure.ts";
import type { View } from "./view.ts";

const HAZARD = 0xffb81e;
/** A larger warning shows around any crowd. */
const TRACED_RADIUS_MAX = 3;
const RING_RIDERS = 14;
const BELT_STRIP_TILES = 2;
const RIM_TILES = 0.09;
const AIM_LINE_BREADTH = 0.16;
const POOL_COLOURS: readonly (readonly [RegExp, number])[] = [
  [/fire|volcano|pepper/, ORANGE],
  [/snow|ice|drop|wave/, ICE],
  [/egg|cooking|cheese|yellow/, YELLOW],
];

function colourOf({ look, hurts, damage, push, sprite }: Danger): number {
  if (hurts === "foes") return MINT;
  if (look === "hazard") return HAZARD;
  if (look === "summon" || look === "buff" || (push > 0 && damage === 0)) return VIOLET;
  if (look !== "pool") return DANGER;
  return POOL_COLOURS.find(([words]) => words.test(sprite))?.[1] ?? 0x8cc820;
}

/** The very shape that the simulation tests. */
function outlineOf(danger: Danger, at: Ground): Omit<Decal, "colour"> {
  const [radius, length, angle] = [
    tiles(danger.radius),
    tiles(danger.length),
    radians(danger.angle),
  ];
  switch (danger.shape) {
    case "circle":
      return { shape: "zone", at, radius };
    case "cone":
      return { shape: "zone", at, radius, angle, arc: radians(danger.arc) };
    case "ring":
      return { shape: "zone", at, radius, inner: radius - length };
    case "refuge":
      return { shape: "refuge", at, radius: 24, inner: radius };
    case "lane": {
      const middle = ahead(at, angle, length / 2);
      return { shape: "lane", at: middle, angle, radius: length / 2, breadth: radius };
    }
  }
}

/** What is about to land: thrown from its owner, or falling from the sky. */
function drawIncoming(view: View, danger: Danger, at: Ground, progress: number): void {
  if (!danger.sprite || danger.shape !== "circle" || danger.follows) return;
  const isThrown = danger.look === "lob" || danger.look === "bomb";
  if (!isThrown && danger.look !== "rain" && danger.look !== "hazard") return;
  const from = groundOf({ x: danger.fromX, y: danger.fromY });
  view.sticker({
    sprite: danger.sprite,
    at: isThrown ? between(from, at, progress) : at,
    lift: isThrown ? 0.5 + 14 * progress * (1 - progress) : 0.4 + 8 * (1 - progress ** 3),
    size: clamp(tiles(danger.radius) * 0.9, 0.7, 1.8),
    lean: isThrown ? progress * 8 : 0,
    alpha: saturate(progress * 4),
    centred: true,
  });
}

function isOnFloor({ game: { save } }: View, { x, z }: Ground): boolean {
  return x >= 0 && x <= save.place.width && z >= 0 && z <= save.place.height;
}

/** What a spreading ring is made of. */
function drawRiders(view: View, { sprite, radius, length }: Danger, centre: Ground): void {
  for (const rider of range(RING_RIDERS)) {
    const at = ahead(centre, (rider * TAU) / RING_RIDERS, tiles(radius - length / 2));
    if (isOnFloor(view, at)) view.sticker({ sprite, at, size: 0.7, up: -0.1 });
  }
}

function drawStrike(view: View, danger: Danger, at: Ground, outline: Omit<Decal, "colour">): void {
  const { sprite, shape, look } = danger;
  const colour = colourOf(danger);
  if (look === "pool" && shape === "circle") {
    const progress = view.seconds * 2 + danger.id;
    const alpha = saturate(danger.life / 8);
    view.decal({ ...outline, shape: "pool", colour, progress, alpha });
    // Whatever its colour, a puddle that hurts must not pass for one that does not.
    view.decal({
      ...outline,
      shape: "hoop",
      inner: outline.radius - RIM_TILES,
      colour: DANGER,
      alpha,
    });
    if (sprite) view.sticker({ sprite, at, size: 0.6, tall: 1 + Math.sin(progress * 4) * 0.12 });
    return;
  }
  view.decal({
    ...outline,
    colour,
    alpha: view.reducedMotion ? 0.9 : 0.85 + 0.15 * (danger.life % 2),
  });
  if (!sprite || shape === "cone" || shape === "refuge") return;
  if (shape === "ring") drawRiders(view, danger, at);
  if (danger.follows && look !== "sweep") return;
  const count = shape === "lane" ? Math.ceil(tiles(danger.length) / 2) : 0;
  const size = clamp(tiles(danger.radius) * 1.9, 0.95, 2);
  const angle = radians(danger.angle);
  for (const index of range(count)) {
    const slide =
      look === "wall" || look === "sweep" || look === "pool" ? 0.5 : (view.seconds * 6) % 1;
    const spot = ahead(at, angle, ((index + slide) / count) * tiles(danger.length));
    if (!isOnFloor(view, spot)) continue;
    view.sticker({ sprite, at: spot, size, wide: Math.cos(angle) > 0 ? -1 : 1 });
  }
  if (shape === "circle") view.sticker({ sprite, at, size });
}

/** A force that hurts nobody: a treadmill, or a mouth breathing in. */
function drawForce(view: View, danger: Danger, outline: Omit<Decal, "colour">): void {
  const flow = danger.delay > 0 ? 0 : view.seconds * 3;
  const alpha = danger.delay > 0 ? 0.3 : 0.5;
  if (danger.shape === "lane") {
    const span = 2 * tiles(danger.radius);
    const strips = Math.ceil(span / BELT_STRIP_TILES);
    for (const strip of range(strips)) {
      const at = ahead(
        outline.at,
        radians(danger.angle) + TAU / 4,
        ((strip + 0.5) / strips - 0.5) * span,
      );
      view.decal({
        ...outline,
        shape: "chevrons",
        at,
        breadth: 0.45,
        colour: WHITE,
        progress: flow,
        alpha,
      });
    }
    return;
  }
  for (const ring of range(4)) {
    const radius = 2.6 * (ring + 1 - ((flow / 2) % 1));
    view.decal({
      shape: "hoop",
      at: outline.at,
      radius,
      inner: radius - 0.2,
      colour: WHITE,
      alpha,
    });
  }
}

export function drawDangers(view: View): void {
  for (const danger of view.game.save.place.dangers) {
    const { at } = view.motion.poseOf(danger.id, danger);
    const outline = outlineOf(danger, at);
    if (danger.push > 0 && danger.damage === 0) drawForce(view, danger, outline);
    else if (danger.delay === 0) drawStrike(view, danger, at, outline);
    else {
      const progress = saturate(1 - (danger.delay - view.motion.share) / danger.windup);
      const isLine = danger.shape === "lane" && danger.radius < 100;
      const alpha =
        saturate(progress * 8) * (danger.look === "aim" && danger.shape === "cone" ? 0.5 : 1);
      const colour = colourOf(danger);
      view.decal({
        ...outline,
        ...(isLine && { breadth: AIM_LINE_BREADTH }),
        colour,
        progress,
        alpha,
      });
      if (outline.shape === "zone" && outline.radius <= TRACED_RADIUS_MAX) {
        view.decal({ ...outline, radius: outline.radius - RIM_TILES, colour, alpha, traced: true });
      }
      if (danger.look === "swoop") {
        view.decal({ ...outline, shape: "blob", colour: SHADOW, alpha: 0.6 * progress });
      }
      if (danger.shape === "refuge") {
        view.decal({ shape: "zone", at, radius: tiles(danger.radius), colour: MINT });
        view.sticker({ sprite: danger.sprite || "chair", at, size: 1.5 });
        drawPointer(view, at, 1.6, MINT);
      }
      drawIncoming(view, danger, at, progress);
    }
  }
}

function drawShot(view: View, shot: Shot): void {
  const { at } = view.motion.poseOf(shot.id, shot);
  const size = 0.25 + tiles(shot.radius) * 1.9;
  const flying = { at, lift: 0.55, centred: true };
  const tint = shot.side === "foes" ? DANGER : MINT;
  drawShadow(view, at, size);
  view.sticker({ ...flying, sprite: "mark-glow", size: size * 2.2, tint });
  if (shot.side === "foes")
    view.sticker({ ...flying, sprite: "mark-ring", size: size * 1.25, tint });
  view.sticker({ ...flying, sprite: shot.sprite, size, lean: shot.age * 0.25 });
}

export function drawShots(view: View): void {
  for (const shot of view.game.save.place.shots) drawShot(view, shot);
}

import { minBy, range } from "#kernel";
import {
  attacksOf,
  enemyOf,
  type Foe,
  isShielding,
  lookOf,
  resistanceOf,
} from "../../rules/index.ts";
import { ahead, between, type Ground, radians, saturate, scatter, tiles } from "../stage/maths.ts";
import { blend, colourOf, ICE, RED, VIOLET, WHITE, YELLOW } from "../stage/palette.ts";
import type { Effects } from "./effects.ts";
import { drawBar, drawFigure, sizeFor } from "./figure.ts";
import { drawDizziness } from "./hero.ts";
import { drawPatterns } from "./patterns.ts";
import type { View } from "./view.ts";

const ARRIVAL_TICKS = 48;
const CAPTION_SECONDS = 3;

function tintOf(view: View, foe: Foe, own: string | null): number {
  const base = own ? blend(WHITE, colourOf(own), 0.75) : WHITE;
  if (foe.frozen > 0) return ICE;
  if (foe.chilled > 0) return blend(base, ICE, 0.6);
  if (foe.burning > 0) return blend(base, 0xffa060, 0.5);
  return foe.enraged ? blend(base, 0xff8080, 0.25 + 0.15 * Math.sin(view.seconds * 5)) : base;
}

function drawArrival(view: View, foe: Foe, at: Ground, sprite: string): void {
  const progress = 1 - foe.arriving / ARRIVAL_TICKS;
  const radius = tiles(foe.radius) + 0.35;
  view.decal({ shape: "pool", at, radius: radius * progress, colour: VIOLET, progress });
  view.decal({ shape: "hoop", at, radius, inner: radius - 0.14, colour: VIOLET });
  const drop = saturate(foe.arriving / 10);
  if (drop < 1)
    view.sticker({ sprite, at, size: sizeFor(tiles(foe.radius)), lift: drop * 5, alpha: 1 - drop });
}

function drawAilments(view: View, foe: Foe, at: Ground, size: number): void {
  const { game } = view;
  if (foe.stunned > 0) drawDizziness(view, at, size);
  if (foe.frozen > 0) view.sticker({ sprite: "ice", at, size: size * 1.1, up: -0.1, alpha: 0.55 });
  if (foe.burning > 0) {
    const tall = 1 + 0.2 * Math.sin(view.seconds * 18 + foe.id);
    view.sticker({ sprite: "fire", at, size: 0.6, up: size * 0.6, tall });
  }
  if (isShielding(game, foe)) {
    const angle = radians(foe.facing);
    const reach = tiles(foe.radius) + 0.3;
    view.decal({
      shape: "zone",
      at,
      angle,
      arc: 1,
      radius: reach + 0.2,
      inner: reach,
      colour: ICE,
    });
    view.sticker({ sprite: "shield", at: ahead(at, angle, reach), size: size * 0.42, lift: 0.15 });
  }
  const resistance = resistanceOf(game, foe);
  if (resistance) {
    const badge = { at, up: size + 0.3, right: -0.6, centred: true, overlay: true };
    view.sticker({ ...badge, sprite: "mark-disc", size: 0.75, alpha: 0.8 });
    view.sticker({ ...badge, sprite: resistance.icon, size: 0.6 });
  }
  const source = foe.hasted > 0 && game.save.place.foes.find(({ id }) => id === foe.tether);
  if (!source) return;
  const from = view.motion.poseOf(source.id, source).at;
  for (const bead of range(8)) {
    const spot = between(from, at, (bead + ((view.seconds * 3) % 1)) / 8);
    view.sticker({ sprite: "mark-disc", at: spot, size: 0.16, lift: 0.7, tint: YELLOW });
  }
}

function drawFoe(view: View, effects: Effects, foe: Foe, captioned: boolean): void {
  const { game, reducedMotion, seconds } = view;
  const look = lookOf(game, foe);
  const enemy = enemyOf(game, foe);
  const pose = view.motion.poseOf(foe.id, foe);
  const { at } = pose;
  for (const { sprite } of [look, ...attacksOf(game, foe)]) if (sprite) view.preload(sprite);
  if (foe.arriving > 0) {
    drawArrival(view, foe, at, look.sprite);
    return;
  }
  const size = sizeFor(tiles(foe.radius));
  const flinch = effects.flinchOf(foe.id);
  const winding = foe.casts.find(({ phase }) => phase === "windup");
  const tension = winding ? 1 - winding.left / Math.max(1, winding.total) : 0;
  const isStriking = foe.casts.some(({ phase }) => phase === "strike");
  const isFused = winding && attacksOf(game, foe)[winding.attack]?.behaviour === "explode";
  const facesEast = enemy.rank !== "prop" && Math.cos(radians(foe.facing)) > 0;
  const forward = facesEast ? 1 : -1;
  const hover = enemy.flies ? 0.7 + Math.sin(seconds * 5 + foe.id) * 0.12 + tension * 1.2 : 0;
  const lift = foe.aloft && winding ? winding.left * 0.09 : hover;
  const blink = isFused && Math.sin(tension * tension * 40) > 0 ? 0.7 : 0;
  const jitter = reducedMotion ? 0 : Math.sin(seconds * 70) * (flinch * 0.1 + tension * 0.03);

  if (foe.elite)
    view.decal({ shape: "hoop", at, radius: size / 2, inner: size / 2 - 0.12, colour: YELLOW });
  for (const side of look.slop ? [-1, 1] : []) {
    const slip = reducedMotion || (seconds * 2 + foe.id / 3) % 1 > 0.15 ? 0.09 : 0.3;
    const ghost = { right: side * slip, tint: side < 0 ? 0xff20e0 : 0x20ffe0, alpha: 0.6 };
    view.sticker({ sprite: look.sprite, at, size, lift, wide: -forward, ...ghost });
  }
  drawFigure(view, {
    sprite: look.sprite,
    pose,
    size,
    lift,
    facesEast,
    right: jitter,
    squash: flinch * 0.3 + tension * 0.2 - (isStriking ? 0.12 : 0),
    lean: forward * (isStriking ? 0.3 : -0.2 * tension - 0.3 * flinch),
    flash: reducedMotion ? 0 : Math.max(blink, saturate(flinch * 2.2 - 1)),
    tint: tintOf(view, foe, look.tint),
    still: foe.frozen > 0 || enemy.rank === "prop",
  });

  const top = size + lift * 0.75;
  if (view.lightAt(at) < 0.5) {
    const eyes = { sprite: "mark-eyes", at, size: size * 0.5, up: top - size * 0.7 };
    view.sticker({ ...eyes, tint: winding ? RED : YELLOW });
  } else {
    drawAilments(view, foe, at, top);
    const isBarred = foe.hp < foe.hpMax && foe.id !== game.save.place.battle?.boss;
    if (isBarred)
      drawBar(view, { at, up: top + 0.05, share: foe.hp / foe.hpMax, colour: RED, size: 0.9 });
  }
  if (foe.elite) view.sticker({ sprite: "crown", at, size: 0.6, up: top - 0.1 });
  if (winding) view.sticker({ sprite: "mark-alert", at, size: 0.85, up: top + 0.1, overlay: true });
  drawPatterns(view, foe, top);
  if (!look.slop) return;
  view.sticker({
    sprite: "six-fingers",
    at,
    size: 0.6,
    right: forward * size * 0.45,
    up: top * 0.4,
  });
  if (!captioned) return;
  const above = view.lens.pixelAt(at, top * 1.3 + 0.4);
  view.label({ key: "slop", kind: "slop", text: view.say(look.slop), at: above, contained: true });
}

/** Slop takes turns to speak, since foes crowd together and two captions would cover each other. */
function speakerOf({ game, seconds }: View): Foe | undefined {
  const turn = Math.floor(seconds / CAPTION_SECONDS);
  const sloppy = game.save.place.foes.filter((foe) => foe.arriving === 0 && lookOf(game, foe).slop);
  return minBy(sloppy, ({ id }) => scatter(id + 101 * turn));
}

export function drawFoes(view: View, effects: Effects): void {
  const speaker = speakerOf(view);
  for (const foe of view.game.save.place.foes) drawFoe(view, effects, foe, foe === speaker);
}

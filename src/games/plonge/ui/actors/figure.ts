import { clamp } from "#kernel";
import { cycle, type Ground, saturate, seedOf } from "../stage/maths.ts";
import { blend, CREAM, INK, SHADOW, WHITE } from "../stage/palette.ts";
import type { Sticker } from "../stage/stickers.ts";
import type { Pose } from "./motion.ts";
import type { View } from "./view.ts";

/** Emoji of people stop at the chest, so they are given legs. */
const BUST =
  /^(cook|man|woman|person|old|construction-worker|police|guard|detective|health|farmer|mechanic|office|factory|teacher|student|artist|singer|pilot|scientist|technologist|judge|firefighter|astronaut|boy|girl|child|prince|mage|santa|ninja|super|vampire)/;
const WHOLE_BODY =
  /running|walking|standing|dancing|levitating|lifting|biking|lotus|kneeling|juggling|^(cooking|mechanical|cookie|cooked|mango|mantel|old-key|police-car|office-building|factory$)/;
/** Some stop at the chin, and get a shirt as well. */
const HEAD = /^(old(er)?-)?(man|woman|person|boy|girl|child)(-(beard|bald|\w+-hair))?$|^robot$/;
const SHIRTS = [0xe86a5a, 0x5a9ce8, 0x58c090, 0xb088e8] as const;

type Build = "whole" | "bust" | "head";
const builds = new Map<string, Build>();

function buildOf(sprite: string): Build {
  const known = builds.get(sprite);
  if (known) return known;
  const body = BUST.test(sprite) && !WHOLE_BODY.test(sprite) ? "bust" : "whole";
  const build = HEAD.test(sprite) ? "head" : body;
  builds.set(sprite, build);
  return build;
}

export interface Figure
  extends Pick<Sticker, "sprite" | "size" | "lift" | "right" | "tint" | "alpha" | "flash"> {
  readonly pose: Pose;
  readonly facesEast?: boolean;
  /** Above 0 flattens it, below 0 stretches it. */
  readonly squash?: number;
  readonly lean?: number;
  /** Neither breathes nor bobs. */
  readonly still?: boolean;
  readonly seated?: boolean;
  /** Shows faintly through whatever stands in front of it. */
  readonly neverHidden?: boolean;
}

/** A sprite is a little larger than the radius, in tiles, that can be hit; never smaller. */
export function sizeFor(radius: number): number {
  return 0.85 + radius * 2.3;
}

export function standing(at: Ground): Pose {
  return { at, speed: 0, eastward: 0, facesEast: false, walked: 0 };
}

export function drawShadow(view: View, at: Ground, size: number, lift = 0): void {
  const radius = (size * 0.42) / (1 + lift * 0.25);
  const cast = { x: at.x + size * 0.08, z: at.z - size * 0.03 };
  view.decal({
    shape: "blob",
    at: cast,
    radius,
    breadth: radius * 0.8,
    colour: SHADOW,
    alpha: 0.42,
  });
}

/** Anyone who stands in the scene: it bobs as it walks, leans into its run, and has a shadow. */
export function drawFigure(view: View, figure: Figure): void {
  const { sprite, size, pose, squash = 0, lift = 0, still, seated, alpha, flash, right } = figure;
  const { at } = pose;
  const pace = still ? 0 : saturate(pose.speed / 3);
  const stride = Math.sin((pose.walked * 5) / Math.max(1.2, size));
  const breath = still ? 0 : Math.sin(view.seconds * 3.2 + at.z * 2) * 0.02 * (1 - pace);
  const hop = Math.abs(stride) * 0.09 * size * pace;
  const light = view.lightAt(at);
  const tint = blend(INK, figure.tint ?? WHITE, light);
  const mirror = (figure.facesEast ?? pose.facesEast) ? -1 : 1;
  const build = buildOf(sprite);
  const hasLegs = build !== "whole";
  const common = { at, lift, tint, alpha, flash };

  drawShadow(view, at, hasLegs ? size * 0.8 : size, lift);
  for (const side of hasLegs && !seated ? [-1, 1] : []) {
    const step = side * stride * pace;
    view.sticker({
      ...common,
      sprite: "leg",
      size: size * 0.26,
      wide: -mirror,
      right: (right ?? 0) + size * (side * 0.085 + step * 0.07),
      up: Math.max(0, step) * 0.12 * size - 0.06,
      lean: -step * 0.4,
    });
  }
  if (build === "head") {
    const shirt = blend(INK, cycle(SHIRTS, seedOf(sprite)), light);
    const torso = { sprite: "torso", size: size * 0.62, up: hop + size * 0.12, tint: shirt };
    view.sticker({ ...common, ...torso, right });
  }
  const body = {
    ...common,
    sprite,
    size: size * { whole: 1, bust: 0.86, head: 0.62 }[build],
    right,
    up: hop + size * { whole: -0.07, bust: 0.12, head: 0.36 }[build],
    wide: mirror * (1 + squash - breath),
    tall: 1 - squash + breath,
    lean: (figure.lean ?? 0) + clamp(pose.eastward / 45, -0.3, 0.3) + stride * pace * 0.05,
  };
  view.sticker(body);
  if (figure.neverHidden) view.sticker({ ...body, overlay: true, alpha: 0.7 * (alpha ?? 1) });
}

interface Gauge {
  readonly at: Ground;
  readonly up: number;
  readonly share: number;
  readonly colour: number;
  readonly size: number;
}

export function drawBar(view: View, { at, up, share, colour, size }: Gauge): void {
  const bar = { sprite: "mark-square", at, up, size: 1, centred: true, overlay: true };
  const filled = size * saturate(share);
  view.sticker({ ...bar, wide: size + 0.08, tall: 0.19, tint: INK });
  view.sticker({ ...bar, wide: filled, tall: 0.11, right: (filled - size) / 2, tint: colour });
}

/** A picture in a round badge, with a clock face around it. */
export function drawDial(view: View, gauge: Gauge & { sprite: string; right?: number }): void {
  const { at, up, right, share, colour, size, sprite } = gauge;
  const dial = { at, up, right, centred: true, overlay: true };
  view.sticker({ ...dial, sprite: "mark-disc", size: size * 1.08, tint: INK });
  view.sticker({ ...dial, sprite: "mark-ring", size, tint: colour, sweep: saturate(share) });
  view.sticker({ ...dial, sprite: "mark-disc", size: size * 0.74, tint: CREAM });
  view.sticker({ ...dial, sprite, size: size * 0.68 });
}

/** A bouncing arrow that says "here". */
export function drawPointer(view: View, at: Ground, up: number, tint: number): void {
  const bounce = view.reducedMotion ? 0 : Math.abs(Math.sin(view.seconds * 4)) * 0.25;
  view.sticker({ sprite: "mark-arrow", at, size: 0.65, up: up + bounce, tint, overlay: true });
}

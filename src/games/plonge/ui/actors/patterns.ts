import { range } from "#kernel";
import {
  type Attack,
  attacksOf,
  type Cast,
  type Foe,
  type Game,
  rowStart,
  sweepPlan,
} from "../../rules/index.ts";
import { ahead, type Ground, groundOf, radians, saturate, TAU, tiles } from "../stage/maths.ts";
import { CREAM, DANGER } from "../stage/palette.ts";
import type { View } from "./view.ts";

// A warning shows where an attack starts. These arrows show where it goes from there.

interface Heading {
  readonly at: Ground;
  readonly angle: number;
}

const RING_ARROWS = 8;
const ARROW_GAP_TILES = 2.6;

/** Where to paint arrows for an attack that will travel; none for one that lands where it is drawn. */
export function headingsOf(game: Game, foe: Foe, cast: Cast, attack: Attack): Heading[] {
  const from = groundOf(foe);
  switch (attack.behaviour) {
    case "ring":
      return range(RING_ARROWS).map((spoke) => {
        const angle = ((spoke + 0.5) * TAU) / RING_ARROWS;
        return { at: ahead(from, angle, tiles(foe.radius) + 1.7), angle };
      });
    case "sweep": {
      const { beams, way, length } = sweepPlan({ game, foe, cast, attack });
      return beams.map(radians).flatMap((beam) =>
        range(tiles(length) / ARROW_GAP_TILES - 1).map((step) => {
          const angle = beam + (way * TAU) / 4;
          return { at: ahead(ahead(from, beam, (step + 1) * ARROW_GAP_TILES), angle, 1.1), angle };
        }),
      );
    }
    case "rows": {
      const { width, height } = game.save.place;
      const angle = radians(rowStart({ game, cast }).angle);
      return [0.1, 0.37, 0.63, 0.9].flatMap((across) =>
        [0.17, 0.5, 0.83].map((down) => ({ at: { x: across * width, z: down * height }, angle })),
      );
    }
    default:
      return [];
  }
}

/** The arrows of whatever a foe is winding up and, for a boss, its name. `top` is the foe's height. */
export function drawPatterns(view: View, foe: Foe, top: number): void {
  const { game, lens } = view;
  const { width, height } = game.save.place;
  const names: string[] = [];
  for (const cast of foe.casts) {
    const attack = attacksOf(game, foe)[cast.attack];
    if (!attack || cast.phase !== "windup") continue;
    if (attack.name && cast.round === 0) names.push(view.say(attack.name));
    const progress = view.reducedMotion ? 0 : view.seconds * 3;
    const alpha = 0.85 * saturate((cast.total - cast.left) / 6);
    for (const { at, angle } of headingsOf(game, foe, cast, attack)) {
      if (at.x < 0 || at.x > width || at.z < 0 || at.z > height) continue;
      const arrow = {
        shape: "chevrons",
        angle,
        radius: 0.9,
        breadth: 0.42,
        progress,
        alpha,
      } as const;
      // A pale leading edge, or it would be lost on a red warning.
      view.decal({ ...arrow, at: ahead(at, angle, 0.12), colour: CREAM });
      view.decal({ ...arrow, at, colour: DANGER });
    }
  }
  if (names.length === 0) return;
  const feet = lens.pixelAt(view.motion.poseOf(foe.id, foe).at);
  const at = {
    x: feet.x,
    y: Math.max(lens.pixelsPerTile * 2, feet.y - (top + 1) * lens.pixelsPerTile),
  };
  view.label({
    key: `pattern ${foe.id}`,
    kind: "pattern",
    text: names.join(" + "),
    at,
    contained: true,
  });
}

import { clamp } from "#kernel";
import type { Game } from "../../rules/index.ts";
import { type Ground, groundOf } from "../stage/maths.ts";

/** How far the window may look away from the hero. A phone shows 5.75 tiles on each side. */
const GLANCE_TILES = 2.2;

/** What a window smaller than the room centres on: the hero, with a glance at what matters most. */
export function focusOf({ save }: Game, hero: Ground): Ground {
  const { place, dive, prompts } = save;
  const boss = place.foes.find(({ id }) => id === place.battle?.boss);
  if (boss && prompts[0]?.kind === "scene") return groundOf(boss);
  if (dive && !boss) return hero;
  const x = boss ? groundOf(boss).x : place.width / 2;
  return { x: hero.x + clamp((x - hero.x) / 2, -GLANCE_TILES, GLANCE_TILES), z: hero.z };
}

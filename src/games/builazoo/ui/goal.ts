import { minBy } from "#kernel";
import { EGGS, type Egg } from "../rules/species.ts";
import { isOnSale, upgradeCost } from "../rules/zoo/actions.ts";
import type { Scene } from "../rules/zoo/state.ts";

export interface Step {
  readonly upgrade: "research" | "map";
  readonly cost: number;
}

/** The first egg that no lab sells to this zoo yet, and the cheapest upgrade that it lacks. */
export function nextUnlock(scene: Scene): { egg: Egg; step: Step } | undefined {
  const egg = EGGS.find((one) => !isOnSale(scene, one));
  if (!egg) return undefined;
  const needed = { research: egg.research, map: egg.lab };
  const steps = (["research", "map"] as const)
    .filter((upgrade) => scene.levels[upgrade] < needed[upgrade])
    .map((upgrade) => ({ upgrade, cost: upgradeCost(scene, upgrade) ?? 0 }));
  const step = minBy(steps, ({ cost }) => cost);
  return step && { egg, step };
}

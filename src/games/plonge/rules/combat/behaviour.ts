import { type Game, ticks } from "../core/game.ts";
import type { Attack } from "../master/index.ts";
import type { Cast, Foe, Spot } from "../state/index.ts";
import { addDanger, type DangerPlan } from "./dangers.ts";

/** One foe's attack, with all that its behaviour needs. */
export interface Casting {
  readonly game: Game;
  readonly foe: Foe;
  readonly cast: Cast;
  readonly attack: Attack;
  readonly damage: number;
}

/** How a behaviour plays out. Every one that hurts is telegraphed during its wind-up. */
export interface Conduct {
  readonly windupSeconds: number;
  /** The gap from which it can start, in tiles. */
  readonly range: number;
  /** It backs off from a closer target. */
  readonly keepsAway?: number;
  readonly needsSight?: boolean;
  /** It moves its foe, so a boss cannot pair it with another that does. */
  readonly moves?: boolean;
  telegraph(casting: Casting): void;
  /** Returns how many ticks the strike lasts, if more than a moment. */
  strike?(casting: Casting): number | undefined;
  duringWindup?(casting: Casting): void;
  duringStrike?(casting: Casting): void;
}

/** Adds a danger that lands as the wind-up ends, from the foe unless told otherwise. */
export function threaten(
  { game, foe, cast, attack, damage }: Casting,
  plan: Pick<DangerPlan, "shape"> & Partial<DangerPlan>,
): void {
  addDanger(game, {
    x: foe.x,
    y: foe.y,
    owner: foe.id,
    look: attack.behaviour,
    sprite: attack.sprite,
    damage,
    angle: cast.angle,
    delay: cast.left + 1,
    pool: ticks(attack.poolSeconds ?? 0),
    ...plan,
  });
}

/** Adds an outline that announces a strike without being one. */
export function outline(
  casting: Casting,
  plan: Pick<DangerPlan, "shape"> & Partial<DangerPlan>,
): void {
  threaten(casting, { look: "aim", damage: 0, life: 0, pool: 0, follows: true, ...plan });
}

export function targetOf({ save }: Game, foe: Foe): Spot {
  const ward = save.place.battle?.ward;
  return foe.vandal && ward && ward.hp > 0 ? ward : save.hero;
}

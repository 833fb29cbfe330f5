import { deny, emit, type Game, need, removeWhere, ticks } from "../core/game.ts";
import { ahead, isWithin, nearest, spotOf, units } from "../core/geometry.ts";
import { freeSpot } from "../core/grid.ts";
import { mealMatches } from "../core/inventory.ts";
import { enduranceMax, stat } from "../core/stats.ts";
import type { DishEffect } from "../master/index.ts";
import { journal } from "../story/journal.ts";
import { resistanceOf } from "./damage.ts";
import { addDanger } from "./dangers.ts";
import { heal } from "./wounds.ts";

const EATING_TICKS = 24;
const THROW_RANGE = 8000;

export function usePocket(game: Game, pocket: number): void {
  const { pockets, prompts, hero } = game.save;
  const meal = pockets[pocket];
  if (hero.eating) return;
  if (!meal) {
    deny(game, "hands_empty");
    return;
  }
  const isWanted = journal(game).some(({ step }) =>
    step?.leads.some(({ bring }) => bring && mealMatches(game, meal, bring)),
  );
  const isBomb = need(game.master.dishes, meal.dish).effect.bomb !== undefined;
  if (isWanted && !isBomb) prompts.push({ kind: "eat", pocket });
  else startEating(game, pocket);
}

export function startEating({ save }: Game, pocket: number): void {
  save.hero.eating = { pocket, left: EATING_TICKS };
}

export function updateDigestion(game: Game): void {
  const { hero, place } = game.save;
  if (hero.eating && --hero.eating.left === 0) {
    finishEating(game, hero.eating.pocket);
    hero.eating = null;
  }
  if (place.ticks % ticks(1) === 0) heal(game, stat(game, "regeneration"));
  removeWhere(hero.effects, (effect) => {
    if (--effect.left > 0) return false;
    emit(game, { type: "effectEnded", dish: effect.dish });
    return true;
  });
}

export function restoreEndurance(game: Game, seconds: number): void {
  const { hero } = game.save;
  hero.endurance = Math.min(enduranceMax(game), hero.endurance + ticks(seconds) * 100);
}

function finishEating(game: Game, pocket: number): void {
  const { hero, pockets } = game.save;
  const meal = pockets[pocket];
  if (!meal) return;
  const { effect } = need(game.master.dishes, meal.dish);
  emit(game, { type: "ate", dish: meal.dish });
  if (++meal.used >= (effect.bomb?.throws ?? 1)) pockets[pocket] = null;
  if (effect.bomb) throwBomb(game, meal.dish, effect.bomb);

  heal(game, effect.heal ?? 0);
  restoreEndurance(game, effect.enduranceSeconds ?? 0);
  hero.blocks += effect.blocks ?? 0;
  if (!effect.seconds) return;
  removeWhere(hero.effects, ({ dish }) => dish === meal.dish);
  hero.effects.push({ dish: meal.dish, left: ticks(effect.seconds) });
}

/** Goes first to what only a blast can hurt, so that a throw at debris is never wasted. */
function throwBomb(game: Game, dish: string, bomb: NonNullable<DishEffect["bomb"]>): void {
  const { hero, place } = game.save;
  const inRange = place.foes.filter((foe) => isWithin(hero, foe, THROW_RANGE));
  const needBlast = inRange.filter((foe) => resistanceOf(game, foe)?.yieldsTo.includes("blast"));
  const target = nearest(hero, needBlast) ?? nearest(hero, inRange);
  addDanger(game, {
    ...spotOf(target ?? freeSpot(place, ahead(hero, hero.facing, units(5)))),
    shape: "circle",
    look: "bomb",
    sprite: need(game.master.dishes, dish).sprite,
    hurts: "foes",
    damage: bomb.damage,
    radius: units(bomb.radius),
    delay: ticks(0.45),
    fromX: hero.x,
    fromY: hero.y,
  });
}

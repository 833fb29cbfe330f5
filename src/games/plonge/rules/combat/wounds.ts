import { type Game, show, ticks } from "../core/game.ts";
import { spotOf } from "../core/geometry.ts";
import { scale, stat } from "../core/stats.ts";

// What hurts and heals the hero, and the object that a fight asks them to protect.

export function isVulnerable({ save: { hero } }: Game): boolean {
  return hero.invulnerable === 0 && hero.dashing === 0 && hero.hp > 0;
}

export function hurtHero(game: Game, damage: number): void {
  const { save } = game;
  const { hero, place } = save;
  if (!isVulnerable(game) || damage === 0) return;
  hero.invulnerable = ticks(0.7);
  if (!save.dive) {
    hero.stunned = ticks(0.6);
    hero.invulnerable += hero.stunned;
    show(game, { type: "hurt", ...spotOf(hero), amount: 0 });
    return;
  }
  if (hero.roomBlocks > 0 || hero.blocks > 0) {
    if (hero.roomBlocks > 0) hero.roomBlocks--;
    else hero.blocks--;
    show(game, { type: "blocked", ...spotOf(hero) });
    return;
  }
  const amount = scale(damage, [save.assists.damagePercent]);
  hero.hp = Math.max(0, hero.hp - amount);
  if (place.battle && amount > 0) place.battle.hits++;
  save.hitStop = 6;
  show(game, { type: "hurt", ...spotOf(hero), amount });
}

export function hurtWard(game: Game, damage: number): void {
  const ward = game.save.place.battle?.ward;
  if (!ward || ward.hp === 0 || damage === 0) return;
  const amount = scale(damage, [game.save.assists.damagePercent]);
  ward.hp = Math.max(0, ward.hp - amount);
  show(game, { type: "wardHurt", ...spotOf(ward), amount });
}

export function heal(game: Game, points: number): void {
  const { hero } = game.save;
  const amount = Math.min(points, stat(game, "hp") - hero.hp);
  if (amount <= 0) return;
  hero.hp += amount;
  show(game, { type: "healed", ...spotOf(hero), amount });
}

import { checkFall, updateBattle } from "./combat/battle.ts";
import { updateDangers } from "./combat/dangers.ts";
import { updateLoot } from "./combat/loot.ts";
import { removeFallen, updateFoes } from "./combat/minds.ts";
import { updateDigestion } from "./combat/pockets.ts";
import { updateShots } from "./combat/shots.ts";
import type { Game } from "./core/game.ts";
import { readButtons, updateHero } from "./hero.ts";
import { type Controls, controlsOf, type Frame } from "./input.ts";
import { updateKitchen } from "./kitchen/service.ts";
import { settle } from "./story/triggers.ts";
import { checkDoors } from "./world/doors.ts";

/** In slow motion, one tick in this many is played. */
export const SLOW_MOTION_RATIO = 3;

/** Plays a sixtieth of a second. Nothing happens while a prompt waits for its answer. */
export function tick(game: Game, frame: Frame): void {
  const { save } = game;
  game.events = [];
  if (save.prompts.length > 0) return;
  const controls = controlsOf(frame);
  save.tick++;
  if (save.dive) save.dive.ticks++;
  readButtons(save, controls.buttons);

  if (save.hitStop > 0) {
    save.hitStop--;
  } else if (save.slowMotion === 0 || --save.slowMotion % SLOW_MOTION_RATIO === 0) {
    play(game, controls);
  }
  settle(game);
}

function play(game: Game, controls: Controls): void {
  const { save } = game;
  const { place } = save;
  place.ticks++;
  updateHero(game, controls);
  if (save.place !== place) return;

  updateFoes(game);
  updateShots(game);
  updateDangers(game);
  removeFallen(game);
  updateLoot(game);
  updateKitchen(game);
  if (save.dive) {
    updateDigestion(game);
    if (place.battle && save.hero.hp > 0) updateBattle(game, place.battle);
    checkFall(game);
  }
  if (save.place === place && save.prompts.length === 0) checkDoors(game);
}

import { startBattle } from "./combat/battle.ts";
import { startEating } from "./combat/pockets.ts";
import { emit, type Game, interject, need } from "./core/game.ts";
import { addCount, increase, tally } from "./core/ledger.ts";
import type { Denial } from "./input.ts";
import { leaveEvening, restartEveningStep } from "./kitchen/evenings.ts";
import { closeForTheDay } from "./kitchen/service.ts";
import type { Prompt } from "./state/index.ts";
import { sceneOf } from "./story/journal.ts";
import { endDive, startNewDay } from "./world/dive.ts";
import { passDoor } from "./world/doors.ts";

/** Answers the first prompt with a choice, or with `null` to close it. */
export function answer(game: Game, index: number | null): Denial | null {
  const { prompts, dive } = game.save;
  const [prompt] = prompts;
  if (!prompt) return "not_now";

  if (prompt.kind === "scene") {
    const { choices = [] } = sceneOf(game) ?? {};
    const choice = choices.find((offered) => offered.index === index);
    if (choices.length > 0 ? !choice : index !== null) return "unknown";
    const { scope = "dimension", onEnd = [] } = need(game.master.scenes, prompt.scene);
    increase(game, scope, "seen", prompt.scene);
    interject(game, [...onEnd, ...(choice?.actions ?? [])]);
  } else if (prompt.kind === "condiment") {
    const condiment = prompt.offer[index ?? -1];
    if (!condiment) return "unknown";
    if (dive) addCount(dive.condiments, condiment, 1);
    tally(game, "condiments");
  } else if (index !== null && index !== 0) {
    return "unknown";
  }

  prompts.shift();
  if (index === null) decline(game, prompt);
  else agree(game, prompt);
  emit(game, { type: "changed" });
  return null;
}

function agree(game: Game, prompt: Prompt): void {
  const { place, kitchen, prompts } = game.save;
  const door = prompt.kind === "threshold" && place.doors[prompt.door];
  if (door) {
    passDoor(game, door);
  } else if (prompt.kind === "eat") {
    startEating(game, prompt.pocket);
  } else if (prompt.kind === "retry" && kitchen.soiree) {
    restartEveningStep(game, kitchen.soiree);
  } else if (prompt.kind === "retry") {
    startBattle(game, prompt.fight);
  } else if (prompt.kind === "sleep") {
    const takings = closeForTheDay(game);
    if (takings) prompts.push({ kind: "takings", takings });
    startNewDay(game);
  }
}

/** Walking on would skip a fight that holds the room, so declining its retry sends the hero home. */
export function holdsTheRoom({ master, save }: Game, lostFight: string | null): boolean {
  const { place, kitchen, ledgers } = save;
  if (kitchen.soiree) return false;
  const isInTheWay = need(master.rooms, place.id).fights?.some(({ fight }) => fight === lostFight);
  return isInTheWay || !(place.id in ledgers.run.cleared);
}

function decline(game: Game, prompt: Prompt): void {
  if (prompt.kind !== "retry") return;
  if (game.save.kitchen.soiree) leaveEvening(game);
  else if (holdsTheRoom(game, prompt.fight)) endDive(game, "retreat");
}

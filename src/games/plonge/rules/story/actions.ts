import { clamp, minBy } from "#kernel";
import { startBattle, winBattle } from "../combat/battle.ts";
import { stun } from "../combat/foes.ts";
import { heal } from "../combat/wounds.ts";
import { amountOf, holds, isFinished } from "../core/conditions.ts";
import { emit, type Game, interject, need, ticks } from "../core/game.ts";
import { earn, gainItem, loseItem, ownedWeapons, pay, takeMeal, teach } from "../core/inventory.ts";
import { increase, recall, record } from "../core/ledger.ts";
import { stat } from "../core/stats.ts";
import { nextEveningStep } from "../kitchen/evenings.ts";
import { grantUpgrade, hire } from "../kitchen/management.ts";
import type { Errand } from "../state/index.ts";
import { endDive, offerCondiment, takePortal } from "../world/dive.ts";
import { openEtal } from "../world/etal.ts";
import { beginRoom, clearRoom, travel } from "../world/rooms.ts";
import { watch } from "./triggers.ts";

/** Keeps a save bounded, whatever a master asks for. */
const MODIFIERS_MAX = 64;
const FACT_MAX = 1_000_000;

export function perform(game: Game, errand: Errand): void {
  const { master, save } = game;
  switch (errand.do) {
    case "if":
      interject(game, holds(game, errand.when) ? errand.yes : errand.no);
      break;
    case "set":
      setFact(game, errand.fact, errand.value ?? 1);
      break;
    case "add":
      setFact(game, errand.fact, recall(game, "facts", errand.fact) + (errand.amount ?? 1));
      break;
    case "give": {
      const amount = amountOf(game, errand.amount ?? 1);
      gainItem(game, errand.item, amount);
      emit(game, { type: "gained", what: "item", id: errand.item, amount });
      break;
    }
    case "take":
      loseItem(game, errand.item, amountOf(game, errand.amount ?? 1));
      break;
    case "earn":
      earn(game, amountOf(game, errand.amount));
      emit(game, { type: "gained", what: "coins", id: "", amount: amountOf(game, errand.amount) });
      break;
    case "pay":
      pay(game, amountOf(game, errand.amount));
      break;
    case "takeDish":
      takeMeal(game, errand);
      break;
    case "giveWeapon":
      giveWeapon(game, errand.weapon);
      break;
    case "confiscate":
      confiscate(game, errand.weapon);
      break;
    case "teach":
      teach(game, errand.dish);
      break;
    case "grant":
      grantUpgrade(game, errand.upgrade);
      break;
    case "hire":
      hire(game, errand.staff, errand.scope);
      break;
    case "advance":
      advanceQuest(game, errand.quest);
      break;
    case "scene":
      save.prompts.push({ kind: "scene", scene: errand.scene });
      break;
    case "remark": {
      const scene = minBy(errand.scenes, (id) => recall(game, "seen", id));
      if (scene) save.prompts.push({ kind: "scene", scene });
      break;
    }
    case "say":
      emit(game, { type: "say", text: errand.text, who: errand.who ?? null });
      break;
    case "cue":
      emit(game, { type: "cue", cue: errand.cue, sprite: errand.sprite ?? null });
      break;
    case "evening":
      if (!save.kitchen.evenings.includes(errand.evening)) {
        save.kitchen.evenings.push(errand.evening);
      }
      break;
    case "modify": {
      const { modifiers } = save.ledgers[errand.scope];
      if (modifiers.length < MODIFIERS_MAX) modifiers.push(errand.modifier);
      break;
    }
    case "award":
      if (recall(game, "achievements", errand.achievement) > 0) break;
      record(game, "meta", "achievements", errand.achievement);
      emit(game, { type: "gained", what: "achievement", id: errand.achievement, amount: 1 });
      break;
    case "heal":
      heal(game, amountOf(game, errand.amount ?? stat(game, "hp")));
      break;
    case "condiment":
      offerCondiment(game);
      break;
    case "open":
      if (errand.screen === "etal") openEtal(game);
      save.prompts.push({ kind: "screen", screen: errand.screen });
      break;
    case "fight":
      if (save.dive) startBattle(game, errand.fight);
      break;
    case "winFight":
      winBattle(game);
      break;
    case "stun":
      for (const foe of save.place.foes) stun(game, foe, ticks(errand.seconds));
      break;
    case "travel":
      travel(game, errand.room);
      break;
    case "ending":
      increase(game, "meta", "endings", errand.ending);
      if (need(master.endings, errand.ending).credits) {
        save.prompts.push({ kind: "ending", ending: errand.ending });
      }
      break;
    case "endDive":
      endDive(game, "story");
      break;
    case "endDimension":
      takePortal(game);
      break;
    case "beginRoom":
      beginRoom(game);
      break;
    case "clearRoom":
      clearRoom(game);
      break;
    case "returned":
      save.returned = true;
      watch(game);
      save.returned = false;
      break;
    case "nextEveningStep":
      nextEveningStep(game);
      break;
  }
}

function setFact(game: Game, fact: string, value: number): void {
  const bounded = clamp(value, -FACT_MAX, FACT_MAX);
  record(game, need(game.master.facts, fact).scope, "facts", fact, bounded);
}

/** A new weapon goes to the slot that is not in use, so that one button tries it. */
function giveWeapon(game: Game, weapon: string): void {
  const { hero } = game.save;
  if (recall(game, "weapons", weapon) > 0) return;
  record(game, "meta", "weapons", weapon);
  hero.weapons[hero.slot === 0 ? 1 : 0] = weapon;
  emit(game, { type: "gained", what: "weapon", id: weapon, amount: 1 });
}

function confiscate(game: Game, weapon: string): void {
  const { hero } = game.save;
  record(game, "run", "confiscated", weapon);
  const spare = ownedWeapons(game).findLast((owned) => !hero.weapons.includes(owned));
  for (const slot of [0, 1] as const) {
    if (hero.weapons[slot] === weapon) hero.weapons[slot] = spare ?? game.master.hero.bareHands;
  }
}

export function advanceQuest(game: Game, id: string): void {
  if (isFinished(game, id)) return;
  const { scope, steps } = need(game.master.quests, id);
  const reached = recall(game, "quests", id);
  record(game, scope, "quests", id, reached + 1);
  emit(game, { type: "quest", quest: id, finished: reached === steps.length });
  interject(game, steps[reached - 1]?.onDone);
}

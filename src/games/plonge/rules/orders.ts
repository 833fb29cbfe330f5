import { fightOf } from "./combat/battle.ts";
import { isMoment } from "./core/conditions.ts";
import { deny, emit, find, type Game } from "./core/game.ts";
import { ownedWeapons } from "./core/inventory.ts";
import type { Denial, Order } from "./input.ts";
import { interact, isInReach, targets } from "./interact.ts";
import { leaveEvening } from "./kitchen/evenings.ts";
import { movePiece, pieceById } from "./kitchen/furniture.ts";
import { unpack } from "./kitchen/hands.ts";
import { assign, buyUpgrade, setMenu } from "./kitchen/management.ts";
import { recipesAt, startCooking } from "./kitchen/stations.ts";
import type { Screen } from "./master/index.ts";
import { answer } from "./prompts.ts";
import { settle } from "./story/triggers.ts";
import { endDive } from "./world/dive.ts";
import { trade } from "./world/etal.ts";
import { stops } from "./world/links.ts";
import { travel } from "./world/rooms.ts";

/** Applies a menu choice between two ticks. A refused one changes nothing. */
export function order(game: Game, given: Order): Denial | null {
  game.events = [];
  const denial = obey(game, given);
  if (denial && game.events.length === 0) deny(game, denial);
  settle(game);
  return denial;
}

function isShowing({ save }: Game, screen: Screen): boolean {
  const [prompt] = save.prompts;
  return prompt?.kind === "screen" && prompt.screen === screen;
}

function obey(game: Game, given: Order): Denial | null {
  const { save } = game;
  const isHome = save.dive === null;
  switch (given.type) {
    case "close":
      return answer(game, null);
    case "choose":
      return answer(game, given.index);
    case "use": {
      const target = targets(game).find(({ key }) => key === given.target);
      if (save.prompts.length > 0 || save.hero.stunned > 0) return "not_now";
      if (!target) return "unknown";
      return isInReach(game, target) ? interact(game, target) : "too_far";
    }
    case "equip":
      return equip(game, given.slot, given.weapon);
    case "retreat":
      return retreat(game);
    case "track":
      if (given.quest !== null && !find(game.master.quests, given.quest)) return "unknown";
      save.tracked = given.quest;
      return null;
    case "assist":
      save.assists = { ...given.assists };
      return null;
    case "setMenu":
      return isHome ? setMenu(game, given.dishes) : "not_now";
    case "cook":
      return cook(game, given.dish);
    case "unpack":
      return isHome && !save.kitchen.soiree ? unpack(game, given.pocket) : "not_now";
    case "buy":
      return isHome ? buyUpgrade(game, given.upgrade) : "not_now";
    case "assign":
      return isHome ? assign(game, given.staff, given.role) : "not_now";
    case "move":
      return isMoment(game, "closed") ? movePiece(game, given.piece, given.x, given.y) : "not_now";
    case "trade":
      return isShowing(game, "etal") ? trade(game, given.ware) : "not_now";
    case "ride":
      if (!isShowing(game, "rame") || isHome) return "not_now";
      if (!stops(game).includes(given.room) || given.room === save.place.id) return "unknown";
      save.prompts.shift();
      travel(game, given.room);
      return null;
  }
}

function equip(game: Game, slot: 0 | 1, weapon: string): Denial | null {
  const { weapons } = game.save.hero;
  const other = slot === 0 ? 1 : 0;
  if (!ownedWeapons(game).includes(weapon)) return "unknown";
  if (weapons[other] === weapon) weapons[other] = weapons[slot];
  weapons[slot] = weapon;
  emit(game, { type: "swapped", weapon });
  return null;
}

function retreat(game: Game): Denial | null {
  const { dive, place, kitchen, prompts, agenda } = game.save;
  if (prompts.length > 0 || agenda.length > 0 || (!dive && !kitchen.soiree)) return "not_now";
  if (!dive) leaveEvening(game);
  else endDive(game, place.battle && !fightOf(game)?.friendly ? "gaveUp" : "retreat");
  return null;
}

function cook(game: Game, dish: string): Denial | null {
  const { prompts, hero } = game.save;
  const piece = prompts[0]?.kind === "cook" ? pieceById(game, prompts[0].piece) : undefined;
  if (!piece) return "not_now";
  const recipe = recipesAt(game, piece).find((known) => known.dish === dish);
  if (!recipe) return "unknown";
  if (!recipe.inStock) return "ingredients_short";
  prompts.shift();
  startCooking(game, hero, piece, dish, true);
  return null;
}

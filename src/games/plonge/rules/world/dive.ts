import { fightOf } from "../combat/battle.ts";
import { collectDropped } from "../combat/loot.ts";
import {
  dimensionOf,
  emit,
  type Game,
  need,
  removeWhere,
  roll,
  roomOf,
  schedule,
} from "../core/game.ts";
import { centreOf } from "../core/geometry.ts";
import { freeSpot } from "../core/grid.ts";
import { addCount, newLedger, setCount, tally } from "../core/ledger.ts";
import { enduranceMax, gatherModifiers, stat } from "../core/stats.ts";
import { newHero } from "../hero.ts";
import { furnish, newKitchen } from "../kitchen/furniture.ts";
import { packHands } from "../kitchen/hands.ts";
import { muster } from "../kitchen/management.ts";
import { closeForTheDay } from "../kitchen/service.ts";
import type { Counts, Dive, Summary } from "../state/index.ts";
import { learnNote } from "../story/triggers.ts";
import { occupantOf } from "./links.ts";
import { emptyPlace, enterRoom, layoutOf, refreshPlace } from "./rooms.ts";

const CONDIMENTS_OFFERED = 3;
const CONDIMENT_TAKES = 2;

function refreshHero(game: Game): void {
  const { save } = game;
  save.hero = { ...newHero(save.hero.weapons, save.hero.slot), held: save.hero.held };
  gatherModifiers(game);
  save.hero.hp = stat(game, "hp");
  save.hero.endurance = enduranceMax(game);
}

export function startDive(
  game: Game,
  slot: string | undefined = dimensionOf(game).column[0]?.room,
): void {
  const { save } = game;
  if (slot === undefined) return;
  packHands(game);
  save.collapsed = false;
  save.dive = {
    path: [],
    furthest: 0,
    rolled: {},
    picked: {},
    haul: {},
    coins: 0,
    kills: 0,
    quotas: 0,
    ticks: 0,
    condiments: {},
    stall: null,
  };
  refreshHero(game);
  tally(game, "dives");
  enterRoom(game, occupantOf(game, slot), slot);
}

/** Puts the hero in the restaurant, by its front door. */
export function comeHome(game: Game): void {
  const { master, save } = game;
  const { room, entrance } = master.home;
  save.dive = null;
  save.ledgers.run = newLedger();
  save.hitStop = 0;
  save.slowMotion = 0;
  save.place = emptyPlace(master, room, room, layoutOf(game, room));
  removeWhere(save.agenda, (errand) => errand.do === "beginRoom" || errand.do === "clearRoom");
  muster(game);
  refreshHero(game);
  furnish(game);
  refreshPlace(game);
  Object.assign(save.hero, freeSpot(save.place, centreOf([entrance[0], entrance[1] - 2])));
  emit(game, { type: "entered", room });
}

export function startNewDay(game: Game): void {
  game.save.day++;
  tally(game, "days");
  learnNote(game, "clue");
  emit(game, { type: "newDay" });
}

export function endDive(game: Game, outcome: Summary["outcome"]): void {
  const { master, save } = game;
  const { dive } = save;
  if (!dive) return;
  const fight = fightOf(game);
  const isCollapse = outcome !== "retreat" && outcome !== "story";
  collectDropped(game);
  const { kept, lost } = unload(game, dive, isCollapse && !fight?.doomSeconds);
  const takings = closeForTheDay(game);
  const { coins, kills, furthest, ticks } = dive;
  const summary = { outcome, kept, lost, coins, kills, furthest, ticks, takings };

  save.collapsed = isCollapse;
  if (isCollapse) tally(game, "collapses");
  comeHome(game);
  startNewDay(game);
  save.prompts = [{ kind: "summary", summary }];
  if (isCollapse) schedule(game, fight?.onLose);
  schedule(game, master.hero.onDiveEnd);
  schedule(game, roomOf(game).onEnter);
  schedule(game, [{ do: "returned" }]);
}

/** Moves the haul to the larder. A collapse loses half of each ingredient, rounded down. */
function unload(game: Game, { haul }: Dive, spills: boolean): Pick<Summary, "kept" | "lost"> {
  const kept: Counts = {};
  const lost: Counts = {};
  for (const [item, amount] of Object.entries(haul)) {
    const isSpilt = spills && need(game.master.items, item).kind !== "quest";
    const loss = isSpilt ? Math.floor(amount / 2) : 0;
    setCount(lost, item, loss);
    setCount(kept, item, amount - loss);
    addCount(game.save.stock, item, amount - loss);
  }
  return { kept, lost };
}

/** Erases all that belongs to this dimension, and opens the next one's premises. */
export function takePortal(game: Game): void {
  const { master, save } = game;
  if (save.dimension >= master.dimensions.length) {
    endDive(game, "story");
    return;
  }
  arriveIn(game, save.dimension + 1);
  save.prompts = [{ kind: "portal", dimension: save.dimension }];
}

export function arriveIn(game: Game, dimension: number): void {
  const { master, save } = game;
  save.dimension = dimension;
  save.day++;
  save.ledgers.dimension = newLedger();
  save.coins = 0;
  save.stock = {};
  save.pockets = save.pockets.map(() => null);
  save.armed = {};
  save.collapsed = false;
  save.kitchen = newKitchen(master, save.kitchen.menu);
  comeHome(game);
  schedule(game, dimensionOf(game).onStart);
  schedule(game, roomOf(game).onEnter);
}

export function openCondiments({ master, save }: Game): string[] {
  return Object.keys(master.condiments).filter(
    (id) => (save.dive?.condiments[id] ?? 0) < CONDIMENT_TAKES,
  );
}

export function offerCondiment(game: Game): void {
  const open = game.save.dive ? openCondiments(game) : [];
  if (open.length === 0) return;
  const offer = roll(game, "loot", (dice) => dice.shuffle(open)).slice(0, CONDIMENTS_OFFERED);
  game.save.prompts.unshift({ kind: "condiment", offer });
}

import { maxBy, minBy } from "#kernel";
import {
  amountOf,
  BUTTON,
  carriedMeals,
  doneness,
  frameOf,
  type Game,
  isInStock,
  isMeal,
  isPrecious,
  type JournalEntry,
  type Lead,
  mealMatches,
  menuChoices,
  need,
  piecesOf,
  stat,
  upgradeOffers,
} from "../rules/index.ts";
import { approach, type Move, targetOf, useFixture } from "./cook.ts";

type Bring = NonNullable<Lead["bring"]>;

/** The dearest dishes in stock, sparing what a quest asks for. */
export function setBestMenu(game: Game, quests: readonly JournalEntry[]): Move | undefined {
  const { master, save } = game;
  const spared = quests.flatMap(({ step }) => step?.leads.map(({ gather }) => gather) ?? []);
  const dishes = menuChoices(game)
    .filter((dish) => isInStock(game, dish, save.stock) && !isPrecious(game, dish))
    .filter((dish) => !need(master.dishes, dish).ingredients.some((item) => spared.includes(item)))
    .sort((first, second) => need(master.dishes, second).price - need(master.dishes, first).price)
    .slice(0, stat(game, "menuSize"));
  return dishes.join() === save.kitchen.menu.join() ? undefined : { type: "setMenu", dishes };
}

/** Buys the cheapest upgrade that helps in a fight, keeping the coins that a quest asks for. */
export function shop(game: Game, quests: readonly JournalEntry[]): Move | undefined {
  const owed = Math.max(0, ...quests.map(({ lead }) => amountOf(game, lead?.coins ?? 0)));
  const { hero, coins } = game.save;
  const useful = upgradeOffers(game)
    .filter(({ locked, price }) => !locked && price !== null && price <= coins - owed)
    .filter(({ upgrade }) =>
      upgrade.modifiers.some(
        ({ stat: name, of }) =>
          ["hp", "endurance", "damage", "pockets"].includes(name) &&
          (of === undefined || of === hero.weapons[hero.slot]),
      ),
    );
  const offer = minBy(useful, ({ price }) => price ?? 0);
  return offer && { type: "buy", upgrade: offer.id };
}

export function dishFor({ master }: Game, { dish }: Bring): string {
  return dish ?? master.home.fallbackDish;
}

export function isCarried(game: Game, bring: Bring): boolean {
  return carriedMeals(game).some((meal) => mealMatches(game, meal, bring));
}

export function canPrepare(game: Game, bring: Bring): boolean {
  const { stock } = game.save;
  const hasChili = bring.tag !== "lava" || game.master.home.lavaItem in stock;
  return hasChili && isInStock(game, dishFor(game, bring), stock);
}

/** The next step in cooking, spicing and packing a dish; nothing once it is in a pocket. */
export function prepare(game: Game, bring: Bring, isForHome: boolean): Move | undefined {
  const { hero, pockets, tick } = game.save;
  const dish = dishFor(game, bring);
  const held = hero.hands.findLast(isMeal);
  if (held?.dish === dish && !mealMatches(game, held, bring)) return useFixture(game, "spice");
  if (held?.dish === dish && isForHome) return undefined;
  if (held?.dish === dish && pockets.includes(null)) {
    return tick % 2 === 0 ? frameOf({ buttons: BUTTON.pocket1 }) : 0;
  }
  if (held) return useFixture(game, "bin");
  if (isCarried(game, bring)) return undefined;
  if (!isForHome && !pockets.includes(null)) return { type: "unpack", pocket: pockets.length - 1 };

  const stations = piecesOf(game, need(game.master.dishes, dish).station);
  const station = stations.find(({ cooking }) => cooking) ?? stations[0];
  if (!station || (!station.cooking && !canPrepare(game, bring))) return undefined;
  const isCooking = station.cooking !== null && doneness(station.cooking) === "cooking";
  return isCooking ? 0 : approach(game, targetOf(station));
}

/** The best healing dish that could be packed now. */
export function packedLunch(game: Game): Bring | undefined {
  const { master, save } = game;
  const heals = (dish: string) => need(master.dishes, dish).effect.heal ?? 0;
  const healing = menuChoices(game).filter(
    (one) => heals(one) > 20 && isInStock(game, one, save.stock),
  );
  const dish = maxBy(healing, heals);
  return dish && save.pockets.includes(null) && !isCarried(game, { dish }) ? { dish } : undefined;
}

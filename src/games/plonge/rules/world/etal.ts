import { dailyDice, emit, entriesOf, find, type Game } from "../core/game.ts";
import { gainItem, pay } from "../core/inventory.ts";
import { recall } from "../core/ledger.ts";
import type { Denial } from "../input.ts";
import { learnNote, nextNote } from "../story/triggers.ts";
import { offerCondiment, openCondiments } from "./dive.ts";

const PRICES = { ingredient: 4, condiment: 30, rumour: 15 };
const INGREDIENTS_SOLD = 4;
const STOCK_EACH = 5;

export interface Ware {
  /** An item, `condiment` or `rumour`. */
  readonly id: string;
  readonly price: number;
  readonly left: number;
}

/** Stocks the stall at the first visit of a dive. */
export function openEtal(game: Game): void {
  const { dive } = game.save;
  if (!dive || dive.stall) return;
  const found = entriesOf(game.master.items)
    .filter(([id, { kind }]) => kind === "ingredient" && recall(game, "gathered", id) > 0)
    .map(([id]) => id);
  const sold = dailyDice(game, "etal").shuffle(found).slice(0, INGREDIENTS_SOLD);
  dive.stall = {
    ...Object.fromEntries(sold.map((id) => [id, STOCK_EACH])),
    condiment: 1,
    rumour: 1,
  };
}

export function wares(game: Game): Ware[] {
  const stall = game.save.dive?.stall;
  if (!stall) return [];
  const ware = (id: string, price: number, isOpen = true) => ({
    id,
    price,
    left: isOpen ? (stall[id] ?? 0) : 0,
  });
  return [
    ...Object.keys(game.master.items)
      .filter((id) => id in stall)
      .map((id) => ware(id, PRICES.ingredient)),
    ware("condiment", PRICES.condiment, openCondiments(game).length > 0),
    ware("rumour", PRICES.rumour, nextNote(game, "rumour") !== undefined),
  ];
}

export function trade(game: Game, id: string): Denial | null {
  const { dive, coins } = game.save;
  const ware = wares(game).find((offered) => offered.id === id);
  if (!ware || !dive?.stall) return "unknown";
  if (ware.left === 0) return "sold_out";
  if (ware.price > coins) return "coins_short";

  pay(game, ware.price);
  dive.stall[id] = ware.left - 1;
  if (find(game.master.items, id)) {
    gainItem(game, id, 1);
    emit(game, { type: "gained", what: "item", id, amount: 1 });
  } else if (id === "condiment") {
    offerCondiment(game);
  } else {
    learnNote(game, "rumour");
  }
  return null;
}

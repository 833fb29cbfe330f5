import { uniq } from "#kernel";
import { holds } from "../core/conditions.ts";
import { emit, entriesOf, find, type Game, need } from "../core/game.ts";
import { isMeal, pay } from "../core/inventory.ts";
import { recall, record, tally } from "../core/ledger.ts";
import { stat } from "../core/stats.ts";
import type { Denial } from "../input.ts";
import type { Role, Scope, Upgrade } from "../master/index.ts";
import { piecesOf } from "./furniture.ts";
import { menuChoices } from "./tickets.ts";
import { postOf } from "./workers.ts";

export interface UpgradeOffer {
  readonly id: string;
  readonly upgrade: Upgrade;
  readonly rank: number;
  /** `null` at the last rank. */
  readonly price: number | null;
  readonly locked: boolean;
}

export function upgradeOffers(game: Game): UpgradeOffer[] {
  return entriesOf(game.master.upgrades)
    .filter(([, { prices }]) => prices.length > 0)
    .map(([id, upgrade]) => {
      const rank = recall(game, "upgrades", id);
      const price = upgrade.prices[rank] ?? null;
      return { id, upgrade, rank, price, locked: !holds(game, upgrade.when) };
    });
}

export function buyUpgrade(game: Game, id: string): Denial | null {
  const offer = upgradeOffers(game).find((offered) => offered.id === id);
  if (!offer) return "unknown";
  if (offer.locked) return "locked";
  if (offer.price === null) return "sold_out";
  if (offer.price > game.save.coins) return "coins_short";
  pay(game, offer.price);
  tally(game, "bought");
  grantUpgrade(game, id);
  return null;
}

export function grantUpgrade(game: Game, id: string): void {
  const { scope, prices } = need(game.master.upgrades, id);
  const rank = recall(game, "upgrades", id) + 1;
  if (rank > Math.max(1, prices.length)) return;
  record(game, scope, "upgrades", id, rank);
  emit(game, { type: "gained", what: "upgrade", id, amount: rank });
}

export function hire(game: Game, staff: string, scope: Scope): void {
  const isNew = recall(game, "staff", staff) === 0;
  record(game, scope, "staff", staff);
  muster(game);
  if (isNew) emit(game, { type: "gained", what: "staff", id: staff, amount: 1 });
}

function hasVacancy(game: Game): boolean {
  return game.save.kitchen.workers.filter(({ role }) => role).length < stat(game, "workers");
}

/** Makes the brigade match who is hired. A newcomer goes on duty if there is room. */
export function muster(game: Game): void {
  const { kitchen } = game.save;
  kitchen.workers = kitchen.workers.filter(({ staff }) => recall(game, "staff", staff) > 0);
  for (const [staff, { role }] of entriesOf(game.master.staff)) {
    if (!recall(game, "staff", staff) || kitchen.workers.some((one) => one.staff === staff)) {
      continue;
    }
    const { x, y } = postOf(game, kitchen.workers.length);
    const duty = hasVacancy(game) ? role : null;
    kitchen.workers.push({ x, y, staff, role: duty, hands: [], chore: null, goal: 0 });
  }
}

export function assign(game: Game, staff: string, role: Role | null): Denial | null {
  const worker = game.save.kitchen.workers.find((one) => one.staff === staff);
  if (!worker || !find(game.master.staff, staff)) return "unknown";
  if (role && !worker.role && !hasVacancy(game)) return "brigade_full";
  const [sink] = piecesOf(game, "sink");
  for (const load of role ? [] : worker.hands.splice(0)) {
    if (sink && !isMeal(load)) sink.dirty += load.count;
  }
  Object.assign(worker, { role, chore: null, goal: 0 });
  emit(game, { type: "changed" });
  return null;
}

export function setMenu(game: Game, dishes: readonly string[]): Denial | null {
  const choices = menuChoices(game);
  const menu = uniq(dishes);
  if (!menu.every((dish) => choices.includes(dish))) return "unknown";
  if (menu.length === 0 || menu.length > stat(game, "menuSize")) return "menu_size";
  game.save.kitchen.menu = menu;
  emit(game, { type: "changed" });
  return null;
}

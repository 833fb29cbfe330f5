import { type Dice, maxBy, minBy } from "#kernel";
import { AUCTION, KEEPER, KEEPER_TRADES_EVERY_MS } from "../balance.ts";
import { askLot } from "../post.ts";
import type { Strategy } from "../profile.ts";
import { speciesOf, worthOf } from "../species.ts";
import { allAnimals, freeNests, freeReception } from "../zoo/grid.ts";
import type { Run } from "../zoo/run.ts";
import type { Animal, Zoo } from "../zoo/state.ts";
import type { Offer } from "./offer.ts";
import { listAnimal, placeBid } from "./trading.ts";

/** Far above any animal's value, so that a player's lot always comes first. */
const PLAYER_PRIORITY = 1e9;

function askFor(animal: Animal, { ask }: Strategy): number {
  return Math.ceil((worthOf(animal) * ask) / 100);
}

export function listSpares(run: Run, strategy: Strategy, lotIds: Dice): void {
  const spares = run.zoo.reception.filter(({ isSpare, isFavourite }) => isSpare && !isFavourite);
  for (const animal of spares) listAnimal(run, animal, askFor(animal, strategy), lotIds);
}

/** An NPC zoo keeps the market from running dry. */
export function listCheapest(run: Run, strategy: Strategy, lotIds: Dice): void {
  const cheapest = minBy(allAnimals(run.zoo), worthOf);
  if (cheapest) listAnimal(run, cheapest, askFor(cheapest, strategy), lotIds);
}

export function isTradeDue(zoo: Zoo, nowMs: number): boolean {
  return zoo.keeper.mode === "always" && nowMs - zoo.tradedAtMs >= KEEPER_TRADES_EVERY_MS;
}

export function collectReady({ zoo, letters }: Run): void {
  const ready = [...zoo.stakes, ...zoo.sales].filter(({ isReady }) => isReady);
  const babies = ready.filter(({ isBaby }) => isBaby).slice(0, freeNests(zoo));
  const adults = ready.filter(({ isBaby }) => !isBaby).slice(0, freeReception(zoo));
  for (const { lotId } of [...babies, ...adults]) {
    letters.push(askLot(lotId, { type: "collect", zooId: zoo.id }));
  }
}

function isTempting(zoo: Zoo, strategy: Strategy, offer: Offer): boolean {
  const { colour, research, value } = speciesOf(offer.species);
  const percent = strategy.bid + (strategy.likes.includes(colour) ? KEEPER.likedBidBonus : 0);
  // An NPC zoo keeps its last bid for players, who would otherwise find every purse tied up.
  const isReserved = zoo.isNpc && zoo.stakes.length >= AUCTION.stakesMax - 1;
  return (
    !(isReserved && offer.seller?.isNpc) &&
    ![...zoo.sales, ...zoo.stakes].some(({ lotId }) => lotId === offer.lotId) &&
    research <= zoo.levels.research &&
    offer.minBid * 100 <= Math.min(value * percent, zoo.coins * strategy.spend)
  );
}

export function bidOnce(run: Run, strategy: Strategy, offers: readonly Offer[]): void {
  const chosen = maxBy(
    offers.filter((offer) => isTempting(run.zoo, strategy, offer)),
    (offer) => (offer.seller?.isNpc ? 0 : PLAYER_PRIORITY) + worthOf(offer),
  );
  if (chosen) placeBid(run, "offer", chosen.lotId, chosen.minBid);
}

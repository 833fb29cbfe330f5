import { type Game, type JournalEntry, recall, upgradeOffers } from "../../rules/index.ts";

/**
 * What a newcomer would regret leaving home without. The journal teaches each chore once, then points
 * at the door; whoever followed it blindly would never serve or shop again.
 */
export function adviceFor(
  game: Game,
  objective: JournalEntry | undefined,
): "serve" | "buy" | undefined {
  const { dimension, dive, kitchen, stock, coins } = game.save;
  const isIdle = !dive && !kitchen.service && !kitchen.soiree && !objective?.lead?.chore;
  if (!isIdle || dimension > 1 || recall(game, "tallies", "services") === 0) return undefined;
  if (!kitchen.served && Object.keys(stock).length > 0) return "serve";
  const offers = upgradeOffers(game);
  return offers.some(({ price, locked }) => !locked && price !== null && price <= coins)
    ? "buy"
    : undefined;
}

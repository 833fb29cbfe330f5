import { type ClaimStatus, type Dice, type Letter, type Refusal, refuse } from "#kernel";
import { rollOffer } from "./boosters.ts";
import type { Harbour, PickRarity, Reward } from "./content.ts";
import { balanceOf, changeOf, type Purse, type Reason, writeLine } from "./ledger.ts";
import { standingOf } from "./levels.ts";
import type { Captain } from "./state.ts";

export interface Drawn {
  readonly card: string;
  /** How many the captain owns with this one. */
  readonly owned: number;
}

export type CaptainEvent =
  | { readonly type: "rewarded"; readonly reason: Reason; readonly reward: Reward }
  | { readonly type: "levelReached"; readonly level: number }
  | { readonly type: "boosterOpened"; readonly cards: readonly Drawn[] }
  | { readonly type: "deckSaved"; readonly deckId: string }
  | { readonly type: "matchOpened"; readonly matchId: string };

/** One input's working copy of a captain. Rules write on it; a refusal throws it away. */
export interface Desk {
  readonly captain: Captain;
  readonly harbour: Harbour;
  readonly dice: Dice;
  readonly nowMs: number;
  readonly events: CaptainEvent[];
  readonly letters: Letter[];
}

export type RefusalCode =
  | "tides_short"
  | "no_booster"
  | "no_token"
  | "unknown_card"
  | "unknown_deck"
  | "not_for_sale"
  | "already_owned"
  | "not_owned"
  | "nothing_to_recycle"
  | "not_offered"
  | "already_claimed"
  | "not_finished"
  | "unknown_quest"
  | "unknown_milestone"
  | "cannot_swap"
  | "already_swapped"
  | "loaner_chosen"
  | "deck_locked"
  | "deck_is_draft"
  | "deck_is_lent"
  | "too_many_decks"
  | "too_many_matches"
  | "no_invite"
  | "rated_match_open";

/** Nothing, when the rule went through. */
export type Verdict = Refusal<RefusalCode> | undefined;

const PICK_ORDER: readonly PickRarity[] = ["abyssal", "rare", "uncommon"];

export function record(
  desk: Desk,
  reason: Reason,
  subject: string | null,
  amounts: Readonly<Partial<Purse>>,
): void {
  writeLine(desk.captain.ledger, { atMs: desk.nowMs, reason, subject, change: changeOf(amounts) });
}

export function tidesShort(desk: Desk, price: number): Verdict {
  const missing = price - balanceOf(desk.captain.ledger).tides;
  return missing > 0 ? refuse("tides_short", { missing }) : undefined;
}

export function claimRefusal(status: ClaimStatus): Verdict {
  if (status === "claimable") return undefined;
  return refuse(status === "claimed" ? "already_claimed" : "not_finished");
}

export function addCard({ captain }: Desk, card: string): Drawn {
  const owned = (captain.collection[card] ?? 0) + 1;
  captain.collection[card] = owned;
  return { card, owned };
}

export function count({ captain }: Desk, counter: string, amount = 1): void {
  if (amount > 0) captain.counters[counter] = (captain.counters[counter] ?? 0) + amount;
}

/** Picks wait as counts, and each is dealt when its turn comes, against the collection of the day. */
export function offerNextPick({ captain, dice, harbour }: Desk): void {
  const rarity = PICK_ORDER.find((waiting) => captain.picks[waiting] > 0);
  if (captain.offer || !rarity) return;
  captain.picks[rarity]--;
  captain.offer = rollOffer(dice, rarity, captain.collection, harbour);
}

/** Pays a reward, then the reward of every level that it reaches. */
export function grant(desk: Desk, reason: Reason, subject: string | null, reward: Reward): void {
  const { captain, harbour } = desk;
  if (Object.keys(changeOf(reward)).length > 0) record(desk, reason, subject, reward);
  if (reward.cosmetic && !captain.cosmetics.includes(reward.cosmetic)) {
    captain.cosmetics.push(reward.cosmetic);
  }
  if (reward.pick) captain.picks[reward.pick]++;
  offerNextPick(desk);
  desk.events.push({ type: "rewarded", reason, reward });

  const { level } = standingOf(balanceOf(captain.ledger).xp, harbour);
  if (captain.levelPaid >= level) return;
  const reached = ++captain.levelPaid;
  desk.events.push({ type: "levelReached", level: reached });
  grant(desk, "level", String(reached), harbour.levelRewards[reached - 1] ?? {});
}

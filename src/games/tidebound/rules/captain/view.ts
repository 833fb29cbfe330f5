import { type ClaimStatus, DAY_MS, mondayOf } from "#kernel";
import { abyssalPercent } from "./boosters.ts";
import type { Harbour, Period, Reward } from "./content.ts";
import { currentDeck, type DraftFault, faultsOf } from "./decks.ts";
import { balanceOf, type Purse } from "./ledger.ts";
import { type Standing, standingOf } from "./levels.ts";
import { canClaimLogin, counterOf, milestoneStatus } from "./logbook.ts";
import { questOf, questStatus } from "./quests.ts";
import type { Captain, SavedDeck } from "./state.ts";

export interface QuestView {
  /** What `claimQuest` and `swapQuest` take. */
  readonly id: string;
  readonly questId: string;
  readonly period: Period;
  readonly progress: number;
  readonly goal: number;
  readonly reward: Reward;
  readonly status: ClaimStatus;
}

interface MilestoneView {
  readonly id: string;
  readonly progress: number;
  readonly status: ClaimStatus;
}

export interface DeckView extends SavedDeck {
  /** A deck with any is a draft. */
  readonly faults: readonly DraftFault[];
}

type Shown =
  | "ledger"
  | "collection"
  | "welcomeBooster"
  | "offer"
  | "cosmetics"
  | "worn"
  | "tutorial"
  | "loanerId"
  | "rating"
  | "queuedAtMs"
  | "matches"
  | "history";

export interface CaptainView extends Readonly<Pick<Captain, Shown>>, Readonly<Purse>, Standing {
  /** The newest of the open matches. */
  readonly matchId: string | null;
  /** The deck that sails when a command names none. */
  readonly deck: SavedDeck;
  readonly decks: readonly DeckView[];
  readonly pity: { readonly dryBoosters: number; readonly abyssalPercent: number };
  /** Besides the one on offer. */
  readonly picksWaiting: number;
  readonly logins: { readonly claimed: number; readonly claimable: boolean };
  readonly quests: readonly QuestView[];
  readonly canSwapQuest: boolean;
  readonly renewsAtMs: Readonly<Record<Period, number>>;
  readonly milestones: readonly MilestoneView[];
}

export function viewOf(captain: Captain, nowMs: number, harbour: Harbour): CaptainView {
  const { collection, dryBoosters, picks, today } = captain;
  const purse = balanceOf(captain.ledger);
  return {
    matchId: captain.matches.at(-1)?.id ?? null,
    matches: captain.matches,
    queuedAtMs: captain.queuedAtMs,
    ...purse,
    ...standingOf(purse.xp, harbour),
    tutorial: captain.tutorial,
    loanerId: captain.loanerId,
    deck: currentDeck(captain, harbour),
    decks: captain.decks.map((deck) => ({ ...deck, faults: faultsOf(deck, collection, harbour) })),
    collection,
    welcomeBooster: captain.welcomeBooster,
    pity: { dryBoosters, abyssalPercent: abyssalPercent(dryBoosters, harbour) },
    offer: captain.offer,
    picksWaiting: picks.uncommon + picks.rare + picks.abyssal,
    cosmetics: captain.cosmetics,
    worn: captain.worn,
    logins: { claimed: captain.logins.claimed, claimable: canClaimLogin(captain, nowMs) },
    quests: captain.quests.map((held) => {
      const { period, goal, reward } = questOf(held, harbour);
      const { id, questId, progress } = held;
      return { id, questId, period, progress, goal, reward, status: questStatus(held, harbour) };
    }),
    canSwapQuest: !today.swapped,
    renewsAtMs: {
      daily: (today.day + 1) * DAY_MS,
      weekly: mondayOf(today.day + 7) * DAY_MS,
    },
    milestones: harbour.milestones.map((milestone) => ({
      id: milestone.id,
      progress: Math.min(milestone.goal, counterOf(captain, milestone.counter)),
      status: milestoneStatus(captain, milestone),
    })),
    rating: captain.rating,
    history: captain.history,
    ledger: captain.ledger,
  };
}

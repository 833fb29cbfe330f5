import {
  type ClaimStatus,
  claimStatus,
  Dice,
  dayOf,
  mondayOf,
  publicStream,
  refuse,
  union,
} from "#kernel";
import type { Harbour, Period, Quest } from "./content.ts";
import { playableDecks } from "./decks.ts";
import { claimRefusal, count, type Desk, grant, type Verdict } from "./desk.ts";
import { metricOf, type PlayedMatch } from "./played-match.ts";
import type { Captain, HeldQuest } from "./state.ts";

/** Beyond this many finished quests left unclaimed, the oldest pays itself. */
const UNCLAIMED_QUESTS_MAX = 30;

export function questOf(held: HeldQuest, harbour: Harbour): Quest {
  const quest = harbour.quests.find(({ id }) => id === held.questId);
  if (!quest) throw new Error(`The quest ${held.questId} was deleted instead of disabled`);
  return quest;
}

export function questStatus(held: HeldQuest, harbour: Harbour): ClaimStatus {
  return claimStatus({ ...held, goal: questOf(held, harbour).goal });
}

function isFinished(held: HeldQuest, harbour: Harbour): boolean {
  return held.progress >= questOf(held, harbour).goal;
}

/** The quests of a period that this captain could finish, in an order fixed by player and day. */
function candidates(captain: Captain, period: Period, day: number, harbour: Harbour): Quest[] {
  const decks = playableDecks(captain, harbour);
  const ships = new Set(decks.map((deck) => deck.ship));
  const { lastHumanDay } = captain;
  const meetsPeople =
    lastHumanDay !== null && day - lastHumanDay <= harbour.economy.quests.humanWithinDays;

  return new Dice(publicStream(captain.playerId, period, day))
    .shuffle(harbour.quests.filter((quest) => quest.period === period))
    .filter((quest) => !quest.disabled && (meetsPeople || !quest.human))
    .filter(
      ({ needs }) => decks.length >= (needs?.decks ?? 0) && ships.size >= (needs?.ships ?? 0),
    );
}

function goesWith(quest: Quest, others: readonly Quest[]): boolean {
  return others.every(
    (other) => other.category !== quest.category && !(other.human && quest.human),
  );
}

function hold(quest: Quest, day: number): HeldQuest {
  return {
    id: `${quest.id}@${day}`,
    questId: quest.id,
    day,
    progress: 0,
    seen: [],
    claimed: false,
  };
}

function deal(captain: Captain, period: Period, day: number, harbour: Harbour): HeldQuest[] {
  const pool = candidates(captain, period, day, harbour);
  const dealt = pool.filter((quest) => quest.reward.boosters).slice(0, 1);
  for (const quest of pool) {
    if (dealt.length < harbour.economy.quests.perPeriod && goesWith(quest, dealt)) {
      dealt.push(quest);
    }
  }
  return dealt.map((quest) => hold(quest, day));
}

/** Whether a quest belongs to the day or week under way. */
function isCurrent(held: HeldQuest, day: number, harbour: Harbour): boolean {
  const isWeekly = questOf(held, harbour).period === "weekly";
  return held.day === (isWeekly ? mondayOf(day) : day);
}

/** Starts a new day, and a new week if one has begun. The same captain comes back otherwise. */
export function turnDay(captain: Captain, nowMs: number, harbour: Harbour): Captain {
  const day = dayOf(nowMs);
  if (day <= captain.today.day) return captain;

  const isNewWeek = mondayOf(day) > captain.today.day;
  const kept = captain.quests.filter(
    (held) => isCurrent(held, day, harbour) || questStatus(held, harbour) === "claimable",
  );
  return {
    ...captain,
    today: { day, matches: 0, wins: 0, humanMatches: 0, humanWins: 0, swapped: false },
    quests: [
      ...kept,
      ...deal(captain, "daily", day, harbour),
      ...(isNewWeek ? deal(captain, "weekly", mondayOf(day), harbour) : []),
    ],
  };
}

export function advanceQuests(desk: Desk, match: PlayedMatch): void {
  const { captain, harbour } = desk;
  for (const held of captain.quests) {
    const quest = questOf(held, harbour);
    if (isFinished(held, harbour) || (quest.human && match.opponent.bot !== null)) continue;

    const measured = metricOf(quest.metric, match);
    if (typeof measured !== "number") {
      held.seen = union(held.seen, measured).slice(0, quest.goal);
      held.progress = held.seen.length;
    } else if (quest.form === "match") {
      held.progress = Math.min(quest.goal, Math.max(held.progress, measured));
    } else {
      held.progress = Math.min(quest.goal, held.progress + measured);
    }
  }

  const unclaimed = captain.quests.filter((held) => questStatus(held, harbour) === "claimable");
  for (const held of unclaimed.slice(0, -UNCLAIMED_QUESTS_MAX)) claimQuest(desk, held.id);
}

export function claimQuest(desk: Desk, heldId: string): Verdict {
  const { captain, harbour } = desk;
  const held = captain.quests.find(({ id }) => id === heldId);
  if (!held) return refuse("unknown_quest");
  const refusal = claimRefusal(questStatus(held, harbour));
  if (refusal) return refusal;

  held.claimed = true;
  captain.quests = captain.quests.filter(
    (other) => other !== held || isCurrent(held, captain.today.day, harbour),
  );
  count(desk, "quests");
  grant(desk, "quest", held.questId, questOf(held, harbour).reward);
  return undefined;
}

export function swapQuest({ captain, harbour }: Desk, heldId: string): Verdict {
  const { today } = captain;
  const held = captain.quests.find(({ id }) => id === heldId);
  if (!held) return refuse("unknown_quest");
  if (questOf(held, harbour).period !== "daily" || isFinished(held, harbour)) {
    return refuse("cannot_swap");
  }
  if (today.swapped) return refuse("already_swapped");

  const others = captain.quests
    .filter((other) => other !== held && other.day === today.day)
    .map((other) => questOf(other, harbour))
    .filter((quest) => quest.period === "daily");
  const replacement = candidates(captain, "daily", today.day, harbour).findLast(
    (quest) => quest.id !== held.questId && goesWith(quest, others),
  );
  if (!replacement) return refuse("cannot_swap");

  captain.quests[captain.quests.indexOf(held)] = hold(replacement, today.day);
  today.swapped = true;
  return undefined;
}

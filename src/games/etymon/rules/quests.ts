import { type ClaimStatus, claimStatus } from "#kernel";
import {
  DAILY_REWARD,
  DAILY_SLOTS,
  type DailySlot,
  FIRST_LEGENDARY_REWARD,
  LARGE_FAMILY_WORDS,
  prize,
  READER_CARD_REWARD,
  STAMPS_PER_CARD,
  TIER_REWARDS,
} from "./balance.ts";
import type { CollectionKind, Reward } from "./catalogue.ts";
import { dailyStatus, targetOf } from "./daily.ts";
import { isLegendary, type Library, type Volume } from "./library.ts";
import { isMastered } from "./memory.ts";
import {
  familySizes,
  found,
  hasCard,
  unlockedVolumes,
  usesLanguage,
  visibleWords,
} from "./reserve.ts";
import type { DailyTask, Reader } from "./state.ts";

export type StarterGoal = "words" | "transformation" | "faultless";
export type LongGoal =
  | "language"
  | "families"
  | "transformations"
  | "mastery"
  | "readerCards"
  | "prefixes"
  | "legendary";

export type Topic =
  | { readonly group: "welcome" | "arrears" | "readerCard" }
  | { readonly group: "daily"; readonly slot: DailySlot; readonly task: DailyTask }
  | { readonly group: "starter"; readonly goal: StarterGoal }
  | { readonly group: "milestone"; readonly fascicle: number; readonly tier: number }
  | { readonly group: "collection"; readonly fascicle: number; readonly kind: CollectionKind }
  | {
      readonly group: "long";
      readonly goal: LongGoal;
      readonly language: string | null;
      readonly tier: number;
    };

interface Goal {
  readonly id: string;
  readonly topic: Topic;
  readonly progress: number;
  readonly target: number;
  readonly reward: Reward;
}

export interface Quest extends Goal {
  readonly status: ClaimStatus;
}

export function readerCardsFilled(reader: Reader): number {
  return Math.floor(reader.stamps / STAMPS_PER_CARD);
}

function fascicleGoals(reader: Reader, volume: Volume): Goal[] {
  const fascicle = volume.number;
  const words = found(reader, volume.words).length;
  const milestones = volume.milestones.map(({ words: target, reward }, index): Goal => {
    const tier = index + 1;
    return {
      id: `milestone.${fascicle}.${tier}`,
      topic: { group: "milestone", fascicle, tier },
      progress: words,
      target,
      reward,
    };
  });
  const collections = volume.collections.map(({ kind, tierId, members, reward }): Goal => {
    const progress = members.filter((id) => hasCard(reader, id)).length;
    return {
      id: tierId,
      topic: { group: "collection", fascicle, kind },
      progress,
      target: members.length,
      reward,
    };
  });
  return [...milestones, ...collections];
}

function starter(goal: StarterGoal, progress: number, target: number, reward: Reward): Goal {
  return { id: `starter.${goal}`, topic: { group: "starter", goal }, progress, target, reward };
}

function ladder(
  goal: LongGoal,
  progress: number,
  targets: readonly number[],
  language: string | null = null,
): Goal[] {
  const rewards = goal === "legendary" ? [FIRST_LEGENDARY_REWARD] : TIER_REWARDS;
  return targets.map((target, index) => {
    const tier = index + 1;
    const id = language ? `long.${goal}.${language}.${tier}` : `long.${goal}.${tier}`;
    return {
      id,
      topic: { group: "long", goal, language, tier },
      progress,
      target,
      reward: rewards[index] ?? prize(0),
    };
  });
}

/** The quests that are completed once and for all. */
function oneTimeGoals(reader: Reader, library: Library): Goal[] {
  const { bricks, words, languages, welcomeGift } = library.catalogue;
  const volumes = unlockedVolumes(reader, library);
  const visible = visibleWords(reader, library);
  const foundWords = found(reader, visible);
  const knownBricks = found(reader, bricks);
  const transformed = foundWords.filter((word) => word.transformation !== "none").length;
  const families = [...familySizes(foundWords).values()].filter(
    (size) => size >= LARGE_FAMILY_WORDS,
  );
  const mastered = [...knownBricks, ...foundWords].filter(
    (card) => !isLegendary(card) && isMastered(reader.cards[card.id]),
  );
  const withAllPrefixes = volumes.filter(({ poolBricks }) =>
    poolBricks.every(
      (brick) => brick.kind !== "prefix" || isLegendary(brick) || hasCard(reader, brick.id),
    ),
  );
  const hasLegendary =
    knownBricks.some(isLegendary) || found(reader, words.filter(isLegendary)).length > 0;

  const languageGoals = languages
    .filter(({ id }) => knownBricks.some((brick) => brick.language === id))
    .flatMap(({ id }) => {
      const inLanguage = visible.filter((word) => usesLanguage(word, id, library));
      // A language with few words never dangles a tier that is out of reach.
      const targets = [10, 25, 50].filter((target) => target <= inLanguage.length);
      return ladder("language", found(reader, inLanguage).length, targets, id);
    });

  return [
    {
      id: "welcome",
      topic: { group: "welcome" },
      progress: reader.inTutorial ? 0 : 1,
      target: 1,
      reward: welcomeGift,
    },
    starter("words", foundWords.length, 3, prize(0, 2)),
    starter("transformation", transformed, 1, prize(10)),
    starter("faultless", reader.faultlessSessions, 1, prize(0, 3)),
    ...volumes.flatMap((volume) => fascicleGoals(reader, volume)),
    ...languageGoals,
    ...ladder("families", families.length, [1, 3, 10]),
    ...ladder("transformations", transformed, [1, 5, 15]),
    ...ladder("mastery", mastered.length, [10, 50, 150]),
    ...ladder("readerCards", readerCardsFilled(reader), [1, 5, 20]),
    ...ladder("prefixes", withAllPrefixes.length, [1, 3, 6]),
    ...ladder("legendary", Number(hasLegendary), [1]),
  ];
}

/** Records the one-time quests just completed, so that they stay so if their count falls back. */
export function recordTiers(reader: Reader, library: Library): Reader {
  const reached = oneTimeGoals(reader, library)
    .filter(({ id, progress, target }) => progress >= target && !reader.tiers[id])
    .map(({ id }) => [id, "reached"] as const);
  return reached.length === 0
    ? reader
    : { ...reader, tiers: { ...reader.tiers, ...Object.fromEntries(reached) } };
}

function dailyQuests({ daily, arrears }: Reader): Quest[] {
  if (!daily) return [];
  const today = DAILY_SLOTS.map((slot): Quest => {
    const quest = daily.quests[slot];
    const { task, progress } = quest;

    return {
      id: `daily.${slot}`,
      topic: { group: "daily", slot, task },
      progress,
      target: targetOf(task),
      reward: DAILY_REWARD[slot],
      status: dailyStatus(quest),
    };
  });
  const reward = prize(arrears.ink, arrears.hourglasses);
  const status = reward.ink + reward.hourglasses > 0 ? "claimable" : "claimed";
  return [
    ...today,
    { id: "arrears", topic: { group: "arrears" }, progress: 1, target: 1, reward, status },
  ];
}

function readerCardQuest(reader: Reader): Quest {
  const stamps = reader.stamps - reader.readerCardsClaimed * STAMPS_PER_CARD;
  return {
    id: `readerCard.${reader.readerCardsClaimed + 1}`,
    topic: { group: "readerCard" },
    progress: Math.min(stamps, STAMPS_PER_CARD),
    target: STAMPS_PER_CARD,
    reward: READER_CARD_REWARD,
    status: claimStatus({ progress: stamps, goal: STAMPS_PER_CARD, claimed: false }),
  };
}

export function questsOf(reader: Reader, library: Library): Quest[] {
  const oneTime = oneTimeGoals(reader, library).map((goal): Quest => {
    const tier = reader.tiers[goal.id];
    if (!tier) return { ...goal, status: "open" };
    return { ...goal, progress: goal.target, status: tier === "reached" ? "claimable" : "claimed" };
  });
  return [...dailyQuests(reader), readerCardQuest(reader), ...oneTime];
}

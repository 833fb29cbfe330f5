import { range } from "#kernel";
import type { Economy, Reward } from "../../rules/captain/content.ts";

export const ECONOMY: Economy = {
  startingTides: 150,
  match: {
    xp: 25,
    winXp: 25,
    nthOfDay: 3,
    nthOfDayXp: 50,
    firstWinXp: 75,
    firstHumanWinTides: 25,
    paidHumanMatchesPerDay: 10,
    humanWinTides: 5,
    humanLossTides: 2,
    activityMin: 3,
  },
  levels: { firstXp: 100, stepXp: 20 },
  booster: {
    fixed: ["common", "common", "common", "common", "uncommon", "uncommon", "rare"],
    wildPercent: { uncommon: 55, rare: 35, abyssal: 10 },
    pityFrom: 11,
    pityStepPercent: 6,
    guaranteedAt: 20,
    welcome: ["common", "common", "uncommon", "rare"],
  },
  shop: {
    boosterPacks: [
      { count: 1, tides: 150 },
      { count: 5, tides: 700 },
    ],
    cardTides: { common: 20, uncommon: 50, rare: 120, abyssal: 400 },
    recycleTides: { common: 3, uncommon: 8, rare: 20, abyssal: 60 },
    cosmeticTides: 300,
  },
  quests: { perPeriod: 3, humanWithinDays: 14 },
  pickSize: 3,
  tutorial: { boosters: 1 },
  logins: [
    { tides: 20 },
    { xp: 50 },
    { tides: 30 },
    { pick: "uncommon" },
    { tides: 40 },
    { xp: 100 },
    { boosters: 1 },
  ],
  rating: { start: 1000, factor: 32 },
};

const LEVEL_MAX = 50;
const RARE_PICKS_FROM_LEVEL = 23;
/** For levels 1, 6, 11 and so on. */
const LEVEL_COSMETICS = [
  "crimson",
  "lighthouse",
  "azure",
  "moon",
  "black",
  "storm",
  "ghost",
  "skull",
  "gold",
  "kraken",
];

function levelReward(level: number): Reward {
  const cosmetic = LEVEL_COSMETICS[(level - 1) / 5];
  if (cosmetic) return { cosmetic };
  if (level === LEVEL_MAX) return { tokens: 1, boosters: 1, pick: "abyssal" };
  if (level % 10 === 0) return { tokens: 1, boosters: 1 };
  if (level % 10 === 5) return { boosters: 2 };
  if (level % 5 === 3) return { pick: level < RARE_PICKS_FROM_LEVEL ? "uncommon" : "rare" };
  return { tides: 40 };
}

export const LEVEL_REWARDS: readonly Reward[] = range(LEVEL_MAX).map((index) =>
  levelReward(index + 1),
);

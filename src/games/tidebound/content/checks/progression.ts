import { type ContentReport, LANGUAGES, repeatErrors, sum, type Translated } from "#kernel";
import type { Harbour, Period } from "../../rules/captain/content.ts";
import { SET_METRICS } from "../../rules/captain/played-match.ts";

function blankTexts(subject: string, text: Translated): string[] {
  return LANGUAGES.filter((language) => text[language].trim() === "").map(
    (language) => `${subject}: no text in ${language}`,
  );
}

function questFaults({ quests }: Harbour): string[] {
  return quests.flatMap((quest) => [
    ...blankTexts(`quest ${quest.id}`, quest.text),
    ...(Number.isInteger(quest.goal) && quest.goal > 0
      ? []
      : [`quest ${quest.id}: its goal is not a positive whole number`]),
    ...((quest.form === "set") === SET_METRICS.includes(quest.metric)
      ? []
      : [`quest ${quest.id}: the form ${quest.form} does not suit ${quest.metric}`]),
  ]);
}

/** Even a lone captain without a deck must be dealt a full hand of quests. */
function dealFaults({ quests, economy }: Harbour, period: Period): string[] {
  const open = quests.filter(
    (quest) => quest.period === period && !quest.disabled && !quest.human && !quest.needs,
  );
  const faults: string[] = [];
  if (new Set(open.map(({ category }) => category)).size < economy.quests.perPeriod) {
    faults.push(
      `${period} quests: fewer than ${economy.quests.perPeriod} categories are open to all`,
    );
  }
  if (period === "weekly" && !open.some(({ reward }) => reward.boosters)) {
    faults.push("weekly quests: none that is open to all adds a booster");
  }
  return faults;
}

function cosmeticFaults({ cosmetics, levelRewards, milestones, economy }: Harbour): string[] {
  const rewards = [...levelRewards, ...economy.logins, ...milestones.map(({ reward }) => reward)];
  const given = rewards.flatMap(({ cosmetic }) => cosmetic ?? []);
  return [
    ...cosmetics.flatMap(({ id, name }) => blankTexts(`cosmetic ${id}`, name)),
    ...given
      .filter((id) => !cosmetics.some((cosmetic) => cosmetic.id === id))
      .map((id) => `cosmetic ${id}: it is given but does not exist`),
    ...cosmetics
      .filter(
        ({ id, source }) => (source === "level" || source === "milestone") && !given.includes(id),
      )
      .map(({ id }) => `cosmetic ${id}: nothing gives it`),
  ];
}

function economyFaults({ economy, library, milestones }: Harbour): string[] {
  const { booster, shop } = economy;
  const faults = Object.entries(shop.cardTides)
    .filter(
      ([rarity]) =>
        library.cards.filter((card) => card.rarity === rarity).length < economy.pickSize,
    )
    .map(([rarity]) => `boosters: too few ${rarity} cards`);
  if (sum(Object.values(booster.wildPercent)) !== 100) {
    faults.push("boosters: the odds do not add up to 100");
  }
  if (booster.welcome.includes("abyssal")) {
    faults.push("boosters: the welcome booster holds an Abyssal");
  }
  for (const { id, counter, goal } of milestones) {
    if (counter === "distinctCards" && goal > library.cards.length) {
      faults.push(`milestone ${id}: there are not so many cards`);
    }
  }
  return faults;
}

export function checkProgression(harbour: Harbour): ContentReport {
  const { quests, milestones, cosmetics, levelRewards } = harbour;
  return {
    counts: {
      quests: quests.filter(({ disabled }) => !disabled).length,
      milestones: milestones.length,
      cosmetics: cosmetics.length,
      levels: levelRewards.length,
    },
    errors: [
      ...repeatErrors("quest id", quests, ({ id }) => id),
      ...repeatErrors("milestone id", milestones, ({ id }) => id),
      ...repeatErrors("cosmetic id", cosmetics, ({ id }) => id),
      ...questFaults(harbour),
      ...dealFaults(harbour, "daily"),
      ...dealFaults(harbour, "weekly"),
      ...milestones.flatMap(({ id, text }) => blankTexts(`milestone ${id}`, text)),
      ...cosmeticFaults(harbour),
      ...economyFaults(harbour),
    ],
  };
}

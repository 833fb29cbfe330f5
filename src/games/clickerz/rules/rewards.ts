import {
  type Accepted,
  accept,
  type ClaimStatus,
  claimStatus,
  range,
  refuse,
  union,
} from "#kernel";
import {
  ACHIEVEMENTS,
  type Feat,
  GIFTS,
  type GiftId,
  MILESTONES,
  type Milestone,
} from "./balance.ts";
import { type CosmeticId, GENERATOR_IDS, SLOTS, type Slot, type UpgradeId } from "./ids.ts";
import {
  capped,
  type Decision,
  generatorsHeld,
  type Marsh,
  type MarshEvent,
  type Save,
} from "./marsh.ts";
import { gainOf, owns } from "./nodes.ts";
import { withGenerators } from "./shop.ts";

export interface Cosmetic {
  readonly id: CosmeticId;
  readonly slot: Slot;
  readonly source: "achievement" | "prestige_milestone";
  /** The id of the achievement or milestone that gives it. */
  readonly from: string;
}

export const COSMETICS: readonly Cosmetic[] = [
  ...ACHIEVEMENTS.map(
    ({ id: from, slot, cosmetic: id }): Cosmetic => ({ id, slot, source: "achievement", from }),
  ),
  ...MILESTONES.flatMap(({ id: from, reward }) =>
    SLOTS.flatMap((slot): Cosmetic[] => {
      const id = reward.cosmetics[slot];
      return id ? [{ id, slot, source: "prestige_milestone", from }] : [];
    }),
  ),
];

export const GIFT_IDS = Object.keys(GIFTS) as readonly GiftId[];

function withCosmetics(marsh: Marsh, earned: readonly CosmeticId[]): Marsh {
  return {
    ...marsh,
    cosmetics: { ...marsh.cosmetics, owned: union(marsh.cosmetics.owned, earned) },
  };
}

export function giftsEarned(save: Save): GiftId[] {
  return GIFT_IDS.filter((id) =>
    id === "prestige_5" ? save.claimedMilestones.includes(id) : owns(save, id),
  );
}

function give(marsh: Marsh, id: GiftId): Marsh {
  const { generators = {}, tapUpgrades = 0 } = GIFTS[id];
  const upgrades = range(tapUpgrades).map((index): UpgradeId => `tap_${index + 1}`);
  return {
    ...GENERATOR_IDS.reduce(
      (next, type) => withGenerators(next, type, generators[type] ?? 0),
      marsh,
    ),
    tadpoles: capped(marsh.tadpoles + (id === "a1" ? gainOf(marsh, id) : 0)),
    upgrades: union(marsh.upgrades, upgrades),
    thisRun: { ...marsh.thisRun, gifts: [...marsh.thisRun.gifts, id] },
  };
}

/** Hands over the starting gifts that this run has not had yet. */
export function giveGifts(marsh: Marsh): Marsh {
  return giftsEarned(marsh)
    .filter((id) => !marsh.thisRun.gifts.includes(id))
    .reduce(give, marsh);
}

export function featProgress(save: Save, feat: Feat): number {
  if (feat === "generators") return generatorsHeld(save);
  return feat === "produced" ? save.runStats.tadpolesProduced : save.totals[feat];
}

export function grantAchievements(marsh: Marsh): Accepted<Marsh, MarshEvent> {
  const earned = ACHIEVEMENTS.filter(
    ({ id, feat, goal }) => !marsh.achievements.includes(id) && featProgress(marsh, feat) >= goal,
  );
  if (earned.length === 0) return accept(marsh);
  const achievements = [...marsh.achievements, ...earned.map(({ id }) => id)];
  return accept(
    withCosmetics(
      { ...marsh, achievements },
      earned.map(({ cosmetic }) => cosmetic),
    ),
    earned.map(({ id }) => ({ type: "achieved", achievement: id })),
  );
}

function milestoneStatus(save: Save, { id, threshold }: Milestone): ClaimStatus {
  const claimed = save.claimedMilestones.includes(id);
  return claimStatus({ progress: save.runStats.prestigeCount, goal: threshold, claimed });
}

export function claimableMilestones(save: Save): Milestone[] {
  return MILESTONES.filter((milestone) => milestoneStatus(save, milestone) === "claimable");
}

export function claimMilestone(marsh: Marsh, id: string): Decision {
  if (marsh.claimedMilestones.includes(id)) return refuse("milestone_claimed");
  const reached = claimableMilestones(marsh).find((milestone) => milestone.id === id);
  if (!reached) return refuse("milestone_early");
  const claimed = { ...marsh, claimedMilestones: [...marsh.claimedMilestones, id] };
  return accept(withCosmetics(claimed, Object.values(reached.reward.cosmetics)), [
    { type: "milestoneClaimed", milestone: id },
  ]);
}

function slotOf(id: CosmeticId): Slot | undefined {
  return COSMETICS.find((cosmetic) => cosmetic.id === id)?.slot;
}

/** `null` empties the slot. */
export function equip(marsh: Marsh, slot: Slot, id: CosmeticId | null): Decision {
  if (id && !marsh.cosmetics.owned.includes(id)) return refuse("cosmetic_locked");
  if (id && slotOf(id) !== slot) return refuse("wrong_slot");
  const { [slot]: _removed, ...others } = marsh.cosmetics.equipped;
  const equipped = id ? { ...others, [slot]: id } : others;
  return accept({ ...marsh, cosmetics: { ...marsh.cosmetics, equipped } });
}

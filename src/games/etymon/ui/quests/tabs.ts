import { isClaimable } from "#kernel";
import type { Quest, Topic } from "../../rules/quests.ts";

/** As they are written in the address. */
export const QUEST_TABS = ["jour", "fascicules", "long-cours"] as const;
export type QuestTab = (typeof QUEST_TABS)[number];

const TAB_OF: Readonly<Record<Topic["group"], QuestTab>> = {
  welcome: "jour",
  arrears: "jour",
  readerCard: "jour",
  daily: "jour",
  starter: "jour",
  milestone: "fascicules",
  collection: "fascicules",
  long: "long-cours",
};

export function questsIn(tab: QuestTab, quests: readonly Quest[]): Quest[] {
  return quests.filter(({ topic }) => TAB_OF[topic.group] === tab);
}

export function inGroup(group: Topic["group"], quests: readonly Quest[]): Quest[] {
  return quests.filter(({ topic }) => topic.group === group);
}

export function claimableCount(quests: readonly Quest[]): number {
  return quests.filter(isClaimable).length;
}

import { type ClaimStatus, claimStatus, Dice, sum } from "#kernel";
import {
  DAILY_REWARD,
  DAILY_SLOTS,
  type DailySlot,
  DRILL_LENGTH,
  GOOD_SESSION_ANSWERS,
} from "./balance.ts";
import { formableWords, hasCard } from "./reserve.ts";
import { canPlay } from "./sessions.ts";
import type { Daily, DailyQuest, DailyTask, Format, Reader } from "./state.ts";
import type { World } from "./world.ts";

export function targetOf(task: DailyTask): number {
  return task === "literals" || task === "cuts" ? DRILL_LENGTH : 1;
}

export function dailyStatus(quest: DailyQuest): ClaimStatus {
  return claimStatus({ ...quest, goal: targetOf(quest.task) });
}

function isDone(quest: DailyQuest): boolean {
  return quest.progress >= targetOf(quest.task);
}

const fresh = (task: DailyTask): DailyQuest => ({ task, progress: 0, claimed: false });

export function withQuest(daily: Daily, slot: DailySlot, quest: DailyQuest): Daily {
  return { ...daily, quests: { ...daily.quests, [slot]: quest } };
}

/** Moves the quest that has this task today, if it is still open. */
function advanceTask(reader: Reader, task: DailyTask, step: (progress: number) => number): Reader {
  const { daily } = reader;
  const slot = DAILY_SLOTS.find((candidate) => daily?.quests[candidate].task === task);
  if (!daily || !slot || isDone(daily.quests[slot])) return reader;
  const quest = daily.quests[slot];
  return { ...reader, daily: withQuest(daily, slot, { ...quest, progress: step(quest.progress) }) };
}

const oneMore = (progress: number) => progress + 1;

export function countAnswer(reader: Reader, format: Format, isRight: boolean): Reader {
  if (format === "cut") return advanceTask(reader, "cuts", isRight ? oneMore : () => 0);
  if (isRight && format === "literalWord") return advanceTask(reader, "literals", oneMore);
  if (isRight && format === "pairs") return advanceTask(reader, "pairs", oneMore);
  return reader;
}

export function countSession(reader: Reader, results: readonly boolean[]): Reader {
  const right = results.filter(Boolean).length;
  const next = right >= GOOD_SESSION_ANSWERS ? advanceTask(reader, "goodSession", oneMore) : reader;
  return right === results.length ? advanceTask(next, "faultless", oneMore) : next;
}

function drawDay(reader: Reader, world: World): Reader {
  const dice = new Dice(reader.chance);
  const feasible = (...modes: ("literals" | "cuts" | "pairs")[]) =>
    modes.filter((mode) => canPlay(reader, mode, world));
  const skills = feasible("cuts", "pairs");
  const quests = {
    table: fresh("clue"),
    memory: fresh(dice.pick(["faultless" as const, ...feasible("literals")])),
    skill: fresh(skills.length > 0 ? dice.pick(skills) : "pairs"),
  };

  const unclaimed = DAILY_SLOTS.filter((slot) => {
    const quest = reader.daily?.quests[slot];
    return quest && dailyStatus(quest) === "claimable";
  }).map((slot) => DAILY_REWARD[slot]);
  const arrears = {
    ink: reader.arrears.ink + sum(unclaimed.map(({ ink }) => ink)),
    hourglasses: reader.arrears.hourglasses + sum(unclaimed.map(({ hourglasses }) => hourglasses)),
  };
  return {
    ...reader,
    chance: dice.stream,
    arrears,
    daily: { day: world.day, quests, clue: null, stamped: false },
  };
}

/** Keeps the table quest within reach: its word is always one that the reserve can make. */
function followClue(reader: Reader, world: World): Reader {
  const { daily } = reader;
  if (daily?.quests.table.task !== "clue" || isDone(daily.quests.table)) return reader;
  if (daily.clue !== null && hasCard(reader, daily.clue)) {
    return advanceTask(reader, "clue", oneMore);
  }

  const formable = formableWords(reader, world.library);
  if (formable.some(({ id }) => id === daily.clue)) return reader;
  if (formable.length === 0) {
    return { ...reader, daily: { ...withQuest(daily, "table", fresh("goodSession")), clue: null } };
  }
  const dice = new Dice(reader.chance);
  const clue = dice.pick(formable).id;
  return { ...reader, chance: dice.stream, daily: { ...daily, clue } };
}

function stamp(reader: Reader): Reader {
  const { daily } = reader;
  if (!daily || daily.stamped || !Object.values(daily.quests).every(isDone)) return reader;
  return { ...reader, stamps: reader.stamps + 1, daily: { ...daily, stamped: true } };
}

export function settleDaily(reader: Reader, world: World): Reader {
  if (reader.inTutorial) return reader;
  const isToday = reader.daily !== null && reader.daily.day >= world.day;
  return stamp(followClue(isToday ? reader : drawDay(reader, world), world));
}

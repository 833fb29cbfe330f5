import { amountOf, countOf, holds } from "../core/conditions.ts";
import { entriesOf, type Game, need } from "../core/game.ts";
import { recall } from "../core/ledger.ts";
import type { Choice, Counter, Lead, Line, Note, Quest, QuestStep, Text } from "../master/index.ts";
import { type Route, routeTo } from "../world/routes.ts";

export interface JournalEntry {
  readonly id: string;
  readonly quest: Quest;
  /** All three are missing once the quest is finished. */
  readonly step?: QuestStep;
  readonly lead?: Lead;
  readonly hint?: Text;
  readonly progress: readonly { counter: Counter; count: number; of: number }[];
}

/** The quests that have begun, main ones first. */
export function journal(game: Game): JournalEntry[] {
  const entries = entriesOf(game.master.quests).flatMap(([id, quest]) => {
    const reached = recall(game, "quests", id);
    if (reached === 0) return [];
    const step = quest.steps[reached - 1];
    const lead = step?.leads.find(({ when }) => holds(game, when));
    const progress = (step?.progress ?? []).map(({ counter, of }) => {
      const goal = amountOf(game, of);
      return { counter, count: Math.min(goal, countOf(game, counter)), of: goal };
    });
    return [{ id, quest, step, lead, hint: lead?.hint ?? step?.hint, progress }];
  });
  return entries.sort((first, second) => Number(!first.quest.main) - Number(!second.quest.main));
}

/** The tracked quest, or else the first that is open, with the way to its lead. */
export function objective(game: Game): (JournalEntry & { route?: Route }) | undefined {
  const open = journal(game).filter(({ step }) => step);
  const entry = open.find(({ id }) => id === game.save.tracked) ?? open[0];
  return entry && { ...entry, route: entry.lead && routeTo(game, entry.lead.room) };
}

/** The clues, rumours and phrases that are known and still of use. */
export function notesOf(game: Game): (Note & { id: string })[] {
  return entriesOf(game.master.notes)
    .filter(([id, { when }]) => recall(game, "notes", id) > 0 && holds(game, when))
    .map(([id, note]) => ({ ...note, id }));
}

export interface OpenScene {
  readonly id: string;
  readonly lines: readonly Line[];
  readonly choices: readonly (Choice & { readonly index: number })[];
}

/** The scene that waits for an answer, with its eligible lines and choices. */
export function sceneOf(game: Game): OpenScene | undefined {
  const [prompt] = game.save.prompts;
  if (prompt?.kind !== "scene") return undefined;
  const { lines, choices = [] } = need(game.master.scenes, prompt.scene);
  return {
    id: prompt.scene,
    lines: lines.filter(({ when }) => holds(game, when)),
    choices: choices
      .map((choice, index) => ({ ...choice, index }))
      .filter(({ when }) => holds(game, when)),
  };
}

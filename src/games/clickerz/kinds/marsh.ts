import { z } from "zod";
import { accept, FRAME_BYTES_MAX, type Kind, type Outcome, publicStream, refuse } from "#kernel";
import { MILESTONES, type Milestone } from "../rules/balance.ts";
import type { Decision, Marsh, MarshEvent, Save } from "../rules/marsh.ts";
import { play } from "../rules/play.ts";
import { prestigePreview } from "../rules/prestige.ts";
import { production } from "../rules/production.ts";
import { MIGRATIONS, NEW_SAVE, readSave, saveOf } from "../rules/save/file.ts";
import { MarshCommand, StoredMarsh } from "../rules/schema.ts";
import { advance, resume } from "../rules/time.ts";
import { explain } from "./refusals.ts";

export interface MarshView {
  readonly tadpoles: number;
  readonly perSecond: number;
  readonly dna: number;
  /** The DNA that a prestige would give now; 0 while it is refused. */
  readonly prestigePreview: number;
  readonly milestones: readonly (Milestone & { readonly claimed: boolean })[];
  /** Nothing in a marsh is secret, and the page predicts from it. */
  readonly marsh: Marsh;
  /** What `restoreSave` would bring back. */
  readonly replaced: {
    readonly savedAtMs: number;
    readonly generation: number;
    readonly dna: number;
  } | null;
}

type StoredDecision = Outcome<StoredMarsh, MarshEvent>;

function marshOf({ replaced: _replaced, activity, ...save }: StoredMarsh, nowMs: number): Marsh {
  return activity ? { ...save, activity } : resume(save, nowMs, 0);
}

function stored(decision: Decision, replaced: Save | null): StoredDecision {
  return decision.ok ? accept({ ...decision.state, replaced }, decision.events) : decision;
}

function replace(marsh: Marsh, save: Save): StoredDecision {
  const { seed, allowance } = marsh.activity;
  const resumed = resume(save, marsh.lastSavedAt, seed);
  const next = { ...resumed, activity: { ...resumed.activity, allowance } };
  return stored(play(next, { type: "pulse" }), saveOf(marsh));
}

function importSave(marsh: Marsh, text: string): StoredDecision {
  const read = readSave(text);
  if (!read.ok) return read;
  const decision = replace(marsh, read.save);
  const imported: MarshEvent = { type: "imported", warnings: read.save.warnings };
  return decision.ok ? accept(decision.state, [imported, ...decision.events]) : decision;
}

export const marshKind: Kind<StoredMarsh, MarshCommand, never, MarshEvent, MarshView> = {
  name: "clickerz.marsh",
  scope: "player",
  state: StoredMarsh,
  migrations: MIGRATIONS,
  commands: MarshCommand,
  messages: z.never(),
  repeatable: ["pulse"],
  // An oversized save should get the game's own explanation, which names the limit.
  commandBytesMax: FRAME_BYTES_MAX,
  explain,

  create: ({ id, time }) => ({
    ...resume(NEW_SAVE, time.nowMs, publicStream(id).seed),
    replaced: null,
  }),

  advance: (state, { nowMs }) =>
    accept({ ...advance(marshOf(state, nowMs), nowMs), replaced: state.replaced }),

  decide(state, input, { time }) {
    if (input.from === "server") return accept(state);
    const marsh = marshOf(state, time.nowMs);
    const { command } = input;
    if (command.type === "importSave") return importSave(marsh, command.text);
    if (command.type !== "restoreSave") return stored(play(marsh, command), state.replaced);
    return state.replaced ? replace(marsh, state.replaced) : refuse("nothing_to_restore");
  },

  view(state, _viewerId, { time }) {
    const marsh = marshOf(state, time.nowMs);
    const { replaced } = state;
    return {
      tadpoles: marsh.tadpoles,
      perSecond: production(marsh),
      dna: marsh.adn,
      prestigePreview: prestigePreview(marsh),
      milestones: MILESTONES.map((one) => ({
        ...one,
        claimed: marsh.claimedMilestones.includes(one.id),
      })),
      marsh,
      replaced: replaced && {
        savedAtMs: replaced.lastSavedAt,
        generation: replaced.runStats.prestigeCount + 1,
        dna: replaced.adn,
      },
    };
  },

  eventView: (event) => event,
};

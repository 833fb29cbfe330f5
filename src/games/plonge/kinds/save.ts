import { accept, type Context, type Kind, type Outcome, publicStream, refuse } from "#kernel";
import { structuralFaults } from "../content/check.ts";
import {
  type Edition,
  FIRST_EDITION,
  hashOf,
  type Master,
  newGame,
  rulesIdOf,
  type Save,
  TICKS_PER_SECOND,
  withChanges,
} from "../rules/index.ts";
import { misfits, refit } from "../rules/refit.ts";
import { EDITIONS_LIST, refuseFaults } from "./master.ts";
import { explain } from "./refusals.ts";
import {
  type Copy,
  type Replayed,
  ReplayedSchema,
  type SaveCommand,
  SaveCommandSchema,
  type SaveDocument,
  SaveDocumentSchema,
  type SaveGlance,
  type SaveView,
} from "./save-document.ts";
import { conclude, type ReplayJob, receive, savedHash, verify } from "./verification.ts";

export type SaveKind = Kind<SaveDocument, SaveCommand, Replayed, never, SaveView, ReplayJob>;

/** `base` is the master that ships with the game. */
export function saveKind(base: Master): SaveKind {
  return {
    name: "plonge.save",
    scope: "player",
    state: SaveDocumentSchema,
    migrations: [],
    commands: SaveCommandSchema,
    messages: ReplayedSchema,
    commandBytesMax: 512 * 1024,
    explain,

    create(context) {
      const copy = freshCopy(base, FIRST_EDITION, context);
      const trail = [hashOf(copy.save)];
      return { ...copy, sequence: 0, trail, pending: [], rejected: null, spare: null };
    },
    advance: (state) => accept(state),
    decide: (state, input, context) =>
      input.from === "server"
        ? accept(conclude(state, input.message))
        : obey(base, state, input.command, context),
    needs: (_, input) =>
      input.from === "player" && input.command.type === "update"
        ? [{ list: EDITIONS_LIST, limit: 1 }]
        : [],
    job: ({ save, edition, pending }) =>
      pending.length > 0 ? { save, edition, segments: pending } : undefined,
    work: (job) => verify(base, job),

    view(state) {
      const { save, edition, verified, sequence, pending, rejected, spare } = state;
      return {
        ...glanceAt(base, state),
        save,
        edition,
        verified,
        sequence,
        rejected,
        rules: rulesIdOf(base),
        hash: savedHash(state),
        received: sequence + pending.length,
        spare: spare && { ...glanceAt(base, spare), keptAtMs: spare.keptAtMs },
      };
    },
    eventView: () => undefined,
  };
}

function freshCopy(base: Master, edition: Edition, { entropy }: Context): Copy {
  const { save } = newGame(withChanges(base, edition.changes), publicStream(entropy).seed);
  return { save, edition, verified: true };
}

function glanceAt(base: Master, { save, edition }: Copy): SaveGlance {
  const { rooms, biomes } = withChanges(base, edition.changes);
  const room = rooms[save.place.id];
  return {
    dimension: save.dimension,
    day: save.day,
    coins: save.coins,
    diving: save.dive !== null,
    roomName: room?.name ?? biomes[room?.biome ?? ""]?.name ?? null,
    eveningWaiting: save.kitchen.evenings.length > 0,
    playedSeconds: Math.floor(save.tick / TICKS_PER_SECOND),
  };
}

function obey(
  base: Master,
  state: SaveDocument,
  command: SaveCommand,
  context: Context,
): Outcome<SaveDocument> {
  if (command.type === "play") {
    const isCurrent = command.rules === rulesIdOf(base);
    return isCurrent ? receive(state, command.segments) : refuse("rules_changed");
  }
  const keptAtMs = context.time.nowMs;
  if (command.type === "keep" || command.type === "adopt") {
    const [misfit] = misfits(withChanges(base, state.edition.changes), command.save);
    if (misfit) return refuse("save_invalid", { field: misfit.join(".") });
  }
  const unverified = (save: Save) => ({ save, edition: state.edition, verified: false });
  if (command.type === "keep") {
    return accept({ ...state, spare: { ...unverified(command.save), keptAtMs } });
  }

  if (command.over !== savedHash(state)) return refuse("diverged", { sequence: state.sequence });
  if (state.pending.length > 0) return refuse("busy");
  const { save, edition, verified, spare } = state;
  const displaced = { ...state, spare: { save, edition, verified, keptAtMs } };
  switch (command.type) {
    case "adopt":
      return accept(replace(displaced, unverified(command.save)));
    case "swap":
      return spare ? accept(replace(displaced, spare)) : refuse("no_spare");
    case "restart":
      return accept(replace(displaced, freshCopy(base, playable(base, edition), context)));
    case "update":
      return update(base, state, command.revision, context);
  }
}

/** A later release can remove what an old edition relied on. */
function playable(base: Master, edition: Edition): Edition {
  const isSound =
    edition.revision === 0 || structuralFaults(withChanges(base, edition.changes)).length === 0;
  return isSound ? edition : FIRST_EDITION;
}

function replace(state: SaveDocument, { save, edition, verified }: Copy): SaveDocument {
  const sequence = state.sequence + 1;
  return { ...state, save, edition, verified, sequence, trail: [hashOf(save)], rejected: null };
}

function update(
  base: Master,
  state: SaveDocument,
  revision: number,
  { lists }: Context,
): Outcome<SaveDocument> {
  const published = (lists[EDITIONS_LIST] ?? []) as readonly Edition[];
  const edition = [FIRST_EDITION, ...published].find((one) => one.revision === revision);
  const { dive, kitchen } = state.save;
  if (!edition) return refuse("unknown_revision", { revision });
  const isBusy = dive || kitchen.service || kitchen.soiree;
  if (isBusy && playable(base, state.edition) === state.edition) return refuse("not_home");

  const master = withChanges(base, edition.changes);
  const faults = revision === 0 ? [] : structuralFaults(master);
  if (faults.length > 0) return refuseFaults(faults);
  return accept(replace(state, { ...state, edition, save: refit(master, state.save) }));
}

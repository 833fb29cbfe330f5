import { z } from "zod";
import { accept, type Kind, notice, type Refusal, refuse, typed } from "#kernel";
import { type Fault, faultsOf } from "../content/check.ts";
import {
  type Change,
  type Edition,
  FIRST_EDITION,
  type Master,
  withChanges,
} from "../rules/index.ts";
import { explain } from "./refusals.ts";
import { ChangesSchema, EditionSchema } from "./save-document.ts";

/** Holds the latest edition alone. */
export const EDITIONS_LIST = "plonge.editions";
const FAULTS_SHOWN = 50;

export interface Publish {
  readonly type: "publish";
  /** The revision that the draft began from. */
  readonly base: number;
  readonly changes: readonly Change[];
}

interface Filed {
  readonly type: "filed";
  readonly edition: Edition;
}

export function refuseFaults(faults: readonly Fault[]): Refusal {
  const details = { count: faults.length, field: faults[0]?.field };
  return refuse("master_invalid", { ...details, faults: faults.slice(0, FAULTS_SHOWN) });
}

/** The master that a hub plays. Anyone may read it; only a host may publish. */
export function masterKind(base: Master): Kind<Edition, Publish, never, never, Edition> {
  return {
    name: "plonge.master",
    scope: "world",
    state: EditionSchema,
    migrations: [],
    commands: z.discriminatedUnion("type", [
      typed("publish", { base: z.int().nonnegative(), changes: ChangesSchema }),
    ]),
    messages: z.never(),
    commandBytesMax: 1024 * 1024,
    explain,
    create: () => FIRST_EDITION,
    advance: (state) => accept(state),
    decide(state, input) {
      if (input.from !== "player" || !input.player.isHost) return refuse("host_only");
      const { revision } = state;
      if (input.command.base !== revision) return refuse("stale_draft", { revision });
      const faults = faultsOf(withChanges(base, input.command.changes));
      if (faults.length > 0) return refuseFaults(faults);

      const edition = { revision: revision + 1, changes: input.command.changes };
      const archive = { kind: revisionKind.name, id: String(edition.revision) };
      return accept(edition, [], [notice(archive, { type: "filed", edition })]);
    },
    listings: (state) =>
      state.revision > 0 ? [{ list: EDITIONS_LIST, rank: 0, item: state }] : [],
    view: (state) => state,
    eventView: () => undefined,
  };
}

/** Every revision that was ever published, under its number. It never changes. */
export const revisionKind: Kind<Edition, never, Filed, never, Edition> = {
  name: "plonge.revision",
  scope: "shared",
  state: EditionSchema,
  migrations: [],
  commands: z.never(),
  messages: typed("filed", { edition: EditionSchema }),
  explain,
  create: (_, message) => message?.edition,
  advance: (state) => accept(state),
  decide: (state) => accept(state),
  view: (state) => state,
  eventView: () => undefined,
};

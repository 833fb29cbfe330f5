import { accept, type Outcome, refuse } from "#kernel";
import {
  copyOf,
  type Edition,
  hashOf,
  type Master,
  openGame,
  replay,
  type Save,
  type Segment,
  withChanges,
} from "../rules/index.ts";
import { SaveSchema } from "../rules/schema/save.ts";
import { PENDING_MAX, type Replayed, type SaveDocument, TRAIL_MAX } from "./save-document.ts";

export interface ReplayJob {
  readonly save: Save;
  readonly edition: Edition;
  readonly segments: readonly Segment[];
}

export function savedHash({ trail }: SaveDocument): string {
  return trail.at(-1) ?? "";
}

/** Queues the segments that follow on from what is known. Those already known change nothing. */
export function receive(state: SaveDocument, segments: readonly Segment[]): Outcome<SaveDocument> {
  const pending = [...state.pending];
  for (const segment of segments) {
    const known = [...state.trail, ...pending.map(({ hash }) => hash)];
    const received = state.sequence + pending.length;
    const { sequence, from, hash } = segment;
    if (sequence > received + 1) return refuse("gap", { expected: received + 1 });
    if (sequence <= received) {
      if (known.at(sequence - received - 1) !== hash) return refuse("diverged", { sequence });
    } else if (from !== known.at(-1)) {
      return refuse("diverged", { sequence });
    } else {
      pending.push(segment);
    }
  }
  if (pending.length > PENDING_MAX) return refuse("busy");
  const isResend = pending.length === state.pending.length;
  return { ...accept(isResend ? state : { ...state, pending, rejected: null }), traceless: true };
}

/** Replays segments up to the first that does not give its hash. It runs in a worker. */
export function verify(base: Master, { save, edition, segments }: ReplayJob): Replayed {
  const master = withChanges(base, edition.changes);
  const play = (count: number) => {
    const played = copyOf(save);
    let accepted = 0;
    try {
      const game = openGame(master, played);
      for (const { steps, hash } of segments.slice(0, count)) {
        replay(game, steps);
        if (hashOf(played) !== hash) break;
        accepted++;
      }
    } catch {
      // A save that was adopted can be one that no rule would have reached. It fails like a forgery.
    }
    return { accepted, save: played };
  };

  const whole = play(segments.length);
  const result = whole.accepted === segments.length ? whole : play(whole.accepted);
  const isStorable = SaveSchema.safeParse(result.save).success;
  return { type: "replayed", from: hashOf(save), ...(isStorable ? result : { accepted: 0, save }) };
}

export function conclude(state: SaveDocument, { from, accepted, save }: Replayed): SaveDocument {
  if (from !== savedHash(state)) return state;
  const hashes = state.pending.slice(0, accepted).map(({ hash }) => hash);
  const failed = state.pending[accepted];
  return {
    ...state,
    save: accepted > 0 ? save : state.save,
    sequence: state.sequence + hashes.length,
    trail: [...state.trail, ...hashes].slice(-TRAIL_MAX),
    pending: [],
    rejected: failed ? { sequence: failed.sequence, hash: failed.hash } : null,
  };
}

import { LIBRARY } from "../../content/library.ts";
import type { Observer } from "../../rules/duel/engine.ts";
import { type DuelEvent, eventSeenBy } from "../../rules/duel/events.ts";
import { type OpenTable, openTableOf, tableSeenBy } from "../../rules/duel/sight.ts";
import type { Duel, Seat } from "../../rules/duel/state.ts";
import type { Step, Table } from "../../rules/duel/table.ts";
import { patchBetween, patched } from "./patch.ts";
import type { Frame, MatchState } from "./state.ts";
import type { Replay } from "./view.ts";

// A match is filmed as it goes: one frame per beat. Views, pushed steps and replays are all cut
// from this film, so they always agree, and old matches still replay when cards and rules change.

/** Spares applying every patch since the first for each view. */
const tables = new WeakMap<Frame, OpenTable>();

export function openTableAt(frames: readonly Frame[], index: number): OpenTable {
  let known = index;
  while (known >= 0 && !tables.has(frames[known] as Frame)) known--;
  let table = known >= 0 ? tables.get(frames[known] as Frame) : undefined;
  for (const frame of frames.slice(known + 1, index + 1)) {
    table = patched(table, frame.patch) as OpenTable;
    tables.set(frame, table);
  }
  if (!table) throw new RangeError(`There is no frame ${index}`);
  return table;
}

/** Films one action. */
export class Camera {
  readonly #state: MatchState;
  readonly #beats: { lines: number; table: OpenTable }[] = [];

  constructor(state: MatchState) {
    this.#state = state;
  }

  readonly observe: Observer = (duel, log) => {
    if (log.length === (this.#beats.at(-1)?.lines ?? 0)) return;
    this.#beats.push({ lines: log.length, table: openTableOf({ library: LIBRARY, duel }) });
  };

  /** The match with the action's lines and frames. The last frame always shows `duel`. */
  cut(duel: Duel, lines: readonly DuelEvent[]): MatchState {
    const { log, frames: earlier } = this.#state;
    if (this.#beats.at(-1)?.lines === lines.length) this.#beats.pop();
    this.#beats.push({ lines: lines.length, table: openTableOf({ library: LIBRARY, duel }) });

    const frames = [...earlier];
    for (const beat of this.#beats) {
      const before = frames.length > 0 ? openTableAt(frames, frames.length - 1) : undefined;
      frames.push({
        logEnd: log.length + beat.lines,
        patch: patchBetween(before, beat.table) ?? {},
      });
    }
    return { ...this.#state, duel, log: [...log, ...lines], frames };
  }
}

export function stepAt({ frames, log }: MatchState, index: number, viewer: Seat | null): Step {
  const logIndex = frames[index - 1]?.logEnd ?? 0;
  return {
    type: "step",
    logIndex,
    events: log.slice(logIndex, frames[index]?.logEnd).map((event) => eventSeenBy(event, viewer)),
    table: tableSeenBy(openTableAt(frames, index), viewer),
  };
}

export function replayFor({ frames }: MatchState, viewer: Seat | null): Replay {
  let before: Table | undefined;
  return frames.map((frame, index) => {
    const table = tableSeenBy(openTableAt(frames, index), viewer);
    const patch = patchBetween(before, table) ?? {};
    before = table;
    return { lines: frame.logEnd - (frames[index - 1]?.logEnd ?? 0), patch };
  });
}

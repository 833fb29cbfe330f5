import type { Time } from "#kernel";
import type { Database } from "../store/database.ts";
import type { ClockRow } from "../store/tables.ts";

export const BEAT_INTERVAL_MS = 2000;
/** A longer silence between two beats is an outage, and none of it counts as up time. */
const SILENCE_MAX_MS = 6000;

function upMsAt(row: ClockRow, nowMs: number): number {
  const elapsedMs = nowMs - row.beat_ms;
  return elapsedMs > 0 && elapsedMs <= SILENCE_MAX_MS ? row.up_ms + elapsedMs : row.up_ms;
}

/** Wall time, and the up time that only runs while some process keeps committing heartbeats. */
export class Clock {
  readonly #database: Database;
  #row: ClockRow = { first_start_ms: 0, beat_ms: 0, up_ms: 0 };
  #isBeating = false;

  constructor(database: Database) {
    this.#database = database;
  }

  get firstStartMs(): number {
    return this.#row.first_start_ms;
  }

  /** Whether the last beat was stored, which tells a store that reads but cannot write. */
  get isBeating(): boolean {
    return this.#isBeating;
  }

  time(): Time {
    const nowMs = Date.now();
    return { nowMs, upMs: upMsAt(this.#row, nowMs) };
  }

  /** `isStart` on a database of our own means that nothing has run since the last beat. */
  async beat(isStart = false): Promise<void> {
    try {
      this.#row = await this.#storeBeat(isStart);
      this.#isBeating = true;
    } catch (error) {
      this.#isBeating = false;
      throw error;
    }
  }

  #storeBeat(isStart: boolean): Promise<ClockRow> {
    const { isShared } = this.#database;
    return this.#database.write(async (transaction) => {
      const row = await transaction
        .selectFrom("clock")
        .selectAll()
        .$if(isShared, (query) => query.forUpdate())
        .executeTakeFirstOrThrow();
      const nowMs = Date.now();
      // A peer whose clock runs slightly ahead has already counted this moment.
      if (nowMs < row.beat_ms && nowMs > row.beat_ms - SILENCE_MAX_MS) return row;

      const next = {
        first_start_ms: row.first_start_ms || nowMs,
        beat_ms: nowMs,
        up_ms: isStart && !isShared ? row.up_ms : upMsAt(row, nowMs),
      };
      await transaction.updateTable("clock").set(next).execute();
      return next;
    });
  }
}

import { type Address, addressKey, isDue, latest, MINUTE_MS } from "#kernel";
import type { Stored } from "../documents/archive.ts";
import { commitAdvance } from "../documents/documents.ts";
import { isMissing } from "../documents/draft.ts";
import type { Transactions } from "../documents/transactions.ts";
import type { NoticeRow } from "../store/tables.ts";
import type { RunTask } from "../workers/tasks.ts";
import { BEAT_INTERVAL_MS, type Clock } from "./clock.ts";
import { expire } from "./expiry.ts";
import { Routine } from "./routine.ts";
import { CLAIM_SIZE, claimWakes, untilNextWakeMs } from "./wakes.ts";

/** Catches the wakes that another process stored, and those whose back-off has ended. */
const SWEEP_INTERVAL_MS = 2000;

/** Everything that the server does unasked. It works from the store, so it survives restarts. */
export class Scheduler {
  readonly #transactions: Transactions;
  readonly #runTask: RunTask;
  readonly #sweep: Routine;
  readonly #routines: readonly Routine[];
  /** The document versions whose job is in a worker now. */
  readonly #jobs = new Set<string>();
  #isStopped = false;

  constructor(transactions: Transactions, clock: Clock, runTask: RunTask) {
    this.#transactions = transactions;
    this.#runTask = runTask;
    const { log } = transactions.around;
    this.#sweep = new Routine("waking", SWEEP_INTERVAL_MS, () => this.#fireWakes(), log);
    this.#routines = [
      this.#sweep,
      new Routine("the heartbeat", BEAT_INTERVAL_MS, () => clock.beat(), log),
      new Routine("redelivery", MINUTE_MS / 4, () => this.#redeliverNotices(), log),
      new Routine("expiry", MINUTE_MS, () => expire(transactions), log),
    ];
    transactions.on("commit", (stored) => this.#follow(stored));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#routines.map((routine) => routine.stop()));
  }

  #follow(stored: Stored): void {
    const { around } = this.#transactions;
    const time = around.time();
    const wake = around.archive.kindOf(stored).wakeAt?.(stored.state);
    const { nowMs = Infinity, upMs = Infinity } = wake ?? {};
    if (wake) this.#sweep.runWithin(Math.min(nowMs - time.nowMs, upMs - time.upMs));
    void this.#reporting(stored, this.#runJob(stored));
  }

  async #fireWakes(): Promise<void> {
    const { around } = this.#transactions;
    const time = around.time();
    const claimed = await claimWakes(around.database, time);
    await Promise.all(claimed.map((address) => this.#reporting(address, this.#wake(address))));
    const hasMore = claimed.length === CLAIM_SIZE;
    this.#sweep.runWithin(hasMore ? 0 : await untilNextWakeMs(around.database, time));
  }

  #wake(address: Address): Promise<void> {
    const { around } = this.#transactions;
    return this.#transactions.run(address, async (draft) => {
      const stored = await draft.load(address);
      if (!stored) return;
      const kind = around.archive.kindOf(address);
      if (isDue(kind.wakeAt?.(stored.state), latest(stored.time, around.time()))) {
        await commitAdvance(this.#transactions, draft, address);
      } else {
        void this.#reporting(stored, this.#runJob(stored));
      }
    });
  }

  async #runJob(stored: Stored): Promise<void> {
    const job = this.#transactions.around.archive.kindOf(stored).job?.(stored.state);
    const key = `${addressKey(stored)}/${stored.version}`;
    if (job === undefined || this.#jobs.has(key) || this.#isStopped) return;
    this.#jobs.add(key);
    await this.#deliverJobResult(stored, job).finally(() => this.#jobs.delete(key));
  }

  async #deliverJobResult(stored: Stored, job: unknown): Promise<void> {
    const result = await this.#runTask({ type: "job", kind: stored.kind, job });
    if (this.#isStopped) return;
    await this.#transactions.run(stored, async (draft) => {
      const current = await draft.load(stored);
      if (current?.version !== stored.version) return;
      await draft.receive(stored, result);
      await draft.deliverMessages();
      await this.#transactions.commit(draft);
    });
  }

  async #redeliverNotices(): Promise<void> {
    const notices = await this.#transactions.around.database.run((queries) =>
      queries.selectFrom("waiting_notices").selectAll().orderBy("at_ms").execute(),
    );
    for (const notice of notices) await this.#reporting(notice, this.#redeliver(notice));
  }

  #redeliver({ kind, id, notice_id, message }: NoticeRow): Promise<void> {
    const { database } = this.#transactions.around;
    return this.#transactions.run({ kind, id }, async (draft) => {
      const isWaiting = await database.run((queries) =>
        queries
          .selectFrom("waiting_notices")
          .select("id")
          .where("notice_id", "=", notice_id)
          .executeTakeFirst(),
      );
      if (!isWaiting) return;
      await draft.receive({ kind, id }, JSON.parse(message)).catch((error) => {
        if (!isMissing(error)) throw error;
      });
      await draft.deliverMessages();
      await this.#transactions.commit(draft, { deliveredNoticeId: notice_id });
    });
  }

  /** One document's failure is logged, and holds up no other. */
  #reporting({ kind, id }: Address, work: Promise<void>): Promise<void> {
    return work.catch((err) => {
      if (this.#isStopped) return;
      this.#transactions.around.log.error({ kind, id, err }, "scheduled work failed");
    });
  }
}

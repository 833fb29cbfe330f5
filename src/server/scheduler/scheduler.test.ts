import { afterEach, describe, expect, it, vi } from "vitest";
import { DAY_MS, HOUR_MS } from "#kernel";
import { STORES } from "../testing/stores.ts";
import { startTestHub } from "../testing/test-hub.ts";
import { table, toyGame } from "../testing/toy-game.ts";
import { PATIENTLY, seatTwo, shiftClock } from "../testing/toy-table.ts";

const TABLE = "toy.table";

afterEach(() => vi.restoreAllMocks());

/** Looks at the store directly, because a read would fire an overdue wake by itself. */
function tableRow(hub) {
  return hub.services.database.run((queries) =>
    queries.selectFrom("documents").selectAll().where("kind", "=", TABLE).executeTakeFirst(),
  );
}

describe.each(STORES)("the scheduler on %s", (store) => {
  const games = [toyGame()];

  it("fires a wake unasked and pushes its events", async () => {
    const [player] = await seatTwo(await startTestHub(games, store));
    const live = await player.connect();
    live.send({ op: "watch", kind: TABLE, id: "t" });
    await live.next();
    await player.send(TABLE, "t", { type: "move", withinMs: 300 });
    await live.next();
    expect(await live.next()).toMatchObject({
      view: { timeouts: 1 },
      events: [{ type: "timedOut" }],
    });
  });

  it("fires a wake that was stored before a restart", async () => {
    const hub = await startTestHub(games, store);
    const [player] = await seatTwo(hub);
    const { version } = await player.send(TABLE, "t", { type: "move", withinMs: 1000 });
    await hub.close();

    const reopened = await startTestHub(games, hub.store);
    const fired = { version: version + 1, wake_up_ms: null };
    await vi.waitFor(async () => expect(await tableRow(reopened)).toMatchObject(fired), PATIENTLY);
  });

  it("counts none of an outage against a deadline", async () => {
    const hub = await startTestHub(games, store);
    const [player] = await seatTwo(hub);
    const moved = await player.send(TABLE, "t", { type: "move", withinMs: 90_000 });
    await hub.close();

    shiftClock(HOUR_MS);
    const read = await player.at((await startTestHub(games, hub.store)).url).read(TABLE, "t");
    expect(read.now - moved.now).toBeGreaterThanOrEqual(HOUR_MS - 1000);
    expect(read).toMatchObject({ version: moved.version, view: { timeouts: 0 } });
  });

  it("never shows a document an earlier time when the clock goes back", async () => {
    const [player] = await seatTwo(await startTestHub(games, store));
    shiftClock(8 * HOUR_MS);
    const ahead = await player.send(TABLE, "t", { type: "move", withinMs: 90_000 });
    shiftClock(0);
    const back = await player.send(TABLE, "t", { type: "move" });
    expect(back.view.timeouts).toBe(0);
    expect(Math.round((ahead.now - back.now) / HOUR_MS)).toBe(0);
  });

  it("backs off from a wake that fails", async () => {
    const stuck = { ...table, advance: (state) => ({ ok: true, state, events: [], messages: [] }) };
    const hub = await startTestHub([toyGame(stuck)], store);
    const [player] = await seatTwo(hub);
    const { version } = await player.send(TABLE, "t", { type: "move", withinMs: 50 });
    await vi.waitFor(() => expect(hub.complaints).toContain("scheduled work failed"), PATIENTLY);

    const row = await tableRow(hub);
    expect(row.version).toBe(version);
    expect(row.retry_up_ms).toBeGreaterThanOrEqual(row.wake_up_ms + 5000);
  });

  it("drops a job's result when the document has changed meanwhile", async () => {
    const jobs = [];
    const runTask = ({ job }) =>
      new Promise((resolve) => jobs.push(() => resolve(table.work(job))));
    const [player] = await seatTwo(await startTestHub(games, store, { runTask }));
    await player.send(TABLE, "t", { type: "think" });
    await player.send(TABLE, "t", { type: "move" });
    for (const finish of jobs) finish();

    const done = { moves: 101, isThinking: false };
    await vi.waitFor(
      async () => expect((await player.read(TABLE, "t")).view).toMatchObject(done),
      PATIENTLY,
    );
  });

  it("runs a job again when its process stopped before the result", async () => {
    const hub = await startTestHub(games, store, { runTask: () => new Promise(() => {}) });
    const [player] = await seatTwo(hub);
    await player.send(TABLE, "t", { type: "think" });
    await hub.close();

    const returning = player.at((await startTestHub(games, hub.store)).url);
    await vi.waitFor(
      async () => expect((await returning.read(TABLE, "t")).view.moves).toBe(100),
      PATIENTLY,
    );
  });

  it("logs a job that a later release cannot prepare, and carries on", async () => {
    const hub = await startTestHub(games, store, { runTask: () => new Promise(() => {}) });
    const [player] = await seatTwo(hub);
    await player.send(TABLE, "t", { type: "think" });
    await hub.close();

    const job = () => {
      throw new Error("a fault in the game");
    };
    const { complaints } = await startTestHub([toyGame({ ...table, job })], hub.store);
    await expect.poll(() => complaints, PATIENTLY).toContain("scheduled work failed");
  });

  it("deletes a document once it has expired, and not before", async () => {
    const expiring = [toyGame({ ...table, expiresAtMs: ({ moves }) => (moves ? 1 : undefined) })];
    const hub = await startTestHub(expiring, store);
    const [player] = await seatTwo(hub);
    await player.send("toy.purse", "me", { type: "open", tableId: "over" });
    await player.send(TABLE, "over", { type: "move" });
    await hub.close();

    const returning = player.at((await startTestHub(expiring, hub.store)).url);
    await expect
      .poll(async () => (await returning.read(TABLE, "over")).status, PATIENTLY)
      .toBe(404);
    expect((await returning.read(TABLE, "t")).status).toBe(200);
  });

  it("keeps keys for a day and the journal for thirty", async () => {
    let hub = await startTestHub(games, store);
    await seatTwo(hub);
    const { database } = hub.services;
    // More than one step of the deletion takes.
    const rows = Array.from({ length: 450 }, (_, key) => ({
      player_id: "busy",
      key: `"${key}"`,
      hash: "",
      events: "[]",
      at_ms: Date.now(),
    }));
    await database.write((queries) => database.insert(queries, [{ table: "command_keys", rows }]));
    const count = async (name) =>
      (await hub.services.database.run((queries) => queries.selectFrom(name).selectAll().execute()))
        .length;

    for (const [days, expected] of [
      [2, [0, 4]],
      [31, [0, 0]],
    ]) {
      await hub.close();
      shiftClock(days * DAY_MS);
      hub = await startTestHub(games, hub.store);
      await vi.waitFor(
        async () => expect([await count("command_keys"), await count("journal")]).toEqual(expected),
        PATIENTLY,
      );
    }
  });
});

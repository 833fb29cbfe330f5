import { afterEach, describe, expect, it, vi } from "vitest";
import { prepareWrite } from "../documents/document-write.ts";
import { StorageError } from "../errors.ts";
import { STORES } from "../testing/stores.ts";
import { startTestHub } from "../testing/test-hub.ts";
import { purse, toyGame } from "../testing/toy-game.ts";
import { seatTwo } from "../testing/toy-table.ts";
import { Conflict } from "./change.ts";
import { Writer } from "./writer.ts";

const games = [toyGame()];

afterEach(() => vi.restoreAllMocks());

describe.each(STORES)("a commit on %s", (storeName) => {
  it("is not overtaken, when it fails, by the commands sent after it", async () => {
    const hub = await startTestHub(games, storeName);
    const player = await hub.guest();
    await player.read(purse.name);
    const live = await player.connect();
    const earnInTurn = async () => {
      for (const coins of [1, 2, 3]) {
        const command = { type: "earn", coins };
        live.send({ op: "command", kind: purse.name, id: "me", key: `${coins}`, command });
      }
      const replies = [await live.next(), await live.next(), await live.next()];
      return replies.map(({ status, view }) => status ?? view.coins);
    };

    // The pause before sending again must not depend on this machine's speed.
    vi.spyOn(performance, "now").mockReturnValue(performance.now());
    vi.spyOn(hub.services.database, "insert").mockRejectedValueOnce(new Error("disk full"));
    expect(await earnInTurn()).toEqual([503, 503, 503]);
    expect(await earnInTurn()).toEqual([101, 103, 106]);
  });

  it("that fails makes the hub unhealthy, until one succeeds", async () => {
    const hub = await startTestHub(games, storeName);
    const { database, clock } = hub.services;
    const player = await hub.guest();
    const health = async () => (await player.call("GET", "/health")).status;

    const write = vi.spyOn(database, "write").mockRejectedValue(new StorageError("disk full"));
    await expect(clock.beat()).rejects.toThrow("disk full");
    // A beat that was already under way may still succeed once.
    await expect.poll(health, { timeout: 20_000 }).toBe(503);

    write.mockRestore();
    await clock.beat();
    expect(await health()).toBe(200);
  });

  it("reaches the opponent even if the store's answer was lost", async () => {
    const hub = await startTestHub(games, storeName);
    const [mover, opponent] = await seatTwo(hub);
    const live = await opponent.connect();
    live.send({ op: "watch", kind: "toy.table", id: "t" });
    await live.next();

    const { write } = hub.services.database;
    vi.spyOn(hub.services.database, "write").mockImplementation(async (work) => {
      const written = await write(work);
      if (written instanceof Set) throw new StorageError("the connection was lost");
      return written;
    });
    expect((await mover.send("toy.table", "t", { type: "move" })).status).toBe(503);
    expect(await live.next()).toMatchObject({ op: "update", view: { moves: 1 } });
  });

  it("never makes anew a document that was made, and played, since it looked", async () => {
    const hub = await startTestHub(games, storeName);
    const player = await hub.guest();
    // Enough for its first revision to be gone.
    for (let count = 0; count < 40; count++) {
      await player.send(purse.name, "me", { type: "earn", coins: 1 });
    }

    const { write } = prepareWrite(purse, undefined, {
      kind: purse.name,
      id: player.id,
      version: 1,
      state: { coins: 100 },
      time: { nowMs: 0, upMs: 0 },
    });
    const late = new Writer({ ...hub.services.database, lockVersions: async () => [] });
    await expect(late.commit({ writes: [write] })).rejects.toThrow(Conflict);
  });
});

import { describe, expect, it, onTestFinished, vi } from "vitest";
import { sum } from "#kernel";
import { ApiClient } from "../../server/testing/api-client.ts";
import { ServerProcess } from "../../server/testing/server-process.ts";
import { createStore, STORES } from "../../server/testing/stores.ts";
import { startTestHub } from "../../server/testing/test-hub.ts";
import { tidebound } from "./game.ts";
import { LADDER_LIST } from "./kinds/captain.ts";
import { CAPTAIN_KIND, MATCH_KIND } from "./kinds/match/protocol.ts";
import { QUEUE_KIND } from "./kinds/queue/protocol.ts";

const CONCEDE = { type: "concede" };
const PATIENCE = { timeout: 60_000 };

const order = (player, command, options = {}) => player.send(CAPTAIN_KIND, "me", command, options);
const captainOf = async (player) => (await player.read(CAPTAIN_KIND)).view;
const guests = (url, length) => Promise.all(Array.from({ length }, () => ApiClient.guest(url)));
const linesFor = ({ ledger }, reason) => ledger.lines.filter((line) => line.reason === reason);

async function seat([host, guest]) {
  await order(host, { type: "enterQueue" });
  return (await order(guest, { type: "enterQueue" })).view.matchId;
}

/** Plays a card a turn until the match counts for both players. */
async function playUntilItCounts(players, matchId) {
  let { view } = await players[0].read(MATCH_KIND, matchId);
  const done = (type, place) =>
    view.log.filter((line) => line.type === type && (line.seat ?? line.card.seat) === place).length;
  while ([0, 1].some((place) => done("turnEnded", place) < 3 || done("played", place) < 3)) {
    const actor = players[view.actor];
    if (view.you !== view.actor) ({ view } = await actor.read(MATCH_KIND, matchId));
    const wanted = done("played", view.you) > done("turnEnded", view.you) ? "endTurn" : "play";
    const legal = (type) => view.legal.find((command) => command.type === type);
    ({ view } = await actor.send(
      MATCH_KIND,
      matchId,
      legal(wanted) ?? legal("endTurn") ?? legal("pass") ?? view.legal[0],
    ));
  }
}

async function expectPaidOnce([winner, loser]) {
  const captains = [await captainOf(winner), await captainOf(loser)];
  expect(captains.map((captain) => linesFor(captain, "match").map(({ change }) => change))).toEqual(
    [[{ xp: 125, tides: 30 }], [{ xp: 25, tides: 2 }]],
  );
  expect(captains).toMatchObject([
    { tides: 150 + 30 + 40, xp: 125, rating: { points: 1016 }, matchId: null },
    { tides: 152, xp: 25, rating: { points: 984 }, matchId: null },
  ]);
  for (const { tides, ledger } of captains) {
    expect(tides).toBe(sum(ledger.lines.map(({ change }) => change.tides ?? 0)));
  }
}

describe.each(STORES)("captains on %s", (storeName) => {
  /** On PostgreSQL, rival requests go to two hubs that share the database. */
  async function startRivalHubs() {
    const hub = await startTestHub([tidebound], storeName);
    const twin = storeName === "PostgreSQL" ? await startTestHub([tidebound], hub.store) : hub;
    const spread = (player, index) => player.at(index % 2 === 0 ? hub.url : twin.url);
    return { hub, spread };
  }

  it("are paid once for a claim that is repeated or raced", async () => {
    const { hub, spread } = await startRivalHubs();
    const ana = await hub.guest();
    const race = async (command, options = {}) => {
      const replies = await Promise.all(
        [0, 1, 2, 3].map((index) => order(spread(ana, index), command, options)),
      );
      return replies.map(({ status }) => status).sort();
    };

    expect(await race({ type: "claimLogin" })).toEqual([200, 422, 422, 422]);
    expect(await race({ type: "buyBoosters", count: 1 })).toEqual([200, 422, 422, 422]);
    expect(await race({ type: "openBooster" }, { key: "once" })).toEqual([200, 200, 200, 200]);
    expect(await race({ type: "claimMilestone", milestone: "boosters-1" })).toEqual([
      200, 422, 422, 422,
    ]);

    const captain = await captainOf(ana);
    expect(captain).toMatchObject({ tides: 45, boosters: 0 });
    expect(sum(Object.values(captain.collection))).toBe(8);
  });

  it("are paid once for a match that both concede at the same moment", async () => {
    const { hub, spread } = await startRivalHubs();
    const players = await guests(hub.url, 2);
    const matchId = await seat(players);
    await playUntilItCounts(players, matchId);

    const replies = await Promise.all(
      players.map((player, index) => spread(player, index).send(MATCH_KIND, matchId, CONCEDE)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
    await expectPaidOnce(replies[0].status === 200 ? players.toReversed() : players);
  });

  it("are paid once when the server is killed between the last move and its reply", async () => {
    const store = await createStore(storeName);
    let server = await ServerProcess.start(store);
    onTestFinished(() => server.kill().then(store.remove));

    const tables = [];
    for (const players of [await guests(server.url, 2), await guests(server.url, 2)]) {
      const id = await seat(players);
      await playUntilItCounts(players, id);
      const { socket } = await players[1].connect();
      socket.on("error", () => {}).pause();
      const concede = () =>
        socket.send(
          JSON.stringify({ op: "command", kind: MATCH_KIND, id, key: "last", command: CONCEDE }),
        );
      tables.push({ players, id, concede });
    }

    // Neither reply is ever read. One move is known to be stored; the other is cut off in flight.
    const [stored, inFlight] = tables;
    stored.concede();
    await vi.waitFor(
      async () => expect((await captainOf(stored.players[0])).matchId).toBeNull(),
      PATIENCE,
    );
    inFlight.concede();
    await server.kill();
    server = await ServerProcess.start(store, { port: server.port });

    await expectPaidOnce(stored.players);
    for (const { players, id } of tables) {
      expect((await players[1].send(MATCH_KIND, id, CONCEDE, { key: "last" })).status).toBe(200);
      await expectPaidOnce(players);
    }
  });

  it("are each seated once when fifty enter the queue together", async () => {
    const { hub, spread } = await startRivalHubs();
    const players = await guests(hub.url, 50);
    const replies = await Promise.all(
      players.map((player, index) => order(spread(player, index), { type: "enterQueue" })),
    );
    expect(replies.filter(({ status }) => status !== 200)).toEqual([]);

    const captains = await Promise.all(players.map(captainOf));
    expect(
      captains.filter(({ matches, queuedAtMs }) => matches.length !== 1 || queuedAtMs !== null),
    ).toEqual([]);
    const seats = await Promise.all(
      players.map(async (player, index) => {
        const { matchId } = captains[index];
        return `${matchId}/${(await player.read(MATCH_KIND, matchId)).view.you}`;
      }),
    );
    expect(new Set(seats).size).toBe(50);
    expect(new Set(captains.map(({ matchId }) => matchId)).size).toBe(25);
    expect(hub.complaints).toEqual([]);
  });

  it("export their own logbook and matches, and nobody else's", async () => {
    const hub = await startTestHub([tidebound], storeName);
    const [ana, bob] = await guests(hub.url, 2);
    await order(bob, { type: "saveDeck", name: "Secret plan", ship: "errant", cards: {} });
    const matchId = await seat([ana, bob]);
    await bob.send(MATCH_KIND, matchId, CONCEDE);

    const exported = await ana.call("GET", "/me/export");
    // The queue that once held them comes too, and shows only how many wait.
    expect(
      exported.documents
        .filter(({ kind, view }) => view && kind !== QUEUE_KIND)
        .map(({ kind, id }) => [kind, id])
        .sort(),
    ).toEqual([
      [CAPTAIN_KIND, ana.id],
      [MATCH_KIND, matchId],
    ]);
    expect(exported.documents.find(({ id }) => id === ana.id).view).toEqual(await captainOf(ana));
    expect(JSON.stringify(exported)).not.toContain("Secret plan");
    expect((await ana.read(CAPTAIN_KIND, bob.id)).view).toBeUndefined();
  });

  it("who erase their account concede, and leave the ladder, the queue and every history", async () => {
    const hub = await startTestHub([tidebound], storeName);
    const [stayer, leaver, late] = await guests(hub.url, 3);
    await leaver.send(MATCH_KIND, await seat([stayer, leaver]), CONCEDE);
    const { matchId } = (await order(stayer, { type: "invite" })).view;
    await order(leaver, { type: "join", matchId });
    await order(leaver, { type: "enterQueue" });

    expect((await leaver.call("DELETE", "/me")).status).toBe(200);

    const captain = await captainOf(stayer);
    const forgotten = { outcome: "win", opponent: { player: null } };
    expect(captain).toMatchObject({ matchId: null, history: [forgotten, forgotten] });
    expect(JSON.stringify(await stayer.call("GET", "/me/export"))).not.toContain(leaver.id);
    expect((await stayer.call("GET", `/lists/${LADDER_LIST}`)).items).toMatchObject([
      { playerId: stayer.id },
    ]);
    expect((await order(late, { type: "enterQueue" })).view.matchId).toBeNull();
  });
});

import { describe, expect, it } from "vitest";
import { Sandbox, WORLD_ID } from "#kernel";
import { startTestHub } from "../../../server/testing/test-hub.ts";
import { column, scene } from "../content/script.ts";
import {
  changesBetween,
  copyOf,
  frameOf,
  hashOf,
  type Master,
  openGame,
  Recorder,
  rulesIdOf,
  type Segment,
  withChanges,
} from "../rules/index.ts";
import { refit } from "../rules/refit.ts";
import { Player } from "../testing/player.ts";
import { calm, smallWorld } from "../testing/small-world.ts";
import { masterKind, revisionKind } from "./master.ts";
import { saveKind } from "./save.ts";
import type { SaveCommand, SaveView } from "./save-document.ts";

const exits = [
  { to: "yard", side: "north" },
  { to: "ring", side: "north" },
] as const;
const world = smallWorld({ rooms: { third: calm({ exits, onEnter: [scene("talk")] }) } });
const rules = rulesIdOf(world);
const [kind, published] = [saveKind(world), masterKind(world)];
const ANN = { id: "ann", name: "Ann" };
const HOST = { id: "host", name: "Host", isHost: true } as const;

/** A tab that plays on from a view, walking in each direction for ten seconds. */
function playFrom(view: SaveView, ...directions: number[]) {
  const segments: Segment[] = [];
  const game = openGame(withChanges(world, view.edition.changes), copyOf(view.save));
  const recorder = new Recorder(game, view.sequence, (segment) => segments.push(segment));
  for (const move of directions) {
    for (let played = 0; played < 600; played++) recorder.tick(frameOf({ move }));
  }
  return { segments, save: game.save };
}

function hub() {
  const sandbox = new Sandbox([kind, published, revisionKind]);
  const view = () => sandbox.view(kind, ANN.id, ANN.id) as SaveView;
  const send = (command: SaveCommand) => {
    const reply = sandbox.send(kind, ANN.id, ANN, command);
    sandbox.runJobs();
    return reply.ok ? "ok" : reply.code;
  };
  const play = (...segments: Segment[]) => send({ type: "play", rules, segments });
  const publish = (master: Master, player = HOST as typeof ANN, base = 0) =>
    sandbox.send(published, WORLD_ID, player, {
      type: "publish",
      base,
      changes: changesBetween(world, master),
    });
  return { sandbox, view, send, play, publish };
}

const SOUTH = 8;

describe("a save", () => {
  it("follows the segments that a worker has replayed, however long they waited offline", () => {
    const { view, play } = hub();
    const { segments, save } = playFrom(view(), 0, 16, 24);
    expect(play(...segments)).toBe("ok");
    expect(view()).toMatchObject({
      save,
      sequence: 3,
      verified: true,
      dimension: 1,
      playedSeconds: 30,
    });
  });

  it("is not changed by a repeated, out-of-order or forged segment", () => {
    const { view, play } = hub();
    const [first, second, third] = playFrom(view(), 0, 16, 24).segments;
    play(first);
    const before = view();
    expect([play(first), play(third)]).toEqual(["ok", "gap"]);
    expect(view()).toEqual(before);

    const hash = hashOf({ ...before.save, coins: 9999 });
    play({ ...second, hash }, { ...third, from: hash });
    expect(view()).toEqual({ ...before, rejected: { sequence: 2, hash } });
    play(first, second);
    expect(view()).toMatchObject({ sequence: 2, rejected: null });
  });

  it("keeps the true segments that come before a forged one", () => {
    const { view, play } = hub();
    const [first, second] = playFrom(view(), 0, 16).segments;
    play(first, { ...second, steps: [[0, 600]] });
    expect(view()).toMatchObject({ sequence: 1, hash: first.hash, playedSeconds: 10 });
  });

  it("refuses a segment of more than ten seconds", () => {
    const segment = {
      sequence: 1,
      from: "0".repeat(16),
      hash: "0".repeat(16),
      steps: [
        [0, 600],
        [1, 1],
      ],
    };
    expect(kind.commands.safeParse({ type: "play", rules, segments: [segment] }).success).toBe(
      false,
    );
  });

  it("lets no tab overwrite another: the player chooses, and both copies are kept", () => {
    const { view, play, send } = hub();
    const start = view();
    const [newer, older] = [playFrom(start, 0, 16), playFrom(start, 24)];
    play(...newer.segments);
    expect(play(...older.segments)).toBe("diverged");
    expect(send({ type: "adopt", over: start.hash, save: older.save })).toBe("diverged");
    send({ type: "keep", save: older.save });
    expect(view()).toMatchObject({
      save: newer.save,
      verified: true,
      spare: { playedSeconds: 10 },
    });

    send({ type: "swap", over: view().hash });
    expect(view()).toMatchObject({
      save: older.save,
      verified: false,
      spare: { playedSeconds: 20 },
    });
    expect(play(...playFrom(view(), 0).segments)).toBe("ok");
    expect(view().playedSeconds).toBe(20);
  });

  it("played under other rules is adopted once validated, and marked unverified", () => {
    const { view, send } = hub();
    const { segments, save } = playFrom(view(), 0);
    const over = view().hash;
    expect(send({ type: "play", rules: "0-old", segments })).toBe("rules_changed");
    const old = { ...save, stock: { caviar: 1, fromage: 2 } };
    expect(send({ type: "adopt", over, save: old })).toBe("save_invalid");
    send({ type: "adopt", over, save: refit(world, old) });
    expect(view()).toMatchObject({ verified: false, playedSeconds: 10 });
    expect(view().save.stock).toEqual({ fromage: 2 });
  });

  it("that was adopted with absurd figures is still replayed in a moment", () => {
    const { view, play, send } = hub();
    const save = copyOf(view().save);
    save.ledgers.meta.upgrades = { damage: 100_000_000, hp: 100_000_000 };
    send({ type: "adopt", over: view().hash, save });
    play(...playFrom(view(), SOUTH).segments);
    expect(view()).toMatchObject({ rejected: null, save: { hero: { hp: 420 } } });
  });

  it("that starts over keeps the old game as its spare", () => {
    const { view, play, send } = hub();
    play(...playFrom(view(), 0).segments);
    send({ type: "restart", over: view().hash });
    expect(view()).toMatchObject({ playedSeconds: 0, spare: { playedSeconds: 10 } });
  });

  it("in a room that no longer exists comes home with its haul", () => {
    const master = smallWorld({ rooms: { attic: calm() } });
    const { save } = new Player(master, {
      room: "attic",
      actions: [{ do: "give", item: "pois", amount: 3 }],
    });
    expect(refit(world, save)).toMatchObject({
      dive: null,
      place: { id: "home" },
      stock: { pois: 3 },
    });
  });

  it("is verified by a real hub, and opens after a restart", async () => {
    const games = [{ id: "plonge", kinds: [kind], lists: [] }];
    const first = await startTestHub(games);
    const ann = await first.guest();
    const { segments, save } = playFrom((await ann.read<SaveView>(kind.name)).view, SOUTH, 0);
    await ann.send(kind.name, "me", { type: "play", rules, segments });
    await expect.poll(async () => (await ann.read<SaveView>(kind.name)).view.sequence).toBe(2);
    await first.close();

    const second = await startTestHub(games, first.store);
    expect((await ann.at(second.url).read<SaveView>(kind.name)).view.save).toEqual(save);
  });
});

describe("a published master", () => {
  const longer = smallWorld({
    rooms: { ...world.rooms, porch: calm() },
    dimensions: world.dimensions.map((one) => ({
      ...one,
      column: column("porch", ...one.column.map(({ level: _, ...slot }) => slot)),
    })),
  });

  it("comes only from a host, on the latest revision, without errors", () => {
    const { publish, sandbox } = hub();
    const broken = { ...longer, rooms: world.rooms };
    expect(publish(longer, ANN)).toMatchObject({ code: "host_only" });
    expect(publish(broken)).toMatchObject({
      code: "master_invalid",
      details: { field: "dimensions.0.column.0.room" },
    });
    expect(publish(longer).ok).toBe(true);
    expect(publish(world)).toMatchObject({ code: "stale_draft", details: { revision: 1 } });
    expect(withChanges(world, sandbox.view(revisionKind, "1", ANN.id)?.changes ?? [])).toEqual(
      longer,
    );
  });

  it("reaches a save only at home, and a dive goes on with the master that it began with", () => {
    const { view, play, send, publish } = hub();
    play(...playFrom(view(), SOUTH).segments);
    publish(longer);
    expect(send({ type: "update", over: view().hash, revision: 1 })).toBe("not_home");
    play(...playFrom(view(), 24).segments);
    expect(view()).toMatchObject({ sequence: 2, save: { place: { id: "first" } } });

    send({ type: "restart", over: view().hash });
    expect(send({ type: "update", over: view().hash, revision: 2 })).toBe("unknown_revision");
    send({ type: "update", over: view().hash, revision: 1 });
    play(...playFrom(view(), SOUTH).segments);
    expect(view()).toMatchObject({
      verified: true,
      rejected: null,
      save: { place: { id: "porch" } },
    });
  });

  it("that a later release has broken can be left in mid-dive, for a sound one", () => {
    const { sandbox, view, play, send, publish } = hub();
    publish(longer);
    send({ type: "update", over: view().hash, revision: 1 });
    play(...playFrom(view(), SOUTH).segments);
    const update = { type: "update", over: view().hash, revision: 0 } as const;
    expect(send(update)).toBe("not_home");

    // The porch is in a biome that the next release calls something else.
    const { biome } = longer.rooms.porch;
    const renamed = JSON.parse(JSON.stringify(world).replaceAll(`"${biome}"`, '"renamed"'));
    const nextKind = saveKind(renamed);
    const upgraded = new Sandbox([nextKind, masterKind(renamed), revisionKind]);
    upgraded.put(nextKind, ANN.id, sandbox.state(kind, ANN.id));
    expect(upgraded.send(nextKind, ANN.id, ANN, update).ok).toBe(true);
    expect(upgraded.view(nextKind, ANN.id, ANN.id)).toMatchObject({
      edition: { revision: 0 },
      verified: true,
      save: { dive: null, place: { id: world.home.room } },
    });
  });
});

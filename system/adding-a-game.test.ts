import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { Sandbox } from "#kernel";
import { ApiClient } from "../src/server/testing/api-client.ts";
import { emptyStore, startServer, until } from "./support/for-test.ts";

const guide = readFileSync("docs/adding-a-game.md", "utf8");
const example = /```js\n(\/\/ pebbles\.mjs.*?)```/s.exec(guide)[1];
// Inside the checkout, where "ludotheque" names this very package.
const FILE = ".data/pebbles.mjs";
const [PLAYER, TABLE] = ["pebbles.player", "pebbles.table"];

beforeAll(() => {
  mkdirSync(".data", { recursive: true });
  writeFileSync(FILE, example);
});

describe("the guide's example", () => {
  const start = async () => startServer(await emptyStore(), { flags: ["--game", FILE] });

  it("is under 150 lines", () => {
    expect(example.split("\n").length).toBeLessThan(150);
  });

  it("hides a move until both have played", async () => {
    const { url } = await start();
    const [ana, ben] = [await ApiClient.guest(url), await ApiClient.guest(url)];
    const { tableId } = (await ana.send(PLAYER, "me", { type: "open" })).view;
    await ben.send(PLAYER, "me", { type: "join", tableId });
    const { view: before } = await ben.read(TABLE, tableId);

    await ana.send(TABLE, tableId, { type: "play", pebbles: 2, call: 3 });
    expect((await ben.read(TABLE, tableId)).view).toEqual(before);
    const reply = await ben.send(TABLE, tableId, { type: "play", pebbles: 1, call: 5 });
    expect(reply).toMatchObject({ view: { scores: [1, 0] }, events: [{ type: "shown" }] });
  });

  it("plays a whole game against its bot", async () => {
    const ana = await ApiClient.guest((await start()).url);
    const { tableId } = (await ana.send(PLAYER, "me", { type: "playBot" })).view;
    await until(async () => {
      await ana.send(TABLE, tableId, { type: "play", pebbles: 0, call: 6 });
      return (await ana.read(TABLE, tableId)).view.dueAtMs === null;
    });
    expect((await ana.read(TABLE, tableId)).view.scores).toEqual([0, 3]);
  });

  it("gives the game to whoever played in time", async () => {
    const { default: pebbles } = await import(path.resolve(FILE));
    const [player, table] = pebbles.kinds;
    const sandbox = new Sandbox(pebbles.kinds);
    const [ana, ben] = ["ana", "ben"].map((id) => ({ id, name: id }));
    sandbox.send(player, ana.id, ana, { type: "open" });
    const { tableId } = sandbox.view(player, ana.id, ana.id);
    sandbox.send(player, ben.id, ben, { type: "join", tableId });
    sandbox.send(table, tableId, ben, { type: "play", pebbles: 0, call: 0 });

    sandbox.wait(29_999);
    expect(sandbox.view(table, tableId, ana.id).scores).toEqual([0, 0]);
    sandbox.wait(1);
    expect(sandbox.view(table, tableId, ana.id).scores).toEqual([0, 3]);
  });
});

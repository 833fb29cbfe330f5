import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { GAMES } from "../src/cli/games.ts";
import { ludotheque } from "./support/command.ts";
import { emptyStore, expectPlainFailure, startServer } from "./support/for-test.ts";

describe("serve", () => {
  it("says plainly that a port or a data folder is taken", async () => {
    const [store, otherStore] = [await emptyStore(), await emptyStore()];
    const server = await startServer(store);

    const samePort = { LUDOTHEQUE_PORT: `${server.port}`, LUDOTHEQUE_DATA: otherStore.dataFolder };
    expectPlainFailure(
      await ludotheque(["serve"], samePort),
      `Port ${server.port} is already in use`,
    );
    const sameFolder = await ludotheque(["serve", "--port", "0", "--data", store.dataFolder]);
    expectPlainFailure(sameFolder, "already using the data folder");
  });

  it("says plainly that it cannot write to the data folder", async () => {
    const file = path.join((await emptyStore()).dataFolder, "file");
    writeFileSync(file, "");
    expectPlainFailure(
      await ludotheque(["serve", "--data", path.join(file, "data")]),
      "Cannot write to",
    );
  });

  it("says plainly that its database file is not one, and leaves it alone", async () => {
    const { dataFolder } = await emptyStore();
    writeFileSync(path.join(dataFolder, "ludotheque.db"), "not a database, but somebody's text");
    expectPlainFailure(
      await ludotheque(["serve", "--data", dataFolder]),
      "Cannot open the database",
    );
  });

  it("says plainly that the database is unreachable, without its password", async () => {
    const { dataFolder } = await emptyStore();
    const failure = await ludotheque([
      "serve",
      "--database",
      `postgres://host:hunter2@/games?host=${dataFolder}`,
    ]);
    expectPlainFailure(failure, "Cannot reach the database");
    expect(failure.stderr).not.toContain("hunter2");
  });

  it.each([
    ["--port", "eighty", "whole number"],
    ["--public-url", "games.example", "must look like"],
    ["--trust-proxy", "everyone", "must look like"],
    ["--game", "missing.js", "Cannot load the game"],
    ["--set", "nothing=1", "no setting nothing"],
  ])("explains %s %s", async (flag, value, words) => {
    expectPlainFailure(
      await ludotheque(["serve", "--data", (await emptyStore()).dataFolder, flag, value]),
      words,
    );
  });

  it("serves the app's page on its own routes, and stops when asked", async () => {
    const server = await startServer(await emptyStore());
    const page = await fetch(`${server.url}/tidebound/join/abc`);
    expect([page.status, page.headers.get("cache-control")]).toEqual([200, "no-cache"]);

    const script = server.url + /src="([^"]+)"/.exec(await page.text())[1];
    for (const encoding of ["gzip", "br"]) {
      const { headers } = await fetch(script, { headers: { "accept-encoding": encoding } });
      expect(headers.get("content-encoding")).toBe(encoding);
    }
    expect((await fetch(`${server.url}/etymon/%C3%`)).url).toBe(`${server.url}/`);
    expect((await fetch(`${server.url}/assets/gone.js`)).status).toBe(404);
    expect(await server.kill("SIGTERM")).toBe(0);
  });
});

describe("content commands", () => {
  it("checks every game, with progress kept out of the JSON", async () => {
    const { code, stdout } = await ludotheque(["check", "--json"]);
    const valid = { counts: expect.any(Object), errors: [] };
    expect(JSON.parse(stdout)).toEqual(Object.fromEntries(GAMES.map(({ id }) => [id, valid])));
    expect(code).toBe(0);
  });

  it.each(GAMES.map(({ id }) => id))(
    "prints the content of %s, and simulates one seed",
    async (id) => {
      const content = await ludotheque(["content", id.toUpperCase()]);
      expect(Object.keys(JSON.parse(content.stdout))).not.toEqual([]);

      const { code, stdout, stderr } = await ludotheque(["simulate", id, "--seeds", "1", "--json"]);
      const { finished, failures, measures } = JSON.parse(stdout);
      expect([code, failures]).toEqual([0, []]);
      expect(Math.min(finished, measures.length)).toBeGreaterThan(0);
      expect(stderr).toContain("batches played");
    },
  );

  it("lists the games when given an unknown one", async () => {
    expectPlainFailure(await ludotheque(["check", "chess"]), "The games are:");
  });
});

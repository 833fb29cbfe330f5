// Installs the package outside the checkout, from its tarball and from its git URL, and uses it.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const ROOT = path.join(import.meta.dirname, "..");
const folder = mkdtempSync(path.join(tmpdir(), "ludotheque-package-"));
const run = async (cwd, program, ...words) =>
  (await promisify(execFile)(program, words, { cwd, maxBuffer: Infinity })).stdout;

const AUTHOR_SOURCE = `
import { startHub } from "ludotheque";
import { accept } from "ludotheque/kernel";
export const start: typeof startHub = startHub;
export const coins: number = accept({ coins: 1 }).state.coins;
`;

async function install(name, source) {
  const project = path.join(folder, name);
  mkdirSync(project);
  writeFileSync(path.join(project, "package.json"), '{"type": "module"}');
  await run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return project;
}

async function expectToServe(project) {
  const command = path.join(project, "node_modules/.bin/ludotheque");
  const reports = JSON.parse(await run(project, command, "check", "--json"));
  assert.deepEqual(Object.keys(reports).sort(), readdirSync(path.join(ROOT, "src/games")).sort());

  const server = spawn(command, ["serve", "--port", "0", "--data", "data"], { cwd: project });
  server.stderr.pipe(process.stderr);
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const [url] = /http:\S+/.exec(greeting);
    assert.match(await (await fetch(url)).text(), /<script type="module"/);
    const { token } = await (await fetch(`${url}/api/guest`, { method: "POST" })).json();
    const { components } = await (await fetch(`${url}/api/openapi.json`)).json();

    const opened = new Set();
    for (const name of Object.keys(components.schemas)) {
      const [game, noun] = name.split(".");
      const headers = { authorization: `Bearer ${token}` };
      if ((await fetch(`${url}/api/documents/${game}.${noun}/me`, { headers })).ok) {
        opened.add(game);
      }
    }
    assert.deepEqual([...opened], Object.keys(reports));
  } finally {
    if (server.kill()) await once(server, "exit");
  }
  // This needs the worker threads.
  await run(project, command, "simulate", "tidebound", "--seeds", "1");
}

async function expectTypes(project) {
  writeFileSync(path.join(project, "author.ts"), AUTHOR_SOURCE);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "author.ts"];
  await run(project, path.join(ROOT, "node_modules/.bin/tsc"), ...flags);
}

async function tryTarball() {
  const packed = await run(ROOT, "npm", "pack", "--silent", "--pack-destination", folder);
  const project = await install("tarball", path.join(folder, packed.trim().split("\n").at(-1)));
  await expectToServe(project);
  await expectTypes(project);
  console.log("The tarball installs and serves.");
}

async function tryGitUrl() {
  await expectToServe(await install("git", `git+${pathToFileURL(ROOT)}`));
  console.log("The git URL installs and serves.");
}

const results = await Promise.allSettled([tryTarball(), tryGitUrl()]);
rmSync(folder, { recursive: true, force: true });
for (const { reason } of results) if (reason) throw reason;

import { type ChildProcess, execSync, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Measure, median } from "#kernel";
import { createStore, type StoreName } from "../src/server/testing/stores.ts";
import { measure, percentile } from "./figures.ts";
import { withStores } from "./stores.ts";

const FOLDER = fileURLToPath(new URL("./peers/", import.meta.url));
const ROUNDS = 3;
const TIMES_BOARDGAME_MIN: Record<StoreName, number> = { SQLite: 3, PostgreSQL: 2 };

interface Contender {
  readonly name: string;
  readonly file: string;
  readonly store?: StoreName;
}

interface Figures {
  readonly perSecond: number;
  readonly p99Ms: number;
}

/** The same toy game on our server, boardgame.io and Colyseus, taking turns on one machine. */
export function benchPeers(): Promise<Measure[]> {
  if (!existsSync(`${FOLDER}/node_modules`)) {
    execSync("npm ci --ignore-scripts --loglevel=error", { cwd: FOLDER, stdio: ["ignore", 2, 2] });
  }
  return withStores(async (stores) => {
    const contenders: Contender[] = [
      { name: "boardgame.io", file: "./boardgame.js" },
      { name: "Colyseus", file: "./colyseus.js" },
      ...stores.map((store) => ({
        name: `Ludothèque on ${store}`,
        file: "./ludotheque.js",
        store,
      })),
    ];
    const runs = contenders.map((): Figures[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, contender] of contenders.entries()) {
        runs[index]?.push(await run(contender));
      }
    }
    return compare(contenders, runs.map(medianFigures));
  });
}

async function run({ name, file, store: storeName }: Contender): Promise<Figures> {
  const store = await createStore(storeName);
  const options = { execArgv: [], env: { ...process.env, NODE_ENV: "production" } };
  const server = fork(`${FOLDER}/process.js`, options);
  const clients = fork(`${FOLDER}/process.js`, options);
  try {
    const url = await ask<string>(server, { file, store });
    const { latenciesMs, seconds } = await ask<{ latenciesMs: number[]; seconds: number }>(
      clients,
      { file, url },
    );
    const figures = { perSecond: latenciesMs.length / seconds, p99Ms: percentile(latenciesMs, 99) };
    console.error(`${name}: ${Math.round(figures.perSecond)} moves a second`);
    return figures;
  } finally {
    for (const child of [clients, server]) if (child.kill("SIGKILL")) await once(child, "exit");
    await store.remove();
  }
}

function ask<Answer>(child: ChildProcess, question: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    child.once("message", (answer) => resolve(answer as Answer));
    child.once("exit", (code) => reject(new Error(`A benchmark process exited with ${code}`)));
    child.send(question);
  });
}

function medianFigures(runs: readonly Figures[]): Figures {
  const middle = (name: keyof Figures): number => median(runs.map((figures) => figures[name]));
  return { perSecond: middle("perSecond"), p99Ms: middle("p99Ms") };
}

function compare(contenders: readonly Contender[], medians: readonly Figures[]): Measure[] {
  const [boardgame, colyseus] = medians as [Figures, Figures];
  return contenders.flatMap(({ name, store }, index) => {
    const { perSecond, p99Ms } = medians[index] as Figures;
    const rate = measure(`${name}, moves a second`, Math.round(perSecond));
    if (!store) return [rate, measure(`${name}, p99 (ms)`, p99Ms)];
    const min = TIMES_BOARDGAME_MIN[store];
    return [
      rate,
      measure(`${name}, p99 (ms)`, p99Ms, { max: boardgame.p99Ms }),
      measure(`${name}, times boardgame.io`, perSecond / boardgame.perSecond, { min }),
      measure(`${name}, times Colyseus`, perSecond / colyseus.perSecond),
    ];
  });
}

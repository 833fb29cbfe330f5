import { closeSync, fsyncSync, openSync, writeSync } from "node:fs";
import path from "node:path";
import type { Measure } from "#kernel";
import { createStore } from "../src/server/testing/stores.ts";
import { durationsMs, measure, percentile } from "./figures.ts";

const SYNCS = 500;

/** Every confirmed command waits for a sync, so this figure belongs beside any rate. */
export async function benchDisk(): Promise<Measure[]> {
  const store = await createStore();
  const file = openSync(path.join(store.dataFolder, "probe"), "a");
  const syncsMs = durationsMs(SYNCS, () => {
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
  });
  closeSync(file);
  await store.remove();
  return [measure("Append 4 KiB and sync, median (ms)", percentile(syncsMs, 50))];
}

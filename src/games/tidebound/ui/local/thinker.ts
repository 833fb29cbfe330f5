import type { MatchMessage } from "../../kinds/match/protocol.ts";
import { type BotJob, matchKind } from "../../kinds/match.ts";

/** Finds the bot's move, one at a time. */
export interface Thinker {
  think(job: BotJob): Promise<MatchMessage | undefined>;
  stop(): void;
}

/** Thinks in a worker, so that the sea keeps moving; in the page if the worker cannot be fetched. */
export function createThinker(): Thinker {
  let worker: Worker | undefined;
  let isUnavailable = false;

  return {
    think: (job) =>
      new Promise((settle) => {
        const thinkHere = () => {
          isUnavailable = true;
          setTimeout(() => settle(matchKind.work?.(job)));
        };
        if (isUnavailable) return thinkHere();
        worker ??= new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
        worker.onmessage = ({ data }) => settle(data);
        worker.onerror = thinkHere;
        worker.postMessage(job);
      }),
    stop() {
      worker?.terminate();
      worker = undefined;
    },
  };
}

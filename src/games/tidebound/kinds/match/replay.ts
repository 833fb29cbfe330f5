import type { Step, Table } from "../../rules/duel/table.ts";
import { patched } from "./patch.ts";
import type { MatchView } from "./view.ts";

/** A finished match as the steps that its viewer was pushed; none while it goes on. */
export function replaySteps({ replay, log }: Pick<MatchView, "replay" | "log">): Step[] {
  const steps: Step[] = [];
  let logIndex = 0;
  for (const { lines, patch } of replay ?? []) {
    const table = patched(steps.at(-1)?.table, patch) as Table;
    steps.push({ type: "step", logIndex, events: log.slice(logIndex, logIndex + lines), table });
    logIndex += lines;
  }
  return steps;
}

import type { ContentReport } from "#kernel";
import { MILESTONES } from "../rules/balance.ts";
import { CODED_NODES } from "../rules/builds.ts";
import { COSMETIC_IDS } from "../rules/ids.ts";
import { NODES } from "../rules/nodes.ts";
import { COSMETICS } from "../rules/rewards.ts";
import { UPGRADES } from "../rules/shop.ts";
import { MILESTONE_NAMES } from "./names.ts";
import { contentTables } from "./tables.ts";

/** Finds the faults that the type checker cannot. */
export function checkContent(): ContentReport {
  const errors: string[] = [];
  for (const id of COSMETIC_IDS) {
    const sources = COSMETICS.filter((cosmetic) => cosmetic.id === id).length;
    if (sources !== 1) errors.push(`Cosmetic ${id} has ${sources} sources instead of one`);
  }
  for (const { id, repeatable } of NODES) {
    if (!repeatable && !CODED_NODES.includes(id)) {
      errors.push(`Node ${id} has no bit in build codes`);
    }
  }
  for (const { id } of MILESTONES) {
    if (!MILESTONE_NAMES[id]) errors.push(`Milestone ${id} has no name`);
  }
  for (const { id, cost } of [...UPGRADES, ...NODES]) {
    if (!Number.isInteger(cost) || cost < 1) errors.push(`The cost of ${id} is not a whole number`);
  }
  const counts = Object.entries(contentTables()).map(([name, items]) => [name, items.length]);
  return { counts: Object.fromEntries(counts), errors };
}

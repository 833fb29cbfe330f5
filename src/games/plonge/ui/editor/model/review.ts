import { type Fault, faultsOf } from "../../../content/check.ts";
import type { Master } from "../../../rules/index.ts";
import { MasterSchema } from "../../../rules/schema/master.ts";
import { misshapenIn } from "./shapes.ts";
import { type Uses, usesIn } from "./uses.ts";

export interface Review {
  readonly faults: readonly Fault[];
  readonly uses: Uses;
}

export function reviewOf(master: Master): Review {
  const canBeWalked = misshapenIn(MasterSchema, master).length === 0;
  return { faults: faultsOf(master), uses: canBeWalked ? usesIn(master) : {} };
}

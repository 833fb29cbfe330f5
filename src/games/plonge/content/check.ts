import type { ContentReport } from "#kernel";
import { copyOf, hashOf, type Master } from "../rules/index.ts";
import { MasterSchema } from "../rules/schema/master.ts";
import { markedIn } from "../rules/schema/walk.ts";
import { checkEnemies, checkFights } from "./checks/combat.ts";
import { type Fault, fault } from "./checks/fault.ts";
import { checkReachability } from "./checks/reachability.ts";
import { shapeFaults, unknownIds } from "./checks/shape.ts";
import { checkFacts, checkLeads, checkModifiers, checkScopes, checkTexts } from "./checks/story.ts";
import {
  checkColumns,
  checkHome,
  checkLayouts,
  checkRooms,
  checkSpecials,
} from "./checks/world.ts";

export type { Fault };

const CHECKS = [
  ...[checkColumns, checkRooms, checkLayouts, checkHome, checkSpecials],
  ...[checkEnemies, checkFights],
  ...[checkTexts, checkModifiers, checkFacts, checkScopes, checkLeads],
];

const COUNTED = [
  "dimensions",
  "scenes",
  "endings",
  "rooms",
  "quests",
  "evenings",
  "enemies",
  "weapons",
  "dishes",
] as const;

export function checkContent(master: Master): ContentReport {
  return {
    counts: Object.fromEntries(COUNTED.map((table) => [table, Object.keys(master[table]).length])),
    errors: faultsOf(master).map(({ field, message }) => `${field}: ${message.en}`),
  };
}

/** Every reason to refuse a master, each naming its field. */
export function faultsOf(candidate: unknown): Fault[] {
  const faults = structuralFaults(candidate);
  return faults.length > 0 ? faults : [...checkReachability(candidate as Master)];
}

/** The faults that would stop the simulation or a rule, without playing the story through. */
export function structuralFaults(candidate: unknown): Fault[] {
  const parsed = MasterSchema.safeParse(candidate);
  if (!parsed.success) return shapeFaults(parsed.error, candidate);
  const master = parsed.data;
  if (!survivesSaving(candidate, master)) {
    return [
      fault(
        ["format"],
        "Le contenu change une fois enregistré puis relu",
        "The master changes through saving and loading",
      ),
    ];
  }

  const marked = markedIn(MasterSchema, master);
  const dangling = unknownIds(marked, master);
  return dangling.length > 0 ? dangling : CHECKS.flatMap((check) => [...check({ master, marked })]);
}

/** Nothing was dropped or filled in by the schema, and nothing would be by JSON. */
function survivesSaving(candidate: unknown, master: Master): boolean {
  return hashOf(copyOf(candidate)) === hashOf(master);
}

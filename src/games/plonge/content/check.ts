import type { z } from "zod";
import type { ContentReport } from "#kernel";
import { copyOf, hashOf, type Master } from "../rules/index.ts";
import { MasterSchema } from "../rules/schema/master.ts";
import { danglingIn, markedIn } from "../rules/schema/walk.ts";
import { checkEnemies, checkFights } from "./checks/combat.ts";
import { type Fault, fault } from "./checks/fault.ts";
import { checkReachability } from "./checks/reachability.ts";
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
  if (!parsed.success) {
    return parsed.error.issues.flatMap((issue) => faultsOfIssue(issue, candidate));
  }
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
  const dangling = danglingIn(marked, master).map(({ path, value, ref }) =>
    fault(path, `Identifiant inconnu dans ${ref} : ${value}`, `Unknown id in ${ref}: ${value}`),
  );
  return dangling.length > 0 ? dangling : CHECKS.flatMap((check) => [...check({ master, marked })]);
}

/** Nothing was dropped or filled in by the schema, and nothing would be by JSON. */
function survivesSaving(candidate: unknown, master: Master): boolean {
  return hashOf(copyOf(candidate)) === hashOf(master);
}

function faultsOfIssue(issue: z.core.$ZodIssue, candidate: unknown): Fault[] {
  const path = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => fault([...path, key], "Champ inconnu", "Unknown field"));
  }
  const value = path.reduce((node, key) => (node as Record<string, unknown>)?.[key], candidate);
  const field = path.at(-1);
  if ((field === "fr" || field === "en") && issue.code !== "too_big") {
    return [fault(path, "Traduction manquante", "A translation is missing")];
  }
  if (value === undefined) return [fault(path, "Champ obligatoire", "This field is required")];
  if (issue.code === "too_small") {
    return [
      fault(path, `Trop petit : au moins ${issue.minimum}`, `Too small: at least ${issue.minimum}`),
    ];
  }
  if (issue.code === "too_big") {
    return [
      fault(path, `Trop grand : au plus ${issue.maximum}`, `Too big: at most ${issue.maximum}`),
    ];
  }
  return [fault(path, ...causeOf(issue))];
}

const TYPE_NAMES: Readonly<Record<string, readonly [fr: string, en: string]>> = {
  int: ["un nombre entier", "a whole number"],
  number: ["un nombre", "a number"],
  string: ["du texte", "text"],
  boolean: ["vrai ou faux", "true or false"],
  array: ["une liste", "a list"],
  tuple: ["une liste", "a list"],
};

function causeOf(issue: z.core.$ZodIssue): [fr: string, en: string] {
  if (issue.code === "invalid_type") {
    const [fr, en] = TYPE_NAMES[issue.expected] ?? ["un groupe de champs", "a group of fields"];
    return [`Il faut ${fr}`, `Expected ${en}`];
  }
  if (issue.code === "invalid_value") {
    const values = issue.values.map(String).join(", ");
    return [`Valeurs permises : ${values}`, `Allowed values: ${values}`];
  }
  if (issue.code === "invalid_format") {
    const form = issue.pattern ?? issue.format;
    return [`Ne suit pas la forme ${form}`, `Does not have the form ${form}`];
  }
  if (issue.code === "invalid_key" && issue.issues[0]) return causeOf(issue.issues[0]);
  return ["Ne correspond à aucune forme permise", "Matches none of the allowed forms"];
}

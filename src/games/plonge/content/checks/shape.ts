import type { z } from "zod";
import type { Master } from "../../rules/index.ts";
import { danglingIn, type Marked } from "../../rules/schema/walk.ts";
import { type Fault, fault } from "./fault.ts";

/** What a schema found wrong with `candidate`, in words that name the cause. */
export function shapeFaults(error: z.ZodError, candidate: unknown): Fault[] {
  return error.issues.flatMap((issue) => faultsOfIssue(issue, candidate));
}

export function unknownIds(marked: Marked[], master: Master): Fault[] {
  return danglingIn(marked, master).map(({ path, value, ref }) =>
    fault(path, `Identifiant inconnu dans ${ref} : ${value}`, `Unknown id in ${ref}: ${value}`),
  );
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

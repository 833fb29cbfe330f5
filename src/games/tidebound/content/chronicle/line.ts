import type { Seat } from "../../rules/duel/state.ts";

/** A card that a line names, so that a screen can open it. */
export interface Mention {
  readonly card: string;
  readonly name: string;
  readonly seat: Seat;
}

export type Part = string | Mention;
/** A sentence in pieces. Players' names are pieces too, so none is ever read as markup. */
export type Line = readonly Part[];

export function line(
  words: TemplateStringsArray,
  ...values: readonly (Part | number | Line)[]
): Line {
  // Only a damaged file can leave a value out, and a sentence with a hole would mislead.
  if (values.some((value) => value === undefined || Number.isNaN(value))) {
    throw new TypeError("A line of the log lacks a value");
  }
  return words
    .flatMap((word, index) => [word, values[index] ?? ""].flat())
    .map((part) => (typeof part === "number" ? String(part) : part))
    .filter((part) => part !== "");
}

export function plainText(
  parts: Line,
  nameOf: (card: Mention) => string = ({ name }) => name,
): string {
  return parts.map((part) => (typeof part === "string" ? part : nameOf(part))).join("");
}

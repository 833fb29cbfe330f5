import { z } from "zod";
import { type Master, TILE } from "../../../rules/index.ts";
import { MasterSchema } from "../../../rules/schema/master.ts";
import type { Marked } from "../../../rules/schema/walk.ts";
import type { Fields } from "./paths.ts";

export type Schema = z.core.$ZodType;

export function bare(schema: Schema): Schema {
  const isWrapper = schema instanceof z.ZodOptional || schema instanceof z.ZodLazy;
  return isWrapper ? bare(schema.unwrap()) : schema;
}

export function marksOf(schema: Schema): Pick<Marked, "ref" | "widget"> {
  return (z.globalRegistry.get(bare(schema)) ?? {}) as Pick<Marked, "ref" | "widget">;
}

export function fieldsOf(schema: Schema): Readonly<Record<string, Schema>> {
  return schema instanceof z.ZodObject ? schema.shape : {};
}

/** What a list or a table is made of; anything else stands for itself. */
export function itemsOf(schema: Schema = z.never()): Schema {
  if (schema instanceof z.ZodRecord) return schema.valueType;
  return schema instanceof z.ZodArray ? schema.element : schema;
}

/** The schema of one entry of a table or list of the master, or of a part that stands alone. */
export function entrySchemaOf(section: string): Schema {
  return itemsOf(fieldsOf(MasterSchema)[section]);
}

/** The options of a tagged union, by their tag's value. */
export function optionsOf(union: z.ZodDiscriminatedUnion): Map<string, Schema> {
  const tagOf = (option: Schema) => fieldsOf(option)[union.def.discriminator] as z.ZodLiteral;
  return new Map(union.options.map((option) => [String(tagOf(option).value), option]));
}

export function fewestItems(list: Schema): number {
  const issue = z.safeParse(list, []).error?.issues[0];
  return issue?.code === "too_small" ? Number(issue.minimum) : 0;
}

/** A wrong value can be mended in its form; a wrong shape has no form to show it. */
function isMendable(issue: z.core.$ZodIssue): boolean {
  if (issue.code === "invalid_type") return issue.expected === "int";
  if (issue.code === "invalid_union") {
    return issue.errors.some((option) => option.every(isMendable));
  }
  return ["too_small", "too_big", "invalid_format", "custom"].includes(issue.code);
}

/** The fields of a value that no form could show. */
export function misshapenIn(schema: Schema, value: unknown): string[] {
  const issues = z.safeParse(schema, value).error?.issues ?? [];
  return issues.filter((issue) => !isMendable(issue)).map(({ path }) => path.join("."));
}

export const EMPTY_ROWS: readonly string[] = Array(12).fill(TILE.floor.repeat(20));

const WIDGET_BLANKS: Fields = {
  text: { fr: "", en: "" },
  sprite: "red-question-mark",
  colour: "#ff6a5a",
  amount: 1,
  point: [10, 6],
  layout: { rows: EMPTY_ROWS },
  condition: { is: "all", of: [] },
  action: { do: "say", text: { fr: "", en: "" } },
};

/** What a new field starts as. It fits the schema, except that texts wait to be written. */
export function blankOf(schema: Schema, master: Master): unknown {
  const node = bare(schema);
  const { ref, widget = "" } = marksOf(node);
  const blank = (child: Schema) => blankOf(child, master);
  if (ref) return Object.keys(master[ref])[0] ?? "";
  if (widget in WIDGET_BLANKS) return WIDGET_BLANKS[widget];
  if (node instanceof z.ZodObject) {
    const required = Object.entries(fieldsOf(node)).filter(
      ([, child]) => !(child instanceof z.ZodOptional),
    );
    return Object.fromEntries(required.map(([key, child]) => [key, blank(child)]));
  }
  if (node instanceof z.ZodArray) return Array(fewestItems(node)).fill(blank(node.element));
  if (node instanceof z.ZodTuple) return node.def.items.map(blank);
  if (node instanceof z.ZodUnion) return node.options.map(blank)[0];
  if (node instanceof z.ZodEnum) return node.options[0];
  if (node instanceof z.ZodLiteral) return node.value;
  if (node instanceof z.ZodNumber) return Math.max(node.minValue ?? 1, 1);
  return node instanceof z.ZodBoolean ? true : "new";
}

/** Turns a value into another option of its union, keeping what both have in common. */
export function recast(value: Fields, option: Schema, master: Master): Fields {
  const blank = blankOf(option, master) as Fields;
  const fields = fieldsOf(option);
  const becomesGroup = "is" in blank && "of" in blank && !("of" in value);
  if (becomesGroup) return { ...blank, of: [value] };
  const kept = Object.entries(value).filter(([key, part]) => {
    const schema = fields[key];
    return schema && (typeof part === "object" || z.safeParse(schema, part).success);
  });
  return { ...blank, ...Object.fromEntries(kept) };
}

import { NARROWING_TABLES, PLACEHOLDER_TABLES } from "../../../content/checks/story.ts";
import { PLACEHOLDER } from "../../../rules/core/texts.ts";
import type { Master, Modifier, Text } from "../../../rules/index.ts";
import { MasterSchema } from "../../../rules/schema/master.ts";
import { type Marked, markedIn } from "../../../rules/schema/walk.ts";

/** For each entry, such as `rooms.grue`, the fields that name it. */
export type Uses = Readonly<Record<string, readonly string[]>>;

function entriesInText({ fr, en }: Text): string[] {
  return [...`${fr} ${en}`.matchAll(PLACEHOLDER)].map(([, source, id = ""]) =>
    source === "data"
      ? id.split(".", 2).join(".")
      : `${PLACEHOLDER_TABLES[source as keyof typeof PLACEHOLDER_TABLES]}.${id}`,
  );
}

function entriesNamedBy({ value, ref, widget }: Marked): string[] {
  if (ref) return [`${ref}.${value}`];
  if (widget === "text") return entriesInText(value as Text);
  if (widget !== "modifier") return [];
  const { stat, of } = value as Modifier;
  return of === undefined
    ? []
    : [`${NARROWING_TABLES[stat as keyof typeof NARROWING_TABLES]}.${of}`];
}

export function usesIn(master: Master): Uses {
  const uses: Record<string, string[]> = {};
  for (const marked of markedIn(MasterSchema, master)) {
    for (const entry of new Set(entriesNamedBy(marked))) {
      uses[entry] ??= [];
      uses[entry].push(marked.path.join("."));
    }
  }
  return uses;
}

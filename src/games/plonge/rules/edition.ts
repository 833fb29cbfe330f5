import { hashOf } from "./core/json.ts";
import type { Master } from "./master/index.ts";
import { RULES_VERSION } from "./replay.ts";

/** One field of a master, or one entry of a table. Without a value, the entry is removed. */
export interface Change {
  readonly field: string;
  readonly id?: string;
  readonly value?: unknown;
}

/**
 * A master that a host published, as its differences from the one that ships with the game, which
 * is revision 0. A save carries its own, so that a replay always has the master it was played on.
 */
export interface Edition {
  readonly revision: number;
  readonly changes: readonly Change[];
}

export const FIRST_EDITION: Edition = { revision: 0, changes: [] };

const WHOLE_FIELDS = ["format", "dimensions", "home", "hero"];

type Fields = Record<string, Record<string, unknown>>;

export function changesBetween(base: Master, edited: Master): Change[] {
  const before = base as unknown as Fields;
  const after = edited as unknown as Fields;
  return Object.entries(after).flatMap(([field, table]): Change[] => {
    if (WHOLE_FIELDS.includes(field)) {
      return hashOf(table) === hashOf(before[field]) ? [] : [{ field, value: table }];
    }
    const ids = new Set([...Object.keys(before[field] ?? {}), ...Object.keys(table)]);
    return [...ids]
      .filter((id) => hashOf(table[id]) !== hashOf(before[field]?.[id]))
      .map((id) => (id in table ? { field, id, value: table[id] } : { field, id }));
  });
}

/** The result is only a master once the validator has passed it. */
export function withChanges(base: Master, changes: readonly Change[]): Master {
  if (changes.length === 0) return base;
  const fields: Record<string, unknown> = { ...base };
  for (const { field, id, value } of changes) {
    const entries = new Map(Object.entries(fields[field] ?? {}));
    if (id !== undefined && value === undefined) entries.delete(id);
    else if (id !== undefined) entries.set(id, value);
    fields[field] = id === undefined ? value : Object.fromEntries(entries);
  }
  return fields as unknown as Master;
}

const ids = new WeakMap<Master, string>();

/** Names a release's rules and content: input played under one cannot be replayed under another. */
export function rulesIdOf(base: Master): string {
  const id = ids.get(base) ?? `${RULES_VERSION}-${hashOf(base)}`;
  ids.set(base, id);
  return id;
}

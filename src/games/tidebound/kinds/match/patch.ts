// The difference between two JSON values, kept small because a match stores hundreds of them:
// `[value]` replaces, `[]` removes, and an object patches each of its keys (or indexes, or `length`).
// The kernel's JSON Patch spells out a path per change and applies in place; a film keeps all its
// tables at once, so applying one of these shares what it leaves unchanged. Exports hold them too.

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** Nothing when the two are equal. */
export function patchBetween(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (!isBranch(before) || !isBranch(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) return patchItems(before, after);
  return Array.isArray(before) || Array.isArray(after) ? [after] : patchFields(before, after);
}

function patchItems(before: readonly unknown[], after: readonly unknown[]): Branch | undefined {
  let patch: Branch | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = patchBetween(before[index], after[index]);
    if (change === undefined) continue;
    patch ??= {};
    patch[index] = change;
  }
  return after.length < before.length ? { ...patch, length: [after.length] } : patch;
}

function patchFields(before: Branch, after: Branch): Branch | undefined {
  let patch: Branch | undefined;
  for (const key in after) {
    const change = patchBetween(before[key], after[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (const key in before) if (!(key in after)) patch = { ...patch, [key]: [] };
  return patch;
}

export function patched(before: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!isBranch(patch) || !isBranch(before)) return before;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Branch;
  for (const [key, change] of Object.entries(patch)) {
    const value = patched(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}

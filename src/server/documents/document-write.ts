import { addressKey, diff, type Kind, uniq } from "#kernel";
import type { DocumentWrite } from "../store/change.ts";
import { PUBLIC_READER } from "../store/lists.ts";
import type { ListingRow, MemberRow } from "../store/tables.ts";
import type { Stored } from "./archive.ts";
import { nextRevision } from "./revisions.ts";

/** If a job's result has not come by then, its process probably died: the scheduler runs it again. */
const JOB_LEASE_MS = 5000;

export type Next = Omit<Stored, "history">;

/**
 * The rows that store a document's next version, and that version as it will then be loaded.
 * Without `previous`, it starts from a snapshot and keeps nothing earlier.
 */
export function prepareWrite(
  kind: Kind,
  previous: Stored | undefined,
  next: Next,
): { write: DocumentWrite; stored: Stored } {
  const { id, version, state, time } = next;
  const { name } = kind;
  const { format, body, history } = nextRevision(kind, previous, version, state);
  const wake = kind.wakeAt?.(state);
  const leaseUpMs = kind.job?.(state) === undefined ? Infinity : time.upMs + JOB_LEASE_MS;
  // With each snapshot, listings and members are written afresh, in case a release changed them.
  const before = format === null ? previous : undefined;

  // Nothing is spread on a command's way: in Node 20, a spread followed by new fields is very slow.
  const write: DocumentWrite = {
    row: {
      kind: name,
      id,
      version,
      snapshot_version: history.snapshotVersion,
      now_ms: time.nowMs,
      up_ms: time.upMs,
      wake_now_ms: finiteOrNull(wake?.nowMs ?? Infinity),
      wake_up_ms: finiteOrNull(Math.min(wake?.upMs ?? Infinity, leaseUpMs)),
      retry_up_ms: 0,
      wake_attempts: 0,
      expires_ms: kind.expiresAtMs?.(state) ?? null,
    },
    revision: { kind: name, id, version, format, body, saved_ms: time.nowMs },
    // The previous snapshot and its patches stay, as the last good copy.
    keepFrom: format === null ? undefined : (previous?.history.snapshotVersion ?? version),
    listings: changedListings(kind, before, next),
    members: changedMembers(kind, before, next),
  };
  return { write, stored: { kind: name, id, version, state, time, history } };
}

function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

function changedListings(
  kind: Kind,
  before: Next | undefined,
  next: Next,
): ListingRow[] | undefined {
  const { id } = next;
  const listings = kind.listings?.(next.state, id);
  if (!listings || (before && isSame(kind.listings?.(before.state, id), listings)))
    return undefined;
  return listings.flatMap(({ list, rank, readers = [PUBLIC_READER], item }, index) => {
    if (!Number.isFinite(rank)) throw new Error(`A row of ${list} has the rank ${rank}`);
    const tiebreak = `${addressKey(next)}/${index}`;
    const row = { kind: kind.name, id, list, rank, tiebreak };
    return uniq(readers).map((reader) => ({ ...row, reader, item: JSON.stringify(item) }));
  });
}

function changedMembers(kind: Kind, before: Next | undefined, next: Next): MemberRow[] | undefined {
  const members = kind.members?.(next.state);
  if (!members || (before && isSame(kind.members?.(before.state), members))) return undefined;
  return uniq(members).map((player_id) => ({
    kind: kind.name,
    id: next.id,
    player_id,
    left_version: null,
  }));
}

function isSame(before: unknown, after: unknown): boolean {
  return diff(before, after).length === 0;
}

import { addressKey } from "#kernel";
import type { Change } from "./change.ts";
import type { Database, DocumentVersion, Queries } from "./database.ts";

/** The changes whose documents are still at the expected versions. */
export async function withoutConflicts(
  database: Database,
  transaction: Queries,
  changes: readonly Change[],
): Promise<Change[]> {
  const locked = await database.lockVersions(transaction, changes.flatMap(expectedVersions));
  const versions = new Map(locked.map((stored) => [addressKey(stored), stored.version]));

  const accepted: Change[] = [];
  for (const change of changes) {
    const { deliveredNoticeId } = change;
    const expected = expectedVersions(change);
    if (expected.some((one) => one.version !== (versions.get(addressKey(one)) ?? 0))) continue;
    if (deliveredNoticeId && !(await takeNotice(transaction, deliveredNoticeId))) continue;

    // No version equals NaN, so a later change of the batch to the same document conflicts.
    for (const address of expected) versions.set(addressKey(address), NaN);
    accepted.push(change);
  }
  return accepted;
}

function expectedVersions({ writes, deletions }: Change): DocumentVersion[] {
  const written = writes.map(({ row: { kind, id, version } }) => ({
    kind,
    id,
    version: version - 1,
  }));
  return deletions ? [...written, ...deletions] : written;
}

async function takeNotice(transaction: Queries, noticeId: string): Promise<boolean> {
  const { numDeletedRows } = await transaction
    .deleteFrom("waiting_notices")
    .where("notice_id", "=", noticeId)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

import { type RawBuilder, sql } from "kysely";
import { type Address, chunk } from "#kernel";
import type { Change, DocumentWrite } from "./change.ts";
import { withoutConflicts } from "./conflicts.ts";
import type { Database, Queries } from "./database.ts";
import { columnsOf, type Insertion } from "./rows.ts";

/** Keeps a statement within both databases' limits on parameters and on expression depth. */
const ROWS_PER_STATEMENT = 200;

const DOCUMENT_TABLES = [
  "documents",
  "revisions",
  "damaged_revisions",
  "listings",
  "members",
  "waiting_notices",
] as const;

/** Writes those of the changes whose documents are still at the expected versions. */
export async function writeChanges(
  database: Database,
  transaction: Queries,
  candidates: readonly Change[],
): Promise<ReadonlySet<Change>> {
  const changes = await withoutConflicts(database, transaction, candidates);
  const writes = changes.flatMap((change) => change.writes);
  const relisted = writes.filter(({ listings }) => listings).map(({ row }) => row);
  const regrouped = writes.filter(({ members }) => members).map(({ row }) => row);

  await setDamagedAside(transaction, writes);
  await pruneRevisions(transaction, writes);
  await deleteRowsOf(transaction, "listings", relisted);
  await dismissMembers(transaction, regrouped);
  await database.insert(transaction, [
    ...documentInsertions(writes),
    { table: "listings", rows: writes.flatMap(({ listings }) => listings ?? []) },
    {
      table: "members",
      rows: writes.flatMap(({ members }) => members ?? []),
      ending: "on conflict (kind, id, player_id) do update set left_version = null",
    },
    { table: "command_keys", rows: changes.flatMap(({ key }) => key ?? []) },
    { table: "journal", rows: changes.flatMap(({ journal }) => journal ?? []) },
    { table: "waiting_notices", rows: changes.flatMap((change) => change.waitingNotices ?? []) },
  ]);

  const deletions = changes.flatMap((change) => change.deletions ?? []);
  for (const table of DOCUMENT_TABLES) await deleteRowsOf(transaction, table, deletions);
  for (const { erasedPlayerId } of changes) {
    if (erasedPlayerId) await erasePlayer(transaction, erasedPlayerId);
  }

  const signals = changes.flatMap((change) => change.signals ?? []);
  if (signals.length > 0) await database.signal(transaction, signals);
  return new Set(changes);
}

async function setDamagedAside(
  transaction: Queries,
  writes: readonly DocumentWrite[],
): Promise<void> {
  for (const { row } of writes.filter(({ setsDamagedAside }) => setsDamagedAside)) {
    const damaged = transaction
      .selectFrom("revisions")
      .selectAll()
      .where(isAmong([row]));
    await transaction.insertInto("damaged_revisions").expression(damaged).execute();
  }
}

async function pruneRevisions(
  transaction: Queries,
  writes: readonly DocumentWrite[],
): Promise<void> {
  const trimmed = writes.filter(({ keepFrom = 0 }) => keepFrom > 1);
  for (const some of chunk(trimmed, ROWS_PER_STATEMENT)) {
    const isOlder = (comparison: string): RawBuilder<boolean> =>
      anyOf(
        some.map(({ row, keepFrom }) => sql`${isAt(row)} and ${sql.raw(comparison)} ${keepFrom}`),
      );
    await transaction.deleteFrom("revisions").where(isOlder("version <")).execute();
    await transaction.deleteFrom("members").where(isOlder("left_version <=")).execute();
  }
}

/** Marks everyone as leaving at the coming version. Those who stay are then written again. */
async function dismissMembers(transaction: Queries, addresses: readonly Address[]): Promise<void> {
  for (const some of chunk(addresses, ROWS_PER_STATEMENT)) {
    const comingVersion = sql<number>`(select version + 1 from documents
      where documents.kind = members.kind and documents.id = members.id)`;
    await transaction
      .updateTable("members")
      .set({ left_version: comingVersion })
      .where(isAmong(some))
      .where("left_version", "is", null)
      .execute();
  }
}

function documentInsertions(writes: readonly DocumentWrite[]): Insertion[] {
  // Processes that all take rows in the same order cannot deadlock.
  const ordered = writes.toSorted(({ row: first }, { row: second }) =>
    (first.kind === second.kind ? first.id < second.id : first.kind < second.kind) ? -1 : 1,
  );
  const rows = ordered.map(({ row }) => row);
  const assignments = columnsOf(rows)
    .filter((name) => name !== "kind" && name !== "id")
    .map((name) => `${name} = excluded.${name}`);
  const ending = `on conflict (kind, id) do update set ${assignments.join(", ")}`;
  return [
    { table: "revisions", rows: ordered.map(({ revision }) => revision) },
    // When two processes create the same document, there was no row to lock: this insert fails.
    { table: "documents", rows: rows.filter(({ version }) => version === 1) },
    { table: "documents", rows: rows.filter(({ version }) => version > 1), ending },
  ];
}

async function erasePlayer(transaction: Queries, playerId: string): Promise<void> {
  for (const table of ["sessions", "recovery_links", "command_keys", "members"] as const) {
    await transaction.deleteFrom(table).where("player_id", "=", playerId).execute();
  }
  await transaction
    .deleteFrom("journal")
    .where((row) =>
      row("player_id", "=", playerId).or("id", "=", playerId).or("input", "like", `%${playerId}%`),
    )
    .execute();
  await transaction.deleteFrom("listings").where("reader", "=", playerId).execute();
  await transaction.deleteFrom("players").where("id", "=", playerId).execute();
}

async function deleteRowsOf(
  transaction: Queries,
  table: (typeof DOCUMENT_TABLES)[number],
  addresses: readonly Address[],
): Promise<void> {
  for (const some of chunk(addresses, ROWS_PER_STATEMENT)) {
    await transaction.deleteFrom(table).where(isAmong(some)).execute();
  }
}

/** Spelled with `or`, because SQLite scans the whole table for `(kind, id) in (…)`. */
function isAmong(addresses: readonly Address[]): RawBuilder<boolean> {
  return anyOf(addresses.map(isAt));
}

function isAt({ kind, id }: Address): RawBuilder<unknown> {
  return sql`kind = ${kind} and id = ${id}`;
}

function anyOf(tests: readonly RawBuilder<unknown>[]): RawBuilder<boolean> {
  return sql<boolean>`(${sql.join(tests, sql` or `)})`;
}

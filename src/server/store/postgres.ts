import { Kysely, PostgresDialect, type RawBuilder, sql } from "kysely";
import pg from "pg";
import type { Address } from "#kernel";
import { type Log, StartError } from "../errors.ts";
import {
  asStorageError,
  type Database,
  type DocumentVersion,
  DUMP_PAGE_ROWS,
  type Queries,
} from "./database.ts";
import { SERVING_LOCK, Signals } from "./postgres-signals.ts";
import { columnsOf, type Insertion, quoted } from "./rows.ts";
import type { Tables } from "./tables.ts";

/**
 * A process that freezes, or whose machine loses power, closes no connection. Its locks would hold
 * up the commits of all the others for hours, so the database ends a transaction left this long.
 */
const END_ABANDONED_WORK = "set idle_in_transaction_session_timeout = '10s'";

export async function openPostgres(url: string, log: Log): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StartError("--database takes a URL such as postgres://user:password@host/database.");
  }
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // The system's default is two hours, during which a listener cut in silence would hear nothing.
    keepAliveInitialDelayMillis: 10_000,
  };
  const clients = new Set<pg.Client>();
  const pool = new pg.Pool({
    ...settings,
    async onConnect(connected) {
      const client = connected as pg.Client;
      clients.add(client);
      // Without listeners, a connection that the database ends would end the process.
      client.on("error", () => {}).once("end", () => clients.delete(client));
      await client.query(END_ABANDONED_WORK);
    },
  });
  pool.on("error", (error) => log.warn(`a database connection was lost: ${error.message}`));
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  try {
    await sql`select 1`.execute(queries).catch(asStorageError);
  } catch (error) {
    await queries.destroy();
    const place = url.replace(/\/\/.*@/, "//").replace(/\?.*/, "");
    throw new StartError(`Cannot reach the database at ${place}: ${(error as Error).message}`);
  }

  // Ending the connections fails what waits on them, and the database rolls their work back.
  const signals = new Signals(settings, () => {
    log.error("the database does not answer");
    for (const client of clients) void client.end();
  });

  return {
    isShared: true,
    run: (work) => work(queries).catch(asStorageError),
    write: (work) => queries.transaction().execute(work).catch(asStorageError),
    lockVersions,
    insert,
    dump: (tables) => dump(settings, tables),
    signal: (transaction, payloads) => signals.send(transaction, payloads),
    listen: (listener) => signals.listen(listener),
    async close() {
      await signals.close();
      await queries.destroy();
    },
  };
}

/** Rows with some of a table's columns, to select from. They travel as a single parameter. */
function unpack(table: keyof Tables, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.raw(quoted(table))}, ${JSON.stringify(rows)})`;
}

async function lockVersions(
  transaction: Queries,
  addresses: readonly Address[],
): Promise<DocumentVersion[]> {
  // Processes that all lock rows in the same order cannot deadlock.
  const { rows } = await sql<DocumentVersion>`
    select stored.kind, stored.id, stored.version
    from ${unpack("documents", addresses)} as given join documents as stored using (kind, id)
    order by stored.kind, stored.id for update of stored`.execute(transaction);
  return rows;
}

/** One statement for all the tables, because each round trip waits for the event loop. */
async function insert(transaction: Queries, insertions: readonly Insertion[]): Promise<void> {
  const steps = insertions
    .filter(({ rows }) => rows.length > 0)
    .map(({ table, rows, ending = "" }, index) => {
      const columns = quoted(...columnsOf(rows));
      const start = `step_${index} as (insert into ${quoted(table)} (${columns}) select ${columns}`;
      return sql`${sql.raw(start)} from ${unpack(table, rows)} ${sql.raw(ending)})`;
    });
  if (steps.length > 0) await sql`with ${sql.join(steps)} select 1`.execute(transaction);
}

/** Keeps servers out until the transaction ends, and throws if one is running. */
export async function excludeServers(transaction: Queries): Promise<void> {
  const lock = sql<{ alone: boolean }>`select pg_try_advisory_xact_lock(${SERVING_LOCK}) as alone`;
  const { rows } = await lock.execute(transaction);
  if (!rows[0]?.alone) throw new StartError("A Ludothèque is using this database. Stop it first.");
  // With nobody else to hold up, it may wait for as long as a large backup takes.
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction);
}

async function* dump(
  settings: pg.ClientConfig,
  tables: readonly string[],
): ReturnType<Database["dump"]> {
  const client = new pg.Client(settings);
  client.on("error", () => {});
  try {
    await client.connect();
    await client.query("begin isolation level repeatable read read only");
    for (const table of tables) {
      await client.query(`declare rows_of_${table} cursor for select * from ${table}`);
      for (;;) {
        const { rows } = await client.query(`fetch ${DUMP_PAGE_ROWS} from rows_of_${table}`);
        if (rows.length === 0) break;
        yield { table, rows };
      }
    }
  } catch (error) {
    asStorageError(error);
  } finally {
    await client.end();
  }
}

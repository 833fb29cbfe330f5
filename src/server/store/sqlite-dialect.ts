import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type Libsql from "libsql/promise";
import { LRUCache } from "lru-cache";
import type { Address } from "#kernel";
import type { DocumentVersion, Row } from "./database.ts";
import { columnsOf, type Insertion, quoted } from "./rows.ts";

/** The part of libsql's statements that is used; its own types leave them untyped. */
interface Statement {
  readonly reader: boolean;
  all(parameters: readonly unknown[]): Promise<unknown[]>;
  get(parameters: readonly unknown[]): Row | undefined;
  run(parameters: readonly unknown[]): { changes: number };
}

/**
 * Kysely's own SQLite dialect waits for the disk on the main thread. Here a commit runs on one of
 * libsql's threads, so that the next commands are read and decided while the disk syncs.
 */
export function sqliteDialect(connection: SingleConnection): Dialect {
  return {
    createDriver: () => connection,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (queries) => new SqliteIntrospector(queries),
  };
}

export class SingleConnection implements Driver, DatabaseConnection {
  readonly #file: Libsql;
  readonly #statements = new LRUCache<string, Statement>({ max: 500 });
  /** The holder of the connection, then those who wait for it. */
  readonly #line: (() => void)[] = [];

  constructor(file: Libsql) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((resolve) => {
      if (this.#line.push(() => resolve(this)) === 1) resolve(this);
    });
  }

  async releaseConnection(): Promise<void> {
    this.#line.shift();
    this.#line[0]?.();
  }

  async beginTransaction(): Promise<void> {
    // A plain `begin` fails at its first write if a command-line tool wrote meanwhile.
    await this.#use("begin immediate", (statement) => statement.run([]));
  }

  commitTransaction(): Promise<void> {
    return this.#file.exec("commit");
  }

  async rollbackTransaction(): Promise<void> {
    // After some failures, such as a full disk, SQLite has already rolled back.
    await this.#file.exec("rollback").catch(() => {});
  }

  executeQuery<Found>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Found>> {
    return this.#use(sql, async (statement) => {
      if (statement.reader) return { rows: (await statement.all(parameters)) as Found[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    });
  }

  /** For the holder of the connection. A run per row takes half the time of one run from JSON. */
  insert({ table, rows, ending = "" }: Insertion): Promise<void> {
    const columns = columnsOf(rows);
    const values = columns.map(() => "?").join(", ");
    const sql = `insert into ${quoted(table)} (${quoted(...columns)}) values (${values}) ${ending}`;
    return this.#use(sql, (statement) => {
      for (const row of rows) statement.run(columns.map((name) => (row as Row)[name] ?? null));
    });
  }

  /** For the holder of the connection. `all` would wait for a turn of the event loop; `get` does not. */
  versionsOf(addresses: readonly Address[]): Promise<DocumentVersion[]> {
    return this.#use("select version from documents where kind = ? and id = ?", (statement) =>
      addresses.flatMap(({ kind, id }) => {
        const row = statement.get([kind, id]);
        return row ? { kind, id, version: row.version as number } : [];
      }),
    );
  }

  streamQuery(): never {
    throw new Error("Large reads go through Database.dump");
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#file.close();
  }

  async #use<Value>(
    sql: string,
    work: (statement: Statement) => Value | Promise<Value>,
  ): Promise<Value> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = (await this.#file.prepare(sql)) as Statement;
      this.#statements.set(sql, statement);
    }
    try {
      return await work(statement);
    } catch (error) {
      // A statement that failed is not trusted to have been reset.
      this.#statements.delete(sql);
      throw error;
    }
  }
}

import type { Kysely } from "kysely";
import type { Address } from "#kernel";
import { HubError, StartError, StorageError } from "../errors.ts";
import type { Insertion } from "./rows.ts";
import type { Tables } from "./tables.ts";

export type Queries = Kysely<Tables>;

/** A server or a restore owns a data folder. A tool that works beside the server visits it. */
export type Role = "owner" | "visitor";

export type Row = Readonly<Record<string, string | number | null>>;

export type DocumentVersion = Address & { readonly version: number };

export interface TablePage {
  readonly table: string;
  readonly rows: readonly Row[];
}

export const DUMP_PAGE_ROWS = 100;

export interface PeerListener {
  onSignal(payload: string): void;
  /** Signals may have been missed while the connection was down. */
  onGap(): void;
}

/** What differs between SQLite and PostgreSQL. Every failure comes out as a `StorageError`. */
export interface Database {
  /** Whether other processes write here too. */
  readonly isShared: boolean;
  /** Runs statements that need no transaction. */
  run<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  /** Runs one transaction, which is on disk when the promise settles. */
  write<Value>(work: (transaction: Queries) => Promise<Value>): Promise<Value>;
  /** The documents that exist among these, which then stay as they are until the transaction ends. */
  lockVersions(transaction: Queries, addresses: readonly Address[]): Promise<DocumentVersion[]>;
  /** Adds rows to several tables, in the way that costs this database least. */
  insert(transaction: Queries, insertions: readonly Insertion[]): Promise<void>;
  /** Every row of these tables as of one moment, without holding up any writer. */
  dump(tables: readonly string[]): AsyncIterable<TablePage>;
  /** Tells the other processes, if the transaction commits. */
  signal(transaction: Queries, payloads: readonly string[]): Promise<void>;
  listen(listener: PeerListener): Promise<void>;
  close(): Promise<void>;
}

export function asStorageError(cause: unknown): never {
  if (cause instanceof HubError || cause instanceof StartError) throw cause;
  throw new StorageError(describe(cause), { cause });
}

function describe(error: unknown): string {
  // A host name with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return describe(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

const DUPLICATE_CODES = ["23505", "SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_UNIQUE"];

/** Whether a write failed because another one took the same unique value first. */
export function isDuplicate(error: unknown): boolean {
  const cause = error instanceof StorageError ? error.cause : undefined;
  return cause instanceof Error && "code" in cause && DUPLICATE_CODES.includes(String(cause.code));
}

import type { AddressInfo } from "node:net";
import { currentFormat, dayOf, HOUR_MS, type Host, type HostedGame } from "#kernel";
import { Accounts } from "./accounts/accounts.ts";
import { type Addresses, addressesOf, rememberAddress } from "./addresses.ts";
import { backUpDaily, upgradeStore } from "./backups/automatic.ts";
import { Archive } from "./documents/archive.ts";
import { Documents } from "./documents/documents.ts";
import { PersonalData } from "./documents/personal-data.ts";
import { Transactions } from "./documents/transactions.ts";
import { type Log, StartError } from "./errors.ts";
import { parseSettings } from "./host-settings.ts";
import { type Api, buildApp } from "./http/app.ts";
import { Audience } from "./live/audience.ts";
import type { MetricsAddress } from "./metrics.ts";
import { RateLimiter } from "./rate-limiter.ts";
import { Clock } from "./scheduler/clock.ts";
import { Routine } from "./scheduler/routine.ts";
import { Scheduler } from "./scheduler/scheduler.ts";
import type { Services } from "./services.ts";
import type { Database } from "./store/database.ts";
import { openDatabase, type StoreLocation } from "./store/open.ts";
import type { RunTask } from "./workers/tasks.ts";

export interface HubOptions extends StoreLocation {
  readonly games: readonly HostedGame[];
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly publicUrl?: URL | undefined;
  readonly limitsRates: boolean;
  /** Comma-separated addresses and ranges. Without it, `X-Forwarded-For` is ignored. */
  readonly trustedProxies?: string | undefined;
  /** How many to keep; without it none is made. */
  readonly dailyBackups?: number | undefined;
  readonly metrics?: MetricsAddress | undefined;
  readonly settings?: Readonly<Record<string, string>> | undefined;
  /** The built web app. Without it only the API is served. */
  readonly webFolder?: string | undefined;
  readonly runTask: RunTask;
  readonly log: Log;
}

export interface Hub {
  readonly addresses: Addresses;
  readonly metricsUrl: string | undefined;
  readonly services: Services;
  /** Stops listening, finishes the commands under way, then closes the store. */
  close(): Promise<void>;
}

export async function startHub(options: HubOptions): Promise<Hub> {
  const settings = parseSettings(options.games, options.settings ?? {});
  return openDatabase(options, "owner", options.log, (database) =>
    serve(database, settings, options),
  );
}

async function serve(
  database: Database,
  settings: Host["settings"],
  options: HubOptions,
): Promise<Hub> {
  const { games, log, publicUrl } = options;
  const kinds = games.flatMap((game) => game.kinds);
  const formats = new Map(kinds.map((kind) => [kind.name, currentFormat(kind)]));
  const backup = await upgradeStore(database, options.dataFolder, formats);
  if (backup) log.info({ file: backup }, "made a backup before migrating");

  const clock = new Clock(database);
  await clock.beat(true);

  const transactions = new Transactions({
    archive: new Archive(database, kinds, log),
    database,
    host: { firstStartMs: clock.firstStartMs, settings },
    log,
    time: () => clock.time(),
  });
  const limiter = new RateLimiter(options.limitsRates);
  const accounts = new Accounts(database);
  const documents = new Documents(transactions, limiter);
  const personalData = new PersonalData(transactions, documents);
  const audience = new Audience(transactions, documents, accounts);
  const services = {
    games,
    database,
    clock,
    accounts,
    documents,
    personalData,
    audience,
    limiter,
    log,
  };
  await database.listen(audience);

  const inviteUrl = (): string | null => publicUrl?.origin ?? addresses.network[0] ?? null;
  const api = await buildApp(services, {
    cookieName: `ludotheque_${clock.firstStartMs.toString(36)}`,
    publicUrl,
    trustedProxies: options.trustedProxies,
    webFolder: options.webFolder,
    info: () => ({ inviteUrl: inviteUrl() }),
  });
  const addresses = await listen(api, options);
  const metrics = await rememberAddress(database, inviteUrl() ?? addresses.local)
    .then(() => startMetrics(options, services, transactions))
    .catch(async (error) => {
      await api.close();
      throw error;
    });
  const scheduler = new Scheduler(transactions, clock, options.runTask);
  const backups = new Routine("the backup", HOUR_MS, () => backUp(database, clock, options), log);

  return {
    addresses,
    metricsUrl: metrics?.url,
    services,
    async close() {
      log.info("stopping");
      documents.turnAway();
      await scheduler.stop();
      await transactions.drain();
      await api.close();
      await backups.stop();
      await transactions.drain();
      metrics?.close();
      await database.close();
    },
  };
}

async function startMetrics(
  { metrics }: HubOptions,
  services: Services,
  transactions: Transactions,
): Promise<{ url: string; close(): void } | undefined> {
  return metrics && (await import("./metrics.ts")).serveMetrics(metrics, services, transactions);
}

async function backUp(database: Database, clock: Clock, options: HubOptions): Promise<void> {
  // On the first day, the backup would be of an empty hub.
  if (!options.dailyBackups || dayOf(clock.firstStartMs) === dayOf(clock.time().nowMs)) return;
  const file = await backUpDaily(database, options.dataFolder, options.dailyBackups);
  if (file) options.log.info({ file }, "made the daily backup");
}

async function listen(api: Api, { host, port }: HubOptions): Promise<Addresses> {
  try {
    await api.listen({ host, port });
    return addressesOf(api.server.address() as AddressInfo);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") {
      throw new StartError(`Port ${port} is already in use. Choose another with --port.`);
    }
    if (code === "EACCES") {
      throw new StartError(
        `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
      );
    }
    if (!syscall) throw error;
    throw new StartError(
      `Cannot listen on ${host} (${code}). --host takes an address of this machine.`,
    );
  }
}

import type { HostedGame } from "#kernel";
import type { Accounts } from "./accounts/accounts.ts";
import type { Documents } from "./documents/documents.ts";
import type { PersonalData } from "./documents/personal-data.ts";
import type { Log } from "./errors.ts";
import type { Audience } from "./live/audience.ts";
import type { RateLimiter } from "./rate-limiter.ts";
import type { Clock } from "./scheduler/clock.ts";
import type { Database } from "./store/database.ts";

/** What routes and sockets work with. */
export interface Services {
  readonly games: readonly HostedGame[];
  readonly database: Database;
  readonly clock: Clock;
  readonly accounts: Accounts;
  readonly documents: Documents;
  readonly personalData: PersonalData;
  readonly audience: Audience;
  readonly limiter: RateLimiter;
  readonly log: Log;
}

// What the package exports as `ludotheque/kernel`. Other people's games rely on every name here, so
// none may be removed or changed. The rest of the kernel serves this repository, through `#kernel`.

export { type Explain, type Explanation, explainer } from "./explain.ts";
export type { ContentReport, Game, HostedGame, HostSetting, Transcript } from "./game.ts";
export {
  type Context,
  type Host,
  type Input,
  type Kind,
  type Listing,
  type ListNeed,
  type Player,
  type RateLimit,
  type ViewContext,
  WORLD_ID,
} from "./kind.ts";
export { fold, LANGUAGES, type Language, type Translated } from "./language.ts";
export { clamp, integerSquareRoot, log10, median, power, sine, sum } from "./maths.ts";
export {
  currentFormat,
  type Migration,
  type Upgraded,
  upgrade,
  type Versioned,
} from "./migrations.ts";
export {
  type Accepted,
  type Address,
  accept,
  type Details,
  type Letter,
  notice,
  type Outcome,
  type Refusal,
  refuse,
  request,
  type Typed,
} from "./outcome.ts";
export type {
  Account,
  ApiError,
  ClientFrame,
  CommandFrame,
  Failure,
  HubInfo,
  Page,
  Reply,
  ServerFrame,
  Snapshot,
} from "./protocol.ts";
export {
  Dice,
  PublicStream,
  publicStream,
  SecretStream,
  secretStream,
  seededEntropy,
} from "./random.ts";
export { Sandbox, type SandboxOptions, type SandboxReply } from "./sandbox.ts";
export {
  type Measure,
  measure,
  type Simulation,
  type SimulationOptions,
  type SimulationReport,
  type Target,
} from "./simulation.ts";
export {
  DAY_MS,
  dayOf,
  HOUR_MS,
  MINUTE_MS,
  SECOND_MS,
  type Time,
  type Wake,
  wallTimeOf,
} from "./time.ts";
export { LastViews, type PatchedFrame } from "./view-patches.ts";

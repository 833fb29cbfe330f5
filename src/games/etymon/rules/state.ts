import { z } from "zod";
import { Count, SecretStream, typed } from "#kernel";
import {
  CHARGES_MAX,
  COPIES_MAX,
  type DailySlot,
  DRAWS_KEPT,
  type Guarantee,
  HINTS,
  LEVEL_MAX,
  MASTERY_ANSWERS,
  TRIALS_MAX,
} from "./balance.ts";

/** A found brick or word, and how well it is remembered. */
export interface Card {
  /** Its place in the order of finding. */
  readonly rank: number;
  readonly level: number;
  /** Right answers given at the top level. */
  readonly streak: number;
  readonly dueDay: number;
}

export interface Charges {
  readonly count: number;
  /** When the charge under way began to return. It means nothing at the cap. */
  readonly sinceMs: number;
}

export interface Draw {
  readonly brick: string;
  readonly fascicle: number;
  readonly isNew: boolean;
  readonly ink: number;
  readonly source: "chance" | Guarantee | "readerPack";
}

export type Counters = Readonly<Record<Guarantee, number>>;

const DAILY_TASKS = ["clue", "goodSession", "faultless", "literals", "cuts", "pairs"] as const;
export type DailyTask = (typeof DAILY_TASKS)[number];

export interface DailyQuest {
  readonly task: DailyTask;
  readonly progress: number;
  readonly claimed: boolean;
}

export interface Daily {
  readonly day: number;
  readonly quests: Readonly<Record<DailySlot, DailyQuest>>;
  /** The word that the table quest asks for. */
  readonly clue: string | null;
  readonly stamped: boolean;
}

export const SESSION_MODES = ["mixed", "literals", "cuts", "pairs"] as const;
export type SessionMode = (typeof SESSION_MODES)[number];

export const FORMATS = [
  "brickMeaning",
  "meaningBrick",
  "literalWord",
  "literalOrCurrent",
  "cut",
  "pairs",
  "assemble",
] as const;
export type Format = (typeof FORMATS)[number];

export interface Question {
  readonly format: Format;
  /** The cards that it judges: four for pairs, one otherwise. */
  readonly cards: readonly string[];
  /** The cards that the player chooses among, in the order shown. */
  readonly choices: readonly string[];
  /** The right answer: indices of choices, or the place of a cut. */
  readonly solution: readonly number[];
}

export interface Session {
  readonly mode: SessionMode;
  readonly questions: readonly Question[];
  readonly results: readonly boolean[];
}

export type Notice =
  { readonly type: "trialsForgotten" } | { readonly type: "unlocked"; readonly fascicle: number };

export interface Reader {
  readonly chance: SecretStream;
  readonly ink: number;
  readonly hourglasses: number;
  readonly readerPacks: number;
  readonly charges: Charges;
  readonly inTutorial: boolean;
  /** The number of the latest unlocked fascicle. */
  readonly unlocked: number;
  readonly notices: readonly Notice[];

  /** By brick or word id. */
  readonly cards: Readonly<Record<string, Card>>;
  /** By id, for every known brick. */
  readonly copies: Readonly<Record<string, number>>;
  /** How many hints were bought, by id of an unfound word. */
  readonly hints: Readonly<Record<string, number>>;
  /** The pairs that missed while `published` was the latest fascicle. */
  readonly trials: {
    readonly published: number;
    readonly pairs: readonly (readonly [string, string])[];
  };
  /** Trials stored in a row since any other change. */
  readonly tracelessRun: number;

  /** By fascicle number. */
  readonly counters: Readonly<Record<string, Counters>>;
  /** Oldest first. */
  readonly draws: readonly Draw[];

  /** The one-time quests that were completed, by id. */
  readonly tiers: Readonly<Record<string, "reached" | "claimed">>;
  readonly daily: Daily | null;
  /** Daily rewards that were left unclaimed on earlier days. */
  readonly arrears: { readonly ink: number; readonly hourglasses: number };
  /** All stamps ever earned, and the full cards whose reward was taken. */
  readonly stamps: number;
  readonly readerCardsClaimed: number;

  readonly session: Session | null;
  /** Goes up with each question shown, so that an answer never lands on the next one. */
  readonly questionSerial: number;
  readonly faultlessSessions: number;
  readonly days: { readonly first: number; readonly last: number; readonly played: number };
}

const Id = z.string().min(1);
const DailyQuest = z.object({ task: z.enum(DAILY_TASKS), progress: Count, claimed: z.boolean() });

export const Reader: z.ZodType<Reader> = z.object({
  chance: SecretStream,
  ink: Count,
  hourglasses: Count,
  readerPacks: Count,
  charges: z.object({ count: Count.max(CHARGES_MAX), sinceMs: z.number() }),
  inTutorial: z.boolean(),
  unlocked: Count.min(1),
  notices: z.array(
    z.discriminatedUnion("type", [
      typed("trialsForgotten", {}),
      typed("unlocked", { fascicle: Count }),
    ]),
  ),
  cards: z.record(
    Id,
    z.object({
      rank: Count,
      level: Count.max(LEVEL_MAX),
      streak: Count.max(MASTERY_ANSWERS),
      dueDay: Count,
    }),
  ),
  copies: z.record(Id, Count.max(COPIES_MAX)),
  hints: z.record(Id, Count.max(HINTS.length)),
  trials: z.object({ published: Count, pairs: z.array(z.tuple([Id, Id])).max(TRIALS_MAX) }),
  tracelessRun: Count,
  counters: z.record(Id, z.object({ novelty: Count, safetyNet: Count })),
  draws: z
    .array(
      z.object({
        brick: Id,
        fascicle: Count,
        isNew: z.boolean(),
        ink: Count,
        source: z.enum(["chance", "novelty", "safetyNet", "readerPack"]),
      }),
    )
    .max(DRAWS_KEPT),
  tiers: z.record(Id, z.enum(["reached", "claimed"])),
  daily: z
    .object({
      day: Count,
      quests: z.object({ table: DailyQuest, memory: DailyQuest, skill: DailyQuest }),
      clue: Id.nullable(),
      stamped: z.boolean(),
    })
    .nullable(),
  arrears: z.object({ ink: Count, hourglasses: Count }),
  stamps: Count,
  readerCardsClaimed: Count,
  session: z
    .object({
      mode: z.enum(SESSION_MODES),
      questions: z.array(
        z.object({
          format: z.enum(FORMATS),
          cards: z.array(Id).min(1),
          choices: z.array(Id),
          solution: z.array(Count),
        }),
      ),
      results: z.array(z.boolean()),
    })
    .nullable(),
  questionSerial: Count,
  faultlessSessions: Count,
  days: z.object({ first: Count, last: Count, played: Count }),
});

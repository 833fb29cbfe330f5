import { z } from "zod";
import { Count, type Outcome, type Translated, typed } from "#kernel";
import { CHARGES_MAX, HINTS, type Hint, PAIRS_SIZE } from "./balance.ts";
import type { ExclusionKind, Reward } from "./catalogue.ts";
import { type Draw, type Notice, type Reader, SESSION_MODES, type SessionMode } from "./state.ts";

export type ReaderCommand =
  | { readonly type: "fuse"; readonly left: string; readonly right: string }
  | { readonly type: "openPacks"; readonly fascicle: number; readonly count: number }
  | { readonly type: "openReaderPack"; readonly fascicle: number }
  | { readonly type: "buyHourglass" }
  | { readonly type: "useHourglass" }
  | { readonly type: "buyHint"; readonly card: number; readonly hint: Hint }
  | { readonly type: "claim"; readonly quest: string }
  | { readonly type: "startSession"; readonly mode: SessionMode }
  | { readonly type: "answer"; readonly question: number; readonly answer: readonly number[] }
  | { readonly type: "skipTutorial" }
  | { readonly type: "dismiss"; readonly notice: Notice["type"] }
  | { readonly type: "reset" };

export type CommandOf<Type extends ReaderCommand["type"]> = Extract<ReaderCommand, { type: Type }>;

const Name = z.string().min(1).max(64);
const Ordinal = z.int().positive();

export const ReaderCommand: z.ZodType<ReaderCommand> = z.discriminatedUnion("type", [
  typed("fuse", { left: Name, right: Name }),
  typed("openPacks", { fascicle: Ordinal, count: Ordinal.max(CHARGES_MAX) }),
  typed("openReaderPack", { fascicle: Ordinal }),
  typed("buyHourglass", {}),
  typed("useHourglass", {}),
  typed("buyHint", { card: Ordinal, hint: z.enum(HINTS) }),
  typed("claim", { quest: Name }),
  typed("startSession", { mode: z.enum(SESSION_MODES) }),
  typed("answer", {
    question: Ordinal,
    answer: z.array(Count).min(1).max(PAIRS_SIZE),
  }),
  typed("skipTutorial", {}),
  typed("dismiss", { notice: z.enum(["trialsForgotten", "unlocked"]) }),
  typed("reset", {}),
]);

export type Fusion =
  | { readonly outcome: "discovery"; readonly word: string; readonly ink: number }
  | { readonly outcome: "known"; readonly word: string }
  | {
      readonly outcome: "explained";
      readonly spelling: string;
      readonly kind: ExclusionKind;
      readonly explanation: Translated;
    }
  | { readonly outcome: "real"; readonly spelling: string }
  | { readonly outcome: "almost" | "none" };

export interface Answered {
  readonly type: "answered";
  readonly right: boolean;
  readonly solution: readonly number[];
  /** The cards that were judged. */
  readonly cards: readonly string[];
}

export type ReaderEvent =
  | ({ readonly type: "fused"; readonly left: string; readonly right: string } & Fusion)
  | { readonly type: "packsOpened"; readonly draws: readonly Draw[] }
  | {
      readonly type: "claimed";
      readonly quest: string;
      readonly reward: Reward;
      readonly readerPacks: number;
    }
  | Answered;

export type RefusalCode =
  | "unknown_brick"
  | "no_copy"
  | "fascicle_locked"
  | "no_charge"
  | "no_reader_pack"
  | "no_ink"
  | "no_hourglass"
  | "charges_full"
  | "not_offered"
  | "wrong_order"
  | "quest_locked"
  | "quest_incomplete"
  | "too_few_cards"
  | "stale_question"
  | "bad_answer";

export type Decision = Outcome<Reader, ReaderEvent, RefusalCode>;

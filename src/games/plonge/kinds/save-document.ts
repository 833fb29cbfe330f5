import { z } from "zod";
import { typed } from "#kernel";
import type { Change, Edition, Save, Segment, Text } from "../rules/index.ts";
import { HashSchema, SaveSchema, SegmentSchema } from "../rules/schema/save.ts";
import { count } from "../rules/schema/save-parts.ts";
import { IdSchema } from "../rules/schema/script.ts";

export const SEGMENTS_PER_COMMAND = 30;
export const PENDING_MAX = 60;
export const TRAIL_MAX = 120;

/** A save, with the master that it is played on. */
export interface Copy {
  readonly save: Save;
  readonly edition: Edition;
  /** Every tick since it began was replayed by the server. */
  readonly verified: boolean;
}

export interface SaveDocument extends Copy {
  /** The number of the last segment that was verified. Replacing the save also takes a number. */
  readonly sequence: number;
  /** The hashes after the latest segments, ending with the save's own: a resend is among them. */
  readonly trail: readonly string[];
  /** Received, and waiting for a worker to replay them. */
  readonly pending: readonly Segment[];
  /** The last segment whose replay did not give its hash. */
  readonly rejected: { readonly sequence: number; readonly hash: string } | null;
  /** The other copy, after two devices diverged or the player started over. */
  readonly spare: (Copy & { readonly keptAtMs: number }) | null;
}

/** `over` is the hash of the save that the player saw, so that a stale tab replaces nothing. */
export type SaveCommand =
  | { readonly type: "play"; readonly rules: string; readonly segments: readonly Segment[] }
  /** Takes the page's save as it is, unverified. The server's becomes the spare. */
  | { readonly type: "adopt"; readonly over: string; readonly save: Save }
  /** Keeps the page's save as the spare, and the server's as it is. */
  | { readonly type: "keep"; readonly save: Save }
  | { readonly type: "swap"; readonly over: string }
  | { readonly type: "restart"; readonly over: string }
  /** At home: moves to the latest published master, or to revision 0. */
  | { readonly type: "update"; readonly over: string; readonly revision: number };

/** What a worker found: the save after the segments that replayed truly. */
export interface Replayed {
  readonly type: "replayed";
  readonly from: string;
  readonly accepted: number;
  readonly save: Save;
}

export interface SaveGlance {
  readonly dimension: number;
  readonly day: number;
  readonly coins: number;
  readonly diving: boolean;
  readonly roomName: Text | null;
  readonly eveningWaiting: boolean;
  readonly playedSeconds: number;
}

export interface SaveView extends Copy, SaveGlance {
  readonly rules: string;
  readonly sequence: number;
  readonly hash: string;
  /** The number of the last segment that was received, verified or not. */
  readonly received: number;
  readonly rejected: SaveDocument["rejected"];
  readonly spare: (SaveGlance & { readonly keptAtMs: number }) | null;
}

export const ChangesSchema: z.ZodType<readonly Change[]> = z
  .array(
    z.object({
      field: z.string().regex(/^[a-z]{1,20}$/),
      id: IdSchema.optional(),
      value: z.unknown().optional(),
    }),
  )
  .max(5000);

export const EditionSchema: z.ZodType<Edition> = z.object({
  revision: count,
  changes: ChangesSchema,
});

const copy = { save: SaveSchema, edition: EditionSchema, verified: z.boolean() };

export const SaveDocumentSchema: z.ZodType<SaveDocument> = z.object({
  ...copy,
  sequence: count,
  trail: z.array(HashSchema).min(1).max(TRAIL_MAX),
  pending: z.array(SegmentSchema).max(PENDING_MAX),
  rejected: z.object({ sequence: count, hash: HashSchema }).nullable(),
  spare: z.object({ ...copy, keptAtMs: z.number() }).nullable(),
});

export const SaveCommandSchema: z.ZodType<SaveCommand> = z.discriminatedUnion("type", [
  typed("play", {
    rules: z.string().max(64),
    segments: z.array(SegmentSchema).min(1).max(SEGMENTS_PER_COMMAND),
  }),
  typed("adopt", { over: HashSchema, save: SaveSchema }),
  typed("keep", { save: SaveSchema }),
  typed("swap", { over: HashSchema }),
  typed("restart", { over: HashSchema }),
  typed("update", { over: HashSchema, revision: count }),
]);

export const ReplayedSchema: z.ZodType<Replayed> = typed("replayed", {
  from: HashSchema,
  accepted: count,
  save: SaveSchema,
});

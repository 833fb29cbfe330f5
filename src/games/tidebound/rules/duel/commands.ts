import { z } from "zod";
import { typed } from "#kernel";
import { DECK_SIZE_MAX } from "./balance.ts";

/** Every number here is the id of a card in its current zone, except `option`. */
export type DuelCommand =
  /** Shuffles these cards back and redraws as many; none keeps the hand. */
  | { readonly type: "mulligan"; readonly cards: readonly number[] }
  /** Equipment needs its bearer as `target`. */
  | { readonly type: "play"; readonly card: number; readonly target?: number | undefined }
  | { readonly type: "attack"; readonly card: number; readonly target: number | "ship" }
  /** Without a `target`, an ability that needs one asks for it. */
  | {
      readonly type: "break" | "activate";
      readonly card: number;
      readonly target?: number | undefined;
    }
  | { readonly type: "scuttle"; readonly card: number }
  /** The ship's ability, in a main phase or in a window. */
  | { readonly type: "useShip" }
  | { readonly type: "nextPhase" }
  | { readonly type: "endTurn" }
  | { readonly type: "react"; readonly card: number }
  | { readonly type: "pass"; readonly untilMyTurn?: boolean | undefined }
  | { readonly type: "confirm"; readonly use: boolean }
  | { readonly type: "chooseOption"; readonly option: number }
  | { readonly type: "chooseTarget"; readonly target: number }
  | { readonly type: "discard"; readonly cards: readonly number[] }
  | { readonly type: "concede" };

const id = z.int().nonnegative();
const ids = z.array(id).max(DECK_SIZE_MAX);

export const DuelCommand: z.ZodType<DuelCommand> & z.core.$ZodTypeDiscriminable =
  z.discriminatedUnion("type", [
    typed("mulligan", { cards: ids }),
    typed("play", { card: id, target: id.optional() }),
    typed("attack", { card: id, target: z.union([id, z.literal("ship")]) }),
    typed("break", { card: id, target: id.optional() }),
    typed("activate", { card: id, target: id.optional() }),
    typed("scuttle", { card: id }),
    typed("useShip", {}),
    typed("nextPhase", {}),
    typed("endTurn", {}),
    typed("react", { card: id }),
    typed("pass", { untilMyTurn: z.boolean().optional() }),
    typed("confirm", { use: z.boolean() }),
    typed("chooseOption", { option: id }),
    typed("chooseTarget", { target: id }),
    typed("discard", { cards: ids }),
    typed("concede", {}),
  ]);

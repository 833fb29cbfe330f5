import { z } from "zod";
import { typed } from "#kernel";
import type { Copies, Cosmetic } from "../../rules/captain/content.ts";
import { DRAFT_COPIES_MAX } from "../../rules/captain/deck-code.ts";
import { SHIP_IDS, type ShipId } from "../../rules/cards/ship.ts";
import { BOT_LEVELS, type BotLevel } from "../match/protocol.ts";

export const DECK_NAME_MAX = 40;

/** Without it, the current deck sails. */
interface WithDeck {
  readonly deckId?: string | undefined;
}

export type CaptainCommand =
  | (WithDeck & { readonly type: "startBotMatch"; readonly level: BotLevel })
  | (WithDeck & { readonly type: "invite"; readonly timed?: boolean | undefined })
  | (WithDeck & { readonly type: "join"; readonly matchId: string })
  | (WithDeck & { readonly type: "enterQueue" })
  | { readonly type: "leaveQueue" }
  | { readonly type: "cancelInvite"; readonly matchId: string }
  | { readonly type: "readResult"; readonly matchId: string }
  | { readonly type: "startTutorial" }
  | { readonly type: "skipTutorial" }
  | { readonly type: "chooseLoaner"; readonly deckId: string }
  | { readonly type: "unlockPrecon"; readonly deckId: string }
  | { readonly type: "selectDeck"; readonly deckId: string }
  | { readonly type: "deleteDeck"; readonly deckId: string }
  | {
      readonly type: "saveDeck";
      /** Without it, a new deck is made. */
      readonly deckId?: string | undefined;
      readonly name: string | null;
      readonly ship: ShipId;
      readonly cards: Copies;
    }
  | { readonly type: "openBooster" }
  | { readonly type: "pickCard"; readonly card: string }
  | { readonly type: "buyBoosters"; readonly count: number }
  | { readonly type: "buyCard"; readonly card: string }
  | { readonly type: "buyCosmetic"; readonly cosmetic: string }
  | { readonly type: "wear"; readonly slot: Cosmetic["slot"]; readonly cosmetic: string | null }
  | { readonly type: "recycle"; readonly card: string }
  | { readonly type: "recycleAll" }
  | { readonly type: "claimLogin" }
  | { readonly type: "claimQuest"; readonly quest: string }
  | { readonly type: "swapQuest"; readonly quest: string }
  | { readonly type: "claimMilestone"; readonly milestone: string };

const Id = z.string().min(1).max(80);
const deckId = Id.optional();
const DeckName = z
  .string()
  .trim()
  .min(1)
  .max(DECK_NAME_MAX)
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), "A name holds no control characters");

export const CaptainCommand: z.ZodType<CaptainCommand> = z.discriminatedUnion("type", [
  typed("startBotMatch", { level: z.enum(BOT_LEVELS), deckId }),
  typed("invite", { timed: z.boolean().optional(), deckId }),
  typed("join", { matchId: Id, deckId }),
  typed("enterQueue", { deckId }),
  typed("leaveQueue", {}),
  typed("cancelInvite", { matchId: Id }),
  typed("readResult", { matchId: Id }),
  typed("startTutorial", {}),
  typed("skipTutorial", {}),
  typed("chooseLoaner", { deckId: Id }),
  typed("unlockPrecon", { deckId: Id }),
  typed("selectDeck", { deckId: Id }),
  typed("deleteDeck", { deckId: Id }),
  typed("saveDeck", {
    deckId,
    name: DeckName.nullable(),
    ship: z.enum(SHIP_IDS),
    cards: z.record(Id, z.int().min(1).max(DRAFT_COPIES_MAX)),
  }),
  typed("openBooster", {}),
  typed("pickCard", { card: Id }),
  typed("buyBoosters", { count: z.int() }),
  typed("buyCard", { card: Id }),
  typed("buyCosmetic", { cosmetic: Id }),
  typed("wear", { slot: z.enum(["cardBack", "sails", "title"]), cosmetic: Id.nullable() }),
  typed("recycle", { card: Id }),
  typed("recycleAll", {}),
  typed("claimLogin", {}),
  typed("claimQuest", { quest: Id }),
  typed("swapQuest", { quest: Id }),
  typed("claimMilestone", { milestone: Id }),
]);

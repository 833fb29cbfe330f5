import { z } from "zod";
import { typed } from "#kernel";
import { isEdited } from "../../rules/captain/decks.ts";
import type { Desk, Verdict } from "../../rules/captain/desk.ts";
import type { PlayedMatch } from "../../rules/captain/played-match.ts";
import { settleMatch } from "../../rules/captain/settle.ts";
import { MatchNotice, type MatchSummary } from "../match/protocol.ts";
import type { TicketLapsed } from "../queue/protocol.ts";
import { noRoomForMatch, noteMatch } from "./sailing.ts";

export type CaptainMessage = MatchNotice | TicketLapsed;

export const CaptainMessage: z.ZodType<CaptainMessage> = z.discriminatedUnion("type", [
  MatchNotice,
  typed("ticketLapsed", {}),
]);

function playedMatch({ captain, harbour }: Desk, summary: MatchSummary): PlayedMatch {
  const { cause, deck, deeds, opponent, outcome, rating } = summary;
  const saved = captain.decks.find(({ id }) => id === deck.id);
  const isRated = summary.mode === "queue" && rating !== null && opponent.rating !== null;
  return {
    ...summary,
    id: summary.matchId,
    quit: outcome === "loss" && (cause === "concede" || cause === "abandon"),
    byTide: summary.finalBlow === "tide",
    deckEdited: saved !== undefined && isEdited(saved, harbour),
    opponent: { player: opponent.player, bot: opponent.bot, deck: opponent.deck },
    ratings: isRated ? { own: rating, opponent: opponent.rating } : null,
    plays: deeds.plays.map(({ card, tide }) => ({ card: harbour.library.card(card), tide })),
  };
}

export function receive(desk: Desk, message: CaptainMessage, botsCountAsHumans: boolean): Verdict {
  const { captain } = desk;
  switch (message.type) {
    case "rematchStarting":
      return noRoomForMatch(desk);
    case "matchStarted":
      if (message.mode === "queue") captain.queuedAtMs = null;
      if (message.mode !== "hotSeat" && message.mode !== "offline") {
        noteMatch(desk, message.matchId, message.mode);
      }
      return undefined;
    case "matchEnded":
      settleMatch(desk, playedMatch(desk, message.summary), botsCountAsHumans);
      return undefined;
    case "inviteClosed":
      captain.matches = captain.matches.filter(({ id }) => id !== message.matchId);
      return undefined;
    case "ticketLapsed":
      captain.queuedAtMs = null;
      return undefined;
  }
}

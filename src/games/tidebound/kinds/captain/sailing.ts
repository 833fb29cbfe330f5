import { notice, type Player, refuse, request } from "#kernel";
import { currentDeck, faultsOf, stockDeck } from "../../rules/captain/decks.ts";
import type { Desk, Verdict } from "../../rules/captain/desk.ts";
import { type Mode, OPEN_MATCHES_MAX } from "../../rules/captain/state.ts";
import {
  type BotLevel,
  type Entrant,
  MATCH_ID_DIGITS,
  MATCH_KIND,
  type MatchMessage,
} from "../match/protocol.ts";
import { QUEUE_ADDRESS, type QueueMessage } from "../queue/protocol.ts";

// The commands that take a captain to a match.

function playerOf({ captain }: Desk): Player {
  return { id: captain.playerId, name: captain.name };
}

export function noRoomForMatch({ captain }: Desk): Verdict {
  const isFull = captain.matches.length >= OPEN_MATCHES_MAX;
  return isFull ? refuse("too_many_matches", { max: OPEN_MATCHES_MAX }) : undefined;
}

/** Runs `sail` with the named deck, or the current one, if it may leave the harbour. */
function withEntrant(
  desk: Desk,
  deckId: string | undefined,
  sail: (entrant: Entrant) => Verdict,
): Verdict {
  const { captain, harbour } = desk;
  // The current deck comes last: a loaner edited into a draft sails as lent only when none is named.
  const current = currentDeck(captain, harbour);
  const deck = deckId ? [...captain.decks, current].find(({ id }) => id === deckId) : current;
  if (!deck) return refuse(deckId && stockDeck(deckId, harbour) ? "deck_locked" : "unknown_deck");

  const faults = faultsOf(deck, captain.collection, harbour);
  if (faults.length > 0) return refuse("deck_is_draft", { faults });
  const entrant = { player: playerOf(desk), deck, cosmetics: captain.worn, rating: null };
  return noRoomForMatch(desk) ?? sail(entrant);
}

/** Notes a match as open. Noting it again only makes it the newest. */
export function noteMatch({ captain }: Desk, id: string, mode: Mode, waiting = false): void {
  captain.matches = [...captain.matches.filter((open) => open.id !== id), { id, mode, waiting }];
}

function embark(
  desk: Desk,
  mode: Mode,
  message: MatchMessage,
  id = desk.dice.hex(MATCH_ID_DIGITS),
): Verdict {
  leaveQueue(desk);
  noteMatch(desk, id, mode, message.type === "openInvite");
  desk.letters.push(request({ kind: MATCH_KIND, id }, message));
  desk.events.push({ type: "matchOpened", matchId: id });
  return undefined;
}

export function startBotMatch(desk: Desk, level: BotLevel, deckId: string | undefined): Verdict {
  return withEntrant(desk, deckId, (player) =>
    embark(desk, "bot", { type: "openBotMatch", mode: "bot", player, level }),
  );
}

export function invite(desk: Desk, timed: boolean, deckId: string | undefined): Verdict {
  return withEntrant(desk, deckId, (host) =>
    embark(desk, "invite", { type: "openInvite", host, timed }),
  );
}

export function join(desk: Desk, matchId: string, deckId: string | undefined): Verdict {
  return withEntrant(desk, deckId, (guest) =>
    embark(desk, "invite", { type: "seatGuest", guest }, matchId),
  );
}

export function cancelInvite({ captain, letters }: Desk, matchId: string): Verdict {
  const isOpen = captain.matches.some(({ id, waiting }) => id === matchId && waiting);
  if (!isOpen) return refuse("no_invite");
  const message: MatchMessage = { type: "withdraw", playerId: captain.playerId };
  letters.push(request({ kind: MATCH_KIND, id: matchId }, message));
  return undefined;
}

/** A tutorial under way is resumed rather than begun again. */
export function startTutorial(desk: Desk): Verdict {
  const open = desk.captain.matches.find(({ mode }) => mode === "tutorial");
  if (!open) {
    const message = {
      type: "openTutorial",
      player: playerOf(desk),
      cosmetics: desk.captain.worn,
    } as const;
    return noRoomForMatch(desk) ?? embark(desk, "tutorial", message);
  }
  noteMatch(desk, open.id, open.mode);
  desk.events.push({ type: "matchOpened", matchId: open.id });
  return undefined;
}

/** Entering again renews the ticket and keeps its place. */
export function enterQueue(desk: Desk, deckId: string | undefined): Verdict {
  const { captain } = desk;
  if (captain.matches.some(({ mode }) => mode === "queue")) return refuse("rated_match_open");
  return withEntrant(desk, deckId, (unrated) => {
    const entrant = { ...unrated, rating: captain.rating.points };
    const type = captain.queuedAtMs === null ? "enter" : "renew";
    desk.letters.push(request<QueueMessage>(QUEUE_ADDRESS, { type, entrant }));
    captain.queuedAtMs ??= desk.nowMs;
    return undefined;
  });
}

export function leaveQueue({ captain, letters }: Desk): Verdict {
  if (captain.queuedAtMs === null) return undefined;
  captain.queuedAtMs = null;
  letters.push(notice<QueueMessage>(QUEUE_ADDRESS, { type: "leave", playerId: captain.playerId }));
  return undefined;
}

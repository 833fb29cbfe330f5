import { accept, type Context, type Outcome, refuse, request } from "#kernel";
import { REMATCH_OFFER_MS } from "../../rules/duel/balance.ts";
import type { Seat } from "../../rules/duel/state.ts";
import { tellCaptains } from "./play.ts";
import { type Entrant, MATCH_KIND, type OpeningMessage } from "./protocol.ts";
import { type MatchEvent, type MatchState, type Sitter, sittersOf, withSitter } from "./state.ts";

const REMATCH_ID_DIGITS = 20;

function entrantOf({ player, deck, cosmetics }: Sitter): Entrant | undefined {
  return player ? { player, deck, cosmetics, rating: null } : undefined;
}

/** The same players and decks. A rematch is never rated. */
function reopening(state: MatchState): OpeningMessage | undefined {
  const sitters = sittersOf(state);
  const [host, guest] = sitters.map(entrantOf);
  const { bot, deck } = sitters[1];
  if (state.mode === "bot" && host && bot) {
    return { type: "openBotMatch", mode: "bot", player: host, level: bot, botDeckId: deck.id };
  }
  if ((state.mode === "invite" || state.mode === "queue") && host && guest) {
    return { type: "openDuel", mode: "invite", players: [host, guest], timed: state.timed };
  }
  return undefined;
}

export function askRematch(
  state: MatchState,
  seat: Seat,
  context: Context,
): Outcome<MatchState, MatchEvent> {
  if (state.status !== "finished") return refuse("not_finished");
  if (state.rematchId) return accept(state);
  const opening = reopening(state);
  if (!opening) return refuse("no_rematch");

  const asked = withSitter(state, seat, { asksRematch: true });
  if (!sittersOf(asked).every((sitter) => sitter.asksRematch || sitter.bot)) {
    return accept({ ...asked, rematchOfferEndsUpMs: context.time.upMs + REMATCH_OFFER_MS });
  }
  const matchId = context.entropy.slice(0, REMATCH_ID_DIGITS);
  const letters = [
    ...tellCaptains(state, () => ({ type: "rematchStarting", matchId }), request),
    request({ kind: MATCH_KIND, id: matchId }, opening),
  ];
  return accept({ ...asked, rematchId: matchId, rematchOfferEndsUpMs: null }, [], letters);
}

export function withoutRematchOffer(state: MatchState): MatchState {
  const cleared = { asksRematch: false };
  return { ...withSitter(withSitter(state, 0, cleared), 1, cleared), rematchOfferEndsUpMs: null };
}

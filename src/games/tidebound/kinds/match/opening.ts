import {
  accept,
  type Context,
  Dice,
  type Outcome,
  type Refusal,
  refuse,
  secretStream,
} from "#kernel";
import { STARTERS, stockDeck } from "../../content/decks.ts";
import { LIBRARY } from "../../content/library.ts";
import { TUTORIAL_CREWS } from "../../content/tutorial.ts";
import { copiesOf, deckFaults } from "../../rules/cards/deck.ts";
import { INVITE_MS, TURN_MS } from "../../rules/duel/balance.ts";
import { type Crew, crewOf, type Setup, startDuel } from "../../rules/duel/start.ts";
import { Camera } from "./frames.ts";
import { type Change, followUp, tellCaptains } from "./play.ts";
import { type Entrant, type MatchMode, NO_COSMETICS, type OpeningMessage } from "./protocol.ts";
import { type MatchEvent, type MatchState, type Sitter, sittersOf } from "./state.ts";

const NEWLY_SEATED = {
  bot: null,
  admitsSpectators: true,
  idleTurns: 0,
  asksRematch: false,
} as const;
const BOT = { ...NEWLY_SEATED, player: null, cosmetics: NO_COSMETICS, rating: null } as const;

function humanOf(entrant: Entrant, admitsSpectators = true): Sitter {
  return { ...NEWLY_SEATED, ...entrant, admitsSpectators };
}

function tutorialDeck({ ship, cards }: Crew): Sitter["deck"] {
  return { id: "tutorial", name: null, ship, cards: copiesOf(cards) };
}

/** Matches between people may be watched unless barred; practice against a bot only if allowed. */
function seatsFor(message: OpeningMessage, dice: Dice): MatchState["seats"] {
  switch (message.type) {
    case "openInvite":
      return [humanOf(message.host), null];
    case "openDuel":
      return [humanOf(message.players[0]), humanOf(message.players[1])];
    case "openBotMatch": {
      const { id, ship, cards } = stockDeck(message.botDeckId ?? "") ?? dice.pick(STARTERS);
      return [
        humanOf(message.player, false),
        { ...BOT, bot: message.level, deck: { id, name: null, ship, cards } },
      ];
    }
    case "openTutorial": {
      const { player, cosmetics } = message;
      const learner = { player, cosmetics, rating: null, deck: tutorialDeck(TUTORIAL_CREWS[0]) };
      return [
        humanOf(learner, false),
        { ...BOT, bot: "easy", deck: tutorialDeck(TUTORIAL_CREWS[1]) },
      ];
    }
  }
}

function modeOf(message: OpeningMessage): MatchMode {
  if (message.type === "openInvite") return "invite";
  return message.type === "openTutorial" ? "tutorial" : message.mode;
}

export function createMatch(context: Context, message: OpeningMessage): MatchState {
  // Rolled from the secret stream, whose key cannot be worked out from what it gives.
  const dice = new Dice(secretStream(context.entropy));
  return {
    id: context.id,
    mode: modeOf(message),
    status: "unopened",
    timed: "timed" in message && message.timed,
    seats: seatsFor(message, dice),
    startedAtMs: context.time.nowMs,
    endedAtMs: null,
    duel: null,
    result: null,
    log: [],
    frames: [],
    clock: null,
    turnLeftMs: TURN_MS,
    hasActed: false,
    botSeed: dice.below(0x1_0000_0000),
    botWaitsUntilUpMs: null,
    rematchOfferEndsUpMs: null,
    rematchId: null,
  };
}

function setupOf(state: MatchState, context: Context): Setup {
  // The tutorial's dice are fixed too, so that its Waters and its sickness hold no surprise.
  if (state.mode === "tutorial") {
    return { crews: TUTORIAL_CREWS, random: { seed: 1, position: 0 }, first: 0, scripted: true };
  }
  const [host, guest] = sittersOf(state);

  // `createMatch` may have had the same entropy, and has used the start of its stream.
  const random = { ...secretStream(context.entropy), position: 1024 };
  return { crews: [crewOf(host.deck), crewOf(guest.deck)], random };
}

function start(seated: MatchState, context: Context): Change {
  const state: MatchState = { ...seated, status: "playing", startedAtMs: context.time.nowMs };
  const started = startDuel(LIBRARY, setupOf(state, context));
  const change = followUp(
    state,
    new Camera(state).cut(started.state, started.events),
    context.time,
  );
  const letters = tellCaptains(state, () => ({
    type: "matchStarted",
    matchId: state.id,
    mode: state.mode,
  }));
  return accept(change.state, change.events, letters);
}

function illegalDeck({ mode, seats }: MatchState): Refusal | undefined {
  if (mode === "tutorial") return undefined;
  const [fault] = seats.flatMap((sitter) => (sitter ? deckFaults(LIBRARY, sitter.deck) : []));
  return fault && refuse("illegal_deck", { fault });
}

export function openMatch(state: MatchState, context: Context): Outcome<MatchState, MatchEvent> {
  if (state.status !== "unopened") return refuse("match_full");
  const refusal = illegalDeck(state);
  if (refusal) return refusal;
  if (state.seats[1]) return start(state, context);
  return accept({
    ...state,
    status: "waiting",
    clock: { of: "invite", dueUpMs: context.time.upMs + INVITE_MS },
  });
}

export function seatGuest(
  state: MatchState,
  guest: Entrant,
  context: Context,
): Outcome<MatchState, MatchEvent> {
  const [host] = state.seats;
  if (state.status === "closed") return refuse("invite_closed");
  if (state.status !== "waiting") return refuse("match_full");
  if (host.player?.id === guest.player.id) return refuse("own_invite");
  const seated: MatchState = { ...state, seats: [host, humanOf(guest)] };
  return illegalDeck(seated) ?? start(seated, context);
}

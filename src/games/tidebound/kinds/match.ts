import {
  accept,
  type Context,
  Dice,
  type Kind,
  type Outcome,
  type Player,
  publicStream,
  refuse,
} from "#kernel";
import { botMove } from "../bot/move.ts";
import { tutorMove } from "../bot/tutor.ts";
import { LIBRARY } from "../content/library.ts";
import { positionFor } from "../rules/duel/position.ts";
import { actorOf, type Duel, type Seat } from "../rules/duel/state.ts";
import { advanceMatch, expiryOf, wakeOf } from "./match/clock.ts";
import { stepAt } from "./match/frames.ts";
import { createMatch, openMatch, seatGuest } from "./match/opening.ts";
import { move, moveInPerson, withdraw } from "./match/play.ts";
import {
  type BotLevel,
  MATCH_KIND,
  MatchCommand,
  MatchMessage,
  type OpeningMessage,
} from "./match/protocol.ts";
import { explain } from "./match/refusals.ts";
import { askRematch, withoutRematchOffer } from "./match/rematch.ts";
import { listingsOf, mayLook, viewOf } from "./match/sight.ts";
import { type MatchEvent, MatchState, seatOf, withSitter } from "./match/state.ts";
import type { MatchView } from "./match/view.ts";

/** All that a bot is given. */
export interface BotJob {
  readonly level: BotLevel | "tutor";
  readonly position: Duel;
  readonly seed: string;
}

type Decision = Outcome<MatchState, MatchEvent>;

function isOpening(message: MatchMessage | undefined): message is OpeningMessage {
  return message?.type.startsWith("open") ?? false;
}

/** The seat of the bot whose move it is. */
function botToMove({ duel, seats, botWaitsUntilUpMs }: MatchState): Seat | null {
  const seat = duel && actorOf(duel);
  return seat !== null && seats[seat]?.bot && botWaitsUntilUpMs === null ? seat : null;
}

function obey(
  state: MatchState,
  player: Player,
  command: MatchCommand,
  context: Context,
): Decision {
  const seat = seatOf(state, player.id);
  if (seat === null) return refuse("not_yours");
  if (command.type === "rematch") return askRematch(state, seat, context);
  if (command.type === "allowSpectators") {
    return accept(withSitter(state, seat, { admitsSpectators: command.allowed }));
  }
  if (command.type === "concede" && state.status === "waiting") {
    return withdraw(state, seat, context.time);
  }
  return moveInPerson(state, seat, command, context.time);
}

function receive(state: MatchState, message: MatchMessage, context: Context): Decision {
  if (isOpening(message)) return openMatch(state, context);
  if (message.type === "seatGuest") return seatGuest(state, message.guest, context);
  if (message.type === "withdraw") {
    const seat = seatOf(state, message.playerId);
    return seat === null ? accept(state) : withdraw(state, seat, context.time);
  }
  const seat = botToMove(state);
  return seat === null ? refuse("not_your_turn") : move(state, seat, message.command, context.time);
}

export const matchKind: Kind<
  MatchState,
  MatchCommand,
  MatchMessage,
  MatchEvent,
  MatchView,
  BotJob
> = {
  name: MATCH_KIND,
  scope: "shared",
  state: MatchState,
  migrations: [],
  commands: MatchCommand,
  messages: MatchMessage,

  create: (context, message) => (isOpening(message) ? createMatch(context, message) : undefined),
  advance: advanceMatch,
  decide: (state, input, context) =>
    input.from === "player"
      ? obey(state, input.player, input.command, context)
      : receive(state, input.message, context),
  view: (state, viewerId, context) => viewOf(state, viewerId, context.time),
  eventView: (event, viewerId, state) =>
    mayLook(state, viewerId) ? stepAt(state, event.frame, seatOf(state, viewerId)) : undefined,
  explain,
  wakeAt: wakeOf,
  expiresAtMs: expiryOf,
  listings: listingsOf,
  members: (state) => state.seats.flatMap((sitter) => sitter?.player?.id ?? []),

  job(state) {
    const seat = botToMove(state);
    const level = seat !== null && state.seats[seat]?.bot;
    if (!state.duel || seat === null || !level) return undefined;
    return {
      level: state.mode === "tutorial" ? "tutor" : level,
      position: positionFor({ library: LIBRARY, duel: state.duel }, seat),
      seed: `${state.botSeed}/${state.frames.length}`,
    };
  },

  work({ level, position, seed }) {
    const command =
      level === "tutor"
        ? tutorMove(LIBRARY, position)
        : botMove(LIBRARY, level, position, new Dice(publicStream(seed)));
    return { type: "botMove", command };
  },

  forget(state, playerId, context) {
    const seat = seatOf(state, playerId);
    const deck = seat !== null && state.seats[seat]?.deck;
    if (seat === null || !deck) return accept(state);
    // Erased first, so that the opponent's summary carries no name either.
    const erased = withSitter(withoutRematchOffer(state), seat, {
      player: null,
      deck: { ...deck, name: null },
    });
    return withdraw(erased, seat, context.time);
  },
};

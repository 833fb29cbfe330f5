import {
  type Accepted,
  accept,
  type Letter,
  notice,
  type Outcome,
  refuse,
  type Time,
} from "#kernel";
import { LIBRARY } from "../../content/library.ts";
import {
  BOT_WINDOW_MS,
  CHOICE_MS,
  INVITE_MS,
  TURN_MS,
  UNTIMED_IDLE_MS,
  WINDOW_MS,
} from "../../rules/duel/balance.ts";
import type { DuelCommand } from "../../rules/duel/commands.ts";
import { act } from "../../rules/duel/engine.ts";
import { type Duel, SEATS, type Seat } from "../../rules/duel/state.ts";
import { Camera } from "./frames.ts";
import { CAPTAIN_KIND, type MatchNotice } from "./protocol.ts";
import { type Clock, isLocal, type MatchEvent, type MatchState, withSitter } from "./state.ts";
import { summaryFor } from "./summary.ts";

// What follows each move of the duel: frames, clocks, and the news of its end.

export type Change = Accepted<MatchState, MatchEvent>;

export const CLOCK_MS: Readonly<Record<Clock["of"], number>> = {
  invite: INVITE_MS,
  turn: TURN_MS,
  window: WINDOW_MS,
  choice: CHOICE_MS,
  idle: UNTIMED_IDLE_MS,
};

export function tellCaptains(
  state: MatchState,
  messageFor: (seat: Seat) => MatchNotice,
  post: typeof notice = notice,
): Letter[] {
  if (isLocal(state.mode)) return [];
  return SEATS.flatMap((seat) => {
    const player = state.seats[seat]?.player;
    return player ? [post({ kind: CAPTAIN_KIND, id: player.id }, messageFor(seat))] : [];
  });
}

function clockFor({ prompt }: Duel): Clock["of"] {
  if (!prompt) return "turn";
  return prompt.type === "window" ? "window" : "choice";
}

/** Sets the clocks for whatever `duel` now waits for. The turn's clock rests during prompts. */
function wind(before: MatchState, after: MatchState, duel: Duel, time: Time): MatchState {
  const isNewTurn = duel.turn !== before.duel?.turn;
  const runningMs =
    before.clock?.of === "turn" ? Math.max(0, before.clock.dueUpMs - time.upMs) : before.turnLeftMs;
  const turnLeftMs = isNewTurn ? TURN_MS : runningMs;
  const { prompt } = duel;

  const of = after.timed ? clockFor(duel) : "idle";
  const isBotWindow = prompt?.type === "window" && Boolean(after.seats[prompt.seat]?.bot);
  return {
    ...after,
    clock: { of, dueUpMs: time.upMs + (of === "turn" ? turnLeftMs : CLOCK_MS[of]) },
    turnLeftMs,
    hasActed: !isNewTurn && after.hasActed,
    botWaitsUntilUpMs: isBotWindow ? time.upMs + BOT_WINDOW_MS : null,
  };
}

/** Completes `after`, which is `before` with a new duel, lines and frames. */
export function followUp(before: MatchState, after: MatchState, time: Time): Change {
  const { duel } = after;
  if (!duel) throw new Error(`Match ${after.id} has no duel`);
  const events: MatchEvent[] = [];
  for (let frame = before.frames.length; frame < after.frames.length; frame++) {
    events.push({ type: "step", frame });
  }
  const { result } = duel;
  if (!result) return accept(wind(before, after, duel, time), events);

  const finished: MatchState = {
    ...after,
    status: "finished",
    endedAtMs: time.nowMs,
    duel: null,
    result,
    clock: null,
    botWaitsUntilUpMs: null,
  };
  const letters = tellCaptains(finished, (seat) => ({
    type: "matchEnded",
    summary: summaryFor(finished, duel, result, seat, time.nowMs),
  }));
  return accept(finished, events, letters);
}

export function move(
  state: MatchState,
  seat: Seat,
  command: DuelCommand,
  time: Time,
): Outcome<MatchState, MatchEvent> {
  if (!state.duel) return refuse(state.status === "finished" ? "duel_over" : "not_started");
  const camera = new Camera(state);
  const outcome = act(LIBRARY, state.duel, seat, command, camera.observe);
  return outcome.ok ? followUp(state, camera.cut(outcome.state, outcome.events), time) : outcome;
}

/** The same as `move`, for a player who is thereby known to be present. */
export function moveInPerson(
  state: MatchState,
  seat: Seat,
  command: DuelCommand,
  time: Time,
): Outcome<MatchState, MatchEvent> {
  const awake = state.seats[seat]?.idleTurns ? withSitter(state, seat, { idleTurns: 0 }) : state;
  return move(
    { ...awake, hasActed: state.hasActed || state.duel?.active === seat },
    seat,
    command,
    time,
  );
}

export function closeInvite(state: MatchState, time: Time): Change {
  const letters = tellCaptains(state, () => ({ type: "inviteClosed", matchId: state.id }));
  return accept({ ...state, status: "closed", endedAtMs: time.nowMs, clock: null }, [], letters);
}

/** Closes an invite or concedes a duel; changes nothing once either is over. */
export function withdraw(state: MatchState, seat: Seat, time: Time): Change {
  if (state.status === "waiting") return closeInvite(state, time);
  const conceded = move(state, seat, { type: "concede" }, time);
  return conceded.ok ? conceded : accept(state);
}

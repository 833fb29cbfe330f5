import { accept, type Time, type Wake } from "#kernel";
import { LIBRARY } from "../../content/library.ts";
import {
  CLOSED_INVITE_KEPT_MS,
  FINISHED_MATCH_KEPT_MS,
  IDLE_TURNS_TO_ABANDON,
} from "../../rules/duel/balance.ts";
import { abandon } from "../../rules/duel/engine.ts";
import { legalCommands } from "../../rules/duel/legal.ts";
import { actorOf, type Duel, type Seat } from "../../rules/duel/state.ts";
import { Camera } from "./frames.ts";
import { type Change, closeInvite, followUp, move } from "./play.ts";
import { withoutRematchOffer } from "./rematch.ts";
import { type MatchState, withSitter } from "./state.ts";

// Every deadline is on `upMs`, so an outage costs nobody anything.

export function wakeOf(state: MatchState): Wake | undefined {
  const dues = [state.clock?.dueUpMs, state.botWaitsUntilUpMs, state.rematchOfferEndsUpMs];
  const upMs = Math.min(...dues.map((dueUpMs) => dueUpMs ?? Infinity));
  return upMs === Infinity ? undefined : { upMs };
}

export function expiryOf({ endedAtMs, status }: MatchState): number | undefined {
  if (endedAtMs === null) return undefined;
  return endedAtMs + (status === "closed" ? CLOSED_INVITE_KEPT_MS : FINISHED_MATCH_KEPT_MS);
}

function loseByAbandon(state: MatchState, duel: Duel, seat: Seat, time: Time): Change {
  const ended = abandon(LIBRARY, duel, seat);
  return followUp(state, new Camera(state).cut(ended.state, ended.events), time);
}

function timeOut(before: MatchState, time: Time): Change {
  const { duel, clock } = before;
  const seat = duel && actorOf(duel);
  if (!duel || seat === null) return closeInvite(before, time);

  // The line has no frame of its own: it opens the next one.
  let state: MatchState = { ...before, log: [...before.log, { type: "timedOut", seat }] };
  if (clock?.of === "idle") return loseByAbandon(state, duel, seat, time);
  if (clock?.of === "turn" && !state.hasActed) {
    const idleTurns = (state.seats[seat]?.idleTurns ?? 0) + 1;
    state = withSitter(state, seat, { idleTurns });
    if (idleTurns >= IDLE_TURNS_TO_ABANDON) return loseByAbandon(state, duel, seat, time);
  }
  const [firstAnswer] = duel.prompt ? legalCommands({ library: LIBRARY, duel }) : [];
  const moved = move(state, seat, firstAnswer ?? { type: "endTurn" }, time);
  if (!moved.ok) throw new Error(`Match ${state.id} refused its own timeout: ${moved.code}`);
  return moved;
}

export function advanceMatch(start: MatchState, time: Time): Change {
  let change: Change = accept(start);
  for (let { clock } = start; clock && clock.dueUpMs <= time.upMs; { clock } = change.state) {
    // Each timeout happens at its own moment, so that one jump equals many steps.
    const then = { upMs: clock.dueUpMs, nowMs: time.nowMs - (time.upMs - clock.dueUpMs) };
    const next = timeOut(change.state, then);
    change = accept(
      next.state,
      [...change.events, ...next.events],
      [...change.messages, ...next.messages],
    );
  }

  let { state } = change;
  if ((state.botWaitsUntilUpMs ?? Infinity) <= time.upMs) {
    state = { ...state, botWaitsUntilUpMs: null };
  }
  if ((state.rematchOfferEndsUpMs ?? Infinity) <= time.upMs) state = withoutRematchOffer(state);
  return { ...change, state };
}

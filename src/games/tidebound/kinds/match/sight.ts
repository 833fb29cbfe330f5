import { type Listing, type Time, wallTimeOf } from "#kernel";
import { LIBRARY } from "../../content/library.ts";
import { eventSeenBy } from "../../rules/duel/events.ts";
import { legalCommands } from "../../rules/duel/legal.ts";
import { positionFor } from "../../rules/duel/position.ts";
import { promptSeenBy, tableSeenBy } from "../../rules/duel/sight.ts";
import { actorOf } from "../../rules/duel/state.ts";
import { openTableAt, replayFor } from "./frames.ts";
import { CLOCK_MS } from "./play.ts";
import { WATCH_LIST } from "./protocol.ts";
import { admitsSpectators, type MatchState, type Sitter, seatOf, sittersOf } from "./state.ts";
import { labelOf, tutorialSteps } from "./summary.ts";
import type { MatchView, SeatView, WatchItem } from "./view.ts";

/** Whoever holds the link of an invite may look at it before joining. */
export function mayLook(state: MatchState, viewerId: string): boolean {
  return state.seats[1] === null || seatOf(state, viewerId) !== null || admitsSpectators(state);
}

function seatView(sitter: Sitter, showsDeck: boolean): SeatView {
  const { player, bot, cosmetics, rating, idleTurns } = sitter;
  return {
    name: player?.name ?? null,
    bot,
    cosmetics,
    rating,
    deck: showsDeck ? labelOf(sitter) : null,
    idleTurns,
  };
}

export function viewOf(state: MatchState, viewerId: string, time: Time): MatchView | undefined {
  const { duel, clock, frames, status } = state;
  if (status === "unopened" || !mayLook(state, viewerId)) return undefined;
  const you = seatOf(state, viewerId);
  const [host, guest] = state.seats;
  const isOver = status === "finished";
  const scene = duel && { library: LIBRARY, duel };
  const actor = duel && actorOf(duel);
  const mustAct = scene !== null && you !== null && you === actor;
  return {
    mode: state.mode,
    status,
    timed: state.timed,
    you,
    seats: [seatView(host, isOver || you === 0), guest && seatView(guest, isOver || you === 1)],
    table: frames.length > 0 ? tableSeenBy(openTableAt(frames, frames.length - 1), you) : null,
    actor,
    prompt: scene && promptSeenBy(scene, you),
    legal: mustAct ? legalCommands(scene) : [],
    position: mustAct ? positionFor(scene, you) : null,
    deadline: clock && {
      of: clock.of,
      atMs: wallTimeOf(clock.dueUpMs, time),
      totalMs: CLOCK_MS[clock.of],
    },
    log: state.log.map((event) => eventSeenBy(event, you)),
    result: state.result,
    spectators: {
      allowed: admitsSpectators(state),
      barredByYou: you !== null && !state.seats[you]?.admitsSpectators,
    },
    rematch: { asked: [host.asksRematch, guest?.asksRematch ?? false], matchId: state.rematchId },
    tutorial: state.mode === "tutorial" ? tutorialSteps(state) : null,
    replay: isOver ? replayFor(state, you) : null,
  };
}

export function listingsOf(state: MatchState): Listing[] {
  if (state.status !== "playing" || !admitsSpectators(state)) return [];
  const [host, guest] = sittersOf(state);
  const shown = ({ player, bot, rating, deck }: Sitter): WatchItem["seats"][0] => ({
    name: player?.name ?? null,
    bot,
    rating,
    ship: deck.ship,
  });
  const { id: matchId, mode, startedAtMs } = state;
  const item: WatchItem = { matchId, mode, startedAtMs, seats: [shown(host), shown(guest)] };
  return [{ list: WATCH_LIST, rank: startedAtMs, item }];
}

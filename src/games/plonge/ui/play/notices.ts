import { type GameEvent, TICKS_PER_SECOND } from "../../rules/index.ts";

/** An event that stays on screen in words for a while. It ages with the game, so a pause keeps it. */
export interface Notice {
  readonly id: number;
  readonly event: GameEvent;
  readonly untilTick: number;
}

const SECONDS: Partial<Record<GameEvent["type"], number>> = {
  say: 6,
  barred: 8,
  quest: 4,
  gained: 4,
  learnt: 4,
  lowEndurance: 4,
  serviceStarted: 3,
  lastCall: 4,
  surprise: 4,
  fightStarted: 2.5,
  note: 0.4,
};
const READING_SECONDS = 9;
const SHOWN_MAX = 4;
let lastId = 0;

/** A notice replaces an earlier one on the same subject. */
function subjectOf(event: GameEvent): string {
  return event.type === "quest" ? event.quest : JSON.stringify(event);
}

export function withNotices(
  notices: readonly Notice[],
  events: readonly GameEvent[],
  tick: number,
): readonly Notice[] {
  return events.reduce((shown, event) => {
    const isNote = event.type === "gained" && event.what === "note";
    const seconds = isNote ? READING_SECONDS : SECONDS[event.type];
    if (!seconds) return shown;
    const others = shown.filter((notice) => subjectOf(notice.event) !== subjectOf(event));
    const untilTick = tick + seconds * TICKS_PER_SECOND;
    return [...others, { id: ++lastId, event, untilTick }].slice(-SHOWN_MAX);
  }, notices);
}

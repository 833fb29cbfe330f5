import type { Language } from "#kernel";
import { LIBRARY } from "../../content/library.ts";
import { UNKNOWN_CARD } from "../../rules/cards/library.ts";
import type { DuelCommand } from "../../rules/duel/commands.ts";
import { act } from "../../rules/duel/engine.ts";
import { type DuelEvent, eventSeenBy } from "../../rules/duel/events.ts";
import { faultOf } from "../../rules/duel/faults.ts";
import { openTableOf, tableSeenBy } from "../../rules/duel/sight.ts";
import type { Duel, Seat } from "../../rules/duel/state.ts";
import type { Table } from "../../rules/duel/table.ts";
import { explain } from "./refusals.ts";
import type { MatchView } from "./view.ts";

// What a page can tell a player from their view alone, without asking the server.

export interface Preview {
  /** They stop short of the next turn, of a choice, and of anything that chance decides. */
  readonly events: readonly DuelEvent[];
  /** Waters that chance is about to replace have 0 turns left, so the forecast leaves them out. */
  readonly table: Table;
  /** Chance, a choice or an enemy reaction may still change the outcome. */
  readonly uncertain: boolean;
}

/** Why this command would be refused, in words; `null` when it would be accepted. */
export function whyNot(view: MatchView, command: DuelCommand, language: Language): string | null {
  const { you, position, status, table } = view;
  const say = (code: string): string => explain({ ok: false, code }, language);
  if (you === null) return say("not_yours");
  if (status === "finished") return say("duel_over");
  if (command.type === "concede" && status !== "closed") return null;
  if (!table) return say("not_started");
  if (!position) {
    return say(table.active === you || table.turn === 0 ? "opponent_choosing" : "not_your_turn");
  }
  const fault = faultOf({ library: LIBRARY, duel: position }, you, command);
  return fault ? explain(fault, language) : null;
}

function isCertain(position: Duel, duel: Duel): boolean {
  return duel.random.position === position.random.position;
}

/** A position's blanks must not pass for cards. */
function withoutBlanks(event: DuelEvent, you: Seat): DuelEvent {
  return event.type === "drew" && event.card === UNKNOWN_CARD
    ? { ...event, card: null }
    : eventSeenBy(event, you);
}

/** What a command would do if the enemy lets it; `null` when it would be refused. */
export function preview({ position, you }: MatchView, command: DuelCommand): Preview | null {
  if (!position || you === null) return null;
  const tableOf = (duel: Duel): Table => {
    const table = tableSeenBy(openTableOf({ library: LIBRARY, duel }), you);
    const [first, second] = table.sides.map((side) => ({
      ...side,
      hand: side.hand.filter(({ card }) => card !== UNKNOWN_CARD),
    }));
    return first && second ? { ...table, sides: [first, second] } : table;
  };

  const earlier: DuelEvent[] = [];
  let known: Preview = { events: [], table: tableOf(position), uncertain: false };
  let uncertain = false;
  const observe = (duel: Duel, log: readonly DuelEvent[]): void => {
    if (duel.turn !== position.turn) return;
    const events = [...earlier, ...log].map((event) => withoutBlanks(event, you));
    const redraw = events.findIndex(({ type }) => type === "watersChanged");
    if (isCertain(position, duel)) {
      known = { ...known, events, table: tableOf(duel) };
      return;
    }
    // The new Waters are left to chance, but what was done to the tide along with them is not.
    if (redraw >= 0 && !uncertain) {
      const waters = { ...position.waters, turnsLeft: 0 };
      const table = tableOf({ ...position, tide: duel.tide, waters });
      known = { ...known, events: events.slice(0, redraw), table };
    }
    uncertain = true;
  };

  let outcome = act(LIBRARY, position, you, command, observe);
  if (!outcome.ok) return null;
  while (outcome.ok) {
    const { state: duel, events }: { state: Duel; events: readonly DuelEvent[] } = outcome;
    observe(duel, events);
    if (!duel.prompt || duel.turn !== position.turn) break;
    uncertain = true;
    if (duel.prompt.type !== "window" || duel.prompt.seat === you) break;
    earlier.push(...events);
    outcome = act(LIBRARY, duel, duel.prompt.seat, { type: "pass" }, observe);
  }
  return { ...known, events: known.events.filter(({ type }) => type !== "passed"), uncertain };
}

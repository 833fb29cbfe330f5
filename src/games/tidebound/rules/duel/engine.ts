import { type Accepted, accept, type Outcome } from "#kernel";
import type { Library } from "../cards/library.ts";
import { resolveEffect, takeTrigger } from "./abilities.ts";
import type { DuelCommand } from "./commands.ts";
import { copyDuel } from "./copy.ts";
import { end, judge, settle } from "./ending.ts";
import type { DuelEvent } from "./events.ts";
import { faultOf, type RefusalCode } from "./faults.ts";
import { perform } from "./perform.ts";
import type { Play } from "./scene.ts";
import { STAGE_RULES } from "./stages.ts";
import { type Duel, opponentOf, type Seat, type Stage } from "./state.ts";

/** Sees the duel at each moment worth showing, with the lines so far. It must keep neither. */
export type Observer = (duel: Duel, log: readonly DuelEvent[]) => void;

/** These are shown together with the stage that follows them. */
const QUIET_STAGES: ReadonlySet<Stage> = new Set(["endAbilities", "handLimit", "recovery", "draw"]);

/** Resolves everything that is under way, until a player must act or the duel is over. */
export function run(play: Play): void {
  const { duel } = play;
  while (!duel.result && !duel.prompt) {
    if (duel.resolving?.todo.length) {
      resolveEffect(play, duel.resolving);
    } else if (duel.resolving) {
      duel.resolving = null;
      settle(play);
      play.onBeat?.();
    } else if (duel.queue.length > 0) {
      takeTrigger(play);
    } else if (duel.judgmentDue) {
      judge(play);
    } else {
      const stage = duel.agenda[0];
      if (stage === undefined) return;
      duel.agenda = duel.agenda.slice(1);
      STAGE_RULES[stage](play);
      settle(play);
      if (!QUIET_STAGES.has(stage)) play.onBeat?.();
    }
  }
}

function carryOut(play: Play, seat: Seat, command: DuelCommand): void {
  perform(play, seat, command);
  if (!play.duel.resolving && !play.duel.result) {
    settle(play);
    if (command.type !== "endTurn") play.onBeat?.();
  }
  // A trap is seen face up before it does anything, since it may be gone afterwards.
  if (command.type === "react") play.onBeat?.();
  run(play);
}

/** Checks a command, then returns the next duel and its log lines. `duel` is left as it was. */
export function act(
  library: Library,
  duel: Duel,
  seat: Seat,
  command: DuelCommand,
  observer?: Observer,
): Outcome<Duel, DuelEvent, RefusalCode> {
  const fault = faultOf({ library, duel }, seat, command);
  if (fault) return fault;
  const next = copyDuel(duel);
  const log: DuelEvent[] = [];
  carryOut(
    { library, duel: next, log, onBeat: observer ? () => observer(next, log) : null },
    seat,
    command,
  );
  return accept(next, log);
}

/** For searches: the duel after a command known to be legal, without checks or log. */
export function afterLegal(library: Library, duel: Duel, command: DuelCommand): Duel {
  const next = copyDuel(duel);
  carryOut(
    { library, duel: next, log: null, onBeat: null },
    duel.prompt?.seat ?? duel.active,
    command,
  );
  return next;
}

/** This player loses for having stayed away. */
export function abandon(library: Library, duel: Duel, seat: Seat): Accepted<Duel, DuelEvent> {
  const next = copyDuel(duel);
  const log: DuelEvent[] = [];
  end({ library, duel: next, log, onBeat: null }, opponentOf(seat), "abandon");
  return accept(next, log);
}

import { eventsFor, type Input, type Refusal, type Time } from "#kernel";
import type { MatchCommand, MatchMessage } from "../../kinds/match/protocol.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import { matchKind } from "../../kinds/match.ts";
import type { Seat } from "../../rules/duel/state.ts";
import type { Step } from "../../rules/duel/table.ts";
import { LOCAL_ID, type LocalSave, localContext, localPlayerId, saveLocalMatch } from "./store.ts";
import type { Thinker } from "./thinker.ts";

/** Told of each change, with a way to get the beats that one seat may see. */
export type Listener = (stepsFor: (seat: Seat) => Step[]) => void;

/** Later wakes only make a forgotten match lapse, which a local one never does. */
const WAKE_HORIZON_MS = 60_000;

/** Does in the page what the hub does for an online match: commands, wakes, the bot, storage. */
export class LocalHost {
  #save: LocalSave;
  readonly #thinker: Thinker;
  #listener: Listener | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(save: LocalSave, thinker: Thinker) {
    this.#save = save;
    this.#thinker = thinker;
  }

  view(seat: Seat): MatchView {
    const { state, time } = this.#save;
    const view = matchKind.view(state, localPlayerId(seat), localContext(time));
    if (!view) throw new Error(`Nobody sits at seat ${seat}`);
    return view;
  }

  /** Runs the bot until the returned function is called. */
  run(listener: Listener): () => void {
    this.#listener = listener;
    this.#schedule();
    return () => {
      this.#listener = undefined;
      clearTimeout(this.#timer);
      this.#thinker.stop();
    };
  }

  send(seat: Seat, command: MatchCommand): Refusal | undefined {
    return this.#apply(this.#save.time, {
      from: "player",
      player: { id: localPlayerId(seat), name: "" },
      command,
    });
  }

  #apply(time: Time, input?: Input<MatchCommand, MatchMessage>): Refusal | undefined {
    const advanced = matchKind.advance(this.#save.state, time);
    const decided = input && matchKind.decide(advanced.state, input, localContext(time));
    if (decided && !decided.ok) return decided;

    const { state } = decided ?? advanced;
    const events = [...advanced.events, ...(decided?.events ?? [])];
    this.#save = { ...this.#save, time, state };
    saveLocalMatch(this.#save);
    this.#listener?.(
      (seat) =>
        eventsFor(matchKind, { id: LOCAL_ID, state, events }, localPlayerId(seat)) as Step[],
    );
    this.#schedule();
    return undefined;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const { state, time } = this.#save;
    const waitMs = (matchKind.wakeAt?.(state)?.upMs ?? Infinity) - time.upMs;
    if (waitMs < WAKE_HORIZON_MS) {
      const then = { nowMs: time.nowMs + waitMs, upMs: time.upMs + waitMs };
      this.#timer = setTimeout(() => this.#apply(then), waitMs);
    }

    const job = matchKind.job?.(state);
    if (job === undefined) return;
    void this.#thinker.think(job).then((message) => {
      const isCurrent = this.#listener !== undefined && this.#save.state === state;
      if (message && isCurrent) this.#apply(time, { from: "server", message });
    });
  }
}

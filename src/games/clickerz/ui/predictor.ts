import type { ApiError, Reply, Snapshot } from "#kernel";
import type { Result } from "#ui/connection/index.ts";
import { createStore, type Store } from "#ui/store.ts";
import type { MarshView } from "../kinds/marsh.ts";
import type { Decision, Marsh, MarshEvent } from "../rules/marsh.ts";
import { type Action, play } from "../rules/play.ts";
import { income, tapValue } from "../rules/production.ts";
import type { MarshCommand } from "../rules/schema.ts";
import { hatch, tapsAllowed } from "../rules/taps.ts";
import { advance } from "../rules/time.ts";

export type Answer = Result<Reply<MarshView, MarshEvent>>;

export interface Link {
  /** The server's time. */
  now(): number;
  send(command: MarshCommand): Promise<Answer>;
}

export interface Listener {
  onEvent?(event: MarshEvent): void;
  /** The server refused an action that the page had already shown. */
  onRefusal?(error: ApiError): void;
}

type Queued =
  | { readonly command: Action; readonly settle?: undefined }
  | { readonly command: MarshCommand; readonly settle: (answer: Answer) => void };

/** The largest over-prediction that latency explains, in seconds of income and in taps. */
const SLACK_MAX = { seconds: 3, taps: 20 };

/**
 * Plays each action at once with the server's own rules, sends it, and goes back to the server's
 * marsh whenever no command is on its way. Only then is it certain which commands that marsh holds.
 */
export class Predictor {
  /** For screens: it changes with each `tick`, and at once for any action but a tap. */
  readonly marsh: Store<Marsh>;
  readonly #link: Link;
  readonly #listeners = new Set<Listener>();
  readonly #outbox: Queued[] = [];
  #confirmed: Snapshot<MarshView>;
  #predicted: Marsh;
  #commandsInFlight = 0;
  #tapsInFlight = 0;
  #counter = { actual: 0, slack: 0 };

  constructor(snapshot: Snapshot<MarshView>, link: Link) {
    this.#link = link;
    this.#confirmed = snapshot;
    this.#predicted = snapshot.view.marsh;
    this.marsh = createStore(this.current());
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  current(): Marsh {
    return advance(this.#predicted, this.#link.now());
  }

  /** The balance to show. After a slight over-prediction it slows down instead of stepping back. */
  counter(): number {
    const actual = this.current().tadpoles;
    const growth = actual - this.#counter.actual;
    const slack = growth < 0 ? 0 : Math.max(0, this.#counter.slack - growth / 2);
    this.#counter = { actual, slack };
    return actual + slack;
  }

  act(action: Action): Decision {
    const before = this.current();
    const move = play(before, action);
    if (!move.ok) return move;

    this.#predicted = move.state;
    if (action.type === "tap") {
      this.#queueTaps(move.state.totals.taps - before.totals.taps);
    } else {
      this.#outbox.push({ command: action });
      this.flush();
      this.marsh.set(move.state);
    }
    // The server alone knows how long the player was away.
    this.#announce(move.events.filter(({ type }) => type !== "returned"));
    return move;
  }

  /** For what must not be shown before it is stored: a prestige, an import. */
  ask(command: MarshCommand): Promise<Answer> {
    return new Promise((settle) => {
      this.#outbox.push({ command, settle });
      this.flush();
    });
  }

  /** Keeps the marsh at full rate, unless other commands are already doing so. */
  pulse(): void {
    if (this.#commandsInFlight + this.#outbox.length === 0) this.act({ type: "pulse" });
  }

  /** Call a few times a second: it paces the batches of taps, and refreshes the screens. */
  tick(): void {
    if (this.#commandsInFlight === 0) this.flush();
    this.marsh.set(this.current());
  }

  observe(snapshot: Snapshot<MarshView>): void {
    if (this.#learn(snapshot)) this.#reconcile();
  }

  /** Sends what waits, in order. Taps that piled up in an outage leave as the allowance refills. */
  flush(): void {
    for (let next = this.#outbox[0]; next; next = this.#outbox[0]) {
      const { command } = next;
      const { allowance } = this.#confirmed.view.marsh.activity;
      const room = Math.floor(tapsAllowed(allowance, this.#link.now())) - this.#tapsInFlight;
      if (command.type === "tap" && command.count > room) {
        if (room <= 0) return;
        this.#outbox[0] = { command: { type: "tap", count: command.count - room } };
        void this.#send({ command: { type: "tap", count: room } });
        return;
      }
      this.#outbox.shift();
      void this.#send(next);
    }
  }

  #queueTaps(count: number): void {
    if (count === 0) return;
    const last = this.#outbox.at(-1)?.command;
    const waiting = last?.type === "tap" ? last.count : 0;
    if (waiting > 0) this.#outbox.pop();
    this.#outbox.push({ command: { type: "tap", count: waiting + count } });
  }

  async #send({ command, settle }: Queued): Promise<void> {
    const taps = command.type === "tap" ? command.count : 0;
    this.#commandsInFlight++;
    this.#tapsInFlight += taps;
    const answer = await this.#link.send(command);
    this.#commandsInFlight--;
    this.#tapsInFlight -= taps;

    if (answer.ok) this.#learn(answer);
    if (this.#outbox.length > 1) this.flush();
    this.#reconcile();
    if (settle) this.marsh.set(this.current());
    settle?.(answer);
    if (answer.ok) {
      this.#announce(answer.events.filter(({ type }) => settle || type === "returned"));
    } else if (!settle) {
      for (const listener of this.#listeners) listener.onRefusal?.(answer.error);
    }
  }

  #learn(snapshot: Snapshot<MarshView>): boolean {
    // A server restored from a backup has an earlier version at a later time.
    const isNews = snapshot.version > this.#confirmed.version || snapshot.now > this.#confirmed.now;
    if (isNews) this.#confirmed = snapshot;
    return isNews;
  }

  #reconcile(): void {
    if (this.#commandsInFlight > 0) return;
    const shown = this.counter();
    const confirmed = advance(this.#confirmed.view.marsh, this.#link.now());
    const marsh = this.#outbox.reduce(replay, confirmed);
    // The page's allowance follows the player's fingers, not a backlog on its way out.
    const { allowance } = this.#predicted.activity;
    this.#predicted = { ...marsh, activity: { ...marsh.activity, allowance } };

    const excess = shown - marsh.tadpoles;
    const excessMax = SLACK_MAX.seconds * income(marsh) + SLACK_MAX.taps * tapValue(marsh);
    this.#counter = {
      actual: marsh.tadpoles,
      slack: excess > 0 && excess <= excessMax ? excess : 0,
    };
  }

  #announce(events: readonly MarshEvent[]): void {
    for (const event of events) for (const listener of this.#listeners) listener.onEvent?.(event);
  }
}

function replay(marsh: Marsh, queued: Queued): Marsh {
  if (queued.settle) return marsh;
  const { command } = queued;
  const move =
    command.type === "tap"
      ? play(hatch(marsh, command.count).state, { type: "pulse" })
      : play(marsh, command);
  return move.ok ? move.state : marsh;
}

import { createStore, type Store } from "#ui/store.ts";
import type { MatchView } from "../../kinds/match/view.ts";
import type { DuelEvent } from "../../rules/duel/events.ts";
import type { Seat } from "../../rules/duel/state.ts";
import type { Step, Table } from "../../rules/duel/table.ts";

/** What is on screen, which trails the match while its beats are being shown. */
export interface Scene {
  /** The latest view. */
  readonly view: MatchView;
  readonly table: Table | null;
  /** How much of the log has been shown. */
  readonly logLength: number;
  /** The beat being shown, until its time is up. */
  readonly step: Step | null;
  /** Beats remain, so the table is not yet the one that a move would apply to. */
  readonly behind: boolean;
}

/** Animates the beats. Both methods are called while the table before the beat is on screen. */
export interface Stagehand {
  /** Starts what comes before the table changes, such as a lunge, and says how long it takes. */
  windUp(step: Step): number;
  land(step: Step): void;
}

const ENEMY_ACTION_MS = 700;
export const TIDE_SCENE_MS = 1500;
export const BANNER_MS = 1200;
const CONSEQUENCE_MS = 400;
const OWN_ACTION_MS = 250;

const ACTIONS = [
  "played",
  "attacked",
  "activated",
  "reacted",
  "shipUsed",
  "left",
  "shipDamaged",
  "damaged",
];
const UNSEEN = ["phaseChanged", "passed", "turnEnded", "mulliganed", "drew", "reasonChanged"];

export function isTrap(event: DuelEvent): boolean {
  return event.type === "reacted" && event.trap;
}

/** How long a beat stays before the next. One's own moves need less time than the enemy's. */
function holdMs({ events, table }: Step, you: Seat | null): number {
  const types = events.map((event) => event.type);
  if (types.includes("tideChanged") || types.includes("ended")) return TIDE_SCENE_MS;
  if (types.every((type) => UNSEEN.includes(type))) return 0;
  if (events.some(isTrap)) return BANNER_MS;
  if (types.includes("reacted")) return ENEMY_ACTION_MS;
  if (table.active === you) return OWN_ACTION_MS;
  return types.some((type) => ACTIONS.includes(type)) ? ENEMY_ACTION_MS : CONSEQUENCE_MS;
}

function atRest(view: MatchView): Scene {
  return { view, table: view.table, logLength: view.log.length, step: null, behind: false };
}

/** Shows a match's beats one after another, however fast they arrive. */
export class Playback {
  readonly scene: Store<Scene>;
  /** 2 halves every pause. */
  speed = 1;
  stagehand: Stagehand | undefined;
  #queue: Step[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #paused = false;

  constructor(view: MatchView) {
    this.scene = createStore(atRest(view));
  }

  /** Takes a newer view and the beats that led to it. If some were missed, it jumps there. */
  receive(view: MatchView, steps: readonly Step[]): void {
    const shown = this.scene.get();
    const last = steps.at(-1);
    const from = steps[0]?.logIndex ?? view.log.length;
    const to = last ? last.logIndex + last.events.length : from;
    if (!shown.table || from !== shown.view.log.length || to !== view.log.length) {
      this.#jump(view);
      return;
    }
    this.#queue.push(...steps);
    this.scene.set({ ...shown, view, behind: this.#queue.length > 0 });
    if (this.#timer === undefined) this.#next();
  }

  skip(): void {
    this.#jump(this.scene.get().view);
  }

  /** Keeps the beats for later, while nobody is looking. */
  pause(): void {
    this.#stopTimer();
    this.#paused = true;
  }

  resume(): void {
    this.#paused = false;
    if (this.#timer === undefined) this.#next();
  }

  #jump(view: MatchView): void {
    this.#stopTimer();
    this.#queue = [];
    this.scene.set(atRest(view));
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #next(): void {
    this.#timer = undefined;
    if (this.#paused) return;
    const step = this.#queue[0];
    if (!step) this.scene.set(atRest(this.scene.get().view));
    else this.#after(this.stagehand?.windUp(step) ?? 0, () => this.#show(step));
  }

  #show(step: Step): void {
    this.#queue.shift();
    this.stagehand?.land(step);
    const { view } = this.scene.get();
    const logLength = step.logIndex + step.events.length;
    this.scene.set({ view, table: step.table, logLength, step, behind: this.#queue.length > 0 });
    this.#after(holdMs(step, view.you) / this.speed, () => this.#next());
  }

  #after(delayMs: number, action: () => void): void {
    if (delayMs === 0) action();
    else this.#timer = setTimeout(action, delayMs);
  }
}

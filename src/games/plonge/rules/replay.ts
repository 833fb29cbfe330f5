import type { Game } from "./core/game.ts";
import { hashOf } from "./core/json.ts";
import type { Denial, Frame, Order, Step } from "./input.ts";
import { order } from "./orders.ts";
import { tick } from "./tick.ts";

/** Rises with every change that would make an old input play differently. */
export const RULES_VERSION = 1;
export const SEGMENT_TICKS_MAX = 600;
export const SEGMENT_ORDERS_MAX = 100;

/** At most ten seconds of input, between the hashes of the saves before and after it. */
export interface Segment {
  readonly sequence: number;
  readonly from: string;
  readonly steps: readonly Step[];
  readonly hash: string;
}

export function replay(game: Game, steps: readonly Step[]): void {
  for (const step of steps) {
    if ("type" in step) order(game, step);
    else for (let left = step[1]; left > 0; left--) tick(game, step[0]);
  }
}

/** Plays a game and cuts its input into segments. */
export class Recorder {
  readonly game: Game;
  readonly #onSegment: (segment: Segment) => void;
  #sequence: number;
  #from: string;
  #steps: Step[] = [];
  #ticks = 0;
  #orders = 0;

  /** `sequence` is the number of the last segment that led to this save. */
  constructor(game: Game, sequence: number, onSegment: (segment: Segment) => void) {
    this.game = game;
    this.#sequence = sequence;
    this.#onSegment = onSegment;
    this.#from = hashOf(game.save);
  }

  tick(frame: Frame): void {
    const isFrozen = this.game.save.prompts.length > 0;
    tick(this.game, frame);
    if (isFrozen) return;
    const last = this.#steps.at(-1);
    if (last && !("type" in last) && last[0] === frame) {
      this.#steps[this.#steps.length - 1] = [frame, last[1] + 1];
    } else {
      this.#steps.push([frame, 1]);
    }
    if (++this.#ticks >= SEGMENT_TICKS_MAX) this.cut();
  }

  order(given: Order): Denial | null {
    const denial = order(this.game, given);
    if (!denial) this.#steps.push(given);
    if (!denial && ++this.#orders >= SEGMENT_ORDERS_MAX) this.cut();
    return denial;
  }

  /** Closes the segment under way, if anything was played: on a pause, or when the page hides. */
  cut(): void {
    if (this.#steps.length === 0) return;
    const hash = hashOf(this.game.save);
    const segment = { sequence: ++this.#sequence, from: this.#from, steps: this.#steps, hash };
    this.#from = hash;
    this.#steps = [];
    this.#ticks = 0;
    this.#orders = 0;
    this.#onSegment(segment);
  }
}

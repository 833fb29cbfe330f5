import { range } from "#kernel";
import {
  ahead,
  apart,
  cycle,
  easeOut,
  type Ground,
  saturate,
  scatter,
  TAU,
} from "../stage/maths.ts";
import { WHITE } from "../stage/palette.ts";
import type { BodyId } from "./motion.ts";
import type { View } from "./view.ts";

interface Effect {
  readonly bornAt: number;
  readonly life: number;
  /** `age` goes from 0 to 1. */
  readonly draw: (view: View, age: number) => void;
}

export interface Spray {
  readonly count: number;
  readonly colours: readonly number[];
  readonly sprite?: string;
  readonly size?: number;
  readonly reach?: number;
  /** How high they fly. They fall back unless they `float`. */
  readonly rise?: number;
  readonly float?: boolean;
  readonly life?: number;
}

export interface Swing {
  readonly startedAt: number;
  readonly angle: number;
  /** Half the arc that it sweeps; negative for a backhand, 0 for a thrust or a shot. */
  readonly arc: number;
}

const EFFECTS_MAX = 140;
const SHAKE_SECONDS = 0.15;
const NOISE_GAP_SECONDS = 1.5;
const FLINCH_SECONDS = 0.2;
/** Words born this close together take different seats, or none could be read. */
const CROWDED_SECONDS = 0.5;
const CROWDED_TILES = 2;
type Seat = readonly [aside: number, above: number];
const WORD_SEATS: readonly [Seat, ...Seat[]] = [
  [0, 0],
  [0.9, 0.8],
  [-0.9, 1],
  [0.2, 1.9],
  [-1.4, -0.2],
  [1.5, -0.3],
];
/** Kinds that can be sentences. Numbers are too many to be measured. */
const WORDY = ["muted", "gain", "hurt", "praise", "noise", "loot"];

/** Everything that flashes, flies and fades. None of it is part of the save. */
export class Effects {
  seconds = 0;
  swing: Swing = { startedAt: -1, angle: 0, arc: 0 };
  /** The boss who is still tumbling. */
  fallen = { sprite: "", until: 0 };
  #live: Effect[] = [];
  #words: { at: Ground; kind: string; bornAt: number }[] = [];
  #serial = 0;
  #noiseAt = -NOISE_GAP_SECONDS;
  #shake = { until: 0, strength: 0 };
  readonly #struckAt = new Map<BodyId, number>();

  add(life: number, draw: Effect["draw"]): void {
    this.#live.push({ bornAt: this.seconds, life, draw });
    if (this.#live.length > EFFECTS_MAX) this.#live.shift();
  }

  get isFading(): boolean {
    return this.#live.length > 0;
  }

  clear(): void {
    this.#live = [];
    this.#struckAt.clear();
  }

  draw(view: View): void {
    this.#live = this.#live.filter(({ bornAt, life }) => this.seconds < bornAt + life);
    for (const { bornAt, life, draw } of this.#live) draw(view, (this.seconds - bornAt) / life);
  }

  shake(strength: number, seconds: number = SHAKE_SECONDS): void {
    const isShaking = this.seconds < this.#shake.until;
    this.#shake = {
      until: Math.max(this.#shake.until, this.seconds + seconds),
      strength: Math.max(strength, isShaking ? this.#shake.strength : 0),
    };
  }

  /** In tiles. */
  get tremor(): { x: number; y: number } {
    const force =
      this.#shake.strength * saturate((this.#shake.until - this.seconds) / SHAKE_SECONDS);
    return { x: Math.sin(this.seconds * 91) * force, y: Math.cos(this.seconds * 113) * force };
  }

  strike(id: BodyId): void {
    this.#struckAt.set(id, this.seconds);
  }

  /** 1 at the moment of a hit, and soon 0 again. */
  flinchOf(id: BodyId): number {
    return saturate(1 - (this.seconds - (this.#struckAt.get(id) ?? -1)) / FLINCH_SECONDS);
  }

  /** Crumbs, sparks, steam or confetti. */
  spray(from: Ground, spray: Spray, lift = 0.5): void {
    const { count, colours, sprite = "mark-square", size = 0.16, reach = 1.2, rise = 1 } = spray;
    const seed = this.#serial++ * 31;
    this.add(spray.life ?? 0.55, (view, age) => {
      for (const index of range(count)) {
        const [heading, force] = [scatter(seed + index), 0.35 + scatter(seed + index + 0.5)];
        const arc = spray.float ? easeOut(age) * rise : 4 * age * (1 - age) * rise - lift * age;
        view.sticker({
          sprite,
          at: ahead(from, heading * TAU, easeOut(age) * reach * force),
          lift: Math.max(0.05, lift + arc * force),
          size: size * (1.5 - heading) * saturate(3 - 3 * age),
          lean: spray.float ? 0 : age * 9 * force,
          centred: true,
          tint: colours[index % colours.length],
        });
      }
    });
  }

  ripple(at: Ground, radius: number, colour: number, life = 0.3): void {
    this.add(life, (view, age) => {
      const outer = radius * (0.35 + 0.65 * easeOut(age));
      const inner = Math.max(0, outer - 0.45 * (1 - age));
      view.decal({ shape: "hoop", at, radius: outer, inner, colour, alpha: 1 - age * age });
    });
  }

  spark(at: Ground, size: number, tint: number = WHITE): void {
    const lean = this.#serial++;
    this.add(0.13, (view, age) => {
      if (view.reducedMotion) return;
      const star = { sprite: "mark-spark", at, lift: 0.7, centred: true, overlay: true };
      view.sticker({ ...star, size: size * (0.6 + age), lean, tint, alpha: 1 - age });
    });
  }

  /** A number or a word that springs up and fades. */
  word(at: Ground, kind: string, text: (view: View) => string, height = 2.2): void {
    this.#words = this.#words.filter(({ bornAt }) => this.seconds < bornAt + CROWDED_SECONDS);
    const crowd = this.#words.filter((word) => apart(word.at, at) < CROWDED_TILES);
    if (kind === "muted" && crowd.some((word) => word.kind === kind)) return;
    this.#words.push({ at, kind, bornAt: this.seconds });
    const [aside, above] = cycle(WORD_SEATS, crowd.length);
    const key = `word ${this.#serial++}`;
    const drift = scatter(this.#serial) - 0.5;
    this.add(kind === "damage" ? 0.6 : 1, (view, age) => {
      const rise = view.reducedMotion ? 0.4 : easeOut(age) * 0.9;
      view.label({
        key,
        kind,
        text: text(view),
        at: view.lens.pixelAt({ x: at.x + aside + drift / 3, z: at.z }, height + above + rise),
        contained: WORDY.includes(kind),
        scale: view.reducedMotion ? 1 : 1 + 0.7 * saturate(1 - age * 6),
        turn: drift * 0.4,
        alpha: saturate(4 - 4 * age),
      });
    });
  }

  /** A comic-strip noise. They are spaced out, or a heavy weapon would bury the fight in them. */
  noise(at: Ground, text: (view: View) => string): void {
    if (this.seconds < this.#noiseAt + NOISE_GAP_SECONDS) return;
    this.#noiseAt = this.seconds;
    this.word(at, "noise", text, -1.2);
  }

  /** A sprite that springs up and fades. */
  pop(at: Ground, sprite: string, size = 0.9, life = 0.8): void {
    this.add(life, (view, age) => {
      const grown = size * easeOut(age * 5);
      const up = 1.3 + easeOut(age) * 0.9;
      view.sticker({ sprite, at, size: grown, up, alpha: saturate(4 - 4 * age), overlay: true });
    });
  }
}

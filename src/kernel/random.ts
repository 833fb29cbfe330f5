import { chacha20 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/ciphers/utils.js";
import { z } from "zod";
import { sum } from "./maths.ts";

/** Chance that guards a secret. Its key must never reach a view. */
export interface SecretStream {
  readonly key: string;
  readonly position: number;
}

/** Chance that a browser may predict. */
export interface PublicStream {
  readonly seed: number;
  readonly position: number;
}

export const SecretStream: z.ZodType<SecretStream> = z.object({
  key: z.string().regex(/^[0-9a-f]{64}$/),
  position: z.int().nonnegative(),
});

export const PublicStream: z.ZodType<PublicStream> = z.object({
  seed: z.uint32(),
  position: z.int().nonnegative(),
});

const WORD_RANGE = 0x1_0000_0000;
const WORDS_PER_BLOCK = 16;
const BLOCK_BYTES = 4 * WORDS_PER_BLOCK;
const NONCE = new Uint8Array(12);

export function secretStream(entropy: string): SecretStream {
  return { key: entropy, position: 0 };
}

/** The same parts always give the same stream. Never pass it entropy that also guards a secret. */
export function publicStream(...parts: readonly (string | number)[]): PublicStream {
  let seed = 0x811c9dc5;
  for (const character of parts.join("/")) seed = mix(seed ^ (character.codePointAt(0) ?? 0));
  return { seed, position: 0 };
}

/** Reproducible stand-in for a context's `entropy`, for tests and simulations. */
export function seededEntropy(...parts: readonly (string | number)[]): string {
  return new Dice(publicStream(...parts)).hex(64);
}

/** Rolls from a stream. Store `dice.stream` back in the state, or the same rolls come again. */
export class Dice<Stream extends SecretStream | PublicStream = SecretStream | PublicStream> {
  readonly #start: Stream;
  #position: number;
  #block: { index: number; words: DataView } | undefined;

  constructor(stream: Stream) {
    this.#start = stream;
    this.#position = stream.position;
  }

  get stream(): Stream {
    return { ...this.#start, position: this.#position };
  }

  /** A whole number from 0 to `bound` − 1, each as likely. */
  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) {
      throw new RangeError(`Cannot roll below ${bound}`);
    }
    // The last, incomplete run of values would favour the low results.
    const fairLimit = WORD_RANGE - (WORD_RANGE % bound);
    let word = this.#nextWord();
    while (word >= fairLimit) word = this.#nextWord();
    return word % bound;
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** From 0, included, to 1, excluded. */
  fraction(): number {
    return this.#nextWord() / WORD_RANGE;
  }

  chance(percent: number): boolean {
    return this.fraction() * 100 < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const candidates = items.filter((item) => weightOf(item) > 0);
    if (candidates.length === 0) throw new RangeError("Nothing has any weight");
    let left = this.fraction() * sum(candidates.map(weightOf));
    for (const item of candidates) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    return candidates.at(-1) as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
    }
    return shuffled;
  }

  /** Hexadecimal digits, for an opaque id or the key of another stream. */
  hex(length: number): string {
    let digits = "";
    while (digits.length < length) digits += this.#nextWord().toString(16).padStart(8, "0");
    return digits.slice(0, length);
  }

  #nextWord(): number {
    const position = this.#position++;
    const stream: SecretStream | PublicStream = this.#start;
    if ("seed" in stream) return mix(mix(position + 1) ^ stream.seed);

    const index = Math.floor(position / WORDS_PER_BLOCK);
    if (this.#block?.index !== index) {
      const zeros = new Uint8Array(BLOCK_BYTES);
      const bytes = chacha20(hexToBytes(stream.key), NONCE, zeros, undefined, index);
      this.#block = { index, words: new DataView(bytes.buffer, bytes.byteOffset) };
    }
    return this.#block.words.getUint32(4 * (position % WORDS_PER_BLOCK), true);
  }
}

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
function mix(value: number): number {
  let bits = (value + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

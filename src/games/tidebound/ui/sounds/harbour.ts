import { type Cue, playTune } from "#ui/sound.ts";
import type { Rarity } from "../../rules/cards/vocabulary.ts";

export const COINS: Cue = {
  volume: 0.35,
  frequency: 1320,
  sustain: 0.04,
  release: 0.25,
  pitchJump: 440,
  pitchJumpTime: 0.06,
};
export const TEAR: Cue = {
  volume: 0.4,
  frequency: 500,
  attack: 0.05,
  sustain: 0.15,
  release: 0.25,
  slide: 4,
  noise: 12,
};

const NOTE: Cue = { volume: 0.35, frequency: 523, release: 0.7, shape: "triangle" };
const NOTE_GAP_MS = 90;

/** The rarer the card, the longer its tune. An Abyssal's is in a minor key, from the deep. */
const REVEAL_TUNES: Readonly<Record<Rarity, readonly number[]>> = {
  common: [0],
  uncommon: [0, 7],
  rare: [0, 4, 7, 12],
  abyssal: [-24, -12, -5, 0, 3, 7, 12, 15],
};

export function playFanfare(): void {
  playTune(NOTE, [-5, 0, 4, 7, 12], NOTE_GAP_MS);
}

export function playReveal(rarity: Rarity): void {
  playTune(NOTE, REVEAL_TUNES[rarity], NOTE_GAP_MS);
}

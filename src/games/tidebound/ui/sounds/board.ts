import { droneBed, layerBeds, noiseBed } from "#ui/beds.ts";
import { type Bed, type Cue, playCue, playTune } from "#ui/sound.ts";
import type { TideState } from "../../rules/cards/vocabulary.ts";
import type { DuelEvent } from "../../rules/duel/events.ts";
import type { Seat } from "../../rules/duel/state.ts";

export const SELECT: Cue = { volume: 0.3, frequency: 620, release: 0.04, shape: "triangle" };
export const REFUSAL: Cue = {
  volume: 0.5,
  frequency: 130,
  release: 0.14,
  slide: -1,
  shape: "triangle",
};
export const TICK: Cue = { volume: 0.35, frequency: 1100, release: 0.03 };

const BELL: Cue = { volume: 0.55, frequency: 523, attack: 0.002, release: 1.8, shapeCurve: 1.4 };
const KNOCK: Cue = { frequency: 140, randomness: 0.1, release: 0.12, slide: -3, noise: 0.3 };
const RUSTLE: Cue = { volume: 0.18, frequency: 900, attack: 0.03, release: 0.08, noise: 9 };
const BLOW: Cue = {
  frequency: 190,
  randomness: 0.15,
  release: 0.16,
  slide: -6,
  noise: 1.6,
  shape: "saw",
  filter: -900,
};
const HULL_HIT: Cue = {
  volume: 1.2,
  frequency: 70,
  release: 0.45,
  noise: 1.2,
  shape: "noise",
  filter: -500,
};
const SPLASH: Cue = {
  volume: 0.5,
  frequency: 420,
  attack: 0.03,
  release: 0.5,
  noise: 14,
  filter: -1300,
};
const SHATTER: Cue = {
  volume: 0.4,
  frequency: 1900,
  release: 0.22,
  noise: 2,
  repeatTime: 0.04,
  tremolo: 0.5,
};
const CHIME: Cue = {
  volume: 0.35,
  frequency: 660,
  release: 0.3,
  pitchJump: 220,
  pitchJumpTime: 0.07,
};
const MADNESS: Cue = {
  volume: 0.6,
  frequency: 220,
  attack: 0.05,
  release: 0.7,
  slide: -0.6,
  modulation: 14,
};
const RATCHET: Cue = {
  volume: 0.4,
  frequency: 330,
  sustain: 0.15,
  repeatTime: 0.05,
  tremolo: 0.9,
  shape: "saw",
};
const THUNDER: Cue = {
  frequency: 45,
  attack: 0.04,
  sustain: 0.3,
  release: 1.5,
  noise: 4,
  shape: "noise",
  filter: -260,
};

const surf = (volume: number, swellSeconds: number) =>
  noiseBed({ frequency: 520, volume, swellSeconds });

export const TIDE_BEDS: Readonly<Record<TideState, Bed>> = {
  calm: surf(0.08, 9),
  swell: surf(0.2, 5),
  storm: layerBeds(surf(0.3, 3), noiseBed({ frequency: 3800, filter: "highpass", volume: 0.035 })),
  abyss: layerBeds(
    surf(0.04, 12),
    droneBed({ frequencies: [55, 58.3, 110, 164], volume: 0.3, swellSeconds: 7 }),
  ),
};

/** Each tide rings its own bell, lower as the sea worsens. */
const BELL_SEMITONES: Readonly<Record<TideState, number>> = {
  calm: 7,
  swell: 0,
  storm: -6,
  abyss: -17,
};
/** A bell's overtones are not harmonic: its minor third is what makes it one. */
const BELL_PARTIALS = [0, 15, 19];
const PEAL_GAP_MS = 220;

function ring(notes: readonly number[]): void {
  for (const partial of BELL_PARTIALS) {
    const pitches = notes.map((note) => note + partial);
    playTune(BELL, pitches, PEAL_GAP_MS, { volume: partial === 0 ? 1 : 0.25 });
  }
}

function cueOf(event: DuelEvent): Cue | undefined {
  switch (event.type) {
    case "played":
    case "summoned":
      return KNOCK;
    case "drew":
    case "discarded":
      return RUSTLE;
    case "damaged":
      return BLOW;
    case "shipDamaged":
      return event.source.type === "debt" ? MADNESS : HULL_HIT;
    case "left":
      return event.cause === "broken" ? SHATTER : SPLASH;
    case "healed":
    case "shipHealed":
    case "reacted":
    case "shipUsed":
      return CHIME;
    case "tideAltered":
    case "watersChanged":
      return RATCHET;
    case "tideChanged":
      return event.state === "storm" ? THUNDER : undefined;
    default:
      return undefined;
  }
}

/** Sounds one beat of the duel, each cue once however many events call for it. */
export function soundEvents(events: readonly DuelEvent[], you: Seat | null): void {
  for (const cue of new Set(events.map(cueOf))) if (cue) playCue(cue);
  for (const event of events) {
    if (event.type === "tideChanged") ring([BELL_SEMITONES[event.state]]);
    if (event.type === "turnStarted" && event.seat === you) ring([12, 12]);
    if (event.type === "ended") ring(event.result.winner === you ? [0, 4, 7, 12] : [0, -4, -9]);
  }
}

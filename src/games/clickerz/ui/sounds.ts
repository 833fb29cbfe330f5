import { layerBeds, noiseBed, stepBed } from "#ui/beds.ts";
import { type Bed, type Cue, playCue, playTune } from "#ui/sound.ts";
import type { MarshEvent } from "../rules/marsh.ts";
import { nodeOf } from "../rules/nodes.ts";

const PLOP: Cue = { volume: 0.7, frequency: 260, attack: 0.005, release: 0.09, slide: 9 };
const CHIME: Cue = {
  volume: 0.5,
  frequency: 523,
  attack: 0.005,
  sustain: 0.03,
  release: 0.35,
  shape: "triangle",
};
const SWELL: Cue = {
  volume: 0.6,
  frequency: 110,
  attack: 0.5,
  sustain: 0.4,
  release: 0.9,
  slide: 0.4,
  tremolo: 0.3,
  repeatTime: 0.12,
};
const BUZZ: Cue = {
  volume: 0.25,
  frequency: 190,
  attack: 0.1,
  sustain: 0.3,
  release: 0.3,
  shape: "saw",
  tremolo: 0.6,
  repeatTime: 0.03,
};
const CROAK: Cue = {
  volume: 0.2,
  randomness: 0.2,
  frequency: 95,
  attack: 0.02,
  sustain: 0.12,
  release: 0.06,
  shape: "saw",
  tremolo: 0.9,
  repeatTime: 0.025,
};

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 14, 12, 9, 7, 4, 2];
const STREAK_GAP_MS = 700;

/** In semitones. */
const TUNES = {
  critical: [12, 19],
  purchase: [0, 7],
  upgrade: [0, 7, 12],
  dragonfly: [12, 16, 19, 24],
  node: [-5, 2, 7],
  capstone: [-12, -5, 0, 4, 7, 12],
  convergence: [-12, 12, -5, 7, 0, 4, 16, 24],
  milestone: [0, 0, 4, 7, 12],
  prestige: [-12, -8, -5, 0, 4, 7, 12, 16, 19, 24],
};

const chimedAtMs = new Map<keyof typeof TUNES, number>();

/** One action may buy dozens of upgrades, whose tunes would add up to a blast. */
function chime(tune: keyof typeof TUNES, stepMs = 70): void {
  const atMs = performance.now();
  if (atMs - (chimedAtMs.get(tune) ?? -Infinity) < stepMs) return;
  chimedAtMs.set(tune, atMs);
  playTune(CHIME, TUNES[tune], stepMs);
}

let streak = { length: 0, atMs: 0 };

/** Taps that follow each other climb a scale. */
function plop(): void {
  const atMs = performance.now();
  streak = { length: atMs - streak.atMs < STREAK_GAP_MS ? streak.length + 1 : 0, atMs };
  playCue(PLOP, { semitones: PENTATONIC[streak.length % PENTATONIC.length] });
}

export function playBuzz(): void {
  playCue(BUZZ, { pan: 0.4 });
}

const SIMPLE_TUNES: Partial<Record<MarshEvent["type"], keyof typeof TUNES>> = {
  bought: "purchase",
  upgraded: "upgrade",
  dragonflyCaught: "dragonfly",
  convergenceEvolved: "convergence",
  milestoneReached: "milestone",
  milestoneClaimed: "milestone",
  achieved: "milestone",
};

export function playSoundOf(event: MarshEvent): void {
  const tune = SIMPLE_TUNES[event.type];
  if (tune) chime(tune);
  if (event.type === "tapped") {
    plop();
    if (event.criticals > 0) chime("critical", 45);
  }
  if (event.type === "nodeBought") {
    const plainTune = nodeOf(event.node).capstone ? "capstone" : "node";
    chime(event.node === "cv" ? "convergence" : plainTune, 90);
  }
  if (event.type === "prestiged") {
    playCue(SWELL);
    chime("prestige", 140);
  }
}

export const MARSH_BED: Bed = layerBeds(
  noiseBed({ frequency: 420, volume: 0.03, swellSeconds: 9 }),
  stepBed(2300, () => {
    if (Math.random() < 0.35) playCue(CROAK, { bus: "ambience", pan: 2 * Math.random() - 1 });
  }),
);

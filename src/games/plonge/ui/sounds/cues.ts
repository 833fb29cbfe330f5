import { type Cue, playTune } from "#ui/sound.ts";
import {
  beatOffset,
  eveningStepOf,
  fightOf,
  type Game,
  type GameEvent,
  noteTick,
  type Spot,
} from "../../rules/index.ts";

const WHOOSH: Cue = {
  volume: 0.35,
  frequency: 320,
  attack: 0.02,
  release: 0.09,
  shape: "noise",
  slide: 14,
  noise: 4,
  filter: -1800,
  randomness: 0.12,
};
const CLANG: Cue = {
  volume: 0.7,
  frequency: 540,
  release: 0.16,
  shape: "triangle",
  modulation: 190,
  noise: 0.4,
  randomness: 0.1,
};
const THUMP: Cue = {
  volume: 1,
  frequency: 130,
  sustain: 0.02,
  release: 0.16,
  slide: -4,
  noise: 0.6,
  randomness: 0.08,
};
const BOOM: Cue = {
  volume: 0.9,
  frequency: 70,
  sustain: 0.06,
  release: 0.45,
  shape: "noise",
  slide: -0.5,
  bitCrush: 0.3,
  filter: -900,
};
const CRUNCH: Cue = {
  volume: 0.55,
  frequency: 260,
  release: 0.17,
  shape: "noise",
  bitCrush: 0.2,
  slide: -5,
  randomness: 0.2,
};
const OUCH: Cue = {
  volume: 0.8,
  frequency: 330,
  sustain: 0.05,
  release: 0.18,
  shape: "saw",
  slide: -7,
  filter: -1600,
};
const COIN: Cue = {
  volume: 0.3,
  frequency: 1320,
  sustain: 0.02,
  release: 0.11,
  shape: "triangle",
  pitchJump: 440,
  pitchJumpTime: 0.04,
  randomness: 0.03,
};
const BELL: Cue = { volume: 0.5, frequency: 1046.5, release: 0.55, shapeCurve: 0.8 };
const POP: Cue = { volume: 0.4, frequency: 420, release: 0.06, slide: 25, randomness: 0.1 };
const TICK: Cue = { volume: 0.35, frequency: 880, release: 0.03, shape: "triangle" };
const WARN: Cue = {
  volume: 0.18,
  frequency: 520,
  attack: 0.05,
  release: 0.1,
  shape: "triangle",
  slide: 4,
};
const NOPE: Cue = {
  volume: 0.35,
  frequency: 170,
  sustain: 0.05,
  release: 0.07,
  shape: "triangle",
  slide: -1,
};
const SIZZLE: Cue = {
  volume: 0.2,
  frequency: 2400,
  attack: 0.03,
  sustain: 0.2,
  release: 0.4,
  shape: "noise",
  noise: 9,
  filter: 2500,
};
const RATTLE: Cue = {
  volume: 0.45,
  frequency: 150,
  sustain: 0.35,
  release: 0.1,
  shape: "saw",
  repeatTime: 0.05,
  tremolo: 0.6,
  noise: 1.5,
  filter: -1400,
};
const GONG: Cue = { volume: 0.8, frequency: 131, release: 1.6, modulation: 37, shapeCurve: 0.7 };
const BURP: Cue = {
  volume: 1,
  frequency: 75,
  sustain: 0.4,
  release: 0.2,
  shape: "saw",
  slide: -0.3,
  repeatTime: 0.04,
  tremolo: 0.5,
  noise: 0.5,
  filter: -700,
};
const POT: Cue = { volume: 0.7, frequency: 262, release: 0.4, shape: "triangle", modulation: 8 };

/** A cue and the semitones at which it plays, one after the other. */
type Phrase = readonly [Cue, ...number[]];

const PHRASES: Partial<Record<GameEvent["type"], Phrase>> = {
  dash: [WHOOSH, -5],
  burp: [BURP, 0],
  resisted: [TICK, 7],
  fled: [WHOOSH, 5],
  enraged: [BURP, 4],
  frozen: [BELL, 12],
  bonk: [THUMP, 3],
  windup: [WARN, 0],
  strike: [WHOOSH, -9],
  hurt: [OUCH, 0],
  wardHurt: [OUCH, 7],
  healed: [POP, 0, 7],
  blocked: [CLANG, 7],
  reflected: [CLANG, 12],
  swallowed: [POP, -9],
  broke: [CRUNCH, -5],
  gate: [COIN, -5],
  burst: [CRUNCH, 3],
  swapped: [TICK, 0, 5],
  ate: [CRUNCH, 4, 2, 5],
  packed: [POP, -3, 2],
  learnt: [BELL, -5, 0, 4],
  fightStarted: [THUMP, -4, -4],
  fightWon: [BELL, -12, -8, -5, 0],
  fightLost: [POT, 0, -1, -2, -6],
  lowEndurance: [POT, 12, 7, 12, 7],
  barred: [NOPE, 0, 0],
  denied: [NOPE, 0],
  say: [POP, 3],
  quest: [BELL, -5, -1, 2, 7],
  gained: [BELL, 0, 7],
  shutters: [RATTLE, 0],
  lastCall: [BELL, 0, 0, 0],
  surprise: [POT, 14, 10, 14, 10],
  cooking: [SIZZLE, 0],
  ready: [BELL, 7],
  burnt: [OUCH, -7],
  spiced: [SIZZLE, 5],
  ordered: [TICK, 4, 9],
  took: [POP, 0],
  put: [POP, -5],
  washed: [COIN, 3],
  arrived: [BELL, 4, 0],
  walkedOut: [NOPE, 3, -2],
  doused: [SIZZLE, -7],
  swatted: [CLANG, 0],
};
const POT_PITCHES = [0, 4, 7, 9];
const NOTE_GAP_MS = 85;
/** The same sound twice within this time would only be louder. */
const CROWDING_MS = 45;

function phraseOf(event: GameEvent): Phrase | undefined {
  switch (event.type) {
    case "blow":
      return [WHOOSH, event.special ? -4 : event.combo * 2];
    case "hit":
      return event.heavy ? [THUMP, 0] : [CLANG, event.damage >= 15 ? -5 : 0];
    case "killed":
      return event.boss ? [BOOM, 0, -3, -6] : [CRUNCH, 0];
    case "impact":
      if (event.look === "explode" || event.look === "bomb") return [BOOM, 0];
      return ["slam", "lob", "hazard", "rain"].includes(event.look) ? [THUMP, -5] : undefined;
    case "picked":
      return event.item ? [POP, 4, 9] : [COIN, 0];
    case "served":
      return [COIN, -5 + Math.min(7, event.streak), 2 + Math.min(7, event.streak)];
    case "note":
      return event.hit ? [POT, POT_PITCHES[event.pot] ?? 0] : [NOPE, 0];
    case "cue":
      if (event.cue === "gong") return [GONG, 0];
      return event.cue === "quake" || event.cue === "drop" ? [BOOM, -3] : [POT, 7, 4, 9, 12];
    default:
      return PHRASES[event.type];
  }
}

const playedAtMs = new Map<Cue, number>();

function play([cue, ...pitches]: Phrase, pan = 0): void {
  const nowMs = performance.now();
  if (nowMs - (playedAtMs.get(cue) ?? -Infinity) < CROWDING_MS) return;
  playedAtMs.set(cue, nowMs);
  playTune(cue, pitches, NOTE_GAP_MS, { pan });
}

function isConcertBeat(game: Game): boolean {
  const step = eveningStepOf(game);
  const ticks = game.save.kitchen.soiree?.ticks ?? 0;
  if (step?.kind !== "rhythm") return false;
  const beat = Math.round((ticks - noteTick(step, 0)) / (noteTick(step, 1) - noteTick(step, 0)));
  return noteTick(step, beat) === ticks;
}

export function soundStep(game: Game): void {
  const { hero, prompts } = game.save;
  const panOf = ({ x }: Spot) => Math.max(-0.6, Math.min(0.6, (x - hero.x) / 12_000));
  for (const event of game.events) {
    const phrase = phraseOf(event);
    if (phrase) play(phrase, "x" in event ? panOf(event) : 0);
  }
  const keepsTime = hero.chore?.kind === "wash" || fightOf(game)?.challenge === "rhythm";
  const isBeat = keepsTime ? beatOffset(game) === 0 : isConcertBeat(game);
  if (isBeat && prompts.length === 0) play([TICK, 0]);
}

/** A speaker's blip, at a pitch of their own. */
export function soundLine(seed: number): void {
  const pitch = (seed % 14) - 9;
  play([POP, pitch, pitch + 2]);
}

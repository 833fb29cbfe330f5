import type { Bed } from "#ui/sound.ts";
import { cycle } from "../stage/maths.ts";
import { tuneOf, type Voice } from "./tunes.ts";

interface Timbre {
  readonly wave: OscillatorType;
  readonly gain: number;
  readonly attack: number;
  /** Rings out rather than holds. */
  readonly struck?: boolean;
  /** One oscillator for each, detuned by so many cents. */
  readonly reeds: readonly number[];
}

const TIMBRES: Readonly<Record<Voice | "bass", Timbre>> = {
  fiddle: { wave: "sawtooth", gain: 0.045, attack: 0.025, reeds: [-4, 4] },
  accordion: { wave: "square", gain: 0.026, attack: 0.03, reeds: [-9, 9] },
  pluck: { wave: "triangle", gain: 0.2, attack: 0.004, struck: true, reeds: [0] },
  bell: { wave: "sine", gain: 0.09, attack: 0.004, struck: true, reeds: [0, 1200] },
  synth: { wave: "square", gain: 0.06, attack: 0.005, struck: true, reeds: [0] },
  bass: { wave: "triangle", gain: 0.22, attack: 0.008, struck: true, reeds: [0] },
};

/** Each dimension plays the same tunes in its own way. */
const ARRANGEMENTS: readonly [Arrangement, ...Arrangement[]] = [
  { tempo: 1, shift: 0 },
  { tempo: 0.9, shift: 3, minor: true, voice: "bell" },
  { tempo: 1.08, shift: -2, minor: true },
  { tempo: 0.94, shift: 2, minor: false, voice: "pluck" },
];

interface Arrangement {
  readonly tempo: number;
  readonly shift: number;
  readonly minor?: boolean;
  readonly voice?: Voice;
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11] as const;
const MINOR = [0, 2, 3, 5, 7, 8, 10] as const;
const STEPS_PER_BAR = 8;
const LOOKAHEAD_SECONDS = 0.4;

function sound(output: AudioNode, timbre: Timbre, semitones: number, at: number, seconds: number) {
  const { context } = output;
  const level = new GainNode(context, { gain: 0 });
  const end = at + (timbre.struck ? seconds + 0.25 : seconds);
  level.gain.setValueAtTime(0, at).linearRampToValueAtTime(timbre.gain, at + timbre.attack);
  if (!timbre.struck) level.gain.setValueAtTime(timbre.gain * 0.8, end - 0.04);
  level.gain.exponentialRampToValueAtTime(0.001, end);
  level.connect(output);
  for (const detune of timbre.reeds) {
    const frequency = 220 * 2 ** (semitones / 12);
    const reed = new OscillatorNode(context, { type: timbre.wave, frequency, detune });
    reed.connect(level);
    reed.start(at);
    reed.stop(end);
  }
}

/** A heel or a toe on a wooden floor, as a fiddler keeps time. */
function tap(output: AudioNode, at: number, isHeel: boolean): void {
  const { context } = output;
  const foot = new OscillatorNode(context, { type: isHeel ? "sine" : "triangle" });
  const level = new GainNode(context, { gain: 0 });
  foot.frequency.setValueAtTime(isHeel ? 150 : 520, at).exponentialRampToValueAtTime(50, at + 0.07);
  level.gain
    .setValueAtTime(isHeel ? 0.35 : 0.09, at)
    .exponentialRampToValueAtTime(0.001, at + 0.09);
  foot.connect(level).connect(output);
  foot.start(at);
  foot.stop(at + 0.1);
}

/** A tune on a loop. While `isBusy`, feet join in. */
export function music(name: string, dimension: number, isBusy: () => boolean): Bed {
  const tune = tuneOf(name);
  const arrangement = cycle(ARRANGEMENTS, dimension - 1);
  const scale = (name !== "boss" ? (arrangement.minor ?? tune.minor) : true) ? MINOR : MAJOR;
  const melody = tune.melody.replaceAll(" ", "");
  const stepSeconds = 30 / (tune.bpm * arrangement.tempo);
  const pitchOf = (degree: number) =>
    tune.key + arrangement.shift + cycle(scale, degree - 1) + 12 * Math.floor((degree - 1) / 7);

  const playStep = (output: AudioNode, count: number, at: number) => {
    const step = count % melody.length;
    const round = Math.floor(count / melody.length);
    const degree = Number(melody[step]);
    const chord = Number(tune.chords[Math.floor(step / STEPS_PER_BAR)]);
    const held = /^-*/.exec(melody.slice(step + 1))?.[0].length ?? 0;
    const voice = round % 2 === 1 ? (arrangement.voice ?? "pluck") : tune.voice;
    // Every fourth time round, the melody rests, so that the loop does not wear.
    if (degree && round % 4 !== 3) {
      sound(output, TIMBRES[voice], pitchOf(degree), at, (held + 0.95) * stepSeconds);
    }
    if (step % 4 === 0) {
      sound(output, TIMBRES.bass, pitchOf(chord + (step % 8)) - 24, at, stepSeconds);
    }
    for (const third of step % 4 === 2 ? [2, 4] : []) {
      sound(output, { ...TIMBRES.pluck, gain: 0.05 }, pitchOf(chord + third) - 12, at, 0.05);
    }
    if (isBusy() && step % 4 !== 1) tap(output, at, step % 4 === 0);
  };

  return (context, output) => {
    const mellow = new BiquadFilterNode(context, { frequency: 2600 });
    mellow.connect(output);
    let count = 0;
    let nextAt = 0;
    const timer = setInterval(() => {
      nextAt = Math.max(nextAt, context.currentTime + 0.02);
      for (; nextAt < context.currentTime + LOOKAHEAD_SECONDS; nextAt += stepSeconds) {
        playStep(mellow, count++, nextAt);
      }
    }, 100);
    return () => clearInterval(timer);
  };
}

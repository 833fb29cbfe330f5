import { maxBy } from "#kernel";
import { layerBeds, noiseBed, stepBed } from "#ui/beds.ts";
import { type Bed, type Cue, playCue, playTune } from "#ui/sound.ts";
import type { Weather } from "../rules/balance.ts";
import type { ZooEvent } from "../rules/zoo/state.ts";

const MARIMBA: Cue = {
  frequency: 523,
  attack: 0.003,
  decay: 0.06,
  sustainVolume: 0.3,
  release: 0.22,
};
const CHIRP: Cue = { frequency: 2400, randomness: 0.2, attack: 0.01, release: 0.07, slide: 30 };

/** In semitones. */
const TUNES: Partial<Record<ZooEvent["type"], readonly number[]>> = {
  hatched: [7, 12],
  born: [0, 4, 7],
  discovered: [0, 4, 7, 12, 16],
  upgraded: [-5, 0, 7],
  placed: [-5],
  tapped: [12, 19],
  burst: [-10],
  soldToLab: [9, 14],
  sold: [7, 12, 19],
  won: [4, 9, 16],
  listed: [2, 7],
  died: [-3, -8, -12],
  prestige: [0, 4, 7, 12, 7, 12, 16, 19, 24],
};

export function playEvents(events: readonly ZooEvent[]): void {
  const tunes = events.map(({ type }) => TUNES[type] ?? []);
  const longest = maxBy(tunes, ({ length }) => length) ?? [];
  playTune(MARIMBA, longest, 95, { volume: 0.7 });
}

const WIND = noiseBed({ frequency: 380, volume: 0.05, swellSeconds: 9 });
const RAIN = noiseBed({ frequency: 2600, filter: "bandpass", volume: 0.05 });
const BIRDS = stepBed(1700, () => {
  if (Math.random() > 0.4) return;
  const pan = 2 * Math.random() - 1;
  for (const delayMs of [0, 120]) playCue(CHIRP, { bus: "ambience", volume: 0.12, pan, delayMs });
});
const FAIR_DAY = layerBeds(WIND, BIRDS);

export function ambienceOf(weather: Weather, isNight: boolean): Bed {
  if (weather === "rain") return RAIN;
  return isNight || weather === "snow" ? WIND : FAIR_DAY;
}

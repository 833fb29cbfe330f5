import type { Dice } from "#kernel";
import {
  DAY,
  DAYS_PER_SEASON,
  SEASON_IDS,
  SEASONS,
  type SeasonId,
  WEATHER,
  type Weather,
} from "../balance.ts";
import type { Scene } from "./state.ts";

export function dayAt(tick: number): number {
  return Math.floor(tick / DAY.ticks);
}

export function hourAt(tick: number): number {
  return tick % DAY.ticks;
}

export function seasonOn(day: number): SeasonId {
  return SEASON_IDS[Math.floor(day / DAYS_PER_SEASON) % SEASON_IDS.length] as SeasonId;
}

export function degreesOn(day: number, weather: Weather): number {
  return SEASONS[seasonOn(day)].degrees + WEATHER[weather].degrees;
}

export function drawWeather(day: number, dice: Dice): Weather {
  const { odds, middleDay } = SEASONS[seasonOn(day)];
  if (middleDay && day % DAYS_PER_SEASON === 1) return middleDay;
  return dice.weighted(["sun", "cloud", "rain"] as const, (weather) => odds[weather]);
}

export interface Moment {
  readonly day: number;
  readonly hour: number;
  readonly season: SeasonId;
  readonly isNight: boolean;
  readonly degrees: number;
  readonly degreesTomorrow: number;
}

/** Between two ticks, a zoo shows the one that has just run. */
export function momentOf({ tick, weather }: Pick<Scene, "tick" | "weather">): Moment {
  const shown = Math.max(0, tick - 1);
  const day = dayAt(shown);
  return {
    day,
    hour: hourAt(shown),
    season: seasonOn(day),
    isNight: hourAt(shown) >= DAY.night,
    degrees: degreesOn(day, weather.today),
    degreesTomorrow: degreesOn(day + 1, weather.tomorrow),
  };
}

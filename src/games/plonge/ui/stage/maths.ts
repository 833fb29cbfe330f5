import { clamp } from "#kernel";
import { TURN, UNITS_PER_TILE } from "../../rules/index.ts";

export const TAU: number = 2 * Math.PI;

/** A place on the floor, in tiles: `x` east and `z` south. */
export interface Ground {
  readonly x: number;
  readonly z: number;
}

export function tiles(units: number): number {
  return units / UNITS_PER_TILE;
}

export function groundOf(spot: { readonly x: number; readonly y: number }): Ground {
  return { x: tiles(spot.x), z: tiles(spot.y) };
}

/** From the simulation's 256ths of a turn. */
export function radians(angle: number): number {
  return (angle * TAU) / TURN;
}

export function ahead({ x, z }: Ground, angle: number, distance: number): Ground {
  return { x: x + Math.cos(angle) * distance, z: z + Math.sin(angle) * distance };
}

export function apart(first: Ground, second: Ground): number {
  return Math.hypot(first.x - second.x, first.z - second.z);
}

/** Kept from 0 to 1. */
export function saturate(value: number): number {
  return clamp(value, 0, 1);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Ground, to: Ground, share: number): Ground {
  return { x: mix(from.x, to.x, share), z: mix(from.z, to.z, share) };
}

/** Fast, then slow. */
export function easeOut(share: number): number {
  return 1 - (1 - saturate(share)) ** 3;
}

/** A steady pseudo-random fraction for each number, so that décor never flickers. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43_758.5453;
  return wave - Math.floor(wave);
}

export function seedOf(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
}

/** The entry at `index`, going round the list. */
export function cycle<Entry>(list: readonly [Entry, ...Entry[]], index: number): Entry {
  return list[Math.abs(Math.floor(index)) % list.length] ?? list[0];
}

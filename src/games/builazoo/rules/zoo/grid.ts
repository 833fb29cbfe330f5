import { range, sum } from "#kernel";
import { BIOMES, type Biome, COLUMNS, PER_LEVEL, type Point } from "../balance.ts";
import { worthOf } from "../species.ts";
import type { Animal, Cell, Park, Scene } from "./state.ts";

/** Row 0 holds the buildings, and the ticket office is the second of them. */
export const GATE: Point = { x: 1, y: 0 };

export interface Resident {
  readonly index: number;
  readonly cell: Cell;
  readonly animal: Animal;
}

export function pointOf(index: number): Point {
  return { x: index % COLUMNS, y: Math.floor(index / COLUMNS) + 1 };
}

export function distance(from: Point, to: Point): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

export function emptyRow(): Cell[] {
  return range(COLUMNS).map((column) => ({
    biome: BIOMES[Math.floor(column / 2)] as Biome,
    hasShelter: false,
    hasShop: false,
    animal: null,
  }));
}

export function isFree(cell: Cell): boolean {
  return !cell.animal && !cell.hasShop;
}

export function freeCells({ cells }: Scene): number[] {
  return cells.flatMap((cell, index) => (isFree(cell) ? [index] : []));
}

/** The placed animals, in reading order. */
export function residents({ cells }: Scene): Resident[] {
  const found: Resident[] = [];
  cells.forEach((cell, index) => {
    if (cell.animal) found.push({ index, cell, animal: cell.animal });
  });
  return found;
}

/** The cells that share a side with one, in reading order. */
export function neighbours({ cells }: Scene, index: number): number[] {
  return [index - COLUMNS, index - 1, index + 1, index + COLUMNS].filter(
    (other) => cells[other] && distance(pointOf(other), pointOf(index)) === 1,
  );
}

/** For each cell, how far it is from the gate or the nearest shop. */
export function walkingDistances({ cells }: Scene): number[] {
  const stops = [GATE];
  cells.forEach((cell, index) => {
    if (cell.hasShop) stops.push(pointOf(index));
  });
  return cells.map((_, index) => {
    const point = pointOf(index);
    let least = Infinity;
    for (const stop of stops) least = Math.min(least, distance(stop, point));
    return least;
  });
}

export function appealOf({ cells }: Scene): number {
  return sum(cells.map(({ animal }) => (animal ? worthOf(animal) : 0)));
}

/** The animals without an enclosure: nursery first, then reception. */
export function unplaced(park: Park): Animal[] {
  return [...park.nests, ...park.cradles, ...park.reception];
}

export function allAnimals(park: Park): Animal[] {
  return [...residents(park).map(({ animal }) => animal), ...unplaced(park)];
}

export function findAnimal(park: Park, id: string): Animal | undefined {
  return allAnimals(park).find((animal) => animal.id === id);
}

export function removeAnimal(park: Park, animal: Animal): void {
  const cell = park.cells.find((held) => held.animal === animal);
  if (cell) cell.animal = null;
  for (const list of [park.nests, park.cradles, park.reception]) {
    if (list.includes(animal)) list.splice(list.indexOf(animal), 1);
  }
}

export type Capacities = Record<
  "visitors" | "rations" | "nests" | "cradles" | "reception" | "trucks",
  number
>;

export function capacities({ levels }: Pick<Scene, "levels">): Capacities {
  return {
    visitors: PER_LEVEL.visitors * levels.tickets,
    rations: PER_LEVEL.rations * levels.food,
    nests: 2 + levels.nursery,
    cradles: levels.nursery,
    reception: 1 + levels.reception,
    trucks: levels.truck,
  };
}

export function freeNests(park: Park): number {
  return capacities(park).nests - park.nests.length - park.eggs.length;
}

export function freeReception(park: Park): number {
  return capacities(park).reception - park.reception.length;
}

export function freeTrucks(park: Park): number {
  return capacities(park).trucks - park.sales.length;
}

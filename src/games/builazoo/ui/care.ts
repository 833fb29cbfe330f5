import { maxBy } from "#kernel";
import { speciesOf } from "../rules/species.ts";
import { freeCells, neighbours, residents, unplaced, walkingDistances } from "../rules/zoo/grid.ts";
import type { Animal, Park, Scene } from "../rules/zoo/state.ts";
import type { Selection } from "./context.ts";
import { isWorrying, middayReach, type Sign, signsOf } from "./signs.ts";

/** How a cell would suit an animal. */
export interface Fit {
  readonly hasBiome: boolean;
  readonly isInSight: boolean;
  readonly hasMate: boolean;
}

export function fitOf(scene: Scene, index: number, animal: Animal, isInSight: boolean): Fit {
  const isMate = (other: number): boolean => {
    const neighbour = scene.cells[other]?.animal;
    return neighbour?.species === animal.species && neighbour.id !== animal.id;
  };
  return {
    hasBiome: scene.cells[index]?.biome === speciesOf(animal.species).biome,
    isInSight,
    hasMate: neighbours(scene, index).some(isMate),
  };
}

/** A free cell that gives a badly placed animal its biome and visitors, and costs it no shelter. */
export function betterCell(park: Park, from: number): number | undefined {
  const { animal, hasShelter } = park.cells[from] ?? {};
  if (!animal) return undefined;
  const distances = walkingDistances(park);
  const reach = middayReach(park);
  const far = (index: number): number => distances[index] ?? 0;
  const fit = (index: number): Fit => fitOf(park, index, animal, far(index) <= reach);
  const suits = (index: number): boolean => fit(index).hasBiome && fit(index).isInSight;
  if (suits(from)) return undefined;
  return maxBy(
    freeCells(park).filter(
      (index) => suits(index) && (!hasShelter || park.cells[index]?.hasShelter),
    ),
    (index) => (fit(index).hasMate ? reach : 0) - far(index),
  );
}

export interface Worry {
  readonly animal: Animal;
  readonly signs: readonly Sign[];
  readonly isUrgent: boolean;
  readonly where: Selection;
}

/** The animals that are unwell, placed or not; the dying first. */
export function worriesOf(park: Park): Worry[] {
  const worry = (animal: Animal, signs: readonly Sign[], where: Selection): Worry => ({
    animal,
    signs: signs.filter(isWorrying),
    isUrgent: signs.includes("nearDeath"),
    where,
  });
  return [
    ...residents(park).map(({ animal, cell, index }) =>
      worry(animal, signsOf(park, animal, cell), { type: "cell", index }),
    ),
    ...unplaced(park).map((animal) =>
      worry(animal, signsOf(park, animal), { type: "waiting", animalId: animal.id }),
    ),
  ]
    .filter(({ signs }) => signs.length > 0)
    .sort((first, second) => Number(second.isUrgent) - Number(first.isUrgent));
}

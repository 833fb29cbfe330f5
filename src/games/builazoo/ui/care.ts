import { maxBy } from "#kernel";
import { speciesOf } from "../rules/species.ts";
import { freeCells, neighbours, residents, unplaced, walkingDistances } from "../rules/zoo/grid.ts";
import { preyOf } from "../rules/zoo/health.ts";
import type { Animal, Cell, Park, Scene } from "../rules/zoo/state.ts";
import type { Selection } from "./context.ts";
import { isRecovering, isWorrying, middayReach, type Sign, signsOf } from "./signs.ts";

/** How a cell would suit an animal. */
export interface Fit {
  readonly hasBiome: boolean;
  readonly isInSight: boolean;
  readonly hasMate: boolean;
  /** It would kill there, or be killed. */
  readonly isDeadly: boolean;
}

function hunts(hunter: Animal, prey: Animal): boolean {
  return hunter.wild > 0 && !speciesOf(prey.species).isPredator;
}

export function isSuitable({ hasBiome, isInSight, isDeadly }: Fit): boolean {
  return hasBiome && isInSight && !isDeadly;
}

export function fitOf(scene: Scene, index: number, animal: Animal, isInSight: boolean): Fit {
  const company = neighbours(scene, index).flatMap((other) => {
    const neighbour = scene.cells[other]?.animal;
    // Moving is swapping: the cell that the animal leaves gets whoever it displaces.
    return (neighbour?.id === animal.id ? scene.cells[index]?.animal : neighbour) ?? [];
  });
  return {
    hasBiome: scene.cells[index]?.biome === speciesOf(animal.species).biome,
    isInSight,
    hasMate: company.some(({ species }) => species === animal.species),
    isDeadly: company.some((other) => hunts(animal, other) || hunts(other, animal)),
  };
}

/** A free cell that suits a badly placed animal, and costs it no shelter. */
export function betterCell(park: Park, from: number): number | undefined {
  const { animal, hasShelter } = park.cells[from] ?? {};
  if (!animal) return undefined;
  const distances = walkingDistances(park);
  const reach = middayReach(park);
  const far = (index: number): number => distances[index] ?? 0;
  const fit = (index: number): Fit => fitOf(park, index, animal, far(index) <= reach);
  const suits = (index: number): boolean => isSuitable(fit(index));
  if (suits(from)) return undefined;
  return maxBy(
    freeCells(park).filter(
      (index) => suits(index) && (!hasShelter || park.cells[index]?.hasShelter),
    ),
    (index) => (fit(index).hasMate ? reach : 0) - far(index),
  );
}

export interface Hunt {
  readonly index: number;
  readonly hunter: Animal;
  readonly prey: Animal;
}

/** The wild predators that will kill if nobody is moved. */
export function huntsOf(scene: Scene): Hunt[] {
  return residents(scene).flatMap(({ index, animal }) => {
    const prey = animal.wild > 0 && preyOf(scene, index);
    return prey ? { index, hunter: animal, prey } : [];
  });
}

export interface Worry {
  readonly animal: Animal;
  readonly signs: readonly Sign[];
  readonly isUrgent: boolean;
  readonly where: Selection;
}

/** The animals that need their owner, placed or not; the dying first. */
export function worriesOf(park: Park): Worry[] {
  const worry = (animal: Animal, where: Selection, cell?: Cell): Worry => {
    const signs = signsOf(park, animal, cell).filter(
      (sign) => isWorrying(sign) && !isRecovering(park, sign, animal, cell),
    );
    return { animal, signs, isUrgent: signs.includes("nearDeath"), where };
  };
  return [
    ...residents(park).map(({ animal, cell, index }) =>
      worry(animal, { type: "cell", index }, cell),
    ),
    ...unplaced(park).map((animal) => worry(animal, { type: "waiting", animalId: animal.id })),
  ]
    .filter(({ signs }) => signs.length > 0)
    .sort((first, second) => Number(second.isUrgent) - Number(first.isUrgent));
}

import { countBy, minBy } from "#kernel";
import {
  ABSENCE_DEATHS_MAX,
  DANGER,
  DANGERS,
  DAY,
  type Danger,
  NEAR_DEATH_PERCENT,
  REPUTATION,
  SEASONS,
  SHELTER,
  WAITING,
} from "../balance.ts";
import { speciesOf, worthOf } from "../species.ts";
import { dayAt, degreesOn, hourAt, momentOf, seasonOn } from "./calendar.ts";
import {
  allAnimals,
  neighbours,
  type Resident,
  removeAnimal,
  residents,
  unplaced,
  walkingDistances,
} from "./grid.ts";
import { changeReputation, noDangers, type Run, record } from "./run.ts";
import type { Animal, Cause, Scene, Zoo } from "./state.ts";
import { insideOf, reachOf } from "./visitors.ts";

export function discomfortOf(
  species: string,
  hasShelter: boolean,
  degrees: number,
): "cold" | "hot" | undefined {
  const { minDegrees, maxDegrees } = speciesOf(species);
  const margin = hasShelter ? SHELTER.degrees : 0;
  if (degrees < minDegrees - margin) return "cold";
  return degrees > maxDegrees + margin ? "hot" : undefined;
}

/** The unsheltered animals that will be too cold or too hot today or tomorrow. */
export function needingShelter(scene: Scene): Resident[] {
  const { degrees, degreesTomorrow } = momentOf(scene);
  return residents(scene).filter(
    ({ cell, animal }) =>
      !cell.hasShelter &&
      [degrees, degreesTomorrow].some((each) => discomfortOf(animal.species, false, each)),
  );
}

export function isHappy({ dangers }: Animal): boolean {
  // Spelled out, because a night away asks this some 50,000 times.
  return (
    dangers.unvisited < DANGER.unvisited.showsAt &&
    dangers.hunger < DANGER.hunger.showsAt &&
    dangers.climate < DANGER.climate.showsAt &&
    dangers.biome < DANGER.biome.showsAt &&
    dangers.research < DANGER.research.showsAt &&
    dangers.alone < DANGER.alone.showsAt
  );
}

export function hasReached({ dangers }: Animal, danger: Danger, percent: number): boolean {
  return dangers[danger] * 100 >= DANGER[danger].limit * percent;
}

export function isNearDeath(animal: Animal): boolean {
  return (
    animal.waited * 100 >= WAITING.limit * NEAR_DEATH_PERCENT ||
    DANGERS.some((danger) => hasReached(animal, danger, NEAR_DEATH_PERCENT))
  );
}

/** Returns the animals that ate. */
export function runMeal(zoo: Zoo): Set<Animal> {
  if (hourAt(zoo.tick) % DAY.mealEvery !== 0) return new Set();
  const { rations } = SEASONS[seasonOn(dayAt(zoo.tick))];
  const fed = residents(zoo)
    .map(({ animal }) => animal)
    .sort((first, second) => second.dangers.hunger - first.dangers.hunger)
    .slice(0, Math.floor(zoo.rations / rations));
  zoo.rations -= fed.length * rations;
  return new Set(fed);
}

export function runDangers(zoo: Zoo, fed: ReadonlySet<Animal>): void {
  const day = dayAt(zoo.tick);
  const degrees = degreesOn(day, zoo.weather.today);
  const { recovery } = SEASONS[seasonOn(day)];
  const reach = reachOf(insideOf(zoo));
  const distances = walkingDistances(zoo);
  const placed = residents(zoo);
  const herds = countBy(placed, ({ animal }) => speciesOf(animal.species).colour);

  for (const { index, cell, animal } of placed) {
    const { dangers } = animal;
    const species = speciesOf(animal.species);
    const discomfort = discomfortOf(animal.species, cell.hasShelter, degrees);
    if (discomfort) animal.isChilled = discomfort === "cold";
    dangers.unvisited = (distances[index] ?? 0) > reach ? dangers.unvisited + 1 : 0;
    dangers.hunger = fed.has(animal) ? 0 : dangers.hunger + 1;
    dangers.climate = discomfort ? dangers.climate + 1 : Math.max(0, dangers.climate - recovery);
    dangers.biome = cell.biome === species.biome ? 0 : dangers.biome + 1;
    dangers.research = species.research > zoo.levels.research ? dangers.research + 1 : 0;
    dangers.alone = herds[species.colour] === 1 ? dangers.alone + 1 : 0;
  }
  for (const animal of unplaced(zoo)) if (animal.growth === 0) animal.waited++;
}

/** Too many have died while the owner was away: time stands still until they return. */
export function isStopped({ ledger }: Zoo): boolean {
  return ledger.awayDeaths >= ABSENCE_DEATHS_MAX;
}

export function mourn(run: Run, species: string, cause: Cause, cell: number | null): void {
  const { ledger } = run.zoo;
  ledger.deaths = [...ledger.deaths, { species, cause }];
  changeReputation(run.zoo, -REPUTATION.death);
  record(run, { type: "died", species, cause, cell });
}

/** Whom a wild predator in that cell would kill. */
export function preyOf(scene: Scene, index: number): Animal | undefined {
  const prey = neighbours(scene, index)
    .flatMap((other) => scene.cells[other]?.animal ?? [])
    .filter(({ species }) => !speciesOf(species).isPredator);
  return minBy(prey, worthOf);
}

export function runDeaths(run: Run, isAway: boolean): void {
  const { zoo } = run;
  const kill = (animal: Animal, cause: Cause): void => {
    if (isStopped(zoo)) return;
    const index = zoo.cells.findIndex((cell) => cell.animal === animal);
    removeAnimal(zoo, animal);
    mourn(run, animal.species, cause, index < 0 ? null : index);
    if (isAway) zoo.ledger.awayDeaths++;
  };

  for (const { animal } of residents(zoo)) {
    if (isHappy(animal)) continue;
    const cause = DANGERS.find((danger) => animal.dangers[danger] >= DANGER[danger].limit);
    if (cause) kill(animal, cause);
  }
  for (const animal of unplaced(zoo)) {
    if (animal.waited < WAITING.limit) continue;
    kill(animal, zoo.reception.includes(animal) ? "receptionUnplaced" : "babyUnplaced");
  }
  for (const { index, animal } of residents(zoo)) {
    if (animal.wild === 0) continue;
    animal.wild--;
    const prey = animal.wild === 0 && preyOf(zoo, index);
    if (prey) kill(prey, "otherZoo");
  }

  if (!isStopped(zoo)) return;
  for (const animal of allAnimals(zoo)) {
    animal.dangers = noDangers();
    animal.waited = 0;
  }
}

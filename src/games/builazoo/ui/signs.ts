import { DANGER, WAITING } from "../rules/balance.ts";
import { speciesOf } from "../rules/species.ts";
import { momentOf } from "../rules/zoo/calendar.ts";
import { capacities, residents, walkingDistances } from "../rules/zoo/grid.ts";
import { discomfortOf, isNearDeath } from "../rules/zoo/health.ts";
import type { Animal, Cell, Park, Scene } from "../rules/zoo/state.ts";
import { dailyDemand, insideOf, reachOf } from "../rules/zoo/visitors.ts";

export type Sign =
  | "nearDeath"
  | "unvisited"
  | "hunger"
  | "cold"
  | "hot"
  | "biome"
  | "research"
  | "alone"
  | "waiting"
  | "wild"
  | "unsold";

/** A placed animal's counters, less those that its owner has seen to since the last tick. */
function dangersLeft(scene: Scene, animal: Animal, cell: Cell): Animal["dangers"] {
  const { biome, research, colour } = speciesOf(animal.species);
  const left = { ...animal.dangers };
  if (cell.biome === biome) left.biome = 0;
  if (research <= scene.levels.research) left.research = 0;
  if (left.unvisited > 0) {
    const far = walkingDistances(scene)[scene.cells.indexOf(cell)] ?? Infinity;
    if (far <= reachOf(insideOf(scene))) left.unvisited = 0;
  }
  if (left.alone > 0) {
    const herd = residents(scene).filter((one) => speciesOf(one.animal.species).colour === colour);
    if (herd.length > 1) left.alone = 0;
  }
  return left;
}

/** What shows on an animal, worst first. Mistakes show, and go, without waiting for a tick. */
export function signsOf(scene: Scene, animal: Animal, cell?: Cell): Sign[] {
  const dangers = cell ? dangersLeft(scene, animal, cell) : animal.dangers;
  const species = speciesOf(animal.species);
  const lingering = animal.isChilled ? "cold" : "hot";
  const discomfort = cell && discomfortOf(animal.species, cell.hasShelter, momentOf(scene).degrees);
  const climate = discomfort ?? (dangers.climate > 0 ? lingering : undefined);
  const shows: Record<Sign, boolean> = {
    nearDeath: isNearDeath({
      ...animal,
      dangers: discomfort ? dangers : { ...dangers, climate: 0 },
    }),
    unvisited: dangers.unvisited >= DANGER.unvisited.showsAt,
    hunger: dangers.hunger >= DANGER.hunger.showsAt,
    cold: climate === "cold",
    hot: climate === "hot",
    biome: cell !== undefined && cell.biome !== species.biome,
    research: cell !== undefined && species.research > scene.levels.research,
    alone: dangers.alone >= DANGER.alone.showsAt,
    waiting: animal.waited >= WAITING.showsAt,
    wild: animal.wild > 0,
    unsold: animal.failures > 0,
  };
  return (Object.keys(shows) as Sign[]).filter((sign) => shows[sign]);
}

/** It still looks cold or hot, but the temperature suits it again. */
export function isRecovering(scene: Scene, sign: Sign, animal: Animal, cell?: Cell): boolean {
  if (sign !== "cold" && sign !== "hot") return false;
  return !cell || !discomfortOf(animal.species, cell.hasShelter, momentOf(scene).degrees);
}

export function isWorrying(sign: Sign): boolean {
  return sign !== "unsold";
}

/** How far visitors walk at the busiest hour, when half of the day's crowd is inside. */
export function middayReach(park: Park): number {
  return reachOf(Math.min(capacities(park).visitors, Math.ceil(dailyDemand(park) / 2)));
}

import { isSolid } from "../../rules/core/grid.ts";
import { fieldTo, UNREACHABLE } from "../../rules/core/paths.ts";
import { type Condition, centreOf, isWorkable, type Master } from "../../rules/index.ts";
import { actionsIn, type Fault, fault, type Survey } from "./fault.ts";

const SCREEN = { width: 20, height: 12 };
const BIOME_LAYOUTS = 6;

export function* checkColumns({ master, marked }: Survey): Generator<Fault> {
  const { dimensions } = master;
  for (const [number, { column }] of dimensions.entries()) {
    const isLastDimension = number === dimensions.length - 1;
    for (const [index, { level, room, endsDimension }] of column.entries()) {
      const path = ["dimensions", number, "column", index];
      if (level !== index + 1) {
        yield fault(
          [...path, "level"],
          `Trou dans les niveaux : ${index + 1} attendu`,
          `Gap in the levels: expected ${index + 1}`,
        );
      }
      if (column.findIndex((other) => other.room === room) !== index || room === master.home.room) {
        yield fault(
          [...path, "room"],
          "Cette salle a déjà sa place",
          "This room already has its place",
        );
      }
      const shouldEnd = !isLastDimension && index === column.length - 1;
      if (shouldEnd !== (endsDimension ?? false)) {
        yield fault(
          [...path, "endsDimension"],
          "La dernière case de chaque dimension, sauf la dernière, et elle seule, mène au portail",
          "The last case of every dimension but the last, and no other, leads to the portal",
        );
      } else if (shouldEnd && bossFightsOf(master, room).length === 0) {
        yield fault(
          [...path, "room"],
          "Aucun boss n’ouvre ce portail",
          "No boss opens this portal",
        );
      }
    }
  }
  for (const { path, value } of actionsIn({ master, marked })) {
    if (value.do === "travel" && value.room === master.home.room) {
      yield fault(path, "On rentre par endDive", "The way home is endDive");
    }
  }
}

function bossFightsOf(master: Master, room: string): string[] {
  const fights = (master.rooms[room]?.fights ?? []).map(({ fight }) => fight);
  return fights.filter((id) =>
    master.fights[id]?.foes?.some(({ enemy }) => master.enemies[enemy]?.rank === "boss"),
  );
}

function scrolls(master: Master, layout: string): boolean {
  const rows = master.layouts[layout]?.rows ?? [];
  return rows.length > SCREEN.height || (rows[0]?.length ?? 0) > SCREEN.width;
}

export function* checkRooms({ master }: Survey): Generator<Fault> {
  for (const [id, { biome, layout, elements = [] }] of Object.entries(master.rooms)) {
    const layouts = layout ? [layout] : (master.biomes[biome]?.layouts ?? []);
    if (bossFightsOf(master, id).length > 0 && layouts.some((one) => scrolls(master, one))) {
      yield fault(
        ["rooms", id, "layout"],
        "Une salle de boss ne défile pas",
        "A boss room must not scroll",
      );
    }
    for (const [index, element] of elements.entries()) {
      if (elements.findIndex((other) => other.id === element.id) === index) continue;
      yield fault(
        ["rooms", id, "elements", index, "id"],
        "Identifiant déjà pris",
        "This id is taken",
      );
    }
  }
  for (const [id, { layouts, street, ingredients }] of Object.entries(master.biomes)) {
    if (street && (layouts.length < BIOME_LAYOUTS || ingredients.length === 0)) {
      yield fault(
        ["biomes", id],
        "Une rue a six plans et un ingrédient",
        "A street needs six layouts and an ingredient",
      );
    }
  }
}

export function* checkLayouts({ master }: Survey): Generator<Fault> {
  for (const [id, { rows }] of Object.entries(master.layouts)) {
    const path = ["layouts", id, "rows"];
    const grid = { width: rows[0]?.length ?? 0, height: rows.length, tiles: rows.join("") };
    if (rows.some((row) => row.length !== grid.width)) {
      yield fault(path, "Les rangées n’ont pas la même longueur", "The rows differ in length");
      continue;
    }
    if (grid.width > SCREEN.width && grid.height > SCREEN.height) {
      yield fault(path, "Une salle défile sur un seul axe", "A room scrolls on one axis only");
    }
    const floor = [...grid.tiles].flatMap((_, index) => (isSolid(grid, index) ? [] : [index]));
    const field = fieldTo(grid, floor[0] ?? 0);
    const hasEdges = [
      (index: number) => index < grid.width,
      (index: number) => index >= grid.tiles.length - grid.width,
      (index: number) => index % grid.width === 0,
      (index: number) => index % grid.width === grid.width - 1,
    ].every((isOnEdge) => floor.some(isOnEdge));
    if (!hasEdges || floor.some((index) => field[index] === UNREACHABLE)) {
      yield fault(
        path,
        "Tout le sol et les quatre murs doivent être accessibles",
        "All the floor and all four walls must be within reach",
      );
    }
  }
}

export function* checkHome({ master }: Survey): Generator<Fault> {
  const { home, rooms, furniture, dishes, items, staff, cast } = master;
  const pieces = Object.entries(furniture).flatMap(([id, { spots }]) =>
    spots.map((spot) => ({ ...centreOf(spot), furniture: id })),
  );
  if (rooms[home.room]?.layout === undefined) {
    yield fault(
      ["rooms", home.room, "layout"],
      "Le restaurant a son propre plan",
      "The restaurant needs its own layout",
    );
  } else if (!isWorkable(master, pieces)) {
    yield fault(
      ["furniture"],
      "Des meubles se chevauchent ou bloquent un passage",
      "Furniture overlaps or blocks a path",
    );
  }
  if (dishes[home.fallbackDish]?.ingredients.some((item) => items[item]?.kind !== "staple")) {
    yield fault(
      ["home", "fallbackDish"],
      "Ce plat doit être gratuit",
      "This dish must need only staples",
    );
  }
  for (const id of Object.keys(staff).filter((member) => !(member in cast))) {
    yield fault(["staff", id], "Absent de la distribution", "Missing from the cast");
  }
}

/** Whether a condition could hold in a dimension, judging by dimensions alone. */
export function mayHoldIn(
  condition: Condition | undefined,
  dimension: number,
): boolean | undefined {
  if (condition?.is === "dimension") {
    return (
      dimension >= Number(condition.min ?? 1) && dimension <= Number(condition.max ?? Infinity)
    );
  }
  if (!condition || !("of" in condition)) return undefined;
  const parts = condition.of.map((part) => mayHoldIn(part, dimension));
  const decisive = condition.is !== "all";
  if (!parts.includes(decisive) && parts.includes(undefined)) return undefined;
  const result = parts.includes(decisive) ? decisive : !decisive;
  return condition.is === "not" ? !result : result;
}

export function* checkSpecials({ master }: Survey): Generator<Fault> {
  const specials = Object.entries(master.specials);
  const cases = master.dimensions.flatMap(({ column }, index) =>
    column.map((slot) => ({ ...slot, dimension: index + 1 })),
  );
  for (const [id, { at = [] }] of specials) {
    for (const [index, room] of at.entries()) {
      if (cases.some((slot) => slot.room === room)) continue;
      yield fault(
        ["specials", id, "at", index],
        "Cette salle n’est la case d’aucune colonne",
        "This room is no case of any column",
      );
    }
  }
  const colliding = new Set<string>();
  for (const { room, plain, dimension } of cases) {
    const guaranteed = specials.filter(
      ([, { percent, at, when }]) =>
        percent >= 100 && (at?.includes(room) ?? plain) && mayHoldIn(when, dimension) !== false,
    );
    for (const [id] of guaranteed.slice(1)) colliding.add(id);
  }
  for (const id of colliding) {
    yield fault(
      ["specials", id, "percent"],
      "Deux salles garanties se disputent une case",
      "Two guaranteed specials can share a case",
    );
  }
}

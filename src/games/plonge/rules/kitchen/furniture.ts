import { emit, entriesOf, type Game, need, newId } from "../core/game.ts";
import { centreOf, UNITS_PER_TILE } from "../core/geometry.ts";
import { freeSpot, type Grid, indexAt, isInside, isSolid, spotAt, withTile } from "../core/grid.ts";
import { fieldTo, UNREACHABLE } from "../core/paths.ts";
import { stat } from "../core/stats.ts";
import type { Denial } from "../input.ts";
import { type Fixture, type Master, TILE } from "../master/index.ts";
import type { Kitchen, Piece, Spot } from "../state/index.ts";

export function newKitchen(master: Master, menu: readonly string[]): Kitchen {
  return {
    tiles: floorOf(master).tiles,
    pieces: [],
    cleanPlates: 0,
    menu: [...menu],
    roomOpen: false,
    counterOpen: false,
    served: false,
    service: null,
    diners: [],
    workers: [],
    pest: null,
    evenings: [],
    eveningDay: 0,
    soiree: null,
  };
}

function homeRows({ home, rooms, layouts }: Master): readonly string[] {
  return need(layouts, need(rooms, home.room).layout ?? "").rows;
}

function floorOf(master: Master): Grid {
  const rows = homeRows(master);
  return { width: rows[0]?.length ?? 0, height: rows.length, tiles: rows.join("") };
}

/** The restaurant's floor with its furniture, wherever the hero is. */
export function kitchenGrid({ master, save }: Game): Grid {
  const rows = homeRows(master);
  return { width: rows[0]?.length ?? 0, height: rows.length, tiles: save.kitchen.tiles };
}

export function kindOf({ master }: Game, piece: Piece): Fixture {
  return need(master.furniture, piece.furniture).kind;
}

export function piecesOf(game: Game, kind: Fixture): Piece[] {
  return game.save.kitchen.pieces.filter((piece) => kindOf(game, piece) === kind);
}

export function pieceById({ save }: Game, id: number): Piece | undefined {
  return save.kitchen.pieces.find((piece) => piece.id === id);
}

/** A table's two seats, west then east. */
export function seatOf(table: Spot, seat: number): Spot {
  return { x: table.x + (seat === 0 ? -UNITS_PER_TILE : UNITS_PER_TILE), y: table.y };
}

function gridWith(master: Master, pieces: readonly Spot[]): Grid {
  const floor = floorOf(master);
  const stand = (tiles: string, piece: Spot) =>
    withTile(tiles, indexAt(floor, piece), TILE.furniture);
  return { ...floor, tiles: pieces.reduce(stand, floor.tiles) };
}

/** Whether every free tile, seat and piece can be reached from the front door. */
export function isWorkable(
  master: Master,
  pieces: readonly (Spot & { furniture: string })[],
): boolean {
  const floor = floorOf(master);
  const grid = gridWith(master, pieces);
  const doors = [master.home.entrance, master.home.backDoor].map(centreOf);
  const seats = pieces
    .filter(({ furniture }) => need(master.furniture, furniture).kind === "table")
    .flatMap((table) => [seatOf(table, 0), seatOf(table, 1)]);
  const taken = [...pieces, ...seats, ...doors];
  const isFloor = (spot: Spot) => isInside(floor, spot) && !isSolid(floor, indexAt(floor, spot));
  if (!taken.every(isFloor)) return false;
  if (new Set(taken.map((spot) => indexAt(floor, spot))).size < taken.length) return false;

  const field = fieldTo(grid, indexAt(grid, centreOf(master.home.entrance)));
  const isOpen = (spot: Spot) => isInside(grid, spot) && field[indexAt(grid, spot)] !== UNREACHABLE;
  const hasAccess = ({ x, y }: Spot) =>
    [-UNITS_PER_TILE, UNITS_PER_TILE].some(
      (step) => isOpen({ x: x + step, y }) || isOpen({ x, y: y + step }),
    );
  return (
    field.every((steps, index) => steps !== UNREACHABLE || isSolid(grid, index)) &&
    pieces.every(hasAccess)
  );
}

/** Adds and removes pieces until each count matches its statistic, and recounts the plates. */
export function furnish(game: Game): void {
  const { master, save } = game;
  const { kitchen } = save;
  let hasChanged = false;
  for (const [id, { count, spots }] of entriesOf(master.furniture)) {
    const wanted = Math.min(spots.length, stat(game, "furniture", count, id));
    const standing = kitchen.pieces.filter(({ furniture }) => furniture === id);
    if (standing.length === wanted || (standing.length > wanted && kitchen.diners.length > 0)) {
      continue;
    }
    const surplus = standing.slice(wanted);
    kitchen.pieces = kitchen.pieces.filter((piece) => !surplus.includes(piece));
    for (const spot of spots.slice(standing.length, wanted)) addPiece(game, id, centreOf(spot));
    hasChanged = true;
  }
  if (hasChanged) redraw(game);
  save.place.tiles = kitchen.tiles;
  kitchen.cleanPlates = Math.max(0, stat(game, "plates") - platesInUse(game));
}

function addPiece(game: Game, furniture: string, wanted: Spot): void {
  const { pieces } = game.save.kitchen;
  const grid = kitchenGrid(game);
  const fits = (spot: Spot) => isWorkable(game.master, [...pieces, { ...spot, furniture }]);
  const everywhere = () => Array.from(grid.tiles, (_, index) => spotAt(grid, index));
  const spot = fits(wanted) ? wanted : everywhere().findLast(fits);
  if (!spot) return;
  pieces.push({
    ...spot,
    id: newId(game),
    furniture,
    cooking: null,
    meal: null,
    dirty: 0,
    fire: 0,
  });
}

function redraw(game: Game): void {
  const { kitchen, hero } = game.save;
  const grid = gridWith(game.master, kitchen.pieces);
  kitchen.tiles = grid.tiles;
  for (const body of [hero, ...kitchen.workers]) Object.assign(body, freeSpot(grid, body));
}

function platesInUse({ save: { kitchen, hero } }: Game): number {
  let plates = 0;
  for (const { dirty, meal } of kitchen.pieces) plates += dirty + (meal?.plated ? 1 : 0);
  for (const diner of kitchen.diners) plates += diner.plates;
  for (const { hands } of [hero, ...kitchen.workers]) {
    for (const load of hands) plates += load.kind === "dirty" ? load.count : Number(load.plated);
  }
  return plates;
}

export function movePiece(game: Game, id: number, column: number, row: number): Denial | null {
  const { master, save } = game;
  const piece = pieceById(game, id);
  if (!piece) return "unknown";
  if (!need(master.furniture, piece.furniture).movable) return "locked";
  const spot = centreOf([column, row]);
  const moved = save.kitchen.pieces.map((one) => (one === piece ? { ...one, ...spot } : one));
  if (!isWorkable(master, moved)) return "blocks_path";
  Object.assign(piece, spot);
  redraw(game);
  emit(game, { type: "changed" });
  return null;
}

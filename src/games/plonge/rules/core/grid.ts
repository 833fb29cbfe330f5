import { clamp } from "#kernel";
import { TILE } from "../master/index.ts";
import type { Spot } from "../state/index.ts";
import { alongX, alongY, centreOf, distance, UNITS_PER_TILE } from "./geometry.ts";

export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly tiles: string;
}

/** Wider bodies overlap cover a little, so that everyone fits through a gap of one tile. */
const BODY_MAX = 420;
const SIGHT_STEP = 350;
export function indexAt(grid: Grid, { x, y }: Spot): number {
  const column = clamp((x / UNITS_PER_TILE) | 0, 0, grid.width - 1);
  return clamp((y / UNITS_PER_TILE) | 0, 0, grid.height - 1) * grid.width + column;
}

export function spotAt(grid: Grid, index: number): Spot {
  return centreOf([index % grid.width, Math.floor(index / grid.width)]);
}

export function spotsOf(grid: Grid, tile: string): Spot[] {
  const spots: Spot[] = [];
  for (let at = grid.tiles.indexOf(tile); at >= 0; at = grid.tiles.indexOf(tile, at + 1)) {
    spots.push(spotAt(grid, at));
  }
  return spots;
}

export function withTile(tiles: string, index: number, tile: string): string {
  return tiles.slice(0, index) + tile + tiles.slice(index + 1);
}

export function middleOf(grid: Grid): Spot {
  return { x: (grid.width * UNITS_PER_TILE) / 2, y: (grid.height * UNITS_PER_TILE) / 2 };
}

export function isInside(grid: Grid, { x, y }: Spot): boolean {
  return x >= 0 && y >= 0 && x < grid.width * UNITS_PER_TILE && y < grid.height * UNITS_PER_TILE;
}

export function isSolid(grid: Grid, index: number, overPits = false): boolean {
  const tile = grid.tiles[index];
  if (tile === TILE.floor || tile === TILE.harvest || tile === TILE.hazard) return false;
  return tile !== TILE.pit || !overPits;
}

export function stopsShots(grid: Grid, spot: Spot): boolean {
  return !isInside(grid, spot) || isSolid(grid, indexAt(grid, spot), true);
}

/** The spot itself if one can stand there, or else the middle of the nearest tile where one can. */
export function freeSpot(grid: Grid, spot: Spot): Spot {
  if (isInside(grid, spot) && !isSolid(grid, indexAt(grid, spot))) return { x: spot.x, y: spot.y };
  let best = middleOf(grid);
  let bestGap = Infinity;
  for (let index = 0; index < grid.tiles.length; index++) {
    if (isSolid(grid, index)) continue;
    const centre = spotAt(grid, index);
    const gap = distance(spot, centre);
    if (gap < bestGap) [best, bestGap] = [centre, gap];
  }
  return best;
}

/** Moves a body, sliding it along whatever it meets. Says whether it was stopped head on. */
export function slide(
  grid: Grid,
  body: Spot,
  dx: number,
  dy: number,
  radius: number,
  overPits = false,
): boolean {
  const fromX = body.x;
  const fromY = body.y;
  const reach = Math.min(radius, BODY_MAX);
  body.x = clamp(fromX + dx, radius, grid.width * UNITS_PER_TILE - radius);
  body.y = clamp(fromY + dy, radius, grid.height * UNITS_PER_TILE - radius);

  const lastColumn = Math.min(grid.width - 1, ((body.x + reach) / UNITS_PER_TILE) | 0);
  const lastRow = Math.min(grid.height - 1, ((body.y + reach) / UNITS_PER_TILE) | 0);
  for (let row = ((body.y - reach) / UNITS_PER_TILE) | 0; row <= lastRow; row++) {
    for (let column = ((body.x - reach) / UNITS_PER_TILE) | 0; column <= lastColumn; column++) {
      if (!isSolid(grid, row * grid.width + column, overPits)) continue;
      const outX = body.x - clamp(body.x, column * UNITS_PER_TILE, (column + 1) * UNITS_PER_TILE);
      const outY = body.y - clamp(body.y, row * UNITS_PER_TILE, (row + 1) * UNITS_PER_TILE);
      const gap = Math.sqrt(outX * outX + outY * outY);
      if (gap === 0) {
        Object.assign(body, freeSpot(grid, { x: fromX, y: fromY }));
        return true;
      }
      if (gap >= reach) continue;
      body.x += ((outX * (reach - gap)) / gap) | 0;
      body.y += ((outY * (reach - gap)) / gap) | 0;
    }
  }
  const progress = (body.x - fromX) * dx + (body.y - fromY) * dy;
  return progress * 2 < dx * dx + dy * dy;
}

export function stride(
  grid: Grid,
  body: Spot,
  angle: number,
  length: number,
  radius: number,
  overPits = false,
): boolean {
  return slide(grid, body, alongX(angle, length), alongY(angle, length), radius, overPits);
}

/** Whether nothing stands between two spots, the destination's own tile apart. */
export function isClear(grid: Grid, from: Spot, to: Spot, overPits = false): boolean {
  const steps = (distance(from, to) / SIGHT_STEP) | 0;
  const last = indexAt(grid, to);
  for (let step = 1; step < steps; step++) {
    const column = ((from.x + ((to.x - from.x) * step) / steps) / UNITS_PER_TILE) | 0;
    const row = ((from.y + ((to.y - from.y) * step) / steps) / UNITS_PER_TILE) | 0;
    const index = row * grid.width + column;
    if (index !== last && isSolid(grid, index, overPits)) return false;
  }
  return true;
}

/** How far one can go in a straight line. */
export function clearLength(grid: Grid, from: Spot, angle: number, lengthMax: number): number {
  for (let length = SIGHT_STEP; length < lengthMax; length += SIGHT_STEP) {
    const spot = { x: from.x + alongX(angle, length), y: from.y + alongY(angle, length) };
    if (stopsShots(grid, spot)) return length;
  }
  return lengthMax;
}

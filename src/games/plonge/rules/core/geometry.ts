import { minBy, sine } from "#kernel";
import { DIRECTIONS } from "../input.ts";
import type { Point } from "../master/index.ts";
import type { Spot } from "../state/index.ts";

export const UNITS_PER_TILE = 1000;
export const TURN = 256;
export const HALF_TURN = 128;
export const QUARTER_TURN = 64;
const UNIT = 4096;

const SINES = Int32Array.from({ length: TURN }, (_, angle) =>
  Math.round(UNIT * sine((angle * Math.PI) / HALF_TURN)),
);

function sin(angle: number): number {
  return SINES[angle & 255] as number;
}

/** The angle of each slope from 0 to 1, in 256ths. */
const SLOPE_ANGLES = Uint8Array.from({ length: 257 }, (_, slope) => {
  const error = (angle: number) => Math.abs(sin(angle) * 256 - sin(angle + QUARTER_TURN) * slope);
  let angle = 0;
  while (error(angle + 1) < error(angle)) angle++;
  return angle;
});

export function units(tiles: number): number {
  return Math.round(tiles * UNITS_PER_TILE);
}

/** From tiles a second to units a tick. */
export function pace(tilesPerSecond: number): number {
  return Math.round((tilesPerSecond * UNITS_PER_TILE) / 60);
}

export function turnOf(degrees: number): number {
  return Math.round((degrees * TURN) / 360);
}

export function centreOf([column, row]: Point): Spot {
  return { x: units(column + 0.5), y: units(row + 0.5) };
}

export function alongX(angle: number, length: number): number {
  return Math.round((sin(angle + QUARTER_TURN) * length) / UNIT) | 0;
}

export function alongY(angle: number, length: number): number {
  return Math.round((sin(angle) * length) / UNIT) | 0;
}

export function ahead(from: Spot, angle: number, length: number): Spot {
  return { x: from.x + alongX(angle, length), y: from.y + alongY(angle, length) };
}

export function angleOf(dx: number, dy: number): number {
  const wide = Math.abs(dx);
  const tall = Math.abs(dy);
  if (wide === 0 && tall === 0) return 0;
  const shallow =
    SLOPE_ANGLES[Math.round((256 * Math.min(wide, tall)) / Math.max(wide, tall))] ?? 0;
  const acute = wide >= tall ? shallow : QUARTER_TURN - shallow;
  const southward = dx >= 0 ? acute : HALF_TURN - acute;
  return (dy >= 0 ? southward : -southward) & 255;
}

export function angleTo(from: Spot, to: Spot): number {
  return angleOf(to.x - from.x, to.y - from.y);
}

/** The shortest turn from one angle to another, from −128 to 127. */
export function turnBetween(from: number, to: number): number {
  return ((to - from + HALF_TURN) & 255) - HALF_TURN;
}

export function angleOfDirection(direction: number): number {
  return (direction * TURN) / DIRECTIONS;
}

/** The nearest of the directions that an input can hold. */
export function directionOf(dx: number, dy: number): number {
  return Math.round((angleOf(dx, dy) * DIRECTIONS) / TURN) % DIRECTIONS;
}

export function distance(from: Spot, to: Spot): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.sqrt(dx * dx + dy * dy) | 0;
}

export function isWithin(from: Spot, to: Spot, range: number): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy <= range * range;
}

/** Whether a circle touches a cone that opens `arc` either side of `angle`. */
export function inCone(
  cone: Spot & { angle: number; arc: number; radius: number },
  spot: Spot,
  radius: number,
): boolean {
  const gap = distance(cone, spot);
  if (gap > cone.radius + radius) return false;
  if (gap <= radius) return true;
  const margin = angleOf(gap, radius);
  return Math.abs(turnBetween(cone.angle, angleTo(cone, spot))) <= cone.arc + margin;
}

/** Whether a circle touches a lane that is `radius` wide on either side. */
export function inLane(
  lane: Spot & { angle: number; length: number; radius: number },
  spot: Spot,
  radius: number,
): boolean {
  const dx = spot.x - lane.x;
  const dy = spot.y - lane.y;
  const forward = alongX(lane.angle, dx) + alongY(lane.angle, dy);
  const sideways = alongX(lane.angle, dy) - alongY(lane.angle, dx);
  const isAlongside = forward >= -radius && forward <= lane.length + radius;
  return isAlongside && Math.abs(sideways) <= lane.radius + radius;
}

export function nearest<Item extends Spot>(from: Spot, items: readonly Item[]): Item | undefined {
  return minBy(items, (item) => distance(from, item));
}

export function spotOf({ x, y }: Spot): Spot {
  return { x, y };
}

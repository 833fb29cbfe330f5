import type { Spot } from "../state/index.ts";
import { ahead, angleTo } from "./geometry.ts";
import { type Grid, indexAt, isClear, isSolid, spotAt } from "./grid.ts";

const GRIDS_KEPT = 32;
export const UNREACHABLE = 30_000;

// A field depends only on its key, so remembering it cannot change a replay.
const fields = new Map<string, { width: number; byGoal: Int16Array[] }>();

/** The steps from each tile to a goal. */
export function fieldTo(grid: Grid, goal: number): Int16Array {
  let known = fields.get(grid.tiles);
  if (known?.width !== grid.width) {
    if (fields.size >= GRIDS_KEPT) fields.clear();
    known = { width: grid.width, byGoal: [] };
    fields.set(grid.tiles, known);
  }
  known.byGoal[goal] ??= flood(grid, goal);
  return known.byGoal[goal];
}

function flood(grid: Grid, goal: number): Int16Array {
  const field = new Int16Array(grid.tiles.length).fill(UNREACHABLE);
  const queue = [goal];
  const reach = (index: number, steps: number) => {
    if (field[index] !== UNREACHABLE || isSolid(grid, index)) return;
    field[index] = steps;
    queue.push(index);
  };
  field[goal] = 0;
  for (const index of queue) {
    const steps = (field[index] ?? 0) + 1;
    if (index % grid.width > 0) reach(index - 1, steps);
    if (index % grid.width < grid.width - 1) reach(index + 1, steps);
    reach(index - grid.width, steps);
    reach(index + grid.width, steps);
  }
  return field;
}

/** A line of sight can graze a corner that a body would walk straight into. */
function hasElbowRoom(grid: Grid, from: Spot, angle: number): boolean {
  const left = indexAt(grid, ahead(from, angle - 24, 600));
  const right = indexAt(grid, ahead(from, angle + 24, 600));
  return !isSolid(grid, left) && !isSolid(grid, right);
}

/** The angle at which to walk towards a spot, going round obstacles. */
export function wayTo(grid: Grid, from: Spot, to: Spot): number {
  const direct = angleTo(from, to);
  if (isClear(grid, from, to) && hasElbowRoom(grid, from, direct)) return direct;
  const field = fieldTo(grid, indexAt(grid, to));
  const here = indexAt(grid, from);
  const column = here % grid.width;
  let best = here;
  for (let dy = -grid.width; dy <= grid.width; dy += grid.width) {
    for (let dx = column > 0 ? -1 : 0; dx <= (column < grid.width - 1 ? 1 : 0); dx++) {
      const steps = field[here + dx + dy] ?? UNREACHABLE;
      if (steps >= (field[best] ?? UNREACHABLE)) continue;
      const cutsCorner =
        dx !== 0 && dy !== 0 && (isSolid(grid, here + dx) || isSolid(grid, here + dy));
      if (!cutsCorner) best = here + dx + dy;
    }
  }
  return angleTo(from, best === here ? to : spotAt(grid, best));
}

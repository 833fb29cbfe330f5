import { describe, expect, it } from "vitest";
import { Dice, publicStream } from "#kernel";
import { LAYOUTS } from "../../content/layouts.ts";
import { Player } from "../../testing/player.ts";
import { smallWorld } from "../../testing/small-world.ts";
import { ahead, angleOf, angleOfDirection, directionOf, isWithin } from "./geometry.ts";
import { freeSpot, type Grid, indexAt, isSolid, stride } from "./grid.ts";
import { wayTo } from "./paths.ts";
import { scale } from "./stats.ts";

const grids: [string, Grid][] = Object.entries(LAYOUTS).map(([id, { rows }]) => [
  id,
  { width: rows[0].length, height: rows.length, tiles: rows.join("") },
]);
grids.push(["furnished home", new Player(smallWorld()).save.place]);

describe("walking", () => {
  it("reaches any spot of any layout, in 32 directions, without entering an obstacle", () => {
    const failures = grids.flatMap(([id, grid]) => {
      const dice = new Dice(publicStream(id));
      const anywhere = () =>
        freeSpot(grid, {
          x: dice.between(1, grid.width * 2 - 1) * 500,
          y: dice.between(1, grid.height * 2 - 1) * 500,
        });
      const body = anywhere();
      return Array.from({ length: 25 }, anywhere).flatMap((goal) => {
        for (let steps = 0; !isWithin(body, goal, 600); steps++) {
          const { x, y } = ahead({ x: 0, y: 0 }, wayTo(grid, body, goal), 1000);
          stride(grid, body, angleOfDirection(directionOf(x, y)), 100, 400);
          if (steps > 700 || isSolid(grid, indexAt(grid, body))) return [{ id, ...body, goal }];
        }
        return [];
      });
    });
    expect(failures).toEqual([]);
  });
});

describe("exact maths", () => {
  it("finds every angle again from its own vector", () => {
    const angles = Array.from({ length: 256 }, (_, angle) => angle);
    const found = angles.map((angle) => {
      const { x, y } = ahead({ x: 0, y: 0 }, angle, 10_000);
      return angleOf(x, y);
    });
    expect(found).toEqual(angles);
  });

  it("rounds a long product down once, and exactly", () => {
    expect(scale(9, [130, 120])).toBe(14);
    expect(scale(1_000_000, Array(12).fill(115))).toBe(5_350_250);
  });
});

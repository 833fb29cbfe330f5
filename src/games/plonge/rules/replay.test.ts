import { describe, expect, it } from "vitest";
import { Dice, publicStream } from "#kernel";
import { MASTER } from "../content/index.ts";
import { Monkey } from "../testing/monkey.ts";
import {
  type Action,
  copyOf,
  frameOf,
  hashOf,
  newGame,
  openGame,
  Recorder,
  replay,
  type Segment,
  stageGame,
} from "./index.ts";
import { misfits } from "./refit.ts";
import { SaveSchema, SegmentSchema } from "./schema/save.ts";

const RICH: Action[] = [
  { do: "earn", amount: 2000 },
  { do: "grant", upgrade: "first-pocket" },
  { do: "grant", upgrade: "spice-counter" },
  ...Object.keys(MASTER.weapons).map((weapon) => ({ do: "giveWeapon", weapon }) as const),
  ...Object.keys(MASTER.staff).map((staff) => ({ do: "hire", staff, scope: "meta" }) as const),
  ...Object.keys(MASTER.items).map((item) => ({ do: "give", item, amount: 5 }) as const),
];

describe("a replay", () => {
  it.each([1, 2, 3, 4])(
    "of random play in dimension %i gives each hash from a stored save",
    (dimension) => {
      const dice = new Dice(publicStream("replay", dimension));
      const rooms = MASTER.dimensions[dimension - 1].column.map(({ room }) => room);
      for (const room of ["home", dice.pick(rooms), dice.pick(rooms)]) {
        const game = stageGame(MASTER, { dimension, room, setup: RICH });
        let stored = SaveSchema.parse(copyOf(game.save));
        const monkey = new Monkey(dice);
        const recorder = new Recorder(game, 0, (segment) => {
          const server = openGame(MASTER, stored);
          replay(server, SegmentSchema.parse(copyOf(segment)).steps);
          stored = SaveSchema.parse(copyOf(server.save));
          expect(hashOf(stored)).toBe(segment.hash);
        });
        for (let moves = 0; moves < 4000; moves++) {
          const move = monkey.next(game);
          if (typeof move === "number") recorder.tick(move);
          else recorder.order(move);
        }
        expect(game.save.tick).toBeGreaterThan(2000);
        expect(misfits(MASTER, game.save)).toEqual([]);
      }
    },
  );

  it("is cut into numbered, run-length segments of ten seconds, without the frozen ticks", () => {
    const segments: Segment[] = [];
    const recorder = new Recorder(stageGame(MASTER, {}), 7, (segment) => segments.push(segment));
    for (let played = 0; played < 700; played++) {
      recorder.tick(frameOf({ aim: played < 100 ? 0 : null }));
    }
    recorder.game.save.prompts.push({ kind: "sleep" });
    recorder.tick(0);
    recorder.cut();
    expect(segments).toMatchObject([
      {
        sequence: 8,
        steps: [
          [64, 100],
          [0, 500],
        ],
      },
      { sequence: 9, steps: [[0, 100]], from: segments[0]?.hash },
    ]);
  });
});

describe("a hash", () => {
  it("ignores the order of keys, and nothing else", () => {
    expect(hashOf({ a: 1, b: [2, 3] })).toBe(hashOf({ b: [2, 3], a: 1 }));
    const others = [
      { a: 1, b: [3, 2] },
      { a: "1", b: [2, 3] },
      { a: 1, b: [23] },
      { a: 1, b: [2, 3] },
    ];
    expect(new Set(others.map(hashOf)).size).toBe(4);
  });

  it("of a new game depends on its seed alone", () => {
    const [one, same, other] = [5, 5, 6].map((seed) => hashOf(newGame(MASTER, seed).save));
    expect([one === same, one === other]).toEqual([true, false]);
  });
});

import { describe, expect, it } from "vitest";
import { MASTER } from "../../content/index.ts";
import { attacksOf, type Behaviour, order, stageGame, tick } from "../../rules/index.ts";
import { Lens } from "../stage/lens.ts";
import { groundOf, radians } from "../stage/maths.ts";
import { focusOf } from "./framing.ts";
import { headingsOf } from "./patterns.ts";

/** The second Gab, who sweeps and sends rows, about to be fought. */
const crane = (seed = 1) => stageGame(MASTER, { seed, dimension: 2, room: "grue" });

/** Plays until Gab has struck with `behaviour`, and gives the last arrows that announced it. */
function announced(behaviour: Behaviour, seed: number) {
  const game = crane(seed);
  while (game.save.prompts.length > 0) order(game, { type: "close" });
  order(game, { type: "assist", assists: { ...game.save.assists, damagePercent: 0 } });
  let headings: ReturnType<typeof headingsOf> = [];
  for (let played = 0; played < 10_000; played++) {
    tick(game, 0);
    const [foe] = game.save.place.foes;
    const [cast] = foe.casts;
    const attack = cast && attacksOf(game, foe)[cast.attack];
    if (attack?.behaviour !== behaviour) continue;
    if (cast.phase !== "windup") return { headings, ...game.save.place };
    headings = headingsOf(game, foe, cast, attack);
  }
  throw new Error(`Gab never used ${behaviour}`);
}

describe.each([1, 2, 3])("a boss's arrows, with seed %i,", (seed) => {
  it("point the way that its beam then turns", () => {
    const { headings, dangers } = announced("sweep", seed);
    const [beam] = dangers.filter(({ look }) => look === "sweep");
    const turns = headings.map(({ angle }) => Math.round(Math.sin(angle - radians(beam.angle))));
    expect(new Set(turns)).toEqual(new Set([Math.sign(beam.spin)]));
  });

  it("point the way that its row of shots then flies", () => {
    const { headings, shots } = announced("rows", seed);
    expect(new Set(headings.map(({ angle }) => angle))).toEqual(new Set([radians(shots[0].angle)]));
  });
});

describe("a phone held upright", () => {
  it("shows a boss while it speaks, then the hero wherever he stands", () => {
    const game = crane();
    const lens = new Lens(game.save.place, { width: 390, height: 844 });
    const offCentre = (hero: { x: number; z: number }, spot = hero) => {
      lens.follow(focusOf(game, hero), 1);
      return Math.abs(lens.pixelAt(spot).x - 195);
    };
    expect(offCentre({ x: 1, z: 6 }, groundOf(game.save.place.foes[0]))).toBeLessThan(60);
    while (game.save.prompts.length > 0) order(game, { type: "close" });
    for (const x of [0.4, 5, 15, 19.6]) {
      for (const z of [0.4, 11.6]) expect(offCentre({ x, z })).toBeLessThan(170);
    }
  });
});

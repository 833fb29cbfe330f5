import { expect, it } from "vitest";
import { Bout } from "../../testing/bout.ts";
import { shipNotes } from "./describe.ts";

it("tells a chosen debt, which costs Anchor, from a suffered one, which does not", () => {
  const { sides } = new Bout({ reason: -2, foe: { reason: -2 } }).table(0);
  expect(sides.map((side) => shipNotes(side, "en")[1])).toEqual([
    { name: "Unreason −2", help: "Chosen debt: it will cost 4 Anchor at the end of this turn." },
    { name: "Unreason −2", help: "Suffered debt: it costs no Anchor, but cuts the next recovery." },
  ]);
});

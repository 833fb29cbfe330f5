import { describe, expect, it } from "vitest";
import { Desk } from "../testing/desk.ts";
import { smallCatalogue } from "../testing/small-catalogue.ts";

const numberOf = (id: string) => smallCatalogue().words.find((word) => word.id === id)?.number ?? 0;
const IN_REACH = ["géologie", "géographie", "biologie", "biographie"]
  .map(numberOf)
  .sort((a, b) => a - b);
const [card = 0, nextCard = 0] = IN_REACH;

describe("hints", () => {
  it("cost 4, 8 and 16 ink, and outlast the bricks of their word", () => {
    const desk = new Desk().set({ ink: 27 });
    desk.send({ type: "buyHint", card, hint: "silhouette" });
    expect(desk.view).toMatchObject({
      ink: 23,
      investigations: [{ number: card, definition: null }],
    });
    desk.send({ type: "buyHint", card, hint: "definition" });
    expect(desk.view.ink).toBe(15);
    expect(desk.refusal({ type: "buyHint", card, hint: "literal" })).toBe("no_ink");

    const { investigations } = desk.view;
    desk.hold({ "géo-": 0, "bio-": 0 });
    expect(desk.view).toMatchObject({ investigations, offer: null, anyFormable: false });
  });

  it("are sold in order, for the offered card only", () => {
    const desk = new Desk().set({ ink: 99 });
    expect(desk.view.offer).toEqual({ card, hint: "silhouette" });
    expect(desk.refusal({ type: "buyHint", card, hint: "definition" })).toBe("wrong_order");
    expect(desk.refusal({ type: "buyHint", card: nextCard, hint: "silhouette" })).toBe(
      "not_offered",
    );
    for (const hint of ["silhouette", "definition", "literal"] as const) {
      desk.send({ type: "buyHint", card, hint });
    }
    expect(desk.view.offer).toEqual({ card: nextCard, hint: "silhouette" });
  });

  it("go on with a word already begun, and end when it is found", () => {
    const last = smallCatalogue().words.find(({ number }) => number === IN_REACH[3])?.id ?? "";
    const desk = new Desk().set({ hints: { [last]: 1 } });
    expect(desk.view.offer).toEqual({ card: IN_REACH[3], hint: "definition" });
    expect(desk.find(last).view.investigations).toEqual([]);
  });

  it("are never about a legendary or a locked fascicle", () => {
    const desk = new Desk().hold({ "géo-": 0, "bio-": 0, "étymo-": 1, "thermo-": 1 });
    expect(desk.view).toMatchObject({ offer: null, anyFormable: false });
  });
});

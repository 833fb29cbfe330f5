import { describe, expect, it } from "vitest";
import { STARTERS } from "../../content/decks.ts";
import { LIBRARY } from "../../content/library.ts";
import { Bout } from "../../testing/bout.ts";
import { cardsOf } from "../cards/deck.ts";
import { startDuel } from "./start.ts";

function dealt(seed) {
  const crew = { ship: "errant", cards: cardsOf(STARTERS[0]) };
  const bout = new Bout();
  bout.duel = startDuel(LIBRARY, { crews: [crew, crew], random: { seed, position: 0 } }).state;
  return bout;
}

describe("the opening", () => {
  it("deals 5 cards to whoever the seed picks, and 6 to the other", () => {
    const duels = [1, 2, 3, 4, 5, 6].map((seed) => dealt(seed).duel);
    expect(new Set(duels.map(({ first }) => first))).toEqual(new Set([0, 1]));
    for (const { first, sides } of duels) {
      expect([sides[first].hand.length, sides[1 - first].hand.length]).toEqual([5, 6]);
    }
  });

  it("lets each redraw any cards once, then starts without a draw", () => {
    const bout = dealt(1);
    const { first } = bout.duel;
    const ids = () => bout.duel.sides[first].hand.map(({ id }) => id);
    const before = ids();
    bout
      .send({ type: "mulligan", cards: before.slice(0, 2) })
      .send({ type: "mulligan", cards: [] });
    expect(ids().filter((id) => before.includes(id))).toEqual(before.slice(2));
    expect([ids().length, bout.duel.turn, bout.duel.sides[first].reason]).toEqual([5, 1, 2]);
    expect(() => bout.send({ type: "mulligan", cards: [] })).toThrow("nothing_to_answer");
  });

  it("takes 1 off the second player's first card only", () => {
    const bout = new Bout({ opening: true }).endTurn(3);
    const { reason } = bout.foe;
    expect(bout.play("ships-boy").foe.reason).toBe(reason);
    expect(bout.play("ships-boy").foe.reason).toBe(reason - 1);
  });
});

describe("the end of a turn", () => {
  it("asks which cards to discard down to 7, before the debt is paid", () => {
    const bout = new Bout({ reason: -2, hand: ["topman", ...Array(8).fill("grog")] }).send({
      type: "endTurn",
    });
    const [topman, grog] = bout.you.hand.map(({ id }) => id);
    expect([bout.duel.prompt, bout.you.anchor]).toEqual([
      { seat: 0, type: "discard", count: 2 },
      20,
    ]);
    expect(() => bout.send({ type: "discard", cards: [grog, grog] })).toThrow("bad_choice");
    bout.send({ type: "discard", cards: [topman, grog] });
    expect([bout.cards("graveyard"), bout.you.anchor]).toEqual([["topman", "grog"], 16]);
  });
});

describe("Anchor", () => {
  it("heals no higher than it started", () => {
    expect(new Bout({ anchor: 29, hand: ["surgeon"] }).play("surgeon").you.anchor).toBe(30);
  });

  it.each([
    [2, 1, 0],
    [1, 2, 1],
    [2, 2, null],
  ])("when ships on %i and %i sink together, the winner is %s", (anchor, other, winner) => {
    const bout = new Bout({
      tide: { state: "storm", intensity: 2 },
      anchor,
      foe: { anchor: other },
    });
    expect(bout.endTurn().duel.result).toEqual({ winner, cause: "sunk" });
    expect(() => bout.endTurn()).toThrow("duel_over");
  });
});

describe("the Ocean's Judgment", () => {
  it.each([
    ["Anchor and Reason", { anchor: 9, reason: 5 }, { anchor: 11, reason: 1 }, 0],
    ["Anchor", { anchor: 9, reason: 3 }, { anchor: 11, reason: 1 }, 1],
    ["permanents", { board: ["topman"] }, {}, 0],
    ["nothing, for a draw", {}, {}, null],
  ])("on an empty deck is decided by %s", (_, you, foe, winner) => {
    const bout = new Bout({ ...you, deck: [], board: ["mad-compass", ...(you.board ?? [])], foe });
    expect(bout.break("mad-compass").duel.result).toEqual({ winner, cause: "judgment" });
  });

  it("comes after sinking", () => {
    const bout = new Bout({
      deck: [],
      board: ["current-regulator", "wrecker-queen"],
      anchor: 1,
      foe: { anchor: 2 },
    });
    expect(bout.scuttle("current-regulator").duel.result).toEqual({ winner: 0, cause: "sunk" });
  });
});

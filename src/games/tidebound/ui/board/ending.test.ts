import { describe, expect, it } from "vitest";
import { DAY_MS } from "#kernel";
import { ANNE, JACK, MatchRoom } from "../../testing/match-room.ts";
import { endingOf } from "./ending.ts";
import { warningFor } from "./warning.ts";

function read(room, player) {
  const view = room.seenBy(player);
  const cast = { language: "en", names: ["Anne", "Jack"], ships: [], reader: view.you };
  const text = view.result ? endingOf(view.result, view, view.table, cast) : warningFor(view, cast);
  return text?.replaceAll("\u00a0", " ") ?? null;
}

describe("a player is told", () => {
  it("of each missed turn, then that three of them lost the duel", () => {
    const room = MatchRoom.duel().arrange({});
    expect(read(room, ANNE)).toBeNull();
    for (let turn = 0; turn < 2; turn++) {
      room.wait(90_000);
      room.choose(JACK, "endTurn");
    }
    expect(read(room, ANNE)).toBe("You missed 2 turns: 3 in a row lose the duel.");
    room.wait(90_000);
    expect(read(room, JACK)).toBe("Anne missed 3 turns in a row.");
  });

  it("that a match without a timer lapsed", () => {
    const room = MatchRoom.duel(false).arrange({});
    room.wait(7 * DAY_MS);
    expect(read(room, ANNE)).toBe("You made no move for 7 days.");
  });

  it("whose deck will call the Judgment, before it falls", () => {
    const room = MatchRoom.duel().arrange({ deck: ["grog"], foe: { deck: ["grog"] } });
    expect(read(room, ANNE)).toMatch(/^Jack has 1 card left to draw/);
    room.choose(ANNE, "endTurn");
    expect(read(room, JACK)).toMatch(/^You have no card left to draw/);
  });

  it("what sank the loser", () => {
    const room = MatchRoom.duel().arrange({ anchor: 4, reason: -2 });
    room.choose(ANNE, "endTurn");
    expect(read(room, JACK)).toBe("Sunk on turn 21. Final blow: Unreason.");
  });

  it("why one of two sunken ships won", () => {
    const tide = { state: "storm", intensity: 3 };
    const room = MatchRoom.duel().arrange({ anchor: 3, foe: { anchor: 1 }, tide });
    room.choose(ANNE, "endTurn");
    expect(read(room, ANNE)).toMatch(/The higher Anchor wins: 0 against −2\.$/);
  });
});

import { describe, expect, it } from "vitest";
import { DAY_MS } from "#kernel";
import { ANNE, entrant, JACK, MatchRoom } from "../../testing/match-room.ts";
import { matchKind } from "../match.ts";

const leftMs = (room) => room.seenBy(ANNE).deadline.atMs - room.time.nowMs;

function duringChoice() {
  const room = MatchRoom.duel().arrange({ tide: { turnsLeft: 4 }, board: ["tide-clock"] });
  room.wait(20_000);
  room.choose(ANNE, "scuttle");
  return room;
}

describe("a timeout", () => {
  it("keeps the opening hands", () => {
    const room = MatchRoom.duel();
    const hands = () => room.match.duel.sides.map(({ hand }) => hand);
    const dealt = hands();
    room.wait(60_000);
    expect([room.match.duel.turn, hands()]).toEqual([1, dealt]);
  });

  it("ends a turn after 90 seconds, then discards the newest cards after 30", () => {
    const room = MatchRoom.duel().arrange({ hand: [...Array(7).fill("topman"), "grog"] });
    room.wait(89_999);
    expect(room.match.duel.prompt).toBeNull();
    room.wait(30_001);
    expect(room.match.duel.active).toBe(1);
    expect(room.match.duel.sides[0].graveyard).toMatchObject([{ card: "grog" }]);
  });

  it("passes a window after 12 seconds", () => {
    const room = MatchRoom.duel().arrange({ board: ["topman"], foe: { board: ["drifting-mine"] } });
    room.choose(ANNE, "attack");
    room.wait(12_000);
    expect(room.match.duel.sides[1].anchor).toBe(17);
  });

  it("takes the first option of a choice, during which the turn's clock rests", () => {
    const room = duringChoice();
    room.wait(30_000);
    expect([room.match.duel.tide.turnsLeft, leftMs(room)]).toEqual([2, 70_000]);
  });

  it("loses the match after three turns running without an action", () => {
    const room = MatchRoom.duel().arrange({});
    for (let turn = 0; turn < 2; turn++) {
      room.wait(90_000);
      room.choose(JACK, "endTurn");
    }
    expect(room.match.result).toBeNull();
    room.wait(90_000);
    expect(room.match.result).toEqual({ winner: 1, cause: "abandon" });
  });

  it("forgives those turns as soon as the player acts", () => {
    const room = MatchRoom.duel().arrange({});
    for (let turn = 0; turn < 5; turn++) {
      if (turn === 2) room.choose(ANNE, "nextPhase");
      room.wait(90_000);
      room.choose(JACK, "endTurn");
    }
    expect(room.match.result).toBeNull();
  });

  it("comes after 7 days without a timer, and whoever must act loses", () => {
    const room = MatchRoom.duel(false).arrange({});
    room.wait(7 * DAY_MS - 1);
    room.choose(ANNE, "endTurn");
    room.wait(7 * DAY_MS);
    expect(room.match.result).toEqual({ winner: 0, cause: "abandon" });
  });

  it("gives the same match in one jump as in many steps", () => {
    const room = MatchRoom.duel();
    const start = room.match;
    room.wait(3_600_000);
    expect(matchKind.advance(start, room.time).state).toEqual(room.match);
  });
});

describe("an interruption", () => {
  it("by a reload brings back the same choice or wait, with the same deadline", () => {
    const room = duringChoice();
    const before = [room.seenBy(ANNE), room.seenBy(JACK)];
    room.wait(10_000);
    room.put(matchKind, room.match.id, JSON.parse(JSON.stringify(room.match)));
    expect([room.seenBy(ANNE), room.seenBy(JACK)]).toEqual(before);
    expect(before.map(({ prompt }) => prompt.type)).toEqual(["option", "waiting"]);
    expect(room.choose(ANNE, "chooseOption").ok).toBe(true);
  });

  it("by an outage of an hour costs nobody a second", () => {
    const room = duringChoice();
    room.wait(10_000);
    room.outage(3_600_000);
    expect([room.seenBy(ANNE).prompt.type, leftMs(room)]).toEqual(["option", 20_000]);
  });
});

describe("a bot", () => {
  it.each(["drifting-mine", "sunken-chest"])(
    "with a hidden %s answers a window after exactly a second",
    (card) => {
      const room = new MatchRoom({
        type: "openBotMatch",
        mode: "bot",
        player: entrant(ANNE),
        level: "normal",
      });
      room.arrange({ board: ["topman"], foe: { board: [card] } }).choose(ANNE, "attack");
      room.wait(999);
      expect(matchKind.job(room.match)).toBeUndefined();
      room.wait(1);
      room.runJobs();
      expect(room.match.duel.prompt).toBeNull();
    },
  );
});

import { describe, expect, it } from "vitest";
import { ANNE, entrant, JACK, MatchRoom, WATCHER } from "../../testing/match-room.ts";
import { matchKind } from "../match.ts";
import { stepAt } from "./frames.ts";

/** All that a viewer could be sent about the match as it stands: its view, and every step so far. */
function received(room, viewer) {
  const { match } = room;
  const steps = match.frames.map((_, frame) =>
    matchKind.eventView({ type: "step", frame }, viewer.id, match),
  );
  return JSON.stringify([room.seenBy(viewer), steps]);
}

/** Jack lays `secret` face down, and lets Anne attack and the tide turn. */
function playedWith(secret, otherCard, seed) {
  const room = MatchRoom.duel().arrange({
    seed,
    tide: { turnsLeft: 3 },
    board: ["topman"],
    foe: { hand: [secret, otherCard], deck: Array(10).fill(otherCard) },
  });
  const moves = [
    [ANNE, "endTurn"],
    [JACK, "play"],
    [JACK, "endTurn"],
    [ANNE, "attack"],
    [JACK, "pass"],
    [ANNE, "endTurn"],
    [JACK, "pass"],
    [JACK, "concede"],
  ];
  return moves.map(([player, type]) => {
    if (type === "concede") room.command(player, { type });
    else room.choose(player, type);
    return [received(room, ANNE), received(room, WATCHER)];
  });
}

describe("secrets", () => {
  it("a trap and a harmless card look the same to the opponent and to spectators, to the end", () => {
    expect(playedWith("drifting-mine", "kraken", 1)).toEqual(playedWith("sunken-chest", "grog", 2));
  });

  it("nobody is sent another's hand, a deck or the seed, from the opening on", () => {
    const room = MatchRoom.duel();
    const { random, sides } = room.match.duel;
    for (const [seat, viewer] of [ANNE, JACK, WATCHER].entries()) {
      const text = received(room, viewer);
      const own = sides[seat]?.hand.map(({ card }) => card) ?? [];
      const named = sides
        .flatMap(({ deck, hand }) => [...deck, ...hand.map(({ card }) => card)])
        .filter((card) => text.includes(`"${card}"`));
      expect(new Set(named)).toEqual(new Set(own));
      expect(text).not.toContain(random.key);
    }
  });

  it("a draw is logged for the opponent without a name or an id", () => {
    const room = MatchRoom.duel().arrange({ foe: { deck: ["kraken"] } });
    room.choose(ANNE, "endTurn");
    const draws = (viewer) => room.seenBy(viewer).log.filter(({ type }) => type === "drew");
    expect(draws(ANNE)).toEqual([{ type: "drew", seat: 1, card: null }]);
    expect(draws(JACK)).toEqual([{ type: "drew", seat: 1, card: "kraken" }]);
  });

  it("a face-down shield is missing from the opponent's forecast only", () => {
    const room = MatchRoom.duel().arrange({
      tide: { turnsLeft: 1 },
      board: ["makeshift-breakwater"],
    });
    const storm = (viewer) =>
      room.seenBy(viewer).table.forecast.find(({ state }) => state === "storm");
    expect([storm(ANNE).damage, storm(JACK).damage]).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });

  it("a revealed hand card stays shown", () => {
    const room = MatchRoom.duel().arrange({ hand: ["lookout"], foe: { hand: ["kraken"] } });
    room.choose(ANNE, "play");
    room.choose(ANNE, "endTurn");
    expect(room.seenBy(ANNE).table.sides[1]).toMatchObject({
      handCount: 2,
      hand: [{ card: "kraken" }],
    });
  });

  it("a bot is given no more than a player in its seat", () => {
    const room = new MatchRoom({
      type: "openBotMatch",
      mode: "bot",
      player: entrant(ANNE),
      level: "hard",
    });
    room.arrange({
      hand: ["kraken"],
      board: ["drifting-mine"],
      deck: ["narwhal"],
      foe: { deck: ["grog", "leviathan"] },
    });
    room.choose(ANNE, "endTurn");
    expect(JSON.stringify(matchKind.job(room.match))).not.toMatch(
      /kraken|drifting-mine|narwhal|leviathan/,
    );
  });
});

describe("a sprung trap", () => {
  it("is shown face up to its victim before it strikes", () => {
    const room = MatchRoom.duel().arrange({ board: ["topman"], foe: { board: ["drifting-mine"] } });
    room.choose(ANNE, "attack");
    const first = room.match.frames.length;
    room.choose(JACK, "react");
    const { events, table } = stepAt(room.match, first, 0);
    expect(events.map(({ type }) => type)).toEqual(["revealed", "reacted"]);
    expect(table.sides.map(({ board }) => board[0].card)).toEqual(["topman", "drifting-mine"]);
  });

  it("gives away neither the face-down card beside it nor its owner's hand", () => {
    const sprungBeside = (secret, held) => {
      const foe = { board: ["drifting-mine", secret], hand: [held] };
      const room = MatchRoom.duel().arrange({ board: ["topman"], foe });
      room.choose(ANNE, "attack");
      room.choose(JACK, "react");
      return [received(room, ANNE), received(room, WATCHER)];
    };
    expect(sprungBeside("drifting-mine", "kraken")).toEqual(sprungBeside("sunken-chest", "grog"));
  });
});

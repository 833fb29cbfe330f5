import { describe, expect, it } from "vitest";
import { DAY_MS, LANGUAGES } from "#kernel";
import { ANNE, entrant, JACK, MatchRoom, WATCHER } from "../testing/match-room.ts";
import { preview, whyNot } from "./match/advice.ts";
import { NO_COSMETICS, WATCH_LIST } from "./match/protocol.ts";
import { replaySteps } from "./match/replay.ts";
import { matchKind } from "./match.ts";

const invite = () => new MatchRoom({ type: "openInvite", host: entrant(ANNE), timed: true });
const seat = (room, player) => room.post({ type: "seatGuest", guest: entrant(player) });
const againstBot = (level) =>
  new MatchRoom({ type: "openBotMatch", mode: "bot", player: entrant(ANNE), level });

/** Everyone takes their first legal command. Returns the steps that each reply gave Anne. */
function playOut(room) {
  const steps = [];
  while (!room.match.result) {
    const mover = [ANNE, JACK].find((player) => room.seenBy(player)?.legal.length);
    if (mover) {
      const reply = room.command(mover, room.seenBy(mover).legal[0]);
      expect(reply.ok).toBe(true);
      if (mover === ANNE) steps.push(...reply.events);
    } else {
      room.wait(1000);
      room.runJobs();
    }
  }
  return steps;
}

describe("an invite", () => {
  it("seats one guest, who is not its host, and starts the match", () => {
    const room = invite();
    expect(room.seenBy(JACK)).toMatchObject({ status: "waiting", you: null, table: null });
    expect(seat(room, ANNE).code).toBe("own_invite");
    expect(seat(room, JACK).ok).toBe(true);
    expect(seat(room, WATCHER).code).toBe("match_full");
    expect(room.noticesOf(JACK)).toMatchObject([{ type: "matchStarted" }]);
  });

  it("lapses after 24 hours, and is deleted a week later", () => {
    const room = invite();
    room.wait(DAY_MS - 1);
    expect(room.match.status).toBe("waiting");
    room.wait(1);
    expect(seat(room, JACK).code).toBe("invite_closed");
    expect(room.noticesOf(ANNE)).toMatchObject([{ type: "inviteClosed" }]);
    expect(matchKind.expiresAtMs(room.match)).toBe(8 * DAY_MS);
  });

  it.each([
    [{ topman: 3 }, "40"],
    [{ topman: 40 }, "Topman"],
    [{ constructor: 40 }, "constructor"],
  ])("refuses the deck %j, and says why", (cards, words) => {
    const guest = { ...entrant(JACK), deck: { ...entrant(JACK).deck, cards } };
    expect(matchKind.explain(invite().post({ type: "seatGuest", guest }), "en")).toContain(words);
  });
});

describe("a match", () => {
  it("takes a command only from the player whose move it is", () => {
    const room = MatchRoom.duel().arrange({});
    const before = room.match;
    expect(room.command(JACK, { type: "endTurn" }).code).toBe("not_your_turn");
    expect(room.command(WATCHER, { type: "concede" }).code).toBe("not_yours");
    expect(room.match).toBe(before);
  });

  it("tells each captain once how it ended, and what they did", () => {
    const room = MatchRoom.duel().arrange({ hand: ["boarder"], foe: { anchor: 2 } });
    room.choose(ANNE, "play");
    room.choose(ANNE, "attack");
    expect(room.command(JACK, { type: "concede" }).code).toBe("duel_over");
    const deeds = { attacks: 1, enemyShipDamage: 2, plays: [{ card: "boarder", tide: "calm" }] };
    expect(room.noticesOf(ANNE).slice(1)).toMatchObject([
      { summary: { outcome: "win", finalBlow: "attack", deeds } },
    ]);
    expect(room.noticesOf(JACK).slice(1)).toMatchObject([
      { summary: { outcome: "loss", deeds: { attacks: 0 } } },
    ]);
    expect(matchKind.expiresAtMs(room.match)).toBe(365 * DAY_MS);
  });

  it.each(["easy", "normal"])(
    "against the %s bot ends when a player only sends legal commands",
    (level) => {
      const room = againstBot(level);
      playOut(room);
      expect(room.seenBy(ANNE)).toMatchObject({ status: "finished", legal: [], deadline: null });
    },
  );

  it("replays, from its stored form, the very steps that a player was shown", () => {
    const room = MatchRoom.duel();
    const shown = playOut(room);
    const { time } = room;
    const view = matchKind.view(
      matchKind.state.parse(JSON.parse(JSON.stringify(room.match))),
      ANNE.id,
      { time },
    );
    const steps = replaySteps(JSON.parse(JSON.stringify(view)));
    for (const step of shown) {
      expect(
        steps.findLast(
          ({ logIndex, events }) =>
            logIndex === step.logIndex && events.length === step.events.length,
        ),
      ).toEqual(step);
    }
    expect(steps.flatMap(({ events }) => events)).toEqual(view.log);
    expect(room.match.duel).toBeNull();
  });

  it("is conceded by a player who is erased, and no longer names them", () => {
    const room = MatchRoom.duel();
    const { state, messages } = matchKind.forget(room.match, JACK.id, { time: room.time });
    expect(state.result).toEqual({ winner: 0, cause: "concede" });
    expect(JSON.stringify([state, messages])).not.toMatch(/"jack"/i);
  });
});

describe("a rematch", () => {
  function finished() {
    const room = MatchRoom.duel();
    room.command(ANNE, { type: "concede" });
    room.command(ANNE, { type: "rematch" });
    return room;
  }

  it("starts once both have asked", () => {
    const room = finished();
    expect(room.seenBy(JACK).rematch).toEqual({ asked: [true, false], matchId: null });
    room.command(JACK, { type: "rematch" });
    expect(room.view(matchKind, room.seenBy(ANNE).rematch.matchId, ANNE.id).status).toBe("playing");
  });

  it("is no longer on offer after two minutes", () => {
    const room = finished();
    room.wait(120_000);
    room.command(JACK, { type: "rematch" });
    expect(room.seenBy(JACK).rematch).toEqual({ asked: [false, true], matchId: null });
  });
});

describe("spectators", () => {
  it("find the match in a list, until either player bars them", () => {
    const room = MatchRoom.duel();
    expect(room.list(WATCH_LIST)).toMatchObject([{ seats: [{ name: "Anne" }, { name: "Jack" }] }]);
    room.command(JACK, { type: "allowSpectators", allowed: false });
    room.command(ANNE, { type: "allowSpectators", allowed: true });
    expect([room.list(WATCH_LIST), room.seenBy(WATCHER)]).toEqual([[], undefined]);
  });

  it("are barred from a bot match unless its player lets them in", () => {
    expect(againstBot("easy").seenBy(WATCHER)).toBeUndefined();
  });
});

describe("advice from a view alone", () => {
  const situation = (foeBoard) => {
    const view = MatchRoom.duel()
      .arrange({ board: ["topman"], foe: { board: foeBoard } })
      .seenBy(ANNE);
    return [view, { type: "attack", card: view.table.sides[0].board[0].id, target: "ship" }];
  };

  it("says why a move would be refused", () => {
    const reasons = LANGUAGES.map((language) => whyNot(...situation(["iron-crab"]), language));
    expect(reasons).toEqual([
      expect.stringContaining("Crabe de Fer"),
      expect.stringContaining("Iron Crab"),
    ]);
  });

  it("previews the flip of a Tight Turn, but not its Waters", () => {
    const view = MatchRoom.duel().arrange({ ship: "courlis", tide: "swell" }).seenBy(ANNE);
    expect(preview(view, { type: "useShip" })).toMatchObject({
      table: { tide: { ebbing: true }, waters: { id: "open-sea", turnsLeft: 0 } },
      uncertain: true,
    });
  });

  it("forecasts a Tight Turn without the Waters that it leaves", () => {
    const sea = { ship: "courlis", tide: "storm", waters: "reefs" };
    const view = MatchRoom.duel().arrange(sea).seenBy(ANNE);
    const { table } = preview(view, { type: "useShip" });
    expect(view.table.forecast[0].damage[0]).toBe(2);
    expect(table.forecast[0].damage[0]).toBe(1);
  });

  it("previews an attack as if a face-down card were harmless, and says that it may not be", () => {
    const { table, uncertain } = preview(...situation(["drifting-mine"]));
    expect([table.sides[1].anchor, uncertain]).toEqual([17, true]);
    expect(preview(...situation([])).uncertain).toBe(false);
  });
});

describe("the tutorial", () => {
  const start = () =>
    new MatchRoom({ type: "openTutorial", player: ANNE, cosmetics: NO_COSMETICS });

  /** Borrows once, uses what the steps name, and attacks the ship when it can. */
  function learnersMove({ legal, table, tutorial }) {
    const { board, reason } = table.sides[0];
    const clock = board.find(({ card }) => card === "tide-clock")?.id;
    return (
      legal.find(({ type }) => type === "attack") ??
      legal.find(({ type, target }) => type === "break" && target === undefined) ??
      legal.find(({ type, card }) => type === "scuttle" && card === clock) ??
      legal.find(({ type }) => type === "play" && reason >= (tutorial.payDebt ? 2 : 0)) ??
      legal.find(({ type }) => type === "endTurn") ??
      legal[0]
    );
  }

  it("always deals the same cards, against a ship on 12 Anchor", () => {
    const { table, prompt } = start().seenBy(ANNE);
    expect(table.sides[0].hand.map(({ card }) => card)).toEqual([
      "topman",
      "last-watch-flask",
      "iron-crab",
      "tide-clock",
      "ships-boy",
    ]);
    expect([table.sides[1].anchor, table.active, prompt]).toEqual([12, 0, null]);
  });

  it("lets a plain learner do all seven steps and see a Storm, within seven turns", () => {
    const room = start();
    while (!room.match.result) {
      const view = room.seenBy(ANNE);
      if (view.legal.length > 0) room.command(ANNE, learnersMove(view));
      room.wait(1000);
      room.runJobs();
    }
    const { summary } = room.noticesOf(ANNE).at(-1);
    expect(summary).toMatchObject({ outcome: "win", tutorialDone: true });
    expect(summary.tidesSeen.storm).toBeGreaterThan(0);
    expect(summary.turns).toBeLessThanOrEqual(13);
  });

  it("is not done by a win that leaves steps out", () => {
    const room = start().arrange({ board: ["topman"], foe: { anchor: 1 } });
    room.choose(ANNE, "attack");
    expect(room.noticesOf(ANNE).at(-1).summary).toMatchObject({
      outcome: "win",
      tutorialDone: false,
    });
  });
});

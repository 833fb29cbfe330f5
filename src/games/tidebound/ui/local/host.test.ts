import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { DAY_MS, Dice, LANGUAGES, publicStream } from "#kernel";
import { STOCK_DECKS } from "../../content/decks.ts";
import { matchFileOf, transcriptOf } from "../../kinds/match/file.ts";
import { NO_COSMETICS } from "../../kinds/match/protocol.ts";
import { matchKind } from "../../kinds/match.ts";
import { advise } from "../board/coaching.ts";
import { movesOf } from "../board/moves.ts";
import { Playback } from "../board/playback.ts";
import { cardIdAt } from "../board/spots.ts";
import { LocalHost } from "./host.ts";
import {
  hasLocalMatch,
  loadLocalMatch,
  localPlayerId,
  openLocalMatch,
  startLocalMatch,
} from "./store.ts";

const thinker = { think: async (job) => matchKind.work(job), stop() {} };
const deckAt = (index) => ({ ...STOCK_DECKS[index % STOCK_DECKS.length], name: null });

/** Makes the next duel's shuffle depend on `seed` alone. */
function fixChance(seed: number) {
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.fill(seed));
}

function runHost(listener = () => {}) {
  const host = new LocalHost(loadLocalMatch(), thinker);
  host.run(listener);
  return host;
}

async function untilMyMove(host: LocalHost) {
  while (host.view(0).actor === 1) await vi.advanceTimersByTimeAsync(1000);
  return host.view(0);
}

function startTutorial(listener?) {
  const player = { id: localPlayerId(0), name: "Anne" };
  openLocalMatch({ type: "openTutorial", player, cosmetics: NO_COSMETICS });
  return runHost(listener);
}

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("a local match", () => {
  it("resumes where it was left, however long ago", async () => {
    startLocalMatch({ mode: "offline", level: "easy", deck: deckAt(0) });
    const left = await untilMyMove(runHost());
    await vi.advanceTimersByTimeAsync(30 * DAY_MS);
    expect(runHost().view(0)).toEqual(left);
    expect(hasLocalMatch()).toBe(true);
  });

  it("is not replaced by one whose deck is illegal", () => {
    startLocalMatch({ mode: "hotSeat", decks: [deckAt(0), deckAt(1)] });
    const before = loadLocalMatch();
    const short = { ...deckAt(0), cards: { topman: 3 } };
    expect(startLocalMatch({ mode: "hotSeat", decks: [short, deckAt(1)] })).toContain("40");
    expect(loadLocalMatch()).toEqual(before);
  });

  it.each(STOCK_DECKS.map((_, index) => index))(
    "offers only gestures on pieces in sight, and is told in both languages (deck %i)",
    (index) => {
      fixChance(index);
      startLocalMatch({ mode: "hotSeat", decks: [deckAt(index), deckAt(index + 3)] });
      const host = runHost();
      const dice = new Dice(publicStream(`gestures ${index}`));
      for (let { actor } = host.view(0); actor !== null; { actor } = host.view(0)) {
        const view = host.view(actor);
        const { hand, reason, graveyard } = view.table.sides[actor];
        const offered = view.prompt?.zone === "graveyard" ? graveyard : hand;
        const inSight = [...offered, ...view.table.sides.flatMap((side) => side.board)];
        const pressed = movesOf(view).flatMap(({ from, to }) => [cardIdAt(from), cardIdAt(to)]);
        expect(pressed.filter((id) => id && !inSight.some((card) => card.id === id))).toEqual([]);

        const sober = view.legal.filter(({ type }) => type !== "play" || reason > 0);
        expect(host.send(actor, dice.pick(sober))).toBeUndefined();
      }
      const view = host.view(0);
      for (const language of LANGUAGES) {
        const { lines } = transcriptOf(JSON.stringify(matchFileOf(view, view.table)), language);
        expect(lines.filter((line) => /undefined|null|NaN|\[object|\w {2}/.test(line))).toEqual([]);
      }
    },
  );
});

describe("the enemy's turn", () => {
  async function watchTutorsTurn(speed: number) {
    let playback: Playback;
    const host = startTutorial((stepsFor) => playback.receive(host.view(0), stepsFor(0)));
    playback = new Playback(host.view(0));
    playback.speed = speed;
    host.send(0, { type: "endTurn" });
    const isPlay = () => playback.scene.get().step?.events.some(({ type }) => type === "played");
    while (!isPlay()) await vi.advanceTimersByTimeAsync(1);
    return { host, playback, isPlay };
  }

  it.each([
    [1, 700],
    [2, 350],
  ])("at speed %i shows each action for %i ms", async (speed, durationMs) => {
    const { isPlay } = await watchTutorsTurn(speed);
    await vi.advanceTimersByTimeAsync(durationMs - 2);
    expect(isPlay()).toBe(true);
    await vi.advanceTimersByTimeAsync(2);
    expect(isPlay()).toBeFalsy();
  });

  it("can be skipped to the table that the next move applies to", async () => {
    const { host, playback } = await watchTutorsTurn(1);
    expect(playback.scene.get()).toMatchObject({ behind: true, table: { turn: 2 } });
    playback.skip();
    expect(playback.scene.get()).toMatchObject({ behind: false, table: host.view(0).table });
  });

  it("is jumped over when its beats were missed", async () => {
    const host = startTutorial();
    const playback = new Playback(host.view(0));
    host.send(0, { type: "endTurn" });
    playback.receive(await untilMyMove(host), []);
    expect(playback.scene.get()).toMatchObject({ behind: false, table: { turn: 3 } });
  });
});

describe("the coach", () => {
  function obey(view) {
    const { card, verb } = advise(view, view.tutorial);
    if (view.prompt) return view.legal[0];
    if (card === undefined) return { type: "endTurn" };
    const guards = view.table.sides[1].board.filter(({ guard }) => guard).map(({ id }) => id);
    const advised = view.legal.filter((command) => command.type === verb && command.card === card);
    return advised.find(({ target }) => guards.includes(target)) ?? advised[0];
  }

  it.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])(
    "leads through all seven steps a learner who first made %i moves of their own",
    async (strayMoves) => {
      const host = startTutorial();
      const dice = new Dice(publicStream(`stray ${strayMoves}`));
      let view = host.view(0);
      for (let move = 0; !view.result; move++) {
        const { reason } = view.table.sides[0];
        const sober = view.legal.filter(({ type }) => type !== "play" || reason > 0);
        expect(host.send(0, move < strayMoves ? dice.pick(sober) : obey(view))).toBeUndefined();
        view = await untilMyMove(host);
      }
      expect(Object.keys(view.tutorial).filter((step) => !view.tutorial[step])).toEqual([]);
    },
  );
});

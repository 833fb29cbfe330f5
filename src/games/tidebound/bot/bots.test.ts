import { describe, expect, it } from "vitest";
import { Dice, meetsTarget, publicStream } from "#kernel";
import { STARTERS } from "../content/decks.ts";
import { LIBRARY } from "../content/library.ts";
import { Bout, ending } from "../testing/bout.ts";
import { balanceSimulation } from "./balance-simulation.ts";
import { playBatch } from "./batches.ts";
import { bot, playMatch } from "./self-play.ts";

/** Lets a bot make seat 0's moves for as long as they are its to make this turn. */
function turnOf(level, bout, seed = 1) {
  const dice = new Dice(publicStream(seed));
  const { turn } = bout.duel;
  while (
    !bout.duel.result &&
    bout.duel.turn === turn &&
    (bout.duel.prompt?.seat ?? bout.duel.active) === 0
  ) {
    bout.send(bot(level)(LIBRARY, bout.duel, 0, dice));
  }
  return bout;
}

describe.each(["easy", "normal", "hard"])("the %s bot", (level) => {
  it("takes a lethal attack", () => {
    const bout = new Bout({ board: ["topman", "boarder"], foe: { anchor: 5, board: ["lookout"] } });
    expect(turnOf(level, bout).duel.result?.winner).toBe(0);
  });

  it("does not sink itself for a card", () => {
    expect(
      turnOf(level, new Bout({ anchor: 4, reason: 0, hand: ["topman"] })).duel.result,
    ).toBeNull();
  });
});

describe("Easy", () => {
  it("never chooses to owe more than 1", () => {
    const policies = [bot("easy"), bot("easy")];
    const debts = ["a", "b", "c", "d", "e"]
      .flatMap(
        (seed) => playMatch(LIBRARY, { decks: [STARTERS[1], STARTERS[2]], policies, seed }).log,
      )
      .filter(({ source }) => source?.type === "debt");
    expect(new Set(debts.map(({ amount }) => amount))).toEqual(new Set([1]));
  });
});

describe("Normal", () => {
  it("clears a Guard to make way for the last blow", () => {
    const bout = new Bout({
      board: ["topman", "trench-angler"],
      foe: { anchor: 3, board: ["pikeman"] },
    });
    expect(turnOf("normal", bout).duel.result?.winner).toBe(0);
  });

  it("reads the forecast: it keeps a Glass Jelly in hand when a Storm is next", () => {
    const hand = (tide) =>
      turnOf("normal", new Bout({ tide, reason: 1, hand: ["glass-jelly"] })).cards("hand");
    expect([hand("calm"), hand(ending("swell"))]).toEqual([[], ["glass-jelly"]]);
  });

  it("bends the tide to sink the weaker ship", () => {
    const bout = new Bout({ tide: "storm", board: ["cracked-barometer"], foe: { anchor: 2 } });
    expect(turnOf("normal", bout).duel.result).toEqual({ winner: 0, cause: "sunk" });
  });

  it("springs a Mine on an attacker that it kills", () => {
    const bout = new Bout({ board: ["drifting-mine"], foe: { board: ["bosun"] } })
      .endTurn()
      .attack("bosun");
    expect(turnOf("normal", bout).cards("graveyard", 1)).toEqual(["bosun"]);
  });

  it.each(["easy", "reckless"])("beats the %s player three times out of four", (of) => {
    const { seatZeroWins, matches } = playBatch({ of, firstSeed: 0, matches: 32 });
    expect([matches, seatZeroWins <= 8]).toEqual([32, true]);
  });
});

describe("the simulation", () => {
  const options = { seeds: 1, flags: ["cards"] };
  const results = balanceSimulation.plan(options).map(balanceSimulation.play);

  it("finishes a match for each pairing and contest, and gives two rates for each card", () => {
    const { finished, failures, measures } = balanceSimulation.report(results, options);
    expect([finished, failures]).toEqual([20, []]);
    expect(measures.filter(({ name }) => name.startsWith("kraken:"))).toHaveLength(2);
    expect(measures.every(({ value }) => Number.isFinite(value))).toBe(true);
  });

  it("misses its target when a deck wins everything", () => {
    const lopsided = results.map(({ batch, tally }) => ({
      batch,
      tally: { ...tally, seatZeroWins: tally.matches },
    }));
    const { measures } = balanceSimulation.report(lopsided, options);
    const winner = measures.find(({ name }) => name === "% won by starter-boarding");
    expect([winner.value, meetsTarget(winner)]).toEqual([100, false]);
  });
});

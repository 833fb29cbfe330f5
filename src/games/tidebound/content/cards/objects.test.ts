import { expect } from "vitest";
import { describeCards } from "../../testing/card-trials.ts";
import { OBJECTS } from "./objects.ts";

// Unless a test says otherwise, each side has 20 Anchor and 6 Reason, in a Calm that lasts 50 turns.

const damageOn = (side) => side.board.map(({ damage }) => damage);

describeCards(OBJECTS, {
  "last-watch-flask gives 2 Reason"({ play, use }) {
    expect([play().you.reason, use().you.reason]).toEqual([5, 7]);
  },
  "ballast-lever scuttles a Structure of yours, even hidden, for 2 Reason"({ use }) {
    const bout = use({ tide: "abyss", board: ["log-boom", "driftwood-raft"] }, "driftwood-raft");
    expect([bout.cards("board"), bout.you.reason, bout.you.anchor]).toEqual([["log-boom"], 7, 22]);
    expect(() => use()).toThrow("no_target");
  },
  "salvage-grapple returns a Structure or Equipment of cost 3 or less, with 1 Reason and 2 Anchor"({
    use,
  }) {
    const bout = use({ graveyard: ["topman", "sea-fort", "log-boom", "cutlass"] });
    expect(bout.legal).toHaveLength(2);
    expect([bout.send(bout.legal[1]).cards("hand"), bout.you.reason, bout.you.anchor]).toEqual([
      ["cutlass"],
      6,
      22,
    ]);
  },
  "powder-keg deals 3 to a unit or a visible Structure"({ use }) {
    const foe = { board: ["iron-crab", "log-boom"] };
    expect(foe.board.map((target) => damageOn(use({ foe }, target).foe))).toEqual([
      [3, 0],
      [0, 3],
    ]);
  },
  "bottled-wave deals 2 to all units, or 3 in Storm"({ use }) {
    const bouts = ["calm", "storm"].map((tide) =>
      use({ tide, board: ["bosun"], foe: { board: ["bosun", "log-boom"] } }),
    );
    expect(bouts.map(({ you, foe }) => [...damageOn(you), ...damageOn(foe)])).toEqual([
      [2, 2, 0],
      [3, 3, 0],
    ]);
  },
  "cracked-barometer amplifies, maintains or intensifies, and gives 1 Reason"({ use }) {
    expect([0, 1, 2].map((option) => use().choose(option).tide)).toMatchObject([
      { amplified: true },
      { maintains: 1 },
      { intensity: 2 },
    ]);
    expect(use().choose(0).you.reason).toBe(6);
  },
  "mad-compass flips the tide and draws"({ use }) {
    const bout = use({ tide: "storm" });
    expect([bout.tide.ebbing, bout.you.hand.length]).toEqual([true, 1]);
  },
  "hatchet destroys an enemy Equipment, Object or Anomaly"({ use }) {
    const foe = { board: ["topman", "cutlass", "powder-keg", "dead-calm"] };
    for (const target of foe.board.slice(1)) {
      expect(use({ foe }, target).cards("graveyard", 1)).toEqual([target]);
    }
    expect(() => use({ foe }, "topman")).toThrow("bad_target");
  },
  "watch-glass shortens the tide by 2 and heals 3"({ use }) {
    expect([use().tide.turnsLeft, use().you.anchor]).toEqual([48, 23]);
  },
  "bilge-pump heals 7, or 9 in Calm"({ use }) {
    expect(["swell", "calm"].map((tide) => use({ tide }).you.anchor)).toEqual([27, 29]);
  },
  "wind-knot feeds a Storm or hastens any other tide, and gives 2 Reason"({ use }) {
    expect(use({ tide: "storm" }).tide).toMatchObject({ intensity: 2, turnsLeft: 52 });
    expect([use().tide.turnsLeft, use().you.reason]).toEqual([48, 6]);
  },
  "black-spot drains 2, and the enemy chooses a card to discard"({ use }) {
    const bout = use({ foe: { hand: ["grog", "topman"] } });
    expect([bout.foe.reason, bout.duel.prompt]).toEqual([
      4,
      { seat: 1, type: "discard", count: 1 },
    ]);
    expect(bout.send(bout.legal[0]).cards("hand", 1)).toEqual(["grog"]);
  },
  "diving-bell jumps, and gives your Deep Creatures +1/+2"({ use }) {
    const bout = use({ board: ["black-mass", "topman"] });
    expect([bout.tide.state, bout.stats("black-mass"), bout.stats("topman")]).toEqual([
      "abyss",
      "5/7",
      "3/2",
    ]);
  },
  "chain-shot deals 1 to all enemy units and 3 more to one"({ use }) {
    expect(damageOn(use({ foe: { board: ["bosun", "iron-crab"] } }, "iron-crab").foe)).toEqual([
      1, 4,
    ]);
  },
  "bottled-maelstrom destroys all units and amplifies the tide"({ use }) {
    const bout = use({ board: ["topman"], foe: { board: ["old-cachalot", "log-boom"] } });
    expect([bout.cards("board"), bout.cards("board", 1), bout.tide.amplified]).toEqual([
      [],
      ["log-boom"],
      true,
    ]);
  },
});

import { describe, expect, it } from "vitest";
import { Bout, ending } from "../../testing/bout.ts";

const causes = (side) => side.graveyard.map(({ card, cause }) => `${card} ${cause}`);

describe("Slots", () => {
  const full = { ship: "courlis", board: ["sardine-shoal", "topman", "topman", "topman"] };

  it("a full board refuses permanents, but not one-use Equipment", () => {
    const bout = new Bout({ ...full, hand: ["ships-boy", "deck-harpoon", "grog"] });
    expect(() => bout.play("ships-boy")).toThrow("board_full");
    expect(() => bout.play("deck-harpoon", "topman")).toThrow("board_full");
    expect(causes(bout.play("grog", "topman").you)).toEqual(["grog used"]);
  });

  it("a summon stops when the board is full, and a token leaves no card", () => {
    const bout = new Bout(full).scuttle("sardine-shoal");
    expect(bout.cards("board")).toEqual(["topman", "topman", "topman", "fry"]);
    expect(bout.scuttle("fry").cards("graveyard")).toEqual(["sardine-shoal"]);
  });
});

describe("Equipment", () => {
  it("needs a friendly unit", () => {
    const bout = new Bout({
      hand: ["deck-harpoon"],
      board: ["log-boom"],
      foe: { board: ["topman"] },
    });
    for (const bearer of [undefined, "log-boom", "topman"]) {
      expect(() => bout.play("deck-harpoon", bearer)).toThrow("needs_bearer");
    }
  });

  it("kills its damaged bearer when its bonus ends, and goes with it", () => {
    const bout = new Bout({
      tide: ending("storm"),
      board: ["topman", "red-deck-lamp", "powder-keg"],
    });
    expect(bout.stats("topman")).toBe("5/4");
    expect(bout.break("powder-keg", "topman").stats("topman")).toBe("5/1");
    expect(causes(bout.endTurn().you)).toEqual([
      "powder-keg broken",
      "topman destroyed",
      "red-deck-lamp destroyed",
    ]);
  });

  it("takes its bonus away when it leaves", () => {
    expect(
      new Bout({ board: ["topman", "deck-harpoon"] }).scuttle("deck-harpoon").stats("topman"),
    ).toBe("3/2");
  });
});

describe("leaving the board", () => {
  it("scuttling an Object does not break it", () => {
    const bout = new Bout({ board: ["last-watch-flask"] }).scuttle("last-watch-flask");
    expect([bout.you.reason, ...causes(bout.you)]).toEqual([6, "last-watch-flask scuttled"]);
  });

  it("being destroyed is not being scuttled", () => {
    const bout = new Bout({ board: ["topman"], foe: { board: ["current-regulator"] } });
    expect(bout.attack("topman", "current-regulator").cards("hand", 1)).toEqual([]);
  });

  it("durations fall on both players' turns, and expiry is not scuttling", () => {
    const bout = new Bout({ hand: ["current-regulator"] }).play("current-regulator").endTurn(5);
    expect(bout.permanent("current-regulator").turnsLeft).toBe(1);
    expect(causes(bout.endTurn().you)).toEqual(["current-regulator expired"]);
    expect(bout.log.some(({ type }) => type === "tideAltered")).toBe(false);
  });

  it("a card that returns is as new", () => {
    const bout = new Bout({ hand: ["giant-squid"], foe: { board: ["log-boom", "surgeon"] } });
    const { id } = Object.assign(bout.permanent("surgeon"), { damage: 2 });
    bout.play("giant-squid").endTurn().play("surgeon");
    expect(bout.stats("surgeon")).toBe("1/3");
    expect(bout.permanent("surgeon").id).not.toBe(id);
  });
});

describe("a hidden Structure", () => {
  it("is out of reach of enemy attacks and effects", () => {
    const bout = new Bout({ board: ["topman", "powder-keg"], foe: { board: ["sunken-chest"] } });
    expect(() => bout.attack("topman", "sunken-chest")).toThrow("target_hidden");
    expect(() => bout.break("powder-keg", "sunken-chest")).toThrow("bad_target");
  });

  it("shows the opponent its cost and nothing else", () => {
    const bout = new Bout({ hand: ["sunken-chest"] }).play("sunken-chest");
    expect(bout.table(1).sides[0].board).toEqual([{ id: expect.any(Number), card: null, cost: 2 }]);
    expect(bout.table(0).sides[0].board).toMatchObject([{ card: "sunken-chest", hidden: true }]);
  });

  it("does not become visible by being played visible", () => {
    expect(
      new Bout({ tide: "abyss", hand: ["sunken-chest"] }).play("sunken-chest").you.reason,
    ).toBe(4);
  });
});

describe("affinity", () => {
  it("replaces printed stats, and bonuses then add", () => {
    expect(
      new Bout({ tide: "abyss", board: ["blind-moray", "deck-harpoon"] }).stats("blind-moray"),
    ).toBe("5/2 riposte 1");
  });

  it("destroys on arrival too", () => {
    const bout = new Bout({ tide: "storm", hand: ["glass-jelly"] }).play("glass-jelly");
    expect(causes(bout.you)).toEqual(["glass-jelly destroyed"]);
  });

  it("Power stops at 0", () => {
    expect(new Bout({ board: ["ships-boy", "dead-calm"] }).stats("ships-boy")).toBe("0/2");
  });
});

describe("shields", () => {
  it("reduce only the first matching loss of each turn", () => {
    const bout = new Bout({ board: ["topman", "boarder"], foe: { board: ["float-cage"] } });
    expect(bout.attack("topman").foe.anchor).toBe(19);
    expect(bout.attack("boarder").foe.anchor).toBe(17);
    expect(bout.endTurn(2).attack("boarder").foe.anchor).toBe(17);
  });

  it("apply oldest first, and are spent only if they reduced something", () => {
    const bout = new Bout({
      board: ["boarder", "ships-boy"],
      foe: { board: ["float-cage", "float-cage"] },
    });
    expect(bout.attack("boarder").foe.board.map(({ spentShields }) => spentShields)).toEqual([
      1, 0,
    ]);
    expect(bout.attack("ships-boy").foe.anchor).toBe(20);
  });

  it("do not soften the Abyss's trim", () => {
    expect(
      new Bout({ tide: ending("storm"), reason: 10, board: ["old-sea-dog"] }).endTurn().you.reason,
    ).toBe(8);
  });
});

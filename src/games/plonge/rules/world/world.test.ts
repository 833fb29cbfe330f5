import { describe, expect, it } from "vitest";
import { Dice, publicStream } from "#kernel";
import { ALWAYS, column, fact, not, set } from "../../content/script.ts";
import { Player } from "../../testing/player.ts";
import { calm, smallWorld, WORDS } from "../../testing/small-world.ts";
import { hurtHero } from "../combat/wounds.ts";
import {
  type Action,
  doorInfo,
  itemCount,
  levelOf,
  notesOf,
  routeTo,
  type Special,
  stat,
  steer,
  wares,
} from "../index.ts";
import { drawSpecial } from "./links.ts";

const world = smallWorld();
const give = (item: string, amount: number): Action => ({ do: "give", item, amount });
const doors = (player: Player) => player.save.place.doors.map(({ kind, to }) => `${kind} ${to}`);

describe("the end of a dive", () => {
  function laden() {
    const player = new Player(world, { setup: [give("fromage", 4)], room: "second" });
    player.run(give("fromage", 7), give("erable", 1), give("steak", 2), { do: "earn", amount: 23 });
    return player;
  }

  it.each([
    ["knockedOut", (player: Player) => hurtHero(player.game, 100)],
    ["exhausted", (player: Player) => Object.assign(player.save.hero, { endurance: 100 })],
    ["gaveUp", (player: Player) => player.order({ type: "retreat" })],
  ])("%s loses half of each ingredient gathered, but no coin or quest item", (outcome, fall) => {
    const player = laden();
    fall(player);
    player.wait(0.2);
    expect(player.save).toMatchObject({ dive: null, coins: 23, day: 2, collapsed: true });
    expect(player.save.stock).toEqual({ fromage: 8, erable: 1, steak: 2 });
    expect(player.save.prompts).toMatchObject([{ summary: { outcome, lost: { fromage: 3 } } }]);
  });

  it("is free wherever the doors are open, and the next starts with full bars", () => {
    const player = laden();
    player.run({ do: "winFight" });
    player.dismiss();
    player.save.hero.hp = 1;
    player.order({ type: "retreat" });
    player.dismiss();
    player.dive();
    expect([player.save.stock.fromage, player.save.hero.hp, levelOf(player.game)]).toEqual([
      11, 100, 1,
    ]);
  });
});

describe("doors", () => {
  const gates = [{ needs: fact("flag"), hint: WORDS, onBlocked: [set("passing")] }];
  const master = smallWorld({
    rooms: {
      first: calm({ exits: [{ to: "cellar", side: "north", gates }] }),
      second: calm(),
      third: calm(),
      cellar: calm({ exits: [{ to: "third", side: "east", when: fact("lasting") }] }),
    },
  });

  it("are taken by walking into them", () => {
    const player = new Player(master, { room: "first" });
    player.hold({ move: 0 }, 185);
    expect(player.save.place.id).toBe("second");
  });

  it("say what their gate needs, and open once it is met", () => {
    const player = new Player(master, { room: "first" });
    player.goTo("cellar");
    expect(player.seen("barred")).toEqual([{ type: "barred", hint: WORDS }]);
    expect([player.save.place.id, player.save.ledgers.run.facts]).toEqual([
      "first",
      { passing: 1 },
    ]);
    player.run(set("flag"));
    expect(doorInfo(player.game, player.save.place.doors[0]).gate).toBeUndefined();
    player.goTo("cellar");
    expect(doors(player)).toEqual(["back first"]);
  });

  it("lead back only along the path taken on this dive", () => {
    const player = new Player(master, { room: "first", setup: [set("flag"), set("lasting")] });
    player.goTo("cellar");
    player.goTo("third");
    expect(doors(player)).toEqual(["next hall", "back cellar"]);
    expect(routeTo(player.game, "second")).toEqual({ kind: "door", door: 1, rooms: 3 });
  });

  it("before a portal, first list the quests that it would erase", () => {
    const quest = { name: WORDS, starts: ALWAYS, steps: [{ id: "do", hint: WORDS, leads: [] }] };
    const quests = {
      errand: { ...quest, scope: "dimension" },
      saga: { ...quest, scope: "meta" },
    } as const;
    const player = new Player({ ...master, quests }, { room: "third" });
    player.goTo("hall");
    expect(player.save.prompts).toMatchObject([{ kind: "threshold", quests: ["errand"] }]);
    player.order({ type: "choose", index: 0 });
    expect(player.save.place.id).toBe("hall");
  });

  it("and elements appear and disappear as their conditions change", () => {
    const element = {
      id: "sign",
      name: WORDS,
      sprite: "placard",
      at: [5, 5],
      when: fact("flag"),
      until: fact("lasting"),
    } as const;
    const player = new Player(smallWorld({ rooms: { ring: calm({ elements: [element] }) } }), {
      room: "ring",
    });
    const present = [set("passing"), set("flag"), set("lasting")].map((action) => {
      player.run(action);
      return player.save.place.elements.length;
    });
    expect(present).toEqual([0, 1, 0]);
  });
});

describe("special rooms", () => {
  const special = (room: string, percent: number, weight: number): Special => ({
    room,
    mode: "replace",
    at: ["second"],
    percent,
    weight,
  });

  it("appear at the highest chance among them, then by weight", () => {
    const dice = new Dice(publicStream("specials"));
    const draws = Array.from(
      { length: 20_000 },
      () => drawSpecial(dice, [special("x", 30, 1), special("y", 10, 3)])?.room,
    );
    const share = (room?: string) => draws.filter((drawn) => drawn === room).length / 200;
    expect(Math.abs(share() - 70)).toBeLessThan(1);
    expect(Math.abs(share("x") - 7.5)).toBeLessThan(1);
    expect(Math.abs(share("y") - 22.5)).toBeLessThan(1);
  });

  it("when guaranteed, exclude their rivals and take over the case and its door", () => {
    const specials = { rival: special("yard", 99, 1000), sure: special("ring", 100, 1) };
    const player = new Player(smallWorld({ specials }), { room: "first" });
    player.goTo("ring");
    expect([levelOf(player.game), doors(player)]).toEqual([2, ["next third", "back first"]]);
  });

  it("as a detour, lead back to their case", () => {
    const specials = {
      glade: { ...special("ring", 100, 1), mode: "detour", at: ["first"] },
    } as const;
    const player = new Player(smallWorld({ specials }), { room: "first" });
    player.goTo("ring");
    expect(doors(player)).toEqual(["back first"]);
  });

  it("keep their room, as do exits, when a case is inserted before them", () => {
    const master = smallWorld({ specials: { sure: special("ring", 100, 1) } });
    const dimensions = master.dimensions.map((one) => ({
      ...one,
      column: column("yard", "first", "second", "third", "hall"),
    }));
    const player = new Player({ ...master, dimensions }, { room: "first" });
    player.goTo("ring");
    expect([levelOf(player.game), doors(player)]).toEqual([3, ["next third", "back first"]]);
  });
});

describe("harvest spots", () => {
  it("are two, follow their conditions, and regrow only on the next dive", () => {
    const harvest = [{ item: "piment", when: not(fact("flag")) }];
    const player = new Player(smallWorld({ rooms: { first: calm({ harvest }), second: calm() } }), {
      room: "first",
    });
    const [spot] = player.save.place.loot;
    player.until(
      () => itemCount(player.game, "piment"),
      () => ({ move: steer(player.game, spot) }),
    );
    player.goTo("second");
    player.goTo("first");
    expect(player.save.place.loot).toHaveLength(1);
    player.order({ type: "retreat" });
    player.dismiss();
    player.dive();
    expect(player.save.place.loot.map(({ item }) => item)).toEqual(["piment", "piment"]);
  });
});

describe("the metro", () => {
  it("the rame goes to any stop, with a condiment for each five cases skipped", () => {
    const names = Array.from({ length: 12 }, (_, index) => `case-${index + 1}`);
    const rooms = Object.fromEntries(
      names.map((id) => [id, calm({ stop: id === "case-12" ? ALWAYS : undefined })]),
    );
    const dimensions = world.dimensions.map((one) => ({ ...one, column: column(...names) }));
    const player = new Player(smallWorld({ rooms, dimensions }), { room: "case-1" });
    expect(player.order({ type: "ride", room: "case-12" })).toBe("not_now");
    player.run({ do: "open", screen: "rame" });
    expect(player.order({ type: "ride", room: "case-5" })).toBe("unknown");
    player.order({ type: "ride", room: "case-12" });
    player.dismiss();
    expect([levelOf(player.game), player.save.ledgers.dimension.tallies.condiments]).toEqual([
      12, 2,
    ]);
  });

  it("the Étal sells five each of what has been found, a condiment and a rumour", () => {
    const master = smallWorld({ notes: { tip: { kind: "rumour", text: WORDS, when: ALWAYS } } });
    const setup = [give("pois", 1), give("soufre", 1), { do: "earn", amount: 40 } as const];
    const player = new Player(master, {
      room: "ring",
      setup,
      actions: [{ do: "open", screen: "etal" }],
    });
    expect(wares(player.game).map(({ id, price }) => [id, price])).toEqual([
      ["pois", 4],
      ["condiment", 30],
      ["rumour", 15],
    ]);
    const trades = [...Array(6).fill("pois"), "condiment", "rumour"].map((ware) =>
      player.order({ type: "trade", ware }),
    );
    expect(trades.slice(4)).toEqual([null, "sold_out", "coins_short", null]);
    expect([
      player.save.coins,
      itemCount(player.game, "pois"),
      notesOf(player.game).length,
    ]).toEqual([5, 6, 1]);
  });

  it("debris yields to one throw of an explosive dish, and to nothing else", () => {
    const lurkers = [
      { enemy: "debris", at: [9, 6], when: not(fact("flag")), onDefeat: [set("flag")] },
    ] as const;
    const setup = [
      give("soufre", 1),
      { do: "teach", dish: "explosive" },
      { do: "grant", upgrade: "first-pocket" },
    ] as const;
    const player = new Player(smallWorld({ rooms: { first: calm({ lurkers }) } }), { setup });
    player.cook("explosive");
    player.dive();
    player.smite(player.save.place.foes[0]);
    expect(player.seen("resisted")[0]?.icon).toBe("bomb");
    player.hold({ move: 0 }, 30);
    player.press("pocket1");
    player.wait(1);
    expect([player.save.ledgers.dimension.facts, player.save.pockets[0]?.used]).toEqual([
      { flag: 1 },
      1,
    ]);
  });
});

describe("a portal", () => {
  it("keeps what is meta and the weapons, and erases the rest", () => {
    const player = new Player(world, {
      dimension: 2,
      setup: [
        { do: "earn", amount: 200 },
        { do: "hire", staff: "jay", scope: "meta" },
        { do: "hire", staff: "bob", scope: "dimension" },
        { do: "giveWeapon", weapon: "givre" },
        ...["hp", "table", "fryer", "first-pocket"].map(
          (upgrade) => ({ do: "grant", upgrade }) as const,
        ),
        ...[give("fromage", 3), set("flag"), set("lasting")],
      ],
    });
    player.cook("frites");
    player.dive();
    player.run({ do: "travel", room: "hall" });
    expect([player.save.hero.hp, player.save.pockets[0]?.dish]).toEqual([120, "frites"]);
    player.clear();
    player.dismiss();

    const { save } = player;
    expect(save).toMatchObject({ dimension: 3, coins: 0, pockets: [null], dive: null });
    expect([save.stock, save.ledgers.dimension.facts, save.ledgers.meta.facts]).toEqual([
      {},
      {},
      { lasting: 1 },
    ]);
    expect(save.kitchen.workers.map(({ staff }) => staff)).toEqual(["jay"]);
    expect([save.hero.weapons, stat(player.game, "hp")]).toEqual([["louche", "givre"], 100]);
    const count = (id: string) =>
      save.kitchen.pieces.filter(({ furniture }) => furniture === id).length;
    expect([count("table"), count("fryer"), save.ledgers.meta.recipes.poutine]).toEqual([3, 2, 1]);
  });

  it("leads to a dimension whose modifiers take conditions, from the moment that they hold", () => {
    const modifiers = [{ stat: "drain", percent: -100, when: fact("lasting") }] as const;
    const player = new Player(
      smallWorld({ dimensions: world.dimensions.map((one) => ({ ...one, modifiers })) }),
      { room: "second" },
    );
    player.wait(0.5);
    player.run(set("lasting"));
    player.wait(0.5);
    expect(player.save.hero.endurance / 6000).toBe(299.5);
  });
});

import { describe, expect, it } from "vitest";
import { range } from "#kernel";
import {
  type Action,
  copyOf,
  holds,
  itemCount,
  type Meal,
  openGame,
  order,
  recall,
  sceneOf,
  tick,
} from "../../rules/index.ts";
import { Player } from "../../testing/player.ts";
import { MASTER } from "../index.ts";
import { fact, hired, owns, set } from "../script.ts";

const POCKET: Action = { do: "grant", upgrade: "first-pocket" };
const fries = (spice: Meal["spice"]): Meal => ({
  kind: "meal",
  dish: "frites",
  spice,
  perfect: false,
  plated: false,
  used: 0,
});

describe("the second dimension's race", () => {
  it("cannot be won without the frost gun, loses nothing, and brings the emissary, once", () => {
    const player = new Player(MASTER, { dimension: 2, room: "piste" });
    player.dismiss();
    player.order({
      type: "assist",
      assists: { ...player.save.assists, damagePercent: 0, halfDrain: true },
    });
    player.run({ do: "give", item: "pois", amount: 6 });
    const [jay] = player.save.place.foes;
    player.smite(jay, 50);
    expect(jay?.hp).toBe(jay?.hpMax);

    expect(player.until(() => !player.save.dive)).toBeLessThan(40 * 60);
    expect([itemCount(player.game, "pois"), player.save.pockets]).toEqual([6, []]);
    player.dismiss();
    expect(player.save.pockets).toEqual([null]);

    const reloaded = openGame(MASTER, copyOf(player.save));
    order(reloaded, { type: "equip", slot: 0, weapon: "hands" });
    tick(reloaded, 0);
    expect(reloaded.save.prompts).toEqual([]);
  });

  it("takes a hot dish for the gun, even one cooked before Gab asked", () => {
    const player = new Player(MASTER, { dimension: 2, setup: [POCKET] });
    player.cook("frites");
    player.dive();
    player.dismiss();
    player.run({ do: "travel", room: "grue" });
    player.dismiss();
    player.clear();
    player.dismiss();
    player.run(set("map"));
    player.use("element:gab");
    player.dismiss();
    expect([holds(player.game, owns("givre")), player.save.pockets]).toEqual([true, [null]]);
  });
});

describe("MLD in the third dimension", () => {
  it.each([
    ["spicy", false],
    ["lava", true],
  ] as const)("offered a %s dish, joins and opens the hall: %s", (spice, isMoved) => {
    const player = new Player(MASTER, { dimension: 3, room: "republique", setup: [POCKET] });
    player.dismiss();
    player.save.pockets = [fries(spice)];
    player.use("element:mld");
    player.dismiss();
    expect(player.save.pockets).toEqual([isMoved ? null : fries(spice)]);
    expect([holds(player.game, hired("mld")), player.seen("fightStarted")]).toEqual([isMoved, []]);
    player.goTo("hall");
    expect(player.seen("barred")).toHaveLength(isMoved ? 0 : 1);
  });
});

describe("a customer won in an earlier world", () => {
  it.each([
    { isRemembered: false, fights: true, debt: 120 },
    { isRemembered: true, fights: false, debt: 40 },
  ])("is cheaper to win again: the pieuvre, %o", ({ isRemembered, fights, debt }) => {
    const memory = isRemembered ? [set("pieuvre_memory")] : [];
    const setup: Action[] = [...memory, { do: "earn", amount: 200 }];
    const player = new Player(MASTER, { dimension: 3, room: "casino", setup });
    player.dismiss();
    expect(player.save.place.battle !== null).toBe(fights);
    player.clear();
    player.dismiss();
    player.wait(3);

    const coins = player.save.coins;
    player.use("element:pieuvre");
    player.dismiss();
    expect([holds(player.game, fact("etal")), coins - player.save.coins]).toEqual([true, debt]);
  });

  it.each([
    { isRemembered: false, beaten: 10 },
    { isRemembered: true, beaten: 3 },
  ])("is quicker to win again: Steve, %o", ({ isRemembered, beaten }) => {
    const setup = isRemembered ? [set("steve_memory")] : [];
    const player = new Player(MASTER, { dimension: 3, room: "republique", setup });
    const hasCome = range(beaten).map(() => {
      player.dismiss();
      player.smite(player.meet("steve"));
      player.dismiss();
      return holds(player.game, fact("steve"));
    });
    expect(hasCome.indexOf(true)).toBe(beaten - 1);
  });
});

describe("the roof", () => {
  function winOnTheRoof(player: Player) {
    player.dismiss();
    player.dive();
    player.dismiss();
    player.run({ do: "travel", room: "toit" });
    for (let beats = 0; player.save.dive && beats < 50; beats++) {
      player.dismiss();
      player.clear();
    }
    player.dismiss();
  }

  it("gives the satisfying ending with seven quests, keeps everything, then the true one with eight", () => {
    const setup: Action[] = [
      ...[set("healed"), set("companions", 7)],
      { do: "giveWeapon", weapon: "fourchette" },
      { do: "hire", staff: "bob", scope: "meta" },
      { do: "earn", amount: 50 },
    ];
    const player = new Player(MASTER, { dimension: 4, setup });
    const endings = () => ["satisfying", "true"].map((id) => recall(player.game, "endings", id));
    player.shield();
    winOnTheRoof(player);
    expect([endings(), player.save.dimension, player.save.dive]).toEqual([[1, 0], 4, null]);
    expect(
      [fact("ending_ok"), fact("healed"), hired("bob")].map((one) => holds(player.game, one)),
    ).toEqual([true, true, true]);
    expect(player.save.coins).toBeGreaterThanOrEqual(50);
    expect(player.order({ type: "equip", slot: 0, weapon: "fourchette" })).toBeNull();

    player.run(set("companions", 8));
    winOnTheRoof(player);
    expect([endings(), holds(player.game, fact("ending_true")), player.save.dimension]).toEqual([
      [1, 1],
      true,
      4,
    ]);
  });
});

describe("the writing", () => {
  it("keeps every scene to twelve lines", () => {
    expect(Object.entries(MASTER.scenes).filter(([, { lines }]) => lines.length > 12)).toEqual([]);
  });

  it.each(
    Object.entries({
      bob: 1,
      eltuna: 2,
      jay: 2,
      gab: 3,
      "gars-rond": 3,
      mld: 3,
      saule: 4,
      abominable: 4,
    }),
  )(
    "gives %s three remarks in each dimension from %i, and one after a collapse",
    (staff, first) => {
      for (let dimension = first; dimension <= 4; dimension++) {
        const setup: Action[] = [{ do: "hire", staff, scope: "meta" }];
        const player = new Player(MASTER, { dimension, setup });
        player.dismiss();
        const heard = [false, false, false, true].map((hasCollapsed) => {
          player.save.collapsed = hasCollapsed;
          player.use(`worker:${staff}`);
          const lines = sceneOf(player.game)?.lines.filter(({ who }) => who === staff);
          player.dismiss();
          return lines?.[0]?.text.fr ?? [];
        });
        expect(new Set(heard.flat()).size).toBe(4);
      }
    },
  );
});

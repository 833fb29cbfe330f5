import { describe, expect, it } from "vitest";
import { fact, set } from "../../content/script.ts";
import { Player } from "../../testing/player.ts";
import { calm, smallWorld, street } from "../../testing/small-world.ts";
import {
  BEAT_TICKS,
  BUTTON,
  beatOffset,
  distance,
  type Fight,
  holds,
  nextGate,
  steer,
  weaponInHand,
} from "../index.ts";
import { holdsTheRoom } from "../prompts.ts";
import { hitFoe } from "./damage.ts";
import { addShot } from "./shots.ts";
import { hurtHero, hurtWard } from "./wounds.ts";

const world = smallWorld();
const seconds = (player: Player) => player.save.hero.endurance / 6000;

function fighting(fight: Fight, dimension = 1) {
  const master = smallWorld({
    fights: { trial: { onWin: [{ do: "add", fact: "flag" }], ...fight } },
  });
  return new Player(master, {
    dimension,
    room: "ring",
    actions: [{ do: "fight", fight: "trial" }],
  });
}

const hasWon = (player: Player) => holds(player.game, fact("flag"));
const BOSS: Fight = { goal: { kind: "boss" }, foes: [{ enemy: "ti-gras" }] };

describe("an ordinary room", () => {
  it("opens at 12 kills in the second dimension, has 3 stragglers after, and 6 kills next dive", () => {
    const player = new Player(world, { dimension: 2, room: "first" });
    player.goTo("second");
    player.clear();
    expect(player.seen("killed")).toHaveLength(12);
    player.dismiss();
    player.wait(2);

    player.goTo("first");
    expect(player.save.place.foes).toEqual([]);
    player.goTo("second");
    const { place, coins } = player.save;
    expect([place.foes.length, place.battle]).toEqual([3, null]);
    player.wait(0.8);
    for (const foe of [...place.foes]) player.smite(foe);
    player.wait(2);
    expect(player.save.coins).toBe(coins);

    player.order({ type: "retreat" });
    player.dismiss();
    player.dive();
    player.goTo("second");
    expect(player.save.place.battle?.quota).toBe(6);
  });

  it.each([1, 2, 3, 4, 5, 6])(
    "sends 4 to 6 mixed enemies, marked 0.8 s ahead, 4 tiles away (seed %i)",
    (seed) => {
      const player = new Player(world, { room: "second", seed });
      player.hold({});
      const { foes } = player.save.place;
      expect([4, 5, 6]).toContain(foes.length);
      expect(new Set(foes.map(({ enemy }) => enemy)).size).toBeGreaterThan(1);
      for (const foe of foes) {
        expect(foe.arriving).toBe(48);
        expect(distance(foe, player.save.hero)).toBeGreaterThanOrEqual(4000);
      }
    },
  );

  it("drops a coin a kill, which flies to the hero when the doors open", () => {
    const player = new Player(world, { room: "second" });
    player.clear();
    player.dismiss();
    player.wait(2);
    expect(player.save.coins).toBe(12);
    expect(player.save.place.loot.map(({ rooted }) => rooted)).toEqual([true, true]);
  });

  it("drains endurance only while its doors are shut", () => {
    const player = new Player(world, { room: "first" });
    player.wait(5);
    expect(seconds(player)).toBe(300);
    player.goTo("second");
    player.wait(0.5);
    expect(seconds(player)).toBe(299.5);
  });

  it("has a hazard that hurts enemies too", () => {
    const rows = [...Array(11).fill(".".repeat(20)), `${".".repeat(15)}!....`];
    const master = smallWorld({
      layouts: { pier: { rows } },
      rooms: { pier: street({ layout: "pier" }) },
    });
    const player = new Player(master, { room: "pier" });
    player.shield();
    const statue = player.meet("statue", 12);
    player.until(() => statue.hp < statue.hpMax);
    expect(statue.hp).toBe(statue.hpMax - 12);
  });

  it("offers a condiment after the first and fourth quotas of a dive", () => {
    const rooms = Object.fromEntries(["a", "b", "c", "d", "e"].map((id) => [id, street()]));
    const player = new Player(smallWorld({ rooms }), { room: "ring" });
    const offered = Object.keys(rooms).map((room) => {
      player.run({ do: "travel", room });
      player.clear();
      const kind = player.save.prompts[0]?.kind;
      player.dismiss();
      return kind === "condiment";
    });
    expect(offered).toEqual([true, false, false, true, false]);
  });
});

describe("an elite", () => {
  function firstWave(player: Player, room: string) {
    player.run({ do: "travel", room });
    player.hold({});
    return player.save.place.foes;
  }
  const elitesOf = (player: Player, room: string) =>
    firstWave(player, room).filter(({ elite }) => elite);

  it("is the toughest of its wave, with three times the HP", () => {
    const wave = firstWave(new Player(world, { room: "ring" }), "third");
    const toughest = Math.max(...wave.map(({ enemy }) => world.enemies[enemy].hp[0]));
    expect(wave.filter(({ elite }) => elite).map(({ hp }) => hp)).toEqual([3 * toughest]);
  });

  it("comes neither to the first two cases nor to a room cleared on an earlier dive", () => {
    const player = new Player(world, { room: "ring" });
    expect(elitesOf(player, "second")).toEqual([]);
    expect(elitesOf(player, "third")).toHaveLength(1);
    player.clear();
    player.dismiss();
    player.order({ type: "retreat" });
    player.dismiss();
    player.dive();
    expect([elitesOf(player, "third"), player.save.place.battle?.quota]).toEqual([[], 6]);
  });

  it("stands its ground under a heavy blow, and heals 8 HP when it falls", () => {
    const player = fighting({ goal: { kind: "boss" }, foes: [{ enemy: "statue", elite: true }] });
    const [statue] = player.save.place.foes;
    player.until(() => statue.casts.length > 0);
    hitFoe(player.game, statue, { damage: 30, type: "plain", angle: 0 });
    expect([statue.casts.length, statue.pushed]).toEqual([1, 0]);
    player.save.hero.hp = 50;
    player.smite(statue);
    expect(player.save.hero.hp).toBe(58);
  });
});

describe("a boss", () => {
  it("pays 40 coins, 45 s, 40 HP and a condiment, slows time, and stays beaten", () => {
    const master = smallWorld({
      fights: { rat: BOSS },
      rooms: { first: calm({ fights: [{ fight: "rat" }] }) },
    });
    const player = new Player(master, { room: "first" });
    Object.assign(player.save.hero, { hp: 50, endurance: 6000 * 100 + 100 });
    player.clear();
    expect([player.save.hero.hp, seconds(player), player.save.slowMotion]).toEqual([90, 145, 60]);
    player.wait(1);
    expect(player.save.prompts[0]?.kind).toBe("condiment");
    player.dismiss();
    player.order({ type: "retreat" });
    player.dismiss();
    player.dive();
    expect([player.save.coins, player.save.place.battle]).toEqual([40, null]);
  });

  it("stops at each mark of its fight, however hard it is hit", () => {
    const marks = [50, 25].map((percent) => ({
      percent,
      actions: [{ do: "stun", seconds: 2 }] as const,
    }));
    const player = fighting({ ...BOSS, marks });
    const [boss] = player.save.place.foes;
    player.smite(boss);
    expect([boss?.hp, boss?.stunned]).toEqual([375, 120]);
    player.smite(boss);
    expect(boss?.hp).toBe(187);
  });

  it("in a friendly fight, freezes endurance, offers a retry on a fall and rewards one win", () => {
    const player = fighting({ ...BOSS, friendly: true });
    player.wait(0.5);
    hurtHero(player.game, 100);
    player.wait(0.2);
    expect(player.save.prompts).toEqual([{ kind: "retry", fight: "trial" }]);
    expect([player.save.hero.hp, seconds(player)]).toEqual([100, 300]);

    player.order({ type: "choose", index: 0 });
    for (let wins = 0; wins < 2; wins++) {
      player.clear();
      player.dismiss();
      player.wait(3);
      player.run({ do: "fight", fight: "trial" });
    }
    expect([player.save.coins, player.save.ledgers.dimension.facts.flag]).toEqual([40, 1]);
  });

  it("that holds a room cannot be walked past by declining the retry", () => {
    const fights = { rat: { ...BOSS, friendly: true } };
    const master = smallWorld({ fights, rooms: { first: calm({ fights: [{ fight: "rat" }] }) } });
    const player = new Player(master, { room: "first" });
    player.until(() => player.save.prompts.length > 0);
    expect(holdsTheRoom(player.game, "rat")).toBe(true);
    player.order({ type: "close" });
    expect(player.save).toMatchObject({ dive: null, collapsed: false });
  });
});

describe("challenges", () => {
  const quota = { kind: "quota" } as const;

  it("a timer restarts the room, with 15 s more for each failure", () => {
    const player = fighting({ goal: quota, seconds: 5, secondsPerFailure: 15 });
    player.shield();
    player.until(() => player.save.prompts.length > 0);
    player.order({ type: "choose", index: 0 });
    expect(player.save.place.battle).toMatchObject({ limit: 1200, count: 0 });
  });

  it("only hits within 0.12 s of a beat count in rhythm", () => {
    const player = fighting({
      goal: quota,
      challenge: "rhythm",
      roster: [{ enemy: "dummy", weight: 1 }],
    });
    const target = player.meet("fountain", 2);
    const left = [8, 7, -8, -7].map((offset) => {
      player.hold({}, BEAT_TICKS);
      player.until(() => beatOffset(player.game) === offset - 1);
      player.hold({ buttons: BUTTON.attack });
      return target.hp < 200 && player.game.events.some(({ type }) => type === "hit");
    });
    expect(left).toEqual([false, true, false, true]);
  });

  it("an unarmed room leaves bare hands, until it is won", () => {
    const player = fighting({ goal: quota, challenge: "unarmed" });
    expect(weaponInHand(player.game)).toBe("hands");
    player.clear();
    expect(weaponInHand(player.game)).toBe("louche");
  });

  it("gates are run in order, lap after lap", () => {
    const player = fighting({
      goal: {
        kind: "gates",
        points: [
          [15, 2],
          [4, 9],
        ],
        laps: 2,
      },
      seconds: 25,
    });
    player.until(
      () => hasWon(player),
      () => ({ move: steer(player.game, nextGate(player.game) ?? player.save.hero) }),
    );
    expect(player.seen("gate").map(({ x }) => x)).toEqual([15_500, 4500, 15_500, 4500]);
  });

  it.each([
    [2, true],
    [3, false],
  ])("dodging with %i hits taken is a win: %s", (hits, wins) => {
    const player = fighting({ goal: { kind: "survive", hitsMax: 2 }, seconds: 5, friendly: true });
    for (let hit = 0; hit < hits; hit++) {
      hurtHero(player.game, 1);
      player.wait(1);
    }
    player.wait(5);
    expect(hasWon(player)).toBe(wins);
  });

  it("five shots swallowed by dashing power a burp of 150", () => {
    const player = new Player(world, { room: "ring" });
    player.run({ do: "modify", modifier: { stat: "swallow", add: 1 }, scope: "run" });
    const { x, y } = player.save.hero;
    for (let count = 0; count < 5; count++) {
      addShot(player.game, {
        x: x + 2500,
        y,
        side: "foes",
        sprite: "egg",
        damage: 9,
        angle: 128,
        speed: 50,
        life: 99,
      });
    }
    const target = player.meet("fountain", 10);
    player.press("dash");
    player.wait(0.3);
    player.press("special");
    expect([player.save.hero.hp, target.hp]).toEqual([100, 50]);
  });
});

describe("a protected object", () => {
  const garden: Fight = {
    goal: { kind: "waves", count: 3 },
    roster: [{ enemy: "rat", weight: 1 }],
    protect: { sprite: "tulip", at: [15, 6], hp: 100 },
  };

  it("faces three waves, half of which go for it", () => {
    const player = fighting(garden);
    player.shield();
    player.until(() => player.seen("wardHurt").length > 0);
    const { foes } = player.save.place;
    expect(foes.filter(({ vandal }) => vandal)).toHaveLength(Math.ceil(foes.length / 2));
    player.clear();
    expect([player.seen("wave").length, hasWon(player)]).toEqual([3, true]);
  });

  it("once fallen, can be replanted when the room is clear, and nothing still targets it", () => {
    const player = fighting({ ...garden, onLose: [set("passing")] });
    player.hold({});
    hurtWard(player.game, 100);
    player.clear();
    expect([hasWon(player), player.save.place.battle, player.save.place.foes]).toEqual([
      false,
      null,
      [],
    ]);
    player.order({ type: "choose", index: 0 });
    expect(player.save.place.battle?.ward?.hp).toBe(100);
  });
});

import { describe, expect, it } from "vitest";
import { Player } from "../../testing/player.ts";
import { calm, smallWorld } from "../../testing/small-world.ts";
import { type Action, BUTTON, stat } from "../index.ts";
import { hurtHero } from "./wounds.ts";

const MOAT = Array(12).fill(".....~~.............");
const world = smallWorld({
  layouts: { moat: { rows: MOAT } },
  rooms: { moat: calm({ layout: "moat" }) },
});
const EAST = { move: 0 };

function inRing(...setup: Action[]) {
  return new Player(world, { room: "ring", setup });
}

function armedWith(weapon: string) {
  const player = inRing({ do: "giveWeapon", weapon });
  player.order({ type: "equip", slot: 0, weapon });
  return player;
}

function seasoned(...condiments: string[]) {
  const player = inRing();
  for (const id of condiments) {
    player.save.prompts.push({ kind: "condiment", offer: [id] });
    player.order({ type: "choose", index: 0 });
  }
  return player;
}

const damages = (player: Player) => player.seen("hit").map(({ damage }) => damage);

describe("the hero", () => {
  it("walks six tiles a second, diagonally too", () => {
    const player = inRing();
    const { x, y } = player.save.hero;
    player.hold(EAST, 60);
    expect(player.save.hero.x - x).toBe(6000);

    player.hold({ move: 4 }, 30);
    expect(Math.hypot(player.save.hero.x - x - 6000, player.save.hero.y - y)).toBeCloseTo(3000, -2);
  });

  it("dashes three and a half tiles, unhurt, then waits 0.7 s", () => {
    const player = inRing();
    const { hero } = player.save;
    const { x } = hero;
    player.press("dash");
    hurtHero(player.game, 10);
    player.wait(0.2);
    expect([hero.hp, Math.round((hero.x - x) / 100)]).toEqual([100, 35]);

    player.press("dash");
    player.wait(0.3);
    expect(player.seen("dash")).toHaveLength(1);
  });

  it("keeps a press made up to 0.12 s too early", () => {
    const player = inRing();
    player.press("dash");
    player.hold({}, 35);
    player.press("dash");
    player.wait(0.2);
    expect(player.seen("dash")).toHaveLength(2);
  });

  it("crosses a pit by dashing, never by walking", () => {
    const player = new Player(world, { room: "moat" });
    player.hold(EAST, 60);
    expect(player.save.hero.x).toBe(4600);
    player.press("dash", EAST);
    player.wait(0.3);
    expect(player.save.hero.x).toBeGreaterThan(7000);
  });

  it("cannot be hit again for 0.7 s", () => {
    const player = inRing();
    hurtHero(player.game, 10);
    player.wait(0.7);
    hurtHero(player.game, 10);
    expect(player.save.hero.hp).toBe(90);
    player.wait(0.1);
    hurtHero(player.game, 10);
    expect(player.save.hero.hp).toBe(80);
  });

  it("takes half or no damage with the assist", () => {
    const player = inRing();
    player.order({ type: "assist", assists: { ...player.save.assists, damagePercent: 50 } });
    hurtHero(player.game, 15);
    expect(player.save.hero.hp).toBe(93);
  });
});

describe("weapons", () => {
  it("rounds a damage down once: an upgraded third hit of the ladle deals 29, and is heavy", () => {
    const player = seasoned("moutarde");
    player.run({ do: "grant", upgrade: "damage" }, { do: "grant", upgrade: "hone-louche" });
    const statue = player.meet("statue");
    const { x } = statue;
    player.until(
      () => damages(player).length === 3,
      () => {
        statue.x = x;
        return { buttons: BUTTON.attack };
      },
    );
    expect(damages(player)).toEqual([16, 16, 29]);
    expect(player.save.hitStop).toBe(6);
    player.wait(0.5);
    expect(statue.x - x).toBe(2000);
  });

  it.each([
    ["hands", 1, [6]],
    ["hockey", 2.9, [16]],
    ["poele", 1.5, [30]],
    ["bagels", 5, [8, 8]],
    ["givre", 8, [7]],
    ["chalumeau", 3, [3, 4, 4, 4]],
    ["berimbau", -2, [14]],
    ["fourchette", 3, [26]],
  ])("%s, once, from %d tiles, deals %j", (weapon, tiles, dealt) => {
    const player = armedWith(weapon);
    player.meet("fountain", tiles);
    player.press("attack", { aim: 0 });
    player.wait(4);
    expect(damages(player)).toEqual(dealt);
  });

  it.each(Object.keys(world.weapons).filter((weapon) => weapon !== "poele"))(
    "the special of %s hurts, then needs five seconds",
    (weapon) => {
      const player = armedWith(weapon);
      player.meet("fountain", 2);
      player.press("special");
      player.wait(4.5);
      player.press("special");
      expect(damages(player).length).toBeGreaterThan(0);
      expect(player.seen("blow")).toHaveLength(1);
    },
  );

  it("the pan's special sends a shot back", () => {
    const player = armedWith("poele");
    const squirrel = player.meet("ecureuil", 5, true);
    player.until(() => player.save.place.shots.length > 0);
    squirrel.stunned = 600;
    player.press("special");
    player.wait(1.5);
    expect([player.save.hero.hp, squirrel.hp]).toEqual([100, squirrel.hpMax - 12]);
  });

  it("three chills freeze an enemy, but only slow a boss", () => {
    for (const [enemy, freezes] of [
      ["statue", 1],
      ["ti-gras", 0],
    ] as const) {
      const player = armedWith("givre");
      player.meet(enemy, 3);
      player.hold({ buttons: BUTTON.attack }, 60);
      expect(player.seen("frozen")).toHaveLength(freezes);
    }
  });

  it("a wall adds five damage to a knockback", () => {
    const player = armedWith("poele");
    player.meet("statue", -1.8);
    player.press("attack");
    player.wait(0.5);
    expect(damages(player)).toEqual([30, 5]);
  });

  it("only an owned weapon can be equipped, and one button swaps the two", () => {
    const player = inRing({ do: "giveWeapon", weapon: "hockey" });
    expect(player.order({ type: "equip", slot: 0, weapon: "fourchette" })).toBe("unknown");
    player.press("swap");
    player.press("attack");
    expect(player.seen("blow")[0]?.weapon).toBe("hockey");
  });

  it("a confiscated weapon leaves its slot until the dive ends", () => {
    const player = armedWith("fourchette");
    player.run({ do: "confiscate", weapon: "fourchette" });
    expect(player.save.hero.weapons).not.toContain("fourchette");
    expect(player.order({ type: "equip", slot: 0, weapon: "fourchette" })).toBe("unknown");
    player.order({ type: "retreat" });
    expect(player.order({ type: "equip", slot: 0, weapon: "fourchette" })).toBeNull();
  });
});

describe("condiments", () => {
  it("garlic blocks the first hit of a fight", () => {
    const player = seasoned("ail");
    player.run({ do: "fight", fight: "egg" });
    hurtHero(player.game, 10);
    expect([player.save.hero.hp, player.seen("hurt")]).toEqual([100, []]);
  });

  it("butter gives a second dash, and pepper makes it hurt", () => {
    const player = seasoned("beurre", "poivre");
    player.meet("fountain", 6);
    player.press("dash");
    player.wait(0.2);
    player.press("dash");
    player.wait(0.2);
    expect(damages(player)).toEqual([12]);
  });

  it("vinegar makes a kill hurt its neighbours", () => {
    const player = seasoned("vinaigre");
    const [rat, statue] = [player.meet("rat", 4), player.meet("statue", 5.5)];
    player.smite(rat);
    expect(statue.hp).toBe(statue.hpMax - 10);
  });

  it("can each be taken twice, and last one dive", () => {
    const player = seasoned("moutarde", "moutarde");
    expect(stat(player.game, "damage", 100)).toBe(144);
    for (let offers = 0; offers < 22; offers++) {
      player.run({ do: "condiment" });
      player.dismiss();
    }
    expect(Object.values(player.save.dive?.condiments ?? {})).toEqual(Array(12).fill(2));
    player.order({ type: "retreat" });
    expect(stat(player.game, "damage", 100)).toBe(100);
  });
});

import { clamp } from "#kernel";
import { rollBetween, ticks } from "../core/game.ts";
import { ahead, angleTo, HALF_TURN, pace, QUARTER_TURN, units } from "../core/geometry.ts";
import { freeSpot, middleOf } from "../core/grid.ts";
import { type Casting, type Conduct, outline, threaten } from "./behaviour.ts";
import { addShot } from "./shots.ts";

// Patterns that use the whole room, wherever their boss stands.

const ANYWHERE = 99;
const FORCE_TICKS = 150;

export const lanes: Conduct = {
  windupSeconds: 0.9,
  range: ANYWHERE,
  telegraph(casting) {
    const { game, cast, attack } = casting;
    const { width, height } = game.save.place;
    const { count = 3 } = attack;
    const isAcross = cast.round % 2 === 0;
    const span = units(isAcross ? height : width);
    const radius = units(attack.radius ?? 0.7);
    const life = attack.poolSeconds ? 4 : 14;
    for (let index = 0; index < count; index++) {
      const offset = ((isAcross ? cast.y : cast.x) + Math.round((span * index) / count)) % span;
      const lane = isAcross
        ? { x: 0, y: offset, angle: 0, length: units(width) }
        : { x: offset, y: 0, angle: QUARTER_TURN, length: units(height) };
      threaten(casting, { ...lane, shape: "lane", radius, life });
    }
  },
};

/** A row of shots comes from the side farther from its target, with one gap. */
export function rowStart({ game, cast }: Pick<Casting, "game" | "cast">): {
  x: number;
  angle: number;
} {
  const fromWest = cast.x > middleOf(game.save.place).x;
  return {
    x: fromWest ? 400 : units(game.save.place.width) - 400,
    angle: fromWest ? 0 : HALF_TURN,
  };
}

export const rows: Conduct = {
  windupSeconds: 0.7,
  range: ANYWHERE,
  telegraph(casting) {
    const edge = { x: rowStart(casting).x, y: 0, length: units(casting.game.save.place.height) };
    outline(casting, { ...edge, shape: "lane", angle: QUARTER_TURN, radius: 400, follows: false });
  },
  strike(casting) {
    const { game, attack, damage } = casting;
    const { height } = game.save.place;
    const gap = rollBetween(game, "fight", 2, height - 3);
    const shot = {
      side: "foes",
      sprite: attack.sprite ?? "red-circle",
      damage,
      radius: 330,
    } as const;
    for (let row = 0; row < height; row++) {
      if (Math.abs(row - gap) <= 1) continue;
      const speed = pace(attack.speed ?? 6);
      addShot(game, { ...shot, ...rowStart(casting), y: units(row + 0.5), speed, life: 400 });
    }
    return undefined;
  },
};

export const rain: Conduct = {
  windupSeconds: 0.9,
  range: ANYWHERE,
  telegraph(casting) {
    const { game, cast, attack } = casting;
    const { width, height } = game.save.place;
    const near = (centre: number, tiles: number, spread: number) =>
      clamp(centre + rollBetween(game, "fight", -spread, spread), 500, units(tiles) - 500);
    for (let index = 0; index < (attack.count ?? 8); index++) {
      const spread = index === 0 ? 0 : 5000;
      threaten(casting, {
        x: near(cast.x, width, spread),
        y: near(cast.y, height, spread),
        shape: "circle",
        radius: units(attack.radius ?? 1.1),
        delay: cast.left + 1 + index * 6,
      });
    }
  },
  strike: ({ attack }) => (attack.count ?? 8) * 6,
};

export const chairs: Conduct = {
  windupSeconds: 2,
  range: ANYWHERE,
  telegraph(casting) {
    const { game, cast, attack } = casting;
    const { place } = game.save;
    const angle = angleTo(cast, middleOf(place)) + rollBetween(game, "fight", -40, 40);
    const spot = freeSpot(place, ahead(cast, angle, units(5.5)));
    threaten(casting, { ...spot, shape: "refuge", radius: units(attack.radius ?? 1.4) });
  },
};

export const pull: Conduct = {
  windupSeconds: 0.9,
  range: ANYWHERE,
  moves: true,
  telegraph(casting) {
    const { foe, attack } = casting;
    const push = pace(attack.speed ?? 3.8);
    const maw = foe.radius + units(attack.radius ?? 1.2);
    threaten(casting, { shape: "circle", radius: units(24), damage: 0, push, life: FORCE_TICKS });
    threaten(casting, { shape: "circle", look: "slam", radius: maw, life: FORCE_TICKS });
  },
  strike: () => FORCE_TICKS,
};

export const belt: Conduct = {
  windupSeconds: 1,
  range: ANYWHERE,
  telegraph(casting) {
    const { game, attack } = casting;
    const { place } = game.save;
    const { x, angle } = rowStart(casting);
    const life = FORCE_TICKS + ticks(1);
    const floor = { x, y: middleOf(place).y, radius: units(place.height / 2), angle };
    const push = pace(attack.speed ?? 3.8);
    threaten(casting, {
      ...floor,
      shape: "lane",
      length: units(place.width),
      damage: 0,
      push,
      life,
    });
    const end = { x: units(place.width) - x, y: 0, angle: QUARTER_TURN, radius: 900 };
    threaten(casting, { ...end, shape: "lane", look: "lanes", length: units(place.height), life });
  },
};

import { range } from "#kernel";
import { rollBetween, ticks } from "../core/game.ts";
import { ahead, HALF_TURN, nearest, pace, spotOf, TURN, turnOf, units } from "../core/geometry.ts";
import { clearLength, freeSpot } from "../core/grid.ts";
import { type Casting, type Conduct, outline, threaten } from "./behaviour.ts";
import { enemyOf, isBoss, spawnFoe } from "./foes.ts";
import { addShot } from "./shots.ts";

const AIM_LINES_MAX = 5;

function fanAngles({ cast, attack }: Casting): number[] {
  const { count = 1, degrees = 14 * (count - 1) } = attack;
  const isRound = degrees >= 360;
  const gap = turnOf(degrees) / (isRound ? count : Math.max(1, count - 1));
  const first = cast.angle - (isRound ? (gap * cast.round) / 2 : (gap * (count - 1)) / 2);
  return range(count).map((index) => Math.round(first + gap * index));
}

export const shoot: Conduct = {
  windupSeconds: 0.5,
  range: 8,
  keepsAway: 3.5,
  needsSight: true,
  telegraph(casting) {
    const { game, foe } = casting;
    const angles = fanAngles(casting);
    const reach = angles.length > AIM_LINES_MAX ? foe.radius + units(3) : units(9);
    for (const angle of angles) {
      const length = clearLength(game.save.place, foe, angle, reach);
      outline(casting, { shape: "lane", angle, radius: 60, length });
    }
  },
  strike(casting) {
    const { game, foe, attack, damage } = casting;
    const speed = pace(attack.speed ?? 7);
    const sprite = attack.sprite ?? "red-circle";
    const radius = units(attack.radius ?? 0.22);
    for (const angle of fanAngles(casting)) {
      addShot(game, {
        ...spotOf(foe),
        side: "foes",
        sprite,
        damage,
        angle,
        speed,
        radius,
        life: 240,
      });
    }
    return undefined;
  },
};

export const lob: Conduct = {
  windupSeconds: 0.9,
  range: 8,
  keepsAway: 3.5,
  telegraph(casting) {
    const { game, foe, cast, attack } = casting;
    const { count = 1 } = attack;
    const radius = units(attack.radius ?? 1.2);
    const first = rollBetween(game, "fight", 0, 255);
    for (let index = 0; index < count; index++) {
      const angle = first + Math.round((TURN * index) / Math.max(1, count - 1));
      const spot = ahead(cast, angle, index === 0 ? 0 : radius * 2 + 500);
      threaten(casting, { ...spot, shape: "circle", radius, fromX: foe.x, fromY: foe.y });
    }
  },
};

interface SweepPlan {
  readonly turn: number;
  /** 1 is clockwise. */
  readonly way: 1 | -1;
  readonly length: number;
  /** The angle at which each starts. */
  readonly beams: readonly number[];
  readonly radius: number;
}

export function sweepPlan({ game, foe, cast, attack }: Omit<Casting, "damage">): SweepPlan {
  const turn = turnOf(attack.degrees ?? 90);
  const way = (foe.id + cast.round) % 2 === 0 ? 1 : -1;
  // A beam that goes all round starts well short of its target.
  const start = cast.angle - way * Math.min(turn >> 1, 40);
  const length = units(isBoss(game, foe) ? 13 : 6);
  const beams = range(attack.count ?? 1).map((index) =>
    Math.round(start + (TURN * index) / (attack.count ?? 1)),
  );
  return { turn, way, length, beams, radius: units(attack.radius ?? 0.25) };
}

export const sweep: Conduct = {
  windupSeconds: 1,
  range: 4.5,
  keepsAway: 2.5,
  moves: true,
  telegraph(casting) {
    const { turn, way, length, beams, radius } = sweepPlan(casting);
    for (const angle of beams) {
      outline(casting, { shape: "lane", angle, radius, length });
      const arc = Math.min(turn >> 1, HALF_TURN);
      if (beams.length > 1) continue;
      outline(casting, { shape: "cone", angle: angle + way * arc, arc, radius: length });
    }
  },
  strike(casting) {
    const { turn, way, length, beams, radius } = sweepPlan(casting);
    const spin = Math.round((casting.attack.speed ?? 6) * 3);
    const life = Math.ceil((turn * 16) / spin);
    const beam = { shape: "lane", radius, length, delay: 1, life, follows: true } as const;
    for (const angle of beams) threaten(casting, { ...beam, angle, spin: way * spin });
    return life;
  },
};

export const ring: Conduct = {
  windupSeconds: 0.8,
  range: 9,
  telegraph(casting) {
    const radius = casting.foe.radius + 600;
    const grow = pace(casting.attack.speed ?? 6);
    const life = Math.ceil(units(casting.attack.radius ?? 13) / grow);
    threaten(casting, { shape: "ring", radius, length: 450, grow, life });
  },
};

export const summon: Conduct = {
  windupSeconds: 1.2,
  range: 14,
  keepsAway: 5,
  telegraph(casting) {
    outline(casting, { shape: "circle", look: "summon", radius: casting.foe.radius + 700 });
  },
  strike({ game, foe, cast, attack: { enemy, count = 2 } }) {
    for (let index = 0; enemy && index < count; index++) {
      const angle = cast.angle + 64 + Math.round((TURN * index) / count);
      const spot = freeSpot(game.save.place, ahead(foe, angle, foe.radius + 1400));
      spawnFoe(game, enemy, spot, { origin: "summoned" });
    }
    return undefined;
  },
};

export const buff: Conduct = {
  windupSeconds: 0.6,
  range: 14,
  telegraph(casting) {
    outline(casting, { shape: "circle", look: "buff", radius: casting.foe.radius + 400 });
  },
  strike({ game, foe }) {
    const allies = game.save.place.foes.filter(
      (other) =>
        other !== foe && other.hp > 0 && other.hasted === 0 && enemyOf(game, other).speed > 0,
    );
    const ally = nearest(foe, allies);
    if (ally) Object.assign(ally, { hasted: ticks(6), tether: foe.id });
    return undefined;
  },
};

import { clamp } from "#kernel";
import { rollBetween, show, ticks } from "../core/game.ts";
import { ahead, angleTo, distance, pace, spotOf, TURN, units } from "../core/geometry.ts";
import { clearLength, freeSpot, indexAt, isInside, stride } from "../core/grid.ts";
import { type Casting, type Conduct, outline, targetOf, threaten } from "./behaviour.ts";
import { kill } from "./damage.ts";
import { interrupt, isBoss, stun } from "./foes.ts";
import { breakTile } from "./loot.ts";

const TRAIL_TICKS = 54;
const SWOOP_FLIGHT_TICKS = 22;

export const bite: Conduct = {
  windupSeconds: 0.4,
  range: 0.9,
  moves: true,
  telegraph(casting) {
    const radius = casting.foe.radius + units(casting.attack.radius ?? 1.2);
    threaten(casting, { shape: "cone", radius, arc: 26, follows: true });
  },
};

function chargeLength({ game, foe, cast }: Casting): number {
  return clearLength(game.save.place, foe, cast.angle, units(isBoss(game, foe) ? 22 : 8));
}

export const charge: Conduct = {
  windupSeconds: 0.7,
  range: 6,
  needsSight: true,
  moves: true,
  telegraph(casting) {
    outline(casting, { shape: "lane", radius: casting.foe.radius, length: chargeLength(casting) });
  },
  strike(casting) {
    const life = Math.ceil(chargeLength(casting) / pace(casting.attack.speed ?? 13)) + 2;
    threaten(casting, {
      shape: "circle",
      radius: casting.foe.radius,
      delay: 1,
      life,
      follows: true,
    });
    return life;
  },
  duringStrike(casting) {
    const { game, foe, cast, attack } = casting;
    const { place } = game.save;
    const nose = ahead(foe, cast.angle, 700);
    if (isInside(place, nose)) breakTile(game, indexAt(place, nose));
    if (!stride(place, foe, cast.angle, pace(attack.speed ?? 13), foe.radius)) return;

    show(game, { type: "bonk", ...spotOf(foe), foe: foe.id });
    const rebounds = cast.rebounds < (attack.rebounds ?? 0);
    if (!rebounds && cast.round + 1 >= (attack.times ?? 1)) {
      stun(game, foe, ticks(1.3));
      return;
    }
    interrupt(game, foe);
    foe.casts = [cast];
    if (rebounds) cast.rebounds++;
    else cast.round++;
    cast.phase = "windup";
    cast.total = ticks(rebounds ? 0.45 : (attack.windupSeconds ?? charge.windupSeconds));
    cast.left = cast.total;
    cast.angle = angleTo(foe, targetOf(game, foe));
    charge.telegraph(casting);
  },
};

export const swoop: Conduct = {
  windupSeconds: 0.8,
  range: 6,
  keepsAway: 3,
  moves: true,
  telegraph(casting) {
    const { game, cast, attack } = casting;
    Object.assign(cast, freeSpot(game.save.place, cast));
    threaten(casting, { ...spotOf(cast), shape: "circle", radius: units(attack.radius ?? 1.1) });
  },
  duringWindup({ foe, cast }) {
    foe.aloft = cast.left <= SWOOP_FLIGHT_TICKS && cast.left > 0;
    if (cast.left > SWOOP_FLIGHT_TICKS) return;
    foe.x += ((cast.x - foe.x) / (cast.left + 1)) | 0;
    foe.y += ((cast.y - foe.y) / (cast.left + 1)) | 0;
  },
};

export const slam: Conduct = {
  windupSeconds: 0.8,
  range: 1.6,
  moves: true,
  telegraph(casting) {
    const { foe, cast, attack } = casting;
    const radius = units(attack.radius ?? 2.2);
    if (attack.offset === undefined) {
      threaten(casting, { shape: "circle", radius, follows: true });
      return;
    }
    const { times = 1, count = 1 } = attack;
    const first = times > 3 ? Math.round((TURN * cast.round) / times) : cast.angle;
    for (let arm = 0; arm < count; arm++) {
      const spot = ahead(foe, first + Math.round((TURN * arm) / count), units(attack.offset));
      threaten(casting, { ...spot, shape: "circle", radius });
    }
  },
  strike({ game, foe, cast, attack }) {
    // A stomp that repeats on the spot hops after its target.
    if (attack.offset !== undefined || cast.round + 1 >= (attack.times ?? 1)) return undefined;
    const target = targetOf(game, foe);
    cast.angle = angleTo(foe, target);
    return clamp((distance(foe, target) / 220) | 0, 1, 14);
  },
  duringStrike({ game, foe, cast, attack }) {
    const hops = attack.offset === undefined && cast.round + 1 < (attack.times ?? 1);
    if (hops && cast.total - cast.left > 4) {
      stride(game.save.place, foe, cast.angle, 220, foe.radius);
    }
  },
};

export const trail: Conduct = {
  windupSeconds: 0.6,
  range: 4,
  needsSight: true,
  moves: true,
  telegraph(casting) {
    const { game, foe, cast, attack } = casting;
    cast.angle = (cast.angle + rollBetween(game, "fight", -16, 16)) & 255;
    const length = clearLength(
      game.save.place,
      foe,
      cast.angle,
      pace(attack.speed ?? 6) * TRAIL_TICKS,
    );
    outline(casting, { shape: "lane", radius: units(attack.radius ?? 0.6), length });
  },
  strike: () => TRAIL_TICKS,
  duringStrike(casting) {
    const { game, foe, cast, attack } = casting;
    stride(game.save.place, foe, cast.angle, pace(attack.speed ?? 6), foe.radius);
    if (cast.left % 10 !== 0) return;
    const life = ticks(attack.poolSeconds ?? 4);
    const radius = units(attack.radius ?? 0.6);
    threaten(casting, { shape: "circle", look: "pool", radius, delay: 12, life, pool: 0 });
  },
};

export const explode: Conduct = {
  windupSeconds: 1,
  range: 1.2,
  moves: true,
  telegraph(casting) {
    outline(casting, { shape: "circle", look: "explode", radius: blastRadius(casting) });
  },
  strike(casting) {
    kill(casting.game, casting.foe);
    threaten(casting, { shape: "circle", hurts: "all", radius: blastRadius(casting), delay: 1 });
    return undefined;
  },
};

function blastRadius({ attack }: Casting): number {
  return units(attack.radius ?? 2);
}

import { range } from "#kernel";
import { holds } from "../core/conditions.ts";
import { type Game, need, roll, roomOf, show } from "../core/game.ts";
import { distance, units } from "../core/geometry.ts";
import { isSolid, spotAt } from "../core/grid.ts";
import { recall } from "../core/ledger.ts";
import { stat } from "../core/stats.ts";
import type { WaveEntry } from "../master/index.ts";
import type { Foe, Spot } from "../state/index.ts";
import { levelOf } from "../world/links.ts";
import { fightOf } from "./battle.ts";
import { eligibleVersion, spawnFoe } from "./foes.ts";

const SAFE_GAP = units(4);
/** In a long room, a wave still arrives within sight. */
const SIGHT_GAP = units(11);
const STRAGGLERS = 3;
const WARM_UP_CASES = 2;

function rosterOf(game: Game): WaveEntry[] {
  const roster = fightOf(game)?.roster ?? need(game.master.biomes, roomOf(game).biome).roster;
  return roster
    .filter(({ enemy, when }) => holds(game, when) && eligibleVersion(game, enemy) >= 0)
    .map(({ enemy, weight }) => ({ enemy, weight: stat(game, "waveWeight", weight * 100, enemy) }))
    .filter(({ weight }) => weight > 0);
}

/** Draws enemies by weight, and makes sure that they do not all behave alike. */
function drawEnemies(game: Game, count: number): string[] {
  const roster = rosterOf(game);
  if (roster.length === 0) return [];
  const behaviourOf = (enemy: string) => need(game.master.enemies, enemy).attacks[0]?.behaviour;
  return roll(game, "waves", (dice) => {
    const draw = (entries: WaveEntry[]) => dice.weighted(entries, ({ weight }) => weight).enemy;
    const first = draw(roster);
    const unlike = roster.filter(({ enemy }) => behaviourOf(enemy) !== behaviourOf(first));
    const rest = range(count - 1).map((index) =>
      draw(index === 0 && unlike.length > 0 ? unlike : roster),
    );
    return [first, ...rest];
  });
}

function arrivalSpots(game: Game): Spot[] {
  const { place, hero } = game.save;
  const ward = place.battle?.ward ?? hero;
  const spots: Spot[] = [];
  for (let index = 0; index < place.tiles.length; index++) {
    const spot = spotAt(place, index);
    const gap = distance(hero, spot);
    const isApart = gap >= SAFE_GAP && gap <= SIGHT_GAP && distance(ward, spot) >= SAFE_GAP;
    if (isApart && !isSolid(place, index)) spots.push(spot);
  }
  return roll(game, "waves", (dice) => dice.shuffle(spots));
}

function spawnGroup(game: Game, count: number, origin: Foe["origin"]): number {
  const spots = arrivalSpots(game);
  const hasWard = Boolean(game.save.place.battle?.ward);
  const enemies = drawEnemies(game, count);
  const toughness = enemies.map((enemy) => need(game.master.enemies, enemy).hp[0] ?? 0);
  const leader = origin === "wave" && isLed(game) ? toughness.indexOf(Math.max(...toughness)) : -1;
  return enemies.filter((enemy, index) => {
    const spot = spots[index];
    const traits = { origin, vandal: hasWard && index % 2 === 0, elite: index === leader };
    return spot && spawnFoe(game, enemy, spot, traits);
  }).length;
}

/** An elite leads each wave, but not in the first cases, a room cleared before or a friendly fight. */
function isLed(game: Game): boolean {
  const { id, battle } = game.save.place;
  if (battle?.fight) return !battle.ward && !fightOf(game)?.friendly;
  const level = levelOf(game);
  return (level === 0 || level > WARM_UP_CASES) && recall(game, "cleared", id) === 0;
}

/** Says whether anyone came. */
export function sendWave(game: Game): boolean {
  const size = roll(game, "waves", (dice) => dice.between(4, 6));
  const came = spawnGroup(game, size, "wave") > 0;
  if (came) show(game, { type: "wave" });
  return came;
}

export function sendStragglers(game: Game): void {
  spawnGroup(game, STRAGGLERS, "straggler");
}

import { maxBy, sum } from "#kernel";
import {
  ahead,
  angleTo,
  BUTTON,
  beatOffset,
  canBurp,
  directionOf,
  distance,
  enemyOf,
  type Foe,
  type Frame,
  fightOf,
  frameOf,
  freeSpot,
  type Game,
  HALF_TURN,
  isClear,
  isShielding,
  nearest,
  need,
  nextGate,
  type Order,
  ownedWeapons,
  resistanceOf,
  type Spot,
  stat,
  steer,
  turnBetween,
  units,
  weaponInHand,
} from "../rules/index.ts";
import { dodge } from "./footwork.ts";
import type { Person } from "./person.ts";

const THINK_TICKS = 4;
/** How much nearer another foe must be for it to turn from the one that it is fighting. */
const LOYALTY = units(2);

/** Fights as a fair player would: closes in, strikes, and steps or dashes out of what it sees. */
export class Fighter {
  readonly #person: Person;
  readonly #weapon: string | undefined;
  #frame: Frame = 0;
  /** The foe that it is after, and when it will have it in its sights. */
  #quarry = { id: 0, aimedAt: 0 };
  /** The foes as they stood at each recent thought, the oldest first. */
  #glimpses: { tick: number; foes: readonly Foe[] }[] = [];

  /** With a `weapon`, it uses no other. */
  constructor(person: Person, weapon?: string) {
    this.#person = person;
    this.#weapon = weapon;
  }

  next(game: Game): Frame | Order {
    const { hero, tick } = game.save;
    if (tick % THINK_TICKS !== 0) return this.#frame;
    const foe = chooseFoe(game, this.#recallFoes(game), this.#quarry.id);
    if (foe && foe.id !== this.#quarry.id) {
      this.#quarry = { id: foe.id, aimedAt: tick + this.#person.retargetTicks };
    }
    const weapon = this.#weapon ?? bestWeapon(game, foe);
    if (weapon !== hero.weapons[hero.slot]) return { type: "equip", slot: hero.slot, weapon };

    const goal = nextGate(game) ?? (foe && standpoint(game, foe));
    const wish = goal && distance(hero, goal) > 250 ? steer(game, goal) : null;
    const { move, dashes } = dodge(game, this.#person, wish);
    const isRacing = nextGate(game) !== undefined && goal && distance(hero, goal) > units(3);
    // One thing at a time: it does not strike while it is getting out of the way.
    const mayStrike = foe && tick >= this.#quarry.aimedAt && move === wish && !dashes;
    const buttons = (dashes || isRacing ? BUTTON.dash : 0) | (mayStrike ? strikes(game, foe) : 0);
    const aim = foe ? directionOf(foe.x - hero.x, foe.y - hero.y) : null;
    this.#frame = frameOf({ move, aim, buttons: buttons & BUTTON.attack });
    return frameOf({ move, aim, buttons: buttons | snack(game) });
  }

  /** Where the foes were one reaction ago: it aims late, and swings at one that has just fallen. */
  #recallFoes({ save: { tick, place } }: Game): readonly Foe[] {
    const seenBy = tick - this.#person.reactionTicks;
    this.#glimpses = this.#glimpses.filter((glimpse) => glimpse.tick > seenBy - THINK_TICKS);
    this.#glimpses.push({ tick, foes: place.foes.map((foe) => ({ ...foe })) });
    return this.#glimpses.find((glimpse) => glimpse.tick <= seenBy)?.foes ?? [];
  }
}

/** The nearest of those that matter most, with a leaning to the one that it is already after. */
function chooseFoe(game: Game, seen: readonly Foe[], quarry: number): Foe | undefined {
  const { hero } = game.save;
  const isWorthIt = (foe: Foe) => {
    const resistance = resistanceOf(game, foe);
    const isBoss = enemyOf(game, foe).rank === "boss";
    return !resistance || (isBoss && resistance.guard === undefined);
  };
  const foes = seen.filter((foe) => foe.arriving < 20 && isWorthIt(foe));
  const urgent = foes.filter(({ vandal, fleeing }) => vandal || fleeing > 0);
  const chief = foes.filter((foe) => foe.origin !== "summoned" || distance(hero, foe) < units(3));
  const choices = [urgent, chief].find(({ length }) => length > 0) ?? foes;
  const closest = nearest(hero, choices);
  const current = choices.find(({ id }) => id === quarry);
  if (!current || !closest) return closest;
  return distance(hero, current) <= distance(hero, closest) + LOYALTY ? current : closest;
}

function bestWeapon(game: Game, foe: Foe | undefined): string {
  const wanted = foe && resistanceOf(game, foe)?.yieldsTo;
  const worth = (id: string) => {
    const { combo, intervalSeconds, type } = need(game.master.weapons, id);
    const damage = sum(combo.map((blow) => stat(game, "damage", blow.damage, id)));
    return damage / combo.length / intervalSeconds + (wanted?.includes(type) ? 1000 : 0);
  };
  return maxBy(ownedWeapons(game), worth) ?? game.master.hero.bareHands;
}

function reachOf(game: Game, foe: Foe): number {
  const [blow] = need(game.master.weapons, weaponInHand(game)).combo;
  return units(blow?.reach ?? 1) + foe.radius;
}

/** Within reach of a foe, and behind its shield. */
function standpoint(game: Game, foe: Foe): Spot {
  const { hero, place } = game.save;
  const range = Math.min(units(4.5), reachOf(game, foe) - 450);
  const bearing = angleTo(foe, hero);
  if (!isClear(place, hero, foe, true)) return foe;
  if (isShielding(game, foe) && Math.abs(turnBetween(foe.facing, bearing)) < 72) {
    const round = turnBetween(bearing, foe.facing + HALF_TURN) > 0 ? 40 : -40;
    return freeSpot(place, ahead(foe, bearing + round, Math.min(range, foe.radius + 700)));
  }
  return distance(hero, foe) <= range + 200 ? hero : foe;
}

function strikes(game: Game, foe: Foe): number {
  const { hero } = game.save;
  const gap = distance(hero, foe);
  const isOffbeat = fightOf(game)?.challenge === "rhythm" && Math.abs(beatOffset(game) + 2) > 3;
  if (gap > reachOf(game, foe) || isOffbeat || foe.aloft) return 0;
  const { special } = need(game.master.weapons, weaponInHand(game));
  const isReady =
    hero.specialRest === 0 && special.damage > 0 && gap < units(special.reach) + foe.radius;
  return BUTTON.attack | (isReady || canBurp(game) ? BUTTON.special : 0);
}

/** Eats a plain healing dish when hurt. A spiced one is for somebody else. */
function snack(game: Game): number {
  const { hero, pockets } = game.save;
  if (hero.hp > 40 || hero.eating) return 0;
  const pocket = pockets.findIndex(
    (meal) => meal?.spice === "none" && (need(game.master.dishes, meal.dish).effect.heal ?? 0) > 20,
  );
  return pocket < 0 ? 0 : BUTTON.pocket1 << pocket;
}

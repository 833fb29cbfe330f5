import { minBy } from "#kernel";
import {
  BUTTON,
  caseOf,
  doorInfo,
  fightOf,
  frameOf,
  type Game,
  mealMatches,
  type Target,
  targets,
  ticks,
} from "../rules/index.ts";
import { approach, type Move } from "./cook.ts";
import { keyItemsOf } from "./key-items.ts";

/** Stragglers who have not knocked it out by then never will. */
const PASSIVE_TICKS = ticks(45);

/** The mistakes that a story must survive: a collapse after each key item, and a gift eaten. */
export class Blunders {
  readonly #risked = new Set<string>();
  #isDoomed = false;
  /** The rooms crossed in search of a fight to lose. */
  #wandered: string[] = [];
  #hasEaten = false;
  #door: { place: object; target: Target | undefined } | undefined;

  get hasEaten(): boolean {
    return this.#hasEaten;
  }

  /** Nothing, while it has no mistake to make. */
  next(game: Game): Move | undefined {
    const { dive, place } = game.save;
    const fresh = game.events.length > 0 && !place.battle ? keyItemsOf(game) : [];
    if (fresh.some((item) => !this.#risked.has(item))) this.#isDoomed = true;
    for (const item of fresh) this.#risked.add(item);
    if (!dive && this.#isDoomed) {
      this.#isDoomed = false;
      this.#wandered = [];
    }
    if (!dive || game.save.prompts.length + game.save.agenda.length > 0) return undefined;
    if (this.#isDoomed) return this.#collapse(game);
    return place.battle ? undefined : this.#eatGift(game);
  }

  /** Gives up in the next fight, or lets stragglers win; failing both, wanders off to find some. */
  #collapse(game: Game): Move | undefined {
    const { place } = game.save;
    if (place.battle) return fightOf(game)?.friendly ? undefined : { type: "retreat" };
    const isThreatened = place.foes.some(({ origin }) => origin === "straggler");
    if (isThreatened && place.ticks < PASSIVE_TICKS) return 0;
    if (this.#door?.place !== place) {
      this.#wandered.push(place.id);
      this.#door = { place, target: leastTriedDoor(game, this.#wandered) };
    }
    return this.#door.target && approach(game, this.#door.target);
  }

  #eatGift(game: Game): Move | undefined {
    const { pockets, tick } = game.save;
    const lava = pockets.findIndex((meal) => meal && mealMatches(game, meal, { tag: "lava" }));
    if (this.#hasEaten || lava < 0 || tick % 2 !== 0) return undefined;
    this.#hasEaten = true;
    return frameOf({ buttons: BUTTON.pocket1 << lava });
  }
}

/** Of those that are open and end neither the dive nor the dimension, the one least explored. */
function leastTriedDoor(game: Game, visited: readonly string[]): Target | undefined {
  const doors = targets(game).flatMap((target) => {
    const door = target.kind === "door" ? game.save.place.doors[target.id] : undefined;
    if (!door || door.kind === "home" || caseOf(game, door.slot)?.endsDimension) return [];
    const visits = visited.filter((room) => room === door.to).length;
    return doorInfo(game, door).gate ? [] : { target, visits };
  });
  return minBy(doors, ({ visits }) => visits)?.target;
}

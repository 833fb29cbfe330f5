import { Dice } from "#kernel";
import type { Card } from "../cards/card.ts";
import type { Library } from "../cards/library.ts";
import type { Ability } from "../cards/vocabulary.ts";
import type { CardRef, DuelEvent } from "./events.ts";
import { type Duel, type Firing, opponentOf, type Permanent } from "./state.ts";

/** A duel to read. */
export interface Scene {
  readonly library: Library;
  readonly duel: Duel;
}

/** A private copy of a duel, being changed in place. */
export interface Play extends Scene {
  /** `null` while a bot searches: `log?.push(…)` then builds no event at all. */
  readonly log: DuelEvent[] | null;
  /** Called at each moment worth showing on its own. */
  readonly onBeat: (() => void) | null;
}

export function roll<Value>(duel: Duel, use: (dice: Dice) => Value): Value {
  const dice = new Dice(duel.random);
  const value = use(dice);
  duel.random = dice.stream;
  return value;
}

export function findPermanent(duel: Duel, id: number | null): Permanent | undefined {
  for (const permanent of duel.sides[0].board) if (permanent.id === id) return permanent;
  for (const permanent of duel.sides[1].board) if (permanent.id === id) return permanent;
  return undefined;
}

/** Both boards in the order in which things resolve: the active player's first, oldest first. */
export function permanentsOf(duel: Duel): Permanent[] {
  const permanents = duel.sides[duel.active].board.slice();
  for (const permanent of duel.sides[opponentOf(duel.active)].board) permanents.push(permanent);
  return permanents;
}

/** Whether a Structure is outside the states in which it is visible. */
export function isHidden(duel: Duel, card: Card): boolean {
  return card.visibleIn !== null && !card.visibleIn.includes(duel.tide.state);
}

export function isFaceDown({ library, duel }: Scene, permanent: Permanent): boolean {
  return !permanent.revealed && isHidden(duel, library.card(permanent.card));
}

/** Whether a card's keywords and abilities work: it is neither hidden nor put to sleep. */
export function isActive(duel: Duel, card: Card): boolean {
  return !isHidden(duel, card) && card.affinity?.[duel.tide.state] !== "inactive";
}

export function refTo(scene: Scene, permanent: Permanent): CardRef {
  const ref = { id: permanent.id, seat: permanent.seat, card: permanent.card };
  return isFaceDown(scene, permanent) ? { ...ref, secret: true } : ref;
}

/** Nothing when a new release took the ability off its card in the middle of a duel. */
export function abilityOf({ library, duel }: Scene, firing: Firing): Ability | undefined {
  if (firing.source === null) return library.ships[duel.sides[firing.seat].ship].ability;
  return library.card(firing.card).abilities[firing.ability];
}

export function isSpent(bits: number, index: number): boolean {
  return (bits & (1 << index)) !== 0;
}

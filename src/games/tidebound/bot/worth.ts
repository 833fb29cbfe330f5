import type { Card } from "../rules/cards/card.ts";
import type { Library } from "../rules/cards/library.ts";
import type { Ability, Bonus, Effect, Selector, Shield, Who } from "../rules/cards/vocabulary.ts";

// What a card's abilities may yet bring, guessed from its vocabulary, in points of about 1 Anchor.
// Whatever happens at once needs no guess: the bot plays it and looks.

export const REASON_WORTH = 1.8;
/** How many more turns a permanent without a duration is expected to last. */
const LIFE_TURNS = 4;
const CYCLE_TURNS = 9;

export function bodyWorth(power: number, resistance: number): number {
  return 1.1 * power + 0.75 * resistance + 0.06 * power * resistance;
}

function bonusWorth({ power = 0, resistance = 0, riposte = 0 }: Bonus): number {
  return power + 0.8 * resistance + riposte;
}

/** Positive when harm to these cards is good for the owner, and larger for several cards. */
function harmSign(to: Selector): number {
  if (typeof to === "string") return to === "eventCard" || to === "same" ? 1 : -1;
  if (to.pick !== "all") return to.side === "yours" ? -1 : 1;
  if (to.side === undefined) return 0.7;
  return to.side === "enemy" ? 2 : -2;
}

const HARM_SIGNS: Readonly<Record<Who, number>> = { you: -1, enemy: 1, both: 0, active: 1 };

function effectWorth(library: Library, effect: Effect): number {
  switch (effect.do) {
    case "damage":
      return harmSign(effect.to) * effect.amount * 1.4;
    case "destroy":
    case "returnToHand":
      return effect.to === "self" ? 0 : harmSign(effect.to) * 5;
    case "modify":
      return -harmSign(effect.to) * bonusWorth(effect.bonus) * (effect.thisTurn ? 0.8 : 1);
    case "damageShip":
      return HARM_SIGNS[effect.who] * effect.amount;
    case "healShip":
    case "draw":
      return -HARM_SIGNS[effect.who] * effect.amount * 0.7;
    case "loseReason":
      return HARM_SIGNS[effect.who] * effect.amount * REASON_WORTH * 1.2;
    case "gainReason":
      return -HARM_SIGNS[effect.who] * effect.amount * REASON_WORTH * 1.2;
    case "summon": {
      const token = library.card(effect.token);
      return (
        -HARM_SIGNS[effect.who] * effect.amount * bodyWorth(token.power ?? 0, token.resistance ?? 0)
      );
    }
    case "choose": {
      const worths = effect.options.map((option) => effectsWorth(library, option));
      return effect.by ? Math.min(...worths) : Math.max(...worths);
    }
    case "if":
      return (
        (effectsWorth(library, effect.effects) + effectsWorth(library, effect.otherwise ?? [])) / 2
      );
    case "intensify":
      return 1.5 * effect.amount;
    case "scuttle":
      return 0;
    default:
      return 0.7;
  }
}

function effectsWorth(library: Library, effects: readonly Effect[]): number {
  return effects.reduce((total, effect) => total + effectWorth(library, effect), 0);
}

/** A worth that has a fixed part, and a part for each turn that the card has left. */
export interface Prospect {
  readonly once: number;
  readonly perTurn: number;
}

const ODDS: Readonly<Partial<Record<Ability["on"], number>>> = {
  death: 0.7,
  scuttled: 0.4,
  expired: 0.9,
  attack: 1.3,
  played: 1,
  damaged: 1,
  activated: 0.5,
};

function firingsOf(card: Card, ability: Ability): Prospect {
  const visibleShare = (card.visibleIn?.length ?? 4) / 4;
  if (ability.on.startsWith("tide")) {
    return { once: 0, perTurn: (ability.tides?.length ?? 4) / CYCLE_TURNS };
  }
  if (ability.reaction === "trap") return { once: 0.85, perTurn: 0 };
  if (ability.on === "turnStart" || ability.on === "turnEnd") {
    // What binds both players in turn falls once more on the one who did not play it.
    if (card.type === "anomaly") return { once: 1, perTurn: 0.06 };
    return { once: 0, perTurn: (ability.eachTurn ? 1 : 0.5) * visibleShare };
  }
  return { once: ODDS[ability.on] ?? 0, perTurn: 0 };
}

/** Shields against the tide mostly show in the forecast already. */
function shieldWorthPerTurn({ against, amount }: Shield): number {
  return amount * (against === "attackDamage" ? 0.35 : 0.08);
}

function guess(library: Library, card: Card): Prospect {
  let once = card.type === "object" ? card.cost * REASON_WORTH * 0.7 : 0;
  let perTurn = 0;
  for (const ability of card.abilities) {
    const worth = effectsWorth(library, ability.effects) - (ability.cost ?? 0) * REASON_WORTH;
    const gain =
      (ability.cost || ability.optional ? Math.max(0.5, worth) : worth) * (ability.if ? 0.6 : 1);
    const firings = firingsOf(card, ability);
    once += gain * firings.once;
    perTurn += gain * firings.perTurn;
  }
  for (const shield of card.shields) perTurn += shieldWorthPerTurn(shield);
  for (const { of, change } of card.costChanges) {
    if (of !== "self" && of.side === "yours") once -= change * REASON_WORTH;
  }
  if (card.duration === null) return { once: once + perTurn * LIFE_TURNS, perTurn: 0 };
  return { once, perTurn };
}

/** What a Structure does when the tide makes it visible. */
export function surfacingWorth(library: Library, card: Card): number {
  const ability = card.abilities.find(({ on }) => on === "becameVisible");
  return ability ? effectsWorth(library, ability.effects) : 0;
}

const guesses = new WeakMap<Card, Prospect>();

export function prospectOf(library: Library, card: Card): Prospect {
  let prospect = guesses.get(card);
  if (!prospect) {
    prospect = guess(library, card);
    guesses.set(card, prospect);
  }
  return prospect;
}

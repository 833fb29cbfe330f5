import { fold, LANGUAGES, repeatErrors } from "#kernel";
import { BUDGET_TOLERANCE, budgetFor, pointsOf } from "../../rules/cards/budget.ts";
import { type Card, isTrap, isUnit } from "../../rules/cards/card.ts";
import { deckFaults, type StockDeck } from "../../rules/cards/deck.ts";
import { allEffects } from "../../rules/cards/effect-path.ts";
import type { Library } from "../../rules/cards/library.ts";
import type { Ability, Trigger } from "../../rules/cards/vocabulary.ts";

/** A deck code holds a card's number as two base-36 digits. */
const NUMBER_MAX = 36 * 36 - 1;
const WINDOWS: readonly Trigger[] = ["tideAnnounced", "attack", "played"];
const DEPARTURES: readonly Trigger[] = ["death", "scuttled", "expired"];

/** A rule, and whether it holds. */
type Check = readonly [rule: string, holds: boolean];

function brokenRules(checks: readonly Check[]): string[] {
  return checks.filter(([, holds]) => !holds).map(([rule]) => rule);
}

function idFor(name: string): string {
  return fold(name)
    .replaceAll("'", "")
    .replace(/[^a-z0-9]+/g, "-");
}

function shapeChecks(card: Card): Check[] {
  const { type, number } = card;
  const isTimed = type === "structure" || type === "anomaly";
  const hasBody = type === "sailor" || type === "creature";
  const hasText = LANGUAGES.every((language) => card.name[language] && card.flavour[language]);
  return [
    ["its id must be its English name in kebab case", card.id === idFor(card.name.en)],
    [
      `its number must be from 1 to ${NUMBER_MAX}`,
      card.token || (Number.isInteger(number) && number > 0 && number <= NUMBER_MAX),
    ],
    ["it needs a name and a line of flavour in each language", hasText],
    ["units have stats, and only they do", isUnit(card) === hasBody],
    [
      "units and Structures have Resistance, and only they do",
      (card.resistance ?? 0) > 0 === (hasBody || type === "structure"),
    ],
    [
      "Structures and Anomalies have a duration, and only they do",
      (card.duration ?? 0) > 0 === isTimed,
    ],
    ["only a Structure can hide", card.visibleIn === null || type === "structure"],
    ["only a unit has an affinity", card.affinity === null || hasBody],
    ["only Equipment is one-use", !card.oneUse || type === "equipment"],
    [
      "Objects can be broken, and only they can",
      card.abilities.some(({ on, of }) => on === "broken" && !of) === (type === "object"),
    ],
    [
      "it has more than one activated ability",
      card.abilities.filter(({ on }) => on === "activated").length <= 1,
    ],
  ];
}

function abilityChecks(library: Library, card: Card, ability: Ability): Check[] {
  const { on, of, reaction } = ability;
  const effects = allEffects(ability.effects);
  const tokens = effects.flatMap((effect) => (effect.do === "summon" ? effect.token : []));
  const needsBearer =
    of === "bearer" || effects.some((effect) => "to" in effect && effect.to === "bearer");
  const needsAnnouncement = effects.some(
    (effect) => effect.do === "skipAnnounced" || effect.do === "shelter",
  );
  const worksWhileHidden = reaction === "trap" || on === "tideExited" || DEPARTURES.includes(on);
  return [
    ["an ability needs an effect", effects.length > 0],
    [
      "an amount must be a whole number above 0",
      effects.every(
        (effect) => !("amount" in effect) || (Number.isInteger(effect.amount) && effect.amount > 0),
      ),
    ],
    [
      "it summons a token that does not exist",
      tokens.every((id) => library.tokens.some((token) => token.id === id)),
    ],
    ["only Equipment has a bearer", !needsBearer || card.type === "equipment"],
    ["one-use Equipment only acts on arrival", !card.oneUse || on === "arrival"],
    [`no window opens on ${on}`, !reaction || WINDOWS.includes(on)],
    ["only a Structure that can hide is a trap", reaction !== "trap" || card.visibleIn !== null],
    ["that effect answers an announcement", !needsAnnouncement || on === "tideAnnounced"],
    [
      "its arrival would be lost whenever it is played hidden",
      worksWhileHidden || on !== "arrival" || card.visibleIn === null,
    ],
  ];
}

function balanceChecks(library: Library, card: Card): Check[] {
  const budget = budgetFor(card.cost);
  if (budget === undefined) return [[`there is no budget for cost ${card.cost}`, false]];
  const points = pointsOf(library, card);
  const hasDecoy = library.cards.some(
    (other) => other.cost === card.cost && other.visibleIn && !isTrap(other),
  );
  return [
    [
      `it spends ${points} points of a budget of ${budget}`,
      Math.abs(points - budget) <= BUDGET_TOLERANCE,
    ],
    ["a trap must share its cost with a harmless hidden Structure", !isTrap(card) || hasDecoy],
  ];
}

function cardFaults(library: Library, card: Card): string[] {
  const faults = brokenRules([
    ...shapeChecks(card),
    ...card.abilities.flatMap((ability) => abilityChecks(library, card, ability)),
  ]);
  // Only a card that is well formed can be priced.
  return faults.length > 0 || card.token ? faults : brokenRules(balanceChecks(library, card));
}

/** Everything that is wrong with the cards and the stock decks, in words for their author. */
export function libraryFaults(library: Library, decks: readonly StockDeck[]): string[] {
  const all = [...library.cards, ...library.tokens];
  return [
    ...repeatErrors("card id", all, ({ id }) => id),
    ...repeatErrors("card number", library.cards, ({ number }) => number),
    ...LANGUAGES.flatMap((language) =>
      repeatErrors("card name", all, ({ name }) => fold(name[language])),
    ),
    ...repeatErrors("deck id", decks, ({ id }) => id),
    ...all.flatMap((card) => cardFaults(library, card).map((fault) => `Card ${card.id}: ${fault}`)),
    ...decks.flatMap((deck) =>
      deckFaults(library, deck).map(
        ({ code, ...details }) =>
          `Deck ${deck.id}: ${code.replaceAll("_", " ")} (${Object.values(details).join(", ")})`,
      ),
    ),
  ];
}

import type { Language, Translated } from "#kernel";
import type { PromptView } from "../../duel/table.ts";
import type { Card } from "../card.ts";
import { effectAt } from "../effect-path.ts";
import type { Library } from "../library.ts";
import type { Ship, Waters } from "../ship.ts";
import { type Ability, type Condition, type Effect, TIDE_STATES } from "../vocabulary.ts";
import { ENGLISH } from "./english.ts";
import { FRENCH } from "./french.ts";
import { capitalised, type Grammar, type Reading } from "./grammar.ts";
import { bonusText, TERMS } from "./terms.ts";

// Rules text is generated from the data that the engine resolves, so the two cannot disagree.

export { keywordsOf } from "./keywords.ts";
export { bonusText, TERMS } from "./terms.ts";

const GRAMMARS: Translated<Grammar> = { en: ENGLISH, fr: FRENCH };

function sentence(phrase: string): string {
  return `${capitalised(phrase)}.`;
}

function effectsPhrase(grammar: Grammar, effects: readonly Effect[], reading: Reading): string {
  const phrases = effects.map((effect) => grammar.effect(effect, reading));
  // A branch ends its sentence, or what follows it would seem to be part of it.
  return phrases.reduce((said, phrase, index) => {
    const before = effects[index - 1]?.do;
    const isBranch = before === "if" || before === "choose";
    return isBranch ? `${said}. ${capitalised(phrase)}` : `${said}${grammar.semicolon}${phrase}`;
  });
}

function abilityPhrase(grammar: Grammar, reading: Reading, occasion: readonly string[]): string {
  const { if: condition, effects: all } = reading.ability;
  const effects = effectsPhrase(
    grammar,
    condition ? [{ do: "if", condition, effects: all }] : all,
    reading,
  );
  return occasion.length > 0 ? `${occasion.join(", ")}${grammar.colon}${effects}` : effects;
}

function affinityPhrases({ affinity, visibleIn }: Card, language: Language): string[] {
  const grammar = GRAMMARS[language];
  const phrases = visibleIn ? [`${grammar.affinity("visible")} ${grammar.during(visibleIn)}`] : [];
  const figures = TIDE_STATES.flatMap((state) => {
    const stats = affinity?.[state];
    return typeof stats === "object" ? `${TERMS[language].tides[state]} ${stats.join("/")}` : [];
  });
  if (figures.length > 0) phrases.push(figures.join(", "));
  for (const fate of ["inactive", "destroyed"] as const) {
    const states = TIDE_STATES.filter((state) => affinity?.[state] === fate);
    if (states.length > 0) phrases.push(`${grammar.affinity(fate)} ${grammar.during(states)}`);
  }
  return phrases;
}

/** A card's rules, one sentence or ability per line. */
export function cardText(library: Library, card: Card, language: Language): string[] {
  const grammar = GRAMMARS[language];
  const lasting = (phrase: string, condition: Condition | undefined): string =>
    condition ? `${phrase} ${grammar.asLongAs(condition, library)}` : phrase;
  const { guard, swift, riposte } = card;
  const phrases = [
    card.oneUse ? TERMS[language].keywords.oneUse : "",
    bonusText({ ...(guard && { guard }), ...(swift && { swift }), riposte }, language),
    ...affinityPhrases(card, language),
    ...card.costChanges.map((change) => lasting(grammar.cost(change), change.while)),
    ...card.auras.map((aura) => lasting(grammar.aura(aura), aura.while)),
    ...card.shields.map((shield) => lasting(grammar.shield(shield), shield.while)),
    ...card.abilities.map((ability) =>
      abilityPhrase(grammar, { library, ability }, card.oneUse ? [] : grammar.occasion(ability)),
    ),
  ];
  return phrases.filter((phrase) => phrase !== "").map(sentence);
}

export function typeLine(card: Card, language: Language): string {
  const { tags, types } = TERMS[language];
  return card.tag ? tags[card.tag] : types[card.type];
}

export interface ShipText {
  /** Its strengths and weaknesses against the tide. */
  readonly tide: readonly string[];
  readonly ability: string;
}

export function shipText(library: Library, ship: Ship, language: Language): ShipText {
  const grammar = GRAMMARS[language];
  const { ability } = ship;
  const tide = TIDE_STATES.flatMap((state) => {
    const damage = ship.tideDamage[state];
    const reason = ship.tideReason[state];
    return [
      ...(damage ? [grammar.tideDamage(state, damage)] : []),
      ...(reason ? [grammar.tideReason(state, reason)] : []),
    ];
  });
  const occasion = [
    grammar.oncePerGame,
    ...(ability.reaction ? grammar.occasion(ability).slice(1) : []),
  ];
  return {
    tide: tide.map(sentence),
    ability: sentence(abilityPhrase(grammar, { library, ability }, occasion)),
  };
}

export function watersText(waters: Waters, language: Language): string {
  const grammar = GRAMMARS[language];
  const { tag, cost, power, resistance, tideDamage } = waters;
  const phrases: string[] = [];
  if (tag && cost !== 0) phrases.push(grammar.cost({ is: "cost", of: { tag }, change: cost }));
  if (tag && (power !== 0 || resistance !== 0)) {
    phrases.push(grammar.aura({ is: "aura", to: { tag }, bonus: { power, resistance } }));
  }
  if (tideDamage !== 0) phrases.push(grammar.tideDamage(null, tideDamage));
  return (phrases.length > 0 ? phrases : [grammar.noEffect]).map(sentence).join(" ");
}

export interface PromptText {
  readonly question: string;
  /** For a choice among options, one label each. */
  readonly options: readonly string[];
}

function abilityAt(library: Library, id: string, index: number): Ability | undefined {
  const ship = Object.values(library.ships).find((candidate) => candidate.id === id);
  return ship ? ship.ability : library.card(id).abilities[index];
}

/** What an ability asks, said to the player who must answer. Empty for other prompts. */
export function promptText(library: Library, prompt: PromptView, language: Language): PromptText {
  const ability =
    "source" in prompt && abilityAt(library, prompt.source.card, prompt.source.ability);
  if (!ability) return { question: "", options: [] };
  const grammar = GRAMMARS[language];
  const reading = { library, ability };
  const effect = "path" in prompt ? effectAt(ability.effects, prompt.path) : undefined;
  if (effect?.do !== "choose") {
    const question = sentence(effectsPhrase(grammar, effect ? [effect] : ability.effects, reading));
    return { question, options: [] };
  }
  const addressed = (part: Effect): Effect =>
    "who" in part && part.who === effect.by ? { ...part, who: "you" } : part;
  return {
    question: sentence(grammar.chooseOne),
    options: effect.options.map((option) =>
      capitalised(effectsPhrase(grammar, option.map(addressed), reading)),
    ),
  };
}

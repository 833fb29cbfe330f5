import type { Library } from "../library.ts";
import type {
  CardType,
  Condition,
  Filter,
  Multiplier,
  Selector,
  TideState,
} from "../vocabulary.ts";
import { listed, type Quantity, type Reading } from "./grammar.ts";
import { signed, TERMS } from "./terms.ts";

const { tides, types, tags } = TERMS.fr;
const MASCULINE: ReadonlySet<string> = new Set<CardType | "crew">([
  "sailor",
  "crew",
  "equipment",
  "object",
]);

interface Noun {
  readonly word: string;
  readonly feminine: boolean;
}

function nounsOf({ tag, types: kinds }: Filter): Noun[] {
  if (tag) return [{ word: tags[tag], feminine: !MASCULINE.has(tag) }];
  const nouns = kinds?.map((kind) => ({
    word: kind === "unit" ? "unité" : types[kind],
    feminine: !MASCULINE.has(kind),
  }));
  return nouns ?? [{ word: "carte", feminine: true }];
}

export function isFeminine(filter: Filter): boolean {
  return nounsOf(filter).every((noun) => noun.feminine);
}

/** The nouns and what qualifies them. `article` goes before each noun. */
function group(filter: Filter, many: boolean, article: (noun: Noun) => string = () => ""): string {
  const ending = many ? "s" : "";
  const words = nounsOf(filter).map((noun) => {
    const word = noun.word.replace(/^\S+/, `$&${ending}`);
    const isVisible = filter.visible && noun.word === types.structure;
    return `${article(noun)}${word}${isVisible ? ` visible${ending}` : ""}`;
  });
  return [
    listed(words, many ? "et" : "ou"),
    ...(filter.side === "enemy" ? [`adverse${ending}`] : []),
    ...(filter.damaged ? [`blessé${isFeminine(filter) ? "e" : ""}${ending}`] : []),
    ...(filter.costMax === undefined ? [] : [`de coût ${filter.costMax} ou moins`]),
  ].join(" ");
}

function one(filter: Filter): string {
  return group(
    filter,
    false,
    ({ feminine }) => `${feminine ? "une" : "un"} ${filter.other ? "autre " : ""}`,
  );
}

export function cards(filter: Filter, quantity: Quantity): string {
  const isYours = filter.side === "yours";
  const feminine = isFeminine(filter);
  const many = `${filter.other ? "autres " : ""}${group(filter, true)}`;
  const every = feminine ? "toutes les" : "tous les";
  if (quantity === "all") return `${isYours ? "vos" : every} ${many}`;
  const manner = { any: "", chosen: " au choix", random: " au hasard" }[quantity];
  if (filter.zone) return `${one(filter)} ${isYours ? "de votre" : "d’un"} cimetière${manner}`;
  return `${isYours ? `${feminine ? "une" : "un"} de vos ${many}` : one(filter)}${manner}`;
}

export function selected(selector: Selector, { ability }: Reading): string {
  if (typeof selector === "object") return cards(selector, selector.pick);
  if (selector === "self") return "cette carte";
  if (selector === "bearer") return "le porteur";
  return selector === "eventCard" && ability.on === "attack" ? "l’attaquant" : "celle-ci";
}

/** "à", contracted with the article. */
export function to(phrase: string): string {
  return `à ${phrase}`.replace(/^à le /, "au ");
}

export function perEach(per: Multiplier | undefined): string {
  if (per === undefined) return "";
  if (typeof per === "string") return ` par point ${per === "debt" ? "de dette" : "d’intensité"}`;
  return ` par ${per.other ? "autre " : ""}${group(per, false)}${per.side === "yours" ? " à vous" : ""}`;
}

export function tideNames(states: readonly TideState[]): string {
  return listed(
    states.map((state) => tides[state]),
    "ou",
  );
}

export function during(states: readonly TideState[]): string {
  return `en ${tideNames(states)}`;
}

function statement(condition: Condition, library: Library): string {
  switch (condition.is) {
    case "tide":
      return `la marée est ${during(condition.states)}`;
    case "ebbing":
      return "la marée descend";
    case "waters":
      return `les Eaux sont ${library.watersOf(condition.id).name.fr}`;
    case "reason":
    case "anchor": {
      const gauge = condition.is === "reason" ? "Raison" : "Ancrage";
      const limit = condition.atMost < 0 ? signed(condition.atMost) : condition.atMost;
      return `${condition.of === "you" ? "vous avez" : "l’adversaire a"} ${limit} ${gauge} ou moins`;
    }
    case "count": {
      const { of, atLeast } = condition;
      const counted = atLeast > 1 ? `au moins ${atLeast} ${group(of, true)}` : one(of);
      return of.side === "yours"
        ? `vous avez ${counted}`
        : `${counted} ${atLeast > 1 ? "sont" : "est"} en jeu`;
    }
    case "not":
      return `ceci est faux, ${statement(condition.condition, library)}`;
    case "all":
      return listed(
        condition.conditions.map((part) => statement(part, library)),
        "et",
      );
  }
}

export function clause(word: "si" | "tant que", condition: Condition, library: Library): string {
  if (condition.is === "tide") return during(condition.states);
  if (condition.is !== "not") {
    return `${word} ${statement(condition, library)}`.replace("que un", "qu’un");
  }
  const denied = condition.condition;
  return denied.is === "tide"
    ? `sauf ${during(denied.states)}`
    : `sauf si ${statement(denied, library)}`;
}

import type { Library } from "../library.ts";
import type { Condition, Filter, Multiplier, Selector, TideState } from "../vocabulary.ts";
import { listed, type Quantity, type Reading } from "./grammar.ts";
import { signed, TERMS } from "./terms.ts";

const { tides, types, tags } = TERMS.en;
const IRREGULAR: Readonly<Record<string, string>> = {
  Equipment: "Equipment",
  Anomaly: "Anomalies",
};

function nouns(filter: Filter, many: boolean): string {
  const kinds = filter.tag
    ? [tags[filter.tag]]
    : (filter.types?.map((type) => (type === "unit" ? "unit" : types[type])) ?? ["card"]);
  const words = kinds.map((kind) => {
    const noun = many ? (IRREGULAR[kind] ?? `${kind}s`) : kind;
    return filter.visible && kind === types.structure ? `visible ${noun}` : noun;
  });
  const cost = filter.costMax === undefined ? "" : ` of cost ${filter.costMax} or less`;
  const adjectives = `${filter.damaged ? "damaged " : ""}${filter.side === "enemy" ? "enemy " : ""}`;
  return `${adjectives}${listed(words, many ? "and" : "or")}${cost}`;
}

function one(phrase: string, isOther = false): string {
  if (isOther) return `another ${phrase}`;
  return `${/^(?!unit)[aeiou]/i.test(phrase) ? "an" : "a"} ${phrase}`;
}

export function cards(filter: Filter, quantity: Quantity): string {
  const isYours = filter.side === "yours";
  if (quantity === "all") {
    return `${isYours ? "your" : "all"} ${filter.other ? "other " : ""}${nouns(filter, true)}`;
  }
  const card = one(
    `${quantity === "any" ? "" : `${quantity} `}${nouns(filter, false)}`,
    filter.other,
  );
  if (filter.zone) return `${card} from ${isYours ? "your" : "a"} graveyard`;
  return isYours ? `${card} of yours` : card;
}

export function selected(selector: Selector, { ability }: Reading): string {
  if (typeof selector === "object") return cards(selector, selector.pick);
  if (selector === "self") return "this card";
  if (selector === "bearer") return "the bearer";
  return selector === "eventCard" && ability.on === "attack" ? "the attacker" : "it";
}

export function perEach(per: Multiplier | undefined): string {
  if (per === undefined) return "";
  if (typeof per === "string") return ` per point of ${per}`;
  return ` per ${per.other ? "other " : ""}${nouns(per, false)}${per.side === "yours" ? " of yours" : ""}`;
}

export function tideNames(states: readonly TideState[]): string {
  return listed(
    states.map((state) => tides[state]),
    "or",
  );
}

export function during(states: readonly TideState[]): string {
  return `in ${tideNames(states)}`;
}

function statement(condition: Condition, library: Library): string {
  switch (condition.is) {
    case "tide":
      return `the tide is ${tideNames(condition.states)}`;
    case "ebbing":
      return "the tide ebbs";
    case "waters":
      return `the Waters are ${library.watersOf(condition.id).name.en}`;
    case "reason":
    case "anchor": {
      const gauge = condition.is === "reason" ? "Reason" : "Anchor";
      const limit = condition.atMost < 0 ? signed(condition.atMost) : condition.atMost;
      return `${condition.of === "you" ? "your" : "the enemy’s"} ${gauge} is ${limit} or less`;
    }
    case "count": {
      const { of, atLeast } = condition;
      const counted =
        atLeast > 1 ? `${atLeast} or more ${nouns(of, true)}` : one(nouns(of, false), of.other);
      return of.side === "yours"
        ? `you have ${counted}`
        : `there ${atLeast > 1 ? "are" : "is"} ${counted}`;
    }
    case "not":
      return `it is not so that ${statement(condition.condition, library)}`;
    case "all":
      return listed(
        condition.conditions.map((part) => statement(part, library)),
        "and",
      );
  }
}

export function clause(word: "if" | "while", condition: Condition, library: Library): string {
  if (condition.is === "tide") return during(condition.states);
  if (condition.is !== "not") return `${word} ${statement(condition, library)}`;
  const denied = condition.condition;
  return denied.is === "tide"
    ? `outside ${tideNames(denied.states)}`
    : `unless ${statement(denied, library)}`;
}

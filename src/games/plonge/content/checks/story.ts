import { numberAt, PLACEHOLDER } from "../../rules/core/texts.ts";
import {
  type Condition,
  type Master,
  type Modifier,
  SCOPES,
  type Scope,
} from "../../rules/master/index.ts";
import { actionsIn, conditionsIn, type Fault, fault, type Survey, textsIn } from "./fault.ts";

/** The table in which each kind of placeholder looks its id up. */
export const PLACEHOLDER_TABLES = {
  figure: "figures",
  fact: "facts",
  item: "items",
  gathered: "items",
  kills: "enemies",
} as const;
/** The table that a modifier's `of` names, for each statistic that can have one. */
export const NARROWING_TABLES = {
  damage: "weapons",
  furniture: "furniture",
  waveWeight: "enemies",
} as const;

export function* checkTexts(survey: Survey): Generator<Fault> {
  for (const { path, value } of textsIn(survey)) {
    const [french, english] = [value.fr, value.en].map((text) => [...text.matchAll(PLACEHOLDER)]);
    for (const [whole, source, id = ""] of [...(french ?? []), ...(english ?? [])]) {
      const isKnown =
        source === "data"
          ? numberAt(survey.master, id) !== undefined
          : Object.hasOwn(
              survey.master[PLACEHOLDER_TABLES[source as keyof typeof PLACEHOLDER_TABLES]],
              id,
            );
      if (isKnown) continue;
      yield fault(path, `${whole} ne désigne rien`, `${whole} names nothing`);
    }
  }
}

export function* checkModifiers({ master, marked }: Survey): Generator<Fault> {
  for (const { path, value } of marked.filter(({ widget }) => widget === "modifier")) {
    const { stat, of } = value as Modifier;
    const table = NARROWING_TABLES[stat as keyof typeof NARROWING_TABLES];
    if (of === undefined || (table && Object.hasOwn(master[table], of))) continue;
    yield fault([...path, "of"], `Identifiant inconnu : ${of}`, `Unknown id: ${of}`);
  }
}

export function* checkFacts(survey: Survey): Generator<Fault> {
  const set = new Set(actionsIn(survey).map(({ value }) => ("fact" in value ? value.fact : "")));
  for (const { path, value } of conditionsIn(survey)) {
    if (value.is === "fact" && !set.has(value.fact)) {
      yield fault(
        [...path, "fact"],
        `${value.fact} est lu, mais rien ne l’écrit`,
        `${value.fact} is read but never set`,
      );
    }
    const steps = value.is === "quest" ? survey.master.quests[value.quest]?.steps : undefined;
    if (value.is === "quest" && value.step && !steps?.some(({ id }) => id === value.step)) {
      yield fault(
        [...path, "step"],
        `Étape inconnue : ${value.step}`,
        `Unknown step: ${value.step}`,
      );
    }
  }
}

/** The facts without which a condition cannot hold. */
function factsNeeded(condition: Condition | undefined): string[] {
  if (condition?.is === "all") return condition.of.flatMap(factsNeeded);
  return condition?.is === "fact" && condition.max === undefined ? [condition.fact] : [];
}

function scopeOf(master: Master, fact: string): Scope {
  return master.facts[fact]?.scope ?? "meta";
}

/** Nothing may wait for a fact that has been forgotten by then. */
export function* checkScopes({ master }: Survey): Generator<Fault> {
  const tooShort = (path: (string | number)[], fact: string) =>
    fault(path, `${fact} est requis au-delà de sa portée`, `${fact} is needed beyond its scope`);

  for (const [id, { scope, steps }] of Object.entries(master.quests)) {
    for (const [index, { done, progress = [] }] of steps.entries()) {
      // A step ends as soon as its condition holds, so only what it must add up can be lost.
      const counted = progress.flatMap(({ counter }) =>
        counter.is === "fact" ? [counter.fact] : [],
      );
      const needed = factsNeeded(done);
      for (const fact of new Set([...counted, ...(needed.length > 1 ? needed : [])])) {
        if (SCOPES.indexOf(scopeOf(master, fact)) >= SCOPES.indexOf(scope)) continue;
        yield tooShort(["quests", id, "steps", index], fact);
      }
    }
  }
  for (const [index, { needs }] of (master.home.gates ?? []).entries()) {
    for (const fact of factsNeeded(needs).filter((one) => scopeOf(master, one) === "run")) {
      yield tooShort(["home", "gates", index, "needs"], fact);
    }
  }
  for (const [id, { when }] of Object.entries(master.customers)) {
    for (const fact of factsNeeded(when).filter((one) => scopeOf(master, one) === "run")) {
      yield tooShort(["customers", id, "when"], fact);
    }
  }
}

export function* checkLeads({ master }: Survey): Generator<Fault> {
  for (const [id, { steps }] of Object.entries(master.quests)) {
    for (const [index, { leads }] of steps.entries()) {
      for (const [number, { room, element }] of leads.entries()) {
        const isThere =
          element === undefined ||
          master.rooms[room]?.elements?.some((one) => one.id === element) ||
          (room === master.home.room && element in master.staff);
        if (isThere) continue;
        const path = ["quests", id, "steps", index, "leads", number, "element"];
        yield fault(path, `${room} n’a pas de ${element}`, `${room} has no ${element}`);
      }
    }
  }
}

import { fold, LANGUAGES, type Language, type Translated } from "#kernel";
import type { Catalogue, Word } from "../../rules/catalogue.ts";

const DEFINITION_LENGTH_MAX = 160;
const MEANING_LENGTH_MAX = 22;

interface Text {
  /** The id of the card, or the name of whatever else shows the text. */
  readonly owner: string;
  readonly field: string;
  readonly language: Language;
  readonly content: string;
}

export function* textFaults(catalogue: Catalogue): Iterable<string> {
  const cardsByName = new Map(
    catalogue.words.flatMap((word) => namesOf(word).map((name) => [name, word.id] as const)),
  );
  for (const text of textsOf(catalogue)) {
    const faults = [...formFaults(text), ...spoilerFaults(text, cardsByName)];
    const subject = `${text.owner}: its ${text.field} (${text.language})`;
    for (const fault of faults) yield `${subject} ${fault}`;
  }
  for (const brick of catalogue.bricks) {
    if (!brick.etymon.trim()) yield `${brick.id}: its etymon is missing`;
  }
  for (const word of catalogue.words) yield* wordFaults(word);
}

function textsOf({ languages, fascicles, bricks, words, exclusions }: Catalogue): Text[] {
  const of = (owner: string, fields: Record<string, Translated>): Text[] =>
    Object.entries(fields).flatMap(([field, text]) =>
      LANGUAGES.map((language) => ({ owner, field, language, content: text[language] ?? "" })),
    );
  return [
    ...languages.flatMap(({ id, name }) => of(id, { name })),
    ...fascicles.flatMap(({ number, name }) => of(`fascicle ${number}`, { name })),
    ...bricks.flatMap(({ id, meaning }) => of(id, { meaning })),
    ...words.flatMap(({ id, literal, definition, example }) =>
      of(id, { literal, definition, example }),
    ),
    ...exclusions.flatMap(({ spelling, explanation }) => of(spelling, { explanation })),
  ];
}

function* formFaults({ field, content }: Text): Iterable<string> {
  if (!content.trim()) yield "is missing";
  if (field === "definition" && content.length > DEFINITION_LENGTH_MAX) {
    yield `is over ${DEFINITION_LENGTH_MAX} characters`;
  }
  if (field === "meaning" && content.length > MEANING_LENGTH_MAX) {
    yield `is over ${MEANING_LENGTH_MAX} characters`;
  }
  if (/['"]| [:;?!»]|« /.test(content)) yield "needs curly quotes and no-break spaces";
}

/** Whoever reads a text may not have found the other cards yet. */
function* spoilerFaults(text: Text, cardsByName: ReadonlyMap<string, string>): Iterable<string> {
  const tokens = fold(text.content).split(/\P{L}+/u);
  for (const id of new Set(tokens.map((token) => cardsByName.get(token)))) {
    if (id !== undefined && id !== text.owner) yield `names the card ${id}`;
  }
}

function namesOf({ spelling, english }: Word): string[] {
  return [spelling, english].flatMap((name) => [fold(name), `${fold(name)}s`]);
}

function* wordFaults(word: Word): Iterable<string> {
  const { id, spelling, english } = word;
  if (!english.trim()) {
    yield `${id}: its English equivalent is missing`;
    return;
  }
  const holds = (text: string | undefined, name: string) => fold(text ?? "").includes(fold(name));
  for (const language of LANGUAGES) {
    for (const field of ["literal", "definition"] as const) {
      if ([spelling, english].some((name) => holds(word[field][language], name))) {
        yield `${id}: its ${field} (${language}) is a hint, and gives the word away`;
      }
    }
    if (!holds(word.example[language], language === "fr" ? spelling : english)) {
      yield `${id}: its example (${language}) does not use the word`;
    }
  }
  if (word.forms.some(({ form }) => !form.trim())) yield `${id}: one of its forms is missing`;
}

import { type Dice, fold, LANGUAGES, uniq } from "#kernel";
import { CHOICES_MAX, PAIRS_SIZE } from "./balance.ts";
import type { Brick, Word } from "./catalogue.ts";
import type { Library } from "./library.ts";
import type { Format, Question } from "./state.ts";

/** What a question may be made of: found cards only. */
export interface Material {
  readonly library: Library;
  readonly dice: Dice;
  readonly bricks: readonly Brick[];
  readonly words: readonly Word[];
}

/** The two choices of a `literalOrCurrent` question. */
export const SENSES = ["literal", "definition"] as const;

function sensesOf({ meaning }: Brick): string[] {
  return LANGUAGES.flatMap((language) =>
    meaning[language].split(/[,;]/).map((sense) => `${language}:${fold(sense)}`),
  );
}

/** Bricks that a fair question never sets against each other, such as phono- and -phone. */
function areSynonyms(first: Brick, second: Brick): boolean {
  const senses = sensesOf(first);
  return first.etymon === second.etymon || sensesOf(second).some((sense) => senses.includes(sense));
}

function sayTheSame(first: Word, second: Word, library: Library): boolean {
  const matches = (id: string) =>
    [second.left, second.right].some((other) =>
      areSynonyms(library.brick(id), library.brick(other)),
    );
  return (
    (matches(first.left) && matches(first.right)) ||
    LANGUAGES.some((language) => fold(first.literal[language]) === fold(second.literal[language]))
  );
}

/** Adds candidates, in order, to those kept, leaving out any that could be taken for another. */
function fill<Entry>(
  kept: readonly Entry[],
  candidates: readonly Entry[],
  size: number,
  clash: (first: Entry, second: Entry) => boolean,
): Entry[] {
  const entries = [...kept];
  for (const candidate of candidates) {
    if (entries.length === size) break;
    if (!entries.some((entry) => clash(entry, candidate))) entries.push(candidate);
  }
  return entries;
}

const idOf = ({ id }: Brick | Word) => id;

function choose(
  format: Format,
  cards: readonly string[],
  among: readonly (Brick | Word)[],
  right: readonly string[],
  dice: Dice,
): Question {
  const choices = dice.shuffle(among.map(idOf));
  return { format, cards, choices, solution: right.map((id) => choices.indexOf(id)) };
}

export function askBrick(
  format: "brickMeaning" | "meaningBrick",
  brick: Brick,
  { bricks, dice }: Material,
): Question | undefined {
  const among = fill([brick], dice.shuffle(bricks), CHOICES_MAX, areSynonyms);
  return among.length > 1 ? choose(format, [brick.id], among, [brick.id], dice) : undefined;
}

/** Pairs made of the first bricks that go together. */
export function askPairs(bricks: readonly Brick[], dice: Dice): Question | undefined {
  const among = fill([], bricks, PAIRS_SIZE, areSynonyms);
  const cards = among.map(idOf);
  return among.length === PAIRS_SIZE ? choose("pairs", cards, among, cards, dice) : undefined;
}

export function askLiteral(word: Word, { words, library, dice }: Material): Question | undefined {
  const among = fill([word], dice.shuffle(words), CHOICES_MAX, (first, second) =>
    sayTheSame(first, second, library),
  );
  return among.length > 1 ? choose("literalWord", [word.id], among, [word.id], dice) : undefined;
}

export function askSense(word: Word, dice: Dice): Question {
  return {
    format: "literalOrCurrent",
    cards: [word.id],
    choices: [],
    solution: [dice.below(SENSES.length)],
  };
}

export function askCut(word: Word): Question {
  return { format: "cut", cards: [word.id], choices: [], solution: [word.cut] };
}

export function askAssembly(word: Word, { bricks, library, dice }: Material): Question {
  const parts = [word.left, word.right];
  const kept = uniq(parts).map((id) => library.brick(id));
  return choose(
    "assemble",
    [word.id],
    fill(kept, dice.shuffle(bricks), CHOICES_MAX, areSynonyms),
    parts,
    dice,
  );
}

import { repeated } from "#kernel";
import type { Brick, Catalogue, Word } from "../../rules/catalogue.ts";
import { pairName, regularSpellings, stemOf } from "../joins.ts";

const BRICK_LENGTH_MAX = 12;

export function* cardFaults(catalogue: Catalogue): Iterable<string> {
  yield* duplicateFaults(catalogue);
  for (const brick of catalogue.bricks) yield* brickFaults(brick, catalogue);
  for (const word of catalogue.words) yield* recipeFaults(word, catalogue);
  yield* iconFaults(catalogue);
}

function* duplicateFaults({ bricks, words, exclusions, realWords }: Catalogue): Iterable<string> {
  for (const id of repeated([...bricks, ...words].map((card) => card.id))) {
    yield `the id ${id} is used twice`;
  }
  const entries = [...words, ...exclusions, ...realWords];
  // Two pairs may spell the same word without a card, but no other answer may name a card.
  const listed = new Set(realWords.map((word) => word.spelling));
  const spellings = [...words, ...exclusions].map((entry) => entry.spelling);
  for (const spelling of repeated([...spellings, ...listed])) {
    yield `the spelling ${spelling} is used twice`;
  }
  for (const pair of repeated(entries.map(pairName))) {
    const isIn = (list: typeof entries) => list.some((entry) => pairName(entry) === pair);
    const isBoth = isIn([...words]) && isIn([...exclusions]);
    yield `the pair ${pair} is ${isBoth ? "both a recipe and an exclusion" : "used twice"}`;
  }
  const known = new Set(bricks.map((brick) => brick.id));
  for (const { left, right, spelling } of entries) {
    for (const id of [left, right].filter((part) => !known.has(part))) {
      yield `${spelling}: there is no brick ${id}`;
    }
  }
}

function* brickFaults(brick: Brick, { words, languages }: Catalogue): Iterable<string> {
  const { id } = brick;
  if (!/^(\p{Ll}+-|-\p{Ll}+)$/u.test(id)) {
    yield `${id}: a brick is lower-case letters with a hyphen at one end`;
  }
  if (id.length > BRICK_LENGTH_MAX) yield `${id}: over ${BRICK_LENGTH_MAX} characters`;
  if (!languages.some((language) => language.id === brick.language)) {
    yield `${id}: there is no language ${brick.language}`;
  }
  const family = words.filter((word) => word.left === id || word.right === id);
  if (!family.some((word) => word.fascicle === brick.fascicle)) {
    yield `${id}: no word of fascicle ${brick.fascicle} uses it`;
  }
}

function* recipeFaults(word: Word, { fascicles }: Catalogue): Iterable<string> {
  if (!isSpelledByItsParts(word)) {
    yield `${word.id}: ${pairName(word)} does not spell it with transformation "${word.transformation}"`;
  }
  if (!word.left.endsWith("-") || !word.right.startsWith("-")) {
    yield `${word.id}: a recipe is a prefix, then a suffix`;
  }
  const pool = fascicles.find(({ number }) => number === word.fascicle)?.pool ?? [];
  for (const id of [word.left, word.right].filter((part) => !pool.includes(part))) {
    yield `${word.id}: ${id} is not in the pool of fascicle ${word.fascicle}`;
  }
}

function isSpelledByItsParts(word: Word): boolean {
  const { spelling, transformation } = word;
  if (spelling.slice(word.cut) !== stemOf(word.right)) return false;
  const regular = regularSpellings(word);
  if (transformation !== "alteredForm") return regular[transformation].includes(spelling);
  // Only the left brick may alter, and it must keep its initial to be recognised.
  return spelling[0] === word.left[0] && !Object.values(regular).flat().includes(spelling);
}

function* iconFaults({ bricks, words }: Catalogue): Iterable<string> {
  const firstUsers = new Map<string, string>();
  for (const { id, icon, fascicle } of [...bricks, ...words]) {
    const key = `${fascicle} ${icon.path}`;
    const firstUser = firstUsers.get(key);
    if (icon.path === "") yield `${id}: its icon is missing; run npm run etymon:generate`;
    else if (firstUser) yield `${id}: same icon as ${firstUser} in fascicle ${fascicle}`;
    else firstUsers.set(key, id);
  }
}

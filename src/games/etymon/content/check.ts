import type { ContentReport } from "#kernel";
import type { Catalogue } from "../rules/catalogue.ts";
import { cardFaults } from "./checks/cards.ts";
import { closureFaults } from "./checks/closure.ts";
import { fascicleFaults } from "./checks/fascicles.ts";
import { textFaults } from "./checks/texts.ts";
import { findJoins } from "./joins.ts";
import type { WordLists } from "./word-lists.ts";

export interface Limits {
  readonly wordsMin: number;
  readonly wordsPerFascicleMin: number;
  /** Of common words, and again of uncommon ones, in each fascicle. */
  readonly wordsPerRarityMin: number;
  readonly exclusionsPercentMax: number;
}

export const LIMITS: Limits = {
  wordsMin: 320,
  wordsPerFascicleMin: 45,
  wordsPerRarityMin: 10,
  exclusionsPercentMax: 10,
};

export function checkContent(
  catalogue: Catalogue,
  lists: WordLists,
  limits: Limits = LIMITS,
): ContentReport {
  const brickIds = catalogue.bricks.map((brick) => brick.id);
  const joins = findJoins(brickIds, lists.real);
  const counts = {
    words: catalogue.words.length,
    fascicles: catalogue.fascicles.length,
    bricks: catalogue.bricks.length,
    exclusions: catalogue.exclusions.length,
    realWords: catalogue.realWords.length,
    commonJoins: joins.filter(({ spelling }) => lists.common.has(spelling)).length,
  };
  const errors = [
    ...cardFaults(catalogue),
    ...textFaults(catalogue),
    ...fascicleFaults(catalogue),
    ...closureFaults(catalogue, joins, lists),
    ...sizeFaults(catalogue, counts.commonJoins, limits),
  ];
  return { counts, errors };
}

function* sizeFaults(catalogue: Catalogue, commonJoins: number, limits: Limits): Iterable<string> {
  const { words, exclusions, fascicles } = catalogue;
  if (words.length < limits.wordsMin) {
    yield `the catalogue has ${words.length} words, under ${limits.wordsMin}`;
  }
  if (100 * exclusions.length > limits.exclusionsPercentMax * commonJoins) {
    yield `${exclusions.length} exclusions are over ${limits.exclusionsPercentMax}% of ${commonJoins} common joins`;
  }
  for (const { number } of fascicles) {
    const own = words.filter((word) => word.fascicle === number);
    if (own.length < limits.wordsPerFascicleMin) {
      yield `fascicle ${number} has ${own.length} words, under ${limits.wordsPerFascicleMin}`;
    }
    for (const rarity of ["common", "uncommon"]) {
      const count = own.filter((word) => word.rarity === rarity).length;
      if (count < limits.wordsPerRarityMin) {
        yield `fascicle ${number} has ${count} ${rarity} words, under ${limits.wordsPerRarityMin}`;
      }
    }
  }
}

import type { Catalogue, RealWord } from "../../rules/catalogue.ts";
import { pairName } from "../joins.ts";
import type { WordLists } from "../word-lists.ts";

/** A player who spells a real word must get a card, an explanation or at least a nod. */
export function* closureFaults(
  catalogue: Catalogue,
  joins: readonly RealWord[],
  lists: WordLists,
): Iterable<string> {
  const { words, exclusions, realWords } = catalogue;
  for (const { spelling } of [...words, ...exclusions, ...realWords]) {
    if (!lists.real.has(spelling)) yield `${spelling} is not in the French word lists`;
  }

  const recipes = new Map(words.map((word) => [pairName(word), word]));
  const excluded = new Set(exclusions.map(pairName));
  const listed = new Set(realWords.map(pairName));
  for (const join of joins) {
    const pair = pairName(join);
    const recipe = recipes.get(pair);
    const subject = `closure: ${pair} spells ${join.spelling}`;
    if (excluded.has(pair)) continue;

    if (!lists.common.has(join.spelling)) {
      if (recipe || listed.has(pair)) continue;
      yield `${subject}, which the real-word list lacks; run npm run etymon:generate`;
    } else if (!recipe) {
      yield `${subject}, a common word with neither a card nor an exclusion`;
    } else if (recipe.fascicle > firstSpellableIn(join, catalogue)) {
      yield `${subject}, a common word whose card comes in a later fascicle than its bricks`;
    }
  }
}

function firstSpellableIn({ left, right }: RealWord, { bricks }: Catalogue): number {
  const parts = bricks.filter(({ id }) => id === left || id === right);
  return Math.max(...parts.map((brick) => brick.fascicle));
}

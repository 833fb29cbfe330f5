import { type Brick, RARITIES, type Word } from "./catalogue.ts";
import { isLegendary, type Volume } from "./library.ts";
import { isDue, isMastered } from "./memory.ts";
import { chanceOf, countersOf } from "./packs.ts";
import {
  copiesOf,
  familySizes,
  found,
  hasCard,
  unlockedVolumes,
  usesLanguage,
  visibleWords,
} from "./reserve.ts";
import type { Reader } from "./state.ts";
import type {
  Blank,
  BrickView,
  FascicleView,
  LanguageView,
  Odds,
  Recall,
  WordView,
} from "./view-types.ts";
import type { World } from "./world.ts";

// Cards are listed in the order of finding, never in the catalogue's, which unfound ones shape.
const byRank = (first: Recall, second: Recall) => first.rank - second.rank;

function recallOf(reader: Reader, id: string, day: number): Recall {
  const card = reader.cards[id];
  if (!card) throw new Error(`${id} is not in the codex`);
  const { rank, level, streak } = card;
  const dueInDays = Math.max(0, card.dueDay - day);
  return { rank, level, streak, mastered: isMastered(card), due: isDue(card, day), dueInDays };
}

export function brickViews(reader: Reader, { library, day }: World): BrickView[] {
  const volumes = unlockedVolumes(reader, library);
  const visible = visibleWords(reader, library);
  const totals = familySizes(visible);
  const counts = familySizes(found(reader, visible));
  return found(reader, library.catalogue.bricks)
    .map((brick) => ({
      ...brick,
      ...recallOf(reader, brick.id, day),
      copies: copiesOf(reader, brick.id),
      pools: volumes.filter(({ pool }) => pool.includes(brick.id)).map(({ number }) => number),
      family: { found: counts.get(brick.id) ?? 0, total: totals.get(brick.id) ?? 0 },
    }))
    .sort(byRank);
}

export function wordViews(reader: Reader, { library, day }: World): WordView[] {
  return found(reader, library.catalogue.words)
    .map((word) => ({
      ...word,
      ...recallOf(reader, word.id, day),
      number: word.fascicle <= reader.unlocked ? word.number : null,
    }))
    .sort(byRank);
}

export function languageViews(reader: Reader, { library }: World): LanguageView[] {
  const met = new Set(found(reader, library.catalogue.bricks).map(({ language }) => language));
  const visible = visibleWords(reader, library);
  return library.catalogue.languages
    .filter(({ id }) => met.has(id))
    .map((language) => {
      const words = visible.filter((word) => usesLanguage(word, language.id, library));
      return { ...language, words: { found: found(reader, words).length, total: words.length } };
    });
}

export function blanksOf(reader: Reader, { library }: World): Blank[] {
  const blankOf = (card: Brick | Word): Blank[] => {
    const { id, number, fascicle } = card;
    if (number === null || hasCard(reader, id)) return [];
    return [{ number, type: "kind" in card ? card.kind : "word", fascicle }];
  };
  return unlockedVolumes(reader, library)
    .flatMap((volume) => [...volume.bricks, ...volume.words].flatMap(blankOf))
    .sort((first, second) => first.number - second.number);
}

function oddsOf(reader: Reader, volume: Volume): Odds[] {
  const bricks = volume.poolBricks.filter((brick) => !isLegendary(brick));
  // Unknown bricks go last: a place among the known ones would hint at a name.
  return [...found(reader, bricks), ...bricks.filter(({ id }) => !hasCard(reader, id))]
    .sort((first, second) => RARITIES.indexOf(first.rarity) - RARITIES.indexOf(second.rarity))
    .map((brick) => ({
      brick: hasCard(reader, brick.id) ? brick.id : null,
      rarity: brick.rarity,
      chance: chanceOf(brick, volume),
    }));
}

export function fascicleViews(reader: Reader, { library, published }: World): FascicleView[] {
  const words = found(reader, library.catalogue.words);
  const legendaries = [...found(reader, library.catalogue.bricks), ...words].filter(isLegendary);
  return library.volumes.slice(0, Math.max(published, reader.unlocked)).map((volume) => {
    const { number, name, cover } = volume;
    const isOwn = ({ fascicle }: Brick | Word) => fascicle === number;
    if (number > reader.unlocked) {
      return { number, name, cover, locked: true, wordsFound: words.filter(isOwn).length };
    }
    const cards = [...volume.bricks, ...volume.words];
    return {
      number,
      name,
      cover,
      locked: false,
      words: { found: found(reader, volume.words).length, total: volume.words.length },
      mastery: {
        found: cards.filter(({ id }) => isMastered(reader.cards[id])).length,
        total: cards.length,
      },
      legendariesFound: legendaries.filter(isOwn).length,
      odds: oddsOf(reader, volume),
      counters: countersOf(reader, volume),
    };
  });
}

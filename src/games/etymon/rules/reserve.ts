import { COPIES_MAX, DUPLICATE_INK } from "./balance.ts";
import type { Brick, Reward, Word } from "./catalogue.ts";
import type { Library, Volume } from "./library.ts";
import type { Reader } from "./state.ts";

/** Whether a brick is known, or a word found. */
export function hasCard(reader: Reader, id: string): boolean {
  return Object.hasOwn(reader.cards, id);
}

export function copiesOf(reader: Reader, brickId: string): number {
  return reader.copies[brickId] ?? 0;
}

export function withCard(reader: Reader, id: string): Reader {
  if (hasCard(reader, id)) return reader;
  const card = { rank: Object.keys(reader.cards).length, level: 0, streak: 0, dueDay: 0 };
  return { ...reader, cards: { ...reader.cards, [id]: card } };
}

export function withCopy(reader: Reader, brickId: string): Reader {
  const count = Math.min(COPIES_MAX, copiesOf(reader, brickId) + 1);
  return { ...withCard(reader, brickId), copies: { ...reader.copies, [brickId]: count } };
}

/** The ink that makes up for a copy that the reserve has no room for. */
export function overflowInk(reader: Reader, brick: Brick): number {
  return copiesOf(reader, brick.id) === COPIES_MAX ? 2 * DUPLICATE_INK[brick.rarity] : 0;
}

export function grantBricks(reader: Reader, brickIds: readonly string[], library: Library): Reader {
  return brickIds.reduce(
    (before, id) => ({
      ...withCopy(before, id),
      ink: before.ink + overflowInk(before, library.brick(id)),
    }),
    reader,
  );
}

export function grant(reader: Reader, reward: Reward, library: Library): Reader {
  const paid = {
    ...reader,
    ink: reader.ink + reward.ink,
    hourglasses: reader.hourglasses + reward.hourglasses,
  };
  return grantBricks(paid, reward.bricks, library);
}

/** The copies that the reserve lacks to fuse a pair, one entry each. */
export function missingCopies(
  reader: Reader,
  { left, right }: Pick<Word, "left" | "right">,
): string[] {
  const missing = copiesOf(reader, left) < 1 ? [left] : [];
  if (copiesOf(reader, right) < (left === right ? 2 : 1)) missing.push(right);
  return missing;
}

export function isFormable(reader: Reader, word: Word): boolean {
  return !hasCard(reader, word.id) && missingCopies(reader, word).length === 0;
}

export function unlockedVolumes(reader: Reader, library: Library): readonly Volume[] {
  return library.volumes.slice(0, reader.unlocked);
}

/** The non-legendary words of unlocked fascicles, by number: all that gauges, hints and quests see. */
export function visibleWords(reader: Reader, library: Library): Word[] {
  // Every command asks this several times, and `flatMap` is many times slower than `concat`.
  return ([] as Word[]).concat(...unlockedVolumes(reader, library).map((volume) => volume.words));
}

export function formableWords(reader: Reader, library: Library): Word[] {
  return visibleWords(reader, library).filter((word) => isFormable(reader, word));
}

export function found<Entry extends Brick | Word>(
  reader: Reader,
  entries: readonly Entry[],
): Entry[] {
  return entries.filter((entry) => hasCard(reader, entry.id));
}

/** How many of these words each brick is part of. */
export function familySizes(words: readonly Word[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { left, right } of words) {
    sizes.set(left, (sizes.get(left) ?? 0) + 1);
    if (right !== left) sizes.set(right, (sizes.get(right) ?? 0) + 1);
  }
  return sizes;
}

export function usesLanguage(word: Word, languageId: string, library: Library): boolean {
  return (
    library.brick(word.left).language === languageId ||
    library.brick(word.right).language === languageId
  );
}

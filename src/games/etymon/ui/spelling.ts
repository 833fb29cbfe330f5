import { fold, sum } from "#kernel";

/** How a brick or a word is filed: without its hyphen, accents or ligatures. */
function filingKey(text: string): string {
  return fold(text).replaceAll("-", "");
}

export function alphabetically<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
): Item[] {
  return items
    .map((item) => ({ item, key: filingKey(textOf(item)) }))
    .sort((first, second) => Number(first.key > second.key) - Number(first.key < second.key))
    .map(({ item }) => item);
}

/** Whether one of the texts holds what was typed, whatever its case, accents and ligatures. */
export function matches(search: string, texts: readonly string[]): boolean {
  const wanted = fold(search);
  return wanted === "" || texts.some((text) => fold(text).includes(wanted));
}

/** The French "de", elided before a vowel: "de Calame", "d’Agora". */
export function ofInFrench(name: string): string {
  return /^[aeiou]/.test(fold(name)) ? `d’${name}` : `de ${name}`;
}

/** About how wide a text is in the tiles' typeface, so that a style sheet can shrink it to fit. */
export function widthInEms(text: string): number {
  const widthOf = (letter: string) => {
    if ("mw".includes(letter)) return 0.92;
    return "fijlrt-".includes(letter) ? 0.41 : 0.59;
  };
  return sum([...text].map(widthOf));
}

/** The same, for the widest word of a text that may wrap. */
export function widestWordInEms(text: string): number {
  return Math.max(...text.split(" ").map(widthInEms));
}

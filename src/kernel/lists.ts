import { uniq } from "es-toolkit/array";

// The part of es-toolkit that rules may use. The rest includes `shuffle` and `sample`, which draw on
// `Math.random` where the linter cannot see it.
export { chunk, countBy, maxBy, minBy, union, uniq } from "es-toolkit/array";
export { range } from "es-toolkit/math";

/** The values that come more than once, each given once. */
export function repeated<Value>(values: readonly Value[]): Value[] {
  return uniq(values.filter((value, index) => values.indexOf(value) !== index));
}

/** For a content check: one error for each key that several items share. */
export function repeatErrors<Item>(
  what: string,
  items: readonly Item[],
  keyOf: (item: Item) => string | number,
): string[] {
  return repeated(items.map(keyOf)).map((key) => `The ${what} ${key} is used more than once`);
}

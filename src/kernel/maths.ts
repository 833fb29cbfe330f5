// Math.pow and its relatives may differ in their last bit between browsers. These use only
// operations that IEEE 754 defines exactly, so the page and the server always agree.

/** `base` to a whole, non-negative power. */
export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent) || exponent < 0) {
    throw new RangeError(`The exponent must be a whole number, not ${exponent}`);
  }
  let result = 1;
  let square = base;
  for (let left = exponent; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) result *= square;
    square *= square;
  }
  return result;
}

/** The largest whole number whose square is at most `value`, for any safe integer. */
export function integerSquareRoot(value: number): number {
  const root = Math.floor(Math.sqrt(value));
  return root * root > value ? root - 1 : root;
}

const SERIES_TERMS = 16;

/** For values of at least 1. */
export function log10(value: number): number {
  const [mantissa = 1, exponent = 0] = value.toExponential().split("e").map(Number);
  // ln x = 2 (z + z³/3 + z⁵/5…) with z = (x − 1) / (x + 1); the fourth root makes z small.
  const root = Math.sqrt(Math.sqrt(mantissa));
  const z = (root - 1) / (root + 1);
  let series = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) series = series * z * z + 1 / (2 * term + 1);
  return exponent + (8 * z * series) / Math.LN10;
}

/** For angles within one turn of 0, by its series. */
export function sine(radians: number): number {
  let term = radians;
  let total = radians;
  for (let order = 3; order < 40; order += 2) {
    term *= (-radians * radians) / (order * (order - 1));
    total += term;
  }
  return total;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

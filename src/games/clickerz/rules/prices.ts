/** `base` × each percentage as many times as it says, as an exact fraction rounded up once. */
export function exactPrice(
  base: number,
  ...factors: readonly (readonly [percent: number, times: number])[]
): number {
  let numerator = BigInt(base);
  let denominator = 1n;
  for (const [percent, times] of factors) {
    numerator *= bigPower(BigInt(percent), times);
    denominator *= bigPower(100n, times);
  }
  return roundedUp(numerator, denominator);
}

/** Bounds on a price count in these parts of a tadpole, 2¹²⁸ of them. */
const PARTS = 1n << 128n;

/**
 * What `exactPrice` gives for 0, 1, 2… growths, without its huge fractions, of which thousands would
 * hold up the server. A bound on each side settles a price whenever both round to the same number.
 */
export function* growingPrices(
  base: number,
  growthPercent: number,
  paidPercent: number,
): Generator<number, never> {
  let low = (BigInt(base) * BigInt(paidPercent) * PARTS) / 100n;
  let high = low + 1n;
  for (let times = 0; ; times++) {
    const price = roundedUp(low, PARTS);
    const isSettled = price === roundedUp(high, PARTS);
    yield isSettled ? price : exactPrice(base, [growthPercent, times], [paidPercent, 1]);
    low = (low * BigInt(growthPercent)) / 100n;
    high = (high * BigInt(growthPercent)) / 100n + 1n;
  }
}

function roundedUp(numerator: bigint, denominator: bigint): number {
  return Math.min(Number((numerator + denominator - 1n) / denominator), PRICE_MAX);
}

/** Beyond any balance, yet small enough for sums of prices to stay finite. */
const PRICE_MAX = 1e303;

function bigPower(base: bigint, exponent: number): bigint {
  if (exponent === 0) return 1n;
  const half = bigPower(base, Math.floor(exponent / 2));
  return exponent % 2 === 0 ? half * half : half * half * base;
}

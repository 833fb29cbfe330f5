import { type Measure, range, type Target } from "#kernel";

/** The value below which `percent` of the samples fall. */
export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((first, second) => first - second);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? NaN;
}

/** How long each of `count` calls takes. */
export function durationsMs(count: number, work: () => unknown): number[] {
  return range(count).map(() => {
    const startMs = performance.now();
    work();
    return performance.now() - startMs;
  });
}

/** Unlike the kernel's, it does not round: a target of 0.1 ms would then let 0.104 through. */
export function measure(name: string, value: number, target: Target = {}): Measure {
  return { name, value, min: target.min ?? null, max: target.max ?? null };
}

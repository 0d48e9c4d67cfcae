import type { ManualClock } from '#server/platform/clock.ts';

/** Something that happens in the practice market's past. */
export interface Moment {
  readonly at: number;
  happen(): Promise<unknown>;
}

/** Lives through the moments in order, with the clock set to each. */
export async function replay(
  clock: ManualClock,
  moments: readonly Moment[],
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const step = Math.ceil(moments.length / 40);
  for (const [index, moment] of moments.toSorted((a, b) => a.at - b.at).entries()) {
    clock.set(moment.at);
    await moment.happen();
    if (index % step === 0) onProgress(index + 1, moments.length);
  }
}

import type { Random } from '#server/platform/random.ts';

/** An integer from `low` to `high`, both included. */
export function between(random: Random, low: number, high: number): number {
  return low + random.below(high - low + 1);
}

export function oneOf<T>(random: Random, choices: readonly T[]): T {
  const choice = choices[random.below(choices.length)];
  if (choice === undefined) throw new RangeError('There is nothing to choose from');
  return choice;
}

/** `value` changed by `low` to `high` thousandths, and at least 1. */
export function drift(random: Random, value: number, low: number, high: number): number {
  return Math.max(1, Math.round((value * (1000 + between(random, low, high))) / 1000));
}

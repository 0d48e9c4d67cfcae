import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate } from '#shared/money/allocate.ts';
import { MAX_CENTS, money } from '#shared/money/money.ts';

const split = (cents, weights: number[]) =>
  allocate(money(cents, 'EURO'), weights, (weight) => weight).map(([, amount]) => amount.cents);

test('the cents left over go to the largest remainders, then to the first', () => {
  expect(split(100, [1, 1, 1])).toEqual([34, 33, 33]);
  expect(split(10, [4, 2, 0, 1])).toEqual([6, 3, 0, 1]);
  expect(split(1, [1, 2])).toEqual([0, 1]);
});

test('what cannot be split is refused', () => {
  for (const weights of [[], [0], [2, -1], [0.5]]) expect(() => split(1, weights)).toThrow(RangeError);
  expect(() => split(-1, [1])).toThrow(RangeError);
});

test('shares add up, are within a cent of exact, and round up only the largest remainders', async () => {
  const amounts = fc.oneof(fc.nat(500), fc.integer({ min: 0, max: MAX_CENTS }));
  const anyWeights = fc
    .array(fc.oneof(fc.nat(5), fc.nat()), { maxLength: 30 })
    .filter((all) => all.some(Boolean));
  await fc.assert(
    fc.property(amounts, anyWeights, (cents, weights) => {
      const shares = split(cents, weights);
      expect(shares.reduce((sum, share) => sum + share, 0)).toBe(cents);
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      // What each got above the exact share, in 1/total of a cent.
      const errors = shares.map((share, index) =>
        Number(BigInt(share) * BigInt(total) - BigInt(cents) * BigInt(weights[index])),
      );
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(total);
      // Otherwise moving a cent from the luckiest to the unluckiest would be fairer.
      expect(Math.max(...errors) - Math.min(...errors)).toBeLessThanOrEqual(total);
    }),
    { seed: 1874, numRuns: 1000 },
  );
});

import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { xirr } from '#shared/analytics/xirr.ts';
import { dayOf } from '#shared/books/series.ts';
import { sampleData } from '#tests/support/folders.ts';

const rateOf = (...flows) =>
  xirr({ days: flows.map(([date]) => dayOf(Date.parse(date))), amounts: flows.map(([, amount]) => amount) });

const file = sampleData('returns/xirr_cases.json');

describe.skipIf(!file)('published cases', () => {
  const cases = file ? JSON.parse(readFileSync(file, 'utf8')).cases : [];
  for (const { id, flows, recomputed_roots: roots, published, published_agrees, tolerance } of cases) {
    test(String(id), () => {
      const found = rateOf(...flows.map(({ date, amount }) => [date, amount]));
      if (roots.length === 0) expect(found).toBe(published ?? 'one_way');
      else expect(found).toBeCloseTo(roots[0], 10);
      if (published_agrees) expect(Math.abs(Number(found) - published)).toBeLessThanOrEqual(tolerance);
    });
  }
});

test('a loss of nearly everything, and a small loss in a few days, have their rates', () => {
  expect(rateOf(['2025-01-01', -1000], ['2026-01-01', 10])).toBeCloseTo(-0.99, 10);
  expect(rateOf(['2025-01-01', -10_000], ['2025-01-05', 9800])).toBeCloseTo(-0.8417, 4);
  expect(rateOf(['2025-01-01', -1e14], ['2025-01-02', 1])).toBe(-1);
});

test('where there is no rate, it says why', () => {
  expect(rateOf()).toBe('one_way');
  expect(rateOf(['2025-01-01', -1000], ['2025-06-01', -500])).toBe('one_way');
  expect(rateOf(['2025-01-01', -1000], ['2025-01-01', 1100])).toBe('too_soon');
  expect(rateOf(['2025-01-01', -1000], ['2025-01-02', 100_000])).toBe('extreme');
  expect(rateOf(['2021-01-01', -100], ['2022-01-01', 150], ['2023-01-01', -100])).toBe('no_solution');
});

test('of two rates, it takes the one on the side of the gain', () => {
  // Both −50% and +100% balance these, which gain 50 in all.
  expect(rateOf(['2021-01-01', -100], ['2022-01-01', 250], ['2023-01-01', -100])).toBeCloseTo(1, 10);
});

test('it finds the rate at which any deposits grew', async () => {
  const deposit = fc.tuple(fc.integer({ min: 0, max: 4000 }), fc.integer({ min: 1, max: 1e9 }));
  const grown = fc.property(
    fc.array(deposit, { minLength: 1 }),
    fc.integer({ min: -95, max: 500 }),
    (paid, percent) => {
      const value = paid.reduce(
        (sum, [day, cents]) => sum + cents * (1 + percent / 100) ** ((4030 - day) / 365),
        0,
      );
      const found = xirr({
        days: [...paid.map(([day]) => day), 4030],
        amounts: [...paid.map(([, cents]) => -cents), value],
      });
      expect(found).toBeCloseTo(percent / 100, 8);
    },
  );
  await fc.assert(grown, { seed: 1, numRuns: 300 });
});

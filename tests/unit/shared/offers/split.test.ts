import { expect, test } from 'vitest';
import { seededRandom } from '#server/platform/random.ts';
import { currencies, money } from '#shared/money/money.ts';
import { rate } from '#shared/money/rate.ts';
import { resaleRight } from '#shared/offers/resale-right.ts';
import { leastShare, proceedsOf, shareProceeds } from '#shared/offers/split.ts';

test.for([
  [749_99, 0],
  [750_00, 30_00],
  [750_13, 30_01],
  [50_000_00, 2000_00],
  [120_000_00, 4100_00],
  [200_000_00, 6500_00],
  [350_000_00, 8000_00],
  [500_000_00, 8750_00],
  [1_999_996_00, 12_499_99],
  [2_000_000_00, 12_500_00],
  [90_000_000_00, 12_500_00],
] as const)('the resale right on %i euro cents is %i', ([price, due]) => {
  expect(resaleRight(money(price, 'EURO'), null)).toEqual(money(due, 'EURO'));
});

test('a price in dollars meets the scale in euros', () => {
  const due = (cents: number) => resaleRight(money(cents, 'USD'), rate(1_250_000));
  expect([937_00, 150_000_00, 9_000_000_00].map(due)).toEqual(
    [0, 5125_00, 15_625_00].map((cents) => money(cents, 'USD')),
  );
  expect(() => resaleRight(money(150_000_00, 'USD'), null)).toThrow('no rate');
});

test.for(currencies)('costs, resale right and shares add up to any price in %s', (currency) => {
  const dice = seededRandom(18);
  for (let round = 0; round < 300; round += 1) {
    const price = money(1 + dice.below(10 ** (2 + dice.below(8))), currency);
    const costs = [
      resaleRight(price, rate(800_000 + dice.below(800_000))),
      ...Array.from({ length: dice.below(4) }, () => money(dice.below(Math.ceil(price.cents / 5)), currency)),
    ];
    const holders = Array.from({ length: 1 + dice.below(30) }, (_, at) => ({
      owner: `holder-${at}`,
      parts: 1 + dice.below(10 ** dice.below(6)),
    }));
    const proceeds = proceedsOf(price, costs);
    const shares = shareProceeds(proceeds, holders);
    const paid = [...costs, ...shares.map(([, amount]) => amount)];
    expect(paid.reduce((cents, amount) => cents + amount.cents, 0)).toBe(price.cents);
    const total = holders.reduce((parts, holder) => parts + holder.parts, 0);
    const extras = shares.map(
      ([{ parts }, amount]) => amount.cents - leastShare(proceeds, parts, total).cents,
    );
    expect(extras.filter((extra) => extra !== 0 && extra !== 1)).toEqual([]);
    expect(shareProceeds(proceeds, holders.toReversed())).toEqual(shares);
  }
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { acquire, dispose, emptyPosition } from '#shared/books/average-cost.ts';
import { buildPortfolio, positionsOf, valueHistories, type Movement } from '#shared/books/portfolio.ts';
import { money } from '#shared/money/money.ts';
import { rate } from '#shared/money/rate.ts';
import { euros, heldPainting } from '#tests/support/books.ts';

function trade(parts: number, cents: number, when = '2025-01-10'): Movement {
  return { t: Date.parse(when), kind: parts > 0 ? 'PURCHASE' : 'SALE', paintingId: 'a', parts, cents };
}

test('three parts that cost 100.00, sold one by one, cost exactly 100.00', () => {
  const three = acquire(emptyPosition, 3, 10_000);
  const two = dispose(three, 1);
  const one = dispose(two, 1);
  expect([two.costCents, one.costCents, dispose(one, 1).costCents]).toEqual([6667, 3333, 0]);
});

test('any way of selling everything leaves no cost, and never a negative one on the way', async () => {
  const sales = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1 });
  await fc.assert(
    fc.property(sales, fc.integer({ min: 0, max: 1e14 }), (lots, paid) => {
      const parts = lots.reduce((total, lot) => total + lot);
      let position = acquire(emptyPosition, parts, paid);
      for (const lot of lots) {
        position = dispose(position, lot);
        expect(position.costCents).toBeGreaterThanOrEqual(0);
      }
      expect(position).toEqual(emptyPosition);
    }),
    { seed: 7 },
  );
});

test('the average cost forgets parts that were sold', () => {
  const movements = [trade(10, 100_000), trade(-10, 150_000), trade(10, 200_000)];
  expect(buildPortfolio(positionsOf(movements), [heldPainting()], 'EURO', null)).toMatchObject({
    quantity: 10,
    cost: euros(200_000),
    value: euros(100_000),
    gain: euros(-100_000),
  });
});

test('a painting that was wholly sold is no holding, but its dividends still count', () => {
  const movements = [trade(2, 20_000), { ...trade(0, 345), kind: 'DIVIDEND' as const }, trade(-2, 25_000)];
  expect(buildPortfolio(positionsOf(movements), [heldPainting()], 'EURO', null)).toMatchObject({
    holdings: [],
    value: euros(0),
    dividends: euros(345),
  });
});

test('the history starts at the first purchase, with each day’s parts, price and rate', () => {
  const price = money(10_000, 'USD');
  const prices = [
    { date: '2024-12-31', price, rate: rate(1_000_000) },
    { date: '2025-01-31', price, rate: rate(1_250_000) },
    { date: '2025-02-28', price, rate: rate(2_000_000) },
  ];
  const painting = heldPainting({ starting_price: price, reference_price: price, prices });
  const movements = [trade(2, 16_000, '2025-01-31T23:59:59.999Z'), trade(3, 24_000, '2025-02-01T00:00:00Z')];
  expect(valueHistories(movements, [painting], 'EURO', rate(2_000_000))).toEqual([
    { paintingId: painting.id, dates: ['2025-01-31', '2025-02-28'], cents: [16_000, 25_000] },
  ]);
});

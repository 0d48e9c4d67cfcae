import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lots } from '#shared/books/lots.ts';
import { buildPortfolio, positionsOf } from '#shared/books/portfolio.ts';
import { heldPainting } from '#tests/support/books.ts';

/** What the parts still held cost, after trades of `[parts, cents]`. */
function costAfter(method, ...trades: [number, number][]) {
  const movements = trades.map(([parts, cents], t) => ({
    t,
    kind: parts > 0 ? ('PURCHASE' as const) : ('SALE' as const),
    paintingId: 'a',
    parts,
    cents,
  }));
  return buildPortfolio(positionsOf(movements, method), [heldPainting()], 'EURO', null).cost.cents;
}

test.for([
  ['average', 550_00],
  ['fifo', 600_00],
])('10 at 100 and 10 at 120, less 15 sold, leave by %s a cost of %i cents', ([method, left]) => {
  expect(costAfter(method, [10, 1000_00], [10, 1200_00], [-15, 1950_00])).toBe(left);
});

test.for(['average', 'fifo'])('by %s, parts that were sold no longer count', (method) => {
  expect(costAfter(method, [10, 1000_00], [-10, 1500_00], [10, 2000_00])).toBe(2000_00);
});

test('a lot of three that cost 100.00, sold one by one, costs exactly 100.00', () => {
  const lots = new Lots('fifo');
  lots.acquire(3, 100_00, null);
  expect([1, 1, 1].map((parts) => lots.dispose(parts))).toEqual([33_33, 33_34, 33_33]);
  expect(lots.costCents).toBe(0);
  expect(() => lots.dispose(1)).toThrow('Cannot dispose of 1 parts out of 0');
});

test('lots agree with a queue of single parts', async () => {
  const trade = fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 20 }), fc.nat(1e6));
  await fc.assert(
    fc.property(fc.array(trade, { maxLength: 60, size: 'max' }), (trades) => {
      const lots = new Lots('fifo');
      const queue: number[] = [];
      for (const [buys, parts, price] of trades) {
        if (buys) queue.push(...Array.from({ length: parts }, () => price));
        if (buys) lots.acquire(parts, parts * price, null);
        else lots.dispose(queue.splice(0, parts).length);
        expect([lots.quantity, lots.costCents]).toEqual([queue.length, queue.reduce((a, b) => a + b, 0)]);
      }
    }),
    { seed: 5 },
  );
});

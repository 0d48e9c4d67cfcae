import { expect, test } from 'vitest';
import { movementOf } from '#shared/books/fold.ts';
import { buildPortfolio, positionsOf, valueHistories } from '#shared/books/portfolio.ts';
import { money } from '#shared/money/money.ts';
import { rate } from '#shared/money/rate.ts';
import { euros, heldPainting, purchaseRow } from '#tests/support/books.ts';

function trade(parts: number, cents: number, when = '2025-01-10') {
  const kind = parts > 0 ? 'PURCHASE' : parts < 0 ? 'SALE' : 'DIVIDEND';
  return movementOf(
    purchaseRow(1, { t: Date.parse(when), kind, parts_change: parts, total_amount: euros(cents) }),
  );
}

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
  const movements = [trade(2, 20_000), trade(0, 345), trade(-2, 25_000)];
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

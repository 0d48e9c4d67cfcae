import { expect, test } from 'vitest';
import { latestStart, movingAverage } from '#shared/candles/candles.ts';
import { rebase } from '#shared/candles/lines.ts';
import { ownTrades } from '#shared/candles/own-trades.ts';
import { suitedInterval } from '#shared/candles/periods.ts';
import { money } from '#shared/money/money.ts';
import { rate } from '#shared/money/rate.ts';
import { DAY_MS, HOUR_MS } from '#shared/time.ts';
import { purchaseRow } from '#tests/support/books.ts';

test('a moving average starts once it has enough candles', () => {
  const candles = [10, 20, 60, 10].map((close, t) => ({ t, open: 1, high: 99, low: 1, close, parts: 1 }));
  expect(candles.map((_, index) => movingAverage(candles, index, 3))).toEqual([undefined, undefined, 30, 30]);
});

test('the first view leaves out a fixed-price sale, once enough candles follow it', () => {
  const candles = Array.from({ length: 20 }, (_, t) => {
    const price = t < 3 ? 10 : 11;
    return { t, open: price, high: price, low: price, close: price, parts: 1 };
  });
  expect(latestStart(candles, 90)).toBe(3);
  expect(latestStart(candles, 5)).toBe(15);
  expect(latestStart(candles.slice(0, 8), 90)).toBe(0);
});

test('a line is worth 100 at the price then in force, or at its first if it starts later', () => {
  const line = [40, 50, 75].map((value, index) => ({ t: 10 * (index + 1), value }));
  expect(rebase(line, 25).map(({ value }) => value)).toEqual([80, 100, 150]);
  expect(rebase(line, 0).map(({ value }) => value)).toEqual([100, 125, 187.5]);
  expect(rebase([], 0)).toEqual([]);
});

test.each([
  [HOUR_MS, 'hour'],
  [12 * HOUR_MS, 'day'],
  [2 * DAY_MS, 'week'],
  [15 * DAY_MS, 'month'],
])('120 trades, one every %i ms, are drawn by the %s', (step, interval) => {
  expect(suitedInterval(Array.from({ length: 120 }, (_, index) => index * step))).toBe(interval);
});

test.for([[], [9], [9, 9.5], [9, 15]].map((hours) => ({ hours })))(
  'a first day’s trades, at hours $hours, are drawn by the hour',
  ({ hours }) => {
    expect(suitedInterval(hours.map((hour) => hour * HOUR_MS))).toBe('hour');
  },
);

test('the average cost takes each purchase at its own rate, fees included', () => {
  const row = (day, kind, parts_change, dollars, usdPerEuro) =>
    purchaseRow(day, {
      t: day * DAY_MS + HOUR_MS,
      kind,
      parts_change,
      part_price: money(9_00, 'EURO'),
      total_amount: money(dollars * 100, 'USD'),
      rate: rate(usdPerEuro * 1e6),
    });
  const rows = [
    row(1, 'PURCHASE', 10, 125, 1.25),
    row(2, 'SALE', -5, 500, 1),
    row(2, 'PURCHASE', 5, 150, 1.5),
  ];
  expect(ownTrades(rows, 'day', 'EURO')).toEqual({
    periods: [
      { t: DAY_MS, bought: 10, sold: 0 },
      { t: 2 * DAY_MS, bought: 5, sold: 5 },
    ],
    averageCost: money(15_00, 'EURO'),
  });
  expect(ownTrades([...rows, row(3, 'CHARGEBACK', -10, 0, 1)], 'day', 'EURO').averageCost).toBeNull();
});

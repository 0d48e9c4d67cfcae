import { expect, test } from 'vitest';
import { soldByDay } from '#shared/candles/sale-progress.ts';
import { DAY_MS, HOUR_MS } from '#shared/time.ts';

const days = [
  { t: 10 * DAY_MS, parts: 30 },
  { t: 12 * DAY_MS, parts: 5 },
];
const now = 13 * DAY_MS + HOUR_MS;

test.each([
  ['the whole sale', days, 35, [0, 30, 30, 35, 35]],
  ['its latest days alone', days, 135, [100, 130, 130, 135, 135]],
  ['a sale that took parts back', days, 25, [0, 20, 20, 25, 25]],
  ['a sale with no buyer yet', [], 0, [0, 0]],
])('the parts sold, day by day and up to today, from %s', (_, candles, sold, values) => {
  const points = soldByDay(candles, sold, now);
  expect(points.map(({ value }) => value)).toEqual(values);
  expect(points.at(-1)?.t).toBe(13 * DAY_MS);
});

import { expect, test } from 'vitest';
import { byCandle } from '#shared/candles/marks.ts';
import { DAY_MS } from '#shared/time.ts';

const on = (day) => ({ t: day * DAY_MS });
const candles = [10, 11, 15].map(on);
const marked = (days, more) =>
  [...byCandle(days.map(on), { candles, interval: 'day', more })].map(([t, items]) => [
    t / DAY_MS,
    items.length,
  ]);

test('an item marks the candle of its period, or else the next, or else the last', () => {
  expect(marked([2, 11.9, 12, 15.5, 40], false)).toEqual([
    [10, 1],
    [11, 1],
    [15, 3],
  ]);
});

test('an item waits for older candles to load', () => {
  expect(marked([2, 10], true)).toEqual([[10, 1]]);
});

import { expect, test } from 'vitest';
import { isTargetDay, nextTargetDay, staleAt } from '#server/market/rates/calendar.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

test.each([
  '2008-03-23',
  '2011-04-24',
  '2019-04-21',
  '2024-03-31',
  '2026-04-05',
  '2038-04-25',
  '2049-04-18',
  '2076-04-19',
])('TARGET is closed from Good Friday to the Monday after %s', (easter) => {
  const day = (offset) => utcDay(Date.parse(easter) + offset * DAY_MS);
  expect([isTargetDay(day(-3)), nextTargetDay(day(-3))]).toEqual([true, day(2)]);
});

test.each([
  ['2026-03-09', '2026-03-12', 'a Monday'],
  ['2026-03-13', '2026-03-18', 'a Friday'],
  ['2026-04-02', '2026-04-09', 'the eve of Good Friday'],
  ['2026-04-30', '2026-05-06', 'the eve of 1 May'],
  ['2025-12-24', '2025-12-31', 'Christmas Eve'],
  ['2025-12-31', '2026-01-06', 'New Year’s Eve'],
])('the rate of %s is stale from %s (%s)', (day, stale) => {
  expect(staleAt(day)).toBe(Date.parse(stale));
});

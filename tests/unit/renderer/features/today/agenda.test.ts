import { expect, test } from 'vitest';
import { lastVisit, ordersInNeed } from '#renderer/features/today/agenda.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { euros } from '#tests/support/books.ts';

test('coming back within half an hour is the same visit', () => {
  const visits = { previous: { at: 0, seq: 1, cents: 1 }, latest: { at: DAY_MS, seq: 2, cents: 2 } };
  expect(lastVisit(visits, DAY_MS + 29 * MINUTE_MS)).toBe(visits.previous);
  expect(lastVisit(visits, DAY_MS + 30 * MINUTE_MS)).toBe(visits.latest);
  expect(lastVisit(undefined, DAY_MS)).toBeUndefined();
});

test('an open order needs its member when it is outbid or expires within three days', () => {
  const orders = [
    ['outbid', null],
    ['quiet', 4 * DAY_MS],
    ['later', 3 * DAY_MS],
    ['sooner', DAY_MS],
    ['expired', -1],
    ['cancelled', DAY_MS, 'CANCELLED'],
  ].map(([reference_id, expires_at, state = 'OPEN']) => ({ reference_id, expires_at, state }));
  const needs = ordersInNeed(orders, [{ reference_id: 'outbid', best: euros(5) }], 0);
  expect(needs.map(({ order }) => order.reference_id)).toEqual(['sooner', 'later', 'outbid']);
});

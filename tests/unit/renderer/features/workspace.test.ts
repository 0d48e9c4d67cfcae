import { expect, test } from 'vitest';
import { depthOf } from '#renderer/features/workspace/depth.ts';
import { firstWatchlist } from '#renderer/features/workspace/first-watchlist.ts';
import { money } from '#shared/money/money.ts';

const level = (cents, total_part) => ({ price: money(cents, 'EURO'), total_part });
const held = (id, market, cents) => ({ painting: { id, market }, cost: { cents } });

test('depth adds up from the best price, and both sides share one scale', () => {
  const { asks, bids } = depthOf({ asks: [level(11_00, 1), level(12_00, 399)], bids: [level(9_00, 100)] });
  expect(asks).toMatchObject([
    { cumulative: 1, percent: 1 },
    { cumulative: 400, percent: 100 },
  ]);
  expect(bids).toMatchObject([{ cumulative: 100, percent: 25 }]);
});

test('a deep book is scaled to the 20 prices that it shows', () => {
  const { asks, bids } = depthOf({ asks: Array.from({ length: 50 }, (_, n) => level(100 + n, 2)), bids: [] });
  expect([asks.length, asks.at(-1), bids]).toMatchObject([20, { cumulative: 40, percent: 100 }, []]);
});

test('a first watchlist starts with the holdings on resale and repeats nothing', () => {
  const holdings = [held('primary', 2, 900), held('small', 3, 100), held('large', 3, 500)];
  expect(firstWatchlist(holdings, [{ id: 'small' }, { id: 'new' }])).toEqual([
    'large',
    'small',
    'primary',
    'new',
  ]);
});

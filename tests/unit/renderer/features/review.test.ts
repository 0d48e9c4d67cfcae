import { expect, test } from 'vitest';
import { averagePrice, outcomeOfOrder, reviewOfOrder } from '#renderer/features/review/trade.ts';
import { money } from '#shared/money/money.ts';

const euros = (cents) => money(cents, 'EURO');
const level = (total_part, cents) => ({ price: euros(cents), total_part });

test('a sale expects the bids’ prices, and at worst its own', () => {
  const quote = { total_part: 12, price: euros(8_30), fills: [level(10, 9_00)], proceeds: euros(99_60) };
  expect(reviewOfOrder({ ...quote, expected: { fee: euros(0), total: euros(106_60) } })).toMatchObject({
    resting: [level(2, 8_30)],
    expected: euros(106_60),
    worst: euros(99_60),
  });
  const roundedDown = reviewOfOrder({ ...quote, expected: { fee: euros(0), total: euros(99_59) } });
  expect(roundedDown.worst).toEqual(euros(99_59));
});

test.each([
  [102_00, euros(2_00)],
  [100_00, null],
])('a bid that costs 100.00 and holds %i cents has a cushion of %o', (held, cushion) => {
  const quote = { total_part: 10, price: euros(10_00), fills: [], cost: euros(100_00) };
  expect(reviewOfOrder({ ...quote, total_amount: euros(held) })).toMatchObject({
    expected: euros(100_00),
    worst: euros(held),
    cushion,
  });
});

test('an order that has closed rests nowhere, and has no expiry left to show', () => {
  const order = {
    side: 'BID',
    price: euros(10_00),
    open_part: 0,
    filled_part: 0,
    expires_at: 1,
    held: euros(0),
  };
  expect(outcomeOfOrder(order)).toMatchObject({ traded: null, resting: [], held: null, expires_at: null });
});

test('an average is weighed by parts, and given only for several prices', () => {
  expect(averagePrice([level(3, 10_00), level(2, 10_50)])).toEqual(euros(10_20));
  expect(averagePrice([level(3, 10_00)])).toBeNull();
});

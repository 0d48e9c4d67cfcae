import { expect, test } from 'vitest';
import { changeBetween, computeChanges } from '#shared/analytics/changes.ts';
import { DAY_MS } from '#shared/time.ts';
import { euros, heldPainting } from '#tests/support/books.ts';

const TODAY = 20_000;

function rowsOf(...rows) {
  return rows.map(([daysAgo, lots, parts_change, signed_amount, more], index) => ({
    seq: index + 1,
    t: (TODAY - daysAgo) * DAY_MS,
    painting_id: 'a',
    lots,
    reverses: null,
    part_price: null,
    rate: null,
    quantity: Math.abs(parts_change),
    parts_change,
    total_amount: Math.abs(signed_amount),
    signed_amount,
    wallet_change: signed_amount,
    ...more,
  }));
}

/** A part was worth 100 a week ago and 110 yesterday, and is worth 120. */
function changesOf(
  rows,
  { currency = 'EURO', rates = { days: [], values: [] }, latestRate = null, opening } = {},
) {
  const closes = { days: [TODAY - 400, TODAY - 6, TODAY], values: [100_00, 110_00, 120_00] };
  const paintings = [{ ...heldPainting({ market: 3, reference_price: euros(120_00) }), closes, opening }];
  return computeChanges(rows, { paintings, rates, latestRate, today: TODAY }, currency);
}

const first = [400, 'acquire', 10, -1000_00];

test('purchases, sales and dividends are no change in value', () => {
  const changes = changesOf(
    rowsOf(
      first,
      [3, 'acquire', 5, -550_00],
      [0, 'dispose', -3, 345_00],
      [0, 'income', 0, 24_00, { quantity: 12 }],
    ),
  );
  // 12 parts gained 10 each, and 3 were sold 5 above yesterday's close.
  expect(changes.day).toEqual({ amount: euros(135_00), percent: 8.18 });
  expect(changes.week.amount).toEqual(euros(235_00));
  const visit = { seq: 2, cents: 15 * 112_00, bought: 1550_00, sold: 0 };
  expect(changeBetween(visit, changes.now, 'EURO')?.amount).toEqual(euros(12 * 8_00 + 3 * 3_00));
  expect(changes.now).toEqual({ seq: 4, cents: 1440_00, bought: 1550_00, sold: 345_00 });
  expect(changes.works.a).toMatchObject({ day: euros(135_00), markPercent: 9.09 });
});

test('the day starts at the member’s midnight, with the mark of that instant', () => {
  const rows = rowsOf(first, [0, 'acquire', 5, -560_00]);
  const at = (TODAY + 5 / 24) * DAY_MS;
  // In New York, the purchase was yesterday's.
  const changes = changesOf(rows, { opening: { at, mark: euros(115_00) } });
  expect(changes.works.a).toMatchObject({ day: euros(15 * 5_00), markPercent: 4.35 });
  expect(changesOf(rows, { opening: { at, mark: null } }).day.amount).toEqual(euros(15 * 10_00));
});

test('a holding sold today still counts in the day, and has no line', () => {
  const changes = changesOf(rowsOf(first, [0, 'dispose', -10, 1150_00]));
  expect([changes.day.amount, changes.works]).toEqual([euros(50_00), {}]);
});

test('the yield is that of one part, without old or reversed dividends', () => {
  const { works } = changesOf(
    rowsOf(
      first,
      [380, 'income', 0, 90_00, { quantity: 10 }],
      [200, 'income', 0, 60_00, { quantity: 10 }],
      [100, 'reverse', 0, -90_00, { reverses: 2 }],
      [90, 'income', 0, 10_00, { quantity: 10 }],
      [80, 'reverse', 0, -10_00, { reverses: 5 }],
      [50, 'acquire', 90, -9000_00],
    ),
  );
  expect(works.a?.yieldPercent).toBeCloseTo(5);
});

test('in another currency, each end of the period has its own rate', () => {
  const rates = { days: [TODAY - 400, TODAY], values: [1_000_000, 1_250_000] };
  const { day } = changesOf(rowsOf(first), { currency: 'USD', rates, latestRate: 1_250_000 });
  expect(day.amount).toEqual({ cents: 1500_00 - 1100_00, currency: 'USD' });
});

test('a snapshot of rows that the books no longer have is not compared with', () => {
  const { now } = changesOf(rowsOf(first));
  expect(changeBetween({ ...now, seq: 9 }, now, 'EURO')).toBeNull();
});

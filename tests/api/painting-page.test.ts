import { expect } from 'vitest';
import { enterValuation, noAppraisal } from '#server/market/catalogue/valuations.ts';
import { transact } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { test } from '#tests/support/market-test.ts';

test('a painting gives its latest valuation by date, in the currency of its value', async ({ market }) => {
  await market.setRate(1.25);
  const { id } = await market.addPainting();
  const latest = async () =>
    (await market.call('paintings.detail', { painting_id: id, currency: 'USD' })).latest_valuation;
  expect(await latest()).toBeNull();
  await transact(market.context, async (tx) => {
    await enterValuation(tx, id, { ...noAppraisal, day: '2026-01-15', part_price: 30_00 });
    await enterValuation(tx, id, { ...noAppraisal, day: '2024-06-01', part_price: 40_00 });
  });
  expect(await latest()).toEqual({
    day: '2026-01-15',
    value: money(33_750_00, 'USD'),
    listing_value: money(27_000_00, 'EURO'),
  });
});

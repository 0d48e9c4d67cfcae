import { expect } from 'vitest';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

const liquidityOf = async (member) => (await member.call('holdings.liquidity')).holdings[0];

test('selling now brings what the sale then does, from others’ bids within the band', async ({ market }) => {
  const { id, members } = await onResale(market, ['USD', 'EURO']);
  const [holder, bidder] = members;
  await transact(market.context, (tx) => writeSettings(tx, { sale_fee_bps: 150, price_band_bps: 2500 }));
  await bidder.bid(id, 3, 9.5);
  await bidder.bid(id, 4, 9);
  await bidder.bid(id, 5, 7);
  expect(await liquidityOf(bidder)).toMatchObject({ bid_part: 0, proceeds: euros(0) });
  const { bid_part, proceeds } = await liquidityOf(holder);
  expect(bid_part).toBe(7);
  const before = await holder.wallet();
  await holder.sell(id, 7, 7.5);
  expect(proceeds).toEqual({ cents: (await holder.wallet()) - before, currency: 'USD' });
});

test('the volume is what others resold, and a halt leaves nothing to sell into', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [holder, seller, buyer] = members;
  await seller.sell(id, 6, 10);
  await buyer.buy(id, 4);
  await holder.buy(id, 2);
  await buyer.bid(id, 20, 10);
  expect(await liquidityOf(holder)).toMatchObject({ traded_part: 4, bid_part: 12, halted: false });
  await transact(market.context, (tx) => writeSettings(tx, { halt_reason: 'Audit' }));
  expect(await liquidityOf(holder)).toMatchObject({ bid_part: 0, halted: true });
});

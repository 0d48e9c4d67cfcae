import { expect } from 'vitest';
import { closeSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { wrongCode } from '#tests/support/api.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

const wallet = async (member) => {
  const { wallet_amount, wallet_held } = await member.call('account.profile');
  return [wallet_amount.cents, wallet_held.cents];
};

test('a bid takes cheaper asks at their prices, waits for the rest, and returns what it did not spend', async ({
  market,
}) => {
  const { id, members, book, partsOf } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await seller.sell(id, 2, 9);
  await seller.sell(id, 1, 10.5);
  await seller.sell(id, 1, 12);
  expect(await buyer.call('order.quoteBid', { painting_id: id, total_part: 5, price: 11 })).toMatchObject({
    total_amount: euros(55_00),
    fills: [{ total_part: 2 }, { total_part: 1 }],
    average_price: euros(9_50),
  });
  expect(await buyer.bid(id, 5, 11)).toMatchObject({ state: 'OPEN', filled_part: 3, open_part: 2 });
  expect([await book('bids'), await wallet(buyer)]).toEqual([[[11_00, 2]], [945_00, 26_50]]);
  expect(await seller.sell(id, 3, 8)).toMatchObject({ filled_part: 2, open_part: 1 });
  expect([await wallet(buyer), await partsOf(buyer), await seller.wallet()]).toEqual([
    [949_50, 0],
    15,
    1050_50,
  ]);
});

test('fees rounded fill by fill never cost more than was held', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await writeSettings(market.context, { purchase_fee_bps: 100, price_band_bps: 0 });
  await buyer.bid(id, 4, 0.5);
  for (let fill = 0; fill < 4; fill += 1) await seller.sell(id, 1, 0.5);
  expect(await wallet(buyer)).toEqual([997_98, 0]);
});

test('a bid needs its own code, money and standing, and never meets its member’s own ask', async ({
  market,
}) => {
  const { id, members, book } = await onResale(market, ['EURO']);
  const [member] = members;
  const order = { painting_id: id, total_part: 2, price: 10 };
  await writeSettings(market.context, { price_band_bps: 0 });
  await member.call('order.bidCode', order);
  const code = await member.smsCode();
  expect((await member.send('order.bid', { ...order, code: wrongCode(code) })).code).toBe('code_wrong');
  expect((await member.send('order.bid', { ...order, price: 11, code })).code).toBe('code_wrong');
  expect((await member.send('order.bidCode', { ...order, price: 600 })).code).toBe('insufficient_funds');
  expect((await (await market.addMember()).send('order.bidCode', order)).code).toBe('primary_holders_only');
  await member.call('order.bid', { ...order, code });
  expect((await member.send('order.sell', order)).code).toBe('self_trade');
  expect(await book('bids')).toEqual([[10_00, 2]]);
});

test('a released ask meets the bids placed while it was reserved', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [seller, hesitant, bidder] = members;
  await seller.sell(id, 3, 10);
  const reservation = await hesitant.reserve(id, 3);
  await bidder.bid(id, 3, 11);
  await hesitant.call('purchase.cancel', reservation);
  expect([await seller.wallet(), await wallet(bidder)]).toEqual([1033_00, [967_00, 0]]);
});

test('the issuer’s asks meet the bids too, at the older order’s price', async ({ market }) => {
  const [painting, member] = [await market.addPainting({ total_parts: 10 }), await market.addMember()];
  await member.buy(painting.id, 1);
  await transact(market.context, (tx) => closeSale(tx, painting.id));
  await member.bid(painting.id, 2, 20);
  await market.context.db.updateTable('orders').set({ price: 19_00 }).where('side', '=', 'ASK').execute();
  await market.runJobs();
  expect(await wallet(member)).toEqual([937_00, 0]);
});

test('a new price replaces an order, wholly or not at all, and only raising a bid needs a code', async ({
  market,
}) => {
  const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await writeSettings(market.context, { price_band_bps: 0 });
  const ask = await seller.call('order.amend', {
    ...(await seller.sell(id, 2, 15)),
    price: 13,
    expires_at: undefined,
  });
  const placed = await buyer.bid(id, 5, 10);
  const { reference_id } = await buyer.call('order.amend', { reference_id: placed.reference_id, price: 9 });
  expect([await book(), await book('bids'), await wallet(buyer)]).toEqual([
    [[13_00, 2]],
    [[9_00, 5]],
    [955_00, 45_00],
  ]);

  const raise = async (price) => {
    await buyer.call('order.amendCode', { reference_id, price });
    return buyer.send('order.amend', { reference_id, price, code: await buyer.smsCode() });
  };
  expect((await buyer.send('order.amend', { reference_id, price: 13 })).code).toBe('code_required');
  // The wallet covers this price until a fee is set, after the code was sent.
  const dearest = { reference_id, price: 200 };
  await buyer.call('order.amendCode', dearest);
  await writeSettings(market.context, { purchase_fee_bps: 100 });
  expect((await buyer.send('order.amend', { ...dearest, code: await buyer.smsCode() })).code).toBe(
    'insufficient_funds',
  );
  expect(await book('bids')).toEqual([[9_00, 5]]);
  expect((await raise(14)).data).toMatchObject({ filled_part: 2, open_part: 3 });
  expect((await seller.send('order.amend', { reference_id: ask.reference_id, price: 1 })).code).toBe(
    'order_filled',
  );
});

test('an order leaves the book at its expiry, and frees what it held', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  const inMinutes = (minutes) => new Date(market.clock.now() + minutes * MINUTE_MS).toISOString();
  await buyer.bid(id, 5, 10, { expires_at: inMinutes(2) });
  const { reference_id } = await seller.sell(id, 10, 12);
  expect(
    (await seller.send('order.amend', { reference_id, expires_at: inMinutes(0) })).fields,
  ).toHaveProperty('expires_at');
  expect((await seller.call('order.amend', { reference_id, expires_at: inMinutes(2) })).reference_id).toBe(
    reference_id,
  );
  market.clock.advance(2 * MINUTE_MS);
  expect([await book(), await book('bids')]).toEqual([[], []]);
  await market.runJobs();
  expect(await wallet(buyer)).toEqual([1000_00, 0]);
  expect(await seller.sell(id, 10, 10)).toMatchObject({ open_part: 10 });
  expect((await buyer.call('order.list', { state: 'all' })).orders).toMatchObject([{ state: 'EXPIRED' }]);
});

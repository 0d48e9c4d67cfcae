import { expect } from 'vitest';
import { expireOrders } from '#server/market/trading/closing.ts';
import { halt } from '#server/market/trading/halting.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';
import { lastMail } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';

const level = (total_part, cents) => ({ price: euros(cents), total_part });

test('a sale that meets a higher bid is quoted, then reported, at the bid’s price', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await transact(market.context, (tx) => writeSettings(tx, { sale_fee_bps: 200 }));
  await buyer.bid(id, 10, 9);
  expect(await seller.call('order.quoteSale', { painting_id: id, total_part: 10, price: 8.3 })).toMatchObject(
    {
      proceeds: euros(81_34),
      expected: { fee: euros(1_80), total: euros(88_20) },
    },
  );
  const traded = { fills: [level(10, 9_00)], fee: euros(1_80), total: euros(88_20) };
  expect(await seller.sell(id, 10, 8.3)).toMatchObject({ state: 'FILLED', traded });
  expect(await seller.wallet()).toBe(1088_20);
});

test('a bid in another currency reports what it paid and still holds, to its member alone', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  const [seller, buyer] = members;
  await seller.sell(id, 2, 9);
  expect(await buyer.call('order.quoteBid', { painting_id: id, total_part: 6, price: 10 })).toMatchObject({
    expected: { total: dollars(72_50) },
    total_amount: dollars(76_50),
  });
  const { reference_id, ...placed } = await buyer.bid(id, 6, 10);
  expect(placed).toMatchObject({ traded: { total: dollars(22_50) }, held: dollars(54_00) });
  await seller.sell(id, 3, 10);
  const traded = { fills: [level(2, 9_00), level(3, 10_00)], total: dollars(60_00) };
  expect(await buyer.call('order.detail', { reference_id })).toMatchObject({ open_part: 1, traded });
  expect(await buyer.call('order.cancel', { reference_id })).toMatchObject({ traded, held: dollars(0) });
  expect(await buyer.wallet()).toBe(940_00);
  expect(await seller.send('order.detail', { reference_id })).toMatchObject({ code: 'order_unknown' });
});

test.for(['BID', 'ASK'])(
  'the fee of a converted %s is reported as it was quoted',
  async (side, { market }) => {
    const { id, members } = await onResale(market, side === 'ASK' ? ['USD', 'EURO'] : ['EURO', 'USD']);
    const [seller, buyer] = members;
    await transact(market.context, (tx) => writeSettings(tx, { sale_fee_bps: 200, purchase_fee_bps: 100 }));
    const terms = { painting_id: id, total_part: 10, price: 9 };
    await (side === 'ASK' ? buyer.bid(id, 10, 9) : seller.sell(id, 10, 9));
    const { expected } = await (side === 'ASK'
      ? seller.call('order.quoteSale', terms)
      : buyer.call('order.quoteBid', terms));
    const { traded } = await (side === 'ASK' ? seller.sell(id, 10, 9) : buyer.bid(id, 10, 9));
    expect(traded).toMatchObject(expected);
    expect(traded).toMatchObject({ fee: euros(side === 'ASK' ? 1_80 : 90), total: { currency: 'USD' } });
  },
);

test('a change is priced with what its order holds, and for what is left of it', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  const replaces = (await seller.sell(id, 10, 12)).reference_id;
  await buyer.buy(id, 3);
  await buyer.bid(id, 4, 9);
  const change = { painting_id: id, total_part: 10, price: 8.5, replaces };
  expect(await seller.call('order.quoteSale', change)).toMatchObject({
    total_part: 7,
    fills: [level(4, 9_00)],
    expected: { total: euros(61_50) },
  });
  expect(await seller.send('order.quoteBid', change)).toMatchObject({ code: 'order_unknown' });
  expect(await buyer.send('order.quoteSale', change)).toMatchObject({ code: 'order_unknown' });
});

test('a bid that the wallet cannot cover, new or raised, is refused before its code is sent', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO'], 100);
  const [buyer] = members;
  const { reference_id } = await buyer.bid(id, 100, 9);
  const messages = () => market.context.db.selectFrom('outbox').select('id').execute();
  const before = await messages();
  const refused = { code: 'insufficient_funds' };
  expect(await buyer.send('order.bidCode', { painting_id: id, total_part: 12, price: 9 })).toMatchObject(
    refused,
  );
  expect(await buyer.send('order.amendCode', { reference_id, price: 10.01 })).toMatchObject(refused);
  expect(await messages()).toEqual(before);
  await buyer.call('order.amendCode', { reference_id, price: 10 });
  expect(await messages()).toHaveLength(before.length + 1);
});

test('an order that expires is mailed, and listed', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  const expires_at = new Date(market.clock.now() + MINUTE_MS).toISOString();
  const { reference_id } = await buyer.bid(id, 5, 9, { expires_at });
  await buyer.bid(id, 1, 8);
  await seller.sell(id, 2, 9);
  market.clock.advance(MINUTE_MS);
  await expireOrders(market.context);
  expect(await lastMail(market, buyer)).toContain(
    `${reference_id} on “Blue Harbour” expired with 3 parts not bought`,
  );
  expect(await buyer.call('order.list', { state: 'expired' })).toMatchObject({ orders: [{ reference_id }] });
});

test('an order that converts says that it waits while the rate is stale', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  for (const member of members) await member.sell(id, 1, 11);
  market.clock.advance(10 * DAY_MS);
  const signedIn = await Promise.all(members.map((member) => market.signInAgain(member)));
  const waiting = () =>
    Promise.all(signedIn.map(async (member) => (await member.call('order.list')).orders[0].waits_for_rate));
  // A practice market's rates never go stale.
  market.context.config.practice = false;
  expect(await waiting()).toEqual([undefined, true]);
  await market.setRate(1.25);
  expect(await waiting()).toEqual([undefined, undefined]);
});

test('halts are listed for anybody', async ({ market }) => {
  const [{ id }] = [await market.addPainting(), await market.addPainting()];
  expect(await market.call('paintings.halts')).toEqual({ market: null, paintings: [] });
  await transact(market.context, async (tx) => {
    await halt(tx, id, 'Attribution in doubt');
    await halt(tx, undefined, 'Maintenance');
  });
  expect(await market.call('paintings.halts')).toEqual({
    market: { reason: 'Maintenance', whole_market: true },
    paintings: [{ painting_id: id, reason: 'Attribution in doubt', whole_market: false }],
  });
});

test('closed orders are listed by outcome, and a bid’s fills name it', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  const ask = (parts, price, more = {}) =>
    seller.call('order.sell', { painting_id: id, total_part: parts, price, ...more });
  const orders = [
    await ask(1, 9),
    await ask(2, 10),
    await ask(1, 11, { expires_at: new Date(market.clock.now() + 1000).toISOString() }),
  ];
  const [filled, cancelled, expired] = orders.map(({ reference_id }) => reference_id);
  await ask(1, 12);
  const bid = await buyer.bid(id, 2, 10);
  await seller.call('order.cancel', { reference_id: cancelled });
  market.clock.advance(1000);
  await expireOrders(market.context);
  const listed = async (state) =>
    (await seller.call('order.list', { state })).orders.map(({ reference_id }) => reference_id);
  expect(await Promise.all(['closed', 'filled', 'cancelled', 'expired'].map(listed))).toEqual([
    [expired, cancelled, filled],
    [filled],
    [cancelled],
    [expired],
  ]);
  const { rows } = await buyer.call('books.activity');
  expect(rows.slice(-3).map(({ bid_id }) => bid_id)).toEqual([undefined, bid.reference_id, bid.reference_id]);
});

import { expect } from 'vitest';
import { storeRates } from '#server/market/rates/rates.ts';
import { bid } from '#server/market/trading/bidding.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { lockReservation } from '#server/market/trading/reservations.ts';
import { transact } from '#server/platform/context.ts';
import { rate as toRate } from '#shared/money/rate.ts';
import { DAY_MS } from '#shared/time.ts';
import { listen, until } from '#tests/support/events.ts';
import { dollars, test } from '#tests/support/market-test.ts';
import { lastMail } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';

async function wallet(member) {
  const { wallet_amount, wallet_held } = await member.call('account.profile');
  return [wallet_amount.cents, wallet_held.cents];
}

const ordersOf = async (member) => (await member.call('order.list', { state: 'all' })).orders;

test.for([1.2375, 1.2625])(
  'a bid that is cancelled at a rate of %f gives back just what it held',
  async (rate, { market }) => {
    const { id, members } = await onResale(market, ['USD']);
    const [buyer] = members;
    expect(await buyer.call('order.quoteBid', { painting_id: id, total_part: 10, price: 10 })).toMatchObject({
      cost: dollars(125_00),
      total_amount: dollars(127_50),
    });
    const { reference_id } = await buyer.bid(id, 10, 10);
    expect(await wallet(buyer)).toEqual([872_50, 127_50]);
    const { rows } = await buyer.call('books.activity');
    await market.setRate(rate);
    await market.runJobs();
    expect(await ordersOf(buyer)).toMatchObject([{ open_part: 10 }]);
    await buyer.call('order.cancel', { reference_id });
    expect(await wallet(buyer)).toEqual([1000_00, 0]);
    expect((await buyer.call('books.activity')).rows).toEqual(rows);
  },
);

test('each fill converts both sides at its own rate, and the last frees the rest', async ({ market }) => {
  const { id, members } = await onResale(market, ['USD', 'USD']);
  const [seller, buyer] = members;
  await buyer.bid(id, 10, 10);
  await market.setRate(1.26001);
  await seller.sell(id, 4, 10);
  // 40.00 euros are 50.4004 dollars.
  expect([await wallet(buyer), await seller.wallet()]).toEqual([[872_50, 127_50 - 50_41], 1050_40]);
  await market.setRate(1.2);
  await seller.sell(id, 6, 10);
  expect(await wallet(buyer)).toEqual([1000_00 - 50_41 - 72_00, 0]);
  expect((await buyer.call('books.activity')).rows.slice(-2)).toMatchObject([
    { kind: 'PURCHASE', total_amount: dollars(50_41), rate: 1_260_010 },
    { kind: 'PURCHASE', total_amount: dollars(72_00), rate: 1_200_000 },
  ]);
});

test('a wallet that covers a bid but not its cushion may still place it', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'USD'], 80);
  const [seller, buyer] = members;
  await buyer.bid(id, 80, 10);
  expect(await wallet(buyer)).toEqual([0, 1000_00]);
  expect(await seller.sell(id, 80, 10)).toMatchObject({ filled_part: 80 });
});

test('a bid that the rate outruns is cut to what it holds, then cancelled, and its member is told', async ({
  market,
}) => {
  const { id, members, book } = await onResale(market, ['USD']);
  const [buyer] = members;
  await buyer.bid(id, 10, 10);
  await market.setRate(1.5);
  await market.runJobs();
  expect([await book('bids'), await wallet(buyer)]).toEqual([[[10_00, 8]], [872_50, 127_50]]);
  expect(await lastMail(market, buyer)).toContain('from 10 to 8');

  await buyer.call('order.cancel', { reference_id: (await ordersOf(buyer))[0].reference_id });
  await buyer.bid(id, 1, 10);
  await market.setRate(1.6);
  await market.runJobs();
  expect([await book('bids'), await wallet(buyer)]).toEqual([[], [1000_00, 0]]);
  expect(await lastMail(market, buyer)).toContain('from 1 to 0');
});

test('a sale that comes before the cut fills only what is covered, and goes on to the next bid', async ({
  market,
}) => {
  const { id, members, partsOf } = await onResale(market, ['EURO', 'USD', 'USD', 'EURO']);
  const [seller, uncovered, cut, local] = members;
  await uncovered.bid(id, 1, 10);
  await cut.bid(id, 10, 10);
  await local.bid(id, 5, 10);
  await market.setRate(1.5);
  expect(await seller.sell(id, 10, 10)).toMatchObject({ filled_part: 10 });
  expect(await Promise.all(members.map(partsOf))).toEqual([0, 10, 18, 12]);
  expect([await wallet(uncovered), await wallet(cut)]).toEqual([
    [1000_00, 0],
    [880_00, 0],
  ]);
  expect(await ordersOf(cut)).toMatchObject([{ state: 'FILLED', total_part: 8 }]);
});

test('orders that convert wait for a fresh rate in their place, while the rest of the book trades', async ({
  market,
}) => {
  const { id, members, book, partsOf } = await onResale(market, ['EURO', 'EURO', 'USD', 'USD']);
  await members[2].bid(id, 3, 10);
  await members[1].bid(id, 1, 9);
  await members[3].sell(id, 2, 11);
  market.clock.advance(7 * DAY_MS);
  const signedIn = await Promise.all(members.map((member) => market.signInAgain(member)));
  const [seller, local, bidder] = signedIn;
  Object.assign(market.context.config, { practice: false });

  expect([await book(), await book('bids')]).toEqual([[], [[9_00, 1]]]);
  const purchase = { painting_id: id, total_part: 1, payment_method: 'smart_amount' };
  expect((await local.send('purchase.quote', purchase)).code).toBe('nothing_listed');
  expect(await seller.sell(id, 3, 9)).toMatchObject({ filled_part: 1, open_part: 2 });
  await transact(market.context, (tx) => bid(tx, local.id, { painting_id: id, total_part: 1, price: 8 }));
  await market.runJobs();
  expect(await Promise.all(signedIn.map(partsOf))).toEqual([9, 11, 10, 10]);

  await market.setRate(1.2);
  await market.runJobs();
  // The bid was there first, so the trade is at its price.
  expect([await seller.wallet(), await wallet(bidder)]).toEqual([1029_00, [961_75, 38_25 - 24_00]]);
  expect([await book(), await book('bids')]).toEqual([
    [[11_00, 2]],
    [
      [10_00, 1],
      [8_00, 1],
    ],
  ]);
});

test('a purchase that completes after the rate went stale pays its seller at the frozen one', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['USD', 'EURO']);
  await members[0].sell(id, 2, 10);
  const { reference_id } = await members[1].reserve(id, 2);
  market.clock.advance(7 * DAY_MS);
  Object.assign(market.context.config, { practice: false });
  await transact(market.context, async (tx) => {
    await storeRates(tx, [{ day: '2026-03-11', usd_per_euro: toRate(2_000_000), made_up: 0 }]);
    await completePurchase(tx, await lockReservation(tx, members[1].id, reference_id));
  });
  expect(await (await market.signInAgain(members[0])).wallet()).toBe(1025_00);
});

test('streams hear when orders leave the book at a stale rate, and when they rejoin it', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['USD', 'EURO']);
  await members[0].sell(id, 2, 11);
  await members[1].sell(id, 1, 12);
  market.clock.advance(7 * DAY_MS);
  const stream = await listen(market.url, { member: await market.signInAgain(members[0]) });
  Object.assign(market.context.config, { practice: false });
  await market.runJobs();
  await until(() => stream.of('orders').length === 1);
  await market.runJobs();
  await market.setRate(1.2);
  await market.runJobs();
  await until(() => stream.of('painting').at(-1).available_part === 3);
  expect(stream.of('book').map(({ asks }) => asks.map((level) => level.total_part))).toEqual([[1], [2, 1]]);
  expect(stream.of('orders')).toHaveLength(2);
});

import { expect } from 'vitest';
import { dayOf } from '#shared/books/series.ts';
import { DAY_MS } from '#shared/time.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

test('only a member’s best order is outbid, and only by a better price', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [me, other] = members;
  await me.bid(id, 1, 8);
  const bid = await me.bid(id, 1, 9);
  await other.bid(id, 1, 8.5);
  await other.sell(id, 1, 12);
  const ask = await me.sell(id, 1, 12);
  expect((await me.call('today.outbid')).outbid).toEqual([]);
  await other.bid(id, 1, 9.25);
  await other.sell(id, 1, 11);
  expect((await me.call('today.outbid')).outbid).toEqual([
    { reference_id: bid.reference_id, best: euros(9_25) },
    { reference_id: ask.reference_id, best: euros(11_00) },
  ]);
});

test('a day that starts at another midnight moves from the mark at that instant', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO'], 20);
  const midnight = (dayOf(market.clock.now()) + 2) * DAY_MS;
  const hour = (hours) => midnight + (hours * DAY_MS) / 24;
  async function tradeAt(hours, price) {
    market.clock.advance(hour(hours) - market.clock.now());
    const [seller, buyer] = await Promise.all(members.map((member) => market.signInAgain(member)));
    await seller.sell(id, 3, price);
    await buyer.buy(id, 3);
    return buyer;
  }
  await tradeAt(-3, 11);
  await tradeAt(-0.5, 12);
  await tradeAt(2, 10);
  await tradeAt(8, 12.5);
  const me = await tradeAt(25, 15);
  const from = async (hours) => {
    const since = new Date(hour(hours)).toISOString();
    const [move] = (await me.call('today.moves', { paintings: id, since })).moves;
    const [held] = (await me.call('books.paintings', { since })).paintings;
    return [move.percentage, held.opening.mark?.cents];
  };
  expect(await from(-1)).toEqual([36.36, 11_00]);
  expect(await from(0)).toEqual([25, undefined]);
  expect(await from(1)).toEqual([25, undefined]);
  expect(await from(5)).toEqual([50, 10_00]);
  expect(await from(23)).toEqual([20, undefined]);
});

test('a move is from the day’s opening mark, and an unknown painting has none', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await seller.sell(id, 5, 11);
  await buyer.buy(id, 5);
  const moves = async (member) => (await member.call('today.moves', { paintings: `${id},unknown` })).moves;
  expect(await moves(buyer)).toMatchObject([{ id, mark: euros(11_00), percentage: 10 }]);
  market.clock.advance(DAY_MS);
  const later = await market.signInAgain(buyer);
  expect(await moves(later)).toMatchObject([{ percentage: 0 }]);
  expect((await later.call('today.moves', {})).moves).toEqual([]);
});

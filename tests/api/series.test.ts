import { expect, test } from 'vitest';
import { storeRates } from '#server/market/rates/rates.ts';
import { transact } from '#server/platform/context.ts';
import { dayOf } from '#shared/books/series.ts';
import { DAY_MS, HOUR_MS, utcDay } from '#shared/time.ts';
import { startMarket } from '#tests/support/market.ts';
import { makeUpTrade } from '../support/made-up-trades.ts';

test('a daily series comes whole once, then by its changes, and whole again if its past is corrected', async () => {
  await using market = await startMarket();
  const { id } = await market.addPainting({ total_parts: 1 });
  const member = await market.addMember();
  const day = dayOf(market.clock.now());
  await market.setRate(1.1);
  await member.buy(id, 1);
  const trade = (price) => {
    const terms = { painting_id: id, price, parts: 3 };
    return transact(market.context, (tx) =>
      makeUpTrade(tx, { ...terms, buyer_id: member.id, seller_id: null }),
    );
  };
  let known = {};
  async function changes() {
    const client = await market.signInAgain(member);
    const series = ['rates', id].map((each) => ({ id: each, version: known[each] ?? null }));
    const answer = await client.call('books.series', { series });
    known = Object.fromEntries(answer.changes.map((change) => [change.id, change.version]));
    expect((await client.call('books.paintings')).versions).toEqual(known);
    return answer.changes;
  }
  await trade(26_00);
  expect(await changes()).toMatchObject([
    { from: null, days: [day], values: [1_100_000] },
    { from: null, days: [day], values: [26_00] },
  ]);

  market.clock.advance(HOUR_MS);
  await trade(27_00);
  market.clock.advance(2 * DAY_MS);
  await trade(24_00);
  await market.setRate(1.2);
  expect(await changes()).toMatchObject([
    { from: day + 1, days: [day + 2], values: [1_200_000] },
    { from: day, days: [day, day + 2], values: [27_00, 24_00] },
  ]);

  const corrected = { day: utcDay(day * DAY_MS), usd_per_euro: 1_150_000, made_up: 0 };
  await transact(market.context, (tx) => storeRates(tx, [corrected]));
  await market.context.db
    .insertInto('valuations')
    .values({ painting_id: id, day: utcDay((day - 9) * DAY_MS), part_price: 20_00 })
    .execute();
  expect(await changes()).toMatchObject([
    { from: null, values: [1_150_000, 1_200_000] },
    { from: null, days: [day - 9, day, day + 2], values: [20_00, 27_00, 24_00] },
  ]);
});

test('the marketplace’s index follows every traded painting by its value, up to today’s trades', async () => {
  await using market = await startMarket();
  const small = await market.addPainting({ total_parts: 1, issue_price: 10_00 });
  const large = await market.addPainting({ total_parts: 3, issue_price: 10_00 });
  const member = await market.addMember();
  const day = dayOf(market.clock.now());
  await member.buy(small.id, 1);
  await member.buy(large.id, 3);
  const trade = ({ id }, price) =>
    transact(market.context, (tx) =>
      makeUpTrade(tx, { painting_id: id, price, parts: 3, buyer_id: member.id, seller_id: null }),
    );
  market.clock.advance(DAY_MS);
  await trade(small, 12_00);
  market.clock.advance(2 * DAY_MS);
  const client = await market.signInAgain(member);
  const levels = (...values) => values.map((value) => expect.closeTo(value, 9));
  expect(await client.call('books.index', {})).toEqual({
    days: [day, day + 1, day + 2, day + 3],
    values: levels(100, 105, 105, 105),
  });
  await trade(large, 8_00);
  expect((await client.call('books.index', {})).values).toEqual(levels(100, 105, 105, 90));
});

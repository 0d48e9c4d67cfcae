import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { transact } from '#server/platform/context.ts';
import { CandleFeed } from '#shared/candles/feed.ts';
import { intervals } from '#shared/candles/periods.ts';
import { DAY_MS, HOUR_MS, SECOND_MS } from '#shared/time.ts';
import { startMarket } from '#tests/support/market.ts';
import { onResale } from '#tests/support/resale.ts';
import { makeUpTrade } from '../support/made-up-trades.ts';

const iso = (instant) => new Date(instant).toISOString();

/** By the calendar, with none of the product's arithmetic. */
function naivePeriod(instant, interval) {
  const date = new Date(instant);
  date.setUTCMinutes(0, 0, 0);
  if (interval !== 'hour') date.setUTCHours(0);
  if (interval === 'month') date.setUTCDate(1);
  if (interval === 'week') while (date.getUTCDay() !== 1) date.setUTCDate(date.getUTCDate() - 1);
  return date.getTime();
}

function naiveCandles(trades, interval) {
  const periods = [...new Set<number>(trades.map(({ t }) => naivePeriod(t, interval)))];
  return periods
    .toSorted((a, b) => a - b)
    .map((t) => {
      const within = trades.filter((trade) => naivePeriod(trade.t, interval) === t);
      const prices = within.map(({ cents }) => cents);
      const parts = within.reduce((total, trade) => total + trade.parts, 0);
      return {
        t,
        open: prices[0],
        high: Math.max(...prices),
        low: Math.min(...prices),
        close: prices.at(-1),
        parts,
      };
    });
}

function record(market, painting_id, buyer_id, trades) {
  return transact(market.context, async (tx) => {
    for (const { t, cents, parts } of trades) {
      await makeUpTrade(
        { ...tx, clock: { ...tx.clock, now: () => t } },
        {
          painting_id,
          price: cents,
          parts,
          buyer_id,
        },
      );
    }
  });
}

/** Steps land on the edges of periods, and go back as between two nodes whose clocks disagree. */
const histories = fc
  .array(
    fc.record({
      step: fc.constantFrom(0, 1, -1, HOUR_MS, -HOUR_MS, 7 * HOUR_MS, DAY_MS, 6 * DAY_MS, 29 * DAY_MS),
      cents: fc.integer({ min: 1, max: 100_000 }),
      parts: fc.integer({ min: 1, max: 500 }),
    }),
    { maxLength: 30, size: 'max' },
  )
  .map((steps) => {
    let t = Date.parse('2023-12-31T23:00:00Z');
    return steps.map(({ step, ...trade }, index) => ({ ...trade, seq: index + 1, t: (t += step) }));
  });

test('candles equal a naive recomputation from the trades, read in pages or kept up by live trades', async () => {
  await using market = await startMarket();
  const member = await market.addMember();
  const property = fc.asyncProperty(
    histories,
    fc.nat(),
    fc.nat(3),
    fc.integer({ min: 2, max: 9 }),
    async (trades, cut, overlap, limit) => {
      const { id } = await market.addPainting();
      const page = (interval, before?) =>
        market.call('candles.list', { painting_id: id, interval, limit, before });
      const readAll = async (feed) => {
        while (feed.more)
          feed.takeOlder(await page(feed.interval, iso(feed.candles[0].t)), feed.candles[0].t);
        return feed.candles;
      };
      const known = cut % (trades.length + 1);
      await record(market, id, member.id, trades.slice(0, known));
      const early = await Promise.all(intervals.map((interval) => page(interval)));
      await record(market, id, member.id, trades.slice(known));

      for (const stale of early) {
        const expected = naiveCandles(trades, stale.interval);
        const newest = await page(stale.interval);
        expect(await readAll(new CandleFeed(newest))).toEqual(expected);

        const live = new CandleFeed(stale);
        for (const trade of trades.slice(Math.max(0, known - overlap))) live.takeTrades([trade]);
        expect(live.behind).toBe(false);
        expect(await readAll(live)).toEqual(expected);

        const overtaken = new CandleFeed(stale);
        overtaken.forgetTrades();
        overtaken.takeTrades(trades.slice(known));
        overtaken.takeNewest(stale);
        expect(overtaken.candles.at(-1)).toEqual(expected.at(-1));

        const gapped = new CandleFeed(stale);
        gapped.takeTrades(trades.slice(known + 1));
        expect(gapped.behind).toBe(trades.length > known + 1);
        gapped.takeNewest(newest);
        expect(gapped.behind).toBe(false);
        expect(await readAll(gapped)).toEqual(expected);
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 15 });
});

test('a real trade reaches its candle, and a valuation never does', async () => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  await market.context.db
    .insertInto('valuations')
    .values({ painting_id: id, day: '2026-03-10', part_price: 99_00 })
    .execute();
  await members[0].sell(id, 3, 12.5);
  await members[1].buy(id, 3);

  const { data } = await market.send('candles.list', { painting_id: id, interval: 'week' });
  const euros = (value) => ({ value, curr: 'EURO' });
  expect(data).toMatchObject({
    seq: 3,
    more: false,
    candles: [
      {
        t: '2026-03-09T00:00:00.000Z',
        open: euros(10),
        high: euros(12.5),
        low: euros(10),
        close: euros(12.5),
        parts: 23,
      },
    ],
    valuations: [{ date: '2026-03-10', price: euros(99) }],
  });
  expect(await market.audit()).toMatchObject({ ok: true });
  expect(await market.send('candles.list', { painting_id: id, interval: 'minute' })).toMatchObject({
    code: 'invalid_input',
  });
});

test('the end of the primary sale stays put, and the day’s change starts again each day', async () => {
  await using market = await startMarket();
  const unsold = await market.addPainting();
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const soldOutAt = market.clock.now();
  const figures = async (painting_id) => [
    (await market.call('candles.list', { painting_id })).primary_until,
    (await market.call('paintings.detail', { painting_id })).day_percentage,
  ];
  expect(await figures(unsold.id)).toEqual([null, null]);
  expect(await figures(id)).toEqual([soldOutAt, 0]);

  market.clock.advance(SECOND_MS);
  await members[0].sell(id, 3, 12.5);
  await members[1].buy(id, 3);
  expect(await figures(id)).toEqual([soldOutAt, 25]);

  market.clock.advance(DAY_MS);
  expect(await figures(id)).toEqual([soldOutAt, 0]);
});

test('the artist’s index weighs each painting by its parts, and ends on the ticker’s figure', async () => {
  await using market = await startMarket();
  await market.setRate(1.25);
  const member = await market.addMember();
  const small = await market.addPainting({ total_parts: 100, issue_price: 10_00, market: 3 });
  const { artist_id } = small;
  const large = await market.addPainting({
    artist_id,
    total_parts: 300,
    issue_price: 25_00,
    currency: 'USD',
    market: 3,
  });
  const day = (number) => Date.UTC(2026, 2, number);
  await record(market, small.id, member.id, [
    { t: day(1), cents: 14_00, parts: 3 },
    { t: day(8), cents: 18_00, parts: 3 },
  ]);
  await record(market, large.id, member.id, [{ t: day(5), cents: 50_00, parts: 6 }]);
  const closes = async (of) => {
    const { points } = await market.call('candles.closes', {
      painting_id: small.id,
      of,
      interval: 'day',
      from: iso(day(3)),
    });
    return points.map(({ t, price }) => [t, price.cents]);
  };

  expect(await closes('painting')).toEqual([
    [day(3), 14_00],
    [day(8), 18_00],
  ]);
  expect(await closes('artist')).toEqual([
    [day(3), 18_50],
    [day(5), 33_50],
    [day(8), 34_50],
  ]);
  expect(await market.call('artists.detail', { artistId: artist_id })).toMatchObject({
    ic_artist_euro: 34.5,
  });
});

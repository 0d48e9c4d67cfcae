import * as fc from 'fast-check';
import { expect } from 'vitest';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import { closeSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { dayOf } from '#shared/books/series.ts';
import { DAY_MS } from '#shared/time.ts';
import { makeUpTrade } from '#tests/support/made-up-trades.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';

const detail = (market, painting_id) => market.call('paintings.detail', { painting_id, currency: 'EURO' });

async function trade(id, [seller, buyer], parts, price) {
  await seller.sell(id, parts, price);
  await buyer.buy(id, parts);
}

/** Every figure of the API that values the member's parts, the painting or its artist. */
async function valuesSeenBy(member, { id, artist_id }) {
  const [painting] = (await member.call('paintings.list', { currency: 'EURO' })).paintings;
  const [holding] = (await member.call('books.parts')).getParts;
  const [held] = (await member.call('books.paintings')).paintings;
  const { changes } = await member.call('books.series', { series: [{ id, version: null }] });
  const artist = await member.call('artists.detail', { artistId: artist_id });
  const index = await member.call('candles.closes', {
    painting_id: id,
    of: 'artist',
    interval: 'day',
    from: '2026-03-01T00:00:00.000Z',
  });
  return {
    part: new Set([
      painting.price_per_part.cents,
      painting.listing_price.cents,
      holding.part_price.cents,
      held.reference_price.cents,
      changes[0].values.at(-1),
      artist.ic_artist_euro * 100,
      index.points.at(-1).price.cents,
      (await member.call('order.quoteSale', { painting_id: id, total_part: 1 })).price.cents,
    ]),
    holding: new Set([(await member.call('books.portfolio')).total.cents, holding.total.cents]),
    work: new Set([
      painting.painting_price.cents,
      painting.evolution_list.at(-1).totalValue * 100,
      holding.value_of_the_work.cents,
    ]),
    change: new Set([painting.percentage, holding.percentage, artist.percentage]),
  };
}

test('one part traded at an absurd price revalues nothing, and 2% of the parts revalue everything', async ({
  market,
}) => {
  await writeSettings(market.context, { price_band_bps: 0 });
  const painting = await market.addPainting({ total_parts: 1200 });
  const { id } = painting;
  const addMember = () => market.addMember({ cents: 50_000_00 });
  const [bystander, ...pair] = [await addMember(), await addMember(), await addMember()];
  await bystander.buy(id, 1097);
  await pair[0].buy(id, 102);
  await pair[1].buy(id, 1);
  const at = (cents, change) => ({
    part: new Set([cents]),
    holding: new Set([1097 * cents]),
    work: new Set([1200 * cents]),
    change: new Set([change]),
  });

  for (const price of [25_000, 0.01]) {
    await trade(id, pair, 1, price);
    expect(await valuesSeenBy(bystander, painting)).toEqual(at(25_00, 0));
    expect((await detail(market, id)).last_price).toEqual(euros(price * 100));
  }
  await pair[1].bid(id, 1097, 0.01);
  const { reference_id, ...listed } = await bystander.sell(id, 1097);
  expect(listed).toMatchObject({ price: euros(25_00), filled_part: 0 });
  await bystander.call('order.cancel', { reference_id });

  await trade(id, pair, 24, 30);
  expect(await valuesSeenBy(bystander, painting)).toEqual(at(30_00, 20));
});

test('the mark is the middle one of the latest parts traded, listed one by one', async () => {
  await using market = await startMarket();
  const buyer_id = (await market.addMember()).id;
  const trades = fc.array(
    fc.record({ price: fc.integer({ min: 1, max: 50_00 }), parts: fc.integer({ min: 1, max: 9 }) }),
    { maxLength: 12, size: 'max' },
  );
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 1500 }), trades, async (total_parts, made) => {
    const { id } = await market.addPainting({ total_parts, market: 3 });
    const weight = Math.max(3, Math.ceil(total_parts / 50));
    const prices = Array(weight).fill(25_00);
    for (const each of made) {
      await transact(market.context, (tx) => makeUpTrade(tx, { ...each, painting_id: id, buyer_id }));
      prices.push(...Array(each.parts).fill(each.price));
      const middle = prices.slice(-weight).toSorted((a, b) => a - b)[Math.ceil(weight / 2) - 1];
      expect((await findPainting(market.context, id)).mark).toBe(middle);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
  const { differences } = await market.audit();
  expect(JSON.stringify(differences)).not.toContain('Marks are');
});

test('a day’s price, and a month’s, is its closing mark', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const first = dayOf(market.clock.now());
  const signIn = () => Promise.all(members.map((member) => market.signInAgain(member)));
  await trade(id, members, 3, 12);
  await trade(id, members, 1, 8);
  market.clock.set(Date.parse('2026-12-31T23:00:00Z'));
  await trade(id, await signIn(), 3, 14);
  market.clock.advance(DAY_MS);
  const later = await signIn();
  await trade(id, later, 3, 15);
  const { changes } = await later[0].call('books.series', { series: [{ id, version: null }] });
  expect(changes).toMatchObject([{ days: [first, first + 296, first + 297], values: [12_00, 14_00, 15_00] }]);
  expect((await detail(market, id)).evolution_list).toMatchObject([
    { _id: 2026, totalValue: 20 * 14 },
    { _id: 2027, totalValue: 20 * 15 },
  ]);
});

test('the band refuses with its limit, stops a purchase, and moves only as the next day opens', async ({
  market,
}) => {
  const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  const refusal = async (member, route, input) =>
    (await member.send(route, { painting_id: id, total_part: 4, ...input })).error;
  expect((await refusal(seller, 'order.sell', { price: 7.49 })).en).toContain('below €7.50');
  expect((await refusal(buyer, 'order.bidCode', { price: 12.51 })).fr).toContain('12,50');
  await buyer.bid(id, 1, 0.01);
  await seller.sell(id, 3, 12.5);
  const { reference_id } = await seller.sell(id, 3, 12.51);
  expect((await seller.send('order.amend', { reference_id, price: 7.49 })).code).toBe('ask_below_band');
  expect((await refusal(buyer, 'purchase.reserve', { payment_method: 'smart_amount' })).en).toMatch(
    /above €12\.50 .* is 3\.$/,
  );
  await buyer.buy(id, 3);
  expect([await book(), await book('bids')]).toEqual([[[12_51, 3]], [[1, 1]]]);
  expect(await detail(market, id)).toMatchObject({
    listing_price: euros(12_50),
    band: { low: euros(7_50), high: euros(12_50) },
  });

  market.clock.set(Date.parse('2026-03-11T00:00:00Z'));
  await (await market.signInAgain(buyer)).buy(id, 3);
  expect((await detail(market, id)).band).toEqual({ low: euros(9_38), high: euros(15_62) });
});

test('the operator sets the band’s width, or turns it off', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO']);
  const set = (value) => officeOf(market).json('settings', 'set', 'price-band', value);
  expect((await detail(market, (await market.addPainting()).id)).band).toBeNull();
  await set('2,5 %');
  expect((await detail(market, id)).band).toEqual({ low: euros(9_75), high: euros(10_25) });
  await expect(set('101')).rejects.toThrow('from 0% to 100%');
  await set('0');
  expect((await detail(market, id)).band).toBeNull();
  expect(await members[0].sell(id, 1, 0.01)).toMatchObject({ state: 'OPEN' });
});

test('a valuation stands in for missing trades until the first resale, is checked, and can be removed', async ({
  market,
}) => {
  const { id } = await market.addPainting();
  const pair = [await market.addMember(), await market.addMember()];
  for (const member of pair) await member.buy(id, 1);
  const { json } = officeOf(market);
  const record = (date, ...args) => json('valuations', 'record', 'P0001', '--date', date, ...args);
  const remove = (date) => json('valuations', 'remove', 'P0001', '--date', date);
  const mark = async () => (await detail(market, id)).listing_price.cents;

  await expect(record('2025-01-31', '--part-price', '27000')).rejects.toThrow(
    'at 27000.00 EUR, against 25.00 at issue',
  );
  await expect(record('2025-01-31', '--value', '30')).rejects.toThrow('the part price for one part');
  await record('2025-01-31', '--part-price', '24');
  expect(await mark()).toBe(25_00);
  await transact(market.context, (tx) => closeSale(tx, id));
  expect(await mark()).toBe(24_00);
  await record('2025-06-30', '--part-price', '240');
  expect(await mark()).toBe(240_00);
  expect((await remove('2025-06-30')).removed).toEqual({ value: 240, curr: 'EURO' });
  await expect(remove('2025-06-30')).rejects.toThrow('no valuation on 2025-06-30');
  expect(await mark()).toBe(24_00);
  expect((await json('valuations', 'list')).valuations).toMatchObject([{ date: '2025-01-31' }]);

  await trade(id, pair, 1, 23);
  await record('2025-12-31', '--part-price', '40');
  expect(await mark()).toBe(24_00);
});

test('no valuation overrides a mark that was set by hand', async ({ market }) => {
  const { id } = await onResale(market, ['EURO']);
  const { json } = officeOf(market);
  await json('valuations', 'record', 'P0001', '--date', '2025-01-31', '--part-price', '24');
  await json('halt', 'P0001', '--reason', 'The attribution is in doubt');
  await json('resume', 'P0001', '--price', '4');
  for (const change of [
    ['record', 'P0001', '--date', '2026-03-10', '--part-price', '30'],
    ['remove', 'P0001', '--date', '2026-03-10'],
    ['remove', 'P0001', '--date', '2025-01-31'],
  ]) {
    await json('valuations', ...change);
    expect((await detail(market, id)).listing_price).toEqual(euros(4_00));
  }
});

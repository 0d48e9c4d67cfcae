import { expect } from 'vitest';
import { DAY_MS } from '#shared/time.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';

test('lists are split by market, searched without accents or case, sorted and paged', async ({ market }) => {
  await market.addPainting({
    title_en: 'Zenith',
    title_fr: 'Zénith',
    artist: 'Émile Cœur',
    issue_price: 30_00,
  });
  await market.addPainting({
    title_en: 'Summer 100%',
    title_fr: 'Été',
    market: 1,
    year: null,
    issue_price: 10_00,
  });
  const soldOut = await market.addPainting({
    title_en: 'Fog',
    title_fr: 'Brouillard',
    total_parts: 2,
    year: 2001,
  });
  await (await market.addMember()).buy(soldOut.id, 2);
  const titles = async (query, headers = {}) =>
    (await market.call('paintings.list', query, headers)).paintings.map((painting) => painting.title.en);

  expect(await titles({ type: 'primary' })).toEqual(['Zenith', 'Summer 100%']);
  expect(await titles({ type: 'SECONDARY' })).toEqual(['Fog']);
  expect(await titles({ search: ' emile  COEUR' })).toEqual(['Zenith']);
  expect(await titles({ search: '%' })).toEqual(['Summer 100%']);
  expect(await titles({ sort: 'price', order: 'desc' })).toEqual(['Zenith', 'Fog', 'Summer 100%']);
  expect(await titles({ sort: 'year', order: 'desc' })).toEqual(['Fog', 'Zenith', 'Summer 100%']);
  expect(await titles({ sort: 'title', limit: 1, offset: 1 }, { 'accept-language': 'fr-FR' })).toEqual([
    'Summer 100%',
  ]);
  expect(await market.call('paintings.list', { offset: 9 })).toMatchObject({ paintings: [], total: 3 });
  expect((await market.send('paintings.list', { limit: 201 })).error.en).toBe(
    'limit: This value is out of range',
  );
});

test('prices show in the currency asked for, or in their own when there is no rate', async ({ market }) => {
  const { id, artist_id } = await market.addPainting({ issue_price: 33_33 });
  expect((await market.call('paintings.detail', { painting_id: id })).price_per_part).toEqual(euros(33_33));
  expect((await market.call('artists.ticker')).kpis).toMatchObject([{ value_euro: 33.33, value_usd: null }]);
  await market.setRate(1.1617);
  // The whole work is converted at once: 900 × 38.72 would be 34,848.00.
  expect(await market.call('paintings.detail', { painting_id: id })).toMatchObject({
    price_per_part: dollars(38_72),
    painting_price: dollars(34_847_51),
    listing_price: euros(33_33),
    dimension: { width: 10, height: 10 },
  });
  expect((await market.call('paintings.list', { currency: 'eur' })).paintings[0].price_per_part).toEqual(
    euros(33_33),
  );
  expect(await market.call('artists.detail', { artistId: artist_id })).toMatchObject({
    ic_artist_usd: 38.72,
    painting_count: 1,
  });
  expect((await market.send('artists.detail', { artistId: id })).status).toBe(404);
});

test('the evolution follows valuations until the first trade, each year at its own rate', async ({
  market,
}) => {
  const today = market.clock.now();
  market.clock.set(Date.parse('2023-01-02'));
  await market.setRate(1);
  market.clock.set(today - 200 * DAY_MS);
  await market.setRate(1.2);
  const { id } = await market.addPainting({ total_parts: 100 });
  const valuations = [
    ['2023-06-30', 20_00],
    ['2026-01-31', 90_00],
  ] as const;
  await market.context.db
    .insertInto('valuations')
    .values(valuations.map(([day, part_price]) => ({ painting_id: id, day, part_price })))
    .execute();
  await (await market.addMember()).buy(id, 1);
  market.clock.set(today);
  await market.setRate(1.1);
  expect(
    (await market.call('paintings.detail', { painting_id: id, currency: 'USD' })).evolution_list,
  ).toEqual([
    { _id: 2023, totalValue: 2000 },
    { _id: 2024, totalValue: 2000 },
    { _id: 2025, totalValue: 3000 },
    { _id: 2026, totalValue: 2750 },
  ]);
});

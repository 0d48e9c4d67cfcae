import { expect } from 'vitest';
import { storeFile } from '#server/platform/files/files.ts';
import { test } from '#tests/support/market-test.ts';

const titlesOf = (paintings) => paintings.map((painting) => painting.title.en);
const picture = (market) =>
  storeFile(market.context, { extension: 'png', content: Buffer.from('a picture') });

test('the home page counts each holder and each country once, and no one who holds nothing', async ({
  market,
}) => {
  expect(await market.call('catalogue.home')).toMatchObject({
    featured: [],
    home_boxes: { individuals: 0, countries: 0 },
  });
  const [first, second] = [await market.addPainting(), await market.addPainting()];
  const both = await market.addMember({ country: 'FR' });
  await both.buy(first.id, 1);
  await both.buy(second.id, 1);
  await (await market.addMember({ country: 'FR' })).buy(first.id, 1);
  await (await market.addMember({ country: 'JP' })).buy(first.id, 1);
  await market.addMember({ country: 'BR' });
  expect((await market.call('catalogue.home')).home_boxes).toEqual({ individuals: 3, countries: 2 });
  expect((await market.call('paintings.detail', { painting_id: second.id })).investors).toEqual({
    individuals: 1,
    countries: 1,
  });
});

test('featured works favour pictures, then different artists, then what is on sale', async ({ market }) => {
  const cover = await picture(market);
  const { artist_id } = await market.addPainting({ title_en: 'Older', cover });
  await market.addPainting({ title_en: 'Newer', cover, artist_id });
  await market.addPainting({ title_en: 'Announced', cover, market: 1 });
  await market.addPainting({ title_en: 'Bare' });
  expect(titlesOf((await market.call('catalogue.home')).featured)).toEqual([
    'Newer',
    'Announced',
    'Older',
    'Bare',
  ]);
});

test('the gallery holds only pictures, and lists filter by artist and by status', async ({ market }) => {
  const cover = await picture(market);
  const { artist_id } = await market.addPainting({ title_en: 'Dune', artist: 'Zoé', cover });
  await market.addPainting({ title_en: 'Soon', artist_id, market: 1 });
  await market.addPainting({ title_en: 'Resold', artist: 'Émile', cover, market: 3 });
  const listed = async (query) => titlesOf((await market.call('paintings.list', query)).paintings);
  const names = async (query) => (await market.call('artists.names', query)).artists.map(({ name }) => name);

  const gallery = await market.call('catalogue.gallery', { limit: 1, offset: 1 });
  expect([gallery.total, ...titlesOf(gallery.galleries)]).toEqual([2, 'Resold']);
  expect(await listed({ status: 'announced' })).toEqual(['Soon']);
  expect(await listed({ status: 'on_sale' })).toEqual(['Dune', 'Resold']);
  expect(await listed({ status: 'on_sale', artist_id })).toEqual(['Dune']);
  expect((await market.send('paintings.list', { status: 'sold' })).code).toBe('invalid_input');
  expect(await names({})).toEqual(['Émile', 'Zoé']);
  expect(await names({ type: 'primary' })).toEqual(['Zoé']);
});

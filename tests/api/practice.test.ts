import { loadImage } from '@napi-rs/canvas';
import { expect } from 'vitest';
import { preparePractice } from '#server/practice/seed.ts';
import { DAY_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';

async function sampleCollector(market) {
  return apiClient(market.url, (await market.call('practice.signIn')).access_token);
}

test(
  'an empty database becomes a drawn market with five years of history, once',
  { timeout: 180_000 },
  async ({ market }) => {
    const steps = new Set();
    await preparePractice(market.context, ({ step }) => steps.add(step));
    expect([...steps]).toEqual(['drawing', 'trading']);
    const { entries } = await market.audit();
    await preparePractice(market.context);
    expect((await market.audit()).entries).toBe(entries);

    expect(await market.call('marketplace.info')).toMatchObject({
      practice: true,
      play_money: true,
      rate: { made_up: true },
    });
    expect((await market.call('artists.list')).total).toBe(12);
    const { paintings, base_url } = await market.call('paintings.list', { limit: 200 });
    expect(paintings).toHaveLength(40);
    expect(new Set(paintings.map((painting) => painting.market))).toEqual(new Set([1, 2, 3]));
    expect(new Set(paintings.map((painting) => painting.cover_img)).size).toBe(40);
    const [{ cover_thumb, dimension }] = paintings;
    const thumbnail = await loadImage(Buffer.from(await (await fetch(base_url + cover_thumb)).arrayBuffer()));
    expect(thumbnail.width / thumbnail.height).toBeCloseTo(dimension.width / dimension.height, 1);

    const details = await Promise.all(
      paintings.slice(0, 4).map(({ id }) => market.call('paintings.detail', { painting_id: id })),
    );
    expect(details.map(({ images }) => images.length)).toEqual([2, 2, 2, 2]);
    expect(details.filter(({ notice_fr }) => notice_fr === null)).toHaveLength(1);
    expect(await (await fetch(base_url + details[0].client_pdf_en)).text()).toMatch(/^%PDF.*SAMPLE/s);

    const { rows } = await (await sampleCollector(market)).call('books.activity');
    const purchases = rows.filter((row) => row.kind === 'PURCHASE');
    expect(purchases[0].t).toBeLessThan(market.clock.now() - 4.8 * 365 * DAY_MS);
    const dividendYears = new Set(rows.filter((row) => row.kind === 'DIVIDEND').map((row) => row.note));
    expect([...dividendYears]).toEqual(['2021', '2022', '2023', '2024']);
    const withdrawals = rows.filter((row) => row.kind === 'WITHDRAWAL').map((row) => row.status);
    expect(withdrawals.join(' ')).toBe(`${'PENDING APPROVED '.repeat(5)}PENDING`);
    expect(rows.at(-1).t).toBeLessThanOrEqual(market.clock.now());
  },
);

test('an imported catalogue and imported rates are left as they are', async ({ market }) => {
  await market.addPainting();
  await market.setRate(1.25);
  await preparePractice(market.context);
  expect((await market.call('paintings.list')).paintings).toMatchObject([{ sold_out_part: 0 }]);
  expect((await market.call('marketplace.info')).rate).toMatchObject({
    usd_per_euro: 1_250_000,
    made_up: false,
  });
  expect((await (await sampleCollector(market)).call('books.portfolio')).total_credit.cents).toBe(100_000_00);
});

test('a marketplace with real members never becomes a practice market', async ({ market }) => {
  await market.addMember();
  await expect(preparePractice(market.context)).rejects.toThrow(/real members/);
});

import { loadImage } from '@napi-rs/canvas';
import { expect } from 'vitest';
import { mailActivity, QUIET_MS } from '#server/members/alerts/mail.ts';
import { positionHistory } from '#server/money/house/position.ts';
import { createBatch } from '#server/money/withdrawals/batches.ts';
import { transact } from '#server/platform/context.ts';
import { seededRandom } from '#server/platform/random.ts';
import { preparePractice } from '#server/practice/seed.ts';
import { CATCH_UP_TRADES, tradeForPractice } from '#server/practice/trading-day.ts';
import { entryKinds } from '#shared/dossier.ts';
import { DAY_MS, SECOND_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';

async function sampleCollector(market) {
  return apiClient(market.url, (await market.call('practice.signIn')).access_token);
}

async function expectDossiers(market) {
  const { works } = await (await sampleCollector(market)).call('screener.all');
  expect(works.filter(({ premium }) => premium !== null && Math.abs(premium) > 15)).toEqual([]);
  const dossiers = await Promise.all(
    works.map(({ id }) => market.call('paintings.dossier', { painting_id: id })),
  );
  for (const { id } of works) {
    const { description } = await market.call('paintings.detail', { painting_id: id });
    expect([description.en, description.fr].map((story) => story.split('\n\n').length)).toEqual([2, 2]);
  }
  for (const { entries } of dossiers)
    expect(new Set(entries.map(({ kind }) => kind))).toEqual(new Set(entryKinds));
  expect(dossiers.filter(({ valuations }) => valuations.length === 0)).toEqual([]);
  for (const mark of ['insurance_lapsed_on', 'old_valuation_on'])
    expect(dossiers.filter(({ marks }) => marks[mark])).toHaveLength(1);
}

/** The simulated collectors quote, take a fair listing and leave a dear one, and catch up within a bound. */
async function expectAlive(market) {
  const context = { ...market.context, random: seededRandom(7) };
  const sample = await sampleCollector(market);
  const { painting, part_price } = (await sample.call('books.parts')).getParts.find(
    (row) => row.painting.market === 3,
  );
  const { asks, bids } = await market.call('order.book', { painting_id: painting.id });
  expect(bids[0].price.cents).toBeLessThan(asks[0].price.cents);
  const list = (price) => sample.call('order.sell', { painting_id: painting.id, total_part: 9, price });
  const dear = await list(Math.round(part_price.cents / 50));
  await list((asks[0].price.cents + 5) / 100);
  for (let turn = 0; turn < 15; turn += 1) {
    market.clock.advance(4 * SECOND_MS);
    await tradeForPractice(context);
  }
  expect((await sample.call('order.list')).orders).toMatchObject([
    { reference_id: dear.reference_id, filled_part: 0 },
  ]);

  const closedAt = market.clock.now();
  market.clock.advance(400 * DAY_MS);
  await preparePractice(context);
  const since = await context.db.selectFrom('trades').select('at').where('at', '>', closedAt).execute();
  expect(since.length).toBeGreaterThan(CATCH_UP_TRADES / 2);
  expect(new Set(since.map(({ at }) => at)).size).toBeLessThanOrEqual(CATCH_UP_TRADES);
}

test(
  'an empty database becomes a drawn market with five years of history, once',
  { timeout: 180_000 },
  async ({ market }) => {
    const steps = new Set();
    await preparePractice(market.context, ({ step }) => steps.add(step));
    expect([...steps]).toEqual(['trading', 'drawing']);
    const { entries } = await market.audit();
    await preparePractice(market.context);
    expect((await market.audit()).entries).toBe(entries);
    const gifts = market.context.db.selectFrom('gifts').select('state').orderBy('id');
    expect(await gifts.execute()).toEqual([{ state: 'PENDING' }, { state: 'ACCEPTED' }]);
    await expectDossiers(market);

    expect(await market.call('marketplace.info')).toMatchObject({
      practice: true,
      play_money: true,
      rate: { made_up: true },
    });
    expect((await market.call('artists.list')).total).toBe(12);
    const { paintings, base_url } = await market.call('paintings.list', { limit: 200 });
    expect(paintings).toHaveLength(42);
    expect(paintings.filter(({ life }) => life === 'refunded')).toMatchObject([{ last_price: {} }]);
    const running = paintings.filter(({ life, sale_terms }) => life === 'active' && sale_terms);
    expect(running).toMatchObject([{ sale_terms: { minimum_reached: false } }]);
    expect(new Set(paintings.map((painting) => painting.market))).toEqual(new Set([1, 2, 3]));
    expect(new Set(paintings.map((painting) => painting.cover_img)).size).toBe(42);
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
    expect((await (await sampleCollector(market)).call('books.parts')).total).toBe(30);
    expect((await (await sampleCollector(market)).call('offers.list')).offers).toMatchObject([
      { state: 'OPEN', vote: null, painting_title: { en: 'Arcades at Noon' } },
      { state: 'SETTLED', vote: { accept: true } },
    ]);
    expect(rows.filter((row) => row.kind === 'WORK_SOLD')).toMatchObject([
      { t: market.clock.now() - 122 * DAY_MS },
    ]);
    const purchases = rows.filter((row) => row.kind === 'PURCHASE');
    expect(purchases[0].t).toBeLessThan(market.clock.now() - 4.8 * 365 * DAY_MS);
    const dividendYears = new Set(rows.filter((row) => row.kind === 'DIVIDEND').map((row) => row.note));
    expect([...dividendYears]).toEqual(['2021', '2022', '2023', '2024']);
    const withdrawals = rows.filter((row) => row.kind === 'WITHDRAWAL').map((row) => row.status);
    expect(withdrawals.join(' ')).toBe(`${'PENDING APPROVED '.repeat(5)}PENDING`);
    expect(rows.at(-1).t).toBeLessThanOrEqual(market.clock.now());

    // Neither the replayed years nor the simulated collectors' new trades are mailed.
    const mailed = async () => {
      market.clock.advance(QUIET_MS);
      await mailActivity(market.context);
      return (await market.call('practice.inbox')).filter(({ channel }) => channel === 'email');
    };
    expect(await mailed()).toEqual([]);
    await expectAlive(market);
    expect((await positionHistory(market.context)).filter(({ shortfall }) => shortfall > 0)).toEqual([]);
    // The vote lapsed meanwhile, and each order that this cancelled is mailed to its owner.
    const others = (await mailed()).filter(({ subject }) => !subject.endsWith('Noon was cancelled'));
    expect(others.filter(({ to }) => to.startsWith('simulated'))).toEqual([]);

    const batch = await transact(market.context, (tx) =>
      createBatch(tx, { currency: 'EURO', format: 'sepa' }),
    );
    expect(batch.reference).toMatch(/^PAY-/);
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

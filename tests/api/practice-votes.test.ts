import { expect } from 'vitest';
import { halt, resumeMarket } from '#server/market/trading/halting.ts';
import { positionHistory } from '#server/money/house/position.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { resumeTasks } from '#server/platform/tasks/tasks.ts';
import { addSampleCollector, addSimulatedCollectors } from '#server/practice/collectors.ts';
import { holdPracticeVote } from '#server/practice/life/open-vote.ts';
import { buy } from '#server/practice/primary-sales.ts';
import { preparePractice } from '#server/practice/seed.ts';
import { closeDueOffers } from '#server/works/offers/closing.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import { DAY_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';

/** A practice market from before offers: two works on resale, the second of which a user's own account shares. */
async function olderMarket(market) {
  await market.setRate(1.25);
  const work = { artist: 'Anselm Quadrivert', issue_price: 10_00, total_parts: 100 };
  const first = await market.addPainting({ ...work, title_en: 'Sixteen Rooms' });
  const shared = await market.addPainting({
    ...work,
    title_en: 'Arcades at Noon',
    artist_id: first.artist_id,
  });
  await (await market.addMember()).buy(shared.id, 10);
  await transact(market.context, async (tx) => {
    await tx.db.updateTable('marketplace').set({ play_money: 1 }).execute();
    const [sample, traders] = [await addSampleCollector(tx), await addSimulatedCollectors(tx)];
    await writeSettings(tx, { simulation: { traders: traders.map(({ id }) => id), until: tx.clock.now() } });
    const stage = { tx, primaryBuyers: new Set<string>() };
    for (const member of [sample, ...traders.slice(0, 9)]) {
      await buy(stage, member, first.id, 10);
      await buy(stage, member, shared.id, 9);
    }
  });
  const sample = async () => apiClient(market.url, (await market.call('practice.signIn')).access_token);
  const offers = async (title) =>
    (await (await sample()).call('offers.list')).offers.filter(
      ({ painting_title }) => painting_title.en === title,
    );
  async function turns(count) {
    for (let turn = 0; turn < count; turn += 1) await holdPracticeVote(market.context);
    await closeDueOffers(market.context);
    await resumeTasks(market.context, settlementPayout);
  }
  return { id: first.id, sample, offers, turns };
}

test('an older practice market gains a work sold by vote, once, as soon as it is not halted', async ({
  market,
}) => {
  const { sample, offers } = await olderMarket(market);
  await transact(market.context, (tx) => halt(tx, undefined, 'A drill'));
  await preparePractice(market.context);
  expect(await offers('Last Quarter')).toEqual([]);
  await transact(market.context, resumeMarket);
  await preparePractice(market.context);
  await preparePractice(market.context);
  const [sold, ...more] = await offers('Last Quarter');
  expect([sold.state, more]).toEqual(['SETTLED', []]);
  expect(sold.tally.refused_part).toBeGreaterThan(0);
  const { rows } = await (await sample()).call('books.activity');
  expect(rows.filter((row) => row.painting_id === sold.painting_id).map(({ kind }) => kind)).toEqual([
    'PURCHASE',
    'WORK_SOLD',
  ]);
  expect((await positionHistory(market.context)).at(-1)?.shortfall).toBe(0);
});

test.for([
  [true, 'SETTLED', 'sold'],
  [false, 'REFUSED', 'active'],
] as const)(
  'the vote waits for the sample collector, however late: accept %s ends %s',
  async ([accept, state, life], { market }) => {
    const { id, sample, offers, turns } = await olderMarket(market);
    await preparePractice(market.context);
    await turns(10);
    const [waiting] = await offers('Sixteen Rooms');
    expect(waiting.state).toBe('OPEN');
    expect(waiting.voted_part).toSatisfy((parts) => parts > 0 && parts < 50);
    expect(await offers('Arcades at Noon')).toEqual([]);

    market.clock.advance(30 * DAY_MS);
    await market.setRate(1.25);
    await preparePractice(market.context);
    const [{ offer_id }] = await offers('Sixteen Rooms');
    await (await sample()).call('offers.vote', { offer_id, accept });
    await turns(10);
    await preparePractice(market.context);
    expect(await offers('Sixteen Rooms')).toMatchObject([
      { state, voted_part: 100 },
      { state: 'REFUSED', vote: null },
    ]);
    const painting = await market.call('paintings.detail', { painting_id: id });
    expect([painting.life, painting.halt ?? null]).toEqual([life, null]);
  },
);

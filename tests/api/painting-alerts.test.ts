import { expect } from 'vitest';
import { mailFiredAlerts } from '#server/market/alerts/mail.ts';
import { updateMark } from '#server/market/catalogue/marks.ts';
import { halt, resumePainting } from '#server/market/trading/halting.ts';
import { openSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { MAX_RULES } from '#shared/alerts/alerts.ts';
import { listen, until } from '#tests/support/events.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

/** A painting at 10.00, which has had three trades. */
async function watching(market) {
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [me, seller, buyer] = members;
  return {
    id,
    me,
    seller,
    buyer,
    set: (kind, threshold?, more = {}) =>
      me.call('alerts.set', { painting_id: id, kind, threshold, ...more }),
    list: async () => (await me.call('alerts.onPaintings', {})).alerts,
    async trade(price) {
      await seller.sell(id, 1, price);
      await buyer.buy(id, 1);
    },
    /** Two nodes run the job at once. */
    async mails() {
      await Promise.all([mailFiredAlerts(market.context), mailFiredAlerts(market.context)]);
      return market.call('practice.inbox', { to: me.email });
    },
  };
}

test('a crossing that came back fires on the last trade and not on the mark, and is mailed once', async ({
  market,
}) => {
  const { me, seller, set, list, trade, mails } = await watching(market);
  await me.call('account.setLanguage', { lang: 'fr' });
  await set('above', 12, { follows: 'last' });
  await set('above', 12);
  const [mine, theirs] = [
    await listen(market.url, { member: me }),
    await listen(market.url, { member: seller }),
  ];
  await trade(12);
  await trade(10);
  expect(await list()).toMatchObject([
    { follows: 'last', fired_at: market.clock.now(), price: euros(12_00), read: false },
    { follows: 'mark', fired_at: null },
  ]);
  await until(() => mine.of('alerts').length > 0 && theirs.of('trade').length === 2);
  expect(theirs.of('alerts')).toEqual([]);
  await mails();
  expect(await mails()).toMatchObject([
    {
      subject: 'Alerte de prix',
      text: expect.stringMatching(/^Le dernier prix de «\sPort bleu\s» a atteint 12,00/),
    },
  ]);

  for (const price of [12.5, 12.5, 10, 10]) await trade(price);
  expect((await list()).map(({ follows, price }) => [follows, price.cents]).toSorted()).toEqual([
    ['last', 12_00],
    ['mark', 12_00],
  ]);
  expect(await mails()).toHaveLength(2);
});

test('each fill of one order counts, and so does a mark set by hand', async ({ market }) => {
  const { id, seller, buyer, set, list } = await watching(market);
  await set('below', 9, { follows: 'last' });
  await set('below', 5);
  await seller.sell(id, 1, 9);
  await seller.sell(id, 1, 11);
  await buyer.bid(id, 2, 11);
  expect(await list()).toMatchObject([{ price: euros(9_00) }, { price: null }]);
  market.clock.advance(1);
  await transact(market.context, (tx) => halt(tx, id, 'A new attribution'));
  await resumePainting(market.context, id, 4_00);
  expect(await list()).toMatchObject([{ price: euros(4_00) }, { price: euros(9_00) }]);
});

test('a sale that opens, then nearly sells out, fires its alerts', async ({ market }) => {
  const { seller, set, list } = await watching(market);
  const { id: painting_id } = await market.addPainting({ market: 1, total_parts: 10, artist: 'Another' });
  for (const kind of ['opening', 'sellingOut']) await set(kind, undefined, { painting_id });
  const fired = async () => (await list()).filter(({ fired_at }) => fired_at).map(({ kind }) => kind);
  await transact(market.context, (tx) => openSale(tx, painting_id));
  await seller.buy(painting_id, 8);
  expect(await fired()).toEqual(['opening']);
  await seller.buy(painting_id, 1);
  expect(await fired()).toEqual(['opening', 'sellingOut']);
});

test('a painting on which nothing waits is not searched for alerts', async ({ market }) => {
  const { id, me, set, trade } = await watching(market);
  async function readsAlerts() {
    let text = '';
    const db = market.context.db.withPlugin({
      transformQuery: ({ node }) => ((text += JSON.stringify(node)), node),
      transformResult: ({ result }) => Promise.resolve(result),
    });
    await transact({ ...market.context, db }, (tx) => updateMark(tx, id));
    return text.includes('"alerts"');
  }
  const removed = await set('below', 5);
  expect(await readsAlerts()).toBe(true);
  await me.call('alerts.remove', removed);
  expect(await readsAlerts()).toBe(false);
  await set('above', 11, { follows: 'last' });
  await trade(11);
  expect(await readsAlerts()).toBe(false);
});

test('alerts are checked, limited, never doubled, and their member’s alone', async ({ market }) => {
  const { id, me, seller, set, list } = await watching(market);
  const refusal = async (input) => (await me.send('alerts.set', { painting_id: id, ...input })).code;
  expect(await refusal({ kind: 'above', threshold: 10 })).toBe('alert_already_met');
  expect(await refusal({ kind: 'opening' })).toBe('alert_already_met');
  expect(await refusal({ kind: 'below' })).toBe('alert_needs_threshold');
  expect(await refusal({ kind: 'below', threshold: { value: 5, curr: 'USD' } })).toBe('wrong_currency');
  const [first, second] = await Promise.all([set('below', 5), set('below', 5)]);
  expect(second).toEqual(first);
  await seller.call('alerts.remove', first);
  expect((await seller.call('alerts.onPaintings', {})).alerts).toEqual([]);
  for (let index = 1; index < MAX_RULES; index += 1) await set('above', 100 + index);
  expect(await refusal({ kind: 'above', threshold: 99 })).toBe('too_many_alerts');
  await me.call('alerts.import', { id: 'kept', painting_id: id, kind: 'above', threshold: 99 });
  expect(await list()).toHaveLength(MAX_RULES + 1);
});

test('an alert that terminals kept is taken over once, and fires on a trade that they missed', async ({
  market,
}) => {
  const { id: painting_id, me, list, trade, mails } = await watching(market);
  const send = (id, threshold, after_trade = 3) =>
    me.call('alerts.import', { id, painting_id, kind: 'above', follows: 'last', threshold, after_trade });
  await trade(12);
  await trade(10);
  await Promise.all([send('desk-13', 13), send('desk-13', 13), send('laptop-13', 13), send('desk-11', 11)]);
  const [, waiting] = await list();
  expect(await list()).toMatchObject([{ id: 'desk-11', price: euros(12_00) }, { fired_at: null }]);

  await me.call('alerts.acknowledge', { cleared: ['desk-11'] });
  await me.call('alerts.remove', { id: waiting.id });
  expect(await mails()).toHaveLength(1);
  await Promise.all([send('desk-13', 13), send('laptop-13', 13), send('desk-11', 11), send('laptop-11', 11)]);
  expect(await list()).toEqual([]);
  // This one was set after the first had fired.
  await send('later-11', 11, 5);
  expect(await list()).toMatchObject([{ id: 'later-11', fired_at: null }]);
  expect(await mails()).toHaveLength(1);
});

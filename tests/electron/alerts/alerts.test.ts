import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { NativeNotice } from '#electron/alerts/alerts.ts';
import { expireOrders } from '#server/market/trading/closing.ts';
import { openSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { withdrawNotice } from '#server/works/notices/publishing.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { until } from '#tests/support/events.ts';
import { startMarket } from '#tests/support/market.ts';
import { sendNotice } from '#tests/support/notices.ts';
import { onResale } from '#tests/support/resale.ts';
import { openHeadless, outcomeOf, valueOf, type Headless } from '../support/headless.ts';
import { startProxy } from '../support/proxy.ts';

const list = (terminal: Headless) => valueOf(terminal.run('alerts.list', {}));
const kinds = async (terminal: Headless) => (await list(terminal)).alerts.map(({ news }) => news.kind);
const sync = (terminal: Headless) => valueOf(terminal.run('books.sync', {}));

function fileOf({ home }: Headless, name: string) {
  const found = readdirSync(home, { recursive: true, encoding: 'utf8' }).find((each) => each.endsWith(name));
  return path.join(home, String(found));
}

/** A member who has already sold a part, at 10.00, signs in for the first time. */
async function watching() {
  const market = await startMarket();
  onTestFinished(market.close);
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [me, seller, buyer] = members;
  async function trade(price, from = seller, to = buyer) {
    await from.sell(id, 1, price);
    await to.buy(id, 1);
  }
  await trade(10, me);
  const shown: NativeNotice[] = [];
  const terminal = await openHeadless(market.url, { notify: (notice) => shown.push(notice) });
  await valueOf(terminal.api('session.signIn', { email: me.email, password: me.password }));
  await sync(terminal);
  const addRule = (kind, cents?, painting_id = id) =>
    outcomeOf(terminal.run('alerts.addRule', { painting_id, kind, cents }));
  return { market, id, me, seller, trade, shown, terminal, addRule };
}

test('two devices show the same alerts, live, and each announces one once', async () => {
  const { market, me, trade, shown, terminal, addRule } = await watching();
  await using proxy = await startProxy(market.url);
  const other = await openHeadless(proxy.url);
  await valueOf(other.api('session.signIn', { email: me.email, password: me.password }));
  await sync(other);
  const otherShows = (expected) =>
    vi.waitFor(async () => expect(await list(other)).toMatchObject(expected), { timeout: 20_000 });
  await Promise.all([addRule('above', 12_00), addRule('above', 12_00), addRule('below', 8_00)]);
  await otherShows({ rules: [{ condition: { follows: 'mark' } }, { condition: { follows: 'mark' } }] });

  await trade(12);
  await trade(12);
  await until(() => shown.length);
  await otherShows({ alerts: [{ read: false }], rules: [{ condition: { kind: 'below' } }] });
  const again = await terminal.restart();
  await sync(again);
  expect(shown).toMatchObject([
    {
      title: 'Price alert',
      body: 'The mark of “Blue Harbour” has risen to €12.00. Your threshold was €12.00.',
    },
  ]);

  await valueOf(again.run('alerts.markRead', {}));
  await valueOf(again.run('alerts.removeRule', { id: String((await list(again)).rules[0]?.id) }));
  await otherShows({ alerts: [{ read: true }], rules: [] });

  // Clearing needs no marketplace, and reaches it later.
  proxy.fail('/member/alerts/acknowledge', { status: 500, body: {} });
  await valueOf(other.run('alerts.clear', {}));
  await until(() => proxy.requestsTo('/member/alerts/acknowledge').length);
  const back = await other.restart();
  proxy.heal();
  await sync(back);
  await sync(back);
  await until(async () => (await kinds(again)).length === 0);
  expect(await kinds(back)).toEqual([]);
});

test('rules of release 0.1.0 move over once, though the terminal stops before it hears that one has', async () => {
  const { market, id, me, terminal } = await watching();
  await terminal.close();
  await using proxy = await startProxy(market.url);
  const old = await openHeadless(proxy.url);
  await valueOf(old.api('session.signIn', { email: me.email, password: me.password }));
  await sync(old);
  const { alerts, vault } = old.membership.requireAccount();
  await alerts.close();
  const painting = { id, title: { en: 'Blue Harbour', fr: 'Port bleu' } };
  const rules = [12_00, 13_00].map((cents) => ({
    id: `rule-${cents}`,
    painting,
    condition: { kind: 'above', threshold: { cents, currency: 'EURO' } },
    afterTrade: 4,
  }));
  await vault.save('alerts.json', JSON.stringify({ cursor: null, rules, alerts: [] }));

  proxy.fail('/member/alerts/import', 'dropReply');
  const cut = await old.restart();
  await cut.run('books.sync', {});
  expect((await me.call('alerts.onPaintings', {})).alerts).toHaveLength(1);
  expect((await list(cut)).rules).toMatchObject(rules);
  await cut.close();

  proxy.heal();
  const again = await cut.restart();
  await sync(again);
  const moved = rules.map((each) => ({ id: each.id, follows: 'last', threshold: each.condition.threshold }));
  expect((await me.call('alerts.onPaintings', {})).alerts).toMatchObject(moved);
  expect((await list(again)).rules.map((each) => each.id)).toEqual(['rule-1200', 'rule-1300']);
});

test('an order that expires is announced once, whether the terminal was open or closed', async () => {
  const { market, id, me, shown, terminal } = await watching();
  const inMinutes = (count) => new Date(market.clock.now() + count * MINUTE_MS).toISOString();
  const ask = await me.call('order.sell', {
    painting_id: id,
    total_part: 3,
    price: 11,
    expires_at: inMinutes(1),
  });
  await me.bid(id, 2, 9, { expires_at: inMinutes(2) });
  async function minutePasses() {
    market.clock.advance(MINUTE_MS);
    await expireOrders(market.context);
  }
  await minutePasses();
  const { alerts } = terminal.membership.require();
  await Promise.all([alerts.observe([{ type: 'orders' }]), alerts.observe([{ type: 'orders' }])]);
  await terminal.close();
  await minutePasses();
  const again = await terminal.restart();
  await sync(again);
  expect(await kinds(again)).toEqual(['bidExpired', 'askExpired']);
  expect(shown).toMatchObject([
    { body: expect.stringContaining(`${ask.reference_id} of “Blue Harbour” expired with 3 parts unsold`) },
    { title: 'Bid expired' },
  ]);
});

test('what happened while the terminal was closed comes as one summary, once', async () => {
  const { market, id, me, seller, trade, shown, terminal, addRule } = await watching();
  const announced = await market.addPainting({ market: 1, total_parts: 10, artist: 'Another' });
  await addRule('below', 9_00);
  await addRule('opening', undefined, announced.id);
  await addRule('sellingOut', undefined, announced.id);
  await me.bid(id, 1, 9);
  await terminal.close();

  await trade(11, me);
  await trade(11, seller, me);
  await seller.sell(id, 1, 9);
  await trade(9);
  await transact(market.context, (tx) => payDividend(tx, { paintingId: id, year: 2025, cents: 30_00 }));
  await transact(market.context, (tx) => openSale(tx, announced.id));
  await seller.buy(announced.id, 9);

  const second = await terminal.restart();
  await sync(second);
  const expected = ['below', 'opening', 'sellingOut', 'dividend', 'bought', 'sold'];
  expect(await kinds(second)).toEqual(expected);
  await second.close();
  rmSync(fileOf(second, 'books.sqlite'));
  const rebuilt = await second.restart();
  await sync(rebuilt);
  expect(await kinds(rebuilt)).toEqual(expected);
  expect(shown.map(({ title }) => title)).toEqual(['6 new alerts']);
});

test('a notification follows the preferences, and a click opens its painting', async () => {
  const { id, me, trade, shown, terminal } = await watching();
  terminal.prefer({ privacy: true, language: 'fr' });
  await trade(11, me);
  await sync(terminal);
  terminal.prefer({ notifications: false });
  await trade(12, me);
  await sync(terminal);
  expect(shown).toMatchObject([
    { title: 'Vente exécutée', body: 'Vous avez vendu des parts de «\u00a0Port bleu\u00a0».' },
  ]);

  const navigate = vi.fn<(page: string) => void>();
  terminal.state.on('navigate', navigate);
  shown[0]?.onClick();
  expect(navigate).toHaveBeenCalledExactlyOnceWith(`/user/workspace?painting=${id}`);
  expect((await list(terminal)).alerts.map(({ read }) => read)).toEqual([false, true]);
  await valueOf(terminal.run('alerts.clear', {}));
  await sync(terminal);
  expect(await kinds(terminal)).toEqual([]);
});

test('an alert that the system refuses shows in the window with the reason, one at a time and without amounts', async () => {
  const { me, trade, shown, terminal } = await watching();
  const why = { en: 'Not signed.', fr: 'Non signée.' };
  terminal.state.warn({ en: 'Something else.', fr: 'Autre chose.' });
  for (const price of [11, 12]) {
    await trade(price, me);
    await sync(terminal);
    shown.at(-1)?.onFailure(why);
  }
  expect(shown.map(({ body }) => body)).toEqual(Array(2).fill(expect.stringContaining('€')));
  expect(terminal.notices()).toEqual([
    'Something else.',
    expect.stringMatching(/^New under the bell: You sold [^€]*Blue Harbour[^€]* Not signed\.$/),
  ]);
});

test('neither a restored marketplace nor a damaged file raises old history, or loses a rule', async () => {
  const { market, me, trade, shown, terminal, addRule } = await watching();
  await addRule('above', 100_00);
  await terminal.close();
  await trade(10, me);
  await market.context.db.updateTable('marketplace').set({ epoch: 'restored' }).execute();
  await market.restart();
  const restored = await terminal.restart();
  await sync(restored);
  expect((await list(restored)).rules).toHaveLength(1);

  await restored.close();
  writeFileSync(fileOf(restored, 'alerts.json'), '{"cursor"');
  const again = await restored.restart();
  await sync(again);
  expect(again.notices()).toEqual([expect.stringContaining('alerts was damaged')]);
  expect((await list(again)).rules).toHaveLength(1);
  expect(shown).toEqual([]);
});

test('a notice is announced once, is not news to a new device, and goes when it is withdrawn', async () => {
  const { market, id, me, shown, terminal } = await watching();
  const reference = await sendNotice(market, id, 'On loan');
  await until(() => shown.length);
  const again = await terminal.restart();
  await sync(again);
  expect(shown).toMatchObject([{ title: 'Notice from the marketplace', body: '“Blue Harbour”: On loan' }]);
  expect(await kinds(again)).toEqual(['notice']);

  const other = await openHeadless(market.url);
  await valueOf(other.api('session.signIn', { email: me.email, password: me.password }));
  await sync(other);
  expect(await kinds(other)).toEqual([]);

  await transact(market.context, (tx) => withdrawNotice(tx, reference));
  await vi.waitFor(async () => expect(await kinds(again)).toEqual([]), { timeout: 20_000 });
});

import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { NativeNotice } from '#electron/alerts/alerts.ts';
import { expireOrders } from '#server/market/trading/closing.ts';
import { openSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { MAX_RULES } from '#shared/alerts/alerts.ts';
import { money } from '#shared/money/money.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { startMarket } from '#tests/support/market.ts';
import { onResale } from '#tests/support/resale.ts';
import { openHeadless, outcomeOf, valueOf, type Headless } from '../support/headless.ts';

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

test('a price rule follows the mark, not one odd trade, and fires once whatever is repeated', async () => {
  const { id, trade, shown, terminal, addRule } = await watching();
  expect(await addRule('above', 10_00)).toBe('alert_already_met');
  expect(await addRule('below', 11_00)).toBe('alert_already_met');
  await Promise.all([addRule('above', 12_00), addRule('above', 12_00), addRule('below', 8_00)]);
  expect((await list(terminal)).rules).toHaveLength(2);

  const { alerts } = terminal.membership.require();
  const price = money(12_00, 'EURO');
  const figures = { market: 3, percentage: 20, available_part: 0, sold_out_part: 30, total_part: 30 };
  const events = [
    { type: 'trade', painting_id: id, seq: 5, t: 0, price, parts: 1 },
    { type: 'painting', painting_id: id, price, ...figures },
  ] as const;
  await trade(12);
  await alerts.observe(events);
  expect(shown).toEqual([]);

  await trade(12);
  await Promise.all([alerts.observe(events), alerts.observe(events)]);
  const again = await terminal.restart();
  await again.membership.require().alerts.observe(events);
  await sync(again);
  expect(shown).toMatchObject([
    { title: 'Price alert', body: '“Blue Harbour” has risen to €12.00. Your threshold was €12.00.' },
  ]);
  expect(await list(again)).toMatchObject({
    alerts: [{ read: false }],
    rules: [{ condition: { kind: 'below' } }],
  });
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

test('rules are bounded, and neither a restored marketplace nor a damaged file raises old history', async () => {
  const { market, me, trade, shown, terminal, addRule } = await watching();
  for (let index = 0; index < MAX_RULES; index += 1) await addRule('above', 100_00 + index);
  expect(await addRule('above', 99_00)).toBe('too_many_alerts');
  await terminal.close();
  await trade(10, me);
  await market.context.db.updateTable('marketplace').set({ epoch: 'restored' }).execute();
  await market.restart();
  const restored = await terminal.restart();
  await sync(restored);
  expect((await list(restored)).rules).toHaveLength(MAX_RULES);

  await restored.close();
  writeFileSync(fileOf(restored, 'alerts.json'), '{"cursor"');
  const again = await restored.restart();
  await sync(again);
  expect(again.notices()).toEqual([expect.stringContaining('alerts was damaged')]);
  expect(shown).toEqual([]);
});

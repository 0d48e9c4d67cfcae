import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { choose } from '#server/money/payments/practice-provider.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { outcomeOf, valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

async function reserved(method: 'card' | 'paypal', platform = {}) {
  const scene = await signedIn({ openExternal: () => Promise.resolve(), ...platform });
  const { market, terminal } = scene;
  const order = { ...scene.order(2), payment_method: method };
  const { reference_id } = (await valueOf(terminal.api('purchase.reserve', order, randomUUID()))).data;
  async function pay() {
    await choose(market.context, reference_id, 'pay');
    market.clock.advance(5 * SECOND_MS);
  }
  return { ...scene, reference_id, pay, open: () => terminal.run('payment.open', { reference_id, method }) };
}

async function noticesAfterSync(terminal) {
  await valueOf(terminal.run('books.sync', {}));
  return terminal.notices();
}

test('a card’s page stays until it is closed, and a success is in the books when the window hears of it', async () => {
  const showPaymentPage = vi.fn(async (_url, close) => {
    await once(close, 'abort');
  });
  const { terminal, proxy, reference_id, open, pay } = await reserved('card', { showPaymentPage });
  const showing = open();
  await expect.poll(() => showPaymentPage).toHaveBeenCalledOnce();
  expect(showPaymentPage.mock.calls[0][0]).toContain(`${proxy.url}/pay/`);
  expect(await noticesAfterSync(terminal)).toEqual([]);

  await pay();
  expect(await valueOf(terminal.run('payment.check', { reference_id }))).toMatchObject({ standing: 'paid' });
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: 2 });
  await terminal.run('payment.close', { reference_id });
  expect(await valueOf(showing)).toBe('closed');
  expect(await noticesAfterSync(await terminal.restart())).toEqual([]);
});

test('a payment under way at a restart is not cancelled, and its ending is told once', async () => {
  const { terminal, proxy, reference_id, open, pay } = await reserved('paypal');
  expect(await valueOf(open())).toBe('inBrowser');
  const next = await terminal.restart();
  await noticesAfterSync(next);
  expect(await noticesAfterSync(next)).toEqual([
    expect.objectContaining({ kind: 'unfinished', reference: reference_id, held: null }),
  ]);

  await pay();
  expect(await noticesAfterSync(next)).toEqual([
    expect.stringContaining(`${reference_id} went through, once`),
  ]);
  expect(await valueOf(next.run('books.portfolio', {}))).toMatchObject({ quantity: 2 });
  expect(proxy.requestsTo('/paintings/purchase/cancel')).toEqual([]);
  expect(await noticesAfterSync(await next.restart())).toEqual([]);
});

test('a payment whose browser never opened, and whose screen was left, is followed until it expires', async () => {
  const openExternal = () => Promise.reject(new Error('No browser'));
  const { terminal, market, reference_id, open } = await reserved('paypal', { openExternal });
  expect(await outcomeOf(open())).toBe('social_no_browser');
  await valueOf(terminal.run('payment.leave', { reference_id }));
  await noticesAfterSync(terminal);
  market.clock.advance(11 * MINUTE_MS);
  await market.runJobs();
  expect(await noticesAfterSync(terminal)).toEqual([expect.stringContaining(`${reference_id} expired`)]);
});

test('a wallet purchase left at its code is offered back with its money, and finishes once resumed', async () => {
  const { terminal, reserve } = await signedIn();
  const confirmation = await reserve(5);
  const { reference_id } = confirmation;
  expect(await noticesAfterSync(terminal)).toEqual([]);
  const next = await terminal.restart();
  await noticesAfterSync(next);
  expect(await noticesAfterSync(next)).toMatchObject([
    { kind: 'unfinished', reference: reference_id, held: { cents: 500_00 } },
  ]);

  await valueOf(next.api('purchase.resume', { reference_id }));
  expect(await noticesAfterSync(next)).toEqual([]);
  await valueOf(next.api('purchase.confirm', confirmation, randomUUID()));
  expect(await noticesAfterSync(await next.restart())).toEqual([]);
});

test('a purchase whose page has gone is offered back, and cancelling frees its money', async () => {
  const { terminal, reserve } = await signedIn();
  const { reference_id } = await reserve(5);
  terminal.membership.requireAccount().takeOverFromPage();
  await expect.poll(terminal.notices).toMatchObject([{ kind: 'unfinished' }]);
  await valueOf(terminal.api('purchase.cancel', { reference_id }, randomUUID()));
  expect(await noticesAfterSync(terminal)).toEqual([]);
  expect(terminal.state.now.member?.wallet_held.cents).toBe(0);
});

test('a reservation that lapses after a restart is told once, in place of the offer', async () => {
  const { terminal, market, reference_id } = await reserved('card');
  const next = await terminal.restart();
  expect(await noticesAfterSync(next)).toMatchObject([{ kind: 'unfinished', held: null }]);
  market.clock.advance(11 * MINUTE_MS);
  await market.runJobs();
  expect(await noticesAfterSync(next)).toEqual([expect.stringContaining(`${reference_id} ended before`)]);
  expect(await noticesAfterSync(await next.restart())).toEqual([]);
});

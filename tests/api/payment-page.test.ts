import { expect } from 'vitest';
import { STALL_MS } from '#server/money/payments/practice-provider.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { openPaymentPage, startPurchase } from '#tests/support/payment-page.ts';

test.for(['card', 'paypal'])(
  'in practice, %s can decline, stall and then pay',
  async (payment_method, { market }) => {
    const buy = await startPurchase(market, { payment_method });
    expect(buy.reserved.payment_client_secret ?? null).toBeNull();
    const { html, call } = await buy.openPage();
    expect(html).toContain('this payment is simulated');
    expect((await call('practice', { choice: 'decline' })).data).toMatchObject({
      state: 'DECLINED',
      payable: true,
    });
    expect((await call('practice', { choice: 'stall' })).data).toMatchObject({
      state: 'PENDING',
      payable: false,
    });
    await buy.wait(STALL_MS);
    expect((await call('cancel')).data).toMatchObject({ state: 'PAID', final: true });
    expect(await buy.parts()).toBe(4);
  },
);

test('a purchase cancelled on the page cannot be paid, and a stalled one is refunded', async ({ market }) => {
  for (const [choices, ending] of [
    [['decline', 'pay'], 'CANCELLED CLOSED'],
    [['stall', 'pay'], 'CANCELLED REFUNDED'],
  ]) {
    const buy = await startPurchase(market);
    const { call } = await buy.openPage();
    await call('practice', { choice: choices[0] });
    expect((await call('cancel')).data).toMatchObject({ state: 'CANCELLED' });
    await call('practice', { choice: choices[1] });
    await buy.wait(STALL_MS);
    expect(await buy.stored()).toBe(ending);
  }
});

test('a link opens once, within two minutes, and is not the ticket of the page’s calls', async ({
  market,
}) => {
  const buy = await startPurchase(market);
  const [path, unused] = [await buy.ticket(), await buy.ticket()];
  await fetch(market.url + path, { method: 'HEAD', headers: { connection: 'close' } });
  const opened = await Promise.all([1, 2, 3].map(() => openPaymentPage(market, path)));
  expect(opened.map(({ response }) => response.status).toSorted((a, b) => a - b)).toEqual([200, 410, 410]);
  const { call, page } = opened.find(({ response }) => response.ok);
  expect((await call('status', { token: unused.slice('/pay/'.length) })).code).toBe('payment_link_used');
  expect((await openPaymentPage(market, `/pay/${page.token}`)).response.status).toBe(410);
  market.clock.advance(2 * MINUTE_MS);
  const late = await openPaymentPage(market, unused, { 'accept-language': 'fr-FR' });
  expect(late.html).toContain('Ce lien n’est plus valable');
});

test('the page speaks the member’s language, keeps titles as text, and needs no terminal secret', async () => {
  await using market = await startMarket();
  const buy = await startPurchase(market, {
    member: { language: 'fr' },
    painting: { title_fr: '<b>Port</b>' },
  });
  const path = await buy.ticket();
  await market.pause();
  market.context.config.terminalSecret = 'only the terminal';
  await market.resume();
  expect((await market.send('marketplace.info')).code).toBe('forbidden');
  const { html, page, response, call } = await openPaymentPage(market, path);
  expect(page.texts.pay).toBe('Payer 100,00\u00a0€');
  expect(html).toContain('&#60;b&#62;Port');
  expect(response.headers.get('content-security-policy')).toContain(
    `default-src 'none'; script-src 'self' 'nonce-${page.nonce}';`,
  );
  expect((await call('status')).status).toBe(200);
  const statusOf = async (name) => (await openPaymentPage(market, `/pay/assets/${name}`)).response.status;
  for (const name of ['page.js', 'page.css', 'stripe-js.js', 'sans.woff2', 'serif.woff2'])
    expect(await statusOf(name), name).toBe(200);
  expect(await statusOf('tsconfig.json')).toBe(404);
});

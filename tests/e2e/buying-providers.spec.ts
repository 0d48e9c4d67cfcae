import { expect } from '@playwright/test';
import { SECOND_MS } from '#shared/time.ts';
import {
  expectBought,
  LOOPBACK_ONLY,
  opened,
  openPainting,
  order,
  standInForBrowser,
} from '../support/buying.ts';
import { startSmtp } from '../support/carriers.ts';
import { startMarket } from '../support/market.ts';
import { startPayPal } from '../support/paypal.ts';
import { serveProviderSites } from '../support/provider-sites.ts';
import { fact } from '../support/screens.ts';
import { cards, startStripe } from '../support/stripe.ts';
import { test } from '../support/terminal.ts';

/** A marketplace with its real adapter, and a member on a painting's page. */
async function openShop(launch, stack: AsyncDisposableStack, provider) {
  const mail = stack.use(await startSmtp());
  const market = stack.use(await startMarket({ practice: false, env: { ...provider.env, ...mail.env } }));
  const painting = await market.addPainting();
  const terminal = await launch({ server: market.url, args: LOOPBACK_ONLY });
  stack.use(await serveProviderSites(terminal, provider));
  // First, since the marketplace waits for the sockets that a page keeps open.
  stack.defer(terminal.close);
  await openPainting(terminal, await market.addMember({ cents: 0 }), painting.id);
  return { market, painting, terminal, page: terminal.page };
}

test('PayPal: a declined card, then a capture that is pending before it clears', async ({ launch }) => {
  await using stack = new AsyncDisposableStack();
  const paypal = stack.use(await startPayPal());
  const { market, terminal, page } = await openShop(launch, stack, paypal);
  await standInForBrowser(terminal);
  const browser = await opened(terminal, () => order(terminal, 4, 'PayPal'));

  await browser.getByRole('button', { name: 'PayPal', exact: true }).click();
  await browser.getByRole('button', { name: 'Approve with a declined card' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'The payment ran into an error. Try again.',
  );
  await browser.getByRole('button', { name: 'Approve with an eCheck' }).click();
  await expect(page.getByText('Your payment is being processed')).toBeVisible();

  paypal.captureOf(await fact(page, 'Reference').innerText()).status = 'COMPLETED';
  market.clock.advance(5 * SECOND_MS);
  await expectBought(terminal, 'Blue Harbour', 4);
  await expect(browser.getByRole('heading', { name: 'Payment successful' })).toBeVisible();
  expect(paypal.orders).toHaveLength(1);
  expect((await market.audit()).differences).toEqual([]);
});

test('Stripe: a decline, then 3-D Secure failed and passed', async ({ launch }) => {
  await using stack = new AsyncDisposableStack();
  const stripe = stack.use(await startStripe());
  const { market, painting, terminal, page } = await openShop(launch, stack, stripe);
  const card = await opened(terminal, () => order(terminal, 4, 'Card'));
  async function pay(number) {
    await card.getByLabel('Card number').fill(number);
    await card.getByRole('button', { name: 'Pay €100.00' }).click();
  }
  const bank = card.getByRole('dialog', { name: '3-D Secure' });

  await pay(cards.insufficient);
  await expect(page.getByRole('alert')).toContainText('insufficient funds');
  await pay(cards.threeDSecure);
  await bank.getByRole('button', { name: 'Fail' }).click();
  await expect(page.getByRole('alert')).toContainText('Your bank could not confirm that it was you.');
  await pay(cards.threeDSecure);
  await bank.getByRole('button', { name: 'Complete' }).click();
  await expectBought(terminal, 'Blue Harbour', 4);
  expect(card.isClosed()).toBe(true);

  const another = { painting_id: painting.id, total_part: 1, payment_method: 'card' };
  expect(await terminal.bridge('api', 'purchase.reserve', another, 'key')).toMatchObject({
    value: { data: { state: 'RESERVED', stripe_publishable_key: null, payment_client_secret: null } },
  });
  expect((await market.audit()).differences).toEqual([]);
});

import { expect } from '@playwright/test';
import { LOOPBACK_ONLY } from '#tests/support/buying.ts';
import { startMarket } from '#tests/support/market.ts';
import { startPayPal } from '#tests/support/paypal.ts';
import { serveProviderSites } from '#tests/support/provider-sites.ts';
import { test } from '#tests/support/terminal.ts';

test('PayPal’s page survives a missing script, a closed window, an error and a decline', async ({
  launch,
}) => {
  await using paypal = await startPayPal();
  await using market = await startMarket({ practice: false, env: paypal.env });
  const [painting, member] = [await market.addPainting(), await market.addMember({ language: 'fr' })];
  const { reference_id } = await member.reserve(painting.id, 4, { payment_method: 'paypal' });
  const { path } = await member.call('payment.ticket', { reference_id });

  const { app } = await launch({ server: market.url, args: LOOPBACK_ONLY });
  // A bare window plays the system's browser.
  const opened = app.waitForEvent('window');
  await app.evaluate(
    ({ BrowserWindow }, url) =>
      void new BrowserWindow({ webPreferences: { partition: 'browser' } }).loadURL(url),
    market.url + path,
  );
  const page = await opened;
  const click = (name) => page.getByRole('button', { name, exact: true }).click();

  // No name resolves yet, so PayPal's script cannot load.
  await expect(page.locator('#error')).not.toBeEmpty();
  await using stack = new AsyncDisposableStack();
  stack.use(await serveProviderSites({ app }, paypal));
  await click('Réessayer');
  await click('PayPal');
  expect(await page.evaluate('paypal.query')).toEqual({
    'client-id': paypal.env.PAYPAL_CLIENT_ID,
    currency: 'EUR',
    intent: 'capture',
    'disable-funding': 'paylater,credit',
    locale: 'fr_FR',
  });
  await click('Close PayPal');
  await expect(page.locator('#error')).toBeEmpty();
  await click('PayPal');
  await click('Break PayPal');
  const failed = page.getByText('Une erreur est survenue lors du paiement. Veuillez réessayer.');
  await expect(failed).toBeVisible();

  await click('PayPal');
  await click('Approve with a declined card');
  await expect(page.locator('body')).toHaveAttribute('data-state', 'DECLINED');
  await expect(failed).toBeVisible();
  // PayPal's window has opened again by itself.
  await click('Approve');
  await expect(page.locator('body')).toHaveAttribute('data-state', 'PAID');
  await expect(page.getByRole('button', { name: 'PayPal' })).toBeHidden();
  expect((await member.call('paintings.detail', { painting_id: painting.id })).part_quantity).toBe(4);
});

import { expect } from '@playwright/test';
import { STALL_MS } from '#server/money/payments/practice-provider.ts';
import {
  buyButton,
  closeOtherWindows,
  expectBought,
  LOOPBACK_ONLY,
  opened,
  openPainting,
  order,
  showPainting,
  standInForBrowser,
} from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a practice card: declined, window closed, opened again, paid', async ({ launch }) => {
  await using market = await startMarket();
  await market.setRate(1.25);
  const painting = await market.addPainting();
  const member = await market.addMember({ currency: 'USD', cents: 0 });
  const terminal = await launch({ server: market.url, args: LOOPBACK_ONLY });
  const { app, page } = terminal;
  await openPainting(terminal, member, painting.id);

  await test.step('an address with no painting finds one, and an empty wallet is not the method', async () => {
    await goTo(page, '/buy?type=primary&path=artist&limit=1&offset=0&currency=USD');
    await expect(page.getByRole('heading', { name: 'Blue Harbour' })).toBeVisible();
    await buyButton(page).click();
    await expect(page.getByRole('alert')).toHaveText(['Enter a number of parts', 'Choose a payment method']);
    await terminal.screenshot('buy-nothing-chosen');
    await showPainting(terminal, painting.id);
  });

  const card = await opened(terminal, () => order(terminal, 4, 'Card'));
  await expect(fact(page, 'Total')).toHaveText('$125.00');
  await expect(page.getByRole('timer')).toBeVisible();

  await test.step('the payment window is modal, and cut off from the terminal', async () => {
    expect(
      await card.evaluate(() => ['cimaise', 'require', 'process'].filter((name) => name in globalThis)),
    ).toEqual([]);
    expect(
      await app.evaluate(({ BrowserWindow, session }) =>
        BrowserWindow.getAllWindows()
          .filter((window) => window.isModal())
          .map(({ webContents }) => [
            webContents.session === session.defaultSession,
            webContents.session.isPersistent(),
          ]),
      ),
    ).toEqual([[false, false]]);
    expect(await card.evaluate(() => open('/pay/return') === null)).toBe(true);
    expect(await card.evaluate(() => Notification.requestPermission())).toBe('denied');
    const prevented = await app.evaluate(async ({ BrowserWindow }) => {
      const [contents] = BrowserWindow.getAllWindows().flatMap((each) =>
        each.isModal() ? each.webContents : [],
      );
      const tried = new Promise((resolve) =>
        contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
      await contents.executeJavaScript('location.href = "/openapi.json"');
      return tried;
    });
    expect(prevented).toBe(true);
  });

  await test.step('closing it leaves the parts reserved', async () => {
    await closeOtherWindows(terminal);
    await expect(page.getByText('No payment has been received')).toBeVisible();
    await expectTidy(page);
    await expectAccessible(page);
    await terminal.screenshot('buy-card-closed');
  });

  await test.step('a decline, then a success', async () => {
    const again = await opened(terminal, () => page.getByRole('button', { name: 'Open again' }).click());
    await again.getByRole('button', { name: 'Decline the payment' }).click();
    await expect(page.getByRole('alert')).toContainText('The practice provider declined this payment');
    await again.screenshot({ path: 'test-results/screenshots/buy-card-window.png' });
    await terminal.screenshot('buy-card-declined');
    await again.getByRole('button', { name: 'Pay $125.00' }).click();
    await expectBought(terminal, 'Blue Harbour', 4);
    expect(again.isClosed()).toBe(true);
  });
  expect(terminal.errors).toEqual([]);
  await terminal.close();
});

test('practice PayPal: cancelled, then stalled until after a restart', async ({ launch }) => {
  await using market = await startMarket();
  const painting = await market.addPainting();
  const member = await market.addMember({ language: 'fr' });
  const terminal = await launch({ server: market.url, args: LOOPBACK_ONLY });
  const { page } = terminal;
  const waiting = page.getByRole('dialog', { name: 'En attente de PayPal' });
  await standInForBrowser(terminal);
  await openPainting(terminal, member, painting.id);

  const first = await opened(terminal, () => order(terminal, 2, 'PayPal'));
  await terminal.screenshot('buy-paypal-waiting');
  const second = await opened(terminal, () => waiting.getByRole('button', { name: 'Rouvrir' }).click());
  expect(second.url()).not.toBe(first.url());
  await closeOtherWindows(terminal);
  await waiting.getByRole('button', { name: 'Annuler' }).click();
  await expect(page.getByText('Achat annulé')).toBeVisible();
  await page.getByRole('button', { name: 'Revenir à l’ordre' }).click();
  await expect(fact(page, 'Total')).toContainText('50,00');
  await expectTidy(page);
  await terminal.screenshot('buy-order');

  await showPainting(terminal, painting.id);
  const third = await opened(terminal, () => order(terminal, 3, 'PayPal'));
  await third.getByRole('button', { name: 'Retarder de 30 secondes' }).click();
  await expect(page.getByText('Votre paiement est en cours de traitement')).toBeVisible();
  const reference = await fact(page, 'Référence').innerText();
  await terminal.screenshot('buy-paypal-pending');

  await terminal.close();
  market.clock.advance(STALL_MS);
  const again = await terminal.relaunch();
  await expect(
    again.page.getByText(`Le paiement de votre achat ${reference} a bien eu lieu, une seule fois.`),
  ).toBeVisible();
  expect(await member.call('paintings.detail', { painting_id: painting.id })).toMatchObject({
    part_quantity: 3,
    available_part: 897,
  });
});

import { expect } from '@playwright/test';
import { startProxy } from '../electron/support/proxy.ts';
import { closeReceipt, openPainting } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, fact, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a holder buys on resale for someone else, at a price that moved; a newcomer is told the rule', async ({
  launch,
}) => {
  await using market = await startMarket();
  const { id, members, partsOf } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [seller, buyer, rival] = members;
  await seller.sell(id, 3, 11);
  await seller.sell(id, 6, 12);
  const proxy = await startProxy(market.url);
  await using stack = new AsyncDisposableStack();
  stack.defer(proxy.stop);
  const terminal = await launch({ server: proxy.url });
  const { page } = terminal;
  const dialog = page.getByRole('dialog', { name: 'Buy on the secondary market' });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await test.step('the offers, the fills and the holder', async () => {
    await openPainting(terminal, buyer, id);
    await press('Buy now');
    await expect(dialog.getByRole('table', { name: 'On offer' }).locator('tbody tr')).toHaveText([
      '€11.0031',
      '€12.0061',
    ]);
    await dialog.getByLabel('Parts', { exact: true }).fill('5');
    await expect(fact(dialog, 'Fills now')).toHaveText('3 parts × €11.002 parts × €12.00');
    await expect(fact(dialog, 'Average price')).toHaveText('€11.40');
    await dialog.getByText('Name a different holder').click();
    await dialog.getByLabel('Holder’s full name').fill('  Zoé  O’Brien ');
    await press('Buy 5 parts for €57.00');
    await expect(dialog.getByRole('alert')).toHaveText(
      'Please accept responsibility for naming another holder',
    );
    await expectTidy(page);
    await expectAccessible(page);
    await terminal.screenshot('buy-resale-order');
    await dialog.getByText('I take responsibility').click();
  });

  await test.step('a rival takes a cheap part between the quote and the reservation', async () => {
    await expect(fact(dialog, 'Total')).toHaveText('€57.00');
    await Promise.all([
      proxy.interrupt('/paintings/purchase', 'delay', () => rival.reserve(id, 1)),
      press('Buy 5 parts for €57.00'),
    ]);
    await expect(dialog).toContainText('You were quoted €57.00. Your parts are reserved at €58.00');
    await expect(dialog.getByRole('timer')).toBeVisible();
    await terminal.screenshot('buy-resale-repriced');
    await press('Buy 5 parts for €58.00');
    const otp = page.getByRole('dialog').filter({ has: page.getByLabel('Verification code') });
    await expect(fact(otp, 'Title holder')).toHaveText('Zoé O’Brien');
    await page.keyboard.type(`${await shownCode(otp)}\n`);
    await expect(fact(page, 'Paid')).toHaveText('€58.00');
    await terminal.screenshot('buy-resale-receipt');
    await closeReceipt(page, 5);
    expect([await partsOf(buyer), await buyer.wallet(), await seller.wallet()]).toEqual([
      15, 942_00, 1058_00,
    ]);
  });

  await test.step('a newcomer is led to the primary market', async () => {
    await openPainting(terminal, await market.addMember({ language: 'fr' }), id);
    await press('Acheter');
    await expect(page.getByRole('dialog')).toContainText('Réservé aux détenteurs de parts primaires');
    await terminal.screenshot('buy-resale-newcomer');
    await page.getByRole('link', { name: 'Voir le marché primaire' }).click();
    await expect(page).toHaveURL(/#\/primary-market$/);
  });
  expect(terminal.errors).toEqual([]);
});

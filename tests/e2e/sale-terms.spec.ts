import { expect } from '@playwright/test';
import { setSaleTerms } from '#server/market/primary/terms.ts';
import { transact } from '#server/platform/context.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { cancelSale, refundReference, saleRefund } from '#server/works/life/refunds.ts';
import { openPainting, showPainting } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a buyer sees the deadline and the minimum, and later the refund', async ({ launch }) => {
  await using market = await startMarket();
  const painting = await market.addPainting();
  await transact(market.context, (tx) =>
    setSaleTerms(tx, painting.id, { deadline: '2026-04-30', minimum: 60 }),
  );
  const member = await market.addMember();
  await member.buy(painting.id, 20);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const terms = page.locator('.sale-terms');
  await openPainting(terminal, member, painting.id);
  await expect(terms).toContainText('20 of a minimum of 540 parts');
  await expectAccessible(page);
  await terminal.screenshot('sale-terms-en');
  await page.getByRole('link', { name: 'Buy now' }).click();
  await expect(page.locator('.buy .sale-terms')).toBeVisible();
  await terminal.screenshot('sale-terms-buy-en');
  await terminal.bridge('run', 'preferences.update', { language: 'fr' });
  await expect(terms).toContainText('sur un minimum de 540 parts');
  await expectTidy(page);
  await terminal.screenshot('sale-terms-buy-fr');

  await showPainting(terminal, painting.id);
  const chart = page.getByRole('region', { name: 'Évolution de la valeur' });
  await expect(chart).toBeVisible();
  await transact(market.context, (tx) => cancelSale(tx, painting.id, null));
  await runTask(market.context, saleRefund, refundReference(painting));
  await expect(terms).toBeHidden();
  await expect(chart).toBeHidden();
  await goTo(page, '/user/finance');
  await expect(page.getByRole('row', { name: /Achat remboursé.*\+500,00/ })).toBeVisible();
  await terminal.screenshot('sale-refunded-fr');
});

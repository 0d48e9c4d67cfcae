import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';

test('a shortfall is seen, funded, and the trial balance downloaded', async ({ openOffice }) => {
  const start = Date.now() - 40 * DAY_MS;
  await using market = await startMarket({ now: start });
  const { id } = await market.addPainting({ total_parts: 40 });
  for (let buyers = 0; buyers < 4; buyers += 1) {
    await (await market.addMember()).buy(id, 10);
    market.clock.advance(10 * DAY_MS);
  }
  // As release 0.1.0 could: more than the 1,000 euros that the sale brought in.
  await transact(market.context, (tx) => payDividend(tx, { paintingId: id, year: 2025, cents: 1500_00 }));

  const office = await openOffice(market, 'operations');
  const { page } = office;
  const euros = page
    .getByRole('table', { name: 'Cash and its owners' })
    .getByRole('row', { name: /EUR/ })
    .getByRole('cell');
  await office.goTo('/audit');
  await page.getByRole('button', { name: 'Run the audit' }).click();
  await expect(page.getByText('€500.00 more is owed than is held')).toBeVisible();
  await office.goTo('/accounts');
  await expect(euros).toHaveText(['EUR', '€4,000.00', '€4,500.00', '€0.00', /€500\.00/, '€500.00']);
  await office.look('accounts');

  expect(await office.run('Record €500.00', { 'Bank reference': 'OWN-1' })).toContain('Recorded €500.00');
  await expect(euros).toHaveText(['EUR', '€4,500.00', '€4,500.00', '€0.00', '€0.00', 'None']);
  await page.getByRole('button', { name: 'Reverse OWN-1' }).scrollIntoViewIfNeeded();
  await office.look('accounts-reports');

  await page.getByLabel('As at').fill(utcDay(start).split('-').toReversed().join('/'));
  await expect(euros).toHaveText(['EUR', '€1,000.00', '€750.00', '€0.00', '€250.00', 'None']);
  const download = page.waitForEvent('download');
  await office.run('Download as CSV: Trial balance');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    `${utcDay(start)},EUR,Bank,0.00,1000.00,0.00,1000.00`,
  );
});

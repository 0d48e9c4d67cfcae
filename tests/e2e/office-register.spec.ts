import { expect } from '@playwright/test';
import { fingerprint } from '#shared/register/note.ts';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';
import { heldBy } from '../support/offers.ts';
import { publicLog } from '../support/register.ts';

test('staff seal the register, and read its key’s fingerprint', async ({ openOffice }) => {
  await using market = await startMarket({ now: Date.now() });
  await heldBy(market, [2, 3]);
  const office = await openOffice(market, 'operations');
  await office.goTo('/register');
  expect(await office.run('Seal the register')).toContain('New seals: 1.');
  await expect(office.page.getByRole('row').nth(1)).toContainText('P0001');
  const { key, size } = await publicLog(market);
  expect(size).toBe(2);
  await expect(office.page.getByText(fingerprint(key))).toBeVisible();
  await office.look('register');
});

import { expect } from '@playwright/test';
import { recordChange } from '#server/platform/changes/changes.ts';
import { readSettings } from '#server/platform/settings.ts';
import { test } from '#tests/support/back-office.ts';
import { startMarket } from '#tests/support/market.ts';

const IBAN = 'FR1420041010050500013M02606';

test('an administrator proposes, a colleague decides, and the log names both', async ({ openOffice }) => {
  await using market = await startMarket();
  await recordChange(market.context, { by: 'root', command: 'rates refresh', arguments: [] });
  const ada = await openOffice(market, 'administrator', 'Ada Test');
  const invite = (name) =>
    ada.run('Invite a colleague', {
      'E-mail address': `${name}@staff.test`,
      'Full name': name,
      Role: 'support',
    });
  await ada.goTo('/staff');
  await expect(ada.page.getByText('Four eyes are off')).toBeVisible();
  expect(await invite('Cyrille')).toContain(`${market.url}/office/invitation#`);
  await expect(ada.page.getByRole('row', { name: /Cyrille/ })).toContainText('Link not used yet');
  await ada.look('staff');

  const bo = await openOffice(market, 'operations', 'Bo Test');
  expect(await invite('Dominique')).toContain('Would invite Dominique');
  await ada.goTo('/settings');
  await ada.run(ada.page.getByRole('button', { name: /^Change: .*IBAN/ }), { 'New value': IBAN });
  await ada.goTo('/approvals');
  await expect(ada.page.getByText('Waiting for a colleague')).toHaveCount(2);
  await expect(ada.page.getByRole('button', { name: 'Approve' })).toHaveCount(0);

  await bo.goTo('/approvals');
  const proposal = (text) => bo.page.locator('.panel:has(.facts-lines)').filter({ hasText: text });
  await bo.run(proposal('Dominique').getByRole('button', { name: 'Decline' }), { Reason: 'Who is this?' });
  await expect(bo.page.getByRole('row', { name: /Dominique/ })).toContainText('Who is this?');
  await bo.look('approvals');
  expect(JSON.stringify(await readSettings(market.context))).not.toContain(IBAN);
  await proposal('IBAN').getByRole('button', { name: 'Approve' }).click();
  await bo.look('approving');
  await bo.finish();
  await expect(bo.page.getByText('No proposal is waiting')).toBeVisible();
  expect(JSON.stringify(await readSettings(market.context))).toContain(IBAN);

  await bo.goTo('/log');
  await expect(bo.page.getByRole('row', { name: /root/ })).toContainText('Command line');
  await bo.look('log');
  await bo.page.getByRole('searchbox').fill('iban operations-');
  await expect(bo.page.locator('tbody tr')).toHaveText([/Ada Test.*bank-iban.*Bo Test/]);
});

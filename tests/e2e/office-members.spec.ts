import { expect } from '@playwright/test';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { IBAN } from '../support/withdrawals.ts';

test('staff find a member, note, freeze and disable their account, and erase an empty one', async ({
  openOffice,
}) => {
  await using market = await startMarket({ now: Date.now() });
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  const [member] = members;
  await member.call('profile.update', { first_name: 'Zoé', last_name: 'Exemple' });
  await member.call('profile.setBank', { account_owner: 'Zoé Exemple', iban: IBAN });
  const ask = await member.sell(id, 4, 12);
  const leaving = await market.addMember({ cents: 0 });
  await leaving.call('profile.requestDisable', { reason: 'I opened this account by mistake.' });
  const office = await openOffice(market);
  const { page } = office;
  await office.goTo('/members');
  await office.look('members');

  await page.getByRole('searchbox').fill(ask.reference_id.toLowerCase());
  await expect(page.getByRole('link', { name: 'Test Member' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Zoé Exemple' }).click();
  await office.run('Add a note', { Note: 'Called about a transfer from <b>another</b> bank.' });
  await expect(page.getByRole('region', { name: 'Staff notes' })).toContainText('<b>another</b>');
  expect(await office.run('Freeze', { Reason: 'We are checking a transfer.' })).toContain('cancelled: 1');
  await expect(page.getByRole('region', { name: 'Orders' })).toContainText('Cancelled');
  await page.setViewportSize({ width: 1280, height: 1400 });
  await office.look('member');
  await page.getByRole('button', { name: 'Disable', exact: true }).click();
  await expect(office.dialog).toContainText('10 parts of P0001');
  await office.look('member-disable');
  await office.finish();
  await office.run('Unfreeze');
  await office.run('Pay out a disabled member');
  await expect(page.getByRole('button', { name: 'Pay out a disabled member' })).toHaveCount(0);
  await office.goTo('/payouts');
  await expect(page.getByRole('row', { name: /Zoé Exemple/ })).toContainText('Pending');

  await office.goTo(`/members/${encodeURIComponent(leaving.email)}`);
  await office.run('Accept');
  await office.run('Erase personal data');
  await expect(page.getByRole('link', { name: 'Erased member' })).toBeVisible();
});

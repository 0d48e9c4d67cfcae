import { expect } from '@playwright/test';
import { test } from '../support/back-office.ts';
import { startCheckedMarket, transferIn } from '../support/checked-market.ts';
import { addWithdrawer } from '../support/withdrawals.ts';

test('staff review flags, and clear one with a note, and record a check in person', async ({
  openOffice,
}) => {
  await using market = await startCheckedMarket();
  const member = await addWithdrawer(market, { first_name: 'Marie', last_name: 'Dupont' });
  await addWithdrawer(market);
  await transferIn(market, member, 5000);
  await member.withdraw(4800);
  const office = await openOffice(market, 'operations', 'Ada Invented');
  const { page } = office;
  await office.goTo('/flags');
  expect(await office.run('Look for flags now')).toContain('New flags: 4.');
  const row = page.getByRole('row').filter({ hasText: 'Withdrawals go to “Test Member”.' });
  await expect(row).toContainText('Withdrawals waiting: 1');
  const said = await office.run(row.getByRole('button'), { 'What you checked': 'Her husband’s account' });
  expect(said).toContain('2 more, so their withdrawals still wait');
  await page.getByLabel('State').selectOption('all');
  await expect(row).toContainText('Cleared by Ada Invented');
  await office.look('flags');

  await row.getByRole('link', { name: 'Marie Dupont' }).click();
  const identity = page.getByRole('region', { name: 'Identity', exact: true });
  await expect(identity).toContainText('Not verified');
  await office.run('Record a check in person', {
    'Document seen': 'passport',
    'Name on the document': 'DUPONT Marie',
  });
  await expect(identity.getByRole('row').last()).toContainText('Ada Invented');
  await identity.evaluate((panel) => panel.scrollIntoView());
  await office.look('member-checks');
});

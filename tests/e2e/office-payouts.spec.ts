import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { noteIncident } from '#server/money/payments/incidents.ts';
import { problemText } from '#server/money/payments/problems.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { symbolOf } from '#shared/parts.ts';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';
import { addWithdrawer, IBAN } from '../support/withdrawals.ts';

test('a consignor is added, paid in a batch with a member, and sent a statement', async ({ openOffice }) => {
  await using market = await startMarket({ now: Date.now() });
  await writeSettings(market.context, { bank_holder: 'Gallery', bank_iban: 'FR7600000000000000000000097' });
  const painting = await market.addPainting({ issue_price: 25_00, total_parts: 100 });
  const member = await addWithdrawer(market);
  await member.withdraw(120);
  await member.buy(painting.id, 12);
  const office = await openOffice(market, 'operations');
  const { page } = office;
  const downloaded = async (button: string) => {
    const [download] = await Promise.all([page.waitForEvent('download'), office.run(button, {})]);
    return readFileSync(await download.path(), 'utf8');
  };

  await office.goTo('/consignors');
  await office.run('Add a consignor', { Name: 'Sample Estate', IBAN });
  await office.look('consignors');
  await page.getByRole('link', { name: 'Sample Estate' }).click();
  await office.run('Consign a painting', { Painting: symbolOf(painting.number), Commission: '20' });
  expect(await office.run('Pay €240.00', { Amount: '200' })).toContain('next batch');
  await expect(page.getByRole('button', { name: 'Pay €40.00' })).toBeVisible();
  await office.look('consignor');
  expect(await downloaded('Download the statement')).toContain('Owed at the end');

  await office.goTo(`/paintings/${symbolOf(painting.number)}`);
  await office.run('Change the terms', { Commission: '12,5' });
  await expect(page.getByRole('region', { name: 'Consignor' })).toContainText(/Sample Estate.*12\.5%/);

  await office.goTo('/payouts');
  await expect(page.getByText('Consignor C0001')).toBeVisible();
  await office.look('payouts');
  await office.run('Make a batch of €320.00', {});
  expect(await downloaded('Download the file')).toContain('<CtrlSum>320.00</CtrlSum>');
  await expect(page.getByText('At the bank')).toBeVisible();
  await office.look('payouts-batched');
  await office.run('Confirm as paid', {});
  await page.getByRole('link', { name: /^PAY-/ }).click();
  await expect(page.getByRole('cell', { name: 'Paid', exact: true })).toHaveCount(2);

  const problem = problemText('unknownPayment', { summary: 'charge.dispute.created', event: 'evt_1' });
  await noteIncident(market.context, {
    provider: 'stripe',
    kind: 'unbooked',
    subject: 'pi_unknown',
    problem,
  });
  await office.goTo('/payments');
  await expect(page.getByText(problem.en)).toBeVisible();
  await office.speak('fr');
  await expect(page.getByText(problem.fr)).toBeVisible();
  await office.look('payments');
  await office.run('Dismiss', {});
  await expect(page.getByText('No payment needs attention')).toBeVisible();
});

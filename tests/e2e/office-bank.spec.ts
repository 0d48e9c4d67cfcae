import { expect } from '@playwright/test';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { utcDay } from '#shared/time.ts';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';
import { camt } from '../support/statements.ts';
import { IBAN } from '../support/withdrawals.ts';

test('a statement is reviewed and imported, its lines matched, and a deposit reversed', async ({
  openOffice,
}) => {
  await using market = await startMarket({ now: Date.now() });
  const member = await market.addMember({ cents: 0 });
  const quote = await transferReferenceOf(market.context, member.id);
  const lines = [
    {
      cents: 1500_00,
      label: `VIR SEPA RECU /MOTIF ${quote}`,
      name: 'Test Member',
      iban: IBAN,
      reference: 'TX1',
    },
    {
      cents: 600_00,
      label: 'VIR SEPA RECU /MOTIF ACHAT DE PARTS <b>TABLEAU</b>',
      name: 'Test Member',
      iban: IBAN,
    },
    { cents: -18_50, label: 'FRAIS DE TENUE DE COMPTE' },
  ].map((line) => ({ ...line, day: utcDay(Date.now()) }));
  const office = await openOffice(market, 'operations');
  const { page, dialog } = office;

  await office.goTo('/bank');
  await page.getByRole('button', { name: 'Import a statement' }).click();
  await office.fill({
    Statement: { name: 'march.xml', mimeType: 'text/xml', buffer: Buffer.from(camt(lines)) },
  });
  await dialog.getByRole('button', { name: 'Review' }).click();
  await expect(dialog.getByRole('table')).toContainText(member.email);
  expect(await member.wallet()).toBe(0);
  await office.look('bank-import');
  expect(await office.finish()).toContain('Deposits credited: 1');
  await expect(page.getByRole('table')).toContainText('<b>TABLEAU</b>');
  await office.look('bank');

  await office.run('A bank charge or interest');
  await office.run('Match line 2', { 'What it is': 'deposit', 'Member or reference': member.email });
  await expect(page.getByText('No line waits')).toBeVisible();
  expect(await member.wallet()).toBe(2100_00);

  await office.goTo('/deposits');
  await office.run('Reverse TX1', { Reason: 'Recalled by the bank' });
  await expect(page.getByRole('table')).toContainText('Recalled by the bank');
  await office.look('deposits');
  expect(await member.wallet()).toBe(600_00);
});

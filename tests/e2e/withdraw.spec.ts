import { expect } from '@playwright/test';
import { approveWithdrawal, rejectWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { listWithdrawals } from '#server/money/withdrawals/listing.ts';
import { transact } from '#server/platform/context.ts';
import { PASSWORD, wrongCode } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { expectTidy, fact, shownCode, openFromRail } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { IBAN } from '../support/withdrawals.ts';

test('a member withdraws, and sees one approved and another rejected', async ({ launch }) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  const member = await market.addMember({ cents: 5000_00 });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const dialog = (name) => page.getByRole('dialog', { name, exact: true });
  const [form, codeDialog] = [dialog('Request withdrawal'), dialog('Enter the 6-digit code')];
  const rows = (name) => page.getByRole('table', { name }).locator('tbody tr');
  const openForm = () => page.getByRole('main').getByRole('button', { name: 'Request withdrawal' }).click();
  const openPage = () => openFromRail(page, 'Finance', 'Withdraw');
  async function enter(within, label, text) {
    await within.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  async function look(name) {
    await expectTidy(page);
    await terminal.screenshot(`withdraw-${name}`);
  }
  async function confirm() {
    await enter(codeDialog, 'Verification code', await member.smsCode());
    await expect(dialog('Withdrawal')).toContainText('Request in progress');
    await dialog('Withdrawal').getByRole('button', { name: 'Close' }).click();
  }
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });

  await test.step('without a bank record, it is asked for, and the request carries on', async () => {
    await openPage();
    await openForm();
    await expect(dialog('Add your bank account')).toBeVisible();
    await look('bank');
    await enter(dialog('Add your bank account'), 'IBAN', IBAN);
    await expect(form).toContainText('Held by Test Member');
  });

  await test.step('the privacy switch masks the account', async () => {
    await terminal.bridge('run', 'preferences.update', { privacy: true });
    await expect(form.getByRole('textbox').first()).toHaveValue(/^[A-Z]{2}•• •••• \w{4}$/);
    await terminal.bridge('run', 'preferences.update', { privacy: false });
  });

  await test.step('amounts are checked, and an ambiguous one is asked about', async () => {
    await enter(form, 'Amount', '0,5');
    await expect(form.getByRole('alert')).toHaveText('The smallest withdrawal is €1.00');
    await enter(form, 'Amount', '5000.01');
    await expect(form.getByRole('alert')).toContainText('Your wallet does not hold enough');
    await enter(form, 'Amount', '1,234');
    await expect(form.getByRole('group').getByRole('button')).toHaveText(['€1,234.00', '€1.23']);
    await look('form');
  });

  await test.step('both ways of writing an amount, and a wrong code', async () => {
    await enter(form, 'Amount', '1 234,50');
    await expect(fact(codeDialog, 'Amount')).toHaveText('€1,234.50');
    await enter(codeDialog, 'Verification code', wrongCode(await shownCode(codeDialog)));
    await expect(codeDialog.getByRole('alert')).toHaveText('This is not the code that we sent.');
    await look('code');
    await confirm();
    await openForm();
    await enter(form, 'Amount', '1,234.50');
    await expect(fact(codeDialog, 'Amount')).toHaveText('€1,234.50');
    await confirm();
    await expect(rows('In progress')).toHaveText([/€1,234\.50\d\d? \w+ \d{4}/, /€1,234\.50/]);
    await expect(fact(page, 'Available balance')).toHaveText('€2,531.00');
    await look('pending');
  });

  await test.step('the operator decides', async () => {
    const [first, second] = await listWithdrawals(market.context, { state: 'PENDING' });
    await transact(market.context, async (tx) => {
      await approveWithdrawal(tx, first.reference);
      await rejectWithdrawal(tx, second.reference, 'The name is <not> the holder’s');
    });
    await terminal.bridge('run', 'books.sync');
    await expect(rows('History')).toHaveText([/Rejected.*The name is <not> the holder’s/, /Approved.*3000/]);
    await expect(rows('In progress')).toHaveCount(0);
    await expect(fact(page, 'Available balance')).toHaveText('€3,765.50');
  });

  await test.step('Finance gives the transfer reference to copy', async () => {
    const { transfer_reference } = await member.call('funding.details');
    await page.locator('.rail').getByRole('link', { name: 'Finance' }).click();
    await expect(page.getByRole('region', { name: 'Fund your wallet' })).toContainText('does not exist');
    await page.getByRole('button', { name: 'Copy: Your transfer reference' }).click();
    await expect
      .poll(() => terminal.app.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe(transfer_reference);
    await look('funding');
    await openPage();
  });

  await test.step('in French, in a narrow window', async () => {
    await terminal.bridge('run', 'preferences.update', { language: 'fr' });
    await terminal.resize(900, 700);
    await expect(rows('Historique').first()).toContainText('Refusé le');
    await look('history-fr');
    await page.getByRole('button', { name: 'Demander un retrait' }).click();
    await enter(dialog('Demander un retrait'), 'Montant', '20');
    await expect(page.locator('.otp-code')).toBeVisible();
    await look('code-fr');
  });
  expect(terminal.errors).toEqual([]);
});

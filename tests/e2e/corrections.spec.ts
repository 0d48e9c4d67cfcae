import { expect } from '@playwright/test';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { adjustWallet, reverseDeposit } from '#server/money/deposits/corrections.ts';
import { transact } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const REASON =
  'Your transfer of 500.00 was entered as 5,000.00. We are sorry, and will credit the right amount today.';

test('a member reads why a deposit was reversed, and what was left owing', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const member = await market.addMember({ cents: 0 });
  const { transfer_reference: transferReference } = await member.call('funding.details');
  const transfer = { transferReference, bankReference: 'TX1', amount: money(5000_00, 'EURO') };
  await transact(market.context, (tx) => creditTransfer(tx, transfer));
  await member.buy((await market.addPainting()).id, 40);
  await transact(market.context, (tx) => reverseDeposit(tx, 'TX1', REASON));
  await transact(market.context, (tx) =>
    adjustWallet(tx, member.id, money(20_00, 'EURO'), 'Bank charges refunded'),
  );

  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const row = (text) => page.getByRole('row').filter({ hasText: text });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  for (const [name, path] of [
    ['finance', '/user/finance'],
    ['history', '/user/history?tab=all'],
  ]) {
    await goTo(page, path);
    for (const [language, width, shown] of [
      ['fr', 900, /Dépôt annulé.*4\s000,00\s€.*1\s000,00\s€ restant dus/],
      ['en', 1280, /Deposit reversed.*€4,000\.00.*€1,000\.00 left owing/],
    ] as const) {
      await terminal.resize(width, 800);
      await terminal.bridge('run', 'preferences.update', { language });
      await expect(row(REASON)).toContainText(shown);
      await row(REASON).scrollIntoViewIfNeeded();
      await expectTidy(page);
      await terminal.screenshot(`corrections-${name}-${language}`);
    }
    await expect(row('Bank charges refunded')).toContainText(/Adjustment.*\+€20\.00$/);
  }
  await expectAccessible(page);
  await row(REASON).getByText(REASON).hover();
  await expect(page.locator('.row-reason-whole')).toHaveText(REASON);
  expect(terminal.errors).toEqual([]);
});

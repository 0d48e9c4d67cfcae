import { expect } from '@playwright/test';
import { startMarket } from '../support/market.ts';
import { expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a slip of the keyboard loses neither a filter nor a message', async ({ launch }) => {
  await using market = await startMarket();
  const member = await market.addMember();
  await member.buy((await market.addPainting()).id, 2);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });

  await test.step('a day that does not exist leaves the filter as it was, and says so', async () => {
    await goTo(page, '/user/finance');
    const from = page.getByLabel('From', { exact: true });
    const purchase = page.getByRole('row', { name: 'Blue Harbour' });
    await from.fill('30/06/2026');
    await expect(purchase).toHaveCount(0);
    await from.fill('31/06/2026');
    await expect(page.getByRole('alert')).toContainText('still filtered by 30/06/2026');
    await expect(purchase).toHaveCount(0);
    await expectTidy(page);
    await terminal.screenshot('typing-no-such-day');
    await from.fill('');
    await expect(purchase).toHaveCount(1);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  await test.step('Escape closes a dialog only while its message is empty', async () => {
    await goTo(page, '/user/edit');
    await page.getByRole('button', { name: 'Disable my account' }).click();
    const reason = page.getByLabel('Reason');
    await reason.fill('I am moving away.');
    await reason.press('Escape');
    await expect(reason).toHaveValue('I am moving away.');
    await reason.fill('');
    await reason.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
  expect(terminal.errors).toEqual([]);
});

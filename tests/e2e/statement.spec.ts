import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { skipUnlessLinux } from '../support/programs.ts';
import { expectAccessible, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member reads the yearly statement and saves it, offline', async ({ launch }) => {
  const market = await startMarket({ now: Date.now() });
  const { member } = await memberWithHistory(market);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  await market[Symbol.asyncDispose]();

  await goTo(page, '/user/statement');
  await page.getByLabel('Cost method').selectOption('fifo');
  const sales = page.getByRole('table', { name: 'Sales' });
  await expect(sales.locator('tbody tr')).toHaveText([
    /Blue Harbour.*a year or less4€48\.00€40\.00\+€8\.00$/,
  ]);
  await expect(fact(page, 'Realised gain')).toContainText('+€8.00');
  await expectTidy(page);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Sales' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Purchases' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table', { name: 'Purchases' })).toContainText('€100.00');

  const file = path.join(terminal.home, 'statement.pdf');
  await terminal.answerSaveDialog(file);
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  await expect(page.getByText('Saved to statement.pdf')).toBeVisible();
  if (!skipUnlessLinux('a saved statement as Poppler reads it')) {
    expect(execFileSync('pdftotext', [file, '-'], { encoding: 'utf8' })).toMatch(
      /FIFO.*\+€8\.00.*Blue Harbour/s,
    );
  }

  await terminal.bridge('run', 'preferences.update', { privacy: true });
  await expect(page.locator('.statement')).not.toContainText('€');
  expect(terminal.errors).toEqual([]);
});

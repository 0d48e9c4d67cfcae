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
    /Blue Harbour.*4€48\.00€40\.00\+€8\.00$/,
    /a year or less4€48\.00€40\.00\+€8\.00$/,
  ]);
  await expect(fact(page, 'Realised gain')).toContainText('+€8.00');
  await page.getByLabel('Set apart gains').selectOption('24');
  await expect(sales).toContainText('2 years or less');
  await page.getByLabel('Flag sales above').fill('47,50');
  await expect(sales).toContainText('Flagged');
  await expectAccessible(page);
  for (const [language, width, flag] of [
    ['fr', 900, 'Signalée'],
    ['en', 1280, 'Flagged'],
  ] as const) {
    await terminal.bridge('run', 'preferences.update', { language });
    await terminal.resize(width, 900);
    await expect(page.locator('tbody')).toContainText(flag);
    await terminal.screenshot(`statement-${language}`);
    await expectTidy(page);
  }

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
      /FIFO.*\+€8\.00.*Blue Harbour.*Flagged/s,
    );
  }

  await page.getByLabel('Holdings on').fill('01/01/2001');
  await expect(page.getByRole('heading', { name: 'Holdings on 1 Jan 2001' })).toBeVisible();
  await expect(fact(page, 'Value on 1 Jan 2001')).toContainText('€0.00');
  await terminal.answerSaveDialog(path.join(terminal.home, 'statement.xlsx'));
  await page.getByRole('button', { name: 'Save as workbook' }).click();
  await expect(page.getByText('Saved to statement.xlsx')).toBeVisible();

  await page.getByLabel('Flag sales above').clear();
  await terminal.bridge('run', 'preferences.update', { privacy: true });
  await expect(page.locator('.statement')).not.toContainText('€');
  expect(terminal.errors).toEqual([]);
});

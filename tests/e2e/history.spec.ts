import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { platform } from '#server/ledger/accounts.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { transact } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { PASSWORD } from '../support/api.ts';
import { memberWithHistory, readCsv } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member reads each history and the finances, and downloads them offline', async ({ launch }) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  const { member, sold, pending } = await memberWithHistory(market);
  for (const title_en of ['Third', 'Fourth', 'A fifth painting, whose title is far too long for any column'])
    await member.buy((await market.addPainting({ title_en, title_fr: title_en, artist: title_en })).id, 1);
  await transact(market.context, async (tx) => {
    for (let count = 0; count < 239; count++)
      await deposit(tx, member.id, money(1_00, 'EURO'), platform.bank);
  });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const rows = (name) => page.getByRole('table', { name }).locator('tr[aria-rowindex]');
  const tab = (name) => page.getByRole('tab', { name }).click();
  const go = (address) => goTo(page, address);
  async function look(name) {
    await expectTidy(page);
    await terminal.screenshot(`history-${name}`);
  }
  await terminal.resize(1280, 800);
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await expect(page.locator('.header-name')).toHaveText('Test');

  await test.step('the four tabs', async () => {
    await go('/user/history');
    await expect(rows('Purchases')).toContainText(['fifth', 'Fourth', 'Third', '€50.00', '€100.00']);
    await look('purchases');
    await tab('Sales');
    await expect(rows('Sales')).toHaveText([/Blue Harbour.*€12\.004.*€48\.00$/]);
    await tab('Dividends');
    await expect(rows('Dividends')).toHaveText([/Blue Harbour.*6 parts\+€6\.00$/]);
    await tab('Artworks');
    await expect(page.locator('.artwork')).toHaveCount(4);
    await page.getByRole('button', { name: 'Load more' }).click();
    await expect(page.getByRole('button', { name: 'Red Field' })).toBeFocused();
    await expect(page.getByRole('button', { name: 'Load more' })).toBeHidden();
    await go(`/user/history?tab=ARTWORK&painting=${sold.id}`);
    await expect(rows('Blue Harbour')).toHaveText([
      /Parts sale.*\+€48\.00$/,
      /Parts purchase.*[-−]€100\.00$/,
    ]);
    await look('artworks');
    await expectAccessible(page);
  });

  await test.step('search, filters, order and totals, which survive back and forward', async () => {
    const totals = page.getByRole('group', { name: 'Totals' }).locator('dd');
    await tab('All activity');
    await expect(totals.first()).toHaveText('250');
    await page.getByRole('searchbox').pressSequentially('HÀRBOUR blue');
    await expect(page.getByRole('searchbox')).toHaveValue('HÀRBOUR blue');
    await expect(totals).toHaveText(['3', '10', '4', '€100.00', '€54.00', /^[-−]€46\.00$/, '€0.00']);
    await page.getByRole('button', { name: 'Amount', exact: true }).press('Enter');
    await expect(rows('All activity')).toContainText(['€48.00', '€6.00', '€100.00']);
    await look('all');
    await expectAccessible(page);
    await page.getByRole('combobox', { name: 'Type' }).selectOption('Dividend');
    await expect(rows('All activity')).toContainText(['€6.00']);
    await go('/user/profile');
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('HÀRBOUR blue');
    await expect(totals.first()).toHaveText('1');
    const file = path.join(terminal.home, 'filtered.csv');
    await terminal.answerSaveDialog(file);
    await page.getByRole('button', { name: 'Download' }).click();
    await expect(page.getByText(/1 row.*filtered\.csv/)).toBeVisible();
    await page.getByLabel('To', { exact: true }).pressSequentially('01012001');
    await page.keyboard.press('Tab');
    await expect(page.getByLabel('To', { exact: true })).toHaveValue('01/01/2001');
    await page.getByRole('button', { name: 'Show everything' }).click();
    await expect(totals.first()).toHaveText('250');
  });

  await test.step('finance scrolls from the keyboard, or turns pages', async () => {
    await page.getByRole('link', { name: 'Finance' }).click();
    await expect(page.getByRole('region', { name: 'Wallet', exact: true })).toContainText('€938.00');
    await expect(page.getByText('Currency exchange is not offered.')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Fund your wallet' })).toContainText('IBAN');
    await expect(page.getByRole('button', { name: 'Copy: Your transfer reference' })).toBeInViewport();
    await expect(page.getByText('1–250 of 250')).toBeVisible();
    await page.getByRole('group', { name: 'Transactions' }).press('End');
    await expect(rows('Transactions').last()).toHaveText(/\d\d? [A-Z][a-z]+ \d{4}.*Deposit\+€1,000\.00$/);
    expect(await rows('Transactions').count()).toBeLessThan(40);
    await expect(rows('Transactions').filter({ hasText: 'Withdrawal' })).toHaveText([
      new RegExp(`^${pending.reference_id}.*Wallet → Bank.*In progress[-−]€30\\.00$`),
      /Rejected€0\.00€20\.00 requested$/,
      /Approved[-−]€100\.00$/,
    ]);
    await look('finance');
    await expectAccessible(page);
    await page.getByLabel('Per page').selectOption('4');
    await page.getByRole('button', { name: 'Next page' }).click();
    await expect(page.getByText('5–8 of 250')).toBeVisible();
    await expect(rows('Transactions')).toHaveCount(4);
    await page.getByLabel('Per page').selectOption('Continuous');
    await expect(page.getByText('1–250 of 250')).toBeVisible();
  });

  await test.step('offline and in French, each download equals the server’s', async () => {
    const time_zone = await page.evaluate(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
    const lengths = { PURCHASE: 5, SALE: 1, DIVIDEND: 1, ARTWORK: 6, FINANCE: 250 };
    const served = {};
    for (const type of Object.keys(lengths)) {
      const link = await member.call('books.download', { type, time_zone }, { 'accept-language': 'fr' });
      const answer = await fetch(link.base_url + link.download_url, { headers: { connection: 'close' } });
      served[type] = Buffer.from(await answer.arrayBuffer()).toString();
    }
    await terminal.bridge('run', 'preferences.update', { language: 'fr' });
    await market.pause();
    await terminal.bridge('run', 'books.sync');
    await terminal.resize(900, 800);
    await expect(page.getByText(/^Hors ligne.*chiffres du/).first()).toBeVisible();
    for (const [type, length] of Object.entries(lengths)) {
      await go(type === 'FINANCE' ? '/user/finance' : `/user/history?tab=${type}&painting=${sold.id}`);
      await expect(page.locator('tr[aria-rowindex] .figure').first()).toBeVisible();
      const file = path.join(terminal.home, `${type}.csv`);
      await terminal.answerSaveDialog(file);
      await look(`fr-${type}`);
      await page.getByRole('button', { name: 'Télécharger' }).press('Enter');
      await expect(page.getByText(`dans ${type}.csv`)).toBeVisible();
      expect(readCsv(readFileSync(file), 'fr')).toHaveLength(length);
      expect(readFileSync(file, 'utf8')).toBe(served[type]);
    }
  });
  await go('/user/history?tab=ALL');
  await expect(rows('Toute l’activité').first()).toContainText('Dépôt');
  await page.getByRole('button', { name: 'Œuvre', exact: true }).dblclick();
  await expect(rows('Toute l’activité').first()).toContainText('Third');
  await look('fr-ALL');
  expect(terminal.errors).toEqual([]);
});

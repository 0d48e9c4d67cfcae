import path from 'node:path';
import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const PASSPHRASE = 'for the backup';

test('the books outlive the marketplace, on this computer and on a fresh one', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { member } = await memberWithHistory(market);
  let terminal = await launch({ server: market.url });
  const backup = path.join(terminal.home, 'mine.cimaise');
  const button = (name) => terminal.page.getByRole('button', { name });
  const link = (name) => terminal.page.getByRole('link', { name, exact: true });
  async function look(name) {
    await expectTidy(terminal.page);
    await terminal.screenshot(`copies-${name}`);
  }

  await test.step('logging out asks about the copy', async () => {
    const { page } = terminal;
    await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
    await terminal.bridge('run', 'books.sync');
    for (const answer of ['Cancel', 'Keep the copy and log out']) {
      await page.locator('.header-name').click();
      await page.getByRole('menuitem', { name: 'Log out' }).click();
      await look('log-out');
      await page.getByRole('dialog').getByRole('button', { name: answer }).click();
    }
    await expect(page).toHaveURL(/#\/login$/);
  });

  await test.step('with the server stopped, the copy opens from the sign-in screen', async () => {
    const { page } = terminal;
    await market.pause();
    await terminal.bridge('run', 'terminal.reconnect');
    await expect(page.getByRole('listitem').filter({ hasText: 'm•••@e•••.test' })).toContainText('Last sync');
    await look('sign-in');
    await button('Open the copy of').press('Enter');
    await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
    await look('password');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/^Read-only copy of the books of Test/)).toBeVisible();
    await expect(button('Sell').first()).toBeDisabled();
    await expect(link('Withdraw')).toHaveCount(0);
    await expect(page.locator('.line-chart-plot canvas').first()).toBeVisible();
    await look('portfolio');
    await page.locator('.rail').getByRole('link', { name: 'History' }).click();
    await expect(page.getByRole('table', { name: 'Purchases' })).toContainText('Blue Harbour');
    await expectAccessible(page);
    await goTo(page, '/user/withdraw');
    await expect(page.getByText('This page needs the marketplace')).toBeVisible();
    await link('Settings').click();
    await terminal.answerSaveDialog(backup);
    await button('Back up the books').click();
    await page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
    await button('Save the backup').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('The two passphrases differ.');
    await look('passphrase');
    await page.getByLabel('Passphrase, again').fill(PASSPHRASE);
    await button('Save the backup').click();
    await expect(page.getByText('Your books were saved in mine.cimaise.')).toBeVisible();
    await look('settings');
    await link('Finance').click();
    await button('Close the copy').click();
    await expect(page).toHaveURL(/#\/login$/);
    expect(terminal.errors).toEqual([]);
    await terminal.close();
  });

  await test.step('a computer that has never seen the marketplace restores the backup', async () => {
    terminal = await launch({ server: market.url, language: 'fr' });
    const { app, page } = terminal;
    await terminal.resize(900, 700);
    await app.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [file] });
    }, backup);
    await button('Sauvegardes et copies locales').click();
    await button('Restaurer une sauvegarde').click();
    const passphrase = page.getByLabel('Phrase secrète');
    await passphrase.fill(PASSPHRASE);
    await look('fr-passphrase');
    await passphrase.press('Enter');
    await expect(passphrase).toHaveCount(0);
    const open = page.getByRole('dialog').getByRole('button', { name: 'Ouvrir la copie de' });
    await expect(open).toBeVisible();
    await look('fr-restored');
    await open.click();
    await passphrase.fill(PASSPHRASE);
    await passphrase.press('Enter');
    await link('Finances').click();
    await expect(page.getByRole('table', { name: 'Transactions' })).toBeVisible();
    await look('fr-finance');
    expect(terminal.errors).toEqual([]);
  });
});

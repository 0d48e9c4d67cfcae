import { expect } from '@playwright/test';
import { filesHolding } from '../electron/support/files.ts';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('the lock hides everything, from the keyboard, the menu and the system, and opens offline', async ({
  launch,
}) => {
  await using market = await startMarket({ now: Date.now(), practice: false });
  const { email } = await market.addMember({ first_name: 'Ottilie' });
  const terminal = await launch({ server: market.url });
  const { app, page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  await goTo(page, '/settings');
  await page.getByLabel('Lock when unused').selectOption('After 60 minutes');
  await terminal.screenshot('lock-settings');
  async function unlock(password = PASSWORD) {
    await expect(page.locator('.lock-screen')).toBeVisible();
    expect(await page.content()).not.toContain('Ottilie');
    await page.locator('.lock-screen input').fill(password);
    await page.keyboard.press('Enter');
  }

  await page.getByRole('button', { name: 'Back up the books' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+L');
  await market.pause();
  await unlock('not the password');
  await expect(page.getByRole('alert')).toContainText('does not open these books');
  await expectAccessible(page);
  await terminal.screenshot('lock-en');
  await unlock();
  await expect(page.getByLabel('Lock when unused')).toHaveValue('60');

  await terminal.bridge('run', 'preferences.update', { language: 'fr' });
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('lock')?.click());
  await expect(page.getByRole('heading')).toHaveText('Cimaise est verrouillé');
  await terminal.screenshot('lock-fr');
  for (const event of ['lock-screen', 'suspend']) {
    await unlock();
    await expect(page.locator('.header-name')).toHaveText('Ottilie');
    await app.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event);
  }
  await unlock();
  await expect(page.getByLabel('En cas d’inactivité')).toBeVisible();
  await expectTidy(page);
  await terminal.screenshot('lock-settings-fr');
  expect(terminal.errors).toEqual([]);
});

test('a member whose password the terminal has never seen chooses a passphrase to keep their copy', async ({
  launch,
}) => {
  await using market = await startMarket({ now: Date.now(), practice: false });
  const terminal = await launch({ server: market.url, language: 'fr' });
  const { page } = terminal;
  const person = { first_name: 'Zoé', last_name: 'Lefèvre', email: 'zoe@example.test', lang: 'fr' };
  const consents = { accept_terms: true, accept_privacy: true };
  await terminal.bridge('api', 'account.register', { quick_sign_up: true, ...person, ...consents });
  await market.context.db.updateTable('members').set({ email_verified_at: 1 }).execute();
  await terminal.bridge('run', 'books.sync');
  await expect(page.getByText('Vos comptes n’ont pas de phrase secrète')).toBeVisible();
  await page.locator('.header-name').click();
  await page.getByRole('menuitem').last().click();
  await page.getByRole('button', { name: 'Garder la copie' }).click();
  for (const label of ['Phrase secrète', 'Confirmation de la phrase secrète'])
    await page.getByLabel(label, { exact: true }).fill('mon secret à moi');
  await terminal.screenshot('lock-passphrase-fr');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/login$/);
  expect(await terminal.bridge('run', 'copies.list')).toMatchObject({ value: [{ secret: 'passphrase' }] });
  expect(terminal.errors).toEqual([]);
});

test('the next member sees nothing of the last, and the data folder holds nothing of either', async ({
  launch,
}) => {
  await using market = await startMarket({ now: Date.now() });
  await market.addPainting();
  const [alice, bob] = [await market.addMember({ last_name: 'Vantongeren' }), await market.addMember()];
  await market.call('password.forgot', { email: alice.email });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const button = (name) => page.getByRole('button', { name });
  const search = page.locator('main input[type=search]').first();
  async function logIn({ email }) {
    await page.locator('input[name=email]').fill(email);
    await page.locator('input[name=password]').fill(PASSWORD);
    await page.getByText('Remember me').click();
    await page.locator('input[name=password]').press('Enter');
    await expect(page).toHaveURL(/#\/user\/workspace$/);
  }

  await goTo(page, '/login');
  await logIn(alice);
  await goTo(page, '/user/market');
  await search.fill('alice’s search');
  await search.press('Enter');
  await goTo(page, '/user/finance');
  await goTo(page, '/user/market');
  await expect(search).toHaveValue('alice’s search');
  await button('Practice inbox').click();
  await expect(page.locator('.inbox')).toContainText(alice.email);
  // The menu opens over the inbox.
  await page.locator('.header-name').click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await button('Remove the copy and log out').click();
  await expect(page.getByText('You have been logged out.')).toBeVisible();
  await expect(page.locator('input[name=email]')).toHaveValue('');
  await expect.poll(() => page.evaluate(() => history.length)).toBe(1);

  await logIn(bob);
  await goTo(page, '/user/market');
  await expect(search).toHaveValue('');
  await button('Practice inbox').click();
  await expect(page.locator('.inbox .state-loading')).toHaveCount(0);
  await expect(page.locator('.inbox')).not.toContainText(alice.email);
  await terminal.close();
  expect(filesHolding(terminal.home, [alice.id, alice.email, 'Vantongeren', 's search', bob.email])).toEqual(
    [],
  );
  expect(terminal.errors).toEqual([]);
});

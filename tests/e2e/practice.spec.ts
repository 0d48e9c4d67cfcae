import { expect } from '@playwright/test';
import { buyButton, closeReceipt } from '../support/buying.ts';
import { expectAccessible, expectLoaded, expectTidy, fact, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a first launch opens the practice market, where the sample collector buys and sees every screen', async ({
  launch,
}) => {
  test.slow();
  const terminal = await launch();
  const { page } = terminal;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const link = (name) => page.getByRole('link', { name, exact: true }).first();

  /** Checks the screen in French at the widths that the tour of every route leaves out, then returns to English. */
  async function inspect(name) {
    for (const [language, width, height] of [
      ['fr', 1920, 1080],
      ['fr', 1280, 800],
      ['en', 1280, 800],
    ] as const) {
      await terminal.bridge('run', 'preferences.update', { language });
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await terminal.resize(width, height);
      await expectLoaded(page);
      await terminal.screenshot(`practice-${name}-${language}-${width}`);
      await expectTidy(page);
    }
  }

  await test.step('the first launch shows its progress', async () => {
    // Checked at every frame, since a fast machine shows it only briefly.
    await page.waitForFunction(() => (document.querySelector('progress')?.value ?? 0) > 0);
    await terminal.screenshot('practice-launch');
    await expect(page.getByText('Practice: the money is not real')).toBeVisible({ timeout: 90_000 });
    await expect(page.getByText('made-up rate')).toBeVisible();
  });

  await test.step('a visitor browses, in either language and currency', async () => {
    await link('See the works on sale').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Primary Market');
    await inspect('primary-market');
    const first = page.getByRole('main').getByRole('link').first();
    await button('USD').click();
    await expect(first).toContainText('$');
    await button('EUR').click();
    await expect(first).toContainText('€');
    await button('FR').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Marché primaire');
    await page
      .getByRole('main')
      .getByRole('link', { name: /Vendu à/ })
      .first()
      .click();
    await expect(link('Acheter')).toBeVisible();
    await inspect('public-painting');
  });

  await test.step('buying asks for a sign-in, and then carries on', async () => {
    await link('Buy now').click();
    await button('Log in').click();
    await expect(page.getByText('Fill in this field')).toHaveCount(2);
    await inspect('login');
    await button('Continue as the sample collector').click();
    await page.getByLabel('Parts', { exact: true }).fill('11');
    await expect(fact(page, 'Quantity')).toHaveText('1 cm² + 2 parts = 11 parts');
    await expect(page.getByRole('radio', { name: /Wallet/ })).toBeChecked();
    await inspect('buy');
  });

  const dialog = page.getByRole('dialog');
  const wallet = page.locator('.rail-wallet dd').first();
  const before = await wallet.innerText();

  await test.step('cancelling, or leaving the page, gives the money back', async () => {
    await buyButton(page).click();
    await expect(wallet).not.toHaveText(before);
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText('The parts were released. Nothing was charged.')).toBeVisible();
    await expect(wallet).toHaveText(before);

    await button('Back to the order').click();
    await buyButton(page).click();
    await expect(wallet).not.toHaveText(before);
    await page.goBack();
    await expect(link('Buy now')).toBeVisible();
    await link('My account').click();
    await expect(page).toHaveURL(/#\/user\/workspace$/);
    await link('Portfolio').click();
    await expect(wallet).toHaveText(before);
  });

  await test.step('the member’s screens', async () => {
    await expect(page.getByRole('table', { name: 'My works' })).toBeVisible();
    await inspect('portfolio');
    await link('History').click();
    await expect(page.getByRole('table', { name: 'Purchases' })).toBeVisible();
    await page.getByLabel('Per page').selectOption('4');
    await expect(page.getByRole('table', { name: 'Purchases' }).getByRole('row')).toHaveCount(1 + 4);
    await inspect('history');
    await link('Market').click();
    await expect(page.getByRole('table', { name: 'Works' })).toBeVisible();
    await inspect('market');
    await page.getByLabel('Which works').selectOption('primary');
    await page.getByRole('table', { name: 'Works' }).getByRole('link').first().click();
    await expect(link('Buy now')).toBeVisible();
    await inspect('painting');
  });

  await test.step('a purchase, with its code read in the inbox', async () => {
    await link('Buy now').click();
    await button('Parts: one more').click();
    await buyButton(page).click();
    const code = await shownCode(dialog);
    await button('Open the inbox').click();
    const inbox = page.getByRole('complementary', { name: 'Practice inbox' });
    await expect(inbox.getByRole('article').first()).toContainText(code);
    await inspect('code');
    await expectAccessible(page);
    await inbox.getByRole('button', { name: 'Close' }).click();
    await dialog.getByLabel('Verification code').fill(code);
    await dialog.getByRole('button', { name: 'Buy 1 part for' }).click();
    await closeReceipt(page, 1);
    await link('Portfolio').click();
    await expect(page.getByRole('table', { name: 'My works' })).toBeVisible();
    await expect(wallet).not.toHaveText(before);
  });

  await test.step('the light theme, the remembered rows, and logging out', async () => {
    await terminal.bridge('run', 'preferences.update', { theme: 'light' });
    await expect(page.locator('body')).not.toHaveClass(/bp6-dark/);
    await expectLoaded(page);
    await terminal.screenshot('practice-portfolio-light');
    await expectAccessible(page);
    await link('History').click();
    await expect(page.getByLabel('Per page')).toHaveValue('4');
    await link('Market').click();
    await expect(page.getByLabel('Which works')).toHaveValue('primary');
    await page.locator('.header-name').click();
    await expect(page.getByRole('menuitem')).toContainText(['Portfolio', 'History', 'Log out']);
    await terminal.screenshot('practice-market-light');
    await page.getByRole('menuitem', { name: 'Log out' }).click();
    await page.getByRole('button', { name: 'Keep the copy and log out' }).click();
    await expect(page.getByText('You have been logged out.')).toBeVisible();
    await expect(page).toHaveURL(/#\/login$/);
  });

  expect(terminal.errors).toEqual([]);
});

test('a marketplace that cannot be opened is explained, with a way to try again', async ({ launch }) => {
  const terminal = await launch({ server: 'not an address' });
  await expect(terminal.page.getByText('The marketplace could not be opened')).toBeVisible();
  await expect(terminal.page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await terminal.screenshot('failed-connection');
  expect(terminal.errors).toEqual([]);
});

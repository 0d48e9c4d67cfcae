import { expect } from '@playwright/test';
import { buyButton } from '../support/buying.ts';
import { startSmtp } from '../support/carriers.ts';
import { startMarket } from '../support/market.ts';
import { authorize, startProvider } from '../support/openid-provider.ts';
import { expectAccessible, expectTidy, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a simulated provider stalls, declines, then signs in a member who completes the profile to order', async ({
  launch,
}) => {
  await using market = await startMarket({ now: Date.now() });
  await market.addPainting();
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.evaluate(() => (location.hash = '/login'));
  await press('Continue with Google');
  await expect(dialog).toContainText('Simulated Google sign-in');
  await terminal.screenshot('social-practice');
  await press('Stall');
  await expect(dialog).toContainText('Waiting for Google');
  await press('Cancel');
  await expect(dialog).toHaveCount(0);
  await expect(page.locator('.bp6-toast')).toHaveCount(0);
  await press('Continue with Google');
  await press('Decline');
  await expect(page.locator('.bp6-toast')).toHaveText(['Something went wrong. Please try again later.']);
  await press('Continue with Google');
  await press('Sign in');
  await expect(page.locator('.bp6-toast')).toHaveText(['You are logged in.']);

  // A wallet purchase is confirmed by SMS.
  await market.context.db
    .updateTable('members')
    .set({ phone_code: '+33', phone_number: '639985000', phone_verified_at: Date.now() })
    .execute();
  await page
    .getByRole('navigation', { name: 'My account' })
    .getByRole('link', { name: 'Market', exact: true })
    .click();
  await page.getByRole('table', { name: 'Works' }).getByRole('link', { name: 'Blue Harbour' }).click();
  await page.getByRole('link', { name: 'Buy now' }).click();
  await press('Later');
  await page.getByLabel('Parts', { exact: true }).fill('3');
  await expect(page.getByText('Please complete your profile before your first order.')).toBeVisible();
  await buyButton(page).click();
  await dialog.getByRole('combobox', { name: 'Country' }).fill('Belg');
  await page.keyboard.press('Enter');
  await dialog.getByLabel('Day').fill('12');
  await dialog.getByLabel('Month').selectOption('April');
  await dialog.getByLabel('Year').fill(String(new Date().getFullYear() - 10));
  await press('Save and continue');
  await expect(dialog.getByRole('alert')).toHaveCount(1);
  await terminal.screenshot('social-complete');
  await dialog.getByText('I accept the terms of use').click();
  await dialog.getByText('I accept the privacy policy').click();
  await press('Save and continue');
  await expect(dialog.getByRole('alert')).toContainText('18');
  await expectTidy(page);
  await expectAccessible(page);
  await terminal.bridge('run', 'preferences.update', { language: 'fr' });
  await expect(dialog).toContainText('Complétez votre profil');
  await terminal.screenshot('social-complete-fr');
  await dialog.getByLabel('Année').fill('1985');
  await press('Enregistrer et continuer');

  await dialog
    .getByRole('textbox')
    .and(page.locator('.otp-code'))
    .fill(await shownCode(dialog));
  await page.keyboard.press('Enter');
  await expect
    .poll(() => market.context.db.selectFrom('trades').select('parts').execute())
    .toEqual([{ parts: 3 }]);
  expect(terminal.errors).toEqual([]);
});

test('a Microsoft member signs in through the browser and is asked for our own code', async ({ launch }) => {
  using provider = await startProvider('microsoft');
  await using smtp = await startSmtp();
  await using market = await startMarket({
    practice: false,
    env: { ...provider.env, ...smtp.env },
    now: Date.now(),
  });
  const terminal = await launch({ server: market.url, language: 'fr' });
  const { app, page } = terminal;
  const browser = await app.evaluateHandle(({ shell }) => {
    const { promise, resolve } = Promise.withResolvers<string>();
    shell.openExternal = (url) => Promise.resolve(resolve(url));
    return { opened: promise };
  });

  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.evaluate(() => (location.hash = '/register'));
  await expect(page.getByRole('button', { name: 'Continuer avec Google' })).toBeDisabled();
  await page.getByRole('button', { name: 'Continuer avec Microsoft' }).click();
  await expect(page.getByRole('dialog')).toContainText('En attente de Microsoft');
  await terminal.screenshot('social-waiting-fr');
  await fetch(await authorize(await browser.evaluate(({ opened }) => opened)));
  await expect(page).toHaveURL(/verify-email/);
  expect(terminal.errors).toEqual([]);
});

import { expect } from '@playwright/test';
import { findResetToken } from '#shared/rules/reset-link.ts';
import { apiClient } from '#tests/support/api.ts';
import { addAuthenticator, appCode, STEP_MS, wrongAppCode } from '#tests/support/authenticator.ts';
import { closeReceipt, order, showPainting } from '#tests/support/buying.ts';
import { startMarket } from '#tests/support/market.ts';
import { scan } from '#tests/support/qr-code.ts';
import { expectAccessible, expectTidy, goTo } from '#tests/support/screens.ts';
import { test } from '#tests/support/terminal.ts';

test('a member logs a device out, sets up an app, and is then asked for its code', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { email, password } = await market.addMember();
  const laptop = await market.call('session.signIn', {
    email,
    password,
    device_token: 'l',
    device_name: 'Laptop',
  });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function enter(label, text) {
    await dialog.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  async function look(name) {
    await expectTidy(page);
    await terminal.screenshot(`security-${name}`);
  }
  const speak = (language) => terminal.bridge('run', 'preferences.update', { language });

  await terminal.bridge('api', 'session.signIn', { email, password });
  await goTo(page, '/user/security');
  const devices = page.getByRole('table', { name: 'Devices' }).getByRole('row');
  await expect(devices).toHaveCount(4);
  await look('page');
  await expectAccessible(page);
  await devices.filter({ hasText: 'Laptop' }).getByRole('button').click();
  await expect(devices).toHaveCount(3);
  expect((await apiClient(market.url, laptop.access_token).send('account.profile')).code).toBe(
    'token_unknown',
  );

  await press('Set up an app');
  await enter('Password', password);
  const qr = dialog.getByRole('img', { name: 'QR code' });
  await expect(qr).toBeVisible();
  await look('scan');
  const secret = new URL(await scan(await qr.screenshot())).searchParams.get('secret') ?? '';
  function nextCode() {
    market.clock.advance(STEP_MS);
    return appCode(secret, market.clock.now());
  }
  await enter('The 6 digits that the app shows', nextCode());
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  const [recoveryCode] = await dialog.getByRole('listitem').allTextContents();
  await speak('fr');
  await expect(dialog).toContainText('Gardez vos codes de secours');
  await look('codes-fr');
  await press('Je les ai conservés');
  await expect(page.getByText('Il reste 10 codes de secours.')).toBeVisible();
  await speak('en');

  await test.step('a reset link asks for it, and takes a recovery code', async () => {
    await terminal.bridge('run', 'session.signOut');
    await expect(page).toHaveURL(/#\/(login|connexion)/);
    await market.call('password.forgot', { email });
    const [mail] = await market.call('practice.inbox', { to: email });
    await goTo(page, `/reset-password/${findResetToken(mail.text)}`);
    for (const name of ['new_password', 'confirm_new_password'])
      await page.locator(`main input[name="${name}"]`).fill(password);
    await page.keyboard.press('Enter');
    await enter('Authenticator code', recoveryCode);
    await expect(page).toHaveURL(/#\/login$/);
  });

  await page.locator('main input[name="password"]').fill(password);
  await page.keyboard.press('Enter');
  await enter('Authenticator code', wrongAppCode(secret, market.clock.now()));
  await expect(dialog.getByRole('alert')).toHaveText('This code is wrong, or has expired.');
  await look('ask');
  await enter('Authenticator code', nextCode());
  await expect(page).toHaveURL(/#\/user\//);

  await goTo(page, '/user/security');
  await expect(page.getByText('Wrong code')).toBeVisible();
  await speak('fr');
  await terminal.resize(900, 760);
  await expect(page.getByText('Il reste 9 codes de secours.')).toBeVisible();
  await look('page-fr');
  await press('Retirer l’application');
  await dialog.getByLabel('Mot de passe', { exact: true }).fill(password);
  await look('remove-fr');
  await enter('Code d’authentification', nextCode());
  await expect(page.getByRole('button', { name: 'Configurer une application' })).toBeVisible();
  expect(terminal.errors).toEqual([]);
});

test('where no SMS is sent, the app’s code pays from the wallet', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now(), practice: false });
  const [member, painting] = [await market.addMember(), await market.addPainting()];
  const app = await addAuthenticator(market, member);
  const terminal = await launch({ server: market.url });
  const { email, password } = member;
  await terminal.bridge('api', 'session.signIn', { email, password, second_factor: app.next() });
  await showPainting(terminal, painting.id);
  await order(terminal, 4, 'Wallet');
  await terminal.page.getByLabel('Verification code').fill(app.next());
  await terminal.page.keyboard.press('Enter');
  await closeReceipt(terminal.page, 4);
  expect(await member.wallet()).toBe(900_00);
});

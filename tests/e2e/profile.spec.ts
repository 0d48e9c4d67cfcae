import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { mirrorFile } from '../electron/support/files.ts';
import { PASSWORD, wrongCode } from '../support/api.ts';
import { buyButton } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { membersVault } from '../support/mirror-keys.ts';
import {
  expectAccessible,
  expectLoaded,
  expectTidy,
  goTo,
  openFromRail,
  shownCode,
} from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const IBAN = 'DE89370400440532013000';

test('a member edits each part of the profile, and is told what is refused', async ({ launch }) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  const member = await market.addMember({ phone_verified_at: null });
  const painting = await market.addPainting();
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const panel = (name) => page.getByRole('region', { name, exact: true });
  const dialog = page.getByRole('dialog', { name: 'Enter the 6-digit code' });
  const told = (text) => expect(page.locator('.bp6-toast', { hasText: text })).toBeVisible();
  async function submit(within, fields) {
    for (const [label, value] of Object.entries(fields))
      await within.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');
  }
  const enterCode = async () => submit(dialog, { 'Verification code': await shownCode(dialog) });
  async function look(name) {
    await expectLoaded(page);
    await expectTidy(page);
    await terminal.screenshot(`profile-${name}`);
  }
  await terminal.resize(1280, 1000);
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });

  await test.step('a purchase without a verified phone asks for it, and is still there afterwards', async () => {
    await expect(page.locator('.header-name')).toHaveText('Test');
    await page.evaluate((id) => void (location.hash = `/buy?painting_id=${id}`), painting.id);
    await page.locator('.buy-quantity input').nth(1).fill('1');
    await buyButton(page).click();
    await expect(page.getByRole('dialog', { name: 'Verify your phone' })).toBeVisible();
    await terminal.screenshot('profile-phone-over-order');
    await page.getByRole('button', { name: 'Verify my number' }).click();
    await submit(dialog, { 'Verification code': wrongCode(await shownCode(dialog)) });
    await expect(dialog.getByRole('alert')).toHaveText('This is not the code that we sent.');
    await enterCode();
    await told('Your phone number is verified.');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(buyButton(page)).toHaveText('Buy 1 part for €25.00');
    await goTo(page, '/user/edit');
  });

  await test.step('phone change', async () => {
    const phone = panel('Phone number');
    await submit(phone, { 'New phone number': member.phone, 'Current password': PASSWORD });
    await expect(phone.getByRole('alert')).toHaveText('This is already your phone number.');
    await submit(phone, { 'New phone number': '06 39 98 12 34' });
    await enterCode();
    await expect(phone).toContainText('+33 6 39 98 12 34 Verified');
    await expect(phone.getByLabel('Current password')).toBeEmpty();
  });

  await test.step('personal data and picture', async () => {
    const personal = panel('Personal data');
    await submit(personal, {
      'First name': 'Zoé Marie-Charlotte Éléonore',
      Year: String(new Date().getFullYear() - 5),
    });
    await expect(personal.getByRole('alert')).toHaveText('You must be at least 18 years old');
    await submit(personal, { 'Last name': "O'Brien-Müller", Year: '1979' });
    await expect(page.locator('.header-name')).toHaveText('Zoé Marie-Charlotte Éléonore');
    await expect(page.locator('.header-name')).toHaveCSS('width', '130px');

    async function choose(content) {
      const file = path.join(terminal.home, 'chosen.png');
      writeFileSync(file, content);
      await terminal.app.evaluate((electron, chosen) => {
        electron.dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [chosen] });
      }, file);
      await personal.getByRole('button', { name: 'Change picture' }).click();
    }
    await choose('not a picture');
    await told('This file is not a JPEG, PNG or WebP picture.');
    const canvas = createCanvas(600, 800);
    canvas.getContext('2d').fillRect(150, 250, 300, 300);
    await choose(canvas.toBuffer('image/png'));
    await expect(page.locator('.header .avatar img')).toHaveJSProperty('naturalWidth', 360);
  });

  await test.step('bank record and PayPal', async () => {
    const bank = panel('Bank account');
    await submit(bank, { IBAN: 'fr14 2004 1010 0505 0001 3m02 607' });
    await expect(bank.getByRole('alert')).toContainText('This IBAN is not valid');
    await submit(bank, { IBAN: 'fr14 2004 1010 0505 0001 3m02 606' });
    await expect(bank.getByLabel('IBAN')).toHaveValue('FR14 2004 1010 0505 0001 3M02 606');
    await submit(bank, { IBAN, 'Current password': 'not the password!' });
    await expect(bank.getByRole('alert')).toHaveText('The password is incorrect.');
    await submit(bank, { 'Current password': PASSWORD });
    await expect(bank.getByLabel('IBAN')).toHaveValue('DE89 3704 0044 0532 0130 00');
    await terminal.bridge('run', 'preferences.update', { privacy: true });
    await expect(bank.getByLabel('IBAN')).toHaveAttribute('type', 'password');
    await expect(bank).toContainText('DE•• •••• 3000');
    await terminal.bridge('run', 'preferences.update', { privacy: false });
    await submit(panel('PayPal'), { 'PayPal e-mail address': 'Pay@Example.test ' });
    await told('Your PayPal address has been saved.');
    await look('edit-en');
    await expectAccessible(page);
  });

  await test.step('the request to disable', async () => {
    await page.getByRole('button', { name: 'Disable my account' }).click();
    const request = page.getByRole('dialog', { name: 'Disable my account' });
    await request.getByRole('button', { name: 'Send request' }).click();
    await expect(request.getByRole('alert')).toHaveText('Enter a reason');
    await request.getByLabel('Reason').fill('I am moving away.');
    await terminal.screenshot('profile-disable');
    await request.getByRole('button', { name: 'Send request' }).click();
    await expect(panel('Account')).toContainText('The request is with the marketplace.');
  });

  await test.step('offline, what was typed stays, and the IBAN is not on the disk', async () => {
    const address = page.getByLabel('New e-mail address');
    await address.fill('typed@example.test');
    await market.pause();
    await terminal.bridge('run', 'terminal.reconnect');
    await expect(address).toBeDisabled();
    await terminal.bridge('run', 'preferences.update', { language: 'fr' });
    await expect(page.getByText('Les modifications seront possibles')).toBeVisible();
    await look('edit-fr-offline');
    await terminal.bridge('run', 'preferences.update', { language: 'en' });
    await market.resume();
    await terminal.bridge('run', 'terminal.reconnect');
    await expect(address).toBeEnabled();
    await expect(address).toHaveValue('typed@example.test');
    const vault = await membersVault(mirrorFile(terminal.home));
    const kept = String(await vault.readAll('answers'));
    expect([kept.includes('I am moving away.'), kept.includes(IBAN)]).toEqual([true, false]);
  });

  await test.step('the profile shows it all when it is opened again', async () => {
    await openFromRail(page, 'Settings', 'Profile');
    await expect(page.getByLabel('Last name')).toHaveValue("O'Brien-Müller");
    await expect(page.getByLabel('IBAN')).toHaveValue('DE89 3704 0044 0532 0130 00');
    await expect(page.getByLabel('PayPal e-mail address')).toHaveValue('pay@example.test');
    await look('en');
  });

  await test.step('an e-mail change ends at the login page, with no alarm', async () => {
    const email = panel('E-mail address');
    await submit(email, { 'New e-mail address': member.email, 'Current password': PASSWORD });
    await expect(email.getByRole('alert')).toHaveText('This is already your e-mail address.');
    await submit(email, { 'New e-mail address': 'NEW@example.test ' });
    await enterCode();
    await expect(page.getByRole('dialog', { name: 'E-mail address changed' })).toBeVisible();
    // A request that the ended sign-in makes meanwhile is refused.
    expect(await terminal.bridge('run', 'books.sync')).toMatchObject({ ok: false });
    await expect(page).toHaveURL(/\/login$/);
    await expect(page.getByText('Your session has ended')).toHaveCount(0);
  });

  await test.step('a member who mistyped their address corrects it', async () => {
    const { email } = await market.addMember({ email_verified_at: null });
    await terminal.bridge('api', 'session.signIn', { email, password: PASSWORD });
    await page.getByRole('button', { name: 'Wrong address?' }).click();
    const correction = page.getByRole('dialog', { name: 'Change e-mail' });
    await submit(correction, { 'New e-mail address': 'new@example.test', 'Current password': PASSWORD });
    await expect(correction.getByRole('alert')).toContainText('This e-mail address already has an account.');
    await terminal.screenshot('profile-correction');
    await submit(correction, { 'New e-mail address': 'right@example.test' });
    await enterCode();
    await expect(page.getByRole('dialog', { name: 'E-mail address changed' })).toBeVisible();
  });
  expect(terminal.errors).toEqual([]);
});

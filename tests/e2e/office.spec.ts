import { expect } from '@playwright/test';
import { IDLE_MS } from '#server/office/staff/sessions.ts';
import { transact } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { addSampleMessages } from '#server/practice/messages.ts';
import { addSampleStaff } from '#server/practice/staff.ts';
import { appCode, STEP_MS, wrongAppCode } from '#tests/support/authenticator.ts';
import { test } from '#tests/support/back-office.ts';
import { startMarket } from '#tests/support/market.ts';
import { scan } from '#tests/support/qr-code.ts';
import { fact } from '#tests/support/screens.ts';
import { addStaff } from '#tests/support/staff.ts';

test('an invited colleague sets up their account, and signs in again after a pause', async ({
  openOffice,
}) => {
  await using market = await startMarket({ practice: false });
  const answer = (path) => fetch(`${market.url}${path}`, { headers: { connection: 'close' } });
  expect((await answer('/office')).status).toBe(404);
  const [email, password] = ['bo@staff.test', 'a long enough phrase'];
  const { link } = await (
    await addStaff(market)
  ).run('staff invite', { email, name: 'Bo Test', role: 'support' });
  expect((await answer('/office')).headers.get('content-security-policy')).toContain("default-src 'none'");
  for (const path of ['/office/api/none', '/office/assets/none.js', '/office/assets/..%2Findex.html'])
    expect([path, (await answer(path)).status]).toEqual([path, 404]);

  const office = await openOffice(market, null);
  const { page } = office;
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Welcome, Bo Test' })).toBeVisible();
  await office.look('invitation');
  const uri = await scan(await page.getByRole('img', { name: /QR code/ }).screenshot());
  const secret = new URL(uri).searchParams.get('secret') ?? '';
  expect((await page.locator('code').innerText()).replaceAll(' ', '')).toBe(secret);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByLabel('The same password again').fill('something else');
  await page.getByLabel('Six-digit code').fill(appCode(secret, market.clock.now()));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The two passwords differ.');
  await page.getByLabel('The same password again').fill(password);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'What is waiting' })).toBeVisible();

  await test.step('their role hides what it may not do', async () => {
    await office.goTo('/audit');
    await expect(page.getByText('Your role does not open this page')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Audit' })).toHaveCount(0);
    await office.goTo('/settings');
    await expect(page.getByText('Purchase fee')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Change/ })).toHaveCount(0);
  });

  await test.step('an idle session ends, and signing in returns to the same screen', async () => {
    market.clock.advance(IDLE_MS + STEP_MS);
    await page.getByRole('link', { name: 'Messages' }).click();
    await expect(page.getByText('Your session has ended')).toBeVisible();
    await page.getByLabel('E-mail address').fill(email);
    await page.getByLabel('Password').fill(password);
    await page.getByLabel('Six-digit code').fill(wrongAppCode(secret, market.clock.now()));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toBeVisible();
    await page.getByLabel('Six-digit code').fill(appCode(secret, market.clock.now()));
    await page.keyboard.press('Enter');
    await expect(page.getByText('No message is waiting')).toBeVisible();
    await page.getByRole('button', { name: 'Sign out' }).click();
    await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  });
});

test('an administrator answers a message, changes settings, imports rates and audits', async ({
  openOffice,
}) => {
  await using market = await startMarket();
  await addSampleStaff(market.context);
  await transact(market.context, addSampleMessages);
  await market.addMember();
  const office = await openOffice(market, null);
  const { page, dialog } = office;
  const button = (name) => page.getByRole('button', { name, exact: true });
  await office.goTo('/');
  await office.look('sign-in');
  await page.getByRole('button', { name: 'Ada Sample' }).click();

  await test.step('messages', async () => {
    const waiting = page.getByRole('link', { name: '2 Messages to answer' });
    await expect(waiting).toBeVisible();
    await office.look('waiting');
    await waiting.click();
    const row = page.getByRole('row', { name: /Maud Sample/ });
    await expect(row.getByRole('link')).toHaveAttribute('href', /^mailto:maud@visitor\.example\?subject=Re/);
    await office.look('messages');
    await office.run(row.getByRole('button'));
    await expect(row).toHaveCount(0);
    await expect(page.locator('.office-menu [aria-current] b')).toHaveText('1');
  });

  await test.step('settings', async () => {
    await office.goTo('/settings');
    await button('Change: Sale fee').click();
    await office.fill({ 'New value': '75' });
    await button('Review').click();
    await expect(dialog.getByRole('alert')).toHaveText('It must be from 0% to 50%.');
    await expect(dialog.getByLabel('New value')).toBeFocused();
    await office.look('form');
    await office.fill({ 'New value': '1,5' });
    await button('Review').click();
    await expect(dialog).toContainText('Sale fee: 1.5%');
    expect((await readSettings(market.context)).sale_fee_bps).toBe(0);

    // The answer is lost on its way back, and the colleague confirms again.
    await page.route('**/settings/set', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button('Confirm').click();
    await expect(dialog.getByRole('alert')).toContainText('did not answer');
    await button('Confirm').click();
    await expect(dialog).toContainText('Before: 0%');
    await office.finish();

    await office.run('Change: Licence number', { 'New value': 'L-1' });
    await office.run('Remove: Licence number');
    await button('Change: IBAN').click();
    await office.fill({ 'New value': 'FR76 3000 6000 0112 3456 7890 189' });
    await button('Review').click();
    await expect(button('Send for approval')).toBeVisible();
    await office.look('review');
    expect(await office.finish()).toContain('Sent for approval');
    expect(await readSettings(market.context)).toMatchObject({
      sale_fee_bps: 150,
      licence_number: null,
      bank_iban: null,
    });
    await page.emulateMedia({ colorScheme: 'light' });
    await office.look('settings');
    await page.emulateMedia({ colorScheme: 'dark' });
  });

  await test.step('rates', async () => {
    await market.setRate(1.1234);
    await office.goTo('/rates');
    await expect(fact(page, 'Rate in force')).toContainText('1 EUR = 1.1234 USD');
    await office.look('rates');
    await button('Import rates').click();
    const buffer = Buffer.from('Date,USD\n2026-03-10,1.2\n2026-03-09,1.19\n');
    await office.fill({ File: { name: 'rates.csv', mimeType: 'text/csv', buffer } });
    await office.look('upload');
    expect(await office.finish()).toContain('1 added, 1 corrected');
  });

  await test.step('audit', async () => {
    await office.goTo('/audit');
    await button('Run the audit').click();
    await expect(fact(page, 'Result')).toContainText('Passed');
    await market.context.db.updateTable('balances').set({ available: 1000_01 }).execute();
    await button('Run it again').click();
    await expect(page.getByRole('row', { name: /100,001 100,000/ }).first()).toBeVisible();
    await page.setViewportSize({ width: 900, height: 700 });
    await office.look('audit');
  });
});

test('a form finds a painting by its title, and a member by their name', async ({ openOffice }) => {
  await using market = await startMarket();
  for (const title_en of ['Blue Harbour', 'Red Harbour', 'Orchard']) await market.addPainting({ title_en });
  await (await addStaff(market)).run('consignors add', { name: 'Test Estate' });
  const office = await openOffice(market, 'operations');
  const { page, dialog } = office;
  await office.goTo('/consignors/C0001');
  await page.getByRole('button', { name: 'Consign a painting' }).click();
  await expect(dialog.getByRole('combobox')).toBeFocused();
  await page.keyboard.type('harb');
  await expect(dialog.getByRole('option')).toHaveText([/Blue Harbour.*P0001/, /Red Harbour.*P0002/]);
  await office.look('picker');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(dialog.getByRole('combobox')).toHaveValue('P0002');
  await expect(dialog.getByRole('status')).toHaveText('Red Harbour, Test Artist');
  await office.fill({ Commission: '10' });
  expect(await office.finish()).toContain('P0002');

  const { email } = await market.addMember({ last_name: 'Quillon' });
  await office.goTo('/deposits');
  await page.getByRole('button', { name: 'Adjust a wallet' }).click();
  await dialog.getByLabel('Member', { exact: true }).fill('quil');
  await dialog.getByRole('option', { name: /Test Quillon/ }).click();
  await expect(dialog.getByLabel('Member', { exact: true })).toHaveValue(email);
});

import { expect } from '@playwright/test';
import { latestCode, PASSWORD, wrongCode } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, shownCode, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

async function openWindow(launch, market) {
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.resize(1280, 860);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (label) => page.getByLabel(label, { exact: true });
  return {
    terminal,
    page,
    button,
    field,
    link: (name) => page.getByRole('main').getByRole('link', { name, exact: true }),
    toast: (text) => expect(page.locator('.bp6-toast', { hasText: text })).toBeVisible(),
    go: (path) => goTo(page, path),
    expectAt: (path) => expect.poll(() => new URL(page.url()).hash.split('?')[0]).toBe(`#${path}`),
    async look(name) {
      await terminal.screenshot(`registration-${name}`);
      await expectTidy(page);
    },
    async logIn(email, password) {
      await field('E-mail').fill(email);
      await field('Password').fill(password);
      await page.keyboard.press('Enter');
    },
  };
}

test('a visitor who wants to buy registers, verifies, and comes back to the purchase', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const painting = await market.addPainting();
  const taken = await market.addMember();
  const { terminal, page, button, field, link, toast, go, expectAt, look, logIn } = await openWindow(
    launch,
    market,
  );
  const faults = page.locator('form').getByRole('alert');

  await test.step('Buy asks for a sign-in, which leads to the chooser and the form', async () => {
    await go(`/buy?painting_id=${painting.id}`);
    await expectAt('/login');
    await look('login');
    await link('Create an account').click();
    await expect(button('Quick sign-up')).toBeVisible();
    await look('chooser');
    await button('Register').click();
  });

  await test.step('every fault shows at the first try', async () => {
    await field('Last name').fill('R2-D2');
    await field('E-mail').fill('zoe@');
    await field('Password').fill('nothing special');
    await field('Confirm password').fill('something else');
    await field('Phone number').fill('12345678901234567890');
    await expect(field('Phone number')).toHaveValue('123456789012345');
    await field('Phone number').fill('12345');
    await field('Day').fill('4');
    await field('Month').selectOption('May');
    await field('Year').fill(String(new Date().getFullYear() - 17));
    await button('Create my account').click();
    await expect(faults).toHaveText([
      'Fill in this field',
      'Use only letters, spaces, hyphens, apostrophes and full stops',
      'Enter a valid e-mail address',
      'The password must have at least one special character',
      'The passwords do not match',
      'Fill in this field',
      'Invalid number',
      'You must be at least 18 years old',
      'Tick both boxes to continue',
    ]);
    await look('faults');
    await expectAccessible(page);
  });

  await test.step('the country is found without its accent, and presets the currency', async () => {
    const country = page.getByRole('combobox', { name: 'Country' });
    await field('Phone number').clear();
    await country.fill('COTE d');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Côte d’Ivoire']);
    await look('country');
    await page.getByRole('option', { name: 'Côte d’Ivoire' }).click();
    await expect(field('Dial code')).toHaveValue('CI +225');
    await expect(field('Account currency')).toHaveValue('USD');
    await country.pressSequentially('germ');
    await page.keyboard.press('Enter');
    await expect(country).toHaveValue('Germany');
    await expect(field('Account currency')).toHaveValue('EURO');
    await field('Account currency').selectOption('USD');
    await field('Phone number').fill('+33 6 39 98 12 34');
    await expect(field('Dial code')).toHaveValue('FR +33');
  });

  await test.step('neither reading the terms nor a taken address loses the form', async () => {
    await field('First name').fill('Zoé');
    await field('Last name').fill("O'Brien-Müller");
    await field('E-mail').fill(taken.email);
    await field('Password').fill(PASSWORD);
    await field('Confirm password').fill(PASSWORD);
    await field('Year').fill('1990');
    await button('Read').first().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await look('terms');
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await page.getByText('I accept the terms of use').click();
    await page.getByText('I accept the privacy policy').click();
    await button('Create my account').click();
    await expect(faults).toHaveText([
      'This e-mail address already has an account. Log in, or use another address.',
    ]);
    await field('E-mail').fill('ZOE@EXAMPLE.TEST ');
  });

  await test.step('registering keeps the language', async () => {
    await button('FR').click();
    await terminal.resize(900, 800);
    await look('form-fr');
    await terminal.resize(1280, 860);
    await button('Créer mon compte').click();
    await expectAt('/verify-email');
    await toast('Un code de vérification a été envoyé à votre adresse e-mail.');
    await look('verify-fr');
    await button('EN').click();
  });

  await test.step('the address is verified, then the phone, over the purchase', async () => {
    const code = await latestCode(market.url, 'zoe@example.test');
    const entries = await page.evaluate(() => history.length);
    await expect(button('Zoé')).toHaveCount(0);
    await field('Verification code').press('Enter');
    await expect(faults).toHaveText(['Enter the 6-digit code']);
    await field('Verification code').fill(wrongCode(code));
    await page.keyboard.press('Enter');
    await expect(faults).toHaveText(['This is not the code that we sent.']);
    await field('Verification code').fill(code);
    await page.keyboard.press('Enter');
    await expectAt('/buy');
    expect(page.url()).toContain(painting.id);
    expect(await page.evaluate(() => history.length)).toBe(entries);

    const dialog = page.getByRole('dialog');
    await field('Verification code').fill(await shownCode(dialog));
    await look('phone');
    await button('Confirm').click();
    await toast('Your phone number is verified.');
    await expect(dialog).toHaveCount(0);
    expect(await terminal.bridge('run', 'terminal.state')).toMatchObject({
      value: {
        member: { last_name: "O'Brien-Müller", country: 'DE', birth_date: '1990-05-04', curr: 'USD' },
      },
    });
  });

  await test.step('a member is kept from guest pages and unknown paths', async () => {
    for (const path of ['/login', '/register', '/connexion', '/verify-email', '/user/nowhere']) {
      await go(path);
      await expectAt('/user/workspace');
    }
  });

  await test.step('Remember me keeps the address until it is unticked', async () => {
    const logOut = async () => {
      await button('Zoé').click();
      await page.getByRole('menuitem', { name: 'Log out' }).click();
      await page.getByRole('button', { name: 'Keep the copy and log out' }).click();
      await toast('You have been logged out.');
      await expectAt('/login');
    };
    await logOut();
    for (const expected of ['zoe@example.test', '']) {
      await page.getByText('Remember me').click();
      await logIn('ZOE@example.test ', PASSWORD);
      await expectAt('/user/workspace');
      await toast('You are logged in.');
      await logOut();
      await expect(field('E-mail')).toHaveValue(expected);
    }
  });
  expect(terminal.errors).toEqual([]);
});

test('a quick sign-up stays on its page, and its mailed password must be changed', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const painting = await market.addPainting();
  const unverified = await market.addMember({ email_verified_at: null });
  const { terminal, page, button, field, link, toast, go, expectAt, look, logIn } = await openWindow(
    launch,
    market,
  );
  const paintingPath = `/secondary-market/details/${painting.id}`;

  await go(paintingPath);
  await button('Quick sign-up').click();
  await field('First name').fill('明');
  await field('Last name').fill('李明');
  await field('E-mail').fill('LI@EXAMPLE.TEST ');
  await button('Sign up').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Tick both boxes to continue');
  await look('quick');
  await page.getByText('I accept the terms of use').click();
  await page.getByText('I accept the privacy policy').click();
  await button('Sign up').click();
  await toast('You are logged in. Your one-time password has been sent to your e-mail address.');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAt(paintingPath);

  await test.step('an unverified member is led to the code, and can log out there', async () => {
    await go('/user/history');
    await expectAt('/verify-email');
    await button('Log out').click();
    await expectAt('/login');
  });

  await test.step('signing in unverified sends a code', async () => {
    await go('/connexion');
    await expect(link('Create an account')).toBeVisible();
    await look('connexion');
    await link('Log in').click();
    await logIn(unverified.email, PASSWORD);
    await expect(page.getByText(`that we sent to ${unverified.email}`)).toBeVisible();
    await field('Verification code').fill(await shownCode(page.getByRole('main')));
    await button('Log out').click();
    await expectAt('/login');
  });

  await test.step('the mailed password leads to the change page, and no further', async () => {
    const mail = JSON.stringify(await market.call('practice.inbox', { to: 'li@example.test' }));
    await logIn('li@example.test', /(?:\w{4}-){3}\w{4}/.exec(mail)?.[0]);
    await expectAt('/change-password');
    await go('/user/history');
    await expectAt('/change-password');
  });
  expect(terminal.errors).toEqual([]);
});

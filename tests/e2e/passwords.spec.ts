import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { findResetToken, resetLink } from '#shared/rules/reset-link.ts';
import { HOUR_MS } from '#shared/time.ts';
import { startMarket } from '#tests/support/market.ts';
import { expectAccessible, expectTidy, goTo } from '#tests/support/screens.ts';
import { launchCommand, test } from '#tests/support/terminal.ts';

const NEW = 'a new password!';
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const newestToken = async (market, to) =>
  findResetToken((await market.call('practice.inbox', { to }))[0].text) ?? '';

/** Fills the fields by name, and submits their form. */
async function submit(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values))
    await page.locator(`main input[name="${name}"]`).fill(value);
  await page.keyboard.press('Enter');
}

test('a forgotten password is reset by a clicked, pasted or opened link', async ({ launch }) => {
  await using market = await startMarket();
  const { email, password } = await market.addMember();
  const terminal = await launch({ server: market.url });
  const { page, home } = terminal;
  const go = (to) => goTo(page, to);
  const choose = (again = NEW) => submit(page, { new_password: NEW, confirm_new_password: again });
  async function look(name) {
    await expectTidy(page);
    await terminal.screenshot(`password-${name}`);
  }

  await expect(heading(page)).toBeVisible();
  await go('/email-confirm');
  await expect(page).toHaveURL(/#\/login$/);
  await go('/forgot');
  await expect(heading(page)).toHaveText('Forgot your password?');
  await submit(page, { email: `${email.toUpperCase()} ` });
  const mailed = page.getByRole('link', { name: /^cimaise:/ });
  await expect(mailed).toBeVisible();
  await look('sent');
  await expectAccessible(page);

  await test.step('the link expires while its form is open', async () => {
    await mailed.click();
    await expect(heading(page)).toHaveText('Choose a new password');
    await choose('another one!');
    await expect(page.getByText('The passwords do not match')).toBeVisible();
    await look('reset');
    market.clock.advance(HOUR_MS);
    await choose();
    await expect(heading(page)).toHaveText('This link no longer works');
    await look('expired');
  });

  await test.step('a resent token is pasted', async () => {
    await page.getByRole('link', { name: 'Ask for a new link' }).click();
    await submit(page, { email });
    await page.getByRole('button', { name: 'Send the link again' }).click();
    await expect.poll(() => market.call('practice.inbox', { to: email })).toHaveLength(3);
    const token = await newestToken(market, email);
    const paste = page.getByLabel('paste it or its token');
    await paste.fill(token.slice(1));
    await paste.press('Enter');
    await expect(page.getByText('This is not a whole reset link')).toBeVisible();
    await paste.fill(` ${token} `);
    await paste.press('Enter');
    await choose();
    await expect(page).toHaveURL(/#\/login$/);
    await expect(page.locator('main input[name="email"]')).toHaveValue(email);

    const { args, env } = launchCommand({ server: market.url, home });
    await promisify(execFile)(
      await terminal.app.evaluate(() => process.execPath),
      [...args, resetLink(token)],
      { env },
    );
    await expect(heading(page)).toHaveText('This link no longer works');
    expect(readFileSync(path.join(home, 'logs/main.log'), 'utf8')).not.toContain(token);
  });

  await test.step('after failures, the captcha is solved unseen', async () => {
    const fail = async () => (await market.send('session.signIn', { email, password })).code;
    for (let done = 0; done < 5; done++) expect(await fail()).toBe('wrong_credentials');
    expect(await fail()).toBe('captcha_required');
    await page.getByRole('link', { name: 'Back to login' }).click();
    await submit(page, { email, password: NEW });
    await expect(page.getByText('You are logged in.')).toBeVisible({ timeout: 30_000 });
  });

  await test.step('a member who opens their link, as macOS sends it, is logged out', async () => {
    await go('/change-password');
    await page.getByRole('button', { name: 'Get a reset link' }).click();
    await expect(heading(page)).toHaveText('Check your e-mail');
    const link = resetLink(await newestToken(market, email));
    await terminal.app.evaluate(({ app }, url) => app.emit('open-url', { preventDefault() {} }, url), link);
    await choose();
    await expect(page).toHaveURL(/#\/login$/);
    expect(await terminal.bridge('run', 'terminal.state')).toMatchObject({
      value: { member: null, notices: [] },
    });
  });
  expect(terminal.errors).toEqual([]);
});

test('a link launches the terminal, and a mailed password is changed, in French', async ({ launch }) => {
  await using market = await startMarket();
  const { email, password } = await market.addMember({
    language: 'fr',
    temporary_password_until: market.clock.now() + HOUR_MS,
  });
  await market.call('password.forgot', { email });
  const link = resetLink(await newestToken(market, email));
  const terminal = await launch({ server: market.url, language: 'fr', args: [link] });
  const { page } = terminal;
  await expect(heading(page)).toHaveText('Nouveau mot de passe');
  await expect(page.locator('main').getByLabel('E-mail')).toHaveValue(email);
  await terminal.screenshot('password-reset-fr');

  await page.evaluate(() => void (location.hash = '/change-password'));
  await expect(page).toHaveURL(/#\/login$/);
  await page.locator('input[name="password"]').waitFor();
  await submit(page, { email, password });
  await expect(page.getByText('Le mot de passe reçu est provisoire')).toBeVisible();
  await submit(page, { old_password: 'faux', new_password: NEW, confirm_password: NEW });
  await expect(page.getByText('Le mot de passe est incorrect.')).toBeVisible();
  await expectTidy(page);
  await terminal.screenshot('password-change-fr');
  await submit(page, { old_password: password });
  await expect(page.getByText('Votre mot de passe a été modifié.')).toBeVisible();
  await expect(page).not.toHaveURL(/change-password|login/);
  expect((await market.send('session.signIn', { email, password: NEW })).status).toBe(200);
  expect(terminal.errors).toEqual([]);
});

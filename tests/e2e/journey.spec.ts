import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { formatCount, formatMoney } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { apiClient, registerMember, wrongCode } from '../support/api.ts';
import { buyButton, closeReceipt } from '../support/buying.ts';
import { sampleData, temporaryFolder } from '../support/folders.ts';
import { expectLoaded, fact, shownCode } from '../support/screens.ts';
import { runServerCommand, startServerProcess } from '../support/server-process.ts';
import { test } from '../support/terminal.ts';

const folder = temporaryFolder();
const data = ['--data', path.join(folder.path, 'market')];
test.afterAll(folder.remove);

async function operate(...args) {
  const { code, stderr } = await runServerCommand([...args, ...data]);
  expect(code, stderr).toBe(0);
}

const euros = (cents) => formatMoney(money(cents, 'EURO'), 'en');

test('a member buys 21 parts, then reads and exports the books with the server stopped', async ({
  launch,
}) => {
  test.slow();
  const catalogue = sampleData('paintings/paintings.csv');
  if (catalogue) {
    await operate('import', catalogue, '--price', '25', '--currency', 'EURO', '--open');
    await operate('rates', 'import', sampleData('fx/eurofxref-hist.csv'));
  }
  await using server = await startServerProcess([...data, '--practice']);
  const member = await registerMember(server.url, { first_name: 'Zoé', curr: 'EURO' });
  const { paintings, total } = await apiClient(server.url).call('paintings.list', {
    type: 'primary',
    currency: 'EURO',
  });
  const painting = paintings.find((each) => each.market === 2 && each.listing_price.currency === 'EURO');
  if (catalogue) expect([total, painting.listing_price.cents]).toEqual([24, 25_00]);
  const title = painting.title.en;
  const price = 21 * painting.listing_price.cents;
  const funds = await member.wallet();

  const terminal = await launch({ server: server.url });
  const { page } = terminal;
  const row = page.getByRole('row', { name: title });
  const open = (name) =>
    page.getByRole('navigation', { name: 'My account' }).getByRole('link', { name }).click();
  async function look(name, at = terminal) {
    await expectLoaded(at.page);
    await at.screenshot(`journey-${name}`);
  }

  await test.step('sign in', async () => {
    await terminal.resize(1440, 900);
    await look('1-home');
    await page.getByRole('link', { name: 'Log in' }).click();
    await page.getByRole('main').getByRole('link', { name: 'Log in' }).click();
    await page.getByLabel('E-mail', { exact: true }).fill(` ${member.email.toUpperCase()} `);
    await page.getByLabel('Password', { exact: true }).fill('not the password!');
    await page.keyboard.press('Enter');
    await expect(page.getByText('The e-mail address or the password is incorrect.')).toBeVisible();
    await look('2-login');
    await page.getByLabel('Password', { exact: true }).fill(member.password);
    await page.keyboard.press('Enter');
    await expect(page.locator('.bp6-toast')).toHaveText(['You are logged in.']);
    await expect(page).toHaveURL(/#\/user\/workspace$/);
    await open('Portfolio');
    await expect(page.getByText('Your wall is still bare')).toBeVisible();
    await expect(fact(page, 'Wallet')).toHaveText(euros(funds));
  });

  await test.step('quantities that cannot be bought are refused', async () => {
    await open('Market');
    await page.getByRole('searchbox').fill(title);
    await row.getByRole('link', { name: title }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
    await look('3-painting');
    await page.getByRole('link', { name: 'Buy now' }).click();
    for (const [typed, message] of [
      ['0', 'Enter a number of parts'],
      ['-1', 'cannot be negative'],
      ['1.5', 'must be a whole number'],
      [String(painting.available_part + 1), 'the number available is'],
    ]) {
      await page.getByLabel('Parts', { exact: true }).fill(typed);
      await buyButton(page).click();
      await expect(page.getByRole('main').getByRole('alert')).toContainText(message);
    }
    expect(await member.wallet()).toBe(funds);
  });

  const reference = await test.step('buy 2 cm² + 3 parts, with a wrong code first', async () => {
    await page.getByLabel('Square centimetres', { exact: true }).fill('2');
    await page.getByLabel('Parts', { exact: true }).fill('3');
    await expect(fact(page, 'Quantity')).toHaveText('2 cm² + 3 parts = 21 parts');
    await expect(fact(page, 'Total')).toHaveText(euros(price));
    await expect(fact(page, 'Wallet afterwards')).toHaveText(euros(funds - price));
    await look('4-order');
    await buyButton(page).dblclick();

    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText(`ending in ${member.phone.slice(-5)}`);
    const code = await shownCode(dialog);
    const reserved = await fact(page, 'Reference').innerText();
    await page.keyboard.type(`${wrongCode(code)}\n`);
    await expect(dialog.getByRole('alert')).toHaveText('This is not the code that we sent.');
    await look('5-wrong-code');
    await page.keyboard.type(`${code}\n`);
    await expect(fact(dialog, 'Paid')).toHaveText(euros(price));
    await terminal.screenshot('journey-6-success');
    return reserved;
  });

  await test.step('wallet, portfolio, availability and history agree to the cent', async () => {
    await closeReceipt(page, 21);
    await open('Portfolio');
    await expect(fact(page, 'Wallet')).toHaveText(euros(funds - price));
    await expect(fact(page, 'Portfolio value')).toHaveText(euros(price));
    await expect(row).toContainText('2 cm² + 3 parts');
    await look('7-portfolio');
    await open('Market');
    await expect(page.getByRole('table', { name: 'Works' })).toBeVisible();
    await expect(row.locator('[data-figure=weight]')).toHaveText('100.00%');
    await expect(row.locator('[data-figure=available]')).toHaveText(
      formatCount(painting.available_part - 21, 'en'),
    );
    await look('8-market');
    await open('History');
    await expect(row.getByRole('cell').first()).toHaveText(reference);
    await expect(row.getByRole('cell').nth(5)).toHaveText(euros(price));
    await look('9-history');
    expect(await member.wallet()).toBe(funds - price);
    await operate('audit');
    expect(terminal.errors).toEqual([]);
  });

  await test.step('offline, the member is still signed in, sees the portfolio and exports the purchase', async () => {
    await terminal.close();
    await server.stop();
    const again = await terminal.relaunch();
    await expect(again.page.getByRole('button', { name: 'Zoé' })).toBeVisible();
    await expect(again.page.getByRole('region', { name: 'Watchlist' })).toContainText(title);
    await again.page.getByRole('link', { name: 'Portfolio', exact: true }).click();
    await expect(again.page.getByRole('heading', { level: 1 })).toHaveText('Portfolio');
    await expect(again.page.getByText(/^Offline: figures as of/)).toBeVisible();
    await expect(fact(again.page, 'Wallet')).toHaveText(euros(funds - price));
    await expect(fact(again.page, 'Portfolio value')).toHaveText(euros(price));
    await expect(again.page.getByRole('row', { name: title }).locator('img')).toBeVisible();
    await look('10-offline', again);

    await again.page.getByRole('link', { name: 'Market', exact: true }).click();
    const kept = again.page.getByRole('main');
    await expect(kept).toContainText('Offline: figures as of');
    await kept.getByRole('searchbox').fill(title);
    await expect(kept.getByRole('row', { name: title })).toBeVisible();
    await look('11-offline-market', again);

    const file = path.join(folder.path, 'purchases.csv');
    await again.answerSaveDialog(file);
    await again.page.getByRole('link', { name: 'History' }).click();
    await again.page.getByRole('button', { name: 'Download' }).click();
    await expect(again.page.getByText('1 row saved to purchases.csv')).toBeVisible();
    const [, ...lines] = readFileSync(file, 'utf8').trim().split('\n');
    expect(lines).toHaveLength(1);
    for (const part of [reference, title, ',21,', (price / 100).toFixed(2)]) expect(lines[0]).toContain(part);
    expect(again.errors).toEqual([]);
  });
});

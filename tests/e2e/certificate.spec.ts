import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { findCode } from '#shared/certificates/statement.ts';
import { PASSWORD } from '../support/api.ts';
import { forge, purchaseWithPicture } from '../support/certificates.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, fact, goTo, openFromRail } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a certificate is saved and verified offline, refused once altered, and shown as sold', async ({
  launch,
}) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  const { work, buyer, reference_id } = await purchaseWithPicture(market, {
    painting: { total_parts: 22 },
    order: { owner: '李明', accept_responsibility: true },
  });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const shown = (text) => expect(page.getByText(text)).toBeVisible({ timeout: 30_000 });
  const choose = (file) => page.locator('input[type=file]').setInputFiles(file);
  async function save(name) {
    const file = path.join(terminal.home, name);
    await terminal.answerSaveDialog(file);
    await page.getByRole('button', { name: `Save the certificate of ${reference_id}` }).click();
    await shown(`Certificate saved to ${name}`);
    return file;
  }
  async function paste(text) {
    await page.getByLabel('Or paste the text').fill(text);
    await page.getByRole('button', { name: 'Verify', exact: true }).click();
  }
  await terminal.bridge('api', 'session.signIn', { email: buyer.email, password: PASSWORD });
  await page.getByRole('link', { name: 'History' }).click();
  const file = await save('online.pdf');
  const code = findCode(readFileSync(file, 'latin1'));
  await terminal.screenshot('certificate-history');

  await test.step('offline, it is saved again and verified', async () => {
    await market.pause();
    expect(readFileSync(await save('offline.pdf')).equals(readFileSync(file))).toBe(true);
    await openFromRail(page, 'History', 'Verify a certificate');
    await choose(file);
    await shown('Genuine certificate');
    await expect(fact(page, 'Holder')).toHaveText('李明');
    await shown('Offline: whether these parts have since been sold is not known.');
    await expect(page.locator('.certificate-intact')).toHaveCount(0);
    await terminal.screenshot('certificate-genuine');
  });

  await test.step('what is not genuine is told apart', async () => {
    appendFileSync(file, '% edited\n');
    await choose(file);
    await shown('This PDF is not the original');
    await paste(forge(code, { parts: 22 }));
    await shown('This certificate has been altered');
    await paste(forge(code, { marketplace: 'f'.repeat(24) }));
    await shown('names another marketplace');
    await paste('a shopping list');
    await shown('No certificate code was found');
    writeFileSync(file, Buffer.alloc(20_000_001));
    await choose(file);
    await shown('The limit is 20 MB');
  });

  await test.step('online, a visitor learns that some parts were sold', async () => {
    await market.resume();
    const other = await market.addMember();
    await other.buy(work.id, 1);
    await buyer.sell(work.id, 6);
    await other.buy(work.id, 6);
    await terminal.bridge('run', 'terminal.reconnect');
    await terminal.bridge('run', 'session.signOut');
    await expect(page.locator('input[name=password]')).toBeVisible();
    await goTo(page, '/home');
    await page.getByRole('link', { name: 'Verify a certificate' }).click();
    await paste(code.replaceAll(/.{70}/g, '$&\n'));
    await shown('Still held: 15 of 21.');
    const headline = page.locator('.certificate-verdict h2');
    await expect(headline).toHaveText(['Some of these parts have been sold, given or taken back']);
    await choose(path.join(terminal.home, 'offline.pdf'));
    await shown('its page has not been changed');
    await expect(headline).toHaveText(['Some of these parts have been sold, given or taken back']);
    await expectAccessible(page);
    await terminal.bridge('run', 'preferences.update', { language: 'fr' });
    await shown('Certaines de ces parts ont été vendues, données ou reprises');
    await expectTidy(page);
    await terminal.screenshot('certificate-sold-fr');
  });
  expect(terminal.errors).toEqual([]);
});

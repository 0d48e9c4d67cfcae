import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from '@playwright/test';
import { openPainting } from '../support/buying.ts';
import { purchaseWithPicture } from '../support/certificates.ts';
import { give } from '../support/gifts.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member gives parts, accepts others, and saves their deed and certificate', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { work, buyer } = await purchaseWithPicture(market, { member: { first_name: 'Ada' } });
  const friend = await market.addMember({ first_name: 'Ben' });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const dialog = page.getByRole('dialog');
  const button = (name, within = page.getByRole('main')) => within.getByRole('button', { name, exact: true });
  async function look(name) {
    for (const language of ['fr', 'en']) {
      await terminal.bridge('run', 'preferences.update', { language });
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expectTidy(page);
      await terminal.screenshot(`gifts-${name}-${language}`);
    }
  }
  async function saved(name) {
    const file = test.info().outputPath(`${name}.pdf`);
    await terminal.answerSaveDialog(file);
    await page
      .getByRole('button', { name: `Save the ${name} of` })
      .first()
      .click();
    await expect(page.getByText(`saved to ${path.basename(file)}`)).toBeVisible({ timeout: 20_000 });
    return execFileSync('pdftotext', [file, '-'], { encoding: 'utf8' });
  }

  await openPainting(terminal, buyer, work.id);
  await button('Give parts').click();
  await dialog.getByLabel('Parts', { exact: true }).fill('22');
  await expect(dialog.getByRole('alert')).toContainText('is 21');
  await dialog.getByLabel('Parts', { exact: true }).fill('9');
  await dialog.getByLabel('e-mail address').fill(friend.email);
  await dialog.getByLabel('Message').fill('Happy birthday');
  await look('form');
  await button('Get the code', dialog).click();
  await dialog.getByLabel('Verification code').waitFor();
  await dialog.getByLabel('Verification code').fill(await buyer.smsCode());
  await look('code');
  await button('Give 9 parts', dialog).click();
  await expect(page.getByRole('dialog', { name: 'Gift offered' })).toContainText(friend.email);
  await button('Close', dialog).click();

  await goTo(page, '/user/today');
  const [{ reference_id }] = (await friend.call('gifts.list')).gifts;
  await friend.call('gifts.accept', { reference_id });
  await give(market, friend, work, 2, buyer.email, { message: 'Two for you, 山本', declared_value: 40 });
  await expect(page.getByRole('main')).toContainText('Ben Member offers you 2 parts');
  await page.getByRole('link', { name: 'Answer' }).click();
  await expect(button('Accept')).toBeVisible();
  await look('list');
  await expectAccessible(page);
  await button('Accept').click();
  await button('Accept the gift', dialog).click();
  await expect(dialog).toHaveCount(0);
  await expect(button('Accept')).toHaveCount(0);
  expect(await saved('deed')).toMatch(/Deed of Gift[^]*Ben Member[^]*Ada Member[^]*€40\.00[^]*Two for you/);
  expect(await saved('certificate')).toContain('records a gift');
  expect((await buyer.call('books.portfolio')).quantity).toBe(14);

  // The two parts were worth €50 and cost €40, which the unrealised gain shows and the total takes back.
  await goTo(page, '/user/returns');
  await expect(page.locator('.returns-summary')).toContainText('with dividends, and on gifts: -€10.00');
  await look('returns');
});

import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { transact } from '#server/platform/context.ts';
import { recordDeath } from '#server/works/estates/deaths.ts';
import { shareEstate } from '#server/works/estates/sharing.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { startMarket } from '../support/market.ts';
import { expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('an heir saves their certificate, and names a beneficiary', async ({ launch }) => {
  const died = Date.now() - DAY_MS;
  await using market = await startMarket({ now: died });
  const painting = await market.addPainting();
  const [ada, { id, email, password }] = [await market.addMember(), await market.addMember()];
  await ada.buy(painting.id, 9);
  market.clock.advance(DAY_MS);
  await transact(market.context, async (tx) => {
    await recordDeath(tx, ada.id, utcDay(died));
    await shareEstate(tx, ada.id, [{ heir_id: id, weight: 1 }]);
  });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  expect(await terminal.bridge('api', 'session.signIn', { email, password })).toMatchObject({ ok: true });
  await goTo(page, '/user/profile');
  const panel = (name) => page.locator('section', { has: page.getByRole('heading', { name }) }).last();

  const file = test.info().outputPath('inherited.pdf');
  await terminal.answerSaveDialog(file);
  await panel('Inherited parts').getByRole('button').click();
  await expect(page.getByText('inherited.pdf')).toBeVisible({ timeout: 20_000 });
  expect(execFileSync('pdftotext', [file, '-'], { encoding: 'utf8' })).toContain('records an inheritance');

  await page.getByRole('button', { name: 'Add a beneficiary' }).click();
  await panel('Beneficiaries').getByLabel('Full name').fill('Cy Example');
  await panel('Beneficiaries').getByLabel('Current password').fill(password);
  await page.getByRole('button', { name: 'Record these wishes' }).click();
  await expect(page.getByText('Your beneficiaries have been saved.')).toBeVisible();
  for (const language of ['fr', 'en']) {
    await terminal.bridge('run', 'preferences.update', { language });
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expectTidy(page);
    await terminal.screenshot(`inheritance-${language}`);
  }
});

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from '@playwright/test';
import { transact } from '#server/platform/context.ts';
import { settleOffer } from '#server/works/settlements/settle.ts';
import { openPainting, showPainting } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, fact, goTo } from '../support/screens.ts';
import { voteOnOffer } from '../support/settlements.ts';
import { test } from '../support/terminal.ts';

test('a holder sees their painting sold, saves its closing statement, and finds their certificate retired', async ({
  launch,
}) => {
  await using market = await startMarket({ now: Date.now() });
  const { id, painting, members } = await onResale(market, ['USD', 'EURO']);
  const [holder] = members;
  const { reference_id } = (await holder.call('books.activity')).rows.at(-1);
  const { code } = await holder.call('certificate.issue', { reference_id });
  const costs = [{ label: 'Transport', cents: 900_00 }];
  await voteOnOffer(market, painting, members, { cents: 120_000_00, costs, resaleRight: true });
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await openPainting(terminal, holder, id);
  await transact(market.context, (tx) => settleOffer(tx, id));
  await market.runJobs();

  await expect(fact(page, 'Paid to your wallet')).toHaveText('$71,875.00');
  await expect(fact(page, 'Gain or loss')).toHaveText('+$71,750.00');
  await expect(page.getByRole('button', { name: 'Buy now' })).toHaveCount(0);
  await expectTidy(page);
  await expectAccessible(page);
  await terminal.screenshot('sold-en');

  await goTo(page, `/user/workspace?painting=${id}`);
  await expect(page.locator('.ticket')).toContainText('This painting was sold');
  await expect(page.getByRole('button', { name: 'Set an alert' })).toHaveCount(0);
  await terminal.screenshot('sold-workspace');
  await goTo(page, '/user/history?tab=sale');
  await expect(page.getByRole('row', { name: /Painting sold.*\$71,875\.00/ })).toBeVisible();
  await terminal.screenshot('sold-history');
  await goTo(page, '/verify-certificate');
  await page.getByLabel('Or paste the text').fill(code);
  await page.getByRole('button', { name: 'Verify', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'These parts are retired' })).toBeVisible();

  await terminal.bridge('run', 'preferences.update', { language: 'fr' });
  await showPainting(terminal, id);
  const file = path.join(terminal.home, 'closing.pdf');
  await terminal.answerSaveDialog(file);
  await page.getByRole('button', { name: 'Enregistrer le relevé de clôture' }).click();
  await expect(page.getByText('enregistré dans closing.pdf')).toBeVisible({ timeout: 20_000 });
  await terminal.screenshot('sold-fr');
  expect(execFileSync('pdftotext', ['-layout', file, '-'], { encoding: 'utf8' })).toMatch(
    /Droit de suite de l’artiste +-4\s100,00/,
  );
});

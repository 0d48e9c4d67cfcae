import { expect } from '@playwright/test';
import { startProxy } from '../electron/support/proxy.ts';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

/** A marketplace that calls its deposits and sales by other names. A sale of 3 parts has an effect that is new too. */
function later(_key, row) {
  if (!row?.lots) return row;
  const renamed = (kind, en, fr) => ({ ...row, kind, label: { en, fr } });
  if (row.kind === 'DEPOSIT')
    return renamed('X_ADJUSTMENT', 'Adjustment', 'Régularisation après le rapprochement du relevé bancaire');
  if (row.kind !== 'SALE') return row;
  return row.quantity === 3
    ? { ...renamed('X_SWAP', 'Parts exchanged', 'Échange de parts'), lots: 'swap' }
    : renamed('X_PAYOUT', 'Sale of the work', 'Vente de l’œuvre');
}

test('kinds of row that the terminal has never seen are booked, shown and announced', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { id, members } = await onResale(market, ['EURO', 'EURO'], 20);
  const [member, other] = members;
  await using proxy = await startProxy(market.url);
  proxy.rewrite(later);
  const terminal = await launch({ server: proxy.url });
  const { page } = terminal;
  const row = (text) => page.getByRole('row').filter({ hasText: text });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  for (const parts of [2, 3]) {
    await member.sell(id, parts, 12);
    await other.buy(id, parts);
  }
  await terminal.bridge('run', 'books.sync');
  await terminal.resize(900, 760);

  async function expectShown(name, where, texts) {
    for (const language of ['fr', 'en']) {
      await terminal.bridge('run', 'preferences.update', { language });
      await expect(where).toContainText(texts[language]);
      await expectTidy(page);
      await terminal.screenshot(`kinds-${name}-${language}`);
    }
  }

  const marked = { en: 'Unknown effect', fr: 'Effet inconnu' };
  for (const [name, path] of [
    ['finance', '/user/finance'],
    ['history', '/user/history?tab=all'],
  ]) {
    await goTo(page, path);
    await expectShown(name, row(/Parts exchanged|Échange de parts/), marked);
    await expect(row(marked.en)).toHaveCount(1);
    await expect(row('Sale of the work')).toContainText('+€24.00');
    await expect(row('Adjustment')).toBeVisible();
  }
  await expectAccessible(page);

  await goTo(page, '/user/returns');
  await expect(fact(page, 'Realised gain')).toContainText('+€4.00');
  await page.getByRole('button', { name: 'How this is computed: Total gain' }).click();
  await expect(page.getByText('Parts given or received count')).toContainText('+€6.00');
  await terminal.screenshot('kinds-returns-en');
  await page.keyboard.press('Escape');

  await goTo(page, '/user/statement');
  await expect(fact(page, 'Realised gain')).toContainText('+€4.00');
  await page.getByRole('tab', { name: 'Other movements' }).click();
  await expectShown('statement', page.locator('.statement tbody'), {
    en: 'Parts exchanged',
    fr: 'Échange de parts',
  });
  await expect(row('Parts exchanged')).toContainText('-€30.00');

  await page.getByRole('button', { name: /^Alerts/ }).click();
  await expect(page.getByRole('link', { name: /Sale of the work.*-2 parts.*\+€24\.00/ })).toBeVisible();
  await terminal.screenshot('kinds-alerts-en');
  expect(terminal.errors).toEqual([]);
});

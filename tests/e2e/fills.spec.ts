import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('an order is one line and one alert, and opens to its fills', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [member, other] = members;
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.resize(1280, 800);
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await goTo(page, '/user/history');
  const rows = page.locator('tr[aria-rowindex]');
  await expect(rows).toHaveCount(1);

  await other.sell(id, 2, 9);
  await other.sell(id, 3, 10);
  const { reference_id } = await member.bid(id, 8, 10);
  const alerts = async () => (await terminal.bridge('run', 'alerts.list', {})).value.alerts;
  await expect.poll(alerts).toMatchObject([{ news: { parts: 5 } }]);
  await other.sell(id, 1, 10);
  await expect.poll(alerts).toMatchObject([{ news: { parts: 6 } }]);
  await expect(rows).toHaveText([/3 fills.*€9\.67average6.*€58\.00$/, /€100\.00/]);
  await terminal.screenshot('fills-history');
  await member.call('order.cancel', { reference_id });

  await page.getByRole('tab', { name: 'Closed orders' }).click();
  await expect(page.getByRole('row', { name: reference_id })).toContainText(/Buy€10\.006 \/ 8Cancelled/);
  await expectTidy(page);
  await terminal.screenshot('fills-closed');
  await page.getByRole('button', { name: 'See fills' }).click();
  await expect(page.getByRole('dialog').locator('tbody tr')).toContainText(['€18.00', '€30.00', '€10.00']);
  await expectAccessible(page);
  await terminal.screenshot('fills-dialog');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await terminal.bridge('run', 'preferences.update', { language: 'fr' });
  await page.getByRole('button', { name: 'Voir les exécutions' }).click();
  await expect(page.getByRole('dialog')).toContainText('Exécutions de l’ordre');
  await terminal.screenshot('fills-dialog-fr');
  await page.getByRole('dialog').getByRole('button', { name: 'Fermer' }).click();
  await expectTidy(page);
  await terminal.screenshot('fills-closed-fr');
});

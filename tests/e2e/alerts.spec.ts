import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy } from '../support/screens.ts';
import { test, type RunningTerminal } from '../support/terminal.ts';

/** The desktop that runs the tests may have no notification server, so they are caught as they are shown. */
async function watchNotifications(terminal: RunningTerminal) {
  const { app } = terminal;
  await terminal.bridge('run', 'preferences.update', { notifications: true });
  await app.evaluate(({ Notification }) => {
    const shown: unknown[] = [];
    Reflect.set(globalThis, 'shown', shown);
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      shown.push(this);
    };
  });
  return () => app.evaluate(() => Reflect.get(globalThis, 'shown').map(({ body }) => body));
}

test('another member’s trade fires a price alert once, and not again after a restart', async ({ launch }) => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [me, seller, buyer] = members;
  const first = await launch({ server: market.url });
  const { page } = first;
  const shown = await watchNotifications(first);
  await first.bridge('api', 'session.signIn', { email: me.email, password: PASSWORD });

  await page.getByRole('button', { name: 'Set an alert' }).click();
  const threshold = page.getByRole('dialog', { name: 'Set an alert' }).getByLabel('Price of a part');
  await threshold.fill('9,50');
  await threshold.press('Enter');
  await expect(page.getByText('Enter a price above the current €10.00')).toBeVisible();
  await page.getByText('The last trade', { exact: true }).click();
  await threshold.fill('12');
  await first.screenshot('alert-dialog-en');
  await threshold.press('Enter');
  await expect(threshold).toBeHidden();
  await first.bridge('run', 'alerts.addRule', { painting_id: id, kind: 'below', cents: 5_00 });

  await seller.sell(id, 3, 12.5);
  await buyer.buy(id, 2);
  const told = 'The last price of “Blue Harbour” has risen to €12.50. Your threshold was €12.00.';
  await page.getByRole('button', { name: 'Alerts, 1 unread' }).click();
  await expect(page.getByRole('link', { name: told })).toBeVisible();
  await expectAccessible(page);
  await buyer.buy(id, 1);
  await first.bridge('run', 'books.sync');
  expect(await shown()).toEqual([told]);

  await test.step('when the system refuses it, as macOS does for an unsigned app, the window shows it', async () => {
    await page.keyboard.press('Escape');
    await first.app.evaluate(() => Reflect.get(globalThis, 'shown')[0].emit('failed', {}, 'Not allowed'));
    await expect(
      page.getByText(/New under the bell: .*Blue Harbour.* refused the notification/),
    ).toBeVisible();
    await first.screenshot('alert-refused-en');
  });
  expect(first.errors).toEqual([]);

  const second = await first.relaunch();
  const shownAgain = await watchNotifications(second);
  await second.bridge('run', 'books.sync');
  await second.bridge('run', 'preferences.update', { language: 'fr' });
  await second.resize(1024, 700);
  await second.page.getByRole('button', { name: 'Alertes, 1 non lue' }).click();
  const panel = second.page.getByRole('region', { name: 'Alertes', exact: true });
  await expect(panel.getByRole('link')).toHaveCount(1);
  await expectTidy(second.page);
  await second.screenshot('alert-panel-fr');
  await panel.getByRole('button', { name: 'Supprimer l’alerte sur Port bleu' }).click();
  await expect(panel.getByText('En attente')).toBeHidden();
  await panel.getByRole('link').click();
  await expect(second.page.getByRole('button', { name: 'Alertes', exact: true })).toBeVisible();
  await second.page.getByRole('button', { name: 'Créer une alerte' }).click();
  await expect(second.page.getByRole('radio', { name: 'Le cours' })).toBeChecked();
  await second.screenshot('alert-dialog-fr');
  expect(await shownAgain()).toEqual([]);
});

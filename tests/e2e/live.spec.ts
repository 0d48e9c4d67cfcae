import { expect } from '@playwright/test';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { test } from '../support/terminal.ts';

test('another member’s trade moves the candle, book, tape and ticker and fires an alert, also across a restart', async ({
  launch,
}) => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [me, seller, buyer] = members;
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: me.email, password: me.password });
  await terminal.bridge('run', 'alerts.addRule', { painting_id: id, kind: 'above', cents: 12_00 });
  const pane = (name) => page.getByRole('region', { name, exact: true });
  const [book, tape, ticker] = ['Order book', 'Trades', 'Value of a part, by artist'].map(pane);
  const candle = page.getByTestId('chart-readout');
  await expect(candle).toContainText(/C €10\.00\s+Vol\. 30$/);

  await test.step('a listing shows in the book, and its sale everywhere', async () => {
    await seller.sell(id, 4, 12.5);
    await expect(book).toContainText('€12.50');
    await buyer.buy(id, 4);
    await expect(candle).toContainText(/H €12\.50 .*C €12\.50 .*Vol\. 34$/);
    await expect(book.getByRole('button', { name: /€12\.50/ })).toHaveCount(0);
    await expect(tape.getByText('€12.50')).toHaveCount(1);
    await expect(ticker.getByRole('link').first()).toContainText(/€12\.50\s*\+25\.00%/);
    await expect(page.getByRole('button', { name: 'Alerts, 1 unread' })).toBeVisible();
  });

  await test.step('prices look stale while the server is away, and resume with no gap or repeat', async () => {
    await market.pause();
    await expect(page.locator('.prices-stale')).toBeVisible();
    await expect(ticker.getByRole('link').first()).toContainText('€12.50');
    await terminal.screenshot('live-stale');
    await market.restart();
    await seller.sell(id, 3, 11);
    await buyer.buy(id, 3);
    await expect(candle).toContainText(/C €11\.00 .*Vol\. 37$/);
    await expect(page.locator('.prices-stale')).toHaveCount(0);
    for (const price of ['€11.00', '€12.50']) await expect(tape.getByText(price)).toHaveCount(1);
    await expect(page.getByRole('button', { name: 'Alerts, 1 unread' })).toBeVisible();
  });
  expect(terminal.errors).toEqual([]);
});

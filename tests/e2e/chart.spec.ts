import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { imageSize } from 'image-size';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { test } from '../support/terminal.ts';

test('the chart follows trades, keeps its choices and is saved as a picture', async ({ launch }) => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [member, seller, buyer] = members;
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  await page.evaluate((painting) => void (location.hash = `/user/workspace?painting=${painting}`), id);
  const chart = page.locator('.price-chart');
  const button = (name) => chart.getByRole('button', { name, exact: true });
  const readout = page.getByTestId('chart-readout');

  await test.step('another member’s trade moves the last candle', async () => {
    await button('Weekly').click();
    await expect(readout).toHaveText('9 Mar 2026 O €10.00 H €10.00 L €10.00 C €10.00 Vol. 30');
    await seller.sell(id, 4, 12.5);
    await buyer.buy(id, 4);
    await expect(readout).toHaveText('9 Mar 2026 O €10.00 H €12.50 L €10.00 C €12.50 +25.00% Vol. 34');
  });

  await test.step('the privacy switch hides the member’s own trades', async () => {
    await expect(chart.getByText('My trades')).toBeVisible();
    await expect(chart).toContainText('My average cost €10.00');
    await terminal.bridge('run', 'preferences.update', { privacy: true });
    await expect(chart.getByText('My trades')).toBeHidden();
    await expect(chart).not.toContainText('My average cost');
  });

  await test.step('a comparison and the other choices outlive the page', async () => {
    await button('Area').click();
    await button('Compare').click();
    await page.getByText('The artist’s index').click();
    await expect(chart).toContainText('Test Artist index 100');
    await page.reload();
    await expect(chart).toContainText('9 Mar 2026 = 100');
    await expect(button('Area')).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('the picture is written where the member chose', async () => {
    const file = path.join(terminal.home, 'harbour.png');
    await terminal.answerSaveDialog(file);
    await button('Save as PNG').click();
    await expect(page.getByText('The chart is saved as harbour.png.')).toBeVisible();
    const plot = await chart.locator('.chart-plot').boundingBox();
    const { type, height } = imageSize(readFileSync(file));
    expect(type).toBe('png');
    expect(height).toBeGreaterThan(plot?.height ?? Infinity);
  });
  expect(terminal.errors).toEqual([]);
});

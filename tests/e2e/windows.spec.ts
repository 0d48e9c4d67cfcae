import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, goTo, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const picture = (page, name) => page.screenshot({ path: `test-results/screenshots/windows-${name}.png` });

/** Waits for the extra window whose address holds `path`. */
async function windowAt({ app }, path) {
  const find = () =>
    app.windows().find((page) => page.url().includes('?window=') && page.url().includes(path));
  await expect.poll(find).toBeDefined();
  return find();
}

test('views open in windows of their own, trade, follow the lock, and come back', async ({ launch }) => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'EURO'], 20);
  const [member, other] = members;
  await other.sell(id, 3, 10);
  const terminal = await launch({ server: market.url });
  const { app, page: main } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await main.evaluate(`location.hash = '/user/workspace?painting=${id}'`);
  const place = { x: 30, y: 40, width: 700, height: 460 };

  await test.step('a purchase in a second workspace shows in the first', async () => {
    await button(main, 'Open the workspace in a new window').click();
    const desk = await windowAt(terminal, '/user/workspace');
    const parts = desk.getByRole('group', { name: 'Order ticket' }).getByLabel('Parts', { exact: true });
    await parts.fill('2');
    await expect(desk.getByRole('group', { name: 'Order ticket' })).toContainText('€20.00');
    await picture(desk, 'workspace');
    await parts.press('Enter');
    await desk
      .getByRole('dialog')
      .getByRole('button', { name: /^Buy 2 parts/ })
      .click();
    await desk.keyboard.type(
      `${await shownCode(desk.getByRole('dialog').filter({ hasText: 'ending in' }))}\n`,
    );
    await expect(desk.getByRole('dialog', { name: /^Bought 2/ })).toBeVisible();
    await expect(main.locator('.strip-holding dd')).toContainText('22');
    await desk.close();
  });

  await test.step('a chart has its own choices, and its links open in the main window', async () => {
    await main.keyboard.press('ControlOrMeta+k');
    await main.keyboard.type('chart in a new window');
    await main.keyboard.press('Enter');
    const chart = await windowAt(terminal, '/user/chart/');
    await button(chart, 'Area').click();
    await expect(button(chart, 'Area')).toHaveAttribute('aria-pressed', 'true');
    await expect(button(main, 'Area')).toHaveAttribute('aria-pressed', 'false');
    await expect(chart).toHaveTitle(/^Blue.* · Chart · Cimaise$/);
    await expectAccessible(chart);
    expect(await chart.evaluate(() => window.open(location.href))).toBeNull();
    await (await app.browserWindow(chart)).evaluate((window, bounds) => window.setBounds(bounds), place);
    await chart.locator('.strip-label a').click();
    await expect(main).toHaveURL(/#\/artists\/details\//);
    await expect(chart).toHaveURL(/#\/user\/chart\//);
  });

  await test.step('the screener takes its search along, and its dialogs are its own', async () => {
    await goTo(main, '/user/market');
    await main.locator('.screener-search input').fill('blue');
    await button(main, 'Open the screener in a new window').click();
    const screener = await windowAt(terminal, '/user/market');
    await expect(screener.locator('.screener-search input')).toHaveValue('blue');
    await app.evaluate(({ dialog }) => {
      dialog.showSaveDialog = (parent) => {
        globalThis.dialogOver = parent.webContents.getURL();
        return Promise.resolve({ canceled: true, filePath: '' });
      };
    });
    const file = { format: 'csv', works: [], columns: [], period: 'month', portfolio: null };
    await screener.evaluate((input) => globalThis.cimaise.run('screener.save', input), file);
    expect(await app.evaluate(() => globalThis.dialogOver)).toBe(screener.url());

    await terminal.bridge('run', 'preferences.update', { language: 'fr', theme: 'light' });
    await expect(screener.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(screener.locator('body')).not.toHaveClass(/dark/);
    await picture(screener, 'screener-fr');
    await picture(await windowAt(terminal, '/user/chart/'), 'chart-fr');
    await terminal.bridge('run', 'preferences.update', { language: 'en' });
  });

  await test.step('the lock closes them until it is opened', async () => {
    await terminal.bridge('run', 'lock.engage');
    await expect.poll(() => app.windows().length).toBe(1);
    await terminal.bridge('run', 'lock.open', { secret: PASSWORD });
    await expect((await windowAt(terminal, '/user/market')).locator('.screener')).toBeVisible();
    expect(terminal.errors).toEqual([]);
  });

  await test.step('closing the main window quits, and the others come back as they were', async () => {
    const ended = app.waitForEvent('close');
    await (await app.browserWindow(main)).evaluate((window) => void setTimeout(() => window.close()));
    await ended;
    const next = await launch({ server: market.url, home: terminal.home });
    const chart = await windowAt(next, '/user/chart/');
    await expect(button(chart, 'Area')).toHaveAttribute('aria-pressed', 'true');
    expect(await (await next.app.browserWindow(chart)).evaluate((window) => window.getBounds())).toEqual(
      place,
    );
    await expect((await windowAt(next, '/user/market')).locator('.screener-search input')).toHaveValue(
      'blue',
    );
    expect(next.app.windows()).toHaveLength(3);
    await next.bridge('run', 'session.signOut');
    await expect.poll(() => next.app.windows().length).toBe(1);
  });
});

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, fact } from '../support/screens.ts';
import { test, type RunningTerminal } from '../support/terminal.ts';

const menus = ({ app }: RunningTerminal) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map((item) => item.label));
const boundsOf = ({ app }: RunningTerminal) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getBounds());

test('the palette, shortcuts, menus and settings work, and the window comes back as it was left', async ({
  launch,
}) => {
  await using market = await startMarket({ now: Date.parse('2026-03-10T20:30:00Z') });
  const { member, sold } = await memberWithHistory(market);
  const terminal = await launch({ server: `${market.url}/shop`, env: { TZ: 'UTC' } });

  const next = await test.step('a refused address strands nobody', async () => {
    const { page } = terminal;
    await page.getByRole('button', { name: 'Choose another marketplace' }).click();
    await expect(page.getByText(`CIMAISE_SERVER is set to ${market.url}/shop`)).toBeVisible();
    await page.getByText('A marketplace at an address').click();
    await page.getByLabel('Address', { exact: true }).fill(` ${market.url}/ `);
    await page.keyboard.press('Enter');
    await expect(page.getByText('The marketplace was saved.')).toBeVisible();
    await terminal.screenshot('desktop-stranded');
    await terminal.resize(1100, 700);
    await terminal.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setPosition(40, 30));
    await expect.poll(() => boundsOf(terminal)).toMatchObject({ x: 40, y: 30, width: 1100 });
    const left = await boundsOf(terminal);
    const again = await terminal.relaunch({ server: undefined });
    await expect.poll(() => boundsOf(again)).toEqual(left);
    return again;
  });
  const { page } = next;
  const heading = page.getByRole('heading', { level: 1 });
  async function find(query, name) {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type(query);
    await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(name);
  }
  async function choose(query, name) {
    await find(query, name);
    await page.keyboard.press('Enter');
  }

  await test.step('a visitor finds a painting, goes back and forward, and reads the shortcuts', async () => {
    // The launch screen has a heading too, but no shortcuts.
    await expect(page.getByRole('link', { name: 'Other Artist' }).first()).toBeVisible();
    await find('HÂRB blue', 'Blue Harbour');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(heading).toContainText('Blue Harbour');
    await page.keyboard.press('Alt+ArrowLeft');
    await expect(page).not.toHaveURL(new RegExp(sold.id));
    const session = await page.context().newCDPSession(page);
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await session.send('Input.dispatchMouseEvent', {
        type,
        button: 'forward',
        x: 5,
        y: 300,
        clickCount: 1,
      });
    await expect(heading).toContainText('Blue Harbour');

    await page.keyboard.press('?');
    const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
    await expect(fact(sheet, 'Search and commands')).toHaveText('CtrlK');
    await next.screenshot('desktop-help');
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await sheet.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('the privacy switch masks what is the member’s, and no price', async () => {
    await next.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
    await expect(page.locator('.header-name')).toHaveText('Test');
    await choose('portf', 'Portfolio');
    await expect(fact(page, 'Portfolio value')).toContainText('€');
    await page.keyboard.press('ControlOrMeta+Shift+H');
    await expect(page.getByRole('button', { name: 'Hide my amounts' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    for (const part of ['.facts-cards', '.rail-wallet', 'figcaption'])
      await expect(page.locator(part)).toHaveText(/^[^€]*•••••[^€]*$/);
    await expect(page.getByRole('row', { name: 'Blue Harbour' }).first()).toContainText('€12.00');
    await next.screenshot('desktop-privacy');
    await choose('show my', 'Show my amounts');
    await expect(page.locator('.rail-wallet')).toContainText('€');
  });

  await test.step('dates and exports follow the time zone, and the portfolio the cost method', async () => {
    await next.app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('settings')?.click());
    await page.getByText('First in, first out').click();
    await page.getByRole('button', { name: 'Time zone' }).click();
    await page.keyboard.type('tokyo');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Time zone' })).toHaveText('Asia/Tokyo');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectAccessible(page);
    await choose('portf', 'Portfolio');
    await expect(page.getByText('by first in, first out')).toBeVisible();
    await choose('history', 'History');
    await expect(page.getByRole('table', { name: 'Purchases' })).toContainText(/11 Mar 2026\s*0?5:30/);
    const file = path.join(next.home, 'purchases.csv');
    await next.answerSaveDialog(file);
    await page.getByRole('button', { name: 'Download' }).first().click();
    await expect(page.getByText('saved to purchases.csv')).toBeVisible();
    expect(readFileSync(file, 'utf8')).toMatch(/Asia\/Tokyo[^]*2026-03-11 05:30/);
  });

  await test.step('the menus follow the language, and the palette works offline', async () => {
    expect(await menus(next)).toEqual(['File', 'Edit', 'View', 'Go', 'Help']);
    await choose('francais', 'Français');
    await expect.poll(() => menus(next)).toEqual(['Fichier', 'Édition', 'Affichage', 'Aller', 'Aide']);
    await choose('reglages', 'Réglages');
    await expect(heading).toHaveText('Réglages');
    await next.resize(900, 800);
    await expectTidy(page);
    await next.screenshot('desktop-settings');
    await market.pause();
    await next.bridge('run', 'terminal.reconnect');
    await expect(page.getByText('Hors ligne').first()).toBeVisible();
    await page.reload();
    await expect(heading).toHaveText('Réglages');
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('option', { name: 'Tableau' }).first()).toBeAttached();
    await next.screenshot('desktop-palette');
    await page.keyboard.type('blue harbour');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(new RegExp(`/user/workspace\\?painting=${sold.id}`));
  });

  await test.step('another marketplace takes a restart', async () => {
    await page.keyboard.press('ControlOrMeta+,');
    await page.getByText('Le marché d’entraînement, sur').click();
    await page.getByRole('button', { name: 'Enregistrer la place' }).click();
    expect(next.errors).toEqual([]);
    // A real second process would escape the test.
    const asked = path.join(next.home, 'relaunch-asked');
    await next.app.evaluate(({ app }, file) => {
      app.relaunch = () => process.getBuiltinModule('node:fs').writeFileSync(file, '');
    }, asked);
    const closed = next.app.waitForEvent('close');
    await page
      .getByRole('button', { name: 'Redémarrer' })
      .evaluate((button: HTMLElement) => void setTimeout(() => button.click()));
    await closed;
    expect(existsSync(asked)).toBe(true);
    expect(JSON.parse(readFileSync(path.join(next.home, 'settings.json'), 'utf8'))).toHaveProperty(
      'server',
      null,
    );
  });
});

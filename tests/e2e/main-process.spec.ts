import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { _electron, expect } from '@playwright/test';
import { systemKeychain } from '#electron/storage/keychain.ts';
import type { Portfolio } from '#shared/ipc/books.ts';
import { APP_ORIGIN, MEDIA_PREFIX } from '#shared/ipc/bridge.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import { filesHolding, filesUnder, mirrorFile, overwrite } from '#tests/electron/support/files.ts';
import { startProxy } from '#tests/electron/support/proxy.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { startMarket } from '#tests/support/market.ts';
import { goTo } from '#tests/support/screens.ts';
import {
  closeTerminals,
  launchCommand,
  launchTerminal,
  test,
  type RunningTerminal,
} from '#tests/support/terminal.ts';

/** Refused before any connection is made, for the tests that need no marketplace. */
const NO_MARKETPLACE = 'not an address';

async function stateOf(terminal: RunningTerminal) {
  return ((await terminal.bridge('run', 'terminal.state')) as { value: TerminalState }).value;
}

async function signInAsSample(terminal: RunningTerminal) {
  expect(await terminal.bridge('api', 'practice.signIn')).toMatchObject({ value: { data: { iev: 1 } } });
  return terminal.bridge('run', 'books.portfolio');
}

// Each leaves one visible window on the app's page, so they pass alone and in any order.
test.describe('on one launch', () => {
  let terminal: RunningTerminal;
  test.beforeAll(async () => {
    terminal = await launchTerminal({ server: NO_MARKETPLACE });
  });
  test.afterAll(closeTerminals);

  test('the page has the bridge and nothing else', async () => {
    const { app, page } = terminal;
    expect(await page.evaluate('[typeof require, typeof process, Object.keys(cimaise)]')).toEqual([
      'undefined',
      'undefined',
      ['run', 'api', 'on'],
    ]);
    expect(await terminal.bridge('api', 'session.refresh')).toMatchObject({ failure: { code: 'forbidden' } });
    expect(await page.evaluate('fetch("/index.html").then(() => "fetched", () => "blocked")')).toBe(
      'blocked',
    );
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');

    const addresses = [
      '/index.html',
      '/..%2felectron/main.js',
      '/../electron/main.js',
      '/media/..%2fsettings.json',
    ];
    const statuses = await app.evaluate(
      ({ net }, urls) => Promise.all(urls.map(async (url) => (await net.fetch(url)).status)),
      addresses.map((address) => APP_ORIGIN + address),
    );
    expect(statuses).toEqual([200, 404, 404, 404]);
  });

  test('links open outside, and only https and mailto ones', async () => {
    const { app, page } = terminal;
    const opened = await app.evaluateHandle(({ shell }) => {
      const urls: string[] = [];
      shell.openExternal = (url) => Promise.resolve(void urls.push(url));
      return urls;
    });
    await page.evaluate(
      `open('ftp://example.invalid/'); open('mailto:a@example.invalid'); open('https://example.invalid/')`,
    );
    await expect
      .poll(() => opened.jsonValue())
      .toEqual(['mailto:a@example.invalid', 'https://example.invalid/']);
    expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
  });

  test('the page can reload but not navigate away', async () => {
    const { app, page } = terminal;
    const blocked = await app.evaluateHandle(({ BrowserWindow }) => {
      const verdicts: boolean[] = [];
      BrowserWindow.getAllWindows()[0]?.webContents.on('will-frame-navigate', (event) => {
        verdicts.push(event.defaultPrevented);
      });
      return verdicts;
    });
    await page.waitForLoadState();
    await Promise.all([page.waitForEvent('load'), page.evaluate('location.reload()')]);
    await page.evaluate(`location.href = '${APP_ORIGIN}/media/elsewhere'`);
    await expect.poll(async () => (await blocked.jsonValue()).at(-1)).toBe(true);
    expect(page.url()).not.toContain('elsewhere');
  });

  test('the gate answers no other window', async () => {
    const { app } = terminal;
    const answer = await app.evaluate(async ({ app: electron, BrowserWindow }, url) => {
      const other = new BrowserWindow({
        show: false,
        webPreferences: { preload: `${electron.getAppPath()}/dist/electron/preload.cjs` },
      });
      await other.loadURL(url);
      return other.webContents
        .executeJavaScript('cimaise.run("terminal.state", {})')
        .finally(() => other.destroy());
    }, APP_ORIGIN);
    expect(answer).toMatchObject({ failure: { code: 'forbidden' } });
  });

  test('a second instance shows the first one’s window and quits', async () => {
    const { app, home } = terminal;
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.hide());
    const { args, env } = launchCommand({ server: NO_MARKETPLACE, home });
    const second = spawn(await app.evaluate(() => process.execPath), args, { env, stdio: 'ignore' });
    expect(await once(second, 'exit')).toEqual([0, null]);
    const visible = () =>
      app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((each) => each.isVisible()));
    await expect.poll(visible).toEqual([true]);
  });
});

test('quitting as soon as the window exists ends the program', async () => {
  const home = temporaryFolder();
  using cleaning = new DisposableStack();
  cleaning.defer(home.remove);
  const app = await _electron.launch(launchCommand({ home: home.path, server: NO_MARKETPLACE }));
  const ended = once(app.process(), 'exit');
  await app.firstWindow();
  await app.close();
  expect(await ended).toEqual([0, null]);
});

test('the first language and currency are the system’s, and the theme follows its preference', async ({
  launch,
}) => {
  const first = await launch({ server: NO_MARKETPLACE, language: 'fr' });
  const isDark = ({ page }: RunningTerminal) =>
    page.evaluate('matchMedia("(prefers-color-scheme: dark)").matches');
  expect((await stateOf(first)).preferences).toMatchObject({ language: 'fr', currency: 'EURO' });
  await expect.poll(() => isDark(first)).toBe(true);
  await first.bridge('run', 'preferences.update', { theme: 'light' });
  await expect.poll(() => isDark(first)).toBe(false);
  expect(await isDark(await first.relaunch())).toBe(false);
});

test('a member starts on the page chosen in Settings', async ({ launch }) => {
  await using market = await startMarket();
  const { email, password } = await market.addMember();
  const first = await launch({ server: market.url });
  await first.bridge('api', 'session.signIn', { email, password });
  const second = await first.relaunch();
  await expect(second.page.locator('main')).toHaveAttribute('data-path', '/user/workspace');
  await second.page.keyboard.press('ControlOrMeta+,');
  await second.page.getByRole('radiogroup', { name: 'Open on' }).getByText('The portfolio').click();
  await expect(second.page.getByRole('radio', { name: 'The portfolio' })).toBeChecked();
  await second.screenshot('settings-start-page');
  const { page, errors } = await second.relaunch();
  await expect(page.locator('main[data-path="/user/portfolio"] .facts-cards')).toBeVisible();
  expect(errors).toEqual([]);
});

test('a member is sent on from the home page, unless another address has been given since', async ({
  launch,
}) => {
  await using market = await startMarket();
  const { email, password } = await market.addMember();
  const { page, bridge } = await launch({ server: market.url });
  await bridge('api', 'session.signIn', { email, password });
  await goTo(page, '/settings');
  // One of these falls between the router's arrival at `/` and the drawing of it.
  for (const [ms, address] of [
    '/reset-password/token',
    '/user/parts',
    '/gallery',
    '/user/finance',
    '/artists',
  ].entries()) {
    await page.evaluate(
      ([wait, next]) => {
        location.hash = '/';
        setTimeout(() => (location.hash = next), wait);
      },
      [ms, address] as const,
    );
    await expect(page.locator('main')).toHaveAttribute('data-path', address);
  }
  await page.evaluate(() => void (location.hash = '/'));
  await expect(page.locator('main')).toHaveAttribute('data-path', '/user/workspace');
});

test('on the practice market, the sign-in and the books outlive a crash, a restart and a damaged mirror', async ({
  launch,
}) => {
  let terminal = await launch();
  const portfolio = await signInAsSample(terminal);
  const { quantity, holdings } = (portfolio as { value: Portfolio }).value;
  const sameBooks = { ok: true, value: { quantity } };
  expect(quantity).toBeGreaterThan(0);

  await test.step('images come through the cache', async () => {
    const source = JSON.stringify(MEDIA_PREFIX + String(holdings[0]?.painting.cover_thumb));
    const width = `(async () => { const image = new Image(); image.src = ${source}; await image.decode(); return image.width; })()`;
    expect(await terminal.page.evaluate(width)).toBeGreaterThan(0);
  });

  await test.step('the practice server is restarted when it dies', async () => {
    const serverId = () =>
      terminal.app.evaluate(
        ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Cimaise practice market')?.pid,
      );
    const first = Number(await serverId());
    process.kill(first, 'SIGKILL');
    await expect.poll(async () => ((await serverId()) ?? first) !== first).toBe(true);
    expect(await terminal.bridge('run', 'books.sync')).toMatchObject({ ok: true });
  });

  await test.step('an export goes where the dialog says', async () => {
    await terminal.answerSaveDialog(path.join(terminal.home, 'mine.csv'));
    expect(
      await terminal.bridge('run', 'exports.save', { format: 'csv', list: { tab: 'PURCHASE' } }),
    ).toMatchObject({
      value: { fileName: 'mine.csv' },
    });
  });

  const { marketplace, member } = await stateOf(terminal);
  await terminal.close();
  const token = await systemKeychain.read(`practice/${marketplace?.id}/${member?._id}`);
  expect(token).not.toBeNull();
  expect(filesHolding(terminal.home, [String(token)])).toEqual([]);

  overwrite(mirrorFile(terminal.home), 0, 4096);
  const damaged = readFileSync(mirrorFile(terminal.home));
  terminal = await terminal.relaunch();
  expect((await stateOf(terminal)).member?._id).toBe(member?._id);
  expect(await terminal.bridge('run', 'books.portfolio')).toMatchObject(sameBooks);
  const kept = filesUnder(terminal.home).filter((file) => /set-aside-\d+\.sqlite$/.test(file));
  expect(kept.map((file) => readFileSync(file).equals(damaged))).toEqual([true]);
  await expect(terminal.page.getByText('was damaged and is being rebuilt')).toContainText(String(kept[0]));
  await terminal.screenshot('books-damaged');
});

test('with no keychain, signing in works but is not remembered', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a keychain');
  const market = await startMarket();
  const proxy = await startProxy(market.url);
  const { email, password } = await market.addMember();
  const credentials = { email, password };
  try {
    const terminal = await launch({ server: proxy.url, env: { DBUS_SESSION_BUS_ADDRESS: 'disabled:' } });
    expect(await terminal.bridge('api', 'session.signIn', credentials)).toMatchObject({ ok: true });
    expect(await terminal.bridge('run', 'books.sync')).toMatchObject({ ok: true });
    expect(await stateOf(terminal)).toMatchObject({
      remembered: false,
      member: { email: credentials.email },
    });
    await expect(terminal.page.getByText('you will have to log in again next time')).toBeVisible();
    await terminal.close();
    expect(proxy.tokens()).not.toEqual([]);
    expect(filesHolding(terminal.home, proxy.tokens())).toEqual([]);
    const next = await terminal.relaunch();
    expect((await stateOf(next)).member).toBeNull();
    expect(await next.bridge('api', 'session.signIn', credentials)).toMatchObject({ ok: true });
  } finally {
    await proxy.stop();
    await market.close();
  }
});

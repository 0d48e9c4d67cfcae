import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { audit } from '#server/office/audit.ts';
import { DATABASE_FILE } from '#server/platform/database/open.ts';
import { closeReceipt, order, showPainting } from '../support/buying.ts';
import { temporaryFolder } from '../support/folders.ts';
import { fillKeychain, releases } from '../support/releases.ts';
import { reopenMarket } from '../support/reopen.ts';
import { fact, goTo, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const { twoYears } = releases.find(({ version }) => version === '0.1.0');
const button = (within, name) => within.getByRole('button', { name, exact: true });

/**
 * The stored sign-in and books belong to the address of their time. This waits for that port, which another checkout's
 * run may hold, and relays it to `url`. It keeps the port once `url` is gone, so that nothing else answers there.
 */
async function answerAt(origin, url) {
  const relay = createServer((socket) =>
    pipeline(socket, connect(Number(new URL(url).port), '127.0.0.1'), socket, () => undefined),
  );
  await expect(() => once(relay.listen(Number(new URL(origin).port), '127.0.0.1'), 'listening')).toPass();
  return relay;
}

test('on the server and the data folder that 0.1.0 left, a member buys, sells, and exports offline', async ({
  launch,
}) => {
  test.slow();
  const { origin, now, keychain, paintings, members, certified } = twoYears.about();
  await using stack = new AsyncDisposableStack();
  const scratch = stack.adopt(temporaryFolder(), (folder) => folder.remove()).path;
  stack.defer(await fillKeychain(keychain));
  const file = path.join(twoYears.unpack('server.zip', path.join(scratch, 'server')), DATABASE_FILE);
  await using serving = new AsyncDisposableStack();
  const market = serving.use(await reopenMarket({ engine: 'sqlite', file }, now));

  stack.use(await answerAt(origin, market.url));
  let terminal = await launch({
    home: twoYears.unpack('home.zip', path.join(scratch, 'home')),
    server: origin,
  });
  stack.defer(() => terminal.close());
  const { page } = terminal;
  const held = (title) =>
    terminal.page.getByRole('table', { name: 'My works' }).getByRole('row', { name: title });
  const parts = (title) => held(title).getByRole('cell').nth(2);

  await test.step('the member is still signed in, on the page that they had chosen', async () => {
    await expect(page.locator('main')).toHaveAttribute('data-path', '/user/portfolio');
    await expect(page.locator('.status-connection')).toHaveText('Online');
    await expect(fact(page, 'Wallet')).toContainText('€23,599.27');
    await expect(parts('Red Field')).toHaveText(/^21/);
    await expect(parts('Blue Harbour')).toHaveText(/^146/);
  });

  const purchase = await test.step('4 parts at 25.00, with the stored fee of 1.5%', async () => {
    await showPainting(terminal, paintings.onSale);
    await order(terminal, 4, 'Wallet');
    const dialog = page.getByRole('dialog');
    const code = await shownCode(dialog);
    const reference = await fact(page, 'Reference').innerText();
    await page.keyboard.type(`${code}\n`);
    await closeReceipt(page, 4);
    await goTo(page, '/user/portfolio');
    await expect(fact(page, 'Wallet')).toContainText('€23,497.77');
    return reference;
  });

  await test.step('2 parts at 13.25 less 0.75%, to a bid that was resting before the upgrade', async () => {
    await button(held('Blue Harbour'), 'Sell').click();
    const drawer = page.getByRole('dialog', { name: 'Sell parts' });
    await drawer.getByLabel('Parts', { exact: true }).fill('2');
    await drawer.getByLabel('Asking price per part').fill('13.25');
    await expect(fact(drawer, 'Expected proceeds')).toHaveText('€26.30');
    await button(drawer, 'Review the sale of 2 parts').click();
    await button(page, 'Sell 2 parts').click();
    await expect(fact(page, 'Received')).toHaveText('€26.30');
    await button(page.getByRole('dialog', { name: 'Sold 2 parts' }), 'Close').click();
    await expect(fact(page, 'Wallet')).toContainText('€23,524.07');
    expect((await audit(market.context)).differences).toEqual([]);
    expect(terminal.errors).toEqual([]);
  });

  await test.step('with the server stopped, the export holds the old rows and the two new ones', async () => {
    await terminal.close();
    await serving.disposeAsync();
    terminal = await terminal.relaunch();
    const { page: offline } = terminal;
    await expect(offline.getByText(/^Offline: figures as of/).first()).toBeVisible();
    await expect(fact(offline, 'Wallet')).toContainText('€23,524.07');
    await expect(parts('Red Field')).toHaveText(/^25/);
    await expect(parts('Blue Harbour')).toHaveText(/^144/);
    await terminal.screenshot('upgrade-offline');

    const saved = path.join(scratch, 'all.csv');
    await terminal.answerSaveDialog(saved);
    await goTo(offline, '/user/history?tab=ALL');
    await button(offline, 'Download').click();
    await expect(offline.getByText('saved to all.csv')).toBeVisible();
    const [, ...rows] = parse(readFileSync(saved), { bom: true });
    expect(rows).toHaveLength(members.collector.books.history.FINANCE.count + 2);
    expect(rows.slice(0, 2)).toEqual([
      expect.arrayContaining(['Blue Harbour', '26.30']),
      expect.arrayContaining([purchase, 'Red Field', '-101.50']),
    ]);
    expect(rows.flat()).toContain(certified);
    expect(terminal.errors).toEqual([]);
  });
});

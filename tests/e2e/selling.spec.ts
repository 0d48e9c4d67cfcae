import { expect } from '@playwright/test';
import { startProxy } from '../electron/support/proxy.ts';
import { PASSWORD } from '../support/api.ts';
import { closeReceipt } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, fact, goTo, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const cells = (page, table) => page.getByRole('table', { name: table }).locator('tbody td');

/** The last page stays on view while the next one loads, and both have the same buttons. */
async function open(page, name) {
  await page.getByRole('navigation', { name: 'My account' }).getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

test('two members trade with each other through two windows', async ({ launch }) => {
  test.slow();
  await using market = await startMarket();
  const { id, members, book } = await onResale(market, ['USD', 'EURO'], 20);
  const unsold = await market.addPainting({ title_en: 'Red Field', issue_price: 1_00 });
  await members[1].buy(unsold.id, 1);
  const [seller, buyer] = await Promise.all(
    members.map(async ({ email }) => {
      const terminal = await launch({ server: market.url });
      await terminal.bridge('api', 'session.signIn', { email, password: PASSWORD });
      await open(terminal.page, 'Portfolio');
      return terminal;
    }),
  );
  const { page } = seller;
  const drawer = page.getByRole('dialog', { name: 'Sell parts' });

  await test.step('a painting still on primary sale cannot be sold, and says why', async () => {
    await button(buyer.page.getByRole('row', { name: 'Red Field' }), 'Sell').click();
    const closed = buyer.page.getByRole('dialog', { name: 'Sell parts' });
    await expect(closed).toContainText('Resale opens once all the parts');
    await expect(button(closed, 'Review sale')).toBeDisabled();
    await button(closed, 'Close').click();
    await buyer.page.getByRole('radio', { name: 'All works' }).check();
    const key = buyer.page.getByRole('button', { name: 'Red Field' });
    await key.click();
    await expect(key).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('the seller lists 1 cm² + 3 parts, with an ambiguous price and a double click', async () => {
    await button(page, 'Sell').click();
    const parts = drawer.getByLabel('Parts', { exact: true });
    await button(drawer, 'All').click();
    await expect(fact(drawer, 'Rests on the book')).toHaveText('20 parts × €10.00');
    await parts.fill('3');
    await expect(drawer.getByRole('alert')).toContainText('not already listed is 20');
    await drawer.getByLabel('Square centimetres', { exact: true }).fill('1');
    await drawer.getByLabel('Asking price per part').fill('12,340');
    await button(drawer, 'Review sale').click();
    await expect(button(drawer, '€12,340.00')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await seller.screenshot('sell-question');
    await button(drawer, '€12.34').click();
    await expect(fact(drawer, 'Expected proceeds')).toHaveText('$185.10');
    await expectAccessible(page);
    await button(drawer, 'Review the sale of 12 parts').dblclick();
    const question = page.getByRole('dialog', { name: 'Review your sale' });
    await expect(fact(question, 'Rests on the book')).toHaveText('12 parts × €12.34');
    await expect(question).toContainText('+23.40% from the mark, €10.00');
    await seller.screenshot('sell-confirm');
    await button(question, 'Sell 12 parts').dblclick();
    const listed = page.getByRole('dialog', { name: 'Listed 12 parts' });
    await expect(listed).toContainText('12 parts × €12.34');
    await expect(drawer).toHaveCount(0);
    await seller.screenshot('sell-listed');
    await button(listed, 'Close').click();
    await expect(cells(page, 'Open listings')).toHaveText([/Blue/, '€12.34', '12', '0', '0', '12', 'Cancel']);
    expect(await book()).toEqual([[12_34, 12]]);
  });

  await test.step('the buyer takes 5 of them', async () => {
    await buyer.page.getByRole('link', { name: 'Blue Harbour' }).click();
    await buyer.page.getByText('Buy now').click();
    await buyer.page.getByLabel('Parts', { exact: true }).fill('5');
    await expect(fact(buyer.page, 'Total')).toHaveText('€61.70');
    await button(buyer.page, 'Buy 5 parts for €61.70').click();
    const code = await shownCode(buyer.page.getByRole('dialog').filter({ hasText: 'ending in' }));
    await buyer.page.keyboard.type(`${code}\n`);
    await closeReceipt(buyer.page, 5);
    await open(buyer.page, 'Portfolio');
    await expect(fact(buyer.page, 'Wallet')).toHaveText('€937.30');
    await expect(buyer.page.getByRole('row', { name: 'Blue Harbour' }).getByRole('cell').nth(2)).toHaveText(
      /^252 cm²/,
    );
  });

  await test.step('the seller is paid in dollars, and sees the listing offline too', async () => {
    const partlySold = [/Blue/, '€12.34', '12', '5', '0', '7', 'Cancel'];
    await open(page, 'Portfolio');
    await expect(cells(page, 'Open listings')).toHaveText(partlySold);
    await expect(fact(page, 'Wallet')).toHaveText('$1,077.12');
    await expect(cells(page, 'My works').nth(2)).toHaveText(/^157 listed$/);
    await expectTidy(page);
    await market.pause();
    await goTo(page, '/user/parts');
    await expect(page.getByRole('region', { name: 'Open listings' })).toContainText('As of');
    await expect(cells(page, 'Open listings')).toHaveText(partlySold);
    await expect(button(page, 'Cancel')).toBeDisabled();
    await seller.screenshot('sell-offline');
    await market.resume();
    await seller.bridge('run', 'terminal.reconnect');
  });

  await test.step('two more sell while the rest is being cancelled, and the books balance', async () => {
    await button(page, 'Cancel').click();
    await expect(button(page, 'Cancel the sale of 7 parts')).toBeVisible();
    await members[1].buy(id, 2);
    await expect(page.getByRole('dialog')).toContainText('2 parts were sold meanwhile.');
    await seller.screenshot('sell-cancel');
    await button(page, 'Cancel the sale of 5 parts').click();
    const receipt = page.getByRole('dialog', { name: 'Your listing is cancelled' });
    await expect(fact(receipt, 'Sold')).toHaveText('7 parts × €12.34');
    await expect(fact(receipt, 'Received')).toHaveText('$107.97');
    await expect(fact(receipt, 'Taken off the book')).toHaveText('5 parts');
    await seller.screenshot('sell-cancelled');
    await button(receipt, 'See the work').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Blue Harbour');
    await open(page, 'Portfolio');
    await expect(page.getByRole('table', { name: 'Open listings' })).toHaveCount(0);
    expect(await book()).toEqual([]);
    const quote = await members[0].call('order.quoteSale', { painting_id: id, total_part: 1 });
    expect(quote.sellable_part).toBe(13);
    expect(await Promise.all(members.map((member) => member.wallet()))).toEqual([1107_97, 912_62]);
    expect(await market.audit()).toMatchObject({ ok: true });
    expect([...seller.errors, ...buyer.errors]).toEqual([]);
  });
});

test('a sale and a cancellation whose answers are lost each happen once, and the window says so', async ({
  launch,
}) => {
  test.slow();
  await using market = await startMarket();
  const { members, book } = await onResale(market, ['EURO']);
  const proxy = await startProxy(market.url);
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() => proxy.stop());
  const first = await launch({ server: proxy.url });
  await first.bridge('api', 'session.signIn', { email: members[0].email, password: PASSWORD });

  /** Confirms a command whose answer is lost, and whose key cannot be asked about until the proxy heals. */
  async function confirmUnheard(page, action, path) {
    proxy.fail(path, 'dropReply');
    await button(page, action).click();
    await expect.poll(() => proxy.requestsTo(path).length).toBeGreaterThan(0);
    proxy.fail(
      `/operations/${String(proxy.requestsTo(path)[0]?.headers['idempotency-key'])}/settle`,
      'dropRequest',
    );
    await expect(page.getByRole('progressbar', { name: 'Checking with the marketplace' })).toBeVisible({
      timeout: 15_000,
    });
  }

  await open(first.page, 'Portfolio');
  await button(first.page, 'Sell').click();
  await first.page.getByLabel('Parts', { exact: true }).fill('4');
  await first.page.keyboard.press('Enter');
  await confirmUnheard(first.page, 'Sell 4 parts', '/paintings/sale');
  await first.screenshot('sell-unknown');
  await first.close();
  proxy.heal();

  const { page } = await first.relaunch();
  await expect(page.getByText('Your sale was interrupted, but it did go through, once.')).toBeVisible();
  expect(await book()).toEqual([[10_00, 4]]);

  await goTo(page, '/user/parts');
  await button(page, 'Cancel').click();
  await confirmUnheard(page, 'Cancel the sale of 4 parts', '/member/orders/cancel');
  await button(page.getByRole('dialog'), 'Close').click();
  await open(page, 'Portfolio');
  proxy.heal();
  await expect(page.getByText('Your listing is cancelled.')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Open listings' })).toHaveCount(0);
  expect(await book()).toEqual([]);
  expect(await market.audit()).toMatchObject({ ok: true });
});

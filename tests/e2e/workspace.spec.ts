import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, fact } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const pane = (page, name) => page.getByRole('region', { name, exact: true });
const watched = (page) => pane(page, 'Watchlist').locator('.watch-title');
const width = async (page) => Math.round((await pane(page, 'Watchlist').boundingBox()).width);

test('the workspace fills the ticket from the book, and is found as it was left', async ({ launch }) => {
  await using market = await startMarket();
  const { id, painting, members } = await onResale(market, ['EURO', 'EURO'], 20);
  const [me, other] = members;
  await market.addPainting({ title_en: 'Red Field' });
  await market.addPainting({ title_en: 'Blue Hour', market: 1 });
  await other.sell(id, 3, 12.5);
  await other.bid(id, 2, 9.25);
  await me.sell(id, 4, 13);

  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.resize(1280, 800);
  await terminal.bridge('api', 'session.signIn', { email: me.email, password: PASSWORD });
  const book = pane(page, 'Order book');
  const price = pane(page, 'Order ticket').getByRole('textbox', { name: /price/i });

  await test.step('it opens on the holding, and a level fills the ticket', async () => {
    await expect(watched(page)).toHaveText([painting.title_en, 'Red Field']);
    await expect(book.getByTitle('Includes an order of mine')).toHaveText('€13.0047');
    await expect(book).toContainText('Spread €3.25');
    await book.getByRole('button', { name: 'Buy at €12.50: 3 parts' }).click();
    await expect(price).toHaveValue('12.50');
    await book.getByRole('button', { name: 'Buy at €12.50: 3 parts' }).press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(price).toHaveValue('9.25');
    await expectTidy(page);
    await expectAccessible(page);
  });

  await test.step('the smallest window shows an order and a quote whole', async () => {
    await terminal.resize(900, 600);
    const ticket = pane(page, 'Order ticket');
    await ticket.getByLabel('Parts', { exact: true }).fill('2');
    for (const whole of [
      pane(page, 'Open orders').getByRole('button', { name: 'Cancel' }),
      ticket.getByRole('button', { name: 'Review sale' }),
      fact(ticket, 'Expected proceeds'),
    ])
      await expect(whole).toBeInViewport({ ratio: 0.99 });
    await terminal.resize(1280, 800);
  });

  await test.step('a trade shows in the day’s change and in the gain', async () => {
    await me.buy(id, 3);
    await expect(page.locator('.strip-day dd')).toHaveText('+25.00%');
    await expect(pane(page, 'Watchlist').locator('.watch-change')).toHaveText(['+25.00%', '—']);
    // 23 parts at 12.50, of which 20 cost 10.
    await expect(page.locator('.strip-gain dd')).toHaveText('+€50.00 +21.05%');
  });

  await test.step('the keyboard moves through the watchlist, and edits it', async () => {
    await watched(page).first().click();
    await page.keyboard.press('ArrowDown');
    await expect(book).toContainText('Fixed price per part.');
    await expect(fact(pane(page, 'Chart'), 'Sold in 7 days')).toHaveText('0');
    await page.keyboard.press('w');
    await expect(watched(page)).toHaveText([painting.title_en]);
    await page.getByLabel('Add a painting').fill(' HOUR ');
    await expect(watched(page)).toHaveText(['Blue Hour']);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(watched(page)).toHaveText([painting.title_en, 'Blue Hour']);
  });

  const standard = await width(page);
  await page.getByRole('separator').and(page.locator('[aria-controls=left]')).press('ArrowRight');
  await expect.poll(() => width(page)).toBeGreaterThan(standard);
  const widened = await width(page);
  await expect
    .poll(() => terminal.bridge('run', 'terminal.state'))
    .toHaveProperty('value.preferences.paneSizes.columns');
  expect(terminal.errors).toEqual([]);

  await test.step('a restart keeps the list, the painting and the sizes, until they are reset', async () => {
    const again = await terminal.relaunch();
    await again.resize(1280, 800);
    await expect(watched(again.page)).toHaveText([painting.title_en, 'Blue Hour']);
    await expect(pane(again.page, 'Order book')).toContainText('This painting is not on sale yet.');
    await expect.poll(() => width(again.page)).toBe(widened);
    await again.page.getByRole('button', { name: 'Reset the panes' }).click();
    await expect.poll(() => width(again.page)).toBe(standard);
    await again.close();
  });

  await test.step('offline, it says so once', async () => {
    await market.pause();
    const offline = await terminal.relaunch();
    const banners = offline.page.getByText(/^Offline: figures as of/);
    await expect(banners).toHaveCount(2);
    await expect(banners.filter({ visible: true })).toHaveCount(1);
    await offline.screenshot('workspace-offline');
  });
});

import { expect, type Page } from '@playwright/test';
import { goTo } from './screens.ts';

/** Logs a member in and shows a painting's page. */
export async function openPainting(terminal, { email, password }, paintingId) {
  expect(await terminal.bridge('api', 'session.signIn', { email, password })).toMatchObject({ ok: true });
  await showPainting(terminal, paintingId);
}

export async function showPainting({ page }, paintingId) {
  await goTo(page, `/secondary-market/details/${paintingId}`);
  await expect(page.locator('.painting-page')).toBeVisible();
}

/** From a painting's page: orders some parts, to be paid by `method`. */
export async function order({ page }, parts, method) {
  await page.getByRole('link', { name: /^(Buy now|Acheter)$/ }).click();
  await page.getByLabel('Parts', { exact: true }).fill(String(parts));
  await page.locator('.buy-methods label', { hasText: method }).click();
  await buyButton(page).click();
}

/** The order form's button, whose words follow the quote. */
export function buyButton(page: Page) {
  return page.locator('.buy form > [type=submit]');
}

/** Reads a purchase's receipt, and follows it to the work. */
export async function closeReceipt(page: Page, parts) {
  const receipt = page.getByRole('dialog', { name: `Bought ${parts} part` });
  await receipt.getByRole('button', { name: 'See the work' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('.painting-page')).toBeVisible();
}

/** The payment page that `act` opens, in the payment window or in the stand-in for the browser. */
export async function opened({ app }, act: () => Promise<unknown>): Promise<Page> {
  const [page] = await Promise.all([app.waitForEvent('window'), act()]);
  await expect(page.getByRole('timer')).toBeVisible();
  return page;
}

/** A plain window with a session of its own plays the system's browser. */
export function standInForBrowser({ app }) {
  return app.evaluate(({ shell, BrowserWindow }) => {
    shell.openExternal = (url) =>
      new BrowserWindow({ webPreferences: { partition: 'browser' } }).loadURL(url);
  });
}

/** As the member would, with the window's own button. */
export function closeOtherWindows({ app }) {
  return app.evaluate(({ BrowserWindow }) => {
    for (const window of BrowserWindow.getAllWindows())
      if (window.webContents.getURL().includes('/pay/')) window.close();
  });
}

/** The receipt shows, and the books already hold the parts. */
export async function expectBought({ page }, title, parts) {
  await closeReceipt(page, parts);
  await goTo(page, '/user/portfolio');
  await expect(
    page
      .getByRole('row', { name: title })
      .getByRole('cell', { name: new RegExp(`^${parts}\\b`) })
      .first(),
  ).toBeVisible();
}

/** No name resolves, so a page can reach only this computer and what a test intercepts. */
export const LOOPBACK_ONLY = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

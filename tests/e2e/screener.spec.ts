import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { filesHolding } from '../electron/support/files.ts';
import { temporaryFolder } from '../support/folders.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member screens the market live, compares, exports, and finds a saved screen again offline', async ({
  launch,
}) => {
  await using market = await startMarket({ now: Date.now() });
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [me, seller, buyer] = members;
  for (let n = 1; n <= 60; n += 1)
    await market.addPainting({ title_en: `Study ${n}`, issue_price: 20_00 + n * 100 });
  let terminal = await launch({ server: market.url });
  let { page } = terminal;
  await terminal.resize(1280, 720);
  await terminal.bridge('api', 'session.signIn', { email: me.email, password: me.password });
  await goTo(page, '/user/market');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const titles = () => page.locator('.screener-table .work-label .serif');
  const figure = (name) => page.getByRole('row', { name: 'Blue Harbour' }).locator(`[data-figure=${name}]`);

  await test.step('only the rows near the view are drawn, and any column sorts', async () => {
    await button('Mark').click();
    await expect(titles().first()).toHaveText('Study 60');
    expect(await titles().count()).toBeLessThan(30);
    await page.getByRole('group', { name: 'Works: scrolling list' }).press('End');
    await expect(figure('weight')).toHaveText('100.00%');
    await button('Mark').click();
    await expect(titles().first()).toHaveText('Blue Harbour');
  });

  await test.step('a narrow window shows fewer columns, and does not scroll sideways', async () => {
    await terminal.resize(900, 720);
    await expect(button('Spread')).toBeHidden();
    expect(await page.locator('.screener-table').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(
      0,
    );
    await terminal.resize(1280, 720);
  });

  await test.step('other members’ orders and trades show as they happen', async () => {
    await seller.sell(id, 10, 12);
    await expect(figure('ask')).toHaveText('€12.00');
    await buyer.buy(id, 10);
    await expect(figure('mark')).toHaveText('€12.00');
    await expect(figure('volume')).toHaveText('€120');
    await expect(figure('holders')).toHaveText('2');
    await page.getByRole('radio', { name: 'All', exact: true }).click();
    await expect(figure('change')).toHaveText('+20.00%');
  });

  await test.step('a filter narrows the list, and the export is that list', async () => {
    await button('Filters and columns').click();
    await page.getByLabel('Mark, at most').fill('cheap');
    await expect(page.getByRole('alert')).toHaveText('Not a number');
    await page.getByLabel('Mark, at most').fill('24,50 €');
    await expect(titles()).toHaveText(['Blue Harbour', 'Study 1', 'Study 2', 'Study 3', 'Study 4']);
    await page.getByRole('checkbox', { name: 'My parts' }).press('Space');
    await expectTidy(page);
    await expectAccessible(page);
    await button('Filters and columns').click();

    const folder = temporaryFolder();
    for (const format of ['CSV', 'XLSX']) {
      const name = `screen.${format.toLowerCase()}`;
      await terminal.answerSaveDialog(path.join(folder.path, name));
      await button(format).click();
      await expect(page.getByText(`5 rows saved to ${name}`)).toBeVisible();
    }
    expect(readFileSync(path.join(folder.path, 'screen.csv'), 'utf8').split('\r\n')[1]).toBe(
      'P0001,Blue Harbour,Test Artist,EUR,12.00,20.00,12.00,,,,0,120.00,,,0.00,2,10,100.00',
    );
    expect(readFileSync(path.join(folder.path, 'screen.xlsx'), 'latin1')).toContain('xl/workbook.xml');
    folder.remove();
  });

  await test.step('four works at most stand side by side', async () => {
    const boxes = page.getByRole('checkbox', { name: /^Compare / });
    for (const index of [0, 1, 2, 3]) await boxes.nth(index).press('Space');
    await expect(boxes.nth(4)).toBeDisabled();
    await button('Compare 4 works').click();
    const marks = page.getByRole('dialog').getByRole('row', { name: /^Mark €/ });
    await expect(marks.getByRole('cell')).toHaveText(['€12.00', '€21.00', '€22.00', '€23.00']);
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  });

  await test.step('a saved screen is in no file in clear, and comes back without the marketplace', async () => {
    await button('Save this screen').click();
    await page.getByLabel('Name', { exact: true }).fill('Bargains for Ottilie');
    await button('Save').click();
    await expect(button('Delete “Bargains for Ottilie”')).toBeVisible();
    expect(terminal.errors).toEqual([]);
    await terminal.close();
    expect(filesHolding(terminal.home, ['Ottilie'])).toEqual([]);

    await market.pause();
    terminal = await terminal.relaunch();
    ({ page } = terminal);
    await page.getByRole('link', { name: 'Market', exact: true }).click();
    await page.getByLabel('Screen', { exact: true }).selectOption({ label: 'Bargains for Ottilie' });
    await expect(titles()).toHaveCount(5);
    await expect(page.getByText(/^Offline: figures as of/)).toBeVisible();
    await expect(figure('parts')).toHaveText('10');
    await button('Delete “Bargains for Ottilie”').click();
    await expect(page.getByLabel('Screen', { exact: true })).not.toContainText('Ottilie');
  });
});

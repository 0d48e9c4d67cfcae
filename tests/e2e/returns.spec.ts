import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectLoaded, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('the sample collector’s returns agree with the portfolio, explain themselves and can be masked', async ({
  launch,
}) => {
  test.slow();
  const terminal = await launch();
  const { page } = terminal;
  const prefer = (change) => terminal.bridge('run', 'preferences.update', change);
  const figure = (label) => fact(page, label).locator('.figure').first();
  await expect(page.getByText('Practice: the money is not real')).toBeVisible({ timeout: 90_000 });
  await goTo(page, '/login');
  await page.getByRole('button', { name: 'Continue as the sample collector' }).click();
  await page.getByRole('link', { name: 'Portfolio', exact: true }).first().click();
  const dividends = await figure('Dividends received').innerText();

  await page.getByRole('link', { name: 'Returns', exact: true }).click();
  await expect(figure('Dividends')).toHaveText(dividends);
  await expect(figure('Annual return (XIRR)')).toHaveText(/^[+-][\d.]+%$/);
  const average = await figure('Realised gain').innerText();
  await page.getByRole('radio', { name: 'FIFO' }).click();
  await expect(figure('Realised gain')).not.toHaveText(average);
  await page.getByRole('radio', { name: 'USD' }).click();
  await expect(figure('Value')).toContainText('$');
  await page.getByRole('link', { name: 'Portfolio', exact: true }).first().click();
  await page.getByRole('link', { name: 'Returns', exact: true }).click();
  await expect(page.getByRole('radio', { name: 'USD' })).toBeChecked();
  await page.getByRole('radio', { name: 'EUR' }).click();
  await expect(figure('Value')).toContainText('€');

  const gain = await figure('Total gain').innerText();
  await page.getByRole('radio', { name: '1Y' }).click();
  await expect(figure('Total gain')).not.toHaveText(gain);
  const compared = page.getByRole('table', { name: 'Comparison' }).locator('tbody tr');
  await expect(compared.first()).toContainText(await figure('Time-weighted return').innerText());
  await expect(compared.nth(1)).toContainText(/Whole marketplace.*%/);
  const file = path.join(terminal.home, 'Gold.csv');
  const lastYear = new Date().getFullYear() - 1;
  const months = Array.from(
    { length: 36 },
    (_, at) => `01/${(at % 12) + 1}/${lastYear - 1 + Math.floor(at / 12)};${100 + at},5`,
  );
  writeFileSync(file, ['Date;Cours', ...months].join('\r\n'));
  await terminal.app.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [chosen] });
  }, file);
  await page.getByRole('button', { name: 'Import a series' }).click();
  await page.getByRole('group', { name: 'Which day is' }).getByRole('button').first().click();
  await expect(compared.nth(2)).toContainText(/Gold.*%/);

  const explain = page.getByRole('button', { name: 'How this is computed: Annual return (XIRR)' });
  await explain.press('Enter');
  await expect(page.getByRole('note')).toContainText('The yearly rate');
  await terminal.screenshot('returns-explained');
  await page.keyboard.press('Escape');
  await expect(explain).toBeFocused();
  await expectAccessible(page);

  for (const [language, theme, width] of [
    ['fr', 'light', 900],
    ['fr', 'dark', 1920],
    ['en', 'dark', 1280],
  ] as const) {
    await prefer({ language, theme });
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await terminal.resize(width, 900);
    await expectLoaded(page);
    await page.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded();
    await terminal.screenshot(`returns-${language}-${width}`);
    for (const part of ['import', 'months']) {
      await page.locator(`.returns-${part}`).evaluate((box) => box.scrollIntoView({ block: 'end' }));
      await terminal.screenshot(`returns-${language}-${width}-${part}`);
    }
    await page.locator('.returns-pair').scrollIntoViewIfNeeded();
    await terminal.screenshot(`returns-${language}-${width}-end`);
    await expectTidy(page);
  }

  await prefer({ privacy: true });
  await expect(page.locator('main')).not.toContainText(/[€$%]/);
  expect(terminal.errors).toEqual([]);
});

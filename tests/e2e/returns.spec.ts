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
    await page.locator('.returns-pair').scrollIntoViewIfNeeded();
    await terminal.screenshot(`returns-${language}-${width}-end`);
    await expectTidy(page);
  }

  await prefer({ privacy: true });
  await expect(page.locator('main')).not.toContainText(/[€$%]/);
  expect(terminal.errors).toEqual([]);
});

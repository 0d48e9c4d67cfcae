import { expect } from '@playwright/test';
import { preparePractice } from '#server/practice/seed.ts';
import { startMarket } from '../support/market.ts';
import { expectLoaded, expectTidy, goTo, openFromRail } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('one click signs in as the sample collector, who finds each page by mouse or keyboard', async ({
  launch,
}) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  await preparePractice(market.context);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const main = page.getByRole('main');
  const heading = page.getByRole('heading', { level: 1 });
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  async function look(name) {
    await expectLoaded(page);
    await terminal.screenshot(`rail-${name}`);
    await expectTidy(page);
  }
  await terminal.resize(1280, 720);
  await terminal.bridge('run', 'preferences.update', { startPage: 'today' });

  await test.step('from the first screen', async () => {
    await look('home');
    await main.getByRole('button', { name: 'Continue as the sample collector' }).click();
    await expect(heading).toHaveText('Today');
  });

  await test.step('the rail is one stop, and the skip link leads to the first Sell', async () => {
    await expect(page.locator(':is(.rail, .ticker) :is(a, button):not([tabindex="-1"])')).toHaveCount(2);
    await page.locator('.rail [aria-current]').focus();
    await press('ArrowDown', 'ArrowDown', 'Enter');
    const sell = page.getByRole('table', { name: 'My works' }).getByRole('button', { name: 'Sell' }).first();
    await expect(sell).toBeVisible();
    await page.getByRole('button', { name: 'Pause the ticker' }).focus();
    await press('Shift+Tab');
    await expect(page.getByRole('button', { name: 'Skip to the page' })).toBeInViewport();
    await press('Enter', 'Tab', 'Tab');
    await expect(sell).toBeFocused();
  });

  await test.step('a tab keeps its entry lit, and needs no way back', async () => {
    await openFromRail(page, 'Settings', 'Profile');
    await expect(heading).toHaveText('Profile');
    await expect(page.locator('.rail [aria-current]')).toHaveText('Settings');
    await expect(main.getByRole('link', { name: 'Back', exact: true })).toHaveCount(0);
    await look('profile');
  });

  for (const [language, width] of [
    ['en', 1280],
    ['fr', 900],
  ] as const) {
    await terminal.bridge('run', 'preferences.update', { language });
    await terminal.resize(width, 720);
    await goTo(page, '/user/finance');
    await expect(page.locator('.funding-details')).toBeInViewport({ ratio: 1 });
    await look(`finance-${language}`);
    await goTo(page, '/user/history');
    await look(`history-${language}`);
    await goTo(page, '/secondary-market');
    await expect(page.locator('.availability').first()).toHaveText(
      /(on offer|en vente).*(since issue|depuis l’émission)/,
    );
    await terminal.screenshot(`rail-resale-${language}`);
  }
  expect(terminal.errors).toEqual([]);
});

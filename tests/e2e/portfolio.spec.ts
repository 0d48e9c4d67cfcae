import { expect } from '@playwright/test';
import { preparePractice } from '#server/practice/seed.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectLoaded, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('the sample collector reads, sorts, hangs and weighs thirty works', async ({ launch }) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  await preparePractice(market.context);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.bridge('api', 'practice.signIn');
  await terminal.resize(1280, 720);
  await page.locator('.rail').getByRole('link', { name: 'Portfolio' }).click();
  const table = page.getByRole('table', { name: 'My works' });
  const rows = table.locator('tbody tr');
  await expect(rows).toHaveCount(30);
  await expect(rows.nth(9)).toBeInViewport({ ratio: 0.99 });
  await expect(fact(page, 'Cannot be sold yet')).toContainText('% of the value');

  for (const key of ['Tab', 'Tab', 'ArrowDown']) await page.keyboard.press(key);
  await expect(rows.nth(1).getByRole('button', { name: 'Sell' })).toBeFocused();

  for (const [language, width] of [
    ['fr', 900],
    ['fr', 1280],
    ['en', 900],
    ['en', 1280],
  ] as const) {
    await terminal.bridge('run', 'preferences.update', { language });
    await terminal.resize(width, 720);
    await goTo(page, '/user/today');
    await expect(page.locator('.today-list').first()).toBeVisible();
    await expectLoaded(page);
    await terminal.screenshot(`today-${language}-${width}`);
    await expectTidy(page);
    for (const [view, shown] of [
      ['wall', '.own-wall'],
      ['risk', '.concentration'],
      ['holdings', '.portfolio-rail'],
    ] as const) {
      await goTo(page, `/user/portfolio?view=${view}`);
      await expect(page.locator(shown).first()).toBeAttached();
      await expectLoaded(page);
      await terminal.screenshot(`portfolio-${view}-${language}-${width}`);
      await expectTidy(page);
      if (language === 'en' && width === 1280) await expectAccessible(page);
    }
  }

  await table.getByRole('button', { name: 'Work', exact: true }).click();
  await expect(table.getByRole('columnheader').first()).toHaveAttribute('aria-sort', 'ascending');
  const titles = await rows.locator('.serif').allInnerTexts();
  expect(titles).toEqual(titles.toSorted(new Intl.Collator('en', { numeric: true }).compare));
  await page.getByRole('button', { name: 'Choose the columns' }).click();
  await page.getByRole('group', { name: 'Choose the columns' }).getByText('Days to sell').click();
  await expect(table.getByRole('columnheader', { name: 'Days to sell' })).toBeAttached();
  expect(terminal.errors).toEqual([]);
});

test('a long list of holdings is all there by scrolling', async ({ launch }) => {
  await using market = await startMarket();
  const member = await market.addMember({ cents: 5000_00 });
  for (let work = 0; work < 45; work++) await member.buy((await market.addPainting()).id, 1);
  const terminal = await launch({ server: market.url });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  await goTo(terminal.page, '/user/portfolio');
  const rows = terminal.page.getByRole('table', { name: 'My works' }).locator('tbody tr');
  await expect(rows).toHaveCount(40);
  await rows.last().scrollIntoViewIfNeeded();
  await expect(rows).toHaveCount(45);
});

import { expect } from '@playwright/test';
import { preparePractice } from '#server/practice/seed.ts';
import { startMarket } from '../support/market.ts';
import { sendNotice } from '../support/notices.ts';
import { expectAccessible, expectLoaded, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const MARKUP = '<b>Bold</b> <a href="/x">link</a> **stars**';

test('a collector reads notices on Today, the work’s page and its chart, offline too', async ({ launch }) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  await preparePractice(market.context);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const notices = page.getByRole('region', { name: /^(Notices|Avis aux membres)$/ });
  async function look(name, language, width = 1280, height = 800) {
    await terminal.bridge('run', 'preferences.update', { language });
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await terminal.resize(width, height);
    await expectLoaded(page);
    await terminal.screenshot(`notices-${name}-${language}-${width}`);
    await expectTidy(page);
  }
  await terminal.bridge('run', 'preferences.update', { startPage: 'today' });
  await page.getByRole('main').getByRole('button', { name: 'Continue as the sample collector' }).click();

  await test.step('Today leads to the work, whose value is explained', async () => {
    await notices.getByText('A museum has asked to borrow the work').click();
    await look('today', 'fr');
    await look('today', 'en');
    await notices.getByRole('link', { name: 'See the work' }).click();
    await expect(notices).toContainText('Nothing is signed yet');
    await expect(fact(page, 'Value of the work')).toContainText(/The mark × [\d,]+\sparts/);
    await look('painting', 'fr', 900, 1500);
    await look('painting', 'fr', 1920, 1500);
    await look('painting', 'en');
    await expectAccessible(page);
  });

  const { painting_id } = await market.context.db
    .selectFrom('notices')
    .select('painting_id')
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();

  await test.step('a new one arrives live, as text, and its alert opens it', async () => {
    await sendNotice(market, painting_id, 'Back from loan', MARKUP);
    await expect(notices.getByText(MARKUP)).toBeVisible();
    await page.locator('.alert-bell').click();
    await page.getByRole('link', { name: /Notice from the marketplace.*Back from loan/ }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Notices');
    await expect(page.getByText(MARKUP)).toBeVisible();
    await look('all', 'en');
  });

  await test.step('the chart names them under the pointer, and its key opens them', async () => {
    await goTo(page, `/user/workspace?painting=${painting_id}`);
    const key = page.locator('.price-chart').getByRole('button', { name: 'Notices' });
    await expect(key).toBeVisible();
    const plot = page.locator('.chart-plot');
    const names = page.locator('.chart-notice-names');
    let x = (await plot.evaluate((box) => box.clientWidth)) - 60;
    await expect
      .poll(
        async () => {
          await plot.hover({ position: { x: (x -= 3), y: 100 } });
          return (await names.allInnerTexts()).join('');
        },
        { intervals: [0] },
      )
      .toContain('Back from loan');
    await terminal.screenshot('notices-chart-en');
    await key.click();
    await expect(page.getByRole('dialog').getByText(MARKUP)).toBeVisible();
    await terminal.screenshot('notices-dialog-en');
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    expect(terminal.errors).toEqual([]);
  });

  await test.step('offline', async () => {
    await goTo(page, '/user/notices');
    await market.pause();
    await page.reload();
    await expect(page.getByText(MARKUP)).toBeVisible();
    await expect(page.getByText('Offline: figures as of')).toBeVisible();
  });
});

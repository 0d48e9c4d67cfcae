import { createCanvas } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { storeFile } from '#server/platform/files/files.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectLoaded } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

/** Two works with a picture, the first with a second view and an English notice, then thirty bare studies. */
async function stock(market) {
  const picture = async (width) =>
    storeFile(market.context, { extension: 'png', content: await createCanvas(width, 300).encode('png') });
  const pictured = async (width, details) => {
    const cover = await picture(width);
    return market.addPainting({ ...details, cover, thumbnail: cover });
  };
  const summer = await pictured(400, { title_en: 'Été', artist: 'Émile Cœur' });
  await pictured(200, { title_en: 'Winter', artist: 'Zoé Blanc', market: 1 });
  const notice = await storeFile(market.context, { extension: 'pdf', content: Buffer.from('%PDF-1.7') });
  const files = { image: await picture(500), notice_en: notice };
  await market.context.db
    .insertInto('painting_files')
    .values(
      Object.entries(files).map(([role, path]) => ({ painting_id: summer.id, role, position: 0, path })),
    )
    .execute();
  for (let number = 1; number <= 30; number += 1) {
    await market.addPainting({ title_en: `Study ${number}`, artist_id: summer.artist_id });
  }
}

test('a visitor finds a work, looks at it closely, and does so again offline', async ({ launch }) => {
  await using market = await startMarket();
  await stock(market);
  const { app, page, errors } = await launch({ server: market.url });
  const opened = await app.evaluateHandle(({ shell }) => {
    const files: string[] = [];
    shell.openPath = (file) => {
      files.push(file);
      return Promise.resolve('');
    };
    return files;
  });
  const main = page.getByRole('main');
  const titles = main.locator('.painting-wall h2');
  const viewer = page.getByRole('dialog', { name: 'Full-size view' });
  const button = (name) => main.getByRole('button', { name });
  const go = (name) =>
    page.getByRole('navigation', { name: 'Main menu' }).getByRole('link', { name }).click();
  const shownWidth = () =>
    main.locator('.painting-image-full img').evaluate((image: HTMLImageElement) => image.naturalWidth);

  await test.step('search, order and page survive a visit to a work', async () => {
    await main.getByRole('link', { name: 'See the works on sale' }).click();
    await main.getByRole('searchbox').fill('STUDY coeur');
    await main.getByLabel('Sort by').selectOption('Title');
    await button('Ascending order').click();
    await expect(titles.first()).toHaveText('Study 30');
    await button('Next page').click();
    await main.getByRole('link', { name: 'Study 6' }).click();
    await main.getByRole('link', { name: 'Back' }).click();
    await expect(titles).toHaveText([6, 5, 4, 3, 2, 1].map((number) => `Study ${number}`));
    await expect(main.getByRole('searchbox')).toHaveValue('STUDY coeur');
    await main.getByLabel('Availability').selectOption('Coming soon');
    await button('Show everything').click();
    await main.getByLabel('Artist', { exact: true }).selectOption('Zoé Blanc');
    await expect(titles).toHaveText(['Winter']);
    await main.getByRole('link', { name: 'Winter' }).click();
    await expect(main.getByRole('heading', { level: 1 })).toContainText('Winter');
    await expect(main.getByText('Buy now')).toHaveCount(0);
  });

  async function lookClosely() {
    await go('Gallery');
    await button('Winter').click();
    await expect(viewer).toContainText('2 of 2');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('+');
    await expect(viewer).toContainText('200%');
    await page.keyboard.press('Escape');
    await expect(button('Winter')).toBeFocused();
    await button('Été').click();
    await viewer.getByRole('link', { name: 'See this work' }).click();
    await expectLoaded(page);
    await expect.poll(shownWidth).toBe(400);
    await button('Next picture').click();
    await expect.poll(shownWidth).toBe(500);
    await expect(button('Property title')).toBeDisabled();
    await button('Notice').click();
  }
  const notices = (count) =>
    expect
      .poll(() => opened.jsonValue())
      .toEqual(Array.from({ length: count }, () => expect.stringMatching(/ - Notice\.pdf$/)));

  await test.step('the viewer, the carousel and a document', async () => {
    await lookClosely();
    await notices(1);
    await expectAccessible(page);
  });

  await test.step('the ticker moves at 50 px a second, and leads to an artist', async () => {
    const speed = await page
      .locator('.ticker ul')
      .first()
      .evaluate((list) => list.clientWidth / Number.parseFloat(getComputedStyle(list).animationDuration));
    expect(speed).toBe(50);
    await page.locator('.ticker').getByRole('link').first().focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(main.getByRole('heading', { level: 1 })).toHaveText('Zoé Blanc');
    await expect(main.getByText('No auction results')).toBeVisible();
    expect(errors).toEqual([]);
  });

  await test.step('what was seen opens offline', async () => {
    await market.pause();
    await page.reload();
    await lookClosely();
    await notices(2);
    await expect(main.getByText('Offline: figures as of')).toBeVisible();
  });
});

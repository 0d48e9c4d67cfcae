import { expect } from '@playwright/test';
import { preparePractice } from '#server/practice/seed.ts';
import { startMarket } from '#tests/support/market.ts';
import { expectAccessible, expectTidy } from '#tests/support/screens.ts';
import { test } from '#tests/support/terminal.ts';

test('a visitor reads the pages, writes to the operator, and reads on offline', async ({ launch }) => {
  await using market = await startMarket();
  await market.addPainting();
  await preparePractice(market.context);
  const { db } = market.context;
  await db.deleteFrom('content').where('name', 'in', ['press.en.md', 'board.en.md', 'board.fr.md']).execute();
  const body = 'Voir <b>ceci</b>, [ça](http://press.example) et ![une image](https://press.example/a.png).';
  await db.updateTable('content').set({ body }).where('name', '=', 'press.fr.md').execute();

  const terminal = await launch({ server: market.url, notice: true });
  const { page } = terminal;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const open = (name) => page.locator('.footer').getByRole('link', { name, exact: true }).click();
  const article = page.getByRole('article');
  const dialog = page.getByRole('dialog');

  await test.step('the notice stays until it is accepted', async () => {
    await page.getByRole('link', { name: 'Cookie policy' }).click();
    await expect(article).toContainText('no advertising or tracking cookies');
    await terminal.screenshot('content-notice');
    await button('Accept').click();
    await expect(page.locator('.first-notice')).toHaveCount(0);
  });

  await test.step('a page falls back to the other language, as text alone, or is not published', async () => {
    await open('Press');
    await expect(article).toContainText('available only in French');
    await expect(article.locator('[lang=fr]')).toHaveText('Voir ceci, ça et une image.');
    await expect(article.locator('a, b, img')).toHaveCount(0);
    await open('Board');
    await expect(article).toContainText('not published yet');
    await expect(page.locator('.footer')).toContainText('Samples only');
  });

  await test.step('the contact form names its faults and keeps its text when sending fails', async () => {
    await button('Join us').click();
    await expect(dialog).toContainText('not hiring');
    await button('Write to us').click();
    await button('Send').click();
    await expect(dialog.getByRole('alert')).toHaveText([
      ...['first name', 'last name', 'e-mail address', 'phone number', 'message'].map(
        (what) => `Enter your ${what}`,
      ),
      'Tick both boxes to continue',
    ]);
    await terminal.screenshot('content-contact');
    const typed = {
      'First name': '李明',
      'Last name': 'O’Brien',
      'E-mail': 'LI@example.test ',
      'Phone number': '+33 6 39 98 00 01',
      Message: 'Hello',
    };
    for (const [name, value] of Object.entries(typed))
      await dialog.getByRole('textbox', { name }).fill(value);
    await dialog.getByText('I accept the terms').click();
    await dialog.getByText('I accept the privacy').click();
    await market.pause();
    await button('Send').click();
    await expect(dialog.getByRole('alert')).toContainText('Error sending message');
    await market.resume();
    await terminal.bridge('run', 'terminal.reconnect');
    await expect(page.locator('.status-connection')).toHaveText('Online');
    await button('Send').click();
    await expect(page.getByText('Your message has been sent.')).toBeVisible();
    await expect(dialog).toHaveCount(0);
    expect(await market.call('practice.inbox')).toMatchObject([
      { subject: 'Contact form: Join us', text: expect.stringContaining('+33639980001') },
    ]);
  });

  await test.step('the FAQ and the glossary are searched without accents', async () => {
    await button('FR').click();
    await open('FAQ');
    await article.getByText('Qu’est-ce qu’une part').click();
    await expect(article.getByText('fractions égales')).toBeVisible();
    await terminal.screenshot('content-faq');
    await page.getByRole('searchbox').fill('DESACTIVER');
    await expect(article.locator('details')).toHaveCount(1);
    await expect(article.getByText('depuis votre profil')).toBeVisible();
    await open('Lexique');
    await page.getByRole('searchbox', { name: 'Chercher un terme' }).fill('xyz');
    await button('Effacer la recherche').click();
    await expect(article.getByRole('term').first()).toHaveText('Carnet d’ordres');
    await terminal.screenshot('content-glossary');
    await expectAccessible(page);
  });

  await test.step('the menu fits at 1024 px with the longest name, and is a drawer below', async () => {
    const member = await market.addMember({ first_name: 'Marie-Charlotte-Éléonore', language: 'fr' });
    await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
    await expect(page.locator('.header-name')).toBeVisible();
    for (const width of [1280, 1200, 1024]) {
      await terminal.resize(width, 760);
      await expectTidy(page);
    }
    await open('À propos');
    await expect(article).toContainText('TradingView');
    await terminal.screenshot('content-1024');
    await terminal.resize(1023, 760);
    await button('Menu principal').click();
    expect((await dialog.boundingBox())?.width).toBeCloseTo(300);
    await terminal.screenshot('content-drawer');
    await dialog.getByRole('link', { name: 'Marché primaire' }).click();
    await expect(dialog).toHaveCount(0);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Marché primaire');
    expect(terminal.errors).toEqual([]);
  });

  await test.step('a page seen once opens offline after a restart, without the notice', async () => {
    await market.pause();
    const { page: again } = await terminal.relaunch();
    await again.evaluate(() => (location.hash = '/about'));
    await expect(again.getByRole('article')).toContainText('Hors ligne');
    await expect(again.getByRole('article')).toContainText('Un marché pour s’entraîner');
    await expect(again.locator('.first-notice')).toHaveCount(0);
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { temporaryFolder } from '../support/folders.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member exports from the menu by keyboard, and cancels an export', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { member } = await memberWithHistory(market);
  const folder = temporaryFolder();
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.resize(1280, 800);
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await expect(page.locator('.header-name')).toHaveText('Test');

  await goTo(page, '/user/portfolio');
  await expect(page.getByRole('table')).toBeVisible();
  const file = path.join(folder.path, 'mine.json');
  await terminal.answerSaveDialog(file);
  await page.getByRole('button', { name: 'Export' }).press('Enter');
  await expect(page.getByRole('menuitem', { name: 'CSV for spreadsheets' })).toBeFocused();
  await terminal.screenshot('exports-menu');
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('2 rows saved to mine.json')).toBeVisible();
  expect(JSON.parse(readFileSync(file, 'utf8')).rows.map((row) => row.parts)).toEqual([6, 2]);

  await test.step('on a German system, Portfolio Performance gets commas, in a file that replaces no other', async () => {
    await terminal.app.evaluate(({ app }) => void (app.getLocaleCountryCode = () => 'DE'));
    const inHome = (name) => path.join(terminal.home, name);
    writeFileSync(inHome('tracker.csv'), 'earlier');
    await terminal.answerSaveDialog(inHome('tracker'));
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: 'Portfolio Performance (English)' }).click();
    await expect(page.getByRole('radio', { name: /Decimal comma.*1234,50/ })).toBeChecked();
    await terminal.screenshot('exports-numbers');
    await expectAccessible(page);
    await terminal.bridge('run', 'preferences.update', { language: 'fr' });
    await expect(page.getByRole('radio', { name: /Virgule décimale/ })).toBeChecked();
    await terminal.screenshot('exports-numbers-fr');
    await page.getByRole('button', { name: 'Enregistrer le fichier…' }).click();
    await expect(page.getByText('Enregistré dans tracker (2).csv')).toBeVisible();
    expect(readFileSync(inHome('tracker (2).csv'), 'utf8')).toMatch(/;Buy;.*;\d+,\d\d;/);
    expect(readFileSync(inHome('tracker.csv'), 'utf8')).toBe('earlier');
  });

  // These books export at once, so the main process holds back its next worker until Cancel is pressed.
  await terminal.app.evaluate(() => {
    const threads = process.getBuiltinModule('node:worker_threads');
    threads.Worker = class extends threads.Worker {
      constructor(script, options) {
        const late = `
          const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
          parentPort.postMessage({ progress: { done: 3, total: 8 } });
          while (Atomics.wait(workerData.cancelled, 0, 0, 5) === 'timed-out');
          import(process.getBuiltinModule('node:url').pathToFileURL(${JSON.stringify(script)}));`;
        super(
          ...((options.workerData.cancelled ? [late, { ...options, eval: true }] : [script, options]) as [
            string,
            object,
          ]),
        );
      }
    };
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  });
  await terminal.resize(900, 700);
  await goTo(page, '/user/history');
  await terminal.answerSaveDialog(path.join(folder.path, 'achats.csv'));
  await page.getByRole('button', { name: 'Télécharger' }).click();
  const progress = page.getByRole('region', { name: 'Exporter' });
  await expect(progress).toContainText('3 lignes sur 8');
  await page.getByRole('button', { name: 'Exporter' }).click();
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await terminal.screenshot('exports-progress');
  await page.keyboard.press('Escape');
  await progress.getByRole('button', { name: 'Annuler' }).click();
  await expect(progress).toHaveCount(0);
  expect([readdirSync(folder.path), terminal.errors]).toEqual([['mine.json'], []]);
  folder.remove();
});

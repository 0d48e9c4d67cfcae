import { copyFileSync, globSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { openForWriting } from '#electron/books/database.ts';
import { sealBlocks } from '#electron/books/history/blocks.ts';
import { PASSWORD } from '../support/api.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { largeMirror } from './large-mirror.ts';
import { median, report } from './report.ts';

const RUNS = 3;
const [SMALL, LARGE] = [10_000, 1_000_000];

const VIEWS = [
  'tab=ALL',
  'tab=PURCHASE',
  'tab=ARTWORK',
  'tab=ALL&sort=amount',
  'tab=ALL&sort=reference&order=asc',
  'tab=ALL&sort=work&order=asc',
  'tab=ALL&sort=kind',
  'tab=PURCHASE&sort=price',
  'tab=SALE&sort=parts',
  'tab=ALL&kind=WITHDRAWAL&sort=amount',
  'tab=ALL&work=painting-7&sort=amount',
  'tab=SALE&artist=artist-3&from=2019-01-01&to=2021-12-31',
  'tab=ALL&search=ete coeur&sort=amount',
  'tab=ALL&search=a&sort=reference',
  'tab=ALL&search=nowhere',
];

/** From another page to the frame after the one that holds the rows, or the word that nothing matches. */
async function open(page: Page, view: string, run: number) {
  await goTo(page, '/user/profile');
  await page.waitForTimeout(100);
  const address = new URLSearchParams(view);
  // Spaces change no result, but keep the window from showing the answer that it remembers.
  address.set('search', `${address.get('search') ?? ''}${' '.repeat(run)}`);
  return page.evaluate(async (hash) => {
    const began = performance.now();
    location.hash = hash;
    const drawn = () =>
      document.querySelector('.history-tabs :is(tr[aria-rowindex] .figure, .artwork, .history-bar + .state)');
    while (!drawn()) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  }, `/user/history?${address}`);
}

/** Drags the scrollbar to a share of its length, and waits for the rows there. */
function jump(page: Page, share: number) {
  return page.evaluate(async (to) => {
    const scroller = document.querySelector('.data-table-scroll');
    const first = () => scroller.querySelector('tr[aria-rowindex]').ariaRowIndex;
    const [before, began] = [first(), performance.now()];
    scroller.scrollTop = scroller.scrollHeight * to;
    while (first() === before || scroller.querySelector('td[colspan]'))
      await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }, share);
}

test('the first screen of History', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { member } = await memberWithHistory(market);
  let terminal = await launch({ server: market.url });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  await market.pause();
  const books = path.join(terminal.home, globSync('**/books.sqlite', { cwd: terminal.home })[0]);

  async function measure(rows) {
    await terminal.close();
    for (const journal of ['-wal', '-shm']) rmSync(books + journal, { force: true });
    copyFileSync(largeMirror(rows), books);
    terminal = await terminal.relaunch();
    const { page } = terminal;
    await terminal.resize(1280, 800);
    await expect(page.locator('.header-name')).toBeVisible();
    await goTo(page, '/user/profile');
    await page.waitForTimeout(3000);
    const times = new Map<string, number[]>([['first visit', [await open(page, 'tab=ALL', RUNS)]]]);
    const note = (name, time) => times.set(name, [...(times.get(name) ?? []), time]);
    for (let run = 0; run < RUNS; run += 1) {
      for (const view of VIEWS) note(view, await open(page, view, run));
    }
    await open(page, 'tab=ALL&sort=amount', RUNS);
    for (const share of [0.5, 0.2, 1]) note('a jump of the scrollbar', await jump(page, share));
    const last = page.locator('tr[aria-rowindex]').last();
    await expect(last).toHaveAttribute(
      'aria-rowindex',
      await page.getByRole('table').getAttribute('aria-rowcount'),
    );
    await expect(last).toBeInViewport();
    await terminal.screenshot(`history-${rows}`);
    expect(terminal.errors).toEqual([]);
    return times;
  }

  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  for (const [name, times] of large) {
    const baseline = median(small.get(name));
    console.log(`  ${name}`);
    report('  10,000 rows', baseline, 'ms');
    report('  1,000,000 rows', median(times), 'ms', Math.max(100, Math.round(2 * baseline)));
  }

  await terminal.close();
  copyFileSync(largeMirror(100_000), books);
  const database = openForWriting(books);
  database.exec('DELETE FROM activity_blocks');
  const began = performance.now();
  database.transaction(sealBlocks)(database);
  report('What History adds to a first sync of 100,000 rows', performance.now() - began, 'ms', 2000);
  database.close();
});

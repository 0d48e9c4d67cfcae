import { globSync } from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { replaceMirror } from '../support/mirror-keys.ts';
import { goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { largeMirror } from './large-mirror.ts';
import { median, report } from './report.ts';

const RUNS = 3;
/** Rows in the mirror, and the milliseconds allowed for a first page. */
const TARGETS = [
  [100_000, 150],
  [1_000_000, 1500],
];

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
  'tab=ALL&search=a&sort=work',
  'tab=ARTWORK&search=harbour',
  'tab=ALL&search=nowhere',
];

/** From another page to the frame after the one that holds the rows, or the word that nothing matches. */
async function open(page: Page, view: string, run: number) {
  await expect(page.locator('.history-totals[aria-busy=true]')).toHaveCount(0);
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

/** In the window: while a slow list is read, the longest waits for a frame and for the mirror's writer. */
async function waitsDuring(list) {
  const { run } = Reflect.get(globalThis, 'cimaise');
  const reading = { done: false };
  const longest = async (wait) => {
    let most = 0;
    while (!reading.done) {
      const began = performance.now();
      await wait();
      most = Math.max(most, performance.now() - began);
    }
    return most;
  };
  const [answer, frame, writer] = await Promise.all([
    run('books.history', list).finally(() => (reading.done = true)),
    longest(() => new Promise(requestAnimationFrame)),
    longest(() => run('books.labels', {})),
  ]);
  return { rows: answer.value.rows.length, frame, writer };
}

test('the first screen of History', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { member } = await memberWithHistory(market);
  let terminal = await launch({ server: market.url });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  await market.pause();
  const books = path.join(terminal.home, globSync('**/books.sqlite', { cwd: terminal.home })[0]);

  for (const [rows, target] of TARGETS) {
    await terminal.close();
    await replaceMirror(books, largeMirror(rows));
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
    const jumps = [await jump(page, 0.5), await jump(page, 0.2), await jump(page, 1)];
    const last = page.locator('tr[aria-rowindex]').last();
    await expect(last).toHaveAttribute(
      'aria-rowindex',
      await page.getByRole('table').getAttribute('aria-rowcount'),
    );
    await expect(last).toBeInViewport();
    await terminal.screenshot(`history-${rows}`);
    const middle = { tab: 'FINANCE', sort: 'work', offset: rows / 2, limit: 100 };
    const waits = await page.evaluate(waitsDuring, middle);
    expect(waits.rows).toBe(middle.limit);
    expect(terminal.errors).toEqual([]);

    console.log(`  ${rows} rows`);
    for (const [name, each] of times) report(`  ${name}`, median(each), 'ms', target);
    report('  a jump of the scrollbar, sorted by amount', median(jumps), 'ms');
    report('  during a slow list, the longest wait for a frame', waits.frame, 'ms', 50);
    report('  and for the mirror’s writer', waits.writer, 'ms', 100);
  }
});

import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { replaceMirror } from '../support/mirror-keys.ts';
import { launchCommand, test } from '../support/terminal.ts';
import { largeMirror } from './large-mirror.ts';
import { median, report } from './report.ts';

const RUNS = 5;
const ROWS = 100_000;
const SETTLE_MS = 2500;

/** In the window: ends after the frame that first draws `selector`. */
async function painted(selector) {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

const paint = (page: Page, selector) => page.evaluate(painted, selector);

/** Proportional set sizes in MiB, the practice server's apart. Linux only. */
async function memoryOf(app: ElectronApplication) {
  const metrics = await app.evaluate((electron) => electron.app.getAppMetrics());
  const practice = metrics.find(({ name }) => name?.includes('practice'))?.pid;
  const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  // Not the metrics' own list, which leaves out the zygotes.
  const family = (pid) => [
    pid,
    ...globSync(`/proc/${pid}/task/*/children`)
      .flatMap((file) => readFileSync(file, 'utf8').match(/\d+/g) ?? [])
      .flatMap((child) => family(Number(child))),
  ];
  const size = (pid) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024;
  const own = family(metrics.find(({ type }) => type === 'Browser').pid).filter((pid) => pid !== practice);
  return { own: own.reduce((sum, pid) => sum + size(pid), 0), practice: practice ? size(practice) : 0 };
}

/** `use` says when the window is usable. */
async function measure(command, use) {
  const began = performance.now();
  const app = await _electron.launch({ ...command, colorScheme: null });
  try {
    const page = await app.firstWindow();
    await page.waitForURL(/^(?:app|data):/, { waitUntil: 'commit' });
    await use(page);
    const usable = performance.now() - began;
    await page.waitForTimeout(SETTLE_MS);
    return { usable, ...(await memoryOf(app)) };
  } finally {
    await app.close();
  }
}

const seeToday = (page: Page) => paint(page, 'main[data-path="/user/today"] .facts-cards .figure');

/** Launches an empty window and the terminal by turns. The first of each fills the caches, and is not counted. */
async function compare(options) {
  const terminal = launchCommand(options);
  const empty = launchCommand({ home: path.join(options.home, 'empty') });
  empty.args[0] = path.join(import.meta.dirname, 'empty-window');
  const [ours, theirs] = [[], []];
  for (let run = 0; run <= RUNS; run += 1) {
    theirs.push(await measure(empty, (page) => paint(page, 'main')));
    ours.push(await measure(terminal, seeToday));
  }
  const middle = (results, name) => median(results.slice(1).map((result) => result[name]));
  report('  an empty window', middle(theirs, 'usable'), 'ms');
  report('  Today’s figures', middle(ours, 'usable'), 'ms');
  report('  time', (100 * middle(ours, 'usable')) / middle(theirs, 'usable'), '% of the empty window', 180);
  report('  an empty window', middle(theirs, 'own'), 'MiB');
  report('  the terminal', middle(ours, 'own'), 'MiB');
  report('  memory', (100 * middle(ours, 'own')) / middle(theirs, 'own'), '% of the empty window', 160);
  if (!options.server) report('  the practice server, apart', middle(ours, 'practice'), 'MiB');
}

/** In the window: from the change of address to the frame with the page's title, then to that with all its data. */
async function visit(address) {
  const began = performance.now();
  const until = async (done) => {
    while (!done()) {
      if (performance.now() - began > 10_000) throw new Error(`${address} did not open`);
      await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  };
  location.hash = address;
  const shown = await until(() => document.querySelector(`main[data-path="${address}"] h1`));
  const waits = () => document.querySelector('main .state-loading');
  const filled = waits() ? await until(() => !waits()) : shown;
  return { address, shown, filled };
}

const linksOf = (page: Page, selector) =>
  page.locator(selector).evaluateAll((links) => links.map((link) => link.getAttribute('href').slice(1)));

/** Visits every entry of the rail and the main menu, and each tab of those entries, twice over. */
async function changePages(terminal) {
  const { page, errors } = await terminal.relaunch();
  await seeToday(page);
  await page.waitForTimeout(3000);
  for (const name of ['first visit', 'later visit']) {
    const addresses = new Set(await linksOf(page, '.rail a, .header nav a'));
    addresses.delete('/');
    const visits = [];
    for (const address of addresses) {
      if (address === (await page.locator('main').getAttribute('data-path'))) continue;
      visits.push(await page.evaluate(visit, address));
      await page.waitForTimeout(400);
      for (const tab of await linksOf(page, '.section-tabs a')) addresses.add(tab);
    }
    expect(visits.length).toBeGreaterThan(12);
    for (const [moment, words, target] of [
      ['shown', 'painted', 100],
      ['filled', 'with its data', undefined],
    ] as const) {
      const slowest = visits.toSorted((a, b) => a[moment] - b[moment]).at(-1);
      report(`  ${name}, ${words}: median`, median(visits.map((each) => each[moment])), 'ms', target);
      report(`    slowest, ${slowest.address}`, slowest[moment], 'ms', target);
    }
  }
  expect(errors).toEqual([]);
}

test.skip(process.platform !== 'linux', 'Memory is read from /proc');

test('launch and page changes with a large mirror', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const { member } = await memberWithHistory(market);
  const terminal = await launch({ server: market.url, notice: true });
  await terminal.bridge('run', 'preferences.update', { noticeAccepted: true });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  await terminal.close();
  await market.pause();
  const books = path.join(terminal.home, globSync('**/books.sqlite', { cwd: terminal.home })[0]);
  await replaceMirror(books, largeMirror(ROWS));

  console.log(`  A later launch with ${ROWS} rows, offline`);
  await compare({ home: terminal.home, server: market.url });
  console.log('  A page change');
  await changePages(terminal);
});

test('launch and page changes on the practice market', async ({ launch }) => {
  const began = performance.now();
  const first = await launch({ notice: true });
  await first.page.waitForFunction(
    () => document.querySelector<HTMLImageElement>('main img')?.naturalWidth,
    undefined,
    { timeout: 60_000 },
  );
  report('First launch, to the home page with its painting', (performance.now() - began) / 1000, 's', 10);
  await first.bridge('run', 'preferences.update', { noticeAccepted: true });
  await first.page.getByRole('button', { name: 'Continue as the sample collector' }).click();
  await expect(first.page.locator('.header-name')).toBeVisible();
  await first.bridge('run', 'books.sync');
  await first.close();

  console.log('  A later launch as the sample collector');
  await compare({ home: first.home });
  console.log('  A page change');
  await changePages(first);
});

import { expect } from '@playwright/test';
import { storeRates } from '#server/market/rates/rates.ts';
import { transact } from '#server/platform/context.ts';
import { MAX_ACTIVITY_PAGE } from '#shared/contract/books.ts';
import { DAY_MS } from '#shared/time.ts';
import { addToFeed } from '../support/feed.ts';
import { makeUpTrade } from '../support/made-up-trades.ts';
import { startMarket } from '../support/market.ts';
import { BOOKS_END, randomBooks } from '../support/random-books.ts';
import { startServerProcess } from '../support/server-process.ts';
import { test } from '../support/terminal.ts';
import { report } from './report.ts';

const PAINTINGS = 250;
const YEARS = 12;
const PRICE_EVERY_DAYS = 30;

/** Members with that many rows each, on the same paintings, which have a price a month and a rate a day. */
async function fill(market, sizes) {
  const books = sizes.map((rows) => randomBooks({ rows, paintings: PAINTINGS, years: YEARS }));
  const ids = new Map();
  for (let number = 1; number <= PAINTINGS; number += 1)
    ids.set(`painting-${number}`, (await market.addPainting({ title_en: `Study ${number}`, market: 3 })).id);
  const members = [];
  for (const { rows } of books) {
    const member = await market.addMember({ cents: 0 });
    await addToFeed(
      market,
      member,
      rows.map((row) => ({ ...row, painting_id: ids.get(row.painting_id) ?? null })),
    );
    const balances = [...ids.values()].map((asset) => ({ owner: member.id, asset, available: 1, held: 0 }));
    await market.context.db.insertInto('balances').values(balances).execute();
    members.push(member);
  }
  await transact(market.context, async (tx) => {
    await storeRates(
      tx,
      books[0].rates.map(({ date, rate }) => ({ day: date, usd_per_euro: rate, made_up: 0 })),
    );
    const terms = {
      parts: 18,
      buyer_id: members[0].id,
    };
    for (let day = 0; day < YEARS * 365; day += PRICE_EVERY_DAYS) {
      for (const painting_id of ids.values())
        await makeUpTrade({ ...tx, replaying: true }, { ...terms, painting_id, price: 25_00 + day });
      market.clock.advance(PRICE_EVERY_DAYS * DAY_MS);
    }
    await tx.db.deleteFrom('events').execute();
  });
  return members;
}

/** Runs in the window: signs in, and meanwhile asks the main process for its state every 20 ms. */
async function firstSync(credentials) {
  const { api, run, on } = Reflect.get(globalThis, 'cimaise');
  const seen = { longTasks: [], waits: [], counts: new Set() };
  await api('session.signIn', credentials);
  const began = performance.now();
  location.hash = '/user/history';
  const synced = new Promise((resolve) => {
    on('state', ({ sync }) => {
      if (sync.progress) seen.counts.add(sync.progress.done);
      if (sync.lastAt !== null) resolve(performance.now());
    });
  });
  const observer = new PerformanceObserver((list) => seen.longTasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const asking = setInterval(() => {
    const asked = performance.now();
    void run('terminal.state', {}).then((result) =>
      seen.waits.push(result.ok ? performance.now() - asked : NaN),
    );
  }, 20);
  const ended = await synced;
  clearInterval(asking);
  observer.disconnect();
  return {
    seconds: (ended - began) / 1000,
    longTasks: seen.longTasks.map((task) => task.duration),
    waits: seen.waits.toSorted((a, b) => a - b),
    counts: seen.counts.size,
  };
}

test('a first sync', async ({ launch }) => {
  const sizes = [10_000, 100_000];
  await using market = await startMarket({ now: BOOKS_END - YEARS * 365 * DAY_MS });
  const members = await fill(market, sizes);
  await market.pause();
  await using server = await startServerProcess(market.database.args);

  const seconds = [];
  for (const [index, rows] of sizes.entries()) {
    const { email, password } = members[index];
    const terminal = await launch({ server: server.url });
    await expect(terminal.page.locator('.status-connection')).toHaveAttribute('data-status', 'online');
    const { longTasks, waits, counts, ...result } = await terminal.page.evaluate(firstSync, {
      email,
      password,
    });
    const page = { tab: 'PURCHASE', offset: 0, limit: 1 };
    expect((await terminal.bridge('run', 'books.history', page)).value.total).toBeGreaterThan(rows / 3);
    expect(counts).toBeGreaterThan(1);
    expect(waits).not.toContain(NaN);
    await terminal.close();
    seconds.push(result.seconds);
    report(`First sync of ${rows} rows`, result.seconds, 's', 5);
    report('  renderer tasks over 50 ms', longTasks.length, '');
    report('  the longest', Math.max(0, ...longTasks), 'ms', 100);
    report(
      '  a call to the main process, 95th percentile',
      waits[Math.floor(waits.length * 0.95)],
      'ms',
      100,
    );
    report('  the slowest', waits.at(-1), 'ms');
  }
  report('Ten times the rows', seconds[1] / seconds[0], '× the time', 12);

  const ask = async (path, init) => (await (await fetch(server.url + path, init)).json()).data;
  const { access_token } = await ask('/auth/token', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: members[1].email, password: members[1].password }),
  });
  const began = performance.now();
  for (let after = 0; after < sizes[1]; after += MAX_ACTIVITY_PAGE) {
    const { rows } = await ask(`/member/activity?after=${after}&limit=${MAX_ACTIVITY_PAGE}`, {
      headers: { authorization: `Bearer ${access_token}` },
    });
    expect(rows).toHaveLength(MAX_ACTIVITY_PAGE);
  }
  report('Baseline: only downloading the same rows', (performance.now() - began) / 1000, 's');
});

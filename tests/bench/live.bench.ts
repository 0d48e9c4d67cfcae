import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { cancelOrder } from '#server/market/trading/closing.ts';
import { sell } from '#server/market/trading/selling.ts';
import { systemClock } from '#server/platform/clock.ts';
import { transact } from '#server/platform/context.ts';
import { seededRandom } from '#server/platform/random.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { makeUpTrade } from '../support/made-up-trades.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { startServerProcess } from '../support/server-process.ts';
import { test } from '../support/terminal.ts';
import { report } from './report.ts';

const PAST_TRADES = 100_000;
const TRADES_PER_SECOND = 200;
const BATCHES_PER_SECOND = 20;
const MINUTES = Number(process.env.BENCH_MINUTES ?? 5);
const IDLE_MS = 20 * SECOND_MS;
const MIB = 2 ** 20;

/** Trades are written without their ledger entries, so that the server leaves both cores to what is measured. */
function tradeWriter(id, [seller, buyer]) {
  const dice = seededRandom(1874);
  let price = 10_00;
  return (tx) => {
    price += dice.below(7) - 3 + Math.round((10_00 - price) / 300);
    const trade = {
      painting_id: id,
      price,
      parts: 1 + dice.below(40),
      buyer_id: buyer.id,
      seller_id: seller.id,
    };
    return makeUpTrade(tx, { ...trade });
  };
}

async function cpuSeconds({ app }) {
  const processes = await app.evaluate((electron) => electron.app.getAppMetrics());
  return processes.reduce((total, { cpu }) => total + cpu.cumulativeCPUUsage, 0);
}

test('the workspace, idle and then under a flood of trades', async ({ launch }) => {
  const history = 3 * 365 * DAY_MS;
  await using market = await startMarket({ now: Date.now() - history });
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO'], 500);
  const [seller, , member] = members;
  const trade = tradeWriter(id, members);
  await transact(market.context, async (tx) => {
    for (let count = 0; count < PAST_TRADES; count += 1) {
      market.clock.advance(Math.floor(history / PAST_TRADES));
      await trade(tx);
    }
  });
  await market.pause();
  const context = { ...market.context, clock: systemClock };
  await using server = await startServerProcess(market.database.args);
  const terminal = await launch({ server: server.url });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  const tape = page.getByRole('region', { name: 'Trades' });
  await expect(page.getByTestId('chart-readout')).toContainText(/\d/);

  // A forced collection slows the tasks that follow it, so there is none during the flood.
  const devtools = await page.context().newCDPSession(page);
  async function heap() {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / MIB;
  }
  report('JavaScript heap before the flood, collected', await heap(), 'MiB');

  await page.getByRole('button', { name: 'Pause the ticker' }).click();
  await page.mouse.move(0, 400);
  // Each JavaScript heap is compacted once, about 20 seconds after a launch.
  await pause(30 * SECOND_MS);
  const idleFrom = await cpuSeconds(terminal);
  await pause(IDLE_MS);
  report(
    'Idle with the ticker paused, all processes',
    (((await cpuSeconds(terminal)) - idleFrom) * 100 * SECOND_MS) / IDLE_MS,
    '% of a core',
    2,
  );
  await page.getByRole('button', { name: 'Scroll the ticker' }).click();

  const seen = await page.evaluateHandle(() => {
    const tally = { trades: 0, longTasks: [] };
    new PerformanceObserver((list) => {
      tally.longTasks.push(...list.getEntries().map((task) => task.duration));
    }).observe({ type: 'longtask' });
    Reflect.get(globalThis, 'cimaise').on('live', (events) => {
      tally.trades += events.filter((event) => event.type === 'trade').length;
    });
    return tally;
  });

  const asks = [];
  async function flood() {
    const began = performance.now();
    for (let batch = 1; batch <= 60 * BATCHES_PER_SECOND; batch += 1) {
      await transact(context, async (tx) => {
        for (let count = 0; count < TRADES_PER_SECOND / BATCHES_PER_SECOND; count += 1) await trade(tx);
        if (asks.length > 12) await cancelOrder(tx, seller.id, asks.shift().reference_id);
        else
          asks.push(
            await sell(tx, seller.id, {
              painting_id: id,
              total_part: 1 + (batch % 30),
              price: 11 + (batch % 17) / 4,
            }),
          );
      });
      await pause(Math.max(0, began + (batch * SECOND_MS) / BATCHES_PER_SECOND - performance.now()));
    }
    return performance.now() - began;
  }

  let floodMs = 0;
  for (let minute = 1; minute <= MINUTES; minute += 1) {
    const before = await tape.innerText();
    floodMs += await flood();
    expect(await tape.innerText()).not.toBe(before);
    const processes = await terminal.app.evaluate((electron) => electron.app.getAppMetrics());
    report(
      `Minute ${minute}: renderer's resident memory`,
      processes.find(({ type }) => type === 'Tab').memory.workingSetSize / 1024,
      'MiB',
    );
  }
  await expect.poll(() => seen.evaluate((tally) => tally.trades)).toBe(MINUTES * 60 * TRADES_PER_SECOND);
  const { longTasks } = await seen.jsonValue();
  report('JavaScript heap after the flood, collected', await heap(), 'MiB');
  report('Trades a second, all received once', (MINUTES * MINUTE_MS * TRADES_PER_SECOND) / floodMs, '');
  report('Renderer tasks over 50 ms', longTasks.length, '', 0);
  if (longTasks.length > 0) report('The longest', Math.max(...longTasks), 'ms');
  expect(terminal.errors).toEqual([]);
});

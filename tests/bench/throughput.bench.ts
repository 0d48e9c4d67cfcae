import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { bid } from '#server/market/trading/bidding.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { lockReservation, reserve } from '#server/market/trading/reservations.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { routes } from '#shared/contract/routes.ts';
import { projectRoot } from '../support/folders.ts';
import { startMarket } from '../support/market.ts';
import { onEachEngine, startServerOf } from './engines.ts';
import { underLoad } from './load.ts';
import { report, reportAtLeast } from './report.ts';

const CALLERS = 32;
const PAINTINGS = 8;
const PARTS_EACH = 20_000;
const BID_PRICES = [10, 9.9, 9.8];
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 4);
const ROUND_MS = 2000;
const TARGET_PERCENT = { sqlite: 25, postgres: 10 };

/** A painting on resale, with its own sellers, and a bidder at each price. */
async function openBook(market) {
  const holders = CALLERS + BID_PRICES.length;
  const { id } = await market.addPainting({ issue_price: 10_00, total_parts: holders * PARTS_EACH });
  const members = [];
  for (let count = 0; count < holders; count += 1) {
    const member = await market.addMember({ cents: PARTS_EACH * 100_00 });
    await transact(market.context, async (tx) => {
      const order = { painting_id: id, total_part: PARTS_EACH, payment_method: 'smart_amount' as const };
      const { purchase } = await reserve(tx, member.id, order);
      await completePurchase(tx, await lockReservation(tx, member.id, purchase.reference));
    });
    members.push(member);
  }
  for (const price of BID_PRICES) {
    const order = routes['order.quoteBid'].input.parse({
      painting_id: id,
      total_part: 5 * PARTS_EACH,
      price,
    });
    await transact(market.context, (tx) => bid(tx, members.pop().id, order));
  }
  return { id, sellers: members };
}

function saleOn({ id, sellers }, caller) {
  return {
    method: 'POST',
    path: routes['order.sell'].path,
    headers: {
      authorization: `Bearer ${sellers[caller].session.access_token}`,
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    },
    body: JSON.stringify({ painting_id: id, total_part: 1, price: BID_PRICES[0] }),
  };
}

async function startBareServer(location) {
  const child = fork(join(projectRoot, 'tests/bench/bare-server.ts'), {
    env: { ...process.env, BARE_DATABASE: JSON.stringify(location) },
    execArgv: [],
  });
  const [url] = await once(child, 'message');
  return { url, [Symbol.asyncDispose]: () => (child.kill(), once(child, 'exit')) };
}

async function countTrades({ context }) {
  const count = context.db.selectFrom('trades').select((row) => row.fn.countAll().as('trades'));
  return (await count.executeTakeFirstOrThrow()).trades;
}

/** Prints the rate and the waits of some rounds, and returns the rate. */
function summarise(name, rounds) {
  const waits = rounds.flatMap((round) => round.waits).toSorted((a, b) => a - b);
  const rate = (1000 * waits.length) / rounds.reduce((ms, round) => ms + round.ms, 0);
  report(name, rate, 'a second');
  for (const rank of [50, 99]) report(`  p${rank}`, waits[Math.floor((waits.length * rank) / 100)], 'ms');
  return rate;
}

onEachEngine('settled trades over HTTP', async (engine) => {
  await using market = await startMarket({ practice: false, now: Date.now() });
  await market.setRate(1.25);
  await writeSettings(market.context, { purchase_fee_bps: 100, sale_fee_bps: 100 });
  const books = [];
  for (let count = 0; count < PAINTINGS; count += 1) books.push(await openBook(market));
  const tradesBefore = await countTrades(market);

  await using server = await startServerOf(market);
  await using bare = await startBareServer(market.database.location);
  const spread = (caller, turn) => saleOn(books[(caller + turn) % PAINTINGS], caller);
  const load = { callers: CALLERS, ms: ROUND_MS };
  const rounds = [];
  // The three take turns, so that they share the machine's moods. The first round only warms them up.
  for (let round = 0; round <= ROUNDS; round += 1) {
    rounds.push({
      bare: await underLoad(bare.url, load, spread),
      spread: await underLoad(server.url, load, spread),
      hot: await underLoad(server.url, load, (caller) => saleOn(books[0], caller)),
    });
  }

  const timed = (kind) => rounds.slice(1).map((round) => round[kind]);
  const baseline = summarise(`${engine}: commits of the bare route`, timed('bare'));
  const trades = summarise(`${engine}: trades over ${PAINTINGS} paintings`, timed('spread'));
  reportAtLeast('  of the bare route’s rate', (100 * trades) / baseline, '%', TARGET_PERCENT[engine]);
  const hot = summarise(`${engine}: trades on one painting`, timed('hot'));
  report('  of the bare route’s rate', (100 * hot) / baseline, '%');

  const acknowledged = rounds.flatMap((round) => [...round.spread.waits, ...round.hot.waits]).length;
  expect((await countTrades(market)) - tradesBefore).toBe(acknowledged);
  expect((await market.audit()).differences).toEqual([]);
});

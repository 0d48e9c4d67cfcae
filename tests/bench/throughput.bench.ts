import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { EVENTS_PATH } from '#shared/contract/events.ts';
import { startTwilio } from '../support/carriers.ts';
import { projectRoot } from '../support/folders.ts';
import { startMarket } from '../support/market.ts';
import { onEachEngine, startServerOf } from './engines.ts';
import { underLoad } from './load.ts';
import { report, reportAtLeast } from './report.ts';
import { openTradingDay, requestOf } from './trading-day.ts';

const CALLERS = 32;
const STREAMS = 20;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 4);
const ROUND_MS = 2000;
const TARGET_PERCENT = { sqlite: 10, postgres: 4 };

/** A member's stream of events, read and thrown away. */
async function listen(url, member) {
  const headers = { authorization: `Bearer ${member.session.access_token}` };
  const [response] = await once(get(`${url}${EVENTS_PATH}`, { headers }), 'response');
  expect(response.statusCode).toBe(200);
  return response.on('error', () => undefined).resume();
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

onEachEngine('a day’s mix of orders over HTTP', async (engine) => {
  await using twilio = await startTwilio();
  await using market = await startMarket({ practice: false, now: Date.now() });
  const { traders, takeTurn, done } = await openTradingDay(market, twilio, CALLERS);
  const tradesBefore = await countTrades(market);

  await using server = await startServerOf(market, twilio.env);
  await using bare = await startBareServer(market.database.location);
  const streams = await Promise.all(
    traders.slice(0, STREAMS).map(({ member }) => listen(server.url, member)),
  );
  const [{ member, painting_id }] = traders;
  const commit = (send) => send(requestOf(member, 'order.sell', { painting_id, total_part: 1, price: 10 }));
  const load = { callers: CALLERS, ms: ROUND_MS };
  const rounds = [];
  // The two take turns, so that a busy machine slows both. The first round only warms them up.
  for (let round = 0; round <= ROUNDS; round += 1)
    rounds.push({
      bare: await underLoad(bare.url, load, commit),
      mix: await underLoad(server.url, load, takeTurn),
    });

  const timed = (kind) => rounds.slice(1).map((round) => round[kind]);
  const baseline = summarise(`${engine}: commits of the bare route`, timed('bare'));
  const commands = summarise(`${engine}: commands of the mix`, timed('mix'));
  reportAtLeast('  of the bare route’s rate', (100 * commands) / baseline, '%', TARGET_PERCENT[engine]);
  const sent = rounds.flatMap((round) => round.mix.waits).length;
  report('  the orders that they make', (commands * done.orders) / sent, 'a second');
  report('  the trades that those make', (commands * done.trades) / sent, 'a second');

  expect(streams.filter((stream) => stream.destroyed)).toEqual([]);
  expect((await countTrades(market)) - tradesBefore).toBe(done.trades);
  expect((await market.audit()).differences).toEqual([]);
});

import { once } from 'node:events';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { sql } from 'kysely';
import { backUp } from '#server/office/backup/backup.ts';
import { restore } from '#server/office/backup/restore.ts';
import { launchPostgres } from '../../scripts/lib/postgres.mjs';
import { apiClient } from '../support/api.ts';
import { emptyDatabase } from '../support/database.ts';
import { startMarket } from '../support/market.ts';
import { standingBids } from '../support/selling-load.ts';
import { startServerProcess } from '../support/server-process.ts';
import { median, report } from './report.ts';

const TRADES = 40;
const QUIET_MS = 300;
const ROWS = 500_000;

let postgres;
test.beforeAll(async () => {
  postgres = await launchPostgres({ durable: true });
  process.env.TEST_DATABASE_URL = postgres?.url;
});
test.afterAll(() => {
  postgres?.remove();
  delete process.env.TEST_DATABASE;
});

function use(engine) {
  test.skip(engine === 'postgres' && !postgres, 'PostgreSQL is not installed');
  process.env.TEST_DATABASE = engine;
}

async function watchTrades(url) {
  const trades = new EventTarget();
  const { body } = await fetch(`${url}/events`);
  function write(text) {
    if (text.includes('"type":"trade"')) trades.dispatchEvent(new Event('trade'));
  }
  void body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }))
    .catch(() => undefined);
  return trades;
}

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

test('from an order to its trade on a stream', async () => {
  use('postgres');
  await using market = await startMarket({ now: Date.now() });
  const [{ member, sale }] = await standingBids(market, { sellersEach: 1, partsEach: TRADES });
  await market.pause();
  await using near = await startServerProcess([], market.database.env);
  await using far = await startServerProcess([], market.database.env);
  const streams = [await watchTrades(near.url), await watchTrades(far.url)];
  const seller = apiClient(near.url, member.session.access_token);
  const delays = [];
  for (let count = 0; count < TRADES; count += 1) {
    await pause(QUIET_MS);
    const arrivals = Promise.all(streams.map((stream) => timed(() => once(stream, 'trade'))));
    await seller.call('order.sell', sale);
    delays.push(await arrivals);
  }
  report('Baseline: on the node that took the order, median', median(delays.map(([ms]) => ms)), 'ms');
  report('On another node, median', median(delays.map(([, ms]) => ms)), 'ms');
  report('On another node, slowest', Math.max(...delays.map(([, ms]) => ms)), 'ms');
});

for (const engine of ['sqlite', 'postgres']) {
  test(`backup and restore of ${ROWS} rows, on ${engine}`, async () => {
    use(engine);
    await using market = await startMarket();
    const member = await market.addMember();
    await sql`
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(ROWS)})
      insert into operations (member_id, key, route, fingerprint, result, created_at)
      select ${member.id}, 'key-' || n, 'order.sell', 'print-' || (n * 1777), '{"reference_id":"S-' || n || '"}', n
      from numbers`.execute(market.context.db);
    const file = join(market.database.args[1], 'market.backup');
    const target = await emptyDatabase();
    try {
      report('Backup', (await timed(() => backUp(market.database.location, file))) / 1000, 's');
      report('Its size', statSync(file).size / 2 ** 20, 'MiB');
      const recompress = () =>
        pipeline(createReadStream(file), createGunzip(), createGzip(), createWriteStream(`${file}.copy`));
      report('Baseline: gunzip and gzip of that file', (await timed(recompress)) / 1000, 's');
      const restoring = async () => expect((await restore(target.location, file)).rows).toBeGreaterThan(ROWS);
      report('Restore and audit', (await timed(restoring)) / 1000, 's');
    } finally {
      await target.remove();
    }
  });
}

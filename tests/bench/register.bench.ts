import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { sql } from 'kysely';
import { startTwilio } from '../support/carriers.ts';
import { addCrowdedPainting, countOf } from '../support/crowd.ts';
import { startMarket } from '../support/market.ts';
import { runServerCommand } from '../support/server-process.ts';
import { onEachEngine, startServerOf } from './engines.ts';
import { otherMembers, TRADERS } from './other-members.ts';
import { report } from './report.ts';
import { openTradingDay } from './trading-day.ts';

const PAINTINGS = 1000;
const HOLDERS = 20_000;
/** Less than the server waits before its first seals. */
const WARM_UP_MS = 2000;

onEachEngine('other members’ requests while the register is sealed', async (engine) => {
  await using twilio = await startTwilio();
  await using market = await startMarket({ practice: false, now: Date.now() });
  const { db } = market.context;
  const { takeTurn } = await openTradingDay(market, twilio, TRADERS);
  await addCrowdedPainting(market, HOLDERS);
  for (let count = await countOf(market, 'paintings'); count < PAINTINGS; count += 1)
    await market.addPainting();
  await using server = await startServerOf(market, twilio.env);
  const { during, measure } = otherMembers(engine, server, takeTurn);

  await during(() => sleep(WARM_UP_MS));
  await measure('the server’s first seals of 1,000 paintings', () =>
    expect.poll(() => countOf(market, 'latest_seals'), { timeout: 300_000 }).toBe(PAINTINGS),
  );
  await sql`insert into unsealed_paintings select id from paintings where true on conflict do nothing`.execute(
    db,
  );
  await measure('register seal, of them all again', async () => {
    const { code } = await runServerCommand(
      ['register', 'seal', ...market.database.args],
      market.database.env,
    );
    expect(code).toBe(0);
  });
  const seals = await countOf(market, 'seals');
  expect(seals).toBeGreaterThanOrEqual(2 * PAINTINGS);

  /** With their indexes. */
  async function bytesOf(...tables) {
    const names = sql.join(tables);
    const { rows } = await (
      engine === 'sqlite'
        ? sql<{
            bytes: number;
          }>`select sum(pgsize) as bytes from dbstat join sqlite_schema using (name) where tbl_name in (${names})`
        : sql<{
            bytes: number;
          }>`select sum(pg_total_relation_size(oid)) as bytes from pg_class where relname in (${names})`
    ).execute(db);
    return rows[0].bytes;
  }
  const entries = await countOf(market, 'register_entries');
  const perEntry = (await bytesOf('register_entries', 'register_tiles')) / entries;
  report('  stored for each seal', perEntry + (await bytesOf('seals')) / seals, 'B');
  report(
    '  for each holding that changed',
    (await bytesOf('seal_changes')) / (await countOf(market, 'seal_changes')),
    'B',
  );
  expect((await market.audit()).differences).toEqual([]);
});

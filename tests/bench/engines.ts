import { test } from '@playwright/test';
import pg from 'pg';
import { startPostgres } from '../../scripts/lib/postgres.mjs';
import { startServerProcess } from '../support/server-process.ts';

const DURABILITY = ['fsync', 'synchronous_commit', 'full_page_writes'];

/** The tests' throwaway server, with the flushes that they turn off turned on again. */
async function startDurablePostgres() {
  const url = await startPostgres();
  if (!url) return undefined;
  const client = new pg.Client(url);
  await client.connect();
  for (const setting of DURABILITY) await client.query(`alter system set ${setting} = on`);
  await client.query('select pg_reload_conf(), pg_sleep(0.5)');
  const off = await client.query(`select name from pg_settings where name = any($1) and setting <> 'on'`, [
    DURABILITY,
  ]);
  await client.end();
  if (off.rows.length > 0) throw new Error(`PostgreSQL is not durable: ${off.rows[0].name} is off`);
  return url;
}

/** Declares a benchmark for each database. The markets that it starts are on that one, with durable commits. */
export function onEachEngine(title, run) {
  for (const engine of ['sqlite', 'postgres']) {
    test(`${title}, on ${engine}`, async () => {
      if (engine === 'postgres') {
        const url = await startDurablePostgres();
        test.skip(!url, 'PostgreSQL is not installed');
        process.env.TEST_DATABASE_URL = url;
      }
      process.env.TEST_DATABASE = engine;
      try {
        await run(engine);
      } finally {
        delete process.env.TEST_DATABASE;
      }
    });
  }
}

/** A hosted server on that market's database, in a process of its own. */
export function startServerOf({ database }, env = {}) {
  // The rate limit still counts, but all the callers share one address.
  return startServerProcess(database.args, {
    ...database.env,
    ...env,
    ECB_RATES_URL: 'off',
    RATE_LIMIT: '1000000000',
  });
}

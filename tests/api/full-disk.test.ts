import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { expect } from 'vitest';
import { buildApp } from '#server/app.ts';
import { manualClock } from '#server/platform/clock.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { ROOM_CHECK_MS } from '#server/platform/http/health.ts';
import { openMarketplace } from '#server/platform/marketplace.ts';
import { apiClient, registrationForm } from '#tests/support/api.ts';
import { countOf } from '#tests/support/crowd.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';

const DISK_BYTES = 24 * 1024 * 1024;
const full = { status: 503, code: 'storage_full', error: { en: expect.stringContaining('disk is full') } };

const probe = async (url, path) =>
  (await fetch(`${url}/${path}`, { headers: { connection: 'close' } })).json();

/** A database alone on a small disk of its own. Mounting one takes Linux, and root. */
async function onSmallDisk(stack, skip) {
  const folder = temporaryFolder();
  stack.defer(() => folder.remove());
  const mounted = spawnSync('mount', [
    '-t',
    'tmpfs',
    '-o',
    `size=${DISK_BYTES},mode=700`,
    'tmpfs',
    folder.path,
  ]);
  skip(mounted.status !== 0, 'no small disk can be mounted here');
  stack.defer(() => execFileSync('umount', ['--lazy', folder.path]));
  const ballast = join(folder.path, 'ballast');
  if (process.env.TEST_DATABASE !== 'postgres')
    return {
      ballast,
      database: { engine: 'sqlite', file: join(folder.path, 'marketplace.sqlite') } as const,
    };

  const admin = new pg.Client(process.env.TEST_DATABASE_URL);
  await admin.connect();
  stack.defer(() => admin.end());
  const [{ data_directory }] = (await admin.query('show data_directory')).rows;
  skip(!existsSync(data_directory), 'PostgreSQL runs on another machine');
  const { uid, gid } = statSync(data_directory);
  chownSync(folder.path, uid, gid);
  const name = `small_${randomUUID().replaceAll('-', '')}`;
  await admin.query(`create tablespace ${name} location '${folder.path}'`);
  stack.defer(() => admin.query(`drop tablespace ${name}`));
  await admin.query(`create database ${name} tablespace ${name}`);
  stack.defer(() => admin.query(`drop database ${name} with (force)`));
  return {
    ballast,
    database: { engine: 'postgres', url: new URL(`/${name}`, process.env.TEST_DATABASE_URL).href } as const,
  };
}

test(
  'a full disk fails /ready and refuses changes with its cause, until there is room',
  { timeout: 60_000 },
  async ({ skip }) => {
    await using stack = new AsyncDisposableStack();
    const { database, ballast } = await onSmallDisk(stack, skip);
    const clock = manualClock(Date.now());
    const config = { practice: false, env: readEnvironment({ ECB_RATES_URL: 'off', LOG_LEVEL: 'silent' }) };
    const context = await openMarketplace({ database, clock, config });
    stack.defer(() => context.db.destroy());
    const app = await buildApp(context);
    stack.defer(() => app.close());
    const url = await app.listen({ host: '127.0.0.1', port: 0 });
    const register = () => apiClient(url).send('account.register', registrationForm());
    expect(await probe(url, 'ready')).toMatchObject({ status: 200 });

    expect(() => writeFileSync(ballast, Buffer.alloc(DISK_BYTES))).toThrow('ENOSPC');
    clock.advance(ROOM_CHECK_MS);
    expect(await probe(url, 'ready')).toMatchObject(full);
    expect(await Promise.all([register(), register(), register()])).toMatchObject([full, full, full]);
    expect(await probe(url, 'health')).toMatchObject({ status: 200 });
    expect(await apiClient(url).send('marketplace.info')).toMatchObject({ status: 200 });

    rmSync(ballast);
    clock.advance(ROOM_CHECK_MS);
    expect(await probe(url, 'ready')).toMatchObject({ status: 200 });
    expect(await register()).toMatchObject({ status: 200 });
    expect(await countOf({ context }, 'members')).toBe(1);
  },
);

test('a write that finds no room fails /ready at once', async ({ market, skip }) => {
  skip(market.database.location.engine !== 'sqlite');
  const { db } = market.context;
  expect(await probe(market.url, 'ready')).toMatchObject({ status: 200 });
  // A trigger makes the next member outgrow the file, which may not grow.
  await sql`create trigger bloat after insert on members begin insert into files values ('big', zeroblob(9000000)); end`.execute(
    db,
  );
  await sql`pragma max_page_count = 1`.execute(db);
  expect(await market.send('account.register', registrationForm())).toMatchObject(full);
  expect(await probe(market.url, 'ready')).toMatchObject(full);
});

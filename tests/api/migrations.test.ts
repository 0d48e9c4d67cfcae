import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { migrate } from '#server/platform/database/migrate.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { schedule } from '#server/platform/scheduler.ts';
import { projectRoot } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';

test('a migration that meets colliding rows is wholly rolled back', async ({ market }) => {
  const [member] = [await market.addMember(), await market.addMember()];
  const { db } = market.context;
  const failing = {
    ...migrations,
    '9999-test': () => [
      'create table extra (id text)',
      'update balances set available = 0',
      'create unique index one_name on members (last_name)',
    ],
  };
  await expect(migrate(db, market.database.location.engine, failing)).rejects.toThrow(/unique/i);
  await expect(sql`select * from extra`.execute(db)).rejects.toThrow(/extra/);
  expect(await member.wallet()).toBe(1000_00);
});

test('a migration that is killed midway is wholly rolled back, and the next one finishes', async ({
  market,
}) => {
  const member = await market.addMember();
  const { location } = market.database;
  const script = path.join(projectRoot, 'tests/support/killed-migration.ts');
  const killed = spawnSync(process.execPath, [script, 'server', JSON.stringify(location)], {
    encoding: 'utf8',
  });
  expect(killed.status).not.toBe(0);
  expect(killed.stderr).not.toContain('Error');

  await market.restart();
  const finishing = { ...migrations, '9998-test': () => ['create table extra (id text)'] };
  await migrate(market.context.db, location.engine, finishing);
  expect((await sql`select * from extra`.execute(market.context.db)).rows).toEqual([]);
  expect(await member.wallet()).toBe(1000_00);
  expect((await market.audit()).differences).toEqual([]);
});

test('a database from a newer release is refused', async ({ market }) => {
  const { location } = market.database;
  await migrate(market.context.db, location.engine, {
    ...migrations,
    '9999-test': () => ['create table extra (id text)'],
  });
  await expect(openDatabase(location)).rejects.toThrow(/newer release/);
});

test('a running node that finds a newer schema changes nothing more, and says why', async ({ market }) => {
  const { id } = await market.addPainting();
  const member = await market.addMember();
  const { db } = market.context;
  await migrate(db, market.database.location.engine, {
    ...migrations,
    '9999-test': () => ['create table extra (id text)'],
  });

  const outdated = {
    status: 503,
    code: 'node_outdated',
    error: { en: expect.stringMatching(/newer release/) },
  };
  const order = { painting_id: id, total_part: 1, payment_method: 'smart_amount' };
  expect(await member.send('purchase.reserve', order)).toMatchObject(outdated);
  expect(await member.send('account.setLanguage', { lang: 'fr' })).toMatchObject(outdated);
  expect(await (await fetch(`${market.url}/ready`)).json()).toMatchObject(outdated);
  expect(await member.call('account.profile')).toMatchObject({
    lang: 'en',
    wallet_amount: { cents: 1000_00 },
  });

  const reported = Promise.withResolvers();
  const job = { name: 'test', everyMs: 60_000, run: async () => reported.resolve('it ran') };
  const stop = schedule(market.context, [job], (_job, error) => reported.resolve(error));
  const outcome = await reported.promise;
  await stop();
  expect(outcome).toMatchObject({ failure: outdated });
});

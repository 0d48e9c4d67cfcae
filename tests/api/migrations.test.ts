import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { migrate } from '#server/platform/database/migrate.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { openDatabase } from '#server/platform/database/open.ts';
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

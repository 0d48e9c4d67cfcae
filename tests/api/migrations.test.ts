import { sql } from 'kysely';
import { expect } from 'vitest';
import { migrate } from '#server/database/migrate.ts';
import { migrations } from '#server/database/migrations/index.ts';
import { openDatabase } from '#server/database/open.ts';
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

test('a database from a newer release is refused', async ({ market }) => {
  const { location } = market.database;
  await migrate(market.context.db, location.engine, {
    ...migrations,
    '9999-test': () => ['create table extra (id text)'],
  });
  await expect(openDatabase(location)).rejects.toThrow(/newer release/);
});

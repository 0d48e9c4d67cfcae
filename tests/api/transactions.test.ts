import Database from 'better-sqlite3';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { transact } from '#server/platform/context.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { test } from '../support/market-test.ts';

const insert = (db, key) => db.insertInto('throttles').values({ key, count: 0, resets_at: 0 }).execute();

async function keysIn(db) {
  return (await db.selectFrom('throttles').select('key').orderBy('key').execute()).map(({ key }) => key);
}

function write({ context }, ...keys) {
  return transact(context, async ({ db }) => {
    for (const key of keys) await insert(db, key);
  });
}

test('simultaneous transactions fail alone, and return only once another connection sees them', async ({
  market,
}) => {
  const other = await openDatabase(market.database.location);
  const seenElsewhere = async (key, ...more) => {
    await write(market, key, ...more);
    return (await keysIn(other)).includes(key);
  };
  const outcomes = await Promise.allSettled([
    seenElsewhere('a'),
    seenElsewhere('b', 'b', 'c'),
    seenElsewhere('d'),
    // Nor may a plain read give away what is not yet committed.
    keysIn(market.context.db).then(async (keys) =>
      expect(await keysIn(other)).toEqual(expect.arrayContaining(keys)),
    ),
  ]);
  await other.destroy();
  expect(outcomes).toMatchObject([
    { value: true },
    { reason: { message: expect.stringMatching(/unique/i) } },
    { value: true },
    { status: 'fulfilled' },
  ]);
  expect(await keysIn(market.context.db)).toEqual(['a', 'd']);
});

test('when SQLite runs out of room, what was acknowledged is exactly what is kept', async ({
  market,
  skip,
}) => {
  skip(market.database.location.engine !== 'sqlite');
  const { db } = market.context;
  // It cannot go below the file's present size.
  await sql`pragma max_page_count = 1`.execute(db);
  const keys = ['a', 'b'.repeat(1_000_000), 'c'];
  const outcomes = await Promise.allSettled(keys.map((key) => write(market, key)));
  expect(outcomes[1]).toMatchObject({ reason: { code: 'SQLITE_FULL' } });
  expect(await keysIn(db)).toEqual(keys.filter((_, place) => outcomes[place]?.status === 'fulfilled'));
  await write(market, 'd');
  expect(await keysIn(db)).toContain('d');
});

test('while another process holds SQLite’s lock, the server reads, and its writes wait their turn', async ({
  market,
  skip,
}) => {
  skip(market.database.location.engine !== 'sqlite');
  using stack = new DisposableStack();
  const other = stack.adopt(new Database(market.database.name), (each) => each.close());
  other.exec('begin immediate');
  const writes = Promise.all([write(market, 'a'), insert(market.context.db, 'b'), write(market, 'c')]);
  expect(await market.send('marketplace.info')).toMatchObject({ status: 200 });
  expect(await keysIn(market.context.db)).toEqual([]);
  other.exec('commit');
  await writes;
  expect(await keysIn(market.context.db)).toEqual(['a', 'b', 'c']);
});

test('a write that fails says so itself, and the next transaction starts clean', async ({ market }) => {
  const reached = [];
  const doubled = transact(market.context, async ({ db }) => {
    for (const turn of [1, 2]) reached.push(await insert(db, 'a').then(() => turn));
  });
  await expect(doubled).rejects.toThrow(/unique/i);
  expect(reached).toEqual([1]);
  await write(market, 'b');
  expect(await keysIn(market.context.db)).toEqual(['b']);
});

test('a transaction that has ended takes no more statements', async ({ market }) => {
  const { db } = await transact(market.context, async (tx) => tx);
  await expect(insert(db, 'late')).rejects.toThrow(/committed/i);
  expect(await keysIn(market.context.db)).toEqual([]);
});

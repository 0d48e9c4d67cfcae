import { sql } from 'kysely';
import { expect } from 'vitest';
import { openDatabase } from '#server/database/open.ts';
import { LONGEST_KEPT_LIST, prepared, preparedWrite } from '#server/database/prepared.ts';
import { transact } from '#server/platform/context.ts';
import { test } from '../support/market-test.ts';

const insert = preparedWrite((db, key: string) =>
  db.insertInto('throttles').values({ key, count: 0, resets_at: 0 }),
);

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

const read = prepared((db, key: string) => db.selectFrom('throttles').select('key').where('key', '=', key));

test('reads that start together see the writes before them, and each gets its own rows', async ({
  market,
}) => {
  for (const key of ['a', 'b']) {
    const answers = await transact(market.context, async ({ db }) => {
      await insert(db, key);
      return Promise.all([read(db, 'none'), read(db, key), read(db, 'a')]);
    });
    expect(answers).toEqual([[], [{ key }], [{ key: 'a' }]]);
  }
});

test('a statement with a list too long to keep holds its place among those started with it', async ({
  market,
}) => {
  const keys = Array.from({ length: LONGEST_KEPT_LIST + 1 }, (_, place) => `key ${place}`);
  const insertAll = prepared((db, list: string[]) =>
    db.insertInto('throttles').values(list.map((key) => ({ key, count: 0, resets_at: 0 }))),
  );
  const answers = await transact(market.context, ({ db }) =>
    Promise.all([read(db, 'key 0'), insertAll(db, keys), read(db, 'key 0')]),
  );
  expect(answers).toEqual([[], [], [{ key: 'key 0' }]]);
});

test('a failed write fails the read behind it, and the next transaction starts clean', async ({ market }) => {
  const doubled = transact(market.context, async ({ db }) => {
    await insert(db, 'a');
    await insert(db, 'a');
    return read(db, 'a');
  });
  await expect(doubled).rejects.toThrow(/unique/i);
  await write(market, 'b');
  expect(await read(market.context.db, 'a')).toEqual([]);
  expect(await read(market.context.db, 'b')).toEqual([{ key: 'b' }]);
});

test('a transaction that has ended takes no more statements', async ({ market }) => {
  const { db } = await transact(market.context, async (tx) => tx);
  await expect(insert(db, 'late')).rejects.toThrow(/committed/i);
  expect(await keysIn(market.context.db)).toEqual([]);
});

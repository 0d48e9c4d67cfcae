import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openEncrypted, openForReading, openForWriting } from '#electron/books/database.ts';
import { historyReader } from '#electron/books/rows.ts';
import { migrations } from '#electron/books/schema.ts';
import { euros, purchaseRow, toStored } from '#tests/support/books.ts';
import { projectRoot } from '#tests/support/folders.ts';
import { keyed } from '#tests/support/mirror-keys.ts';
import { randomBooks } from '#tests/support/random-books.ts';
import { testFolder } from '../support/folders.ts';

/** As the first version wrote it. Each withdrawal in it has two rows with one reference. */
function oldFile(written = randomBooks({ rows: 1000 }).rows) {
  const file = path.join(testFolder(), 'books.sqlite');
  const database = openForWriting(keyed(file), migrations.slice(0, 1));
  const rows = written.map(toStored);
  const columns = Object.keys(rows[0]);
  const insert = database.prepare(
    `INSERT INTO activity (${columns.join()}) VALUES (${columns.map((name) => `@${name}`).join()})`,
  );
  database.transaction(() => rows.forEach((row) => insert.run(row)))();
  database.close();
  return file;
}

function contentOf(file) {
  const database = openEncrypted(keyed(file));
  const content = {
    version: database.pragma('user_version', { simple: true }),
    schema: database.prepare('SELECT sql FROM sqlite_schema').pluck().all(),
    balances: database
      .prepare('SELECT painting_id, sum(wallet_change), sum(parts_change) FROM activity GROUP BY 1')
      .all(),
  };
  database.close();
  return content;
}

test.each([
  [
    'meets colliding rows',
    (file) => {
      const steps = [...migrations, 'CREATE UNIQUE INDEX one_each ON activity (reference_id)'];
      expect(() => openForWriting(keyed(file), steps)).toThrow(/UNIQUE/);
    },
  ],
  [
    'is killed midway',
    (file) => {
      const script = path.join(projectRoot, 'tests/support/killed-migration.ts');
      const { status, stderr } = spawnSync(process.execPath, [script, 'mirror', file], { encoding: 'utf8' });
      expect(status).not.toBe(0);
      expect(stderr).not.toContain('Error');
    },
  ],
])('an upgrade that %s is wholly undone, and the next one finishes with equal balances', (_case, upgrade) => {
  const file = oldFile();
  const before = contentOf(file);
  upgrade(file);
  expect(contentOf(file)).toEqual(before);
  openForWriting(keyed(file)).close();
  expect(contentOf(file)).toMatchObject({ version: migrations.length, balances: before.balances });
});

test('rows stored before they stated their effects get those that the marketplace now states', () => {
  const { rows } = randomBooks({ rows: 1000 });
  const { seq, reference_id, painting_id } = rows.findLast(({ kind }) => kind === 'PURCHASE');
  rows.push(
    purchaseRow(1001, { kind: 'CHARGEBACK', reference_id, painting_id, parts_change: -1, reverses: seq }),
    purchaseRow(1002, { kind: 'REPAYMENT' }),
    purchaseRow(1003, { kind: 'EXCHANGE', total_amount: euros(2), wallet_change: euros(-2) }),
  );
  expect(rows.map(({ status }) => status)).toContain('REJECTED');
  const database = openForWriting(keyed(oldFile(rows)));
  expect(database.prepare('SELECT * FROM activity').all().map(historyReader(database))).toMatchObject(rows);
  database.close();
});

test('a newer version’s file is refused untouched, with the journal that a crash left', () => {
  const [running, file] = ['running', 'crashed'].map((name) => path.join(testFolder(), name));
  const newer = openForWriting(keyed(running), [...migrations, 'CREATE TABLE later (id)']);
  newer.exec('INSERT INTO later VALUES (1)');
  for (const suffix of ['', '-wal']) copyFileSync(running + suffix, file + suffix);
  newer.close();
  const bytes = () => ['', '-wal'].map((suffix) => readFileSync(file + suffix, 'base64'));
  const before = bytes();
  expect(() => openForWriting(keyed(file))).toThrow(/newer version/);
  expect(() => openForReading(keyed(file))).toThrow(/newer version/);
  expect(bytes()).toEqual(before);
});

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openForWriting } from '#electron/books/database.ts';
import { history } from '#electron/books/history.ts';
import { portfolio } from '#electron/books/portfolio.ts';
import { queries } from '#electron/books/queries.ts';
import { historyReader } from '#electron/books/rows.ts';
import { migrations } from '#electron/books/schema.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { rate } from '#shared/money/rate.ts';
import { euros, heldPainting, purchaseRow } from '#tests/support/books.ts';
import { keyed } from '#tests/support/mirror-keys.ts';
import { testFolder } from '../support/folders.ts';

function books(rows: ActivityRow[]) {
  const file = path.join(testFolder(), 'books.sqlite');
  const database = openForWriting(keyed(file));
  onTestFinished(() => void database.close());
  const paintings = [heldPainting()];
  queries.savePaintings(database, { paintings, rate: null });
  database.transaction(() => queries.append(database, 'epoch', rows))();
  return { file, database, paintings };
}

describe('the file', () => {
  test('gives rows back as they came, newest first', () => {
    const rows = [purchaseRow(1), purchaseRow(2, { rate: rate(1_084_500), note: 'é' }), purchaseRow(3)];
    const { database } = books(rows);
    expect(history(database, { tab: 'PURCHASE', offset: 1, limit: 2 })).toMatchObject({
      total: 3,
      rows: [rows[1], rows[0]],
    });
  });

  test('gives back whole a row of a kind that it has never seen', () => {
    const effects = { signed_amount: euros(-3_00), lots: 'reverse', reverses: 1 } as const;
    const rows = [
      purchaseRow(1),
      purchaseRow(2, { kind: 'RECALL', label: { en: 'Recall', fr: 'Rappel' }, ...effects }),
    ];
    const { database } = books(rows);
    const stored = database.prepare('SELECT * FROM activity').all();
    expect(stored.map(historyReader(database))).toMatchObject(rows);
  });

  test('reports a change only when a painting or the rate differs', () => {
    const { database, paintings } = books([]);
    expect(queries.savePaintings(database, { paintings, rate: null })).toBe(false);
    expect(queries.savePaintings(database, { paintings, rate: rate(1) })).toBe(true);
    expect(queries.savePaintings(database, { paintings: [heldPainting({ market: 3 })], rate: rate(1) })).toBe(
      true,
    );
  });

  test('is left as it was by a migration that fails midway', () => {
    const { file, database } = books([purchaseRow(1), purchaseRow(2)]);
    const steps = [...migrations, 'DELETE FROM paintings', 'CREATE UNIQUE INDEX one_kind ON activity (kind)'];
    expect(() => openForWriting(keyed(file), steps)).toThrow(/UNIQUE/);
    expect(database.pragma('user_version', { simple: true })).toBe(migrations.length);
    expect(portfolio(database, 'EURO').value).toEqual(euros(20_000));
  });

  test('is refused untouched when a newer version wrote it', () => {
    const file = path.join(testFolder(), 'books.sqlite');
    openForWriting(keyed(file), [...migrations, 'CREATE TABLE later (id)']).close();
    const before = readFileSync(file);
    expect(() => openForWriting(keyed(file))).toThrow(/newer version/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

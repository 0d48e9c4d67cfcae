import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openForWriting } from '#electron/books/database.ts';
import { queries } from '#electron/books/queries.ts';
import { reports } from '#electron/books/reports.ts';
import { migrations } from '#electron/books/schema.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { rate } from '#shared/money/rate.ts';
import type { Language } from '#shared/text.ts';
import { euros, heldPainting, purchaseRow } from '#tests/support/books.ts';
import { csvOf } from '#tests/support/exports.ts';
import { testFolder } from '../support/folders.ts';

function books(rows: ActivityRow[], title = 'Summer') {
  const file = path.join(testFolder(), 'books.sqlite');
  const database = openForWriting(file);
  onTestFinished(() => void database.close());
  const paintings = [heldPainting({ title: { en: title, fr: title } })];
  queries.savePaintings(database, { paintings, rate: null });
  database.transaction(() => queries.append(database, 'epoch', rows))();
  return { file, database, paintings };
}

function exported(language: Language, rows: ActivityRow[], title?: string, timeZone = 'Europe/Paris') {
  const bytes = csvOf(books(rows, title).database, { tab: 'PURCHASE' }, { language, timeZone });
  // The parser refuses a row whose number of columns differs from the header's.
  const options = { bom: true, columns: true, delimiter: language === 'fr' ? ';' : ',' } as const;
  return { bytes, records: parse<Record<string, string>>(bytes, options) };
}

describe('the file', () => {
  test('gives rows back as they came, newest first', () => {
    const rows = [purchaseRow(1), purchaseRow(2, { rate: rate(1_084_500), note: 'é' }), purchaseRow(3)];
    const { database } = books(rows);
    expect(queries.history(database, { tab: 'PURCHASE', offset: 1, limit: 2 })).toMatchObject({
      total: 3,
      rows: [rows[1], rows[0]],
    });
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
    expect(() => openForWriting(file, steps)).toThrow(/UNIQUE/);
    expect(database.pragma('user_version', { simple: true })).toBe(migrations.length);
    expect(reports.portfolio(database, 'EURO').value).toEqual(euros(20_000));
  });

  test('is refused untouched when a newer version wrote it', () => {
    const file = path.join(testFolder(), 'books.sqlite');
    openForWriting(file, [...migrations, 'CREATE TABLE later (id)']).close();
    const before = readFileSync(file);
    expect(() => openForWriting(file)).toThrow(/newer version/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

describe('the spreadsheet CSV', () => {
  test.each(['=1+1', '@home', '+33', '-x', ' =1'])(
    'keeps %s as text, and a negative amount as a number',
    (title) => {
      const { records } = exported('en', [purchaseRow(1, { total_amount: euros(-1250) })], title);
      expect(records).toMatchObject([{ Work: `'${title}`, 'Total amount': '-12.50', Currency: 'EUR' }]);
    },
  );

  test('starts with a byte order mark and keeps accents', () => {
    const { bytes, records } = exported('en', [purchaseRow(1)], 'Été, cœur');
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(records).toMatchObject([{ Work: 'Été, cœur' }]);
  });

  test('keeps its columns in French', () => {
    const { records } = exported('fr', [purchaseRow(1, { total_amount: euros(123_450) })], 'Nu; "bleu",\nII');
    expect(records).toMatchObject([{ Œuvre: 'Nu; "bleu",\nII', 'Montant total': '1234,50' }]);
  });

  test.each([
    ['Europe/Paris', '2026-01-01 00:30:00'],
    ['America/New_York', '2025-12-31 18:30:00'],
  ])('names its time zone, %s', (zone, date) => {
    expect(exported('en', [purchaseRow(1)], 'Summer', zone).records).toMatchObject([
      { [`Date (${zone})`]: date },
    ]);
  });

  test.each([0, 2000, 4001])('holds each of %i rows once', (length) => {
    const rows = Array.from({ length }, (_, index) => purchaseRow(index + 1));
    const { records } = exported('en', rows);
    expect(records.map((record) => record.Reference)).toEqual(
      rows.map((row) => row.reference_id).toReversed(),
    );
  });
});

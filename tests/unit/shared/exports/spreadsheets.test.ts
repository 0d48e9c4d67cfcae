import { writeFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeCsv } from '#shared/exports/csv.ts';
import { exportFileName } from '#shared/exports/file-name.ts';
import { historySheets } from '#shared/exports/history-sheet.ts';
import { writeXlsx } from '#shared/exports/xlsx.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { MAX_CENTS } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { euros, heldPainting, purchaseRow } from '#tests/support/books.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { readCsv } from '#tests/support/history.ts';
import { randomBooks } from '#tests/support/random-books.ts';
import { hasLibreOffice, openInLibreOffice } from '#tests/support/spreadsheets.ts';

const NEW_YEAR = Date.parse('2025-12-31T23:30:00Z');

const titled = (title, cents = 1250) => ({
  ...purchaseRow(1, { t: NEW_YEAR, total_amount: euros(cents) }),
  painting: heldPainting({ title: { en: title, fr: title } }),
});
const csv = (rows, language: 'en' | 'fr' = 'en', timeZone = 'Europe/Paris') =>
  Buffer.from([...writeCsv(historySheets.ARTWORK, rows, { language, timeZone })].join(''));
const xlsx = (rows, maxRows?, timeZone = 'Europe/Paris') =>
  Buffer.concat([...writeXlsx(historySheets.ARTWORK, rows, { language: 'en', timeZone }, maxRows)]);

function sheetsOf(bytes) {
  const parts = Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]);
  for (const [, xml] of parts) expect(XMLValidator.validate(xml)).toBe(true);
  return parts.filter(([name]) => name.includes('worksheets/')).map(([, xml]) => xml);
}

describe('CSV', () => {
  test.for(['=1+1', '@home', '+33', '-x', ' =1', '\t=1', '＝1'])(
    'keeps %j as text, and a negative amount as a number',
    (title) => {
      expect(readCsv(csv([titled(title)]))).toMatchObject([
        { Work: `'${title}`, 'Full amount': '-12.50', Currency: 'EUR' },
      ]);
    },
  );

  test('starts with a byte order mark and keeps accents', () => {
    const bytes = csv([titled('Été, cœur')]);
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(readCsv(bytes)).toMatchObject([{ Work: 'Été, cœur' }]);
  });

  test.for(['Nu; "bleu", II', 'Two\r\nlines'])('keeps its columns in French around %j', (title) => {
    expect(readCsv(csv([titled(title, 123_450)], 'fr'), 'fr')).toMatchObject([
      { Œuvre: title, 'Montant total': '-1234,50' },
    ]);
  });

  test('writes any amount exactly, over several chunks', () => {
    const any = Array.from({ length: 2000 }, (_, at) => Math.floor((-1) ** at * 1.0174 ** at));
    const amounts = [0, 1, 9, 10, 99, 100, 999, 1000, MAX_CENTS, ...any];
    expect(
      readCsv(csv(amounts.map((cents) => titled('Blue', cents)))).map((row) => row['Full amount']),
    ).toEqual(amounts.map((cents) => writeDecimal(-cents, 2)));
  });

  test('quotes the other language’s delimiter too', () => {
    expect(csv([titled('a;=1+1')]).toString()).toContain(',"a;=1+1",');
    expect(csv([titled('a,=1+1')], 'fr').toString()).toMatch(/;"a,=1\+1";.*;100,00;/);
  });
});

test.for([
  ['Europe/Paris', '2026-01-01 00:30:00', 46_023 + 0.5 / 24],
  ['America/New_York', '2025-12-31 18:30:00', 46_022 + 18.5 / 24],
] as const)('in %s, a late trade is dated %s', ([timeZone, text, serial]) => {
  const rows = [titled('Late')];
  expect(readCsv(csv(rows, 'en', timeZone))).toMatchObject([{ [`Date (${timeZone})`]: text }]);
  const [sheet] = sheetsOf(xlsx(rows, undefined, timeZone));
  expect(Number(/r="B2"[^>]*><v>(.*?)</.exec(sheet)?.[1])).toBeCloseTo(serial, 8);
  expect(
    exportFileName({ format: 'xlsx', list: { tab: 'ARTWORK' }, language: 'fr', timeZone, now: NEW_YEAR }),
  ).toBe(`cimaise-oeuvres-${text.slice(0, 10)}.xlsx`);
});

const clockOf = (timeZone) =>
  new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });

test.for([
  ['Europe/Paris', '2026-03-29'],
  ['America/New_York', '2025-11-02'],
  ['Australia/Lord_Howe', '2026-04-04'],
  ['Pacific/Apia', '2011-12-30'],
])('the clock of %s agrees with Intl around its change on %s', async ([timeZone, day]) => {
  const sheet = {
    name: { en: '', fr: '' },
    columns: [{ en: 'At', fr: 'À', kind: 'instant', cell: (t) => t }],
  } as const;
  const write = (instant) =>
    [...writeCsv(sheet, [instant], { language: 'en', timeZone })].join('').split('\r\n')[1];
  const intl = clockOf(timeZone);
  const instants = fc.integer({ min: Date.parse(day) - DAY_MS, max: Date.parse(day) + 2 * DAY_MS });
  await fc.assert(
    fc.property(instants, (instant) => write(instant) === intl.format(instant)),
    { seed: 1, numRuns: 300 },
  );
});

describe('XLSX', () => {
  test.for([
    [0, [1]],
    [3, [4]],
    [4, [4, 2]],
    [6, [4, 4]],
  ] as const)('puts %i rows on sheets of %j, each under a frozen header', ([length, heights]) => {
    const sheets = sheetsOf(xlsx(Array(length).fill(titled('Blue')), 4));
    expect(sheets.map((xml) => xml.match(/<row /g)?.length)).toEqual(heights);
    for (const xml of sheets) expect(xml).toMatch(/ySplit="1".*state="frozen"[^]*customWidth.*>Reference</);
  });

  test('spells out what XML cannot hold', () => {
    expect(sheetsOf(xlsx([titled('<a & b>\u0007_x0041_🎨')]))[0]).toContain(
      '&#60;a &#38; b&#62;_x0007__x005F_x0041_🎨',
    );
  });

  test('yields its first bytes long before its last row', () => {
    let read = 0;
    function* rows() {
      for (; read < 100_000; read += 1) yield titled('Blue');
    }
    writeXlsx(historySheets.ARTWORK, rows(), { language: 'en', timeZone: 'UTC' }).next();
    expect(read).toBeLessThan(1000);
  });
});

test(
  'LibreOffice reads both back with equal totals, and runs no formula',
  { timeout: 120_000 },
  async ({ skip }) => {
    if (!hasLibreOffice() && !(process.env.CI && process.platform === 'linux')) {
      console.warn('SKIPPED: reading the exports back, since LibreOffice is not installed');
      skip();
    }
    const { path: folder, remove } = temporaryFolder();
    onTestFinished(remove);
    const books = randomBooks({ rows: 400, tradesOnly: true });
    const rows = [
      titled('=1+1'),
      ...books.rows.map((row) => ({
        ...row,
        painting: books.paintings.find(({ id }) => id === row.painting_id),
      })),
    ];
    const control = 'Work\r\n=1+1\r\n';
    const files = {
      'en.csv': csv(rows),
      'book.xlsx': xlsx(rows, 151),
      'fr.csv': csv(rows, 'fr'),
      'control.csv': control,
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(path.join(folder, name), content);

    // What its import dialog would hold: the delimiter, quotes, UTF-8, the first line, the language.
    const [english, workbook, englishControl] = await openInLibreOffice(
      folder,
      ['en.csv', 'book.xlsx', 'control.csv'],
      ['--infilter=CSV:44,34,76,1,,1033'],
    );
    const [french, frenchControl] = await openInLibreOffice(
      folder,
      ['fr.csv', 'control.csv'],
      ['--infilter=CSV:59,34,76,1,,1036'],
    );

    // Without our guard, these same settings do run a title.
    for (const [sheet] of [englishControl, frenchControl]) expect(sheet.rows[0].Work.formula).toBeDefined();
    expect(workbook.map(({ name }) => name)).toEqual(['Artworks', 'Artworks 2', 'Artworks 3']);
    const clock = (instant) => clockOf('Europe/Paris').format(instant);
    for (const [sheets, work, amount, guard] of [
      [english, 'Work', 'Full amount', "'"],
      [french, 'Œuvre', 'Montant total', "'"],
      [workbook, 'Work', 'Full amount', ''],
    ]) {
      const read = sheets.flatMap((sheet) => sheet.rows);
      const column = (header, type) =>
        read.map((row) => (row[header].type === type ? row[header].value : row[header]));
      expect(read.flatMap(Object.values).filter((cell) => cell.formula)).toEqual([]);
      expect(column(work, 'string')).toEqual(
        rows.map((row) => row.painting?.title.en.replace(/^[=@]/, `${guard}$&`)),
      );
      expect(column(amount, 'float').reduce((cents, value) => cents + Math.round(value * 100), 0)).toBe(
        rows.reduce((cents, row) => cents + row.signed_amount.cents, 0),
      );
      expect(
        column('Date (Europe/Paris)', 'date').map((date) => Math.round(Date.parse(`${date}Z`) / 1000)),
      ).toEqual(rows.map((row) => Date.parse(`${clock(row.t)}Z`) / 1000));
    }
  },
);

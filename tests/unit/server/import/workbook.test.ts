import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readEcbFile } from '#server/market/rates/ecb.ts';
import { examples, readContent, workbook } from '#tests/support/importing.ts';

const header = ['Ref', 'Title', 'Artist', 'Width (cm)', 'Height (cm)', 'Price'];
const row: unknown[] = [1, 'Harbour', 'Ann', 10, 10, 5];

test('reads numbers, formats, formulas, merged and sparse cells under a title', async () => {
  const rows = [
    ['Spring catalogue'],
    [],
    header,
    [
      { v: 7, format: 'padded' },
      1984,
      'Ann',
      28.875,
      { v: 10, format: 'inches' },
      { v: 12.5, format: 'dollars' },
    ],
    [null, { f: 'A1', t: 'str', v: 'R&amp;D' }, null, { f: '0.1*3', v: '0.30000000000000004' }, '61,5'],
    ['Landscapes'],
    [null, 'Field', 'Bo', 10, 10, { t: 'e', f: '1/0', v: '#DIV/0!' }],
    [null, 'Moor', 'Bo', 10, 10, { v: 20, format: 'pounds' }],
  ];
  const sheets = {
    Notes: [['Ask Bo']],
    Stock: { rows, merges: ['A1:F1', 'C4:C5', 'A6:F6'] },
    Old: { rows: [header, row], state: 'hidden' },
  };
  expect(await readContent(workbook(sheets))).toMatchObject({
    ignoredSheets: ['Notes', 'Old'],
    paintings: [
      { key: 'id:007', name: '1984', widthUm: 288_750, heightUm: 254_000, cents: 12_50, currency: 'USD' },
      { name: 'R&D', artist: 'Ann', widthUm: 3000, heightUm: 615_000, cents: undefined },
    ],
    problems: [
      { sheet: 'Stock', row: 7, column: 'Price', cause: '"#DIV/0!" is a spreadsheet error.' },
      { sheet: 'Stock', row: 8, column: 'Price', cause: '"20 £" is not in EURO or USD.' },
    ],
  });
});

test.each([
  ['false', 45_657.75],
  ['1', 44_195],
  ['true', 44_195],
])('reads a date cell when date1904 is %s', async (system, v) => {
  const rows = [
    ['Painting', 'Date', 'Value'],
    ['P1', { v, format: 'date' }, 1000],
  ];
  expect((await readContent(workbook({ A: rows }, system))).valuations).toMatchObject([
    { day: '2024-12-31' },
  ]);
});

test('keeps as it shows a title that a spreadsheet took for a date', async () => {
  const rows = [header, row.with(1, { v: 21_976, format: 'month' })];
  expect((await readContent(workbook({ A: rows }))).paintings).toMatchObject([{ name: 'March 1960' }]);
});

test('reads the example workbook, saved by LibreOffice, as it reads the example CSV files', async () => {
  const read = (name) => readContent(readFileSync(join(examples, name)));
  const facts = (rows) =>
    JSON.parse(JSON.stringify(rows, (key, value) => (key === 'place' ? undefined : value)));
  const book = await read('catalogue.xlsx');
  expect(book).toMatchObject({ problems: [], ignoredColumns: [], ignoredSheets: [] });
  for (const kind of ['paintings', 'valuations', 'documents'])
    expect(facts(book[kind])).toEqual(facts((await read(`${kind}.csv`))[kind]));
  expect(facts(book.artists)).toEqual(
    facts([...(await read('artists.csv')).artists, ...(await read('statistics.csv')).artists]),
  );
});

test('reads rates from a workbook', async () => {
  const rows = [
    ['Date', 'USD', 'JPY'],
    [{ v: 45_657, format: 'date' }, 1.039],
  ];
  expect(await readEcbFile(workbook({ Notes: [['ECB']], Rates: rows }))).toMatchObject([
    { day: '2024-12-31', usd_per_euro: 1_039_000 },
  ]);
});

function understatedBomb() {
  const archive = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(51_000_000) }, { level: 1 }));
  archive.writeUInt32LE(100, 22);
  archive.writeUInt32LE(100, archive.lastIndexOf('PK\x01\x02') + 24);
  return archive;
}

test.each([
  [
    'an XLS file',
    () => Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    /old Excel workbook \(.xls\).*Save it as XLSX or CSV/,
  ],
  ['an ODS file', () => zipSync({ 'content.xml': strToU8('<a/>') }), /\(.ods\).*Save it as XLSX or CSV/],
  ['another archive', () => zipSync({ 'a.csv': strToU8('a') }), /not an XLSX workbook/],
  ['half a workbook', () => workbook({ A: [header, row] }).subarray(0, 900), /damaged or cut short/],
  ['an archive that understates its size', understatedBomb, /limit of 50 MB/],
  [
    'too many rows',
    () => workbook({ A: [header, ...Array.from({ length: 20_100 }, () => [1])] }),
    /20,000 rows/,
  ],
  [
    'a formula never calculated',
    () => workbook({ A: [header, [{ f: '1+1' }]] }),
    /without its result, in cell A2/,
  ],
  [
    'a sheet that lacks a column',
    () =>
      workbook({
        A: [header, row],
        B: [
          ['Title', 'Artist'],
          ['A', 'B'],
        ],
      }),
    /Sheet "B".*no column gives the width/,
  ],
])('refuses %s', async (_, make, cause) => {
  await expect(readContent(make())).rejects.toThrow(cause);
});

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { read, utils } from '@e965/xlsx';
import { afterAll, expect, test } from 'vitest';
import { openForReading } from '#electron/books/database.ts';
import { queries } from '#electron/books/queries.ts';
import { writeExport } from '#electron/exports/write-export.ts';
import { statementPage } from '#electron/statement/page.ts';
import { planPages } from '#electron/statement/pdf-plan.ts';
import { readStatement } from '#electron/statement/read-books.ts';
import { formatMoney } from '#shared/money/format.ts';
import { sections } from '#shared/statement/statement.ts';
import { columns } from '#shared/statement/tables.ts';
import { awkwardBooks } from '#tests/support/awkward-books.ts';
import { euros } from '#tests/support/books.ts';
import { exportSettings } from '#tests/support/exports.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { writeMirror } from '#tests/support/mirror-file.ts';
import { keyed } from '#tests/support/mirror-keys.ts';
import { skipUnlessLinux } from '#tests/support/programs.ts';
import { BOOKS_END } from '#tests/support/random-books.ts';

const books = awkwardBooks({ rows: 1200 });
books.paintings[3].title = { en: '富嶽 Fuji', fr: '富嶽 Fuji' };
const folder = temporaryFolder();
const mirror = path.join(folder.path, 'books.sqlite');
const writer = writeMirror(mirror, books);
const reader = openForReading(keyed(mirror));
afterAll(() => {
  reader.close();
  writer.close();
  folder.remove();
});

const setting = { currency: 'EURO', timeZone: 'Europe/Paris', now: Date.parse('2028-01-01') } as const;
const pageOf = (request = {}) =>
  statementPage(reader, { method: 'fifo', section: 'sales', offset: 0, limit: 24, ...request }, setting);

let saved = 0;
async function save(settings, onProgress = (_tally) => {}) {
  const file = path.join(folder.path, `export-${saved++}`);
  const all = exportSettings({ ...setting, ...settings });
  await writeExport({ books: keyed(mirror), file, settings: all }, onProgress);
  return file;
}

const noPoppler = skipUnlessLinux('statements as Poppler reads them');

test.skipIf(noPoppler).each([
  { language: 'en', practice: true, header: /PROCEEDS/, notTax: 'not tax due', method: 'FIFO' },
  { language: 'fr', practice: false, header: /PRODUIT/, notTax: 'non l’impôt dû', method: 'PEPS' },
] as const)(
  'the PDF holds every line, on numbered pages ($language)',
  async ({ language, practice, ...words }) => {
    const account = { holder: 'Test Collector', marketplace: 'Test Market', practice };
    const file = await save({ format: 'statement', year: 2026, language, account });
    const pages = execFileSync('pdftotext', ['-layout', file, '-'], { encoding: 'utf8' })
      .split('\f')
      .slice(0, -1);
    const { lines, totals } = readStatement(reader, {
      ...setting,
      asOf: BOOKS_END,
      year: 2026,
      method: 'fifo',
    });
    const bare = (text) => text.replaceAll(/\s/g, '');
    expect(bare(pages[0])).toContain(bare(words.notTax));
    expect(bare(pages[0])).toContain(bare(formatMoney(euros(totals.gain), language, { signed: true })));
    for (const [index, page] of pages.map(bare).entries()) {
      for (const text of [
        `${index + 1}/${pages.length}`,
        words.method,
        'EUR',
        'Europe/Paris',
        'TestCollector',
      ])
        expect(page).toContain(text);
      expect(/PRACTICE|ENTRAÎNEMENT/.test(page)).toBe(practice);
      if (page.includes('SAL-')) expect(page).toMatch(words.header);
    }
    expect(pages.filter((page) => page.includes('SAL-')).length).toBeGreaterThan(1);
    const whole = pages.join('');
    expect(whole.match(/\b(?:SAL|PUR|DIV|END)-\w+/g)).toEqual(
      [...lines.sales, ...lines.purchases, ...lines.dividends, ...lines.others].map((line) =>
        line.reference.replace(' †', ''),
      ),
    );
    for (const title of ['Красный квадрат', 'Été, cœur', '富嶽 Fuji'])
      expect(bare(whole)).toContain(bare(title));
    for (const section of sections.filter((name) => lines[name].length > 0)) {
      const headings = columns[section].map(({ header }) => header[language].toUpperCase());
      expect(bare(whole)).toContain(bare(headings.join('')));
    }
  },
);

test('the workbook’s sales and lots each add up to the statement, in real numbers and dates', async () => {
  const choices = { holdingMonths: 24, flagAbove: 500_00, heldOn: '2024-05-05' };
  const file = await save({ format: 'statementXlsx', year: 2025, language: 'en', choices });
  const { Sheets, SheetNames } = read(readFileSync(file));
  const rowsOf = (name) => utils.sheet_to_json<Record<string, number | string>>(Sheets[name]);
  const total = (name, column) =>
    rowsOf(name).reduce((sum, row) => sum + Math.round(Number(row[column]) * 100), 0);
  const { totals, disposals } = pageOf({ year: 2025, choices }).summary;
  expect(SheetNames).toEqual([
    'Summary',
    'Sales',
    'Lots sold',
    'Purchases',
    'Dividends',
    'Other movements',
    'Fees',
    'Holdings',
  ]);
  expect([rowsOf('Sales').length, rowsOf('Lots sold').length]).toEqual([disposals.count, disposals.lots]);
  expect([total('Sales', 'Gain'), total('Lots sold', 'Gain')]).toEqual([totals.gain, totals.gain]);
  expect([total('Purchases', 'Paid'), total('Holdings', 'Value')]).toEqual([totals.paid, totals.heldValue]);
  expect(rowsOf('Sales').filter((row) => row.Flag)).toHaveLength(disposals.flagged);
  expect(rowsOf('Lots sold')[0].Held).toMatch(/2 years/);
  expect(Sheets.Summary.B5).toMatchObject({ t: 'n', w: '2024-05-05' });
  expect(utils.sheet_to_csv(Sheets.Summary)).toContain('not tax due');
});

test('the PDF can be cancelled between pages', async () => {
  const cancel = ({ total }) => {
    if (total !== books.rows.length) throw new Error('cancelled');
  };
  await expect(save({ format: 'statement', year: 2025 }, cancel)).rejects.toThrow('cancelled');
});

test('pages take each line once, and never the totals alone', () => {
  for (let length = 0; length < 100; length += 1) {
    const blocks = planPages([
      ['sales', length],
      ['fees', 40],
    ]).flat();
    for (const [section, count] of [
      ['sales', length],
      ['fees', 40],
    ]) {
      const own = blocks.filter((block) => block.section === section);
      expect([...own.map(({ from }) => from), count]).toEqual([0, ...own.map(({ to }) => to)]);
      expect(own.every(({ from, to }) => to > from)).toBe(count !== 0);
    }
  }
});

test.each([
  ['performanceEn', ',P0001M3FA9C21B07,1,33.33,,EUR,END-1202 #1202'],
  ['performanceFr', ';Retrait;;;;33,33;'],
  ['ghostfolio', '"quantity":1,"unitPrice":33.33,'],
  ['wealthfolio', ',BUY,P0001M3FA9C21B07,1,33.33,'],
  ['wealthfolioPrices', 'P0003M3FA9C21B07,2025-12-31,'],
  ['beancount', '-2 P0001 {"1202"}'],
])('%s is written from the mirror', async (format, expected) => {
  expect(readFileSync(await save({ format }), 'utf8')).toContain(expected);
});

test('the page opens on the last whole year, and narrows to a painting', () => {
  const page = pageOf();
  expect(page).toMatchObject({
    years: [2026, 2025, 2024, 2023, 2022],
    summary: { year: 2025, complete: true },
  });
  expect([...pageOf({ limit: 20 }).rows, ...pageOf({ offset: 20, limit: 4 }).rows]).toEqual(page.rows);
  expect(page.rows.filter(({ rank }) => rank === 'sale')).toHaveLength(24);
  const gains = page.paintings.map(
    ({ id }) => Reflect.get(pageOf({ painting: id }).totals.at(-1), 'amount').cents,
  );
  expect(new Set(gains).size).toBe(6);
  expect(gains.reduce((sum, gain) => sum + gain)).toBe(page.summary.totals.gain);
});

test.skipIf(noPoppler)('an old copy does not pass for a whole year', async () => {
  expect(pageOf({ year: 2026 }).summary).toMatchObject({ complete: false, lastDay: '2026-06-30' });
  const file = await save({ format: 'statement', year: 2026 });
  const cover = execFileSync('pdftotext', ['-l', '1', file, '-'], { encoding: 'utf8' });
  expect(cover).toMatch(/30 Jun 2026.*may change.*1 Jan 2028/s);
});

test('the page follows a sync', () => {
  const paid = () => pageOf({ year: 2026 }).summary.totals.paid;
  const before = paid();
  const purchase = books.rows.findLast((row) => row.kind === 'PURCHASE');
  queries.append(writer, 'epoch', [{ ...purchase, seq: books.rows.length + 1 }]);
  expect(paid()).toBe(before + 100_00);
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readSeries } from '#electron/benchmarks/read-series.ts';
import { dayOf } from '#shared/books/series.ts';
import { testFolder } from './support/folders.ts';
import { valueOf } from './support/headless.ts';
import { signedIn } from './support/scene.ts';

const read = (text, answers = {}) => readSeries(Buffer.from(text), answers);
const days = (...dates) => dates.map((date) => dayOf(Date.parse(date)));
const expected = { days: days('2024-12-31', '2025-02-28'), values: [1234.5, 1300] };

test.each([
  ['no header, latest first', '2025-02-28,1300\n2024-12-31,1234.5'],
  [
    'French Excel',
    Buffer.from('Date;Clôture\r\n31 déc. 2024;1\u00a0234,50\r\n28 févr. 2025;1\u00a0300,00\r\n', 'latin1'),
  ],
  [
    'Unicode text',
    Buffer.from('\ufeffDate\tValue\r\n31.12.24\t1.234,5 €\r\n28.02.25\t1.300 €\r\n', 'utf16le'),
  ],
  ['American', '\ufeff"Date","Price","Open"\n"12/31/2024","$1,234.50","1"\n"2/28/2025","$1,300","2"'],
  ['named months', 'Date,Close\n"Dec 31, 2024",1234.5\n"February 28th, 2025",1.3E+03'],
  [
    'a quote page',
    'Date,Open,Close,Adj Close\n2024-12-31,1,2,1234.5\n2025-01-01,null,null,null\n2025-02-28,1,2,1300',
  ],
  [
    'titles and a total',
    'sep=;\nMy index\n\nName;Date;Level\nX;2024-12-31T23:00:00-05:00;1234,5\n;;\nX;2025-02-28 09:30;1300\nTotal;;2534,5',
  ],
  ['months', 'Month,Index\n2024-12,1234.5\nFeb-25,1300'],
  ['bare numbers', 'Date,Value\n20241231,1234.5\n45716,1300'],
])('a series is read from %s', (_case, text) => {
  expect(read(text)).toEqual(expected);
});

test('what a file leaves open is asked, never guessed', () => {
  const text = 'Date;Gold;Silver\n01/02/2025;1,250;3\n01/03/2025;1,300;4';
  const asked = (answers) => {
    const question = read(text, answers);
    return 'about' in question && question.choices.map(({ label }) => label);
  };
  expect(asked({})).toEqual(['Gold · 1,250', 'Silver · 3']);
  expect(asked({ column: 1 })).toEqual(['2025-02-01', '2025-01-02']);
  expect(asked({ column: 1, order: 'monthFirst' })).toEqual(['1250', '1.250']);
  expect(read(text, { column: 1, order: 'monthFirst', mark: ',' })).toEqual({
    days: days('2025-01-02', '2025-01-03'),
    values: [1.25, 1.3],
  });
});

test.each([
  ['2025-02-30,5', 'Row 3: “2025-02-30” is not a date'],
  ['2025-02-01,-5', 'Row 3: “-5” is not a price'],
  ['2025-02-01,2.5%', 'Row 3: “2.5%” is not a price'],
  ['2025-02-01,0', 'Row 3: “0” is not a price'],
  ['2025-02-01,5,25', 'Row 3 has more cells'],
  ['2025-01-01,5', 'Row 3 gives a second value'],
  ['2025-02-01,"5', 'each quote is closed'],
])('the row %s is refused', (row, cause) => {
  expect(() => read(`Date,Value\n2025-01-01,4\n${row}\n2025-03-01,6`)).toThrow(cause);
});

test('an imported series is kept encrypted, replaced by its name, and removed', async () => {
  const file = path.join(testFolder(), 'Secret index.csv');
  const { terminal } = await signedIn({ askForFile: () => Promise.resolve(file) });
  const run = (name, input = {}) => valueOf(terminal.run(name, input));
  writeFileSync(file, '01/02/2025,1\n01/03/2025,2');
  expect(await run('benchmarks.import')).toMatchObject({ about: 'order' });
  await run('benchmarks.answer', { order: 'dayFirst' });
  expect(await run('benchmarks.list')).toMatchObject([{ days: days('2025-02-01', '2025-03-01') }]);
  writeFileSync(file, '2024-12-31,1234.5\n2025-02-28,1300');
  await run('benchmarks.import');
  writeFileSync(file, 'x'.repeat(3_000_001));
  expect(await terminal.run('benchmarks.import', {})).toMatchObject({
    failure: { code: 'series_too_large' },
  });
  expect(await run('benchmarks.list')).toEqual([{ name: 'Secret index', ...expected }]);

  const kept = readdirSync(terminal.home, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('benchmarks'),
  );
  expect(kept).toHaveLength(1);
  expect(readFileSync(path.join(terminal.home, kept[0]), 'latin1')).not.toMatch(/Secret|1234/);
  await run('benchmarks.remove', { name: 'Secret index' });
  expect(await run('benchmarks.list')).toEqual([]);
});

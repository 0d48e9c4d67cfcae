import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { openForReading } from '#electron/books/database.ts';
import { portfolio } from '#electron/books/portfolio.ts';
import { Exports } from '#electron/exports/exports.ts';
import { firstPreferences } from '#electron/first-preferences.ts';
import { State } from '#electron/state.ts';
import { parseDecimal } from '#shared/money/decimal.ts';
import { projectRoot, temporaryFolder } from '#tests/support/folders.ts';
import { readCsv } from '#tests/support/history.ts';
import { writeMirror } from '#tests/support/mirror-file.ts';
import { keyed } from '#tests/support/mirror-keys.ts';
import { randomBooks } from '#tests/support/random-books.ts';
import { testFolder } from '../support/folders.ts';
import { outcomeOf, valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

const REAL_WORKER = path.join(projectRoot, 'electron/workers/export.ts');
const FAULTY_WORKER = path.join(import.meta.dirname, '../support/faulty-export.ts');
const FINANCE = { format: 'csv', list: { tab: 'FINANCE' } } as const;

const books = randomBooks({ rows: 8000 });
const shelf = temporaryFolder();
const mirror = path.join(shelf.path, 'books.sqlite');
beforeAll(() => void writeMirror(mirror, books).close());
afterAll(shelf.remove);
afterEach(() => void vi.unstubAllEnvs());

/** The member saves over an earlier file, alone in its folder. */
function desk({ fault = '', home = testFolder(), target = 'mine.csv' } = {}) {
  vi.stubEnv('EXPORT_FAULT', fault);
  const folder = testFolder();
  const file = path.join(folder, 'mine.csv');
  writeFileSync(file, 'earlier', { mode: 0o644 });
  const state = new State('0.0.0', firstPreferences({ languages: ['en'], region: 'US', timeZone: 'UTC' }));
  state.update({
    member: { curr: 'EURO' } as never,
    marketplace: { id: 'abcdef0123'.padEnd(24, '9') } as never,
  });
  const platform = {
    home,
    region: () => 'DE',
    askWhereToSave: () => Promise.resolve(path.join(folder, target)),
    workerFile: () => (fault ? FAULTY_WORKER : REAL_WORKER),
  };
  const exports = new Exports(platform as never, state);
  const account = { member: state.now.member, read: () => Promise.resolve(keyed(mirror)) };
  const unfinished = () => readdirSync(folder).filter((name) => name.endsWith('.part'));
  return {
    exports,
    state,
    home,
    folder,
    file,
    unfinished,
    save: (request) => exports.save(account as never, request),
    halfWritten: () =>
      expect.poll(() => statSync(path.join(folder, unfinished()[0])).size).toBeGreaterThan(100),
    expectUntouched() {
      expect([unfinished(), readFileSync(file, 'utf8')]).toEqual([[], 'earlier']);
      expect([exports.running, state.now.export]).toEqual([false, null]);
    },
  };
}

test('an export shows its progress, then replaces the file, which only its owner can then read', async () => {
  const { save, state, file, folder } = desk();
  const shown: unknown[] = [];
  state.on('state', (now) => shown.push(now.export));
  const purchases = books.rows.filter((row) => row.kind === 'PURCHASE');
  const total = purchases.length;
  expect(await save({ format: 'csv', list: { tab: 'PURCHASE' } })).toEqual({
    fileName: 'mine.csv',
    rows: total,
  });
  expect(readCsv(readFileSync(file)).map((row) => row.Reference)).toEqual(
    purchases.map((row) => row.reference_id).toReversed(),
  );
  expect(shown).toContainEqual({ fileName: 'mine.csv', done: 0, total });
  expect([shown.at(-1), readdirSync(folder)]).toEqual([null, ['mine.csv']]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('JSON holds the filtered rows in their order, with exact amounts', async () => {
  const { save, file } = desk();
  await save({ format: 'json', list: { tab: 'SALE', painting: 'painting-3', sort: 'amount', order: 'asc' } });
  const { rows, ...about } = JSON.parse(readFileSync(file, 'utf8'));
  expect(about).toMatchObject({ format: 'cimaise', version: 1, view: 'SALE', currency: 'EUR' });
  expect(rows[0]).toMatchObject({ kind: 'SALE', price_currency: 'USD', painting: { title: { en: '=1+1' } } });
  expect(rows.map((row) => parseDecimal(row.total, 2))).toEqual(
    books.rows
      .filter((row) => row.kind === 'SALE' && row.painting_id === 'painting-3')
      .map((row) => row.total_amount.cents)
      .toSorted((a, b) => a - b),
  );
});

test('without a list, it holds the portfolio, by the chosen cost method', async () => {
  const { save, file, state } = desk();
  state.update({ preferences: { ...state.now.preferences, costMethod: 'fifo' } });
  const database = openForReading(keyed(mirror));
  const { holdings } = portfolio(database, 'EURO', 'fifo');
  database.close();
  const costs = holdings.map((holding) => holding.cost.cents);
  expect(await save({ format: 'csv' })).toMatchObject({ rows: 6 });
  expect(readCsv(readFileSync(file)).map((row) => parseDecimal(row.Cost, 2))).toEqual(costs);
  await save({ format: 'json' });
  expect(JSON.parse(readFileSync(file, 'utf8')).rows.map((row) => parseDecimal(row.cost, 2))).toEqual(costs);
});

test.for([
  ['ENOSPC', /disk is full/],
  ['EACCES', /mine\.csv.*not allowed to write/],
  ['EFBIG', /too large for that drive/],
  ['killed', /mine\.csv.*stopped unexpectedly/],
] as const)('a failure midway (%s) names its cause and changes nothing', async ([fault, message]) => {
  const { save, expectUntouched } = desk({ fault });
  await expect(save(FINANCE)).rejects.toThrow(message);
  expectUntouched();
});

test.for([
  ['mine.csv/inside.csv', /folder is no longer there/],
  ['taken', /“taken” could not be written/],
] as const)('saving as %s is refused', async ([target, message]) => {
  const { save, folder, expectUntouched } = desk({ target });
  mkdirSync(path.join(folder, 'taken'));
  await expect(save(FINANCE)).rejects.toThrow(message);
  expectUntouched();
});

test.for(['slow', 'stuck'])('a %s export refuses another, and can be cancelled', async (fault) => {
  const { save, exports, halfWritten, expectUntouched } = desk({ fault });
  const saving = save(FINANCE);
  await halfWritten();
  await expect(save(FINANCE)).rejects.toThrow(/under way/);
  expect(exports.running).toBe(true);
  await exports.cancel();
  expectUntouched();
  expect(await saving).toBeNull();
});

test('signing out cancels it', async () => {
  const { save, state, halfWritten, expectUntouched } = desk({ fault: 'slow' });
  const saving = save(FINANCE);
  await halfWritten();
  state.update({ member: null });
  expect(await saving).toBeNull();
  expectUntouched();
});

test('the start after a crash removes the unfinished file', async () => {
  const crashed = desk({ fault: 'slow' });
  void crashed.save(FINANCE);
  await crashed.halfWritten();
  const home = testFolder();
  for (const name of readdirSync(crashed.home))
    copyFileSync(path.join(crashed.home, name), path.join(home, name));
  desk({ home });
  await expect.poll(crashed.unfinished).toEqual([]);
  await crashed.exports.cancel();
  crashed.expectUntouched();
});

test('a file for Portfolio Performance follows the system’s region, and names its marketplace', async () => {
  const { save, file } = desk();
  await save({ format: 'performanceEn' });
  expect(readFileSync(file, 'utf8')).toMatch(/;Buy;.*;P\d{4}MABCDEF0123;\d+;\d+,\d\d;/);
  await save({ format: 'performanceEn', numbers: 'point' });
  expect(readFileSync(file, 'utf8')).toMatch(/,Buy,.*,P\d{4}MABCDEF0123,\d+,\d+\.\d\d,/);
});

test('quitting during an export leaves nothing of it', async () => {
  vi.stubEnv('EXPORT_FAULT', 'stuck');
  const folder = testFolder();
  const { terminal } = await signedIn({
    askWhereToSave: (name) => Promise.resolve(path.join(folder, name)),
    workerFile: (name) => (name === 'export' ? FAULTY_WORKER : path.join(REAL_WORKER, `../${name}.ts`)),
  });
  expect(await outcomeOf(terminal.run('exports.save', { format: 'doc' as never }))).toBe('invalid_input');
  const saving = valueOf(terminal.run('exports.save', { ...FINANCE, format: 'xlsx' }));
  await expect.poll(() => readdirSync(folder)).toHaveLength(1);
  await terminal.close();
  expect([readdirSync(folder), await saving]).toEqual([[], null]);
});

import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import { copyTables, openForReading, using } from '#electron/books/database.ts';
import { formatNames, formatOf } from '#shared/exports/formats.ts';
import { exportSettings } from '../support/exports.ts';
import { temporaryFolder } from '../support/folders.ts';
import { keyed } from '../support/mirror-keys.ts';
import { largeMirror } from './large-mirror.ts';
import { median, report } from './report.ts';

const RUNS = 3;
const FINANCE = { tab: 'FINANCE' } as const;

/** The Finance sheet's rows and thirteen columns, as they are stored: no zone, decimal mark, label or formula guard. */
const BASELINE = `
  WITH work AS MATERIALIZED (
    SELECT id, label ->> 'symbol' AS symbol, label ->> '$.title.en' AS title, label ->> '$.artist.name' AS artist
    FROM paintings)
  SELECT reference_id, t, payment_method, market, kind, status, symbol, title, artist, total_amount, wallet_change,
    currency, rate
  FROM activity LEFT JOIN work ON work.id = painting_id
  WHERE kind <> 'WITHDRAWAL' OR status = 'PENDING' ORDER BY t DESC, seq DESC`;

const folder = temporaryFolder();
const file = path.join(folder.path, 'export');
test.afterAll(folder.remove);

function exported(books, changes) {
  rmSync(file, { force: true });
  const job = JSON.stringify({ books: keyed(books), file, settings: exportSettings(changes) });
  const script = path.join(import.meta.dirname, 'export-run.ts');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return JSON.parse(execFileSync(process.execPath, [script, job], { env, encoding: 'utf8' }));
}

function baseline(books) {
  const output = openSync(file, 'w');
  const started = performance.now();
  execFileSync('sqlite3', ['-readonly', '-csv', books, BASELINE], { stdio: ['ignore', output, 'inherit'] });
  const seconds = (performance.now() - started) / 1000;
  closeSync(output);
  return seconds;
}

function linesWritten() {
  const bytes = readFileSync(file);
  let count = 0;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) count += 1;
  return count;
}

test('a CSV of a million rows', () => {
  const [large, small] = [largeMirror(1_000_000), largeMirror(100_000)];
  // The sqlite3 program has no cipher, so it reads a clear copy.
  const clear = path.join(folder.path, 'clear.sqlite');
  using(new Sqlite(clear), (to) => using(openForReading(keyed(large)), (from) => copyTables(from, to)));
  const runs = Array.from({ length: RUNS }, () => {
    const theirs = baseline(clear);
    const rows = linesWritten();
    const ours = exported(large, { list: FINANCE });
    expect([ours.rows, linesWritten()]).toEqual([rows, rows + 1]);
    return { ...ours, theirs, tenth: exported(small, { list: FINANCE }) };
  });
  const typical = (figure) => median(runs.map((run) => run[figure]));
  report('sqlite3 -csv, 1,000,000 rows', typical('theirs'), 's');
  report('CSV export, 1,000,000 rows', typical('seconds'), 's');
  report(
    'CSV export, as a share of sqlite3’s time',
    (100 * typical('seconds')) / typical('theirs'),
    '%',
    300,
  );
  report('CSV export, peak memory added', Math.max(...runs.map((run) => run.megabytes)), 'MB', 100);
  report('  the same for 100,000 rows', Math.max(...runs.map((run) => run.tenth.megabytes)), 'MB');
  const tenth = median(runs.map((run) => run.tenth.seconds));
  report('CSV export, ten times the rows', typical('seconds') / tenth, '×', 12);
});

test('50,000 rows in each format', () => {
  const books = largeMirror(50_000);
  for (const format of formatNames) {
    const list = formatOf(format).scope === 'view' ? FINANCE : undefined;
    const { seconds, megabytes } = exported(books, { format, list, year: 2025 });
    report(`${format}, 50,000 rows`, seconds, 's', 10);
    report(`${format}, 50,000 rows, peak memory added`, megabytes, 'MB', 500);
  }
});

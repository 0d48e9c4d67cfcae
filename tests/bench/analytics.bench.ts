import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import type { Returns } from '#shared/analytics/returns.ts';
import { beancountLedger } from '#shared/exports/beancount.ts';
import { temporaryFolder } from '../support/folders.ts';
import { writeMirror } from '../support/mirror-file.ts';
import { randomBooks } from '../support/random-books.ts';
import { openMirror, returnsTerms } from '../support/returns.ts';
import { median, report } from './report.ts';

const RUNS = 5;
const MIB = 2 ** 20;

/** Times the loading of a ledger, which parses and books it, and adds up the gains that it found. */
const BOOK = `
import json, sys, time
from beancount import loader
loader.initialize(use_cache=False)
started = time.perf_counter()
entries, errors, _ = loader.load_file(sys.argv[1])
ms = (time.perf_counter() - started) * 1000
gains = sum(p.units.number for e in entries for p in getattr(e, 'postings', []) if ':Gains:' in p.account)
print(json.dumps({'ms': ms, 'errors': len(errors), 'gainCents': int(-gains * 100)}))`;

let folder;
test.beforeEach(() => void (folder = temporaryFolder()));
test.afterEach(() => folder.remove());

function mirrorOf(books) {
  const file = path.join(folder.path, `${books.rows.length}.sqlite`);
  writeMirror(file, books).close();
  return file;
}

async function timed(work) {
  const started = performance.now();
  const value = await work();
  return { value, ms: performance.now() - started };
}

/** From the call to its answer in this thread. Nothing is kept between runs but compiled code and SQLite's pages. */
async function compute(file) {
  const mirror = openMirror(file);
  await mirror.report('kindsInTab', { tab: 'DIVIDEND' });
  const runs: { value: Returns; ms: number }[] = [];
  while (runs.length < RUNS) runs.push(await timed(() => mirror.report('returns', returnsTerms())));
  await mirror.close();
  return { returns: runs[0].value, first: runs[0].ms, ms: median(runs.map(({ ms }) => ms)) };
}

// First, while this process is still small.
for (const [size, limit] of [
  [{ rows: 2000, paintings: 30, years: 8 }, 1000],
  [{ rows: 50_000, paintings: 250, years: 12 }, undefined],
] as const) {
  test(`other calls during the returns of ${size.rows} rows over ${size.years} years`, async () => {
    const mirror = openMirror(mirrorOf(randomBooks(size)));
    await mirror.query('status');
    const waits: number[] = [];
    let [running, memory] = [true, 0];
    const calculation = timed(() => mirror.report('returns', returnsTerms())).finally(
      () => (running = false),
    );
    while (running) {
      waits.push((await timed(() => mirror.query('status'))).ms);
      memory = Math.max(memory, process.memoryUsage.rss());
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const { value, ms } = await calculation;
    await mirror.close();
    expect(value.paintings).toHaveLength(size.paintings);
    report(`returns of ${size.rows} rows, with the worker's start`, ms, 'ms', limit);
    report('slowest other call meanwhile', Math.max(...waits), 'ms', 100);
    report('resident memory of the whole process', memory / MIB, 'MiB', Math.floor(500e6 / MIB));
  });
}

test('FIFO gains, XIRR and time-weighted return, beside Beancount', async () => {
  const trades = (rows) => randomBooks({ rows, paintings: 250, years: 12, tradesOnly: true });
  const books = trades(100_000);
  const tenth = await compute(mirrorOf(trades(10_000)));
  const ours = await compute(mirrorOf(books));

  // Beancount gets the trades alone: booking needs no prices.
  const paintings = books.paintings.map((painting) => ({ ...painting, prices: [] }));
  const ledger = path.join(folder.path, 'trades.beancount');
  writeFileSync(
    ledger,
    [...beancountLedger({ ...books, paintings, language: 'en', timeZone: 'UTC' })].join(''),
  );
  const theirs = JSON.parse(execFileSync('/usr/bin/python3', ['-c', BOOK, ledger], { encoding: 'utf8' }));
  expect(theirs).toMatchObject({ errors: 0, gainCents: ours.returns.overall.realised.cents });

  report('Beancount books 100,000 trades', theirs.ms, 'ms');
  report('returns of the same trades, first run', ours.first, 'ms');
  report('returns of the same trades, median', ours.ms, 'ms', Math.floor(theirs.ms / 100));
  report('times faster than Beancount', theirs.ms / ours.ms, '×');
  report('returns of 10,000 trades, median', tenth.ms, 'ms');
  report('100,000 trades against 10,000', ours.ms / tenth.ms, '×', 12);
});

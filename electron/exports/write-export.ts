import type { Database } from 'better-sqlite3';
import type { ExportSettings, ExportSource } from '#shared/exports/source.ts';
import { openForReading } from '../books/database.ts';
import { countRows, iterateRows } from '../books/history.ts';
import { portfolio } from '../books/portfolio.ts';
import { readMonthlyPrices, readPaintings, readRates } from '../books/prices.ts';
import { historyReader, lastSeq, type StoredRow } from '../books/rows.ts';
import { booksAsOf, readRows } from '../statement/read-books.ts';
import type { ExportJob, Tally } from './job.ts';
import { writeChunks } from './write-file.ts';
import { writers } from './writers.ts';

const ROWS_PER_TALLY = 1000;

/** `onProgress` hears of the first row, the last, and some between. It may throw, to stop the export. */
export function sourceOf(
  database: Database,
  settings: ExportSettings,
  onProgress: (tally: Tally) => void,
): ExportSource {
  const list = settings.list && { ...settings.list, byOrder: false };
  return {
    ...settings,
    *rows() {
      const toHistory = historyReader(database);
      const total = list ? countRows(database, list) : lastSeq(database);
      const rows = list
        ? iterateRows(database, list)
        : database.prepare<[], StoredRow>('SELECT * FROM activity ORDER BY seq').iterate();
      let done = 0;
      for (const stored of rows) {
        if (done++ % ROWS_PER_TALLY === 0) onProgress({ done: done - 1, total });
        yield toHistory(stored);
      }
      onProgress({ done, total });
    },
    paintings: () => readMonthlyPrices(database),
    closes: () => readPaintings(database),
    rates: () => readRates(database),
    asOf: () => booksAsOf(database) ?? settings.now,
    rowsWithReversals: () =>
      readRows(database, `painting_id IN (SELECT painting_id FROM activity WHERE lots = 'reverse')`),
    progress: onProgress,
    portfolio() {
      const held = portfolio(database, settings.currency, settings.costMethod);
      onProgress({ done: held.holdings.length, total: held.holdings.length });
      return held;
    },
  };
}

/** Writes from one snapshot of the books, whatever a sync adds meanwhile. Returns the number of rows read. */
export async function writeExport(
  { books, file, settings }: ExportJob,
  onProgress: (tally: Tally) => void,
): Promise<number> {
  const write = await writers[settings.format]();
  const database = openForReading(books);
  let rows = 0;
  try {
    database.exec('BEGIN');
    const source = sourceOf(database, settings, (tally) => {
      rows = tally.done;
      onProgress(tally);
    });
    await writeChunks(file, write(source));
    return rows;
  } finally {
    database.close();
  }
}

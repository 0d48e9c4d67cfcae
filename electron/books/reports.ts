import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { stringify } from 'csv-stringify/sync';
import { buildPortfolio, type Movement } from '#shared/books/portfolio.ts';
import type { HeldPainting } from '#shared/contract/books.ts';
import { historySheet, type SheetLocale } from '#shared/exports/history-sheet.ts';
import type { HistoryTab, PaintingLabel, Portfolio } from '#shared/ipc/books.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';
import { historyReader, NEWEST_FIRST, type StoredRow } from './rows.ts';

const ROWS_PER_WRITE = 2000;
const BYTE_ORDER_MARK = '\ufeff';

/** What the read-only workers do: work that reads every row. Each sees the books as they were when it began. */
export const reports = {
  portfolio(database: Database, currency: Currency): Portfolio {
    const paintings = database
      .prepare<[], { label: string; prices: string }>('SELECT label, prices FROM paintings')
      .all()
      .map(({ label, prices }) => ({
        ...(JSON.parse(label) as PaintingLabel),
        prices: JSON.parse(prices) as HeldPainting['prices'],
      }));
    const rate = database.prepare<[], Rate | null>('SELECT rate FROM feed').pluck().get() ?? null;
    const movements = database.prepare<[], Movement>(
      `SELECT t, kind, painting_id AS paintingId, parts_change AS parts, total_amount AS cents
       FROM activity WHERE painting_id IS NOT NULL AND status = 'COMPLETED' ORDER BY seq`,
    );
    return buildPortfolio(movements.iterate(), paintings, currency, rate);
  },

  /** Returns the number of rows written. */
  writeCsv(database: Database, file: string, tab: HistoryTab, locale: SheetLocale): number {
    const { delimiter, header, cellsOf } = historySheet(tab, locale);
    const toHistory = historyReader(database);
    const descriptor = openSync(file, 'wx');
    try {
      const lines = [header];
      const flush = (): void => {
        const options = { delimiter, record_delimiter: '\r\n', quoted_match: /[\r\n]/ };
        writeFileSync(descriptor, stringify(lines.splice(0), options));
      };
      // Without it, Excel reads the file in a legacy encoding.
      writeFileSync(descriptor, BYTE_ORDER_MARK);
      let count = 0;
      for (const stored of database.prepare<[string], StoredRow>(NEWEST_FIRST).iterate(tab)) {
        lines.push(cellsOf(toHistory(stored)));
        if (++count % ROWS_PER_WRITE === 0) flush();
      }
      flush();
      fsyncSync(descriptor);
      return count;
    } finally {
      closeSync(descriptor);
    }
  },
};

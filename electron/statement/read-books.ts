import type { Database } from 'better-sqlite3';
import type { HistoryRow } from '#shared/ipc/books.ts';
import { yearlyStatement, type Statement, type StatementTerms } from '#shared/statement/statement.ts';
import { readPaintings, readRates } from '../books/prices.ts';
import { historyReader, type StoredRow } from '../books/rows.ts';

/** Oldest first. */
export function* readRows(database: Database, where = 'true'): Generator<HistoryRow> {
  const toHistory = historyReader(database);
  const rows = database.prepare<[], StoredRow>(`SELECT * FROM activity WHERE ${where} ORDER BY seq`);
  for (const stored of rows.iterate()) yield toHistory(stored);
}

/** The last sync, or the last row if the marketplace's clock is ahead. Undefined for books that have neither. */
export function booksAsOf(database: Database): number | undefined {
  const query = `SELECT max(coalesce(synced_at, 0), coalesce((SELECT t FROM activity ORDER BY seq DESC LIMIT 1), 0)) FROM feed`;
  return database.prepare<[], number>(query).pluck().get() || undefined;
}

export function readStatement(database: Database, terms: StatementTerms): Statement {
  const rows = readRows(database);
  return yearlyStatement({ rows, paintings: readPaintings(database), rates: readRates(database) }, terms);
}

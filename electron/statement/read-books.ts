import type { Database } from 'better-sqlite3';
import type { ActivityRow } from '#shared/contract/books.ts';
import { bookRows } from '#shared/exports/whole-books.ts';
import { yearlyStatement, type Statement, type StatementTerms } from '#shared/statement/statement.ts';
import { readPaintings, readRates } from '../books/prices.ts';
import { historyReader, type StoredRow } from '../books/rows.ts';

/** The parts of the purchase that a chargeback undoes. */
export function partsBought(database: Database, { painting_id, reference_id }: ActivityRow): number | null {
  const query = `SELECT quantity FROM activity WHERE painting_id = ? AND reference_id = ? AND kind = 'PURCHASE'`;
  return (
    database.prepare<[string | null, string], number>(query).pluck().get(painting_id, reference_id) ?? null
  );
}

/** The last sync, or the last row if the marketplace's clock is ahead. Undefined for books that have neither. */
export function booksAsOf(database: Database): number | undefined {
  const query = `SELECT max(coalesce(synced_at, 0), coalesce((SELECT t FROM activity ORDER BY seq DESC LIMIT 1), 0)) FROM feed`;
  return database.prepare<[], number>(query).pluck().get() || undefined;
}

export function readStatement(database: Database, terms: StatementTerms): Statement {
  const rows = bookRows({
    *rows() {
      const toHistory = historyReader(database);
      for (const stored of database.prepare<[], StoredRow>('SELECT * FROM activity ORDER BY seq').iterate())
        yield toHistory(stored);
    },
    partsBought: (row) => partsBought(database, row),
  });
  return yearlyStatement({ rows, paintings: readPaintings(database), rates: readRates(database) }, terms);
}

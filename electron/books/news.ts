import type { Database } from 'better-sqlite3';
import type { News } from '#shared/alerts/alerts.ts';
import { newsOfRow } from '#shared/alerts/news-of-row.ts';
import { historyReader, type StoredRow } from './rows.ts';

export interface DatedNews {
  readonly t: number;
  readonly news: News;
}

/** What the rows after `after`, up to `last`, have to tell. Newest first. */
export function news(database: Database, after: number, last: number): DatedNews[] {
  return database
    .prepare<[number, number], StoredRow>(
      'SELECT * FROM activity WHERE seq > ? AND seq <= ? ORDER BY seq DESC',
    )
    .all(after, last)
    .map(historyReader(database))
    .flatMap((row) => {
      const told = newsOfRow(row, row.painting?.title);
      return told ? [{ t: row.t, news: told }] : [];
    });
}

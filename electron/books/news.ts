import type { Database } from 'better-sqlite3';
import type { News } from '#shared/alerts/alerts.ts';
import { newsOfRow } from '#shared/alerts/news-of-row.ts';
import { orderReader } from './fills.ts';
import type { StoredRow } from './rows.ts';

export interface DatedNews {
  readonly t: number;
  readonly news: News;
}

/** What the rows after `after`, up to `last`, have to tell. Newest first, and each order once, with all its fills. */
export function news(database: Database, after: number, last: number): DatedNews[] {
  const toOrder = orderReader(database, 'true', {});
  return database
    .prepare<[number, number], StoredRow>(
      'SELECT * FROM activity WHERE seq > ? AND seq <= ? AND NOT followed ORDER BY seq DESC',
    )
    .all(after, last)
    .flatMap((stored) => {
      const row = { ...toOrder(stored), reference_id: stored.reference_id };
      const told = newsOfRow(row, row.painting?.title);
      return told ? [{ t: row.t, news: told }] : [];
    });
}

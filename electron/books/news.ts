import type { Database } from 'better-sqlite3';
import type { News } from '#shared/alerts/alerts.ts';
import { byEvent, newsOfEvent } from '#shared/alerts/news-of-event.ts';
import { orderReader } from './fills.ts';
import type { StoredRow } from './rows.ts';

export interface DatedNews {
  readonly t: number;
  readonly news: News;
}

/** What the rows after `after`, up to `last`, have to tell. Newest first, and each order or event once, with all its rows. */
export function news(database: Database, after: number, last: number): DatedNews[] {
  const toOrder = orderReader(database, 'true', {});
  const rows = database
    .prepare<[number, number], StoredRow>(
      'SELECT * FROM activity WHERE seq > ? AND seq <= ? AND NOT followed ORDER BY seq DESC',
    )
    .all(after, last)
    .map((stored) => ({ ...toOrder(stored), reference_id: stored.reference_id }));
  return byEvent(rows).flatMap((event) => {
    const told = newsOfEvent(event);
    return told ? [{ t: event[0].t, news: told }] : [];
  });
}

import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { packRows } from '#shared/books/packed-rows.ts';
import { dayOf } from '#shared/books/series.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import type { Data } from '#shared/contract/routes.ts';
import { certificateQueries } from './certificates.ts';
import { bidQueries, linkFills } from './fills.ts';
import { news } from './news.ts';
import { saveSeries, seriesVersions } from './prices.ts';
import { historyReader, insertRows, paintingLabels, type StoredRow } from './rows.ts';

export interface MirrorStatus {
  readonly epoch: string | null;
  /** The highest `seq` mirrored. */
  readonly last: number;
  /** Null until a sync has run to its end. */
  readonly syncedAt: number | null;
}

type Labels = Pick<Data<'books.paintings'>, 'paintings' | 'rate'> & { readonly today?: string };

/** What the writing worker does. Each is quick and runs in a transaction; slow work belongs in `reports.ts`. */
export const queries = {
  paintingLabels,
  news,
  seriesVersions,
  saveSeries,
  ...certificateQueries,
  ...bidQueries,

  status(database: Database): MirrorStatus {
    return database
      .prepare(
        'SELECT epoch, synced_at AS syncedAt, (SELECT coalesce(max(seq), 0) FROM activity) AS last FROM feed',
      )
      .get() as MirrorStatus;
  },

  /** Returns whether anything changed. */
  savePaintings(database: Database, { paintings, rate, today }: Labels): boolean {
    const upsert = database.prepare(
      `INSERT INTO paintings (id, label) VALUES (?, ?)
       ON CONFLICT DO UPDATE SET label = excluded.label WHERE label <> excluded.label`,
    );
    let { changes } = database
      .prepare(
        'UPDATE feed SET rate = @rate, priced_day = @day WHERE rate IS NOT @rate OR priced_day IS NOT @day',
      )
      .run({ rate, day: today === undefined ? null : dayOf(Date.parse(today)) });
    for (const label of paintings) changes += upsert.run(label.id, JSON.stringify(label)).changes;
    return changes > 0;
  },

  /** Of the rows after `after`, as the marketplace computes it. Undefined if the file lacks some. */
  digest(database: Database, after: number, limit: number): string | undefined {
    const rows = database
      .prepare<[number, number], StoredRow>('SELECT * FROM activity WHERE seq > ? ORDER BY seq LIMIT ?')
      .all(after, limit);
    return rows.length < limit ? undefined : hash('sha256', packRows(rows.map(historyReader(database))));
  },

  append(database: Database, epoch: string, rows: readonly ActivityRow[]): void {
    // The mirror has no gaps: rows that do not follow its last are left for a later sync.
    if (rows[0]?.seq !== queries.status(database).last + 1) return;
    database.prepare('UPDATE feed SET epoch = ?').run(epoch);
    insertRows(database, rows);
  },

  /** False if rows up to `last` are missing, as when a damaged file was replaced in the middle of a sync. */
  markSynced(database: Database, last: number, instant: number): boolean {
    if (queries.status(database).last !== last) return false;
    linkFills(database);
    database.prepare('UPDATE feed SET synced_at = ?').run(instant);
    return true;
  },
};

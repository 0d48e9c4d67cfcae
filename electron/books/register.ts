import type { Database } from 'better-sqlite3';

/** The member's books after one of their rows. */
export interface BooksAt {
  /** When their first row was written. */
  readonly firstAt: number | null;
  readonly cents: number;
  /** Only the paintings of which they hold any. */
  readonly parts: Readonly<Record<string, number>>;
}

export interface LineAt {
  readonly parts: number;
  /** When the first later row moved parts of that painting. */
  readonly movedAt: number | null;
}

/** What the register is checked against. */
export const registerReports = {
  booksAt(database: Database, row: number): BooksAt {
    const totals = database
      .prepare<[number], Omit<BooksAt, 'parts'>>(
        'SELECT min(t) AS firstAt, coalesce(sum(wallet_change), 0) AS cents FROM activity WHERE seq <= ?',
      )
      .get(row) as Omit<BooksAt, 'parts'>;
    const parts = database
      .prepare<[number], [string, number]>(
        `SELECT painting_id, sum(parts_change) AS parts FROM activity INDEXED BY activity_by_painting
         WHERE painting_id NOT NULL AND seq <= ? GROUP BY painting_id HAVING parts <> 0`,
      )
      .raw()
      .all(row);
    return { ...totals, parts: Object.fromEntries(parts) };
  },

  lineAt(database: Database, painting: string, row: number): LineAt {
    return database
      .prepare(
        `SELECT coalesce(sum(parts_change) FILTER (WHERE seq <= @row), 0) AS parts,
           min(t) FILTER (WHERE seq > @row AND parts_change <> 0) AS movedAt
         FROM activity WHERE painting_id = @painting`,
      )
      .get({ painting, row }) as LineAt;
  },
};

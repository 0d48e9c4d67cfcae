import type { Database } from 'better-sqlite3';
import { FILL_PREFIX } from '#shared/books/terms.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import type { HistoryRow } from '#shared/ipc/books.ts';
import type { OperationOutput, OperationRequest } from '#shared/ipc/operations.ts';
import { LINK_FILLS } from './link-fills.ts';
import { historyReader, type StoredRow } from './rows.ts';

type Sums = Pick<
  StoredRow,
  'quantity' | 'parts_change' | 'part_price' | 'fee' | 'total_amount' | 'wallet_change' | 'signed_amount'
> & { readonly count: number; readonly of: number };

/** Like `historyReader`, but a fill stands for all those of its order that meet `narrowing`, at their average price. */
export function orderReader(
  database: Database,
  narrowing: string,
  parameters: object,
): (stored: StoredRow) => HistoryRow {
  const toHistory = historyReader(database);
  const sum = database.prepare<[object], Sums>(
    `SELECT count(*) AS count, (SELECT count(*) FROM activity WHERE first_fill = @first) AS "of",
       sum(quantity) AS quantity, sum(parts_change) AS parts_change, sum(fee) AS fee,
       (2 * sum(part_price * quantity) + sum(quantity)) / (2 * sum(quantity)) AS part_price,
       sum(total_amount) AS total_amount, sum(wallet_change) AS wallet_change, sum(signed_amount) AS signed_amount
     FROM activity INDEXED BY activity_fills WHERE first_fill = @first AND ${narrowing}`,
  );
  return (stored) => {
    if (stored.first_fill === null) return toHistory(stored);
    const { count, of, ...sums } = sum.get({ ...parameters, first: stored.first_fill }) as Sums;
    const reference_id = stored.bid_id ?? stored.reference_id;
    return { ...toHistory({ ...stored, ...sums, reference_id }), fills: { count, of } };
  };
}

/** A page of one order's fills, oldest first, and their sum. */
export function fills(
  database: Database,
  { order, offset, limit }: OperationRequest<'books.fills'>,
): OperationOutput<'books.fills'> {
  const last = database
    .prepare<[string], StoredRow>(
      'SELECT activity.* FROM orders JOIN activity ON seq = last_seq WHERE reference = ?',
    )
    .get(order);
  if (!last) return { whole: null, rows: [] };
  const whole = orderReader(database, 'true', {})(last);
  if (last.first_fill === null) return { whole, rows: offset === 0 ? [whole] : [] };
  const page = database.prepare<[number, number, number], StoredRow>(
    'SELECT * FROM activity WHERE first_fill = ? ORDER BY seq LIMIT ? OFFSET ?',
  );
  return { whole, rows: page.all(last.first_fill, limit, offset).map(historyReader(database)) };
}

/** Release 0.1.0 mirrored a bid's fills without their bid. */
export const bidQueries = {
  /** The `seq` of the first such fill after a row. */
  nextWithoutBid(database: Database, after: number): number | undefined {
    return database
      .prepare<[number], number>(
        `SELECT seq FROM activity INDEXED BY activity_without_bid
         WHERE kind = 'PURCHASE' AND bid_id IS NULL AND reference_id GLOB '${FILL_PREFIX}*' AND seq > ? ORDER BY seq LIMIT 1`,
      )
      .pluck()
      .get(after);
  },

  /** Every order is then linked anew, when the sync ends. */
  saveBids(database: Database, rows: readonly ActivityRow[]): void {
    const name = database.prepare('UPDATE activity SET bid_id = ? WHERE seq = ? AND reference_id = ?');
    const named = rows.filter(({ bid_id }) => bid_id);
    for (const { bid_id, seq, reference_id } of named) name.run(bid_id, seq, reference_id);
    if (named.length > 0) database.exec('DELETE FROM orders; UPDATE feed SET linked_seq = 0');
  },
};

export function linkFills(database: Database): void {
  database.exec(LINK_FILLS);
}

import type { Database } from 'better-sqlite3';
import type { ArtworkSummary, HistoryList, HistoryTotals, KindLabel } from '#shared/ipc/books.ts';
import type { OperationOutput, OperationRequest } from '#shared/ipc/operations.ts';
import { money, type Currency } from '#shared/money/money.ts';
import { orderReader } from './fills.ts';
import { historyReader, kindLabels, paintingLabels, type StoredRow } from './rows.ts';
import { LISTED_AMOUNT, LISTED_COLUMNS, selectionOf } from './selection.ts';

export function countRows(database: Database, list: HistoryList): number {
  const { where, shown, parameters } = selectionOf(database, list);
  const count = database.prepare<[object], number>(
    `SELECT count(*) FROM activity WHERE ${where} AND ${shown}`,
  );
  return count.pluck().get(parameters) ?? 0;
}

/** Streams a list in its order: all of it, or `limit` rows from `offset`. `historyReader` gives them their labels. */
export function iterateRows(
  database: Database,
  list: HistoryList,
  range?: { readonly offset: number; readonly limit: number },
): IterableIterator<StoredRow> {
  const { where, shown, order, parameters } = selectionOf(database, list);
  // The rows before a page are then sorted by their key alone.
  const chosen = range
    ? `seq IN (SELECT seq FROM activity WHERE ${where} AND ${shown} ORDER BY ${order} LIMIT @limit OFFSET @offset)`
    : `${where} AND ${shown}`;
  return database
    .prepare<[object], StoredRow>(`SELECT ${LISTED_COLUMNS} FROM activity WHERE ${chosen} ORDER BY ${order}`)
    .iterate({ ...parameters, ...range });
}

export function history(
  database: Database,
  { offset, limit, ...list }: OperationRequest<'books.history'>,
): OperationOutput<'books.history'> {
  const { narrowing, parameters } = selectionOf(database, list);
  const read = list.byOrder ? orderReader(database, narrowing, parameters) : historyReader(database);
  const rows = [...iterateRows(database, list, { offset, limit })].map(read);
  const isWhole = offset === 0 && rows.length < limit;
  return { total: isWhole ? rows.length : countRows(database, list), rows };
}

export function historyTotals(database: Database, list: HistoryList, currency: Currency): HistoryTotals {
  const { where, shown, parameters } = selectionOf(database, list);
  const sums = database
    .prepare<[object], Record<keyof HistoryTotals, number>>(
      `SELECT total(shown) AS count, total(max(parts_change, 0)) AS partsIn, total(max(-parts_change, 0)) AS partsOut,
         total(max(amount, 0)) AS received, total(max(-amount, 0)) AS paid, total(fee) AS fees
       FROM (SELECT parts_change, fee, ${LISTED_AMOUNT} AS amount, ${shown} AS shown FROM activity WHERE ${where})`,
    )
    .get(parameters) as Record<keyof HistoryTotals, number>;
  const inMoney = (cents: number): HistoryTotals['paid'] => money(cents, currency);
  return { ...sums, received: inMoney(sums.received), paid: inMoney(sums.paid), fees: inMoney(sums.fees) };
}

export function artworks(
  database: Database,
  filters: OperationRequest<'books.artworks'> = {},
): ArtworkSummary[] {
  const { where, shown, parameters } = selectionOf(database, { ...filters, tab: 'ARTWORK' });
  const labels = new Map(paintingLabels(database).map((label) => [label.id, label]));
  return database
    .prepare<[object], { id: string; movements: number; quantity: number }>(
      `SELECT painting_id AS id, count(*) AS movements,
         (SELECT sum(parts_change) FROM activity AS held WHERE held.painting_id = activity.painting_id) AS quantity
       FROM activity WHERE ${where} AND ${shown} GROUP BY +painting_id ORDER BY max(seq) DESC`,
    )
    .all(parameters)
    .flatMap(({ id, ...figures }) => {
      const painting = labels.get(id);
      return painting ? { painting, ...figures } : [];
    });
}

/** The kinds of row that a tab holds. */
export function kindsInTab(database: Database, { tab }: OperationRequest<'books.kinds'>): KindLabel[] {
  const { where, parameters } = selectionOf(database, { tab });
  const find = database.prepare(`SELECT 1 FROM activity WHERE kind = @kind AND ${where}`);
  return [...kindLabels(database)]
    .filter(([kind]) => find.get({ ...parameters, kind }))
    .map(([kind, label]) => ({ kind, label }));
}

import type { ActivityRow } from '../contract/books.ts';

/** The reference of the order that a row fills, if it fills one. */
export function orderOf({ kind, reference_id, bid_id }: ActivityRow): string | undefined {
  return kind === 'SALE' ? reference_id : bid_id;
}

/** The rows in their order, with only the last fill of each order. */
export function lastOfEachOrder<Row extends ActivityRow>(rows: readonly Row[]): Row[] {
  const last = new Map(rows.map((row) => [orderOf(row) ?? row.seq, row]));
  return rows.filter((row) => last.get(orderOf(row) ?? row.seq) === row);
}

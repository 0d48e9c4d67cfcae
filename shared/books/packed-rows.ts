import type { ActivityRow } from '../contract/books.ts';

/** Rows as JSON arrays, in the order of the mirror's columns. Both sides hash this text to compare their rows. */
export function packRows(rows: readonly ActivityRow[]): string {
  return JSON.stringify(
    rows.map((row) => [
      row.seq,
      row.t,
      row.kind,
      row.status,
      row.reference_id,
      row.painting_id,
      row.market,
      row.payment_method,
      row.quantity,
      row.part_price?.cents ?? null,
      row.part_price?.currency ?? null,
      row.total_amount.currency,
      row.fee.cents,
      row.total_amount.cents,
      row.parts_change,
      row.wallet_change.cents,
      row.rate,
      row.note,
    ]),
  );
}

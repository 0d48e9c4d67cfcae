import type { Database } from 'better-sqlite3';
import { kinds, signedCents } from '#shared/books/kinds.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import type { HistoryRow, PaintingLabel } from '#shared/ipc/books.ts';
import { money, type Currency } from '#shared/money/money.ts';

/** A row of the `activity` table. */
export interface StoredRow extends Omit<
  ActivityRow,
  'part_price' | 'fee' | 'total_amount' | 'wallet_change'
> {
  readonly part_price: number | null;
  readonly listing_currency: Currency | null;
  readonly currency: Currency;
  readonly fee: number;
  readonly total_amount: number;
  readonly wallet_change: number;
}

/** Returns the function that turns stored rows back into history, each with its painting. */
export function historyReader(database: Database): (stored: StoredRow) => HistoryRow {
  const find = database.prepare<[string], string>('SELECT label FROM paintings WHERE id = ?').pluck();
  const labels = new Map<string, PaintingLabel | null>();
  const labelOf = (id: string): PaintingLabel | null => {
    if (!labels.has(id)) labels.set(id, JSON.parse(find.get(id) ?? 'null') as PaintingLabel | null);
    return labels.get(id) ?? null;
  };
  // Field by field: a rest pattern and a spread take several times longer, which an export feels.
  return (row) => ({
    seq: row.seq,
    t: row.t,
    kind: row.kind,
    status: row.status,
    reference_id: row.reference_id,
    painting_id: row.painting_id,
    market: row.market,
    payment_method: row.payment_method,
    quantity: row.quantity,
    parts_change: row.parts_change,
    rate: row.rate,
    note: row.note,
    signed_amount: money(signedCents({ ...row, total: row.total_amount }), row.currency),
    lots: kinds[row.kind].lots,
    reverses: null,
    label: kinds[row.kind].label,
    part_price: row.part_price === null ? null : money(row.part_price, row.listing_currency ?? row.currency),
    fee: money(row.fee, row.currency),
    total_amount: money(row.total_amount, row.currency),
    wallet_change: money(row.wallet_change, row.currency),
    painting: row.painting_id === null ? null : labelOf(row.painting_id),
  });
}

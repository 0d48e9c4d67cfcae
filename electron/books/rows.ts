import type { Database } from 'better-sqlite3';
import type { ActivityRow } from '#shared/contract/books.ts';
import type { HistoryRow, PaintingLabel } from '#shared/ipc/books.ts';
import { money, type Currency } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';

type Amount = 'fee' | 'total_amount' | 'wallet_change' | 'signed_amount';

/** A row of the `activity` table. Its label is in the `kinds` table. */
export interface StoredRow
  extends Omit<ActivityRow, Amount | 'part_price' | 'label' | 'bid_id'>, Readonly<Record<Amount, number>> {
  readonly part_price: number | null;
  readonly listing_currency: Currency | null;
  readonly currency: Currency;
  readonly bid_id: string | null;
  /** The `seq` of its order's first fill, if that order has several. */
  readonly first_fill: number | null;
}

/** The latest row of a kind gives its label to all the others. */
export function insertRows(database: Database, rows: readonly ActivityRow[]): void {
  const insert = database.prepare(
    'INSERT INTO activity VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)',
  );
  // A 0.1.0 marketplace names the purchase that a chargeback reverses by its reference alone.
  const purchaseOf = database
    .prepare<[string | null, string], number | null>(
      `SELECT min(seq) FROM activity INDEXED BY activity_by_painting
       WHERE painting_id = ? AND reference_id = ? AND kind = 'PURCHASE'`,
    )
    .pluck();
  for (const row of rows) {
    insert.run(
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
      row.signed_amount.cents,
      row.lots,
      row.reverses ?? (row.kind === 'CHARGEBACK' ? purchaseOf.get(row.painting_id, row.reference_id) : null),
      row.bid_id ?? null,
    );
  }
  const saveLabel = database.prepare('REPLACE INTO kinds (kind, en, fr) VALUES (?, ?, ?)');
  for (const [kind, { en, fr }] of new Map(rows.map((row) => [row.kind, row.label])))
    saveLabel.run(kind, en, fr);
}

export function lastSeq(database: Database): number {
  return database.prepare<[], number | null>('SELECT max(seq) FROM activity').pluck().get() ?? 0;
}

/** Of every painting in the books, or of the `only` one. */
export function paintingLabels(database: Database, only?: string): PaintingLabel[] {
  return database
    .prepare<[string | null], string>('SELECT label FROM paintings WHERE id = coalesce(?, id) ORDER BY id')
    .pluck()
    .all(only ?? null)
    .map((label) => JSON.parse(label) as PaintingLabel);
}

/** Of every kind of row in the books. */
export function kindLabels(database: Database): Map<string, Text> {
  const kinds = database.prepare<[], Text & { kind: string }>('SELECT kind, en, fr FROM kinds').all();
  return new Map(kinds.map(({ kind, ...label }) => [kind, label]));
}

/** Returns the function that turns stored rows back into history, each with its painting. */
export function historyReader(database: Database): (stored: StoredRow) => HistoryRow {
  const kinds = kindLabels(database);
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
    label: kinds.get(row.kind) ?? { en: row.kind, fr: row.kind },
    status: row.status,
    reference_id: row.reference_id,
    painting_id: row.painting_id,
    market: row.market,
    payment_method: row.payment_method,
    quantity: row.quantity,
    parts_change: row.parts_change,
    lots: row.lots,
    reverses: row.reverses,
    bid_id: row.bid_id ?? undefined,
    rate: row.rate,
    note: row.note,
    part_price: row.part_price === null ? null : money(row.part_price, row.listing_currency ?? row.currency),
    fee: money(row.fee, row.currency),
    total_amount: money(row.total_amount, row.currency),
    wallet_change: money(row.wallet_change, row.currency),
    signed_amount: money(row.signed_amount, row.currency),
    painting: row.painting_id === null ? null : labelOf(row.painting_id),
  });
}

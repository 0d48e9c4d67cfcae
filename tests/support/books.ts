import { kinds, signedCents } from '#shared/books/kinds.ts';
import type { ActivityRow, HeldPainting } from '#shared/contract/books.ts';
import { money } from '#shared/money/money.ts';

export const euros = (cents: number) => money(cents, 'EURO');

export function heldPainting(changes: Partial<HeldPainting> = {}): HeldPainting {
  return {
    id: 'a',
    symbol: 'P0001',
    title: { en: 'Summer', fr: 'Été' },
    year: 1990,
    artist: { id: 'artist', name: 'Test Artist' },
    cover_img: null,
    cover_thumb: null,
    market: 2,
    total_part: 900,
    starting_price: euros(10_000),
    reference_price: euros(10_000),
    prices: [],
    ...changes,
  };
}

/** Adds the effects that a marketplace states for the row's kind, unless the row has its own. */
export function withEffects(row): ActivityRow {
  const { total_amount: total, wallet_change } = row;
  const amounts = { ...row, total: total.cents, wallet_change: wallet_change.cents };
  row.signed_amount ??= money(signedCents(amounts), total.currency);
  row.lots ??= kinds[row.kind].lots;
  row.label ??= kinds[row.kind].label;
  row.reverses ??= null;
  return row;
}

export function purchaseRow(seq: number, changes: Partial<ActivityRow> = {}): ActivityRow {
  return withEffects({
    seq,
    t: Date.parse('2025-12-31T23:30:00Z') + seq - 1,
    kind: 'PURCHASE',
    status: 'COMPLETED',
    reference_id: `REF-${seq}`,
    painting_id: 'a',
    market: 2,
    payment_method: 'smart_amount',
    quantity: 1,
    part_price: euros(10_000),
    fee: euros(0),
    total_amount: euros(10_000),
    parts_change: 1,
    wallet_change: euros(-10_000),
    rate: null,
    note: null,
    ...changes,
  });
}

/** As the mirror of release 0.1.0 held it. */
export function toStored({ signed_amount: _amount, lots: _lots, reverses: _seq, label: _label, ...row }) {
  return {
    ...row,
    part_price: row.part_price?.cents ?? null,
    listing_currency: row.part_price?.currency ?? null,
    currency: row.total_amount.currency,
    fee: row.fee.cents,
    total_amount: row.total_amount.cents,
    wallet_change: row.wallet_change.cents,
  };
}

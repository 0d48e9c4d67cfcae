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

export function purchaseRow(seq: number, changes: Partial<ActivityRow> = {}): ActivityRow {
  return {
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
  };
}

/** As the mirror's table holds it. */
export function toStored(row: ActivityRow) {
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

import type { Context, Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { kinds, signedCents } from '#shared/books/kinds.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { money, type Currency } from '#shared/money/money.ts';
import type { ActivityRecord } from './activity-table.ts';

/** Unless it says otherwise, its reference is that of its entry, and its quantity the parts that it moves. */
export type NewActivity = Pick<ActivityRecord, 'member_id' | 'kind' | 'total' | 'rate'> &
  Partial<Omit<ActivityRecord, 'seq' | 'at' | 'entry_id'>>;

/** For parts received for nothing: their total is only their cost, and returns count them at this price. */
export function markOfRow(painting: {
  readonly mark: number;
  readonly currency: Currency;
}): Pick<ActivityRecord, 'part_price' | 'listing_currency'> {
  return { part_price: painting.mark, listing_currency: painting.currency };
}

/**
 * Adds a row to a locked member's feed, for `post` alone. Its number comes from a counter raised in the same
 * transaction, because a PostgreSQL sequence skips numbers and commits them out of order, and a mirror would miss rows.
 */
export async function appendActivity(
  tx: Transaction,
  row: NewActivity & Pick<ActivityRecord, 'reference' | 'entry_id'>,
): Promise<void> {
  const { db, clock } = tx;
  const { seq } = await db
    .updateTable('members')
    .set((member) => ({
      activity_count: member('activity_count', '+', 1),
      mail_due: member.ref('activity_mail'),
    }))
    .where('id', '=', row.member_id)
    .returning('activity_count as seq')
    .executeTakeFirstOrThrow();
  const quantity = Math.abs(row.parts_change ?? 0);
  const defaults = { status: 'COMPLETED', quantity, fee: 0, parts_change: 0, wallet_change: 0 } as const;
  await db
    .insertInto('activity')
    .values({ ...defaults, ...row, seq, at: clock.now() })
    .execute();
  await recordEvent(tx, { kind: 'activity', member_id: row.member_id, number: seq });
}

export function toActivityRow(record: ActivityRecord, currency: Currency): ActivityRow {
  const { part_price, listing_currency } = record;
  return {
    seq: record.seq,
    t: record.at,
    kind: record.kind,
    status: record.status,
    reference_id: record.reference,
    painting_id: record.painting_id,
    market: record.market,
    payment_method: record.payment_method,
    quantity: record.quantity,
    part_price: part_price === null || listing_currency === null ? null : money(part_price, listing_currency),
    fee: money(record.fee, currency),
    total_amount: money(record.total, currency),
    parts_change: record.parts_change,
    wallet_change: money(record.wallet_change, currency),
    rate: record.rate,
    note: record.note,
    signed_amount: money(signedCents(record), currency),
    lots: kinds[record.kind].lots,
    reverses: record.reverses,
    label: kinds[record.kind].label,
    ...(record.bid !== null && { bid_id: record.bid }),
  };
}

export async function readActivity(
  { db }: Context,
  member: { readonly id: string; readonly currency: Currency; readonly activity_count: number },
  { after, limit }: { readonly after: number; readonly limit: number },
): Promise<ActivityRow[]> {
  const records = await db
    .selectFrom('activity')
    .selectAll()
    .where('member_id', '=', member.id)
    .where('seq', '>', after)
    .where('seq', '<=', member.activity_count)
    .orderBy('seq')
    .limit(limit)
    .execute();
  return records.map((record) => toActivityRow(record, member.currency));
}

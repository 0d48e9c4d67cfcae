import type { Insertable } from 'kysely';
import { kinds, signedCents } from '#shared/books/kinds.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { money, type Currency } from '#shared/money/money.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import { preparedWrite } from '../database/prepared.ts';
import { recordEvent } from '../events/log.ts';
import type { Context, Transaction } from '../platform/context.ts';
import type { ActivityRecord } from './tables.ts';

export type NewActivity = Pick<ActivityRecord, 'kind' | 'reference' | 'total' | 'rate'> &
  Partial<Omit<ActivityRecord, 'member_id' | 'seq' | 'at'>>;

const countRows = preparedWrite((db, { id, activity_count }: Pick<Member, 'id' | 'activity_count'>) =>
  db
    .updateTable('members')
    .set((member) => ({ activity_count, mail_due: member.ref('activity_mail') }))
    .where('id', '=', id),
);

const insertRow = preparedWrite((db, row: Insertable<ActivityRecord>) =>
  db.insertInto('activity').values(row),
);

/**
 * Adds a row to a locked member's feed. Its number comes from a counter raised in the same transaction, because a
 * PostgreSQL sequence skips numbers and commits them out of order, and a mirror would then miss rows.
 */
export async function appendActivity(tx: Transaction, memberId: string, row: NewActivity): Promise<void> {
  const { db, clock, counts } = tx;
  const activity_count = (counts.get(memberId) ?? (await lockMember(tx, memberId)).activity_count) + 1;
  counts.set(memberId, activity_count);
  await countRows(db, { id: memberId, activity_count });
  await insertRow(db, {
    status: 'COMPLETED',
    quantity: 0,
    fee: 0,
    parts_change: 0,
    wallet_change: 0,
    ...row,
    member_id: memberId,
    seq: activity_count,
    at: clock.now(),
  });
  await recordEvent(tx, { kind: 'activity', member_id: memberId, number: activity_count });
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
    reverses: null,
    label: kinds[record.kind].label,
  };
}

export async function readActivity(
  { db }: Context,
  member: Member,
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

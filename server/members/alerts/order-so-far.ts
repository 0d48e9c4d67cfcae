import type { Context } from '#server/platform/context.ts';
import { orderOf } from '#shared/books/fills.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { money } from '#shared/money/money.ts';
import type { Member } from '../accounts/members.ts';

/**
 * A row as a mail tells it. A fill stands for all that its order has traded up to it. An order that was told of
 * already is undefined until it is complete, so one that trickles away over days does not mail each fill.
 */
export async function toldInMail(
  { db }: Context,
  member: Member,
  row: ActivityRow,
): Promise<ActivityRow | undefined> {
  const order = orderOf(row);
  if (order === undefined) return row;
  const ofBid = db.selectFrom('purchases').select('purchases.reference').where('bid', '=', order);
  const fills = await db
    .selectFrom('activity')
    .select(['seq', 'kind', 'quantity', 'total'])
    .where('member_id', '=', member.id)
    .where('reference', 'in', row.bid_id ? ofBid : [order])
    .execute()
    .then((records) => records.filter(({ seq, kind }) => kind === row.kind && seq <= row.seq));
  const quantity = fills.reduce((parts, fill) => parts + fill.quantity, 0);
  if (fills.some(({ seq }) => seq <= member.mailed_count)) {
    const placed = await db
      .selectFrom('orders')
      .select('parts')
      .where('reference', '=', order)
      .executeTakeFirstOrThrow();
    if (quantity < placed.parts) return undefined;
  }
  const cents = fills.reduce((sum, { total }) => sum + total, 0);
  return { ...row, quantity, total_amount: money(cents, member.currency) };
}

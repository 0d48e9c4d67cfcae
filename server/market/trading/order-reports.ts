import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import type { Order, OrderReport } from '#shared/contract/orders.ts';
import { money } from '#shared/money/money.ts';
import { describeFills } from './book.ts';
import { findOrder } from './orders.ts';

/** Adds what an order has traded, read from its member's books so that a receipt agrees with them. */
export async function reportOn(context: Context, member: Member, order: Order): Promise<OrderReport> {
  const { db } = context;
  const { reference_id: reference, side } = order;
  const own = db
    .selectFrom('activity')
    .select(['quantity as parts', 'part_price as price', 'fee', 'total'])
    .$narrowType<{ price: number }>()
    .where('member_id', '=', member.id)
    .orderBy('seq');
  const purchases = db.selectFrom('purchases').select('purchases.reference').where('bid', '=', reference);
  const rows =
    side === 'ASK'
      ? own.where('reference', '=', reference).where('kind', '=', 'SALE')
      : own.where('reference', 'in', purchases).where('kind', '=', 'PURCHASE');
  const fills = order.filled_part > 0 ? await rows.execute() : [];
  const totalOf = (column: 'fee' | 'total'): number => fills.reduce((cents, row) => cents + row[column], 0);
  const funds = side === 'BID' && (await findOrder(context, member.id, reference)).funds;
  return {
    ...order,
    traded: {
      fills: describeFills(fills, order.price.currency).fills,
      fee: money(totalOf('fee'), member.currency),
      total: money(totalOf('total'), member.currency),
    },
    ...(funds !== false && { held: money(funds, member.currency) }),
  };
}

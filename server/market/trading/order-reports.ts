import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import type { Order, OrderReport } from '#shared/contract/orders.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { describeFills } from './book.ts';
import { findOrder } from './orders.ts';

/** In the listing currency, as every quote gives them. The member's books have them converted. */
async function feesOf(
  { db }: Context,
  { reference_id, painting_id, side }: Order,
  since: number,
): Promise<number> {
  const charged =
    side === 'ASK'
      ? await db
          .selectFrom('trades')
          .select('seller_fee as fee')
          .where('painting_id', '=', painting_id)
          .where('at', '>=', since)
          .where('ask', '=', reference_id)
          .execute()
      : await db.selectFrom('purchases').select('fee').where('bid', '=', reference_id).execute();
  return charged.reduce((cents, { fee }) => cents + fee, 0);
}

/** Adds what an order has traded, read from its member's books so that a receipt agrees with them. */
export async function reportOn(context: Context, member: Member, order: Order): Promise<OrderReport> {
  const { db } = context;
  const { reference_id: reference, side } = order;
  const own = db
    .selectFrom('activity')
    .select(['quantity as parts', 'part_price as price', 'total', 'at'])
    .$narrowType<{ price: number }>()
    .where('member_id', '=', member.id)
    .orderBy('seq');
  const purchases = db.selectFrom('purchases').select('purchases.reference').where('bid', '=', reference);
  const rows =
    side === 'ASK'
      ? own.where('reference', '=', reference).where('kind', '=', 'SALE')
      : own.where('reference', 'in', purchases).where('kind', '=', 'PURCHASE');
  const fills = order.filled_part > 0 ? await rows.execute() : [];
  const total = fills.reduce((cents, row) => cents + row.total, 0);
  // No index finds an ask's trades, so the search starts a little before its first fill.
  const fee = fills[0] ? await feesOf(context, order, fills[0].at - DAY_MS) : 0;
  const funds = side === 'BID' && (await findOrder(context, member.id, reference)).funds;
  return {
    ...order,
    traded: {
      fills: describeFills(fills, order.price.currency).fills,
      fee: money(fee, order.price.currency),
      total: money(total, member.currency),
    },
    ...(funds !== false && { held: money(funds, member.currency) }),
  };
}

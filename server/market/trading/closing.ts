import { available, held, ISSUER } from '#server/ledger/accounts.ts';
import { moveParts, post } from '#server/ledger/ledger.ts';
import { lockMember, lockMembers } from '#server/members/accounts/members.ts';
import { mailNews } from '#server/members/alerts/mail.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { newsOfExpiry } from '#shared/alerts/alerts.ts';
import type { Order } from '#shared/contract/orders.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { returnFunds } from './bid-funds.ts';
import { hasOpenParts } from './book.ts';
import { findOrder, shiftParts, toOrder } from './orders.ts';
import type { OrderRecord } from './tables.ts';

/** Takes a locked, open order off the book and frees what it held. An ask's pinned parts follow when their reservations end. */
export async function closeOrder(
  tx: Transaction,
  order: OrderRecord,
  state: 'CANCELLED' | 'EXPIRED',
): Promise<OrderRecord> {
  if (order.side === 'ASK' && order.open_parts > 0) {
    const owner = order.member_id ?? ISSUER;
    const transfers = [moveParts(order.painting_id, order.open_parts, held(owner), available(owner))];
    await post(tx, { reference: order.reference, step: 'close', kind: 'release', transfers });
  }
  return shiftParts(tx, { ...(await returnFunds(tx, order)), state }, order.open_parts, 'open_parts', null);
}

/** Ends a new order that was to fill at once, and leaves any other on the book. */
export async function cancelRest(
  tx: Transaction,
  order: OrderRecord,
  immediate = false,
): Promise<OrderRecord> {
  return immediate && order.state === 'OPEN' ? closeOrder(tx, order, 'CANCELLED') : order;
}

/** Locks an order's painting and member, and reads it again. */
export async function lockOrder(
  tx: Transaction,
  { reference, painting_id, member_id }: OrderRecord,
): Promise<{ painting: PaintingRecord; order: OrderRecord }> {
  const painting = await lockPainting(tx, painting_id);
  await lockMembers(tx, [member_id]);
  return {
    painting,
    order: await tx.db
      .selectFrom('orders')
      .selectAll()
      .where('reference', '=', reference)
      .executeTakeFirstOrThrow(),
  };
}

/** Cancelling twice changes nothing more. */
export async function cancelOrder(tx: Transaction, memberId: string, reference: string): Promise<Order> {
  const { order, painting } = await lockOrder(tx, await findOrder(tx, memberId, reference));
  if (order.state === 'FILLED') throw new Refusal('order_filled');
  return toOrder(order.state === 'OPEN' ? await closeOrder(tx, order, 'CANCELLED') : order, painting);
}

/** One transaction each, since each locks its own painting. `close` gets those that are still open under the lock. */
async function closeEach(
  context: Context,
  orders: readonly OrderRecord[],
  close: (tx: Transaction, order: OrderRecord, painting: PaintingRecord) => Promise<unknown>,
): Promise<void> {
  for (const each of orders) {
    await transact(context, async (tx) => {
      const { order, painting } = await lockOrder(tx, each);
      if (order.state === 'OPEN') await close(tx, order, painting);
    });
  }
}

export async function cancelAllOrders(
  context: Context,
  memberId: string,
  sides: readonly OrderRecord['side'][],
): Promise<void> {
  const open = context.db
    .selectFrom('orders')
    .selectAll()
    .where('member_id', '=', memberId)
    .where('state', '=', 'OPEN');
  await closeEach(context, await open.where('side', 'in', sides).execute(), (tx, order) =>
    closeOrder(tx, order, 'CANCELLED'),
  );
}

export async function expireOrders(context: Context): Promise<void> {
  const now = context.clock.now();
  const due = await context.db
    .selectFrom('orders')
    .selectAll()
    .where(hasOpenParts)
    .where('expires_at', '<=', now)
    .execute();
  await closeEach(context, due, async (tx, order, painting) => {
    if (order.member_id === null || (order.expires_at ?? Infinity) > now) return;
    const expired = toOrder(await closeOrder(tx, order, 'EXPIRED'), painting);
    await mailNews(tx, await lockMember(tx, order.member_id), [newsOfExpiry(expired)]);
  });
}

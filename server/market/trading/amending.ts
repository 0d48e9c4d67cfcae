import { lockMember, type Member } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { recordOrderEvent } from '#server/platform/events/log.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { Amendment, AskOrder, BidOrder, Order } from '#shared/contract/orders.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { bid, priceBid, sendBidCode, spendBidCode } from './bidding.ts';
import { closeOrder } from './closing.ts';
import { checkExpiry, findOrder, toOrder } from './orders.ts';
import { sell } from './selling.ts';
import type { OrderRecord } from './tables.ts';

function requireOpen({ clock }: Context, order: OrderRecord): void {
  if (order.state === 'FILLED') throw new Refusal('order_filled');
  if (order.open_parts === 0 || (order.expires_at ?? Infinity) <= clock.now())
    throw new Refusal('order_closed');
}

/** The terms to price, and the open order that they would replace if they name one. */
export async function withReplaced<Terms extends AskOrder & { replaces?: string | undefined }>(
  context: Context,
  memberId: string,
  side: OrderRecord['side'],
  terms: Terms,
): Promise<[Terms, OrderRecord?]> {
  if (terms.replaces === undefined) return [terms];
  const order = await findOrder(context, memberId, terms.replaces);
  if (order.side !== side || order.painting_id !== terms.painting_id) throw new Refusal('order_unknown');
  requireOpen(context, order);
  return [{ ...terms, total_part: Math.min(terms.total_part, order.open_parts) }, order];
}

async function lockOpenOrder(
  tx: Transaction,
  memberId: string,
  reference: string,
): Promise<[PaintingRecord, OrderRecord]> {
  const painting = await lockPainting(tx, (await findOrder(tx, memberId, reference)).painting_id);
  const order = await findOrder(tx, memberId, reference);
  requireOpen(tx, order);
  return [painting, order];
}

/** The code names the bid as it was placed, so that a fill between sending and typing it does not spoil it. */
function raised(order: OrderRecord, price: BidOrder['price']): BidOrder {
  return { painting_id: order.painting_id, total_part: order.parts, price };
}

/** A bid that could not be raised is refused here, before its code is sent. */
export async function sendAmendCode(
  tx: Transaction,
  memberId: string,
  change: Amendment & Pick<BidOrder, 'price'>,
): Promise<CodeSent> {
  const [painting, order] = await lockOpenOrder(tx, memberId, change.reference_id);
  if (order.side !== 'BID') throw new Refusal('order_unknown');
  const member = await lockMember(tx, memberId);
  await priceBid(
    tx,
    member,
    painting,
    { ...change, painting_id: painting.id, total_part: order.open_parts },
    order,
  );
  return sendBidCode(tx, member, painting, raised(order, change.price));
}

/**
 * A new expiry leaves an order in its place. A new price cancels it and places what was left as a new order, at the
 * back of the queue and at today's fee, both or neither.
 */
export async function amend(
  tx: Transaction,
  memberId: string,
  change: Amendment,
  code?: string,
): Promise<Order> {
  const [painting, order] = await lockOpenOrder(tx, memberId, change.reference_id);
  const { price, expires_at = order.expires_at } = change;
  const cents = price === undefined ? order.price : amountIn(painting.currency, price).cents;
  if (price === undefined || cents === order.price) {
    checkExpiry(tx, expires_at);
    await tx.db.updateTable('orders').set({ expires_at }).where('reference', '=', order.reference).execute();
    await recordOrderEvent(tx, order);
    return toOrder({ ...order, expires_at }, painting);
  }
  const replacement = { painting_id: painting.id, total_part: order.open_parts, price, expires_at };
  async function cancel(member: Member): Promise<void> {
    if (order.side === 'BID' && cents > order.price) {
      if (code === undefined) throw new Refusal('code_required');
      await spendBidCode(tx, member, painting, raised(order, replacement.price), code);
    }
    await closeOrder(tx, order, 'CANCELLED');
  }
  return (order.side === 'ASK' ? sell : bid)(tx, memberId, replacement, cancel);
}

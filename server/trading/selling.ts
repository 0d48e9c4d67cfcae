import type { Order, SaleOrder, SaleQuote } from '#shared/contract/orders.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money, subtract, times } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { available, held, ISSUER } from '../ledger/accounts.ts';
import { balanceOf, moveParts, post } from '../ledger/ledger.ts';
import type { Context, Transaction } from '../platform/context.ts';
import { readSettings } from '../platform/settings.ts';
import { rateNow } from '../rates/rates.ts';
import { checkOrderCount, checkPrice, feeOn, findOrder, insertOrder, shiftParts, toOrder } from './orders.ts';
import { requireGoodStanding } from './standing.ts';
import type { OrderRecord } from './tables.ts';

/** Checks that a member could list these parts now, and prices the sale. It writes nothing. */
export async function priceSale(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  order: SaleOrder,
): Promise<SaleQuote & { fee_bps: number }> {
  requireGoodStanding(member);
  if (painting.market !== Market.resale) throw new Refusal('resale_not_open');
  const { available: sellable } = await balanceOf(context, member.id, painting.id);
  if (order.total_part > sellable) throw new Refusal('parts_not_held', { available: sellable });
  const price =
    order.price == null
      ? money(painting.reference_price, painting.currency)
      : amountIn(painting.currency, order.price);
  checkPrice(painting, price);
  const amount = times(price, order.total_part);
  const fee_bps = (await readSettings(context)).sale_fee_bps;
  const fee = feeOn(amount, fee_bps);
  const rate = member.currency === painting.currency ? null : await rateNow(context);
  const proceeds = convertIfPossible(subtract(amount, fee), member.currency, rate);
  if (proceeds.currency !== member.currency) throw new Refusal('no_rate');
  return {
    painting_id: painting.id,
    total_part: order.total_part,
    price,
    amount,
    fee,
    fee_bps,
    proceeds,
    rate,
    sellable_part: sellable,
  };
}

async function placeAsk(
  tx: Transaction,
  ask: Pick<OrderRecord, 'member_id' | 'painting_id' | 'price' | 'fee_bps' | 'parts'>,
): Promise<OrderRecord> {
  const order = await insertOrder(tx, { ...ask, side: 'ASK' });
  const owner = ask.member_id ?? ISSUER;
  const transfers = [moveParts(ask.painting_id, ask.parts, available(owner), held(owner))];
  await post(tx, { reference: order.reference, step: 'hold', kind: 'listing', transfers });
  return order;
}

/** Holds a member's parts and lists them, at a fee frozen now. */
export async function sell(tx: Transaction, memberId: string, order: SaleOrder): Promise<Order> {
  const painting = await lockPainting(tx, order.painting_id);
  const { price, fee_bps } = await priceSale(tx, await lockMember(tx, memberId), painting, order);
  await checkOrderCount(tx, memberId);
  const ask = await placeAsk(tx, {
    member_id: memberId,
    painting_id: painting.id,
    price: price.cents,
    fee_bps,
    parts: order.total_part,
  });
  return toOrder(ask, painting);
}

/** Lists the issuer's parts of a locked painting on resale, at the reference price. */
export async function listIssuerParts(tx: Transaction, painting: PaintingRecord): Promise<void> {
  const { available: parts } = await balanceOf(tx, ISSUER, painting.id);
  if (parts > 0)
    await placeAsk(tx, {
      member_id: null,
      painting_id: painting.id,
      price: painting.reference_price,
      fee_bps: 0,
      parts,
    });
}

/** Takes an open ask off the book, with its painting and member locked. Pinned parts follow when their reservations end. */
export async function withdrawAsk(tx: Transaction, ask: OrderRecord): Promise<OrderRecord> {
  const owner = ask.member_id ?? ISSUER;
  if (ask.open_parts > 0) {
    const transfers = [moveParts(ask.painting_id, ask.open_parts, held(owner), available(owner))];
    await post(tx, { reference: ask.reference, step: 'close', kind: 'release', transfers });
  }
  return shiftParts(tx, { ...ask, state: 'CANCELLED' }, ask.open_parts, 'open_parts', null);
}

/** Cancelling twice changes nothing more. */
export async function cancelOrder(tx: Transaction, memberId: string, reference: string): Promise<Order> {
  const painting = await lockPainting(tx, (await findOrder(tx, memberId, reference)).painting_id);
  await lockMember(tx, memberId);
  const order = await findOrder(tx, memberId, reference);
  if (order.state === 'FILLED') throw new Refusal('order_filled');
  return toOrder(order.state === 'OPEN' ? await withdrawAsk(tx, order) : order, painting);
}

import type { Context, Transaction } from '#server/platform/context.ts';
import { recordOrderEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import type { Order } from '#shared/contract/orders.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { MAX_CENTS, money, share, type Money } from '#shared/money/money.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { DAY_MS } from '#shared/time.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import type { OrderRecord } from './tables.ts';

export const MAX_OPEN_ORDERS = 200;
const LONGEST_EXPIRY_MS = 366 * DAY_MS;
export const BPS = 10_000;
const MAX_PRICE_MULTIPLE = 1000;
/** No trade may value one work so highly that a hundred of them no longer add up exactly. */
const MAX_WORK_CENTS = MAX_CENTS / 100;

export function checkOperatorPrice({ total_parts }: PaintingRecord, cents: number): void {
  if (cents < 1)
    throw new OperatorError({
      en: 'A part must be worth at least 0.01.',
      fr: 'Une part doit valoir au moins 0,01.',
    });
  if (cents * total_parts > MAX_WORK_CENTS)
    throw new OperatorError({
      en: 'That is more than a painting can be worth.',
      fr: 'C’est plus qu’un tableau ne peut valoir.',
    });
}

export function feeOn(amount: Money, bps: number): Money {
  return share(amount, bps, BPS);
}

export function checkPrice(painting: PaintingRecord, price: Money): void {
  const limit = Math.min(
    painting.issue_price * MAX_PRICE_MULTIPLE,
    Math.floor(MAX_WORK_CENTS / painting.total_parts),
  );
  if (price.cents > Math.max(limit, painting.issue_price)) {
    throw new Refusal('price_too_high', { limit: moneyText(money(limit, painting.currency)) });
  }
}

export async function checkOrderCount({ db }: Context, memberId: string, added = 1): Promise<void> {
  const { open } = await db
    .selectFrom('orders')
    .select((order) => order.fn.countAll<number>().as('open'))
    .where('member_id', '=', memberId)
    .where('state', '=', 'OPEN')
    .executeTakeFirstOrThrow();
  if (open >= MAX_OPEN_ORDERS) throw new Refusal('too_many_orders', { limit: MAX_OPEN_ORDERS });
  if (open + added > MAX_OPEN_ORDERS)
    throw new Refusal('too_many_rungs', { limit: MAX_OPEN_ORDERS, room: MAX_OPEN_ORDERS - open });
}

export function checkExpiry({ clock }: Context, expiresAt: number | null | undefined): void {
  if (expiresAt != null && (expiresAt <= clock.now() || expiresAt > clock.now() + LONGEST_EXPIRY_MS)) {
    throw new Refusal(invalidField('expires_at', 'expiry'));
  }
}

export type NewOrder = Pick<
  OrderRecord,
  'member_id' | 'painting_id' | 'price' | 'fee_bps' | 'parts' | 'converts' | 'expires_at'
>;

/** Puts an order on a locked painting's book. The caller holds what it promises, then matches it. */
export async function addOrder(
  tx: Transaction,
  terms: NewOrder & Pick<OrderRecord, 'side' | 'funds'>,
): Promise<OrderRecord> {
  const order: OrderRecord = {
    ...terms,
    reference: newReference(tx.random, terms.side === 'ASK' ? 'SAL' : 'BID'),
    open_parts: terms.parts,
    pinned_parts: 0,
    filled_parts: 0,
    state: 'OPEN',
    created_at: tx.clock.now(),
  };
  await recordOrderEvent(tx, order);
  await tx.db.insertInto('orders').values(order).execute();
  return order;
}

type Place = 'open_parts' | 'pinned_parts' | 'filled_parts';

/** An order with some parts moved between the book, reservations and fills; to null, they leave it. */
export function shifted(order: OrderRecord, parts: number, from: Place, to: Place | null): OrderRecord {
  const moved = { ...order, [from]: order[from] - parts, ...(to && { [to]: order[to] + parts }) };
  return moved.filled_parts === moved.parts ? { ...moved, state: 'FILLED' } : moved;
}

/** Every change to what an order has on the book goes through here or `addOrder`. */
export async function saveOrder(tx: Transaction, order: OrderRecord): Promise<OrderRecord> {
  const { reference, open_parts, pinned_parts, filled_parts, state, funds, parts } = order;
  await recordOrderEvent(tx, order);
  await tx.db
    .updateTable('orders')
    .set({ open_parts, pinned_parts, filled_parts, state, funds, parts })
    .where('reference', '=', reference)
    .execute();
  return order;
}

export function shiftParts(tx: Transaction, ...move: Parameters<typeof shifted>): Promise<OrderRecord> {
  return saveOrder(tx, shifted(...move));
}

export async function findOrder({ db }: Context, memberId: string, reference: string): Promise<OrderRecord> {
  const order = await db
    .selectFrom('orders')
    .selectAll()
    .where('reference', '=', reference)
    .where('member_id', '=', memberId)
    .executeTakeFirst();
  if (!order) throw new Refusal('order_unknown');
  return order;
}

export function toOrder(
  record: OrderRecord,
  painting: Pick<PaintingRecord, 'title_en' | 'title_fr' | 'thumbnail' | 'currency'>,
): Order {
  return {
    reference_id: record.reference,
    painting_id: record.painting_id,
    painting_title: { en: painting.title_en, fr: painting.title_fr },
    painting_img: painting.thumbnail,
    side: record.side,
    price: money(record.price, painting.currency),
    total_part: record.parts,
    open_part: record.open_parts,
    reserved_part: record.pinned_parts,
    filled_part: record.filled_parts,
    state: record.state,
    t: record.created_at,
    expires_at: record.expires_at,
  };
}

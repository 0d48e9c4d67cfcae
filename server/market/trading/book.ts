import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { PriceLevel } from '#shared/contract/buying.ts';
import type { AskOrder, BookLevel } from '#shared/contract/orders.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, share, type Currency, type Money } from '#shared/money/money.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { freshRate } from '../rates/rates.ts';
import { hasBoughtPrimary } from './standing.ts';
import type { OrderRecord } from './tables.ts';

/** The most orders that one order can trade with, which bounds the time that a painting stays locked. */
const MAX_FILLS = 200;
const DEPTH = 50;

/** The state is written out, not bound, so that both databases use the orders' partial indexes. */
export const hasOpenParts = sql<boolean>`state = 'OPEN' and open_parts > 0`;

/** The orders that can trade now. Those that convert wait off the book, keeping their place, while the rate is stale. */
export async function onBook(context: Context): Promise<RawBuilder<boolean>> {
  const unexpired = sql<boolean>`${hasOpenParts} and (expires_at is null or expires_at > ${context.clock.now()})`;
  return (await freshRate(context)) === null ? sql`${unexpired} and converts = 0` : unexpired;
}

/** Some parts that change hands at one price. There is no ask in the primary sale. */
export interface Fill {
  readonly ask: OrderRecord | null;
  readonly price: number;
  readonly parts: number;
}

/** Takes up to `parts` from orders in turn. */
export function take(orders: readonly OrderRecord[], parts: number): { order: OrderRecord; parts: number }[] {
  let left = parts;
  return orders.flatMap((order) => {
    const taken = Math.min(left, order.open_parts);
    left -= taken;
    return taken > 0 ? [{ order, parts: taken }] : [];
  });
}

/** The asks that a member may buy from, by price and then time: the issuer's, and other members' once resale is open to them. */
export async function asksOpenTo(
  context: Context,
  paintingId: string,
  buyerId: string,
): Promise<OrderRecord[]> {
  const mayBuyResale = await hasBoughtPrimary(context, buyerId);
  return context.db
    .selectFrom('orders')
    .selectAll()
    .where('painting_id', '=', paintingId)
    .where('side', '=', 'ASK')
    .where(await onBook(context))
    .where((ask) =>
      ask.or([ask('member_id', 'is', null), ...(mayBuyResale ? [ask('member_id', '!=', buyerId)] : [])]),
    )
    .orderBy('price')
    .orderBy('id')
    .limit(MAX_FILLS)
    .execute();
}

/** The asks that a purchase would take, none of them above `limit`. */
export async function cheapestAsks(
  context: Context,
  paintingId: string,
  buyerId: string,
  parts: number,
  limit: Money | undefined,
): Promise<Fill[]> {
  const asks = await asksOpenTo(context, paintingId, buyerId);
  const within = asks.filter((ask) => ask.price <= (limit?.cents ?? Infinity));
  const available = within.reduce((count, ask) => count + ask.open_parts, 0);
  if (limit && parts > available && within.length < asks.length)
    throw new Refusal('purchase_above_band', { available, limit: moneyText(limit) });
  if (available === 0)
    throw new Refusal((await hasBoughtPrimary(context, buyerId)) ? 'nothing_listed' : 'primary_holders_only');
  if (parts > available) {
    throw new Refusal(asks.length === MAX_FILLS ? 'too_many_fills' : 'not_enough_parts', {
      asked: parts,
      available,
      limit: MAX_FILLS,
    });
  }
  return take(asks, parts).map(({ order, parts: taken }) => ({
    ask: order,
    price: order.price,
    parts: taken,
  }));
}

/** The best orders on one side that an opposite order at `price` would meet, by price and then time. */
export async function crossing(
  context: Context,
  paintingId: string,
  side: OrderRecord['side'],
  price: number,
): Promise<(OrderRecord & { id: number })[]> {
  return context.db
    .selectFrom('orders')
    .selectAll()
    .where('painting_id', '=', paintingId)
    .where('side', '=', side)
    .where(await onBook(context))
    .where('price', side === 'ASK' ? '<=' : '>=', price)
    .orderBy('price', side === 'ASK' ? 'asc' : 'desc')
    .orderBy('id')
    .limit(MAX_FILLS)
    .execute();
}

/** What a member's new order would take from the crossing orders at once. */
export function expectedFills(
  resting: readonly OrderRecord[],
  memberId: string,
  parts: number,
): Omit<Fill, 'ask'>[] {
  if (resting.some((order) => order.member_id === memberId)) throw new Refusal('self_trade');
  const available = resting.reduce((count, order) => count + order.open_parts, 0);
  if (resting.length === MAX_FILLS && parts > available)
    throw new Refusal('too_many_fills', { available, limit: MAX_FILLS });
  return take(resting, parts).map((taken) => ({ price: taken.order.price, parts: taken.parts }));
}

/** What each of an order's trades would come to, with the rest as one more at its own price unless that is to be cancelled. */
export function expectedAmounts(
  fills: readonly Omit<Fill, 'ask'>[],
  { total_part, immediate }: AskOrder,
  price: Money,
): Money[] {
  if (immediate && fills.length === 0) throw new Refusal('nothing_to_fill');
  const rest = immediate ? 0 : fills.reduce((left, fill) => left - fill.parts, total_part);
  return [...fills, { price: price.cents, parts: rest }].map((each) =>
    money(each.price * each.parts, price.currency),
  );
}

export function describeFills(
  fills: readonly Omit<Fill, 'ask'>[],
  currency: Currency,
): { fills: PriceLevel[]; average_price: Money | null } {
  const partsIn = (some: typeof fills): number => some.reduce((count, fill) => count + fill.parts, 0);
  const amount = money(
    fills.reduce((cents, fill) => cents + fill.price * fill.parts, 0),
    currency,
  );
  return {
    fills: [...Map.groupBy(fills, (fill) => fill.price)].map(([price, level]) => ({
      price: money(price, currency),
      total_part: partsIn(level),
    })),
    average_price: fills.length > 0 ? share(amount, 1, partsIn(fills)) : null,
  };
}

/** How many parts of each painting are listed for sale. */
export async function listedParts(
  context: Context,
  paintingIds: readonly string[],
): Promise<Map<string, number>> {
  const rows = await context.db
    .selectFrom('orders')
    .select((order) => ['painting_id', order.fn.sum<number>('open_parts').as('parts')])
    .where('painting_id', 'in', paintingIds)
    .where('side', '=', 'ASK')
    .where(await onBook(context))
    .groupBy('painting_id')
    .execute();
  return new Map(rows.map((row) => [row.painting_id, row.parts]));
}

/** One side of the book by price, best first. */
export async function depth(
  context: Context,
  painting: PaintingRecord,
  side: OrderRecord['side'],
): Promise<BookLevel[]> {
  const levels = await context.db
    .selectFrom('orders')
    .select((order) => [
      'price',
      order.fn.sum<number>('open_parts').as('total_part'),
      order.fn.countAll<number>().as('orders'),
    ])
    .where('painting_id', '=', painting.id)
    .where('side', '=', side)
    .where(await onBook(context))
    .groupBy('price')
    .orderBy('price', side === 'ASK' ? 'asc' : 'desc')
    .limit(DEPTH)
    .execute();
  return levels.map((level) => ({ ...level, price: money(level.price, painting.currency) }));
}

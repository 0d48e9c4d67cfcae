import { sql } from 'kysely';
import { lockMembers, type LockedMembers } from '#server/members/accounts/members.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import { FILL_PREFIX } from '#shared/books/terms.ts';
import { money, mulDiv } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { rateNow } from '../rates/rates.ts';
import { returnFunds } from './bid-funds.ts';
import { crossing, hasOpenParts } from './book.ts';
import { deliver } from './delivery.ts';
import { feeOn, saveOrder, shifted } from './orders.ts';
import type { OrderRecord, PurchaseRecord } from './tables.ts';

/** A locked painting, and the locked members of every order that may trade. */
export interface LockedBook {
  readonly painting: PaintingRecord;
  readonly locked: LockedMembers;
}

/** Trades an ask with a bid as one purchase, paid from the bid's funds. Returns both as they then stand, unsaved. */
async function trade(
  tx: Transaction,
  book: LockedBook,
  ask: OrderRecord,
  bid: OrderRecord,
  price: number,
): Promise<[OrderRecord, OrderRecord]> {
  const { painting } = book;
  const buyer = book.locked(bid.member_id ?? '');
  const parts = Math.min(ask.open_parts, bid.open_parts);
  const amount = price * parts;
  // Fees rounded fill by fill must never eat into what the remaining parts need.
  const spare = bid.funds - amount - bid.price * (bid.open_parts - parts);
  const fee = Math.min(feeOn(money(amount, painting.currency), bid.fee_bps).cents, spare);
  const now = tx.clock.now();
  const rate = await rateNow(tx);
  const purchase: PurchaseRecord = {
    reference: newReference(tx.random, FILL_PREFIX),
    member_id: buyer.id,
    painting_id: painting.id,
    market: Market.resale,
    payment_method: 'smart_amount',
    parts,
    listing_currency: painting.currency,
    amount,
    fee,
    currency: buyer.currency,
    total: mulDiv(bid.cost, amount + fee, bid.funds),
    rate: buyer.currency === painting.currency ? rate : bid.rate,
    holder: null,
    bid: bid.reference,
    state: 'COMPLETED',
    created_at: now,
    expires_at: now,
  };
  await tx.db.insertInto('purchases').values(purchase).execute();
  await deliver(tx, { ...book, purchase, member: buyer, fills: [{ ask, price, parts }] }, rate);
  const spent = { ...bid, funds: bid.funds - amount - fee, cost: bid.cost - purchase.total };
  const rest = parts === bid.open_parts ? await returnFunds(tx, painting, buyer, spent) : spent;
  return [
    shifted(ask, parts, 'open_parts', 'filled_parts'),
    shifted(rest, parts, 'open_parts', 'filled_parts'),
  ];
}

/** Trades an order with those on the other side, best first, at their prices, and never with its own member's. */
export async function match(
  tx: Transaction,
  book: LockedBook,
  order: OrderRecord,
  others: readonly OrderRecord[],
): Promise<{ incoming: OrderRecord; resting: OrderRecord[] }> {
  let incoming = order;
  const resting: OrderRecord[] = [];
  for (let other of others) {
    const [ask, bid] = incoming.side === 'ASK' ? [incoming, other] : [other, incoming];
    const live = [ask, bid].every(
      (each) => each.open_parts > 0 && (each.expires_at ?? Infinity) > tx.clock.now(),
    );
    if (live && ask.price <= bid.price && ask.member_id !== bid.member_id) {
      const traded = await trade(tx, book, ask, bid, other.price);
      [incoming, other] = incoming.side === 'ASK' ? traded : [traded[1], traded[0]];
      await saveOrder(tx, other);
    }
    resting.push(other);
  }
  if (incoming !== order) await saveOrder(tx, incoming);
  return { incoming, resting };
}

/** Matches asks that are on the book, in turn. */
export async function rematch(
  tx: Transaction,
  book: LockedBook,
  asks: readonly OrderRecord[],
  bids: readonly OrderRecord[],
): Promise<void> {
  let standing = bids;
  for (const ask of asks) standing = (await match(tx, book, ask, standing)).resting;
}

/** Matches asks that reached the book without meeting its bids, as the issuer's do. */
export async function uncrossBooks(context: Context): Promise<void> {
  const { rows } = await sql<{ painting_id: string; price: number }>`
    select painting_id, max(price) as price from orders as bids where side = 'BID' and ${hasOpenParts} group by painting_id
    having max(price) >= (
      select min(price) from orders where painting_id = bids.painting_id and side = 'ASK' and ${hasOpenParts}
    )`.execute(context.db);
  for (const { painting_id, price } of rows) {
    await transact(context, async (tx) => {
      const painting = await lockPainting(tx, painting_id);
      const asks = await crossing(tx, painting_id, 'ASK', price);
      const bids = await crossing(tx, painting_id, 'BID', asks[0]?.price ?? price);
      const locked = await lockMembers(
        tx,
        [...asks, ...bids].map((each) => each.member_id),
      );
      await rematch(tx, { painting, locked }, asks, bids);
    });
  }
}

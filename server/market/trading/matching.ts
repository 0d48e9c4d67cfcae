import { sql } from 'kysely';
import { lockMembers, type LockedMembers } from '#server/members/accounts/members.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import { readSettings } from '#server/platform/settings.ts';
import { FILL_PREFIX } from '#shared/books/terms.ts';
import { money } from '#shared/money/money.ts';
import { convertPaid, type Rate } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import { updateMark } from '../catalogue/marks.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { freshRate, rateNow } from '../rates/rates.ts';
import { budgetOf, returnFunds } from './bid-funds.ts';
import { crossing, hasOpenParts } from './book.ts';
import { cutToFunds } from './cutting.ts';
import { deliver } from './delivery.ts';
import { isTrading } from './halted.ts';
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
  [ask, bid]: readonly [OrderRecord, OrderRecord],
  price: number,
  rate: Rate | null,
): Promise<[OrderRecord, OrderRecord]> {
  const { painting } = book;
  const buyer = book.locked(bid.member_id ?? '');
  const parts = Math.min(ask.open_parts, bid.open_parts);
  const amount = price * parts;
  // Fees rounded fill by fill must never eat into what the remaining parts need.
  const spare =
    budgetOf(bid, buyer.currency, painting.currency, rate) - amount - bid.price * (bid.open_parts - parts);
  const fee = Math.min(feeOn(money(amount, painting.currency), bid.fee_bps).cents, spare);
  const now = tx.clock.now();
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
    total: convertPaid(money(amount + fee, painting.currency), buyer.currency, rate).cents,
    rate,
    holder: null,
    bid: bid.reference,
    state: 'COMPLETED',
    created_at: now,
    expires_at: now,
  };
  await tx.db.insertInto('purchases').values(purchase).execute();
  await deliver(tx, { ...book, purchase, member: buyer, fills: [{ ask, price, parts }] });
  const spent = { ...bid, funds: bid.funds - purchase.total };
  const rest = parts === bid.open_parts ? await returnFunds(tx, spent) : spent;
  return [
    shifted(ask, parts, 'open_parts', 'filled_parts'),
    shifted(rest, parts, 'open_parts', 'filled_parts'),
  ];
}

/** The price of a trade between an order that is being matched and one that it meets. */
type PriceRule = (order: OrderRecord, other: OrderRecord) => number;

const restingPrice: PriceRule = (_order, other) => other.price;

/** Between two orders that are both on the book, the one that was placed first sets the price. */
function olderPrice(orders: readonly (OrderRecord & { id: number })[]): PriceRule {
  const oldestFirst = orders.toSorted((a, b) => a.id - b.id).map(({ reference }) => reference);
  return (order, other) =>
    (oldestFirst.indexOf(order.reference) < oldestFirst.indexOf(other.reference) ? order : other).price;
}

/** Trades an order with those on the other side, best first, and never with its own member's. */
export async function match(
  tx: Transaction,
  book: LockedBook,
  order: OrderRecord,
  others: readonly OrderRecord[],
  priceOf = restingPrice,
): Promise<{ incoming: OrderRecord; resting: readonly OrderRecord[] }> {
  if (others.length === 0) return { incoming: order, resting: others };
  const { painting, locked } = book;
  const rate = await rateNow(tx);
  const inPlace = <T>(pair: [T, T]): [T, T] => (order.side === 'ASK' ? pair : [pair[1], pair[0]]);
  let incoming = order;
  const resting: OrderRecord[] = [];
  for (let other of others) {
    let [ask, bid] = inPlace([incoming, other]);
    const live = [ask, bid].every(
      (each) => each.open_parts > 0 && (each.expires_at ?? Infinity) > tx.clock.now(),
    );
    if (live && ask.price <= bid.price && ask.member_id !== bid.member_id) {
      bid = await cutToFunds(tx, painting, locked(bid.member_id ?? ''), bid, rate);
      if (bid.open_parts > 0) [ask, bid] = await trade(tx, book, [ask, bid], priceOf(incoming, other), rate);
      [incoming, other] = inPlace([ask, bid]);
      await saveOrder(tx, other);
    }
    resting.push(other);
  }
  if (incoming !== order) await saveOrder(tx, incoming);
  if (incoming.filled_parts > order.filled_parts) await updateMark(tx, painting.id);
  return { incoming, resting };
}

/** Matches asks that are on the book, in turn, unless trading is halted. One that converts waits for a fresh rate. */
export async function rematch(
  tx: Transaction,
  book: LockedBook,
  asks: readonly OrderRecord[],
  bids: readonly OrderRecord[],
  priceOf = restingPrice,
): Promise<void> {
  if (bids.length === 0 || !isTrading(await readSettings(tx), book.painting)) return;
  const mayConvert = (await freshRate(tx)) !== null;
  let standing = bids;
  for (const ask of asks.filter(({ converts }) => mayConvert || !converts))
    standing = (await match(tx, book, ask, standing, priceOf)).resting;
}

/** Matches orders that cross without having met: the issuer's, and those that waited out a halt or a stale rate. */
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
      const orders = [...asks, ...bids];
      const locked = await lockMembers(
        tx,
        orders.map((each) => each.member_id),
      );
      await rematch(tx, { painting, locked }, asks, bids, olderPrice(orders));
    });
  }
}

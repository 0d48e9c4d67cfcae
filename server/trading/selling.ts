import type { Order, AskOrder, SaleQuote } from '#shared/contract/orders.ts';
import { amountIn, centsGiven } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money, subtract, times, type Money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import type { Member } from '../accounts/members.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { available, held, ISSUER } from '../ledger/accounts.ts';
import { balanceOf, moveParts, post, type Balance } from '../ledger/ledger.ts';
import type { Context, Transaction } from '../platform/context.ts';
import { readSettings, type Settings } from '../platform/settings.ts';
import { rateForOrder, rateNow } from '../rates/rates.ts';
import { crossing, describeFills, expectedFills, lockCrossingBids } from './book.ts';
import { place } from './matching.ts';
import {
  checkExpiry,
  checkOrderCount,
  checkPrice,
  countOpenOrders,
  feeOn,
  insertOrder,
  newOrder,
  toOrder,
  type NewOrder,
} from './orders.ts';
import { requireGoodStanding } from './standing.ts';
import type { OrderRecord } from './tables.ts';

function askingPrice({ reference_price, currency }: PaintingRecord, order: AskOrder): Money {
  return order.price == null ? money(reference_price, currency) : amountIn(currency, order.price);
}

function readTerms(context: Context, memberId: string, paintingId: string): Promise<[Balance, Settings]> {
  return Promise.all([balanceOf(context, memberId, paintingId), readSettings(context)]);
}

/** Checks that a member could list these parts now, and prices the sale. It writes nothing. */
export async function priceSale(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  order: AskOrder,
  /** What the caller has read under the locks. */
  read?: { readonly bids: readonly OrderRecord[]; readonly terms: [Balance, Settings] },
): Promise<SaleQuote & { fee_bps: number }> {
  requireGoodStanding(member);
  if (painting.market !== Market.resale) throw new Refusal('resale_not_open');
  const [{ available: sellable }, { sale_fee_bps: fee_bps }] =
    read?.terms ?? (await readTerms(context, member.id, painting.id));
  if (order.total_part > sellable) throw new Refusal('parts_not_held', { available: sellable });
  const price = askingPrice(painting, order);
  checkPrice(painting, price);
  checkExpiry(context, order.expires_at);
  const bids = read?.bids ?? (await crossing(context, painting.id, 'BID', price.cents));
  const expected = describeFills(expectedFills(bids, member.id, order.total_part), painting.currency);
  const amount = times(price, order.total_part);
  const fee = feeOn(amount, fee_bps);
  const rate =
    member.currency === painting.currency
      ? null
      : await rateForOrder(context, member.currency, painting.currency);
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
    ...expected,
  };
}

function newAsk(tx: Transaction, ask: NewOrder): OrderRecord {
  return newOrder(tx, { ...ask, side: 'ASK', funds: 0, cost: 0, rate: null });
}

async function holdOpenParts(tx: Transaction, ask: OrderRecord): Promise<void> {
  if (ask.open_parts === 0) return;
  const owner = ask.member_id ?? ISSUER;
  const transfers = [moveParts(ask.painting_id, ask.open_parts, available(owner), held(owner))];
  await post(tx, { reference: ask.reference, step: 'hold', kind: 'listing', transfers });
}

/**
 * Takes a sale's locks and returns the sale, which sells a member's parts to any bids at that price or above, then
 * holds and lists the rest, at a fee frozen now. `first` runs once the locks are taken, before the member's parts are read.
 * Reads that start together share a round trip and run in order, so each follows the lock that guards it.
 */
export async function lockForSale(
  tx: Transaction,
  memberId: string,
  order: AskOrder,
  first?: (seller: Member) => Promise<unknown>,
): Promise<() => Promise<Order>> {
  const { painting_id } = order;
  const locking = lockPainting(tx, painting_id);
  const limit = order.price == null ? (await locking).reference_price : centsGiven(order.price);
  const floor = Promise.all([locking, lockCrossingBids(tx, painting_id, memberId, limit)]);
  if (first) await first((await floor)[1].locked(memberId));
  const [[painting, { bids, locked }], terms, open, rate] = await Promise.all([
    floor,
    readTerms(tx, memberId, painting_id),
    countOpenOrders(tx.db, memberId),
    rateNow(tx),
  ]);
  return async () => {
    const { price, fee_bps } = await priceSale(tx, locked(memberId), painting, order, { bids, terms });
    checkOrderCount(open);
    const ask = newAsk(tx, {
      member_id: memberId,
      painting_id,
      price: price.cents,
      fee_bps,
      parts: order.total_part,
      expires_at: order.expires_at ?? null,
    });
    const placed = await place(tx, { painting, locked, rate }, ask, bids);
    await holdOpenParts(tx, placed);
    return toOrder(placed, painting);
  };
}

export async function sell(...sale: Parameters<typeof lockForSale>): Promise<Order> {
  return (await lockForSale(...sale))();
}

/** Lists the issuer's parts of a locked painting on resale, at the reference price. `uncrossBooks` matches them. */
export async function listIssuerParts(tx: Transaction, painting: PaintingRecord): Promise<void> {
  const { available: parts } = await balanceOf(tx, ISSUER, painting.id);
  if (parts === 0) return;
  const ask = newAsk(tx, {
    member_id: null,
    painting_id: painting.id,
    price: painting.reference_price,
    fee_bps: 0,
    parts,
    expires_at: null,
  });
  await insertOrder(tx, ask);
  await holdOpenParts(tx, ask);
}

import { available, held, ISSUER } from '#server/ledger/accounts.ts';
import { balanceOf, moveParts, post } from '#server/ledger/ledger.ts';
import { lockMembers, type Member } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Order, AskOrder, SaleQuote } from '#shared/contract/orders.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money, times, type Money } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { bandOf, checkBand } from './band.ts';
import { crossing, describeFills, expectedAmounts, expectedFills } from './book.ts';
import { chargesFor } from './charges.ts';
import { cancelRest } from './closing.ts';
import { requireTrading } from './halted.ts';
import { match } from './matching.ts';
import {
  addOrder,
  checkExpiry,
  checkOrderCount,
  checkPrice,
  feeOn,
  toOrder,
  type NewOrder,
} from './orders.ts';
import { requireGoodStanding } from './standing.ts';
import type { OrderRecord } from './tables.ts';

function askingPrice({ mark, currency }: PaintingRecord, order: AskOrder): Money {
  return order.price == null ? money(mark, currency) : amountIn(currency, order.price);
}

/** Checks that a member could list these parts now, and prices the sale. It writes nothing. */
export async function priceSale(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  order: AskOrder,
  replaced?: OrderRecord,
): Promise<SaleQuote & { fee_bps: number }> {
  requireGoodStanding(member);
  const settings = await readSettings(context);
  requireTrading(settings, painting);
  if (painting.market !== Market.resale) throw new Refusal('resale_not_open');
  const sellable = (await balanceOf(context, member.id, painting.id)).available + (replaced?.open_parts ?? 0);
  if (order.total_part > sellable) throw new Refusal('parts_not_held', { available: sellable });
  const price = askingPrice(painting, order);
  checkPrice(painting, price);
  checkBand(bandOf(context, settings, painting), 'ASK', price);
  checkExpiry(context, order.expires_at);
  const bids = await crossing(context, painting.id, 'BID', price.cents);
  const fills = expectedFills(bids, member.id, order.total_part);
  const amount = times(price, order.total_part);
  const { fee_bps, rate, totalOf, expectedOf } = await chargesFor(context, settings, member, painting, 'ASK');
  return {
    painting_id: painting.id,
    total_part: order.total_part,
    price,
    amount,
    fee: feeOn(amount, fee_bps),
    fee_bps,
    proceeds: totalOf(amount),
    rate,
    sellable_part: sellable,
    ...describeFills(fills, painting.currency),
    expected: expectedOf(expectedAmounts(fills, order, price)),
    ...(order.immediate && { immediate: true }),
  };
}

/** Puts an ask on a locked book, for the caller to match. */
export async function listParts(tx: Transaction, terms: NewOrder): Promise<OrderRecord> {
  const ask = await addOrder(tx, { ...terms, side: 'ASK', funds: 0 });
  const owner = ask.member_id ?? ISSUER;
  const transfers = [moveParts(ask.painting_id, ask.parts, available(owner), held(owner))];
  await post(tx, { reference: ask.reference, step: 'hold', kind: 'listing', transfers });
  return ask;
}

/**
 * Holds and lists a member's parts, at a fee frozen now. They first meet any bids at that price or above.
 * `first` runs once the locks are taken, before anything is checked or written.
 */
export async function sell(
  tx: Transaction,
  memberId: string,
  order: AskOrder,
  first?: (seller: Member) => Promise<unknown>,
): Promise<Order> {
  const painting = await lockPainting(tx, order.painting_id);
  const bids = await crossing(tx, painting.id, 'BID', askingPrice(painting, order).cents);
  const locked = await lockMembers(tx, [memberId, ...bids.map((bid) => bid.member_id)]);
  await first?.(locked(memberId));
  const { price, fee_bps, rate } = await priceSale(tx, locked(memberId), painting, order);
  await checkOrderCount(tx, memberId);
  const ask = await listParts(tx, {
    member_id: memberId,
    painting_id: painting.id,
    price: price.cents,
    fee_bps,
    parts: order.total_part,
    converts: rate === null ? 0 : 1,
    expires_at: order.expires_at ?? null,
  });
  const { incoming } = await match(tx, { painting, locked }, ask, bids);
  return toOrder(await cancelRest(tx, incoming, order.immediate), painting);
}

/** Lists the issuer's parts of a locked painting on resale, at the mark unless told. `uncrossBooks` matches them. */
export async function listIssuerParts(
  tx: Transaction,
  painting: PaintingRecord,
  price = painting.mark,
): Promise<void> {
  const { available: parts } = await balanceOf(tx, ISSUER, painting.id);
  if (parts === 0 || painting.life !== 'active') return;
  await listParts(tx, {
    member_id: null,
    painting_id: painting.id,
    price,
    converts: 0,
    fee_bps: 0,
    parts,
    expires_at: null,
  });
}

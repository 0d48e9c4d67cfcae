import { available, held } from '#server/ledger/accounts.ts';
import { balanceOf, moveMoney, post } from '#server/ledger/ledger.ts';
import { sendCode, smsOrApp, spendCode, type Challenge } from '#server/members/accounts/codes.ts';
import { lockMembers, type Member } from '#server/members/accounts/members.ts';
import { requireIdentity } from '#server/members/identity/threshold.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { BidOrder, BidQuote, Order } from '#shared/contract/orders.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { times, type Money } from '#shared/money/money.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { fill } from '#shared/text.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { bandOf, checkBand } from './band.ts';
import { holdFor } from './bid-funds.ts';
import { crossing, describeFills, expectedAmounts, expectedFills } from './book.ts';
import { chargesFor, checkMaxTotal } from './charges.ts';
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
import { hasBoughtPrimary, requireGoodStanding } from './standing.ts';
import type { OrderRecord } from './tables.ts';

const codeText = {
  en: '{marketplace}: {code} confirms your bid for {parts} x {symbol} at {price} each. It is valid for 5 minutes. Never share it.',
  fr: '{marketplace} : {code} confirme votre ordre d’achat de {parts} x {symbol} à {price} la part. Valable 5 minutes. Ne le partagez pas.',
};

function challengeFor(painting: PaintingRecord, order: BidOrder): Challenge {
  const terms = `${painting.id} ${order.total_part} ${amountIn(painting.currency, order.price).cents}`;
  return { purpose: 'bid', binding: order.immediate ? `${terms} immediate` : terms };
}

export async function sendBidCode(
  tx: Transaction,
  member: Member,
  painting: PaintingRecord,
  order: BidOrder,
): Promise<CodeSent> {
  const price = moneyText(amountIn(painting.currency, order.price));
  const delivery = await smsOrApp(
    tx,
    member,
    fill(codeText, { parts: order.total_part, symbol: symbolOf(painting.number), price }),
  );
  return sendCode(tx, member, { ...challengeFor(painting, order), ifJustSent: 'keep', ...delivery });
}

export function spendBidCode(
  tx: Transaction,
  member: Member,
  painting: PaintingRecord,
  order: BidOrder,
  code: string,
): Promise<void> {
  return spendCode(tx, member, challengeFor(painting, order), code);
}

/** Checks that a member could place this bid now, and prices it. It writes nothing. */
export async function priceBid(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  order: BidOrder,
  replaced?: OrderRecord,
): Promise<BidQuote & { fee_bps: number }> {
  const { total_part } = order;
  requireGoodStanding(member);
  const settings = await readSettings(context);
  await requireIdentity(context, member, {}, settings);
  requireTrading(settings, painting);
  if (painting.market !== Market.resale) throw new Refusal('resale_not_open');
  if (!(await hasBoughtPrimary(context, member.id))) throw new Refusal('primary_holders_only');
  if (total_part > painting.total_parts)
    throw new Refusal('not_enough_parts', { asked: total_part, available: painting.total_parts });
  const price = amountIn(painting.currency, order.price);
  checkPrice(painting, price);
  checkBand(bandOf(context, settings, painting), 'BID', price);
  checkExpiry(context, order.expires_at);
  const asks = await crossing(context, painting.id, 'ASK', price.cents);
  const fills = expectedFills(asks, member.id, total_part);
  const amount = times(price, total_part);
  const { fee_bps, rate, totalOf, expectedOf } = await chargesFor(context, settings, member, painting, 'BID');
  const cost = totalOf(amount);
  const funds = (await balanceOf(context, member.id, member.currency)).available + (replaced?.funds ?? 0);
  if (cost.cents > funds) throw new Refusal('insufficient_funds');
  const hold = holdFor(cost, rate !== null, funds);
  checkMaxTotal(hold, order.max_total);
  const expected = expectedOf(expectedAmounts(fills, order, price));
  return {
    painting_id: painting.id,
    total_part,
    price,
    amount,
    fee: feeOn(amount, fee_bps),
    fee_bps,
    cost,
    total_amount: hold,
    rate,
    ...describeFills(fills, painting.currency),
    // Each fill is rounded by itself, but a bid never spends more than it holds.
    expected: expected.total.cents < hold.cents ? expected : { ...expected, total: hold },
    ...(order.immediate && { immediate: true }),
  };
}

/** Puts a bid on a locked book, for the caller to match. */
export async function holdAndBid(
  tx: Transaction,
  terms: NewOrder & { member_id: string },
  hold: Money,
): Promise<OrderRecord> {
  const placed = await addOrder(tx, { ...terms, side: 'BID', funds: hold.cents });
  const transfers = [moveMoney(hold, available(terms.member_id), held(terms.member_id))];
  await post(tx, { reference: placed.reference, step: 'hold', kind: 'bid', transfers });
  return placed;
}

/**
 * Holds a member's money, in their own currency, and bids with it. It first meets any asks at that price or below.
 * `first` runs once the locks are taken, before anything is checked or written.
 */
export async function bid(
  tx: Transaction,
  memberId: string,
  order: BidOrder,
  first?: (bidder: Member, painting: PaintingRecord) => Promise<unknown>,
): Promise<Order> {
  const painting = await lockPainting(tx, order.painting_id);
  const asks = await crossing(tx, painting.id, 'ASK', amountIn(painting.currency, order.price).cents);
  const locked = await lockMembers(tx, [memberId, ...asks.map((ask) => ask.member_id)]);
  await first?.(locked(memberId), painting);
  const { price, fee_bps, total_amount, rate } = await priceBid(tx, locked(memberId), painting, order);
  await checkOrderCount(tx, memberId);
  const terms = {
    member_id: memberId,
    painting_id: painting.id,
    price: price.cents,
    fee_bps,
    parts: order.total_part,
    converts: rate === null ? 0 : 1,
    expires_at: order.expires_at ?? null,
  } as const;
  const { incoming } = await match(tx, { painting, locked }, await holdAndBid(tx, terms, total_amount), asks);
  return toOrder(await cancelRest(tx, incoming, order.immediate), painting);
}

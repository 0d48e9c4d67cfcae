import { balanceOf } from '#server/ledger/ledger.ts';
import { sendCode, smsOrApp, spendCode, type Challenge } from '#server/members/accounts/codes.ts';
import { lockMember, lockMembers, type Member } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { Ladder, LadderQuote, Order } from '#shared/contract/orders.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { bestFirst, type Rung } from '#shared/ladder.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, sum, times, type Money } from '#shared/money/money.ts';
import type { OrderSide } from '#shared/order-terms.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill } from '#shared/text.ts';
import { findPainting, lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { holdFor } from './bid-funds.ts';
import { holdAndBid, priceBid } from './bidding.ts';
import { crossing, describeFills, expectedFills, take, type Fill } from './book.ts';
import { chargesFor, checkMaxTotal } from './charges.ts';
import { match } from './matching.ts';
import { checkOrderCount, toOrder } from './orders.ts';
import { listParts, priceSale } from './selling.ts';
import type { OrderRecord } from './tables.ts';

const codeText = {
  en: '{marketplace}: {code} confirms your {count} bids for {parts} x {symbol} in all, at up to {price} each. It is valid for 5 minutes. Never share it.',
  fr: '{marketplace} : {code} confirme vos {count} ordres d’achat de {parts} x {symbol} en tout, à {price} la part au plus. Valable 5 minutes. Ne le partagez pas.',
};

function partsIn(rungs: readonly Rung[]): number {
  return rungs.reduce((parts, rung) => parts + rung.total_part, 0);
}

function rungsOf({ currency }: PaintingRecord, { side, rungs }: Ladder): Rung[] {
  return rungs
    .map(({ price, total_part }) => ({ price: amountIn(currency, price), total_part }))
    .toSorted((a, b) => bestFirst(side)(a.price, b.price));
}

/** The orders that a ladder can meet. Its best rung reaches every order that another rung does. */
export async function metBy(
  context: Context,
  paintingId: string,
  side: OrderSide,
  [best]: readonly Rung[],
): Promise<OrderRecord[]> {
  return best ? crossing(context, paintingId, side === 'BID' ? 'ASK' : 'BID', best.price.cents) : [];
}

/** What rungs would take from those orders in turn, what would rest, and the amount of each trade. */
export function walkBook(
  side: OrderSide,
  rungs: readonly Rung[],
  met: readonly OrderRecord[],
): { fills: Omit<Fill, 'ask'>[]; resting: Rung[]; amounts: Money[] } {
  const left = met.map((order) => ({ ...order }));
  const fills: Omit<Fill, 'ask'>[] = [];
  const resting: Rung[] = [];
  const amounts: Money[] = [];
  for (const { price, total_part } of rungs) {
    const reached = left.filter((order) =>
      side === 'BID' ? order.price <= price.cents : order.price >= price.cents,
    );
    let rest = total_part;
    for (const { order, parts } of take(reached, total_part)) {
      order.open_parts -= parts;
      rest -= parts;
      fills.push({ price: order.price, parts });
      amounts.push(money(order.price * parts, price.currency));
    }
    if (rest > 0) resting.push({ price, total_part: rest });
    amounts.push(times(price, rest));
  }
  return { fills, resting, amounts };
}

/** Every bid is paid for before any has a cushion, and the best have theirs first. */
function holdsFor(costs: readonly Money[], converts: boolean, walletCents: number): Money[] {
  let spare = costs.reduce((cents, cost) => cents - cost.cents, walletCents);
  if (spare < 0) throw new Refusal('insufficient_funds');
  return costs.map((cost) => {
    const hold = holdFor(cost, converts, cost.cents + spare);
    spare -= hold.cents - cost.cents;
    return hold;
  });
}

/** Checks that a member could place each rung, and all of them together, and prices them. It writes nothing. */
export async function priceLadder(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  ladder: Ladder,
): Promise<LadderQuote & { fee_bps: number; holds: Money[] }> {
  const { side, painting_id, expires_at } = ladder;
  const rungs = rungsOf(painting, ladder);
  if (new Set(rungs.map(({ price }) => price.cents)).size < rungs.length)
    throw new Refusal('rungs_share_price');
  for (const rung of ladder.rungs)
    await (side === 'BID' ? priceBid : priceSale)(context, member, painting, {
      ...rung,
      painting_id,
      expires_at,
    });
  await checkOrderCount(context, member.id, rungs.length);
  const total_part = partsIn(rungs);
  const { available } = await balanceOf(context, member.id, side === 'BID' ? member.currency : painting.id);
  if (side === 'ASK' && total_part > available) throw new Refusal('parts_not_held', { available });
  if (total_part > painting.total_parts)
    throw new Refusal('not_enough_parts', { asked: total_part, available: painting.total_parts });
  const met = await metBy(context, painting.id, side, rungs);
  // For its refusal: together the rungs may trade with no more orders than one order may.
  expectedFills(met, member.id, total_part);
  const charges = await chargesFor(context, await readSettings(context), member, painting, side);
  const { fee_bps, rate } = charges;
  const totals = rungs.map((rung) => charges.totalOf(times(rung.price, rung.total_part)));
  const holds = side === 'BID' ? holdsFor(totals, rate !== null, available) : [];
  const held = side === 'BID' ? sum(holds, member.currency) : null;
  if (held) checkMaxTotal(held, ladder.max_total);
  const { fills, resting, amounts } = walkBook(side, rungs, met);
  const { fee, total } = charges.expectedOf(amounts);
  return {
    painting_id,
    total_part,
    fills: describeFills(fills, painting.currency).fills,
    resting,
    expected: { fee, total: held && held.cents < total.cents ? held : total },
    at_limits: sum(totals, member.currency),
    held,
    rate,
    fee_bps,
    holds,
  };
}

function challengeFor(painting: PaintingRecord, rungs: readonly Rung[]): Challenge {
  const terms = rungs.map(({ price, total_part }) => `${total_part} ${price.cents}`);
  return { purpose: 'bid', binding: `${painting.id} ladder ${terms.join(' ')}` };
}

/** A ladder that could not be placed is refused here, before its code is sent. */
export async function sendLadderCode(tx: Transaction, memberId: string, ladder: Ladder): Promise<CodeSent> {
  const painting = await findPainting(tx, ladder.painting_id);
  const member = await lockMember(tx, memberId);
  const { total_part: parts } = await priceLadder(tx, member, painting, ladder);
  const rungs = rungsOf(painting, ladder);
  const price = moneyText(money(Math.max(...rungs.map((rung) => rung.price.cents)), painting.currency));
  const text = fill(codeText, { count: rungs.length, parts, symbol: symbolOf(painting.number), price });
  const delivery = await smsOrApp(tx, member, text);
  return sendCode(tx, member, { ...challengeFor(painting, rungs), ifJustSent: 'keep', ...delivery });
}

/** Places each rung as an order of its own, best first. One transaction holds them all, so a refusal leaves none. */
export async function placeLadder(
  tx: Transaction,
  memberId: string,
  ladder: Ladder,
  code: string | undefined,
): Promise<Order[]> {
  const { side } = ladder;
  const painting = await lockPainting(tx, ladder.painting_id);
  const rungs = rungsOf(painting, ladder);
  let others: readonly OrderRecord[] = await metBy(tx, painting.id, side, rungs);
  const locked = await lockMembers(tx, [memberId, ...others.map((order) => order.member_id)]);
  if (side === 'BID') {
    if (code === undefined) throw new Refusal('ladder_code_required');
    await spendCode(tx, locked(memberId), challengeFor(painting, rungs), code);
  }
  const { fee_bps, rate, holds } = await priceLadder(tx, locked(memberId), painting, ladder);
  const placed: Order[] = [];
  for (const [index, { price, total_part }] of rungs.entries()) {
    const terms = {
      member_id: memberId,
      painting_id: painting.id,
      price: price.cents,
      fee_bps,
      parts: total_part,
      converts: rate === null ? 0 : 1,
      expires_at: ladder.expires_at ?? null,
    } as const;
    const hold = holds[index];
    const order = await (hold ? holdAndBid(tx, terms, hold) : listParts(tx, terms));
    const { incoming, resting } = await match(tx, { painting, locked }, order, others);
    others = resting.filter((other) => other.open_parts > 0);
    placed.push(toOrder(incoming, painting));
  }
  return placed;
}

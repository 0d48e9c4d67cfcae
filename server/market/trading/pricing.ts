import { ISSUER } from '#server/ledger/accounts.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { requireIdentity } from '#server/members/identity/threshold.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { PurchaseOrder, Quote } from '#shared/contract/buying.ts';
import type { Band } from '#shared/contract/catalogue.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { add, money, share } from '#shared/money/money.ts';
import { convertPaid } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { isPastDeadline } from '../primary/terms.ts';
import { rateForOrder } from '../rates/rates.ts';
import { bandOf } from './band.ts';
import { cheapestAsks, describeFills, type Fill } from './book.ts';
import { checkMaxTotal } from './charges.ts';
import { requireTrading } from './halted.ts';
import { feeOn } from './orders.ts';
import { requireWithinLimits } from './reservation-limits.ts';
import { requireGoodStanding } from './standing.ts';
import type { Terms } from './tables.ts';

export interface Priced {
  readonly terms: Terms;
  readonly fills: readonly Fill[];
}

async function findParts(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  parts: number,
  band: Band | null,
): Promise<Fill[]> {
  if (painting.market === Market.announced) throw new Refusal('not_for_sale');
  if (painting.market === Market.resale)
    return cheapestAsks(context, painting.id, member.id, parts, band?.high);
  if (isPastDeadline(context, painting)) throw new Refusal('sale_ended');
  const { available } = await balanceOf(context, ISSUER, painting.id);
  if (available === 0) throw new Refusal('sold_out');
  if (parts > available) throw new Refusal('not_enough_parts', { asked: parts, available });
  return [{ ask: null, price: painting.issue_price, parts }];
}

/** Checks that a member could make a purchase now, and prices it. It writes nothing. */
export async function priceOrder(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  order: PurchaseOrder,
): Promise<Priced> {
  requireGoodStanding(member);
  const settings = await readSettings(context);
  requireTrading(settings, painting);
  const fills = await findParts(
    context,
    member,
    painting,
    order.total_part,
    bandOf(context, settings, painting),
  );
  const amount = money(
    fills.reduce((cents, fill) => cents + fill.price * fill.parts, 0),
    painting.currency,
  );
  const fee = feeOn(amount, settings.purchase_fee_bps);
  const rate = await rateForOrder(context, member.currency, painting.currency);
  const total = convertPaid(add(amount, fee), member.currency, rate);
  checkMaxTotal(total, order.max_total);
  if (order.payment_method === 'smart_amount') {
    const wallet = await balanceOf(context, member.id, member.currency);
    if (total.cents > wallet.available) throw new Refusal('insufficient_funds');
  }
  const terms = {
    painting_id: painting.id,
    market: painting.market,
    payment_method: order.payment_method,
    parts: order.total_part,
    listing_currency: painting.currency,
    amount: amount.cents,
    fee: fee.cents,
    currency: member.currency,
    total: total.cents,
    rate,
    holder: order.owner ?? null,
  };
  requireWithinLimits(terms);
  const brought = order.payment_method === 'smart_amount' ? 0 : total.cents;
  await requireIdentity(context, member, { in: brought }, settings);
  return { terms, fills };
}

export function toQuote({ terms, fills }: Priced): Quote {
  const amount = money(terms.amount, terms.listing_currency);
  return {
    painting_id: terms.painting_id,
    total_part: terms.parts,
    payment_method: terms.payment_method,
    market: terms.market,
    part_price: share(amount, 1, terms.parts),
    fills: describeFills(fills, terms.listing_currency).fills,
    owner: terms.holder,
    amount,
    fee: money(terms.fee, terms.listing_currency),
    total_amount: money(terms.total, terms.currency),
    rate: terms.currency === terms.listing_currency ? null : terms.rate,
  };
}

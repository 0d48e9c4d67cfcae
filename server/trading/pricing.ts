import type { PurchaseOrder, Quote } from '#shared/contract/buying.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { add, money, share, times } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import type { Member } from '../accounts/members.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { ISSUER } from '../ledger/accounts.ts';
import { balanceOf } from '../ledger/ledger.ts';
import type { Context } from '../platform/context.ts';
import { readSettings } from '../platform/settings.ts';
import { rateNow } from '../rates/rates.ts';
import { requireCompleteProfile } from '../social/completeness.ts';
import type { Terms } from './tables.ts';

const BPS = 10_000;

/** Checks that a member could make a purchase now, and prices it. It writes nothing. */
export async function priceOrder(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  order: PurchaseOrder,
): Promise<Terms> {
  requireCompleteProfile(member);
  if (order.payment_method !== 'smart_amount') throw new Refusal('method_unavailable');
  if (painting.market === Market.announced) throw new Refusal('not_for_sale');
  const { available } = await balanceOf(context, ISSUER, painting.id);
  if (available === 0) throw new Refusal('sold_out');
  if (order.total_part > available)
    throw new Refusal('not_enough_parts', { asked: order.total_part, available });

  const amount = times(money(painting.issue_price, painting.currency), order.total_part);
  const fee = share(amount, (await readSettings(context)).purchase_fee_bps, BPS);
  const rate = await rateNow(context);
  const total = convertIfPossible(add(amount, fee), member.currency, rate);
  if (total.currency !== member.currency) throw new Refusal('no_rate');
  const wallet = await balanceOf(context, member.id, member.currency);
  if (total.cents > wallet.available) throw new Refusal('insufficient_funds');
  return {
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
  };
}

export function toQuote(terms: Terms): Quote {
  const amount = money(terms.amount, terms.listing_currency);
  return {
    painting_id: terms.painting_id,
    total_part: terms.parts,
    payment_method: terms.payment_method,
    market: terms.market,
    part_price: share(amount, 1, terms.parts),
    amount,
    fee: money(terms.fee, terms.listing_currency),
    total_amount: money(terms.total, terms.currency),
    rate: terms.currency === terms.listing_currency ? null : terms.rate,
  };
}

import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { BidOrder } from '#shared/contract/orders.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { add, subtract, sum, type Money } from '#shared/money/money.ts';
import { convertPaid, convertReceived, type Rate } from '#shared/money/rate.ts';
import type { OrderSide } from '#shared/order-terms.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { rateForOrder } from '../rates/rates.ts';
import { feeOn } from './orders.ts';

/** The fee and the rate at which a member trades a painting today. */
export interface Charges {
  readonly fee_bps: number;
  /** Null when nothing is converted. */
  readonly rate: Rate | null;
  /** What a trade of this amount takes from the wallet, or brings to it. */
  readonly totalOf: (gross: Money) => Money;
  /** For several trades, each rounded by itself. */
  readonly expectedOf: (amounts: readonly Money[]) => { fee: Money; total: Money };
}

export async function chargesFor(
  context: Context,
  settings: Settings,
  { currency }: Member,
  painting: PaintingRecord,
  side: OrderSide,
): Promise<Charges> {
  const fee_bps = side === 'BID' ? settings.purchase_fee_bps : settings.sale_fee_bps;
  const rate =
    currency === painting.currency ? null : await rateForOrder(context, currency, painting.currency);
  const feeOf = (gross: Money): Money => feeOn(gross, fee_bps);
  const totalOf = (gross: Money): Money =>
    side === 'BID'
      ? convertPaid(add(gross, feeOf(gross)), currency, rate)
      : convertReceived(subtract(gross, feeOf(gross)), currency, rate);
  return {
    fee_bps,
    rate,
    totalOf,
    expectedOf: (amounts) => ({
      fee: sum(amounts.map(feeOf), painting.currency),
      total: sum(amounts.map(totalOf), currency),
    }),
  };
}

/** Refuses to take or hold more than the member's `max_total`. */
export function checkMaxTotal(total: Money, given: BidOrder['max_total']): void {
  const most = given === undefined ? total : amountIn(total.currency, given);
  if (total.cents > most.cents)
    throw new Refusal('over_amount', { total: moneyText(total), amount: moneyText(most) });
}

import type { Context } from '#server/platform/context.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { Band } from '#shared/contract/catalogue.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import type { OrderSide } from '#shared/order-terms.ts';
import { Market } from '#shared/parts.ts';
import { openingMark } from '../catalogue/marks.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { BPS } from './orders.ts';

/** Null outside resale, and where the operator has set none. It is at least a cent wide, or a price could never move. */
export function bandOf(
  { clock }: Context,
  { price_band_bps }: Settings,
  painting: PaintingRecord,
): Band | null {
  if (price_band_bps === 0 || painting.market !== Market.resale) return null;
  const { currency } = painting;
  const cents = openingMark(painting, clock.now());
  const width = Math.max(1, Math.floor((cents * price_band_bps) / BPS));
  return { low: money(Math.max(1, cents - width), currency), high: money(cents + width, currency) };
}

/** A low bid or a high ask may rest beyond the band: nothing can reach it there. */
export function checkBand(band: Band | null, side: OrderSide, price: Money): void {
  if (band && side === 'BID' && price.cents > band.high.cents)
    throw new Refusal('bid_above_band', { limit: moneyText(band.high) });
  if (band && side === 'ASK' && price.cents < band.low.cents)
    throw new Refusal('ask_below_band', { limit: moneyText(band.low) });
}

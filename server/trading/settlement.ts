import { convertIfPossible } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import { appendActivity } from '../books/activity.ts';
import { available, held, ISSUER, platform } from '../ledger/accounts.ts';
import { balanceOf, moveParts, pay, post } from '../ledger/ledger.ts';
import type { Transaction } from '../platform/context.ts';
import { toQuote } from './pricing.ts';
import { setState, type Reservation } from './reservations.ts';
import type { PurchaseRecord } from './tables.ts';
import { recordTrade } from './trades.ts';

/** Completes an open reservation: the money goes to the issuer and the parts to the buyer, in one entry. */
export async function settle(tx: Transaction, { purchase, member }: Reservation): Promise<PurchaseRecord> {
  const { reference, painting_id, parts } = purchase;
  const { amount, fee, total_amount, part_price } = toQuote(purchase);
  await post(tx, {
    reference,
    step: 'close',
    kind: 'purchase',
    transfers: [
      ...pay(total_amount, held(member.id), [
        [amount, platform.proceeds],
        [fee, platform.fees],
      ]),
      moveParts(painting_id, parts, held(ISSUER), available(member.id)),
    ],
  });
  await recordTrade(tx, {
    painting_id,
    price: part_price.cents,
    parts,
    buyer_id: member.id,
    seller_id: null,
    purchase: reference,
  });
  await appendActivity(tx, member.id, {
    kind: 'PURCHASE',
    reference,
    painting_id,
    market: purchase.market,
    payment_method: purchase.payment_method,
    quantity: parts,
    part_price: part_price.cents,
    listing_currency: part_price.currency,
    fee: convertIfPossible(fee, purchase.currency, purchase.rate).cents,
    total: purchase.total,
    parts_change: parts,
    wallet_change: -purchase.total,
    rate: purchase.rate,
  });
  const unsold = await balanceOf(tx, ISSUER, painting_id);
  if (unsold.available + unsold.held === 0) {
    await tx.db
      .updateTable('paintings')
      .set({ market: Market.resale })
      .where('id', '=', painting_id)
      .execute();
  }
  return setState(tx, purchase, 'COMPLETED');
}

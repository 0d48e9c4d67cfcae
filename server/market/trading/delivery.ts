import { available, held, ISSUER, platform, type Account } from '#server/ledger/accounts.ts';
import type { NewActivity } from '#server/ledger/activity.ts';
import { balanceOf, moveMoney, moveParts, pay, post, type Transfer } from '#server/ledger/ledger.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import type { Purchase } from '#shared/contract/buying.ts';
import { money, mulDiv, subtract, type Money } from '#shared/money/money.ts';
import { convertIfPossible, convertReceived } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import { updateMark } from '../catalogue/marks.ts';
import { shareWithConsignor } from '../consignments/earnings.ts';
import { holdUntilMinimum } from '../primary/proceeds.ts';
import type { Fill } from './book.ts';
import { feeOn, shiftParts } from './orders.ts';
import { close, type LockedReservation } from './reservations.ts';
import type { PurchaseRecord } from './tables.ts';
import { recordTrade } from './trades.ts';

/** One fill as its seller sees it. `fee` and `net` are in the listing currency, `received` in the seller's. */
interface Sale extends Fill {
  /** Null for the issuer. */
  readonly seller: Member | null;
  readonly fee: Money;
  readonly net: Money;
  readonly received: Money;
}

function toSale({ purchase, locked }: Omit<LockedReservation, 'bids'>, fill: Fill): Sale {
  const seller = fill.ask?.member_id ? locked(fill.ask.member_id) : null;
  const gross = money(fill.price * fill.parts, purchase.listing_currency);
  const fee = feeOn(gross, fill.ask?.fee_bps ?? 0);
  const net = subtract(gross, fee);
  const received = seller ? convertReceived(net, seller.currency, purchase.rate) : net;
  return { ...fill, seller, fee, net, received };
}

export function payerOf({ payment_method, member_id }: PurchaseRecord): Account {
  return payment_method === 'smart_amount' ? held(member_id) : platform[payment_method];
}

function transfersOf(purchase: PurchaseRecord, sales: readonly Sale[]): Transfer[] {
  const shares: [Money, Account][] = [[money(purchase.fee, purchase.listing_currency), platform.fees]];
  const onward: Transfer[] = [];
  for (const { seller, parts, fee, net, received } of sales) {
    const payee = seller ? available(seller.id) : platform.proceeds;
    const converted = received.currency !== net.currency;
    shares.push([fee, platform.fees], [net, converted ? platform.exchange : payee]);
    if (converted) onward.push(moveMoney(received, platform.exchange, payee));
    onward.push(
      moveParts(purchase.painting_id, parts, held(seller?.id ?? ISSUER), available(purchase.member_id)),
    );
  }
  return [...pay(money(purchase.total, purchase.currency), payerOf(purchase), shares), ...onward];
}

/** The issuer keeps no books, so its sales have no row. */
function saleRows({ painting_id, listing_currency, rate }: PurchaseRecord, sale: Sale): NewActivity[] {
  const { ask, seller, price, parts } = sale;
  if (!ask || !seller) return [];
  return [
    {
      member_id: seller.id,
      kind: 'SALE',
      reference: ask.reference,
      painting_id,
      market: Market.resale,
      payment_method: 'smart_amount',
      quantity: parts,
      part_price: price,
      listing_currency,
      fee: convertIfPossible(sale.fee, seller.currency, rate).cents,
      total: sale.received.cents,
      parts_change: -parts,
      wallet_change: sale.received.cents,
      rate,
    },
  ];
}

function purchaseRow(purchase: PurchaseRecord): NewActivity {
  const { listing_currency, parts, total, rate } = purchase;
  return {
    member_id: purchase.member_id,
    kind: 'PURCHASE',
    painting_id: purchase.painting_id,
    market: purchase.market,
    payment_method: purchase.payment_method,
    quantity: parts,
    part_price: mulDiv(purchase.amount, 1, parts),
    listing_currency,
    fee: convertIfPossible(money(purchase.fee, listing_currency), purchase.currency, rate).cents,
    total,
    parts_change: parts,
    wallet_change: purchase.payment_method === 'smart_amount' ? -total : 0,
    rate,
    note: purchase.holder,
    bid: purchase.bid,
  };
}

/**
 * Moves a completed purchase's money and parts, in one entry. The buyer and the sellers all convert at the rate that
 * it froze: with two rates, a pair of members could complete only the reservations that gain from the difference.
 */
export async function deliver(tx: Transaction, reservation: Omit<LockedReservation, 'bids'>): Promise<void> {
  const { purchase, painting } = reservation;
  const sales = reservation.fills.map((fill) => toSale(reservation, fill));
  await post(tx, {
    reference: purchase.reference,
    step: 'close',
    kind: 'purchase',
    isFact: true,
    transfers: transfersOf(purchase, sales),
    rows: [...sales.flatMap((sale) => saleRows(purchase, sale)), purchaseRow(purchase)],
  });
  for (const { ask, seller, price, parts, fee, net } of sales) {
    await recordTrade(tx, {
      painting_id: purchase.painting_id,
      price,
      parts,
      buyer_id: purchase.member_id,
      seller_id: seller?.id ?? null,
      purchase: purchase.reference,
      ask: ask?.reference ?? null,
      seller_fee: fee.cents,
    });
    if (seller || painting.proceeds_held) continue;
    await shareWithConsignor(tx, purchase.painting_id, {
      kind: 'sale',
      reference: purchase.reference,
      currency: net.currency,
      parts,
      gross: net.cents,
    });
  }
  if (painting.proceeds_held) await holdUntilMinimum(tx, painting, purchase);
  if (purchase.market === Market.primary) {
    const unsold = await balanceOf(tx, ISSUER, purchase.painting_id);
    if (unsold.available + unsold.held === 0) {
      await tx.db
        .updateTable('paintings')
        .set({ market: Market.resale })
        .where('id', '=', purchase.painting_id)
        .execute();
    }
  }
}

/** Completes an open reservation that is paid for. */
export async function completePurchase(
  tx: Transaction,
  reservation: Omit<LockedReservation, 'bids'>,
): Promise<Purchase> {
  const completed = await close(tx, reservation, 'COMPLETED');
  for (const { ask, parts } of reservation.fills)
    if (ask) await shiftParts(tx, ask, parts, 'pinned_parts', 'filled_parts');
  await deliver(tx, reservation);
  await updateMark(tx, reservation.painting.id);
  return completed;
}

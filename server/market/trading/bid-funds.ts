import { available, held } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import type { Transaction } from '#server/platform/context.ts';
import { money, share, type Currency, type Money } from '#shared/money/money.ts';
import { convertReceived, type Rate } from '#shared/money/rate.ts';
import { BPS, feeOn } from './orders.ts';
import type { OrderRecord } from './tables.ts';

/** A bid in another currency holds this much more than it would cost today, in case the rate moves. */
const CUSHION_BPS = 200;

/** What a bid holds: its cost, and if that is converted, as much of the cushion as the wallet has. */
export function holdFor(cost: Money, converts: boolean, walletCents: number): Money {
  const cushion = converts ? share(cost, CUSHION_BPS, BPS).cents : 0;
  return money(Math.min(cost.cents + cushion, walletCents), cost.currency);
}

/** The most that a bid's funds pay for at this rate, in cents of the listing currency. */
export function budgetOf(bid: OrderRecord, wallet: Currency, listing: Currency, rate: Rate | null): number {
  return convertReceived(money(bid.funds, wallet), listing, rate).cents;
}

/** How many of a bid's open parts its funds cover, with their fee. Only a rate can make that fewer than all. */
export function coveredParts(
  bid: OrderRecord,
  wallet: Currency,
  listing: Currency,
  rate: Rate | null,
): number {
  if (!bid.converts) return bid.open_parts;
  const budget = budgetOf(bid, wallet, listing, rate);
  const costOf = (parts: number): number =>
    parts * bid.price + feeOn(money(parts * bid.price, listing), bid.fee_bps).cents;
  let parts = Math.min(bid.open_parts, Math.ceil(budget / (bid.price * (1 + bid.fee_bps / BPS))) + 1);
  while (costOf(parts) > budget) parts -= 1;
  return parts;
}

/** Gives back exactly what a closing bid did not spend. Returns the bid without it, for the caller to save. */
export async function returnFunds(tx: Transaction, bid: OrderRecord): Promise<OrderRecord> {
  if (bid.funds === 0 || bid.member_id === null) return bid;
  const { id, currency } = await tx.db
    .selectFrom('members')
    .select(['id', 'currency'])
    .where('id', '=', bid.member_id)
    .executeTakeFirstOrThrow();
  const transfers = [moveMoney(money(bid.funds, currency), held(id), available(id))];
  await post(tx, { reference: bid.reference, step: 'close', kind: 'release', transfers });
  return { ...bid, funds: 0 };
}

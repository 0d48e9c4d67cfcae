import { available, held, ISSUER } from '#server/ledger/accounts.ts';
import { moveMoney, moveParts, post, type Transfer } from '#server/ledger/ledger.ts';
import {
  lockMember,
  lockMembers,
  type LockedMembers,
  type Member,
} from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { recordOrderEvent } from '#server/platform/events/log.ts';
import { newReference } from '#server/platform/random.ts';
import type { Purchase, PurchaseOrder } from '#shared/contract/buying.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { crossing, type Fill } from './book.ts';
import { shiftParts } from './orders.ts';
import { priceOrder, toQuote } from './pricing.ts';
import { checkReservationLimits } from './reservation-limits.ts';
import type { OrderRecord, PurchaseRecord } from './tables.ts';

export const RESERVATION_MS = 10 * MINUTE_MS;

/** A purchase, with its painting and its buyer locked. */
export interface Reservation {
  readonly purchase: PurchaseRecord;
  readonly fills: readonly Fill[];
  readonly painting: PaintingRecord;
  readonly member: Member;
}

/** The same with its sellers locked too, as ending it needs. */
export interface LockedReservation extends Reservation {
  readonly locked: LockedMembers;
  /** Those that its asks would meet if it were released. Their members are locked as well. */
  readonly bids: readonly OrderRecord[];
}

export function toPurchase({ purchase, fills }: Pick<Reservation, 'purchase' | 'fills'>): Purchase {
  const { reference, state, expires_at } = purchase;
  return { ...toQuote({ terms: purchase, fills }), reference_id: reference, state, expires_at };
}

/** On resale the parts are already held, by their asks. With a card or PayPal there is no money to hold. */
export function holds({
  member_id,
  painting_id,
  parts,
  market,
  payment_method,
  total,
  currency,
}: PurchaseRecord): Transfer[] {
  return [
    ...(market === Market.primary ? [moveParts(painting_id, parts, available(ISSUER), held(ISSUER))] : []),
    ...(payment_method === 'smart_amount'
      ? [moveMoney(money(total, currency), available(member_id), held(member_id))]
      : []),
  ];
}

/** Sets parts and money aside, and freezes the price, fee and rate. */
export async function reserve(tx: Transaction, memberId: string, order: PurchaseOrder): Promise<Reservation> {
  const painting = await lockPainting(tx, order.painting_id);
  const member = await lockMember(tx, memberId);
  const { terms, fills } = await priceOrder(tx, member, painting, order);
  await checkReservationLimits(tx, memberId, terms);
  const [reference, now] = [newReference(tx.random, 'PUR'), tx.clock.now()];
  const purchase: PurchaseRecord = {
    ...terms,
    reference,
    member_id: memberId,
    state: 'RESERVED',
    bid: null,
    created_at: now,
    expires_at: now + RESERVATION_MS,
  };
  await tx.db.insertInto('purchases').values(purchase).execute();
  await recordOrderEvent(tx, purchase);
  for (const { ask, price, parts } of fills) {
    if (!ask) continue;
    await shiftParts(tx, ask, parts, 'open_parts', 'pinned_parts');
    await tx.db
      .insertInto('pins')
      .values({ purchase: reference, ask: ask.reference, price, parts })
      .execute();
  }
  const transfers = holds(purchase);
  if (transfers.length > 0) await post(tx, { reference, step: 'hold', kind: 'reservation', transfers });
  return { purchase, fills, painting, member };
}

/** Another member's reference is as unknown as one that does not exist. */
export async function findPurchase(
  { db }: Context,
  memberId: string,
  reference: string,
): Promise<PurchaseRecord> {
  const purchase = await db
    .selectFrom('purchases')
    .selectAll()
    .where('reference', '=', reference)
    .where('member_id', '=', memberId)
    .executeTakeFirst();
  if (!purchase) throw new Refusal('reservation_unknown');
  return purchase;
}

export async function fillsOf({ db }: Context, purchase: PurchaseRecord): Promise<Fill[]> {
  // Neither pins an ask, and each has one price.
  if (purchase.market === Market.primary || purchase.bid !== null)
    return [{ ask: null, price: purchase.amount / purchase.parts, parts: purchase.parts }];
  const rows = await db
    .selectFrom('pins')
    .innerJoin('orders', 'orders.reference', 'pins.ask')
    .selectAll('orders')
    .select(['pins.price as pin_price', 'pins.parts as pin_parts'])
    .where('purchase', '=', purchase.reference)
    .orderBy('pins.price')
    .orderBy('orders.id')
    .execute();
  return rows.map(({ pin_price, pin_parts, ...ask }) => ({ ask, price: pin_price, parts: pin_parts }));
}

export async function lockReservation(
  tx: Transaction,
  memberId: string,
  reference: string,
): Promise<LockedReservation> {
  const painting = await lockPainting(tx, (await findPurchase(tx, memberId, reference)).painting_id);
  const purchase = await findPurchase(tx, memberId, reference);
  const fills = await fillsOf(tx, purchase);
  const asks = fills.flatMap(({ ask }) => ask ?? []);
  const mayReturn = purchase.state === 'RESERVED' && asks.length > 0;
  const bids = mayReturn
    ? await crossing(tx, painting.id, 'BID', Math.min(...asks.map((ask) => ask.price)))
    : [];
  const locked = await lockMembers(tx, [memberId, ...[...asks, ...bids].map((order) => order.member_id)]);
  return { purchase, fills, painting, member: locked(memberId), locked, bids };
}

export function requireOpen({ clock }: Context, { state, expires_at }: PurchaseRecord): void {
  if (state === 'COMPLETED') throw new Refusal('already_purchased');
  if (state !== 'RESERVED' || expires_at <= clock.now()) throw new Refusal('reservation_expired');
}

/** Ends a reservation. Only one that is still open can end, which the update itself checks. */
export async function close(
  tx: Transaction,
  reservation: Reservation,
  state: Purchase['state'],
): Promise<Purchase> {
  await recordOrderEvent(tx, reservation.purchase);
  const purchase = await tx.db
    .updateTable('purchases')
    .set({ state })
    .where('reference', '=', reservation.purchase.reference)
    .where('state', '=', 'RESERVED')
    .returningAll()
    .executeTakeFirstOrThrow();
  return toPurchase({ ...reservation, purchase });
}

import type { Purchase, PurchaseOrder } from '#shared/contract/buying.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money } from '#shared/money/money.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/time.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { available, held, ISSUER } from '../ledger/accounts.ts';
import { moveMoney, moveParts, post, type Transfer } from '../ledger/ledger.ts';
import { transact, type Context, type Transaction } from '../platform/context.ts';
import { newReference } from '../platform/random.ts';
import { priceOrder, toQuote } from './pricing.ts';
import type { PurchaseRecord } from './tables.ts';

export const RESERVATION_MS = 10 * MINUTE_MS;
export const MAX_RESERVATIONS = 5;
/** This many lapses within the period pause a member's reservations until the oldest of them leaves it. */
export const LAPSES = { limit: 5, periodMs: HOUR_MS };

/** A purchase with its painting and its buyer, all locked. */
export interface Reservation {
  readonly purchase: PurchaseRecord;
  readonly painting: PaintingRecord;
  readonly member: Member;
}

export function toPurchase(record: PurchaseRecord): Purchase {
  return {
    ...toQuote(record),
    reference_id: record.reference,
    state: record.state,
    expires_at: record.expires_at,
  };
}

function holds(purchase: PurchaseRecord): Transfer[] {
  const { member_id } = purchase;
  return [
    moveParts(purchase.painting_id, purchase.parts, available(ISSUER), held(ISSUER)),
    moveMoney(money(purchase.total, purchase.currency), available(member_id), held(member_id)),
  ];
}

async function checkLimits({ db, clock }: Transaction, member: Member): Promise<void> {
  const now = clock.now();
  const recent = await db
    .selectFrom('purchases')
    .select('expires_at')
    .where('member_id', '=', member.id)
    .where('expires_at', '>', now - LAPSES.periodMs)
    .where('state', 'in', ['RESERVED', 'EXPIRED'])
    .orderBy('expires_at', 'desc')
    .execute();
  const lapsed = recent.filter(({ expires_at }) => expires_at <= now);
  if (recent.length - lapsed.length >= MAX_RESERVATIONS)
    throw new Refusal('too_many_reservations', { limit: MAX_RESERVATIONS });
  const oldest = lapsed[LAPSES.limit - 1];
  if (oldest) {
    throw new Refusal('reservations_paused', {
      minutes: Math.ceil((oldest.expires_at + LAPSES.periodMs - now) / MINUTE_MS),
    });
  }
}

/** Sets parts and money aside, and freezes the price, fee and rate. */
export async function reserve(tx: Transaction, memberId: string, order: PurchaseOrder): Promise<Reservation> {
  const painting = await lockPainting(tx, order.painting_id);
  const member = await lockMember(tx, memberId);
  await checkLimits(tx, member);
  const now = tx.clock.now();
  const purchase: PurchaseRecord = {
    ...(await priceOrder(tx, member, painting, order)),
    reference: newReference(tx.random, 'PUR'),
    member_id: memberId,
    state: 'RESERVED',
    created_at: now,
    expires_at: now + RESERVATION_MS,
  };
  await tx.db.insertInto('purchases').values(purchase).execute();
  await post(tx, {
    reference: purchase.reference,
    step: 'hold',
    kind: 'reservation',
    transfers: holds(purchase),
  });
  return { purchase, painting, member };
}

/** Another member's reference is as unknown as one that does not exist. */
export async function lockReservation(
  tx: Transaction,
  memberId: string,
  reference: string,
): Promise<Reservation> {
  const query = tx.db
    .selectFrom('purchases')
    .selectAll()
    .where('reference', '=', reference)
    .where('member_id', '=', memberId);
  const unlocked = await query.executeTakeFirst();
  if (!unlocked) throw new Refusal('reservation_unknown');
  const painting = await lockPainting(tx, unlocked.painting_id);
  const member = await lockMember(tx, memberId);
  return { purchase: await query.executeTakeFirstOrThrow(), painting, member };
}

export function requireOpen({ clock }: Context, { state, expires_at }: PurchaseRecord): void {
  if (state === 'COMPLETED') throw new Refusal('already_purchased');
  if (state !== 'RESERVED' || expires_at <= clock.now()) throw new Refusal('reservation_expired');
}

export async function setState(
  { db }: Transaction,
  purchase: PurchaseRecord,
  state: Purchase['state'],
): Promise<PurchaseRecord> {
  await db.updateTable('purchases').set({ state }).where('reference', '=', purchase.reference).execute();
  return { ...purchase, state };
}

/** Gives back what a reservation holds. One that has already ended is returned as it is. */
export async function release(tx: Transaction, { purchase }: Reservation): Promise<PurchaseRecord> {
  if (purchase.state !== 'RESERVED') return purchase;
  const transfers = holds(purchase).map(({ from, to, ...moved }) => ({ ...moved, from: to, to: from }));
  await post(tx, { reference: purchase.reference, step: 'close', kind: 'release', transfers });
  return setState(tx, purchase, purchase.expires_at <= tx.clock.now() ? 'EXPIRED' : 'CANCELLED');
}

export async function expireReservations(context: Context): Promise<void> {
  const due = await context.db
    .selectFrom('purchases')
    .select(['reference', 'member_id'])
    .where('state', '=', 'RESERVED')
    .where('expires_at', '<=', context.clock.now())
    .execute();
  for (const { reference, member_id } of due) {
    await transact(context, async (tx) => release(tx, await lockReservation(tx, member_id, reference)));
  }
}

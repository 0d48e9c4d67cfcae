import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/time.ts';
import type { Terms } from './tables.ts';

const MAX_RESERVATIONS = 5;
/** This many lapses within the period pause a member's reservations until the oldest of them leaves it. */
const LAPSES = { limit: 5, periodMs: HOUR_MS };

/** Keeps one member from tying up a painting's parts without paying for them. */
export async function checkReservationLimits(
  context: Context,
  memberId: string,
  terms: Terms,
): Promise<void> {
  const now = context.clock.now();
  const recent = await context.db
    .selectFrom('purchases')
    .select(['expires_at', 'payment_method', 'total'])
    .where('member_id', '=', memberId)
    .where('expires_at', '>', now - LAPSES.periodMs)
    // Written out as the partial index has it.
    .where(sql<boolean>`state in ('RESERVED', 'EXPIRED')`)
    .orderBy('expires_at', 'desc')
    .execute();
  const open = recent.filter(({ expires_at }) => expires_at > now);
  if (open.length >= MAX_RESERVATIONS)
    throw new Refusal('too_many_reservations', { limit: MAX_RESERVATIONS });
  const oldestLapse = recent[open.length + LAPSES.limit - 1];
  if (oldestLapse) {
    const minutes = Math.ceil((oldestLapse.expires_at + LAPSES.periodMs - now) / MINUTE_MS);
    throw new Refusal('reservations_paused', { minutes });
  }
  if (terms.payment_method === 'smart_amount') return;
  const unpaid = [...open, terms].filter((each) => each.payment_method !== 'smart_amount');
  const cap = (await readSettings(context)).unpaid_cap_cents;
  if (unpaid.reduce((cents, each) => cents + each.total, 0) > cap) {
    throw new Refusal('unpaid_cap', { limit: moneyText(money(cap, terms.currency)) });
  }
}

/** What card networks and PayPal take in one payment. */
const [MIN_CENTS, MAX_CENTS] = [50, 999_999_99];

export function requireWithinLimits({ payment_method, total, currency }: Terms): void {
  if (payment_method === 'smart_amount') return;
  if (total < MIN_CENTS)
    throw new Refusal('payment_too_small', { limit: moneyText(money(MIN_CENTS, currency)) });
  if (total > MAX_CENTS)
    throw new Refusal('payment_too_large', { limit: moneyText(money(MAX_CENTS, currency)) });
}

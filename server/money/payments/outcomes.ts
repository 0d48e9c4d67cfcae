import { completePurchase } from '#server/market/trading/delivery.ts';
import { release } from '#server/market/trading/release.ts';
import { lockReservation, type LockedReservation } from '#server/market/trading/reservations.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { isoCode } from '#shared/money/money.ts';
import { chargeBack, reverseChargeback } from './chargebacks.ts';
import { findPayment, isOpen, moveTo, type Payment } from './payments.ts';
import { ProviderError, type Observation } from './provider.ts';
import { finishRefund, oweRefund, refundAgain } from './refunds.ts';
import type { PaymentRecord } from './tables.ts';

/** Money is honoured only whole, and only while its parts are still set aside. */
async function receive(
  tx: Transaction,
  reservation: LockedReservation,
  payment: PaymentRecord,
  { collected }: Observation,
): Promise<PaymentRecord> {
  if (!collected || !Number.isSafeInteger(collected.cents) || collected.cents <= 0)
    throw new ProviderError('The provider reports a payment without its amount');
  const { purchase } = reservation;
  const received = { collected: collected.cents, collected_currency: collected.currency };
  const exact = collected.cents === purchase.total && collected.currency === isoCode(purchase.currency);
  if (exact && purchase.state === 'RESERVED') {
    await completePurchase(tx, reservation);
    return moveTo(tx, payment, 'PAID', { ...received, reason: null });
  }
  await release(tx, reservation);
  return oweRefund(tx, reservation, { ...payment, ...received }, exact ? 'late' : 'wrongAmount');
}

async function followFunds(
  tx: Transaction,
  reservation: LockedReservation,
  payment: PaymentRecord,
  { funds }: Observation,
): Promise<void> {
  if (payment.state === 'PAID') {
    const { purchase } = await findPayment(tx, payment.purchase);
    if (funds === 'WITHDRAWN') await chargeBack(tx, purchase);
    if (funds === 'REINSTATED') await reverseChargeback(tx, purchase);
  }
  // The money went back some other way. A refund of ours that is under way reports its own end.
  if (payment.state === 'REFUNDING' && payment.refund_id === null && funds === 'WITHDRAWN')
    await finishRefund(tx, reservation, payment);
}

/** Books what the provider said of a payment that was read before asking. A repeated or stale answer moves no money. */
export function applyObservation(
  context: Context,
  { purchase: { member_id, reference }, payment: before }: Payment,
  seen: Observation,
): Promise<void> {
  return transact(context, async (tx) => {
    const reservation = await lockReservation(tx, member_id, reference);
    const { payment } = await findPayment(tx, reference);
    if (seen.status === 'PAID') {
      const current = payment.collected === null ? await receive(tx, reservation, payment, seen) : payment;
      await followFunds(tx, reservation, current, seen);
      const untracked = [before, payment].every(
        ({ state, refund_id }) => state === 'REFUNDED' && refund_id === null,
      );
      if (untracked && seen.funds !== 'WITHDRAWN')
        await refundAgain(tx, reservation, payment, 'The refunded money came back');
    } else if (isOpen(payment.state)) {
      const closed = seen.status === 'CLOSED' || reservation.purchase.state !== 'RESERVED';
      if (closed) await release(tx, reservation);
      const reason = seen.reason && !closed ? JSON.stringify(seen.reason) : null;
      await moveTo(tx, payment, closed ? 'CLOSED' : seen.status, { reason });
    }
  });
}

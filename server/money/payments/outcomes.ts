import { completePurchase } from '#server/market/trading/delivery.ts';
import { release } from '#server/market/trading/release.ts';
import { lockReservation, type LockedReservation } from '#server/market/trading/reservations.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { isoCode } from '#shared/money/money.ts';
import { bookFunds } from './funds.ts';
import { listUnbooked, noteIncident } from './incidents.ts';
import { closePayment, findPayment, isOpen, moveTo, type Payment } from './payments.ts';
import { problemText } from './problems.ts';
import { ProviderError, type Observation } from './provider.ts';
import { oweRefund } from './refunds.ts';
import { reportsOn } from './reports.ts';
import type { PaymentRecord } from './tables.ts';

type Paid = Extract<Observation, { status: 'PAID' }>;

/** Money is honoured only whole, and only while its parts are still set aside. */
async function receive(
  tx: Transaction,
  reservation: LockedReservation,
  payment: PaymentRecord,
  { collected }: Paid,
): Promise<PaymentRecord> {
  if (!Number.isSafeInteger(collected.cents) || collected.cents <= 0)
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

async function followUnpaid(
  tx: Transaction,
  { purchase }: LockedReservation,
  payment: PaymentRecord,
  seen: Exclude<Observation, Paid>,
): Promise<void> {
  const { status, reason, problem } = seen;
  const reported = (await reportsOn(tx, purchase.reference)).map(({ id }) => id).toSorted();
  if (payment.collected !== null || reported.length > 0) {
    const kind = reported.length > 0 ? 'uncollectedWithReports' : 'uncollected';
    await listUnbooked(tx, payment, [problemText(kind, { reports: reported.join(', ') })]);
  }
  if (problem !== undefined && status === 'PENDING')
    await noteIncident(tx, {
      provider: payment.provider,
      kind: 'refusal',
      subject: purchase.reference,
      problem,
    });
  if (!isOpen(payment.state)) return;
  if (status === 'CLOSED' || status === 'REFUSED') await closePayment(tx, purchase, seen);
  else if (purchase.state === 'RESERVED')
    await moveTo(tx, payment, status, { reason: reason ? JSON.stringify(reason) : null });
  else await closePayment(tx, purchase);
}

/**
 * Books what the provider said of a payment that was read before asking. A repeated answer moves no money. Returns
 * false, having done nothing, if another answer was booked meanwhile.
 */
export function applyObservation(
  context: Context,
  { purchase: { member_id, reference }, payment: before }: Payment,
  seen: Observation,
): Promise<boolean> {
  return transact(context, async (tx) => {
    const reservation = await lockReservation(tx, member_id, reference);
    const { payment } = await findPayment(tx, reference);
    if (payment.revision !== before.revision) return false;
    if (seen.status === 'PAID') {
      const current = payment.collected === null ? await receive(tx, reservation, payment, seen) : payment;
      await bookFunds(tx, reservation, current, seen.funds);
    } else await followUnpaid(tx, reservation, payment, seen);
    return true;
  });
}

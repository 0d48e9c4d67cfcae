import { platform } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { payerOf } from '#server/market/trading/delivery.ts';
import type { Reservation } from '#server/market/trading/reservations.ts';
import type { PurchaseRecord } from '#server/market/trading/tables.ts';
import type { Transaction } from '#server/platform/context.ts';
import { money, type Money } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { amountInEachLanguage, ourCurrency } from './amounts.ts';
import { chargeBack, reverseChargeback } from './chargebacks.ts';
import { listUnbooked } from './incidents.ts';
import { updatePayment } from './payments.ts';
import { problemText } from './problems.ts';
import type { Funds } from './provider.ts';
import { followRefund } from './refunds.ts';
import { nextStep } from './steps.ts';
import type { PaymentRecord } from './tables.ts';

/** A negative fee is one that the provider gave back. */
async function bookFee(tx: Transaction, purchase: PurchaseRecord, { cents, currency }: Money): Promise<void> {
  const [fee, provider] = [money(Math.abs(cents), currency), payerOf(purchase)];
  await post(tx, {
    reference: purchase.reference,
    step: await nextStep(tx, purchase.reference, 'provider-fee'),
    kind: 'provider-fee',
    isFact: true,
    transfers: [
      cents > 0
        ? moveMoney(fee, platform.providerFees, provider)
        : moveMoney(fee, provider, platform.providerFees),
    ],
  });
}

/**
 * Brings the books of a collected payment to what its provider says now. Only the difference from what was last
 * booked moves, so neither the order of events nor their number matters.
 */
export async function bookFunds(
  tx: Transaction,
  reservation: Reservation,
  payment: PaymentRecord,
  funds: Funds,
): Promise<void> {
  const { purchase } = reservation;
  const currency = ourCurrency(payment.collected_currency);
  const unbooked = [...funds.unbooked];
  const text = (cents: number): Text => amountInEachLanguage(cents, payment.collected_currency);

  // A payment that bought nothing still belongs to the payer, who owes only what they took back beyond it.
  const theirs = payment.state === 'PAID' ? 0 : (payment.collected ?? 0);
  let takenBack = funds.takenBack;
  if (takenBack < 0) {
    unbooked.push(problemText('returnedTooMuch', { amount: text(-takenBack) }));
    takenBack = 0;
  } else if (takenBack > theirs && currency !== purchase.currency) {
    unbooked.push(problemText('payerGotTooMuch', { amount: text(takenBack - theirs) }));
    takenBack = theirs;
  }
  if (payment.state !== 'PAID') await followRefund(tx, reservation, payment, takenBack);
  const [before, after] = [Math.max(0, payment.taken_back - theirs), Math.max(0, takenBack - theirs)];
  if (after > before) await chargeBack(tx, purchase, { before, after });
  if (after < before) await reverseChargeback(tx, purchase, before - after);

  const fees = funds.fees ?? payment.fees;
  if (!currency && fees !== 0) unbooked.push(problemText('foreignFees', { amount: text(fees) }));
  if (currency && fees !== payment.fees) await bookFee(tx, purchase, money(fees - payment.fees, currency));

  await updatePayment(tx, purchase.reference, {
    taken_back: takenBack,
    fees,
    revision: payment.revision + 1,
  });
  await listUnbooked(tx, payment, unbooked);
}

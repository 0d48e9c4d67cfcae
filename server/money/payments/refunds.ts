import { platform } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { payerOf } from '#server/market/trading/delivery.ts';
import { lockReservation, type Reservation } from '#server/market/trading/reservations.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { money } from '#shared/money/money.ts';
import { fill, inEachLanguage, type Text } from '#shared/text.ts';
import { payoutsHeldSince } from '../payout-hold.ts';
import { amountText, ourCurrency } from './amounts.ts';
import { findPayment, moveTo, openCharge, providerOf, updatePayment, type Payment } from './payments.ts';
import { problemColumns, problemText } from './problems.ts';
import { nextStep } from './steps.ts';
import type { PaymentRecord } from './tables.ts';

const causes = {
  late: {
    en: 'Your payment arrived after the reservation had ended, so no parts were bought.',
    fr: 'Votre paiement est arrivé après la fin de la réservation : aucune part n’a été achetée.',
  },
  wrongAmount: {
    en: 'The amount paid was not the total of the purchase, so no parts were bought.',
    fr: 'Le montant payé ne correspond pas au total de l’achat : aucune part n’a été achetée.',
  },
};

const mails = {
  owed: {
    subject: { en: 'Your payment will be refunded', fr: 'Votre paiement va être remboursé' },
    body: {
      en: '{cause}\n\nThe {amount} paid for {reference} will be refunded in full. We will write again when it is done.',
      fr: '{cause}\n\nLa somme de {amount} payée pour {reference} vous sera remboursée en totalité. Nous vous écrirons dès que ce sera fait.',
    },
  },
  done: {
    subject: { en: 'Your payment was refunded', fr: 'Votre paiement a été remboursé' },
    body: {
      en: 'The {amount} paid for {reference} has been refunded to the account that it came from. Your bank may take several days to show it.',
      fr: 'La somme de {amount} payée pour {reference} a été remboursée sur le compte d’origine. Votre banque peut mettre plusieurs jours à l’afficher.',
    },
  },
};

function mail(
  tx: Transaction,
  { member }: Reservation,
  payment: PaymentRecord,
  kind: keyof typeof mails,
  cause: Text | '' = '',
): Promise<void> {
  const amount = inEachLanguage((language) =>
    amountText(payment.collected ?? 0, payment.collected_currency, language),
  );
  const { subject, body } = mails[kind];
  return enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject,
    body: fill(body, { cause, amount, reference: payment.purchase }),
  });
}

/** Changes what the ledger owes the payer. Money in a currency that is not ours goes back without passing through it. */
async function changeOwed(
  tx: Transaction,
  { purchase }: Reservation,
  payment: PaymentRecord,
  cents: number,
): Promise<void> {
  const currency = ourCurrency(payment.collected_currency);
  if (!currency || cents === 0) return;
  const [amount, provider] = [money(Math.abs(cents), currency), payerOf(purchase)];
  const kind = cents > 0 ? 'refund-due' : 'refund';
  await post(tx, {
    reference: purchase.reference,
    step: await nextStep(tx, purchase.reference, kind),
    kind,
    transfers: [
      cents > 0
        ? moveMoney(amount, provider, platform.refunds)
        : moveMoney(amount, platform.refunds, provider),
    ],
  });
}

function stillOwed({ collected, taken_back }: PaymentRecord): number {
  return Math.max(0, (collected ?? 0) - taken_back);
}

/** Books money that bought nothing as owed to its payer, and tells them. */
export async function oweRefund(
  tx: Transaction,
  reservation: Reservation,
  payment: PaymentRecord,
  cause: keyof typeof causes,
): Promise<PaymentRecord> {
  const { collected, collected_currency } = payment;
  const owed = await moveTo(tx, payment, 'REFUNDING', {
    collected,
    collected_currency,
    reason: JSON.stringify(causes[cause]),
    refund_attempt: 1,
  });
  await changeOwed(tx, reservation, owed, stillOwed(owed));
  await mail(tx, reservation, owed, 'owed', causes[cause]);
  return owed;
}

function nextAttempt({ refund_attempt }: PaymentRecord, problem: Text): Partial<PaymentRecord> {
  return { refund_attempt: refund_attempt + 1, refund_id: null, ...problemColumns(problem) };
}

/** Of money that bought nothing, `takenBack` is with its payer now: by our refund, the operator's, or a dispute. */
export async function followRefund(
  tx: Transaction,
  reservation: Reservation,
  payment: PaymentRecord,
  takenBack: number,
): Promise<void> {
  const owed = stillOwed({ ...payment, taken_back: takenBack });
  await changeOwed(tx, reservation, payment, owed - stillOwed(payment));
  if (owed === 0 && payment.state === 'REFUNDING') {
    await moveTo(tx, payment, 'REFUNDED', { problem: null });
    await mail(tx, reservation, payment, 'done');
  }
  if (owed > 0 && payment.state === 'REFUNDED')
    await moveTo(tx, payment, 'REFUNDING', nextAttempt(payment, problemText('refundUndone')));
}

/**
 * Starts or follows a refund, and says whether it is through. Only one that the provider calls failed gets a new
 * attempt, so none is ever doubled.
 */
export async function pursueRefund(context: Context, found: Payment): Promise<boolean> {
  const { reference, member_id } = found.purchase;
  const { refund_attempt: attempt, refund_id: id } = found.payment;
  // After a restore, a refund that has no id may have been made since the backup.
  if (id === null && (await payoutsHeldSince(context)) !== null) return false;
  const order = { attempt, id, owed: stillOwed(found.payment) };
  const refund = await providerOf(context, found).refund(await openCharge(context, found), order);
  await transact(context, async (tx) => {
    await lockReservation(tx, member_id, reference);
    const { payment } = await findPayment(tx, reference);
    if (payment.refund_attempt !== attempt || payment.state !== 'REFUNDING') return;
    const failed = nextAttempt(payment, refund.problem ?? problemText('refundFailed', { id: refund.id }));
    await updatePayment(tx, reference, refund.status === 'FAILED' ? failed : { refund_id: refund.id });
  });
  return refund.status === 'DONE';
}

/** A refund that is through may leave some owed, as when a dispute gave money back meanwhile. Another could double it. */
export async function noteShortRefund({ db }: Context, { payment }: Payment): Promise<void> {
  await db
    .updateTable('payments')
    .set(problemColumns(problemText('shortRefund')))
    .where('purchase', '=', payment.purchase)
    .where('state', '=', 'REFUNDING')
    .where('refund_attempt', '=', payment.refund_attempt)
    .execute();
}

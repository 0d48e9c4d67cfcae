import { platform } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { payerOf } from '#server/market/trading/delivery.ts';
import { lockReservation, type Reservation } from '#server/market/trading/reservations.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { currencies, isoCode, money } from '#shared/money/money.ts';
import { fill, inEachLanguage, type Text } from '#shared/text.ts';
import { findPayment, moveTo, openCharge, providerOf, updatePayment, type Payment } from './payments.ts';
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
  const amount = inEachLanguage((language) => {
    const format = new Intl.NumberFormat(language, {
      style: 'currency',
      currency: payment.collected_currency ?? 'XXX',
    });
    return format.format(
      (payment.collected ?? 0) / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2),
    );
  });
  const { subject, body } = mails[kind];
  return enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject,
    body: fill(body, { cause, amount, reference: payment.purchase }),
  });
}

/** The ledger knows only our currencies: money in any other goes back without passing through it. */
async function book(
  tx: Transaction,
  { purchase }: Reservation,
  payment: PaymentRecord,
  kind: 'refund-due' | 'refund',
): Promise<void> {
  const currency = currencies.find((ours) => isoCode(ours) === payment.collected_currency);
  if (!currency || payment.collected === null) return;
  const [amount, provider] = [money(payment.collected, currency), payerOf(purchase)];
  const transfer =
    kind === 'refund'
      ? moveMoney(amount, platform.refunds, provider)
      : moveMoney(amount, provider, platform.refunds);
  await post(tx, {
    reference: purchase.reference,
    step: `${kind}:${payment.refund_attempt}`,
    kind,
    transfers: [transfer],
  });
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
  await book(tx, reservation, owed, 'refund-due');
  await mail(tx, reservation, owed, 'owed', causes[cause]);
  return owed;
}

export async function finishRefund(
  tx: Transaction,
  reservation: Reservation,
  payment: PaymentRecord,
): Promise<void> {
  await moveTo(tx, payment, 'REFUNDED', { problem: null });
  await book(tx, reservation, payment, 'refund');
  await mail(tx, reservation, payment, 'done');
}

/** The money is still with the provider, or back there, so it is owed again. */
export async function refundAgain(
  tx: Transaction,
  reservation: Reservation,
  payment: PaymentRecord,
  problem: string,
): Promise<void> {
  const again = { refund_attempt: payment.refund_attempt + 1, refund_id: null, problem };
  if (payment.state === 'REFUNDING') await updatePayment(tx, payment.purchase, again);
  else await book(tx, reservation, await moveTo(tx, payment, 'REFUNDING', again), 'refund-due');
}

/** Starts or follows a refund. Only one that the provider calls failed gets a new attempt, so none is ever doubled. */
export async function pursueRefund(context: Context, found: Payment): Promise<void> {
  const { reference, member_id } = found.purchase;
  const { refund_attempt: attempt, refund_id: id } = found.payment;
  const refund = await providerOf(context, found).refund(await openCharge(context, found), { attempt, id });
  await transact(context, async (tx) => {
    const reservation = await lockReservation(tx, member_id, reference);
    const { payment } = await findPayment(tx, reference);
    if (payment.refund_attempt !== attempt) return;
    if (refund.status === 'FAILED')
      return refundAgain(tx, reservation, payment, `Refund ${refund.id} failed`);
    await updatePayment(tx, reference, { refund_id: refund.id });
    if (refund.status === 'DONE' && payment.state === 'REFUNDING')
      await finishRefund(tx, reservation, payment);
  });
}

import type { Stripe } from 'stripe';
import type { Text } from '#shared/text.ts';
import type { Observation, Refund } from '../provider.ts';

/** Stripe words its errors in one language, so the server goes by their codes. The page shows Stripe's own words too. */
const declines: Readonly<Record<string, Text>> = {
  insufficient_funds: {
    en: 'Your card has insufficient funds.',
    fr: 'Le solde de votre carte est insuffisant.',
  },
  expired_card: { en: 'Your card has expired.', fr: 'Votre carte a expiré.' },
  incorrect_cvc: {
    en: 'Your card’s security code is incorrect.',
    fr: 'Le cryptogramme de votre carte est incorrect.',
  },
  payment_intent_authentication_failure: {
    en: 'Your bank could not confirm that it was you.',
    fr: 'Votre banque n’a pas pu confirmer votre identité.',
  },
};
const declined = { en: 'Your card was declined.', fr: 'Votre carte a été refusée.' };

export function observeIntent(intent: Stripe.PaymentIntent): Observation {
  const { status, last_payment_error: error } = intent;
  if (status === 'succeeded')
    return {
      status: 'PAID',
      collected: { cents: intent.amount_received, currency: intent.currency.toUpperCase() },
    };
  if (status === 'canceled') return { status: 'CLOSED' };
  if (status === 'processing' || status === 'requires_capture') return { status: 'PENDING' };
  if (status !== 'requires_payment_method' || !error) return { status: 'WAITING' };
  return {
    status: 'DECLINED',
    reason: declines[error.decline_code ?? ''] ?? declines[error.code ?? ''] ?? declined,
  };
}

/** An inquiry moves no money, so only a dispute with a withdrawal counts. */
export function fundsAfter(disputes: readonly Stripe.Dispute[]): Observation['funds'] {
  const withdrawn = disputes.filter((dispute) =>
    dispute.balance_transactions.some(({ amount }) => amount < 0),
  );
  if (withdrawn.length === 0) return undefined;
  const returned = withdrawn.every((dispute) =>
    dispute.balance_transactions.some(({ amount }) => amount > 0),
  );
  return returned ? 'REINSTATED' : 'WITHDRAWN';
}

export function toRefund({ id, status }: Stripe.Refund): Refund {
  if (status === 'succeeded') return { id, status: 'DONE' };
  return { id, status: status === 'failed' || status === 'canceled' ? 'FAILED' : 'PENDING' };
}

import type { Stripe } from 'stripe';
import type { Text } from '#shared/text.ts';
import { problemText } from '../problems.ts';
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

/** The errors of a try that come from the operator's account, which no other card would avoid. */
const accountFaults = new Set<string>([
  'account_invalid',
  'api_key_expired',
  'capability_not_active',
  'livemode_mismatch',
  'payment_method_unactivated',
  'platform_api_key_expired',
  'testmode_charges_only',
]);

/** Stripe's errors can quote a key or a client secret. */
export function withoutSecrets(message: string): string {
  return message.replaceAll(/\b(?:[srp]k|whsec)_\S+|\S+_secret_\S+/g, '…');
}

/** For an intent that has not succeeded. */
export function observeUnpaid({ status, last_payment_error: error }: Stripe.PaymentIntent): Observation {
  if (status === 'canceled') return { status: 'CLOSED' };
  if (status === 'processing' || status === 'requires_capture') return { status: 'PENDING' };
  if (status !== 'requires_payment_method' || !error) return { status: 'WAITING' };
  if (error.code && accountFaults.has(error.code))
    return {
      status: 'REFUSED',
      problem: problemText('stripeRefused', {
        code: error.code,
        message: withoutSecrets(error.message ?? ''),
      }),
    };
  return {
    status: 'DECLINED',
    reason: declines[error.decline_code ?? ''] ?? declines[error.code ?? ''] ?? declined,
  };
}

export function toRefund({ id, status, failure_reason }: Stripe.Refund): Refund {
  if (status === 'succeeded') return { id, status: 'DONE' };
  if (status !== 'failed' && status !== 'canceled') return { id, status: 'PENDING' };
  return {
    id,
    status: 'FAILED',
    problem: problemText('refundFailedBecause', { id, cause: failure_reason ?? status }),
  };
}

import { byReference } from '../contract/buying.ts';
import { isAmong } from '../contract/growth.ts';
import { providerMethod } from '../contract/payments.ts';
import type { Data } from '../contract/routes.ts';
import type { Text } from '../text.ts';
import { operation } from './operation.ts';

/** `late`: the reservation ended while the payment was pending, so whatever arrives is refunded. */
export type PaymentEnding = 'paid' | 'refunded' | 'late' | 'expired' | 'cancelled' | 'failed';

/** A purchase's state and its payment's, as the one thing that the member needs to know. */
export type PaymentNews = { readonly reason: Text | null } & (
  | { readonly ended: true; readonly standing: PaymentEnding }
  | { readonly ended: false; readonly standing: 'waiting' | 'declined' | 'pending' }
);

export function newsOf({ state, payment }: Pick<Data<'payment.status'>, 'state' | 'payment'>): PaymentNews {
  const { reason } = payment;
  const ending = (standing: PaymentEnding): PaymentNews => ({ ended: true, standing, reason });
  if (state === 'COMPLETED') return ending('paid');
  if (payment.state === 'REFUNDING' || payment.state === 'REFUNDED') return ending('refunded');
  // The provider may have money that has bought nothing yet. A state that we do not know never counts as an ending.
  const pending = !isAmong(['WAITING', 'DECLINED', 'CLOSED'], payment.state);
  if (state === 'EXPIRED') return ending(pending ? 'late' : 'expired');
  // A reason means that the provider ended it, not the member.
  if (state === 'CANCELLED' && payment.state === 'CLOSED' && reason) return ending('failed');
  if (state === 'CANCELLED') return ending(pending ? 'late' : 'cancelled');
  if (state !== 'RESERVED') return { ended: false, standing: 'pending', reason };
  if (payment.state === 'CLOSED') return ending('failed');
  const unpaid = payment.state === 'DECLINED' ? 'declined' : 'waiting';
  return { ended: false, standing: pending ? 'pending' : unpaid, reason };
}

export const paymentOperations = {
  /** Shows the payment page. For a card it lasts until its window closes; nobody knows when a browser's tab does. */
  'payment.open': operation(byReference.extend({ method: providerMethod })).returns<'closed' | 'inBrowser'>(),
  'payment.close': operation(byReference).returns<null>(),
  /** Asks the marketplace. When it says `paid`, the books are already up to date. */
  'payment.check': operation(byReference).returns<PaymentNews>(),
  /** The window has stopped watching, so the ending will come as a notice. */
  'payment.leave': operation(byReference).returns<null>(),
};

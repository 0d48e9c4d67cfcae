import { z } from 'zod';
import { text } from '../rules/fields.ts';
import { byReference, paymentMethod, purchase } from './buying.ts';
import { growing } from './growth.ts';
import type { Routes } from './route.ts';
import { wireText } from './wire.ts';

/** The methods that go through an outside provider. */
export const providerMethod = paymentMethod.exclude(['smart_amount']);
export type ProviderMethod = z.output<typeof providerMethod>;

/** A `DECLINED` payment can be tried again. A `CLOSED` one ended with its reservation, and nothing was collected. */
const paymentState = z.enum(['WAITING', 'DECLINED', 'PENDING', 'PAID', 'REFUNDING', 'REFUNDED', 'CLOSED']);
export type PaymentState = z.output<typeof paymentState>;

const paymentStatus = purchase.extend({
  payment: z.object({ state: growing(paymentState), reason: wireText.nullable() }),
});
/** As the server writes it. */
export type PaymentStatus = z.output<typeof paymentStatus> & { payment: { state: PaymentState } };

export const paymentRoutes = {
  'payment.ticket': {
    method: 'POST',
    path: '/paintings/purchase/ticket',
    summary: 'Get a link to the payment page, good for one use within 2 minutes',
    access: 'verified',
    input: byReference,
    /** Relative to the marketplace's origin, and starting with `/pay/`. */
    data: z.object({ path: z.string().regex(/^\/pay\/[\da-f]+$/) }),
  },
  'payment.status': {
    method: 'POST',
    path: '/paintings/purchase/status',
    summary: 'Ask the provider about a card or PayPal payment, and complete the purchase if it is paid',
    access: 'verified',
    window: 'call',
    input: byReference,
    data: paymentStatus,
  },
  'payment.order': {
    method: 'POST',
    path: '/paintings/order',
    summary: 'Have an approved payment captured and checked now. Nothing in the request counts as proof',
    access: 'verified',
    input: z.object({
      /** The purchase's reference, or the provider's id for its payment. */
      order_id: text.min(1).max(255),
      paypal_payment_id: text.max(255).nullish(),
      paypal_object: z.unknown().optional(),
      payment_method: providerMethod.optional(),
    }),
    data: paymentStatus,
  },
} as const satisfies Routes;

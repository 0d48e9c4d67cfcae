import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { codeSent, phoneCodeMessage } from './accounts.ts';
import { growing } from './growth.ts';
import type { Routes } from './route.ts';
import { wireAmount, wireInstant, wireMarket, wireMoney, wireRate } from './wire.ts';

/** `smart_amount` is the wallet. */
export const paymentMethod = z.enum(['card', 'paypal', 'smart_amount'], rule('selectMethod'));
export type PaymentMethod = z.output<typeof paymentMethod>;

const purchaseOrder = z
  .object({
    painting_id: field.id,
    total_part: field.partCount,
    payment_method: paymentMethod,
    /** Another holder to name on the certificate. The parts stay in the purchaser's account. */
    owner: field.personName.nullish(),
    accept_responsibility: z.boolean().optional(),
    /** Refuses a total above this, in the account currency. */
    max_total: wireAmount.optional(),
  })
  .refine((order) => !order.owner || order.accept_responsibility === true, {
    ...rule('acknowledge'),
    path: ['accept_responsibility'],
  });

/** Some parts at one price, in the listing currency. */
export const priceLevel = z.object({ price: wireMoney, total_part: z.int() });
export type PriceLevel = z.output<typeof priceLevel>;
export type PurchaseOrder = z.output<typeof purchaseOrder>;

const quote = z.object({
  painting_id: z.string(),
  total_part: z.int(),
  payment_method: growing(paymentMethod),
  market: wireMarket,
  /** `part_price`, the average, and `amount` and `fee` are in the listing currency. */
  part_price: wireMoney,
  /** What makes up `amount`, cheapest first. */
  fills: z.array(priceLevel),
  owner: z.string().nullable(),
  amount: wireMoney,
  fee: wireMoney,
  /** What the member pays, in the account currency: amount and fee, converted once. */
  total_amount: wireMoney,
  /** Null when nothing is converted. */
  rate: wireRate.nullable(),
});
export type Quote = z.output<typeof quote>;

export const purchase = quote.extend({
  reference_id: z.string(),
  state: growing(z.enum(['RESERVED', 'COMPLETED', 'CANCELLED', 'EXPIRED'])),
  expires_at: wireInstant,
});
export type Purchase = z.output<typeof purchase>;

export const byReference = z.object({ reference_id: field.reference });

export const buyingRoutes = {
  'purchase.quote': {
    method: 'POST',
    path: '/paintings/validate',
    summary: 'Check and price a purchase, changing nothing',
    access: 'verified',
    window: 'call',
    input: purchaseOrder,
    data: quote,
  },
  'purchase.reserve': {
    method: 'POST',
    path: '/paintings/purchase',
    summary: 'Reserve parts for 10 minutes at a frozen price, fee and rate',
    access: 'verified',
    window: 'call',
    idempotent: true,
    addsNoRow: true,
    input: purchaseOrder,
    /** A wallet purchase also holds its money and sends an SMS code. */
    data: purchase.extend({
      code: codeSent.nullable(),
      /** For a card only. Null in practice, and while the provider cannot be reached. Never shown to the window. */
      stripe_publishable_key: z.string().nullish(),
      payment_client_secret: z.string().nullish(),
    }),
    message: { en: 'Your parts are reserved.', fr: 'Vos parts sont réservées.' },
  },
  'purchase.detail': {
    method: 'GET',
    path: '/paintings/purchase/detail',
    summary: 'One of the member’s purchases or reservations, as it stands',
    access: 'verified',
    input: byReference,
    data: purchase,
  },
  'purchase.resume': {
    method: 'POST',
    path: '/paintings/purchase/resume',
    summary: 'Take up an open reservation; for the wallet, send a new code unless one was just sent',
    access: 'verified',
    window: 'call',
    input: byReference,
    data: purchase.extend({ code: codeSent.nullable() }),
  },
  'purchase.resendCode': {
    method: 'POST',
    path: '/paintings/purchase/resend',
    summary: 'Send a new code for a wallet purchase',
    access: 'verified',
    window: 'call',
    input: byReference,
    data: codeSent,
    message: phoneCodeMessage,
  },
  'purchase.confirm': {
    method: 'POST',
    path: '/paintings/purchase/confirm',
    summary: 'Complete a wallet purchase with its SMS code',
    access: 'verified',
    window: 'call',
    idempotent: true,
    input: byReference.extend({ code: field.code }),
    data: purchase,
    message: {
      en: 'Your purchase is complete.',
      fr: 'Votre achat est terminé.',
    },
  },
  'purchase.cancel': {
    method: 'POST',
    path: '/paintings/purchase/cancel',
    summary: 'Give up a reservation',
    access: 'verified',
    window: 'call',
    idempotent: true,
    addsNoRow: true,
    input: byReference,
    data: purchase,
  },
} as const satisfies Routes;

import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import { randomHex } from '#server/platform/random.ts';
import { parseDecimal, writeDecimal } from '#shared/money/decimal.ts';
import { isoCode } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { problemText } from '../problems.ts';
import {
  MerchantRefusal,
  ProviderError,
  type Charge,
  type CheckOptions,
  type Observation,
  type Refund,
  type RefundOrder,
} from '../provider.ts';
import { callPayPal, isRefused, PayPalRefusal } from './api.ts';
import { fundsOf } from './funds.ts';
import { readReports } from './reports.ts';
import { captureShape, refundShape, type Capture, type PayPalRefund } from './shapes.ts';

export const paymentFailed: Text = {
  en: 'The payment ran into an error. Try again.',
  fr: 'Une erreur est survenue lors du paiement. Veuillez réessayer.',
};

const notYetCleared: Text = {
  en: 'PayPal has not cleared this payment yet.',
  fr: 'PayPal n’a pas encore validé ce paiement.',
};

const denied: Text = {
  en: 'PayPal refused this payment, and nothing was collected.',
  fr: 'PayPal a refusé ce paiement, et rien n’a été encaissé.',
};

/** The payer can mend these in PayPal's window. */
const TRY_AGAIN = [
  'INSTRUMENT_DECLINED',
  'CARD_EXPIRED',
  'PAYER_ACTION_REQUIRED',
  'REDIRECT_PAYER_FOR_ALTERNATE_FUNDING',
];
/** These are final, and about the payer alone. Any other refusal is for the operator to look into. */
const PAYER_BARRED = [
  'PAYER_ACCOUNT_LOCKED_OR_CLOSED',
  'PAYER_ACCOUNT_RESTRICTED',
  'PAYER_CANNOT_PAY',
  'MAX_NUMBER_OF_PAYMENT_ATTEMPTS_EXCEEDED',
];
/** A capture that is pending for one of these reasons waits for the operator, not for the payer's bank. */
const WAITS_FOR_MERCHANT = new Set<string | undefined>([
  'INTERNATIONAL_WITHDRAWAL',
  'RECEIVING_PREFERENCE_MANDATES_MANUAL_ACTION',
  'UNILATERAL',
  'VERIFICATION_REQUIRED',
]);

const COLLECTED = new Set(['COMPLETED', 'PARTIALLY_REFUNDED', 'REFUNDED', 'PENDING']);

const paymentsShape = z.object({
  captures: z.array(captureShape).optional(),
  refunds: z.array(refundShape).optional(),
});

const orderShape = z.object({
  id: z.string(),
  status: z.string(),
  purchase_units: z.array(z.object({ payments: paymentsShape.optional() })).optional(),
});
type Order = z.output<typeof orderShape>;

const orderPath = (id: string): string => `/v2/checkout/orders/${encodeURIComponent(id)}`;
const isDenied = ({ status }: { status: string }): boolean => status === 'DECLINED' || status === 'FAILED';

function captureOf(order: Order): Capture | undefined {
  const captures = order.purchase_units?.[0]?.payments?.captures ?? [];
  return captures.find((capture) => !isDenied(capture)) ?? captures[0];
}

/** A COMPLETED order proves nothing: only its capture says whether money came, and how much. */
async function observe(
  context: Context,
  order: Order,
  { paid, reports }: CheckOptions,
): Promise<Observation> {
  const capture = captureOf(order);
  if (!capture) return { status: order.status === 'VOIDED' ? 'CLOSED' : 'WAITING' };
  // A capture that had completed can read PENDING again while it is disputed.
  if (capture.status === 'PENDING' && !paid) {
    const cause = capture.status_details?.reason;
    const problem = WAITS_FOR_MERCHANT.has(cause)
      ? problemText('captureHeld', { id: capture.id, cause: String(cause) })
      : undefined;
    return { status: 'PENDING', reason: notYetCleared, problem };
  }
  if (isDenied(capture)) {
    return order.status === 'COMPLETED' || order.status === 'VOIDED'
      ? { status: 'CLOSED', reason: denied }
      : { status: 'DECLINED', reason: paymentFailed };
  }
  const cents = capture.amount && parseDecimal(capture.amount.value, 2);
  if (!COLLECTED.has(capture.status) || !capture.amount || cents === undefined)
    throw new ProviderError(`PayPal’s capture ${capture.id} (${capture.status}) cannot be read`);
  const collected = { cents, currency: capture.amount.currency_code };
  const refunds = order.purchase_units?.[0]?.payments?.refunds ?? [];
  return {
    status: 'PAID',
    collected,
    funds: fundsOf(capture, collected, refunds, await readReports(context, reports)),
  };
}

/** PayPal said no, rather than not now. */
function isFinal(error: unknown): error is PayPalRefusal {
  return error instanceof PayPalRefusal && [400, 401, 403, 422].includes(error.status);
}

export async function createOrder(context: Context, { reference, total }: Charge): Promise<string> {
  const amount = { currency_code: isoCode(total.currency), value: writeDecimal(total.cents, 2) };
  const json = JSON.stringify({
    intent: 'CAPTURE',
    // PayPal collects once for each invoice id, even if two orders carry it.
    purchase_units: [{ amount, custom_id: reference, invoice_id: reference }],
    payment_source: {
      paypal: {
        experience_context: {
          user_action: 'PAY_NOW',
          shipping_preference: 'NO_SHIPPING',
          payment_method_preference: 'IMMEDIATE_PAYMENT_REQUIRED',
        },
      },
    },
  });
  const post = { json, requestId: `order-${reference}` };
  const order = await callPayPal(context, '/v2/checkout/orders', orderShape, post).catch((error: unknown) => {
    throw isFinal(error) ? new MerchantRefusal(error.message) : error;
  });
  return order.id;
}

async function captureOrder(context: Context, id: string, options: CheckOptions): Promise<Observation> {
  // A new request id each time, or a decline would be replayed. An order cannot be captured twice in any case.
  const post = { json: '{}', requestId: `capture-${id}-${randomHex(context.random, 16)}` };
  let order: Order;
  try {
    order = await callPayPal(context, `${orderPath(id)}/capture`, orderShape, post);
  } catch (error) {
    if (isRefused(error, 'ORDER_ALREADY_CAPTURED', 'ORDER_NOT_APPROVED', 'ORDER_COMPLETION_IN_PROGRESS'))
      return checkOrder(context, id, { ...options, capture: false });
    if (isRefused(error, ...TRY_AGAIN)) return { status: 'DECLINED', reason: paymentFailed };
    if (isRefused(error, ...PAYER_BARRED)) return { status: 'REFUSED', reason: denied };
    if (isFinal(error)) return { status: 'REFUSED', problem: error.problem };
    throw error;
  }
  return observe(context, order, options);
}

export async function checkOrder(context: Context, id: string, options: CheckOptions): Promise<Observation> {
  const order = await callPayPal(context, orderPath(id), orderShape).catch((error: unknown) => {
    // PayPal forgets an order that nobody captured.
    if (isRefused(error, 'INVALID_RESOURCE_ID', 'RESOURCE_NOT_FOUND')) return undefined;
    throw error;
  });
  if (!order) return { status: 'CLOSED' };
  if (order.status !== 'APPROVED') return observe(context, order, options);
  // An order stays approved after a decline, and each new capture would try the same card again.
  if (options.declined) return { status: 'DECLINED', reason: paymentFailed };
  return options.capture ? captureOrder(context, id, options) : observe(context, order, options);
}

function toRefund({ id, status }: PayPalRefund): Refund {
  if (status === 'COMPLETED') return { id, status: 'DONE' };
  return { id, status: status === 'FAILED' || status === 'CANCELLED' ? 'FAILED' : 'PENDING' };
}

export async function readRefund(context: Context, id: string): Promise<Refund> {
  return toRefund(await callPayPal(context, `/v2/payments/refunds/${encodeURIComponent(id)}`, refundShape));
}

export async function refundOrder(
  context: Context,
  id: string,
  { attempt, owed }: RefundOrder,
): Promise<Refund> {
  const capture = captureOf(await callPayPal(context, orderPath(id), orderShape));
  if (!capture?.amount) throw new ProviderError(`PayPal’s order ${id} has no capture to refund`);
  const path = `/v2/payments/captures/${encodeURIComponent(capture.id)}/refund`;
  const amount = { currency_code: capture.amount.currency_code, value: writeDecimal(owed, 2) };
  const post = { json: JSON.stringify({ amount }), requestId: `refund-${capture.id}-${attempt}` };
  try {
    return toRefund(await callPayPal(context, path, refundShape, post));
  } catch (error) {
    // Such as an empty balance. No refund was made, and the next attempt needs a request id of its own.
    if (error instanceof PayPalRefusal && error.status === 422)
      return { id: capture.id, status: 'FAILED', problem: error.problem };
    throw error;
  }
}

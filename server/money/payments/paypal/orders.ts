import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import { randomHex } from '#server/platform/random.ts';
import { parseDecimal, writeDecimal } from '#shared/money/decimal.ts';
import { isoCode } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { ProviderError, type Charge, type CheckOptions, type Observation, type Refund } from '../provider.ts';
import { callPayPal, isRefused, PayPalRefusal } from './api.ts';

export const paymentFailed: Text = {
  en: 'An error occurred during the payment process. Please try again.',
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

/** In place of a refund's id, when the money had already gone back without us. */
const REFUNDED_ELSEWHERE = 'elsewhere';

const captureShape = z.object({
  id: z.string(),
  status: z.string(),
  amount: z.object({ currency_code: z.string(), value: z.string() }).optional(),
});

const orderShape = z.object({
  id: z.string(),
  status: z.string(),
  purchase_units: z
    .array(z.object({ payments: z.object({ captures: z.array(captureShape).optional() }).optional() }))
    .optional(),
});
type Order = z.output<typeof orderShape>;

const refundShape = z.object({ id: z.string(), status: z.string() });

const orderPath = (id: string): string => `/v2/checkout/orders/${encodeURIComponent(id)}`;
const isDenied = ({ status }: { status: string }): boolean => status === 'DECLINED' || status === 'FAILED';

function captureOf(order: Order): z.output<typeof captureShape> | undefined {
  const captures = order.purchase_units?.[0]?.payments?.captures ?? [];
  return captures.find((capture) => !isDenied(capture)) ?? captures[0];
}

/** A COMPLETED order proves nothing: only its capture says whether money came, and how much. */
function observe(order: Order): Observation {
  const capture = captureOf(order);
  if (!capture) return { status: order.status === 'VOIDED' ? 'CLOSED' : 'WAITING' };
  if (capture.status === 'PENDING') return { status: 'PENDING', reason: notYetCleared };
  if (isDenied(capture)) {
    return order.status === 'COMPLETED' || order.status === 'VOIDED'
      ? { status: 'CLOSED', reason: denied }
      : { status: 'DECLINED', reason: paymentFailed };
  }
  const withdrawn = capture.status === 'REFUNDED' || capture.status === 'REVERSED';
  const kept = capture.status === 'COMPLETED' || capture.status === 'PARTIALLY_REFUNDED';
  const cents = capture.amount && parseDecimal(capture.amount.value, 2);
  if (!(withdrawn || kept) || !capture.amount || cents === undefined)
    throw new ProviderError(`PayPal’s capture ${capture.id} (${capture.status}) cannot be read`);
  const collected = { cents, currency: capture.amount.currency_code };
  return { status: 'PAID', collected, ...(withdrawn && { funds: 'WITHDRAWN' }) };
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
  return (await callPayPal(context, '/v2/checkout/orders', orderShape, post)).id;
}

async function captureOrder(context: Context, id: string): Promise<Observation> {
  // A new request id each time, or a decline would be replayed. An order cannot be captured twice in any case.
  const post = { json: '{}', requestId: `capture-${id}-${randomHex(context.random, 16)}` };
  try {
    return observe(await callPayPal(context, `${orderPath(id)}/capture`, orderShape, post));
  } catch (error) {
    if (isRefused(error, 'ORDER_ALREADY_CAPTURED', 'ORDER_NOT_APPROVED'))
      return checkOrder(context, id, { capture: false });
    if (error instanceof PayPalRefusal && error.status === 422)
      return { status: 'DECLINED', reason: paymentFailed };
    throw error;
  }
}

export async function checkOrder(
  context: Context,
  id: string,
  { capture, declined }: CheckOptions,
): Promise<Observation> {
  const order = await callPayPal(context, orderPath(id), orderShape).catch((error: unknown) => {
    // PayPal forgets an order that nobody captured.
    if (isRefused(error, 'INVALID_RESOURCE_ID', 'RESOURCE_NOT_FOUND')) return undefined;
    throw error;
  });
  if (!order) return { status: 'CLOSED' };
  if (order.status !== 'APPROVED') return observe(order);
  // An order stays approved after a decline, and each new capture would try the same card again.
  if (declined) return { status: 'DECLINED', reason: paymentFailed };
  return capture ? captureOrder(context, id) : observe(order);
}

function toRefund({ id, status }: z.output<typeof refundShape>): Refund {
  if (status === 'COMPLETED') return { id, status: 'DONE' };
  return { id, status: status === 'FAILED' || status === 'CANCELLED' ? 'FAILED' : 'PENDING' };
}

export async function readRefund(context: Context, id: string): Promise<Refund> {
  if (id === REFUNDED_ELSEWHERE) return { id, status: 'DONE' };
  return toRefund(await callPayPal(context, `/v2/payments/refunds/${encodeURIComponent(id)}`, refundShape));
}

/** Gives back what is left of an order's capture. */
export async function refundOrder(context: Context, id: string, attempt: number): Promise<Refund> {
  const capture = captureOf(await callPayPal(context, orderPath(id), orderShape));
  if (!capture) throw new ProviderError(`PayPal’s order ${id} has no capture to refund`);
  const path = `/v2/payments/captures/${encodeURIComponent(capture.id)}/refund`;
  const post = { json: '{}', requestId: `refund-${capture.id}-${attempt}` };
  try {
    return toRefund(await callPayPal(context, path, refundShape, post));
  } catch (error) {
    if (isRefused(error, 'CAPTURE_FULLY_REFUNDED')) return { id: REFUNDED_ELSEWHERE, status: 'DONE' };
    // Such as an empty balance. No refund was made, and the next attempt needs a request id of its own.
    if (error instanceof PayPalRefusal && error.status === 422)
      return { id: capture.id, status: 'FAILED', problem: error.message };
    throw error;
  }
}

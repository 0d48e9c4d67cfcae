import type { Context } from '#server/platform/context.ts';
import { isoCode } from '#shared/money/money.ts';
import type { Provider } from '../provider.ts';
import { checkOrder, createOrder, paymentFailed, readRefund, refundOrder } from './orders.ts';
import { readWebhook } from './webhooks.ts';

const HOSTS = ['https://*.paypal.com', 'https://*.paypalobjects.com', 'https://*.venmo.com'];

const sources = {
  'script-src': HOSTS,
  'style-src': HOSTS,
  'connect-src': HOSTS,
  'frame-src': HOSTS,
  'child-src': HOSTS,
  'img-src': HOSTS,
};

export function paypalProvider(context: Context): Provider | undefined {
  const { PAYPAL_CLIENT_ID: clientId, PAYPAL_API_URL } = context.config.env;
  if (!clientId) return undefined;
  const environment = new URL(PAYPAL_API_URL).hostname.endsWith('.sandbox.paypal.com')
    ? 'sandbox'
    : 'production';
  return {
    name: 'paypal',
    create: (charge) => createOrder(context, charge),
    check: ({ id }, options) => checkOrder(context, id, options),
    // An order cannot be cancelled, and need not be: approving it moves no money unless this server captures it.
    cancel: () => Promise.resolve(),
    refund: (charge, order) =>
      order.id === null ? refundOrder(context, charge.id, order) : readRefund(context, order.id),
    checkout: ({ id, total }, language) =>
      Promise.resolve({
        script: 'paypal.js',
        data: {
          clientId,
          environment,
          orderId: id,
          currency: isoCode(total.currency),
          failed: paymentFailed[language],
        },
        sources,
      }),
    readWebhook: (body, headers) => readWebhook(context, body, headers),
  };
}

import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const account = {
  PAYPAL_CLIENT_ID: 'client-id',
  PAYPAL_CLIENT_SECRET: 'client-secret',
  PAYPAL_WEBHOOK_ID: 'WEBHOOK1',
};

/** Where the page asks for PayPal's script. */
const PAYPAL_SCRIPT_URL = 'https://www.paypal.com/sdk/js*';

/** Where `paypalScript` reports an approval. The page's policy lets it reach no other host. */
const APPROVAL_URL = 'https://www.paypal.com/stand-in/approve';

/** Stands in for PayPal's script: a "PayPal" button, then the choices that a payer has in PayPal's own window. */
const paypalScript = `
window.paypal = {
  query: Object.fromEntries(new URL(document.currentScript.src).searchParams),
  Buttons: (options) => ({
    async render(container) {
      const button = (textContent, onclick) => Object.assign(document.createElement('button'), { textContent, onclick });
      const start = () => container.replaceChildren(button('PayPal', open));
      async function open() {
        const orderID = await options.createOrder({}, {});
        const approve = (outcome) => async () => {
          start();
          await fetch('${APPROVAL_URL}?' + new URLSearchParams({ orderID, outcome }), { mode: 'no-cors' });
          await options.onApprove({ orderID }, { restart: open });
        };
        container.replaceChildren(
          button('Approve', approve('COMPLETED')),
          button('Approve with a declined card', approve('INSTRUMENT_DECLINED')),
          button('Approve with an eCheck', approve('PENDING')),
          button('Close PayPal', () => (start(), options.onCancel?.({ orderID }, {}))),
          button('Break PayPal', () => (start(), options.onError(new Error('Broken')))),
        );
      }
      start();
    },
  }),
};`;

const refusal = (status, issue) => [status, { name: 'ERROR', debug_id: 'debug1', details: [{ issue }] }];

/** All that Payments v2 lists. A reversal has none of its own. */
const CAPTURE_STATUSES = ['COMPLETED', 'DECLINED', 'PARTIALLY_REFUNDED', 'PENDING', 'REFUNDED', 'FAILED'];

const centsOf = ({ value }) => Math.round(Number(value) * 100);
const amountOf = (cents, { amount: { currency_code } }) => ({
  currency_code,
  value: (cents / 100).toFixed(2),
});

const signatureOf = (transmission, time, webhookId, body) =>
  createHmac('sha256', 'known to PayPal alone')
    .update([transmission, time, webhookId, body].join('|'))
    .digest('base64');

/** Stands in for PayPal's tokens, Orders v2, Payments v2, Disputes v1 and webhook verification, on loopback. */
export async function startPayPal() {
  const state = {
    orders: [],
    refunds: [],
    disputes: [],
    /** What PayPal keeps of each capture, in cents. */
    fee: 0,
    /** The HTTP status and issue with which it refuses each call that matches. */
    refusal: undefined as { call: RegExp; status: number; issue: string } | undefined,
    /** `METHOD path` of each request. */
    requests: [],
    /** Clear it to revoke them. */
    tokens: new Set(),
    down: false,
    /** The next request whose path matches is carried out, and its reply is lost. */
    loseReplyTo: undefined as RegExp | undefined,
    /** Runs just before a capture is looked at. */
    beforeCapture: undefined as (() => unknown) | undefined,
    /** A refund's status, or the issue that refuses it. */
    refundOutcome: 'COMPLETED',
  };
  const replies = new Map();
  const approvals = new Map();
  let [events, changes] = [0, 0];
  /** Each change comes a second after the last. */
  const nextTime = () => new Date(Date.parse('2026-03-10T09:00:00Z') + ++changes * 1000).toISOString();

  const orderNamed = (name) =>
    state.orders.findLast(({ id, purchase_units }) => [id, purchase_units[0].custom_id].includes(name));
  const captureOf = (order) => order.purchase_units[0].payments?.captures[0];
  const captureNamed = (id) => state.orders.map(captureOf).find((capture) => capture?.id === id);

  function capture(order) {
    if (order.status === 'COMPLETED') return refusal(422, 'ORDER_ALREADY_CAPTURED');
    if (order.status !== 'APPROVED') return refusal(422, 'ORDER_NOT_APPROVED');
    const { outcome, amount } = approvals.get(order.id);
    if (!CAPTURE_STATUSES.includes(outcome)) return refusal(422, outcome);
    const [unit] = order.purchase_units;
    const made = {
      id: `CAPTURE${order.id}`,
      status: outcome,
      amount: { ...unit.amount, ...amount },
      custom_id: unit.custom_id,
      supplementary_data: { related_ids: { order_id: order.id } },
    };
    if (outcome === 'COMPLETED')
      Object.assign(made, {
        seller_receivable_breakdown: { gross_amount: made.amount, paypal_fee: amountOf(state.fee, made) },
      });
    unit.payments = { captures: [made] };
    order.status = 'COMPLETED';
    return [201, order];
  }

  /** The resource of a refund, and of a reversal. */
  function refundResource(id, captured, status, cents, feeReturned = 0) {
    const amount = amountOf(cents, captured);
    return {
      id,
      status,
      amount,
      seller_payable_breakdown: { gross_amount: amount, paypal_fee: amountOf(feeReturned, captured) },
      create_time: nextTime(),
      links: [{ rel: 'up', href: `${url}/v2/payments/captures/${captured.id}` }],
    };
  }

  function refund(captured, status, cents = centsOf(captured.amount), feeReturned = 0) {
    if (captured.status === 'PENDING') return refusal(422, 'PENDING_CAPTURE');
    if (captured.status === 'REFUNDED') return refusal(422, 'CAPTURE_FULLY_REFUNDED');
    if (status.startsWith('REFUND_')) return refusal(422, status);
    const made = refundResource(`REFUND${state.refunds.length + 1}`, captured, status, cents, feeReturned);
    state.refunds.push(made);
    const { payments } = orderNamed(captured.custom_id).purchase_units[0];
    payments.refunds = [...(payments.refunds ?? []), made];
    const gone = payments.refunds.reduce(
      (sum, each) => sum + (each.status === 'COMPLETED' ? centsOf(each.amount) : 0),
      0,
    );
    if (status === 'COMPLETED')
      captured.status = gone < centsOf(captured.amount) ? 'PARTIALLY_REFUNDED' : 'REFUNDED';
    return [201, made];
  }

  /** Each step returns what its webhook would carry. */
  function dispute(captured, cents) {
    const made = {
      dispute_id: `PP-D-${state.disputes.length + 1}`,
      disputed_transactions: [{ seller_transaction_id: captured.id }],
      dispute_amount: amountOf(cents, captured),
      status: 'UNDER_REVIEW',
      update_time: nextTime(),
    };
    state.disputes.push(made);
    const money_movements = [];
    const change = (fields) => structuredClone(Object.assign(made, fields, { update_time: nextTime() }));
    return {
      opened: structuredClone(made),
      move(type, reason, moved = cents) {
        money_movements.push({ affected_party: 'SELLER', type, reason, amount: amountOf(moved, captured) });
        return change({ money_movements });
      },
      resolve: (outcome_code) => change({ status: 'RESOLVED', dispute_outcome: { outcome_code } }),
    };
  }

  function create(body) {
    const order = JSON.parse(body);
    const { value, currency_code } = order.purchase_units[0].amount;
    if (order.intent !== 'CAPTURE' || !/^\d+\.\d\d$/.test(value) || !/^(EUR|USD)$/.test(currency_code))
      return refusal(400, 'INVALID_PARAMETER_VALUE');
    state.orders.push({ ...order, id: `ORDER${state.orders.length + 1}`, status: 'PAYER_ACTION_REQUIRED' });
    return [200, state.orders.at(-1)];
  }

  function verify(body) {
    const { transmission_id, transmission_time, transmission_sig, webhook_id } = JSON.parse(body);
    const event = /"webhook_event":(.*)\}$/s.exec(body)?.[1];
    const signed = transmission_sig === signatureOf(transmission_id, transmission_time, webhook_id, event);
    return [200, { verification_status: signed ? 'SUCCESS' : 'FAILURE' }];
  }

  async function route(call, body) {
    if (state.refusal?.call.test(call)) return refusal(state.refusal.status, state.refusal.issue);
    if (call === 'POST /v2/checkout/orders') return create(body);
    if (call === 'POST /v1/notifications/verify-webhook-signature') return verify(body);
    const [method, , , kind, id, action] = call.split('/');
    const found = {
      orders: orderNamed(id),
      captures: captureNamed(id),
      refunds: state.refunds.find((each) => each.id === id),
      disputes: state.disputes.find((each) => each.dispute_id === id),
    }[kind];
    if (!found) return refusal(404, 'INVALID_RESOURCE_ID');
    if (method.startsWith('GET')) return [200, found];
    if (action === 'refund') return refund(found, state.refundOutcome, centsOf(JSON.parse(body).amount));
    await state.beforeCapture?.();
    return capture(found);
  }

  async function answer(call, headers, body) {
    if (state.down) return [503, 'Service Unavailable'];
    if (call === 'POST /v1/oauth2/token') {
      const basic = `Basic ${btoa(`${account.PAYPAL_CLIENT_ID}:${account.PAYPAL_CLIENT_SECRET}`)}`;
      if (headers.authorization !== basic || body !== 'grant_type=client_credentials')
        return [401, { error: 'invalid_client' }];
      const access_token = `token-${state.requests.length}`;
      state.tokens.add(access_token);
      return [200, { access_token, expires_in: 32_400 }];
    }
    if (!state.tokens.has(headers.authorization?.replace('Bearer ', '')))
      return [401, { error: 'invalid_token' }];
    const requestId = headers['paypal-request-id'];
    if (!requestId)
      return call.startsWith('POST /v2') ? refusal(400, 'PAYPAL_REQUEST_ID_REQUIRED') : route(call, body);
    // Refusals are replayed too, the stricter reading of PayPal's rule.
    if (!replies.has(requestId))
      replies.set(
        requestId,
        route(call, body).then((reply) => structuredClone(reply)),
      );
    return replies.get(requestId);
  }

  const server = createServer((request, response) => {
    const call = `${request.method} ${request.url}`;
    state.requests.push(call);
    void text(request).then(async (body) => {
      const [status, json] = await answer(call, request.headers, body);
      if (!state.loseReplyTo?.test(call))
        return response.writeHead(status, { connection: 'close' }).end(JSON.stringify(json));
      state.loseReplyTo = undefined;
      return response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** The payer approves. `outcome` is the coming capture's status, or the issue that refuses it; `amount` alters it. */
  function approve(name, outcome = 'COMPLETED', amount = {}) {
    const order = orderNamed(name);
    approvals.set(order.id, { outcome, amount });
    if (order.status !== 'COMPLETED') order.status = 'APPROVED';
  }

  // Each `name` is an order's id or a purchase's reference.
  return Object.assign(state, {
    env: { ...account, PAYPAL_API_URL: url },
    order: orderNamed,
    captureOf: (name) => captureOf(orderNamed(name)),
    approve,
    /** As another node of the server would. */
    capture: (name) => capture(orderNamed(name)),
    /** A refund from the merchant's dashboard. It returns what the webhook would carry. */
    refund: (name, cents?, feeReturned?) =>
      refund(captureOf(orderNamed(name)), 'COMPLETED', cents, feeReturned)[1],
    /** What `PAYMENT.CAPTURE.REVERSED` would carry. Neither the order nor the capture shows it. */
    reversal: (name, cents) =>
      refundResource(`REVERSAL${changes}`, captureOf(orderNamed(name)), 'COMPLETED', cents),
    dispute: (name, cents) => dispute(captureOf(orderNamed(name)), cents),

    /** A signed webhook request, for `fetch`. */
    webhook(event_type, resource) {
      events += 1;
      const body = JSON.stringify({ id: `WH-${events}`, event_type, summary: 'Payé', resource }, null, 1);
      const [transmission, time] = [`transmission-${events}`, '2026-03-10T09:00:00Z'];
      const headers = {
        'content-type': 'application/json',
        'paypal-auth-algo': 'SHA256withRSA',
        'paypal-cert-url': `${url}/v1/notifications/certs/CERT1`,
        'paypal-transmission-id': transmission,
        'paypal-transmission-time': time,
        'paypal-transmission-sig': signatureOf(transmission, time, account.PAYPAL_WEBHOOK_ID, body),
      };
      return { method: 'POST', headers, body };
    },

    /** Answers for PayPal's site in a Playwright page or context, so that nothing leaves the machine. */
    async intercept(browser) {
      await browser.route(PAYPAL_SCRIPT_URL, (request) =>
        request.fulfill({ contentType: 'text/javascript', body: paypalScript }),
      );
      await browser.route(`${APPROVAL_URL}*`, (request) => {
        const query = new URL(request.request().url()).searchParams;
        approve(query.get('orderID'), query.get('outcome'));
        return request.fulfill({ body: '' });
      });
    },

    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  });
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Stripe } from 'stripe';
import { verificationSessions } from './stripe-identity.ts';

/** Stripe's own test numbers, and one of ours that stays `processing`. */
export const cards = {
  good: '4242424242424242',
  declined: '4000000000000002',
  insufficient: '4000000000009995',
  threeDSecure: '4000002500003155',
  slow: '4000000000000911',
};

const keys = {
  STRIPE_SECRET_KEY: 'sk_test_standin',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_standin',
  STRIPE_WEBHOOK_SECRET: 'whsec_standin',
};

/** Stands in for js.stripe.com: a "Card number" field, and a "3-D Secure" dialog with "Complete" and "Fail". */
const stripeScript = `
window.Stripe = (key) => {
  const field = Object.assign(document.createElement('input'), { ariaLabel: 'Card number' });
  const post = async (secret, action, fields) => {
    const url = 'https://api.stripe.com/v1/payment_intents/' + secret.split('_secret_')[0] + '/' + action;
    const body = new URLSearchParams({ ...fields, key, client_secret: secret });
    return (await fetch(url, { method: 'POST', body })).json();
  };
  const challenge = () => new Promise((resolve) => {
    const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: '3-D Secure' });
    for (const textContent of ['Complete', 'Fail']) {
      const onclick = () => (dialog.remove(), resolve(textContent));
      dialog.append(Object.assign(document.createElement('button'), { textContent, onclick }));
    }
    document.body.append(dialog);
    dialog.showModal();
  });
  return {
    elements: ({ clientSecret }) => ({ clientSecret, create: () => ({ on() {}, mount: (into) => into.append(field) }) }),
    async confirmPayment({ elements: { clientSecret } }) {
      if (!field.value) return { error: { type: 'validation_error', message: 'Your card number is incomplete.' } };
      let intent = await post(clientSecret, 'confirm', { card: field.value.replaceAll(' ', '') });
      if (intent.status === 'requires_action') intent = await post(clientSecret, 'authenticate', { answer: await challenge() });
      const error = intent.error ?? intent.last_payment_error;
      return error ? { error } : { paymentIntent: intent };
    },
  };
};`;

class Rejection extends Error {
  status: number;
  constructor(status, code) {
    super(code);
    this.status = status;
  }
}

function requireStatus(intent, pattern) {
  if (!pattern.test(intent.status)) throw new Rejection(400, 'payment_intent_unexpected_state');
}

function succeed(intent, changes = {}) {
  return Object.assign(
    intent,
    { status: 'succeeded', amount_received: intent.amount, last_payment_error: null },
    changes,
  );
}

function decline(intent, code, decline_code?, message = 'Your card was declined.') {
  const last_payment_error = { type: 'card_error', code, decline_code, message };
  return Object.assign(intent, { status: 'requires_payment_method', last_payment_error });
}

function confirm(intent, card) {
  requireStatus(intent, /^requires_/);
  if (card === cards.good) return succeed(intent);
  if (card === cards.insufficient)
    return decline(intent, 'card_declined', 'insufficient_funds', 'Your card has insufficient funds.');
  const status = { [cards.threeDSecure]: 'requires_action', [cards.slow]: 'processing' }[card];
  return status
    ? Object.assign(intent, { status, last_payment_error: null })
    : decline(intent, 'card_declined', 'generic_decline');
}

function authenticate(intent, passed) {
  requireStatus(intent, /^requires_action$/);
  return passed ? succeed(intent) : decline(intent, 'payment_intent_authentication_failure');
}

/**
 * Stands in for Stripe's API, on loopback. Give `env` to a market with `practice: false`. Payments are named by their
 * purchase's reference. It sends no webhook unless told to.
 */
export async function startStripe() {
  const [intents, replays, movements] = [new Map(), new Map(), new Map()];
  const state = {
    down: false,
    /** The status of the next refund. */
    refundStatus: 'succeeded',
    /** What Stripe keeps of each payment, in the account's currency. */
    fee: 0,
    /** Set it for an account that is kept in another currency than its payments. */
    conversion: undefined as { currency: string; rate: number } | undefined,
    /** The HTTP status and code with which it refuses each path that matches. */
    refusal: undefined as { path: RegExp; status: number; code: string } | undefined,
    /** Runs before each request, as `METHOD /path`; returning `'lose'` has its answer lost. */
    onRequest: (_call): unknown => undefined,
    requests: [],
    refunds: [],
    disputes: [],
    identity: verificationSessions(),
  };
  const intentOf = (reference) =>
    [...intents.values()].find(({ metadata }) => metadata.reference === reference);
  const about = (list, id) => list.filter(({ payment_intent }) => payment_intent === id);
  const refunded = (id) =>
    about(state.refunds, id).reduce(
      (cents, { status, amount }) => cents + (status === 'failed' ? 0 : amount),
      0,
    );

  /** A balance transaction for `cents` of a payment's currency. */
  function move({ currency }, cents, fee, id = `txn_${movements.size + 1}`) {
    const { conversion } = state;
    const amount = Math.round(cents * (conversion?.rate ?? 1));
    const exchange_rate = conversion?.rate ?? null;
    const made = {
      id,
      amount,
      fee,
      net: amount - fee,
      currency: conversion?.currency ?? currency,
      exchange_rate,
    };
    movements.set(id, made);
    return made;
  }

  function chargeOf(intent) {
    const { id, status, amount_received } = intent;
    const paid = `txn_${id}`;
    if (status === 'succeeded' && !movements.has(paid)) move(intent, amount_received, state.fee, paid);
    return {
      id: `ch_${id}`,
      amount_refunded: refunded(id),
      disputed: about(state.disputes, id).length > 0,
      balance_transaction: movements.has(paid) ? paid : null,
      failure_balance_transaction: null,
    };
  }

  function refund(intent, { amount = intent.amount_received - refunded(intent.id), metadata = {} } = {}) {
    requireStatus(intent, /^succeeded$/);
    if (amount === 0) throw new Rejection(400, 'charge_already_refunded');
    if (amount > intent.amount_received - refunded(intent.id)) throw new Rejection(400, 'amount_too_large');
    const made = {
      id: `re_${state.refunds.length + 1}`,
      payment_intent: intent.id,
      amount,
      currency: intent.currency,
      balance_transaction: move(intent, -amount, 0).id,
      metadata,
      status: state.refundStatus,
      ...(state.refundStatus === 'failed' && { failure_reason: 'expired_or_canceled_card' }),
    };
    state.refunds.push(made);
    return made;
  }

  function create(fields) {
    const amount = Number(fields.amount);
    if (amount < 50) throw new Rejection(400, 'amount_too_small');
    if (fields['allowed_payment_method_types[0]'] !== 'card') throw new Rejection(400, 'parameter_missing');
    const id = `pi_${intents.size + 1}`;
    const metadata = { reference: fields['metadata[reference]'] };
    intents.set(id, {
      id,
      amount,
      amount_received: 0,
      currency: fields.currency,
      client_secret: `${id}_secret_standin`,
      status: 'requires_payment_method',
      metadata,
    });
    return intents.get(id);
  }

  function answer(method, path, fields, authorization) {
    const [, , resource, id, action] = path.split('/');
    const intent = intents.get(id ?? fields.payment_intent);
    if (fields.key === keys.STRIPE_PUBLISHABLE_KEY && intent && fields.client_secret === intent.client_secret)
      return action === 'confirm'
        ? confirm(intent, fields.card)
        : authenticate(intent, fields.answer === 'Complete');
    if (authorization !== `Bearer ${keys.STRIPE_SECRET_KEY}`) throw new Rejection(401, 'api_key_invalid');
    if (state.refusal?.path.test(path)) throw new Rejection(state.refusal.status, state.refusal.code);
    if (resource === 'identity') return state.identity.answer(action, fields);
    if (resource === 'balance_transactions') return movements.get(id);
    if (resource === 'refunds' && id) return state.refunds.find((each) => each.id === id);
    if (resource === 'payment_intents' && !id) return create(fields);
    if (!intent) throw new Rejection(404, 'resource_missing');
    if (resource === 'refunds' && method === 'POST')
      return refund(intent, { amount: Number(fields.amount), metadata: { key: fields['metadata[key]'] } });
    if (resource !== 'payment_intents')
      return { object: 'list', has_more: false, data: about(state[resource], intent.id) };
    if (action === 'cancel') {
      requireStatus(intent, /^requires_/);
      intent.status = 'canceled';
    }
    return {
      ...intent,
      latest_charge: fields['expand[0]'] === 'latest_charge' ? chargeOf(intent) : `ch_${id}`,
    };
  }

  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
      const call = `${request.method} ${pathname}`;
      const key = request.headers['idempotency-key'];
      const send = (status, json) =>
        response.writeHead(status, { connection: 'close', 'access-control-allow-origin': '*' }).end(json);
      state.requests.push(call);
      try {
        if (state.down) throw new Rejection(503, 'unavailable');
        const fate = state.onRequest(call);
        const fields = Object.fromEntries(new URLSearchParams(body || search));
        const json =
          replays.get(key) ??
          JSON.stringify(answer(request.method, pathname, fields, request.headers.authorization));
        if (key) replays.set(key, json);
        if (fate === 'lose') throw new Rejection(504, 'timeout');
        send(200, json);
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        const type = error.status < 500 ? 'invalid_request_error' : 'api_error';
        // Like Stripe's, these messages can quote a key.
        const message = `${error.message} ${request.headers.authorization ?? ''}`;
        send(error.status, JSON.stringify({ error: { type, code: error.message, message } }));
      }
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  let events = 0;

  return Object.assign(state, {
    url,
    env: { ...keys, STRIPE_API_URL: url },
    intentOf,
    confirm: (reference, card = cards.good) => confirm(intentOf(reference), card),
    authenticate: (reference, passed) => authenticate(intentOf(reference), passed),
    /** Ends a payment in success; `changes` can give it another `amount_received` or `currency`. */
    succeed: (reference, changes = {}) => succeed(intentOf(reference), changes),
    /** As an operator does in Stripe's dashboard. */
    refund: (reference, amount?) => refund(intentOf(reference), { amount }),

    /** The last try fails with this `code`, as `last_payment_error`. */
    fail: (reference, code, message) => decline(intentOf(reference), code, undefined, message),

    /** Opens an inquiry about all or part of a payment, which moves no money until `withdraw`. */
    dispute(reference, amount = intentOf(reference).amount) {
      const intent = intentOf(reference);
      const dispute = {
        id: `dp_${state.disputes.length + 1}`,
        payment_intent: intent.id,
        amount,
        currency: intent.currency,
        status: 'warning_needs_response',
        balance_transactions: [],
      };
      state.disputes.push(dispute);
      const step = (status, cents, fee = 0) => {
        dispute.status = status;
        if (cents !== 0) dispute.balance_transactions.push(move(intent, cents, fee));
        return steps;
      };
      const steps = {
        withdraw: (fee = 0) => step('needs_response', -amount, fee),
        win: (feeReturned = 0) => step('won', amount, -feeReturned),
        lose: (returned = 0) => step('lost', returned),
      };
      return steps;
    },

    /** Posts a signed event to a market, and returns the HTTP status. */
    async webhook(
      market,
      type,
      reference?,
      { id = `evt_${++events}`, secret = keys.STRIPE_WEBHOOK_SECRET, ageS = 0, alter = (body) => body } = {},
    ) {
      const intent = intentOf(reference) ?? { id: 'pi_unknown' };
      const own = { payment_intent: intent, identity: state.identity.sessions.at(-1) }[type.split('.')[0]];
      const object = own ?? { id: `${id}_object`, payment_intent: intent.id };
      const payload = JSON.stringify({ id, object: 'event', type, data: { object } }, null, 2);
      const timestamp = Math.floor(market.clock.now() / 1000) - ageS;
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
      const headers = {
        'content-type': 'application/json',
        'stripe-signature': signature,
        connection: 'close',
      };
      return (await fetch(`${market.url}/webhooks/stripe`, { method: 'POST', headers, body: alter(payload) }))
        .status;
    },

    /** Has a Playwright page or context get Stripe's script and API from here, so that nothing leaves the machine. */
    async intercept(target) {
      await target.route('https://js.stripe.com/**', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: stripeScript }),
      );
      await target.route('https://api.stripe.com/**', async (route) => {
        const request = route.request();
        const response = await fetch(url + new URL(request.url()).pathname, {
          method: 'POST',
          body: request.postData(),
        });
        await route.fulfill({
          status: response.status,
          headers: { 'access-control-allow-origin': '*' },
          body: await response.text(),
        });
      });
    },

    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  });
}

import { expect } from 'vitest';
import { paymentsInTrouble } from '#server/money/payments/troubles.ts';
import { holdPayouts, releasePayouts } from '#server/money/payout-hold.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { openPaymentPage, startPurchase } from '#tests/support/payment-page.ts';
import { test as base } from '#tests/support/stripe-test.ts';
import { cards } from '#tests/support/stripe.ts';

const test = base.extend({
  buy: async ({ market }, use) => use(await startPurchase(market)),
});

const SUCCEEDED = 'payment_intent.succeeded';

async function mails({ context: { db } }) {
  return db.selectFrom('outbox').select(['subject', 'body']).orderBy('id').execute();
}

test('reserving opens one intent, whose secret is given again for the same key but never stored', async ({
  market,
  stripe,
  buy,
}) => {
  expect((await market.call('marketplace.info')).payment_methods).toEqual(['card']);
  expect(stripe.intentOf(buy.reference)).toMatchObject({ amount: 100_00, currency: 'eur' });
  const order = { painting_id: buy.painting.id, total_part: 1, payment_method: 'card' };
  const reserve = () => buy.member().call('purchase.reserve', order, { 'idempotency-key': 'same-key' });
  const first = await reserve();
  expect(first).toMatchObject({
    code: null,
    stripe_publishable_key: 'pk_test_standin',
    payment_client_secret: 'pi_2_secret_standin',
  });
  expect(await reserve()).toEqual(first);
  expect(
    JSON.stringify(await market.context.db.selectFrom('operations').selectAll().execute()),
  ).not.toContain('_secret_');
  expect((await buy.member().send('purchase.quote', { ...order, payment_method: 'paypal' })).code).toBe(
    'method_unavailable',
  );
  const withCode = { reference_id: buy.reference, code: '123456' };
  expect((await buy.member().send('purchase.confirm', withCode)).code).toBe('paid_through_provider');
});

test('a total outside the provider’s limits is refused at the quote', async ({ market }) => {
  await writeSettings(market.context, { unpaid_cap_cents: 2_000_000_00 });
  const member = await market.addMember();
  const quote = async (issue_price) => {
    const { id } = await market.addPainting({ issue_price });
    return (await member.send('purchase.quote', { painting_id: id, total_part: 1, payment_method: 'card' }))
      .error?.en;
  };
  expect(await quote(49)).toContain('at least €0.50');
  expect([await quote(50), await quote(999_999_99)]).toEqual([undefined, undefined]);
  expect(await quote(1_000_000_00)).toContain('cannot exceed €999,999.99');
});

test('a declined card can be followed by a good one, and polling is throttled', async ({ stripe, buy }) => {
  stripe.confirm(buy.reference, cards.insufficient);
  expect((await buy.status()).payment).toMatchObject({
    state: 'DECLINED',
    reason: { en: 'Your card has insufficient funds.' },
  });
  const asked = stripe.requests.length;
  await buy.member().call('payment.status', { reference_id: buy.reference });
  expect(stripe.requests).toHaveLength(asked);
  stripe.confirm(buy.reference);
  expect(await buy.status()).toMatchObject({ state: 'COMPLETED', payment: { state: 'PAID', reason: null } });
  expect([await buy.parts(), await buy.member().wallet()]).toEqual([4, 0]);
});

test('3-D Secure waits, can fail, and can then pass; a client’s word proves nothing', async ({
  stripe,
  buy,
}) => {
  const claim = { order_id: 'pi_1', payment_method: 'card', paypal_object: { status: 'COMPLETED' } };
  stripe.confirm(buy.reference, cards.threeDSecure);
  expect((await buy.member().call('payment.order', claim)).payment.state).toBe('WAITING');
  stripe.authenticate(buy.reference, false);
  expect((await buy.status()).payment.reason.en).toContain('could not confirm');
  stripe.confirm(buy.reference, cards.threeDSecure);
  stripe.authenticate(buy.reference, true);
  expect((await buy.member().call('payment.order', claim)).state).toBe('COMPLETED');
});

test('a page that is closed can be opened anew, and its intent is cancelled at expiry', async ({
  stripe,
  buy,
}) => {
  const [first, second] = [await buy.openPage(), await buy.openPage()];
  expect(second.page.data).toEqual(first.page.data);
  expect(second.response.headers.get('content-security-policy')).toContain('frame-src https://js.stripe.com');
  expect((await second.call('practice', { choice: 'pay' })).status).toBe(404);
  await buy.wait(10 * MINUTE_MS);
  expect(await buy.stored()).toBe('EXPIRED CLOSED');
  expect(stripe.intentOf(buy.reference).status).toBe('canceled');
  expect((await second.call('status')).data).toMatchObject({ state: 'EXPIRED', payable: false });
  await expect(buy.ticket()).rejects.toThrow('has ended');
});

test('a payment that is processing completes with no webhook and nobody polling', async ({ stripe, buy }) => {
  stripe.confirm(buy.reference, cards.slow);
  await buy.wait(MINUTE_MS);
  expect(await buy.stored()).toBe('RESERVED PENDING');
  stripe.succeed(buy.reference);
  await buy.wait(MINUTE_MS);
  expect(await buy.stored()).toBe('COMPLETED PAID');
});

test.for([
  { wrong: { amount_received: 99_99 }, said: '€99.99' },
  { wrong: { currency: 'usd' }, said: '$100.00' },
  { wrong: { currency: 'gbp' }, said: '£100.00' },
])(
  '$said instead of €100.00 buys nothing and is refunded',
  async ({ wrong, said }, { market, stripe, buy }) => {
    stripe.succeed(buy.reference, wrong);
    expect(await buy.status()).toMatchObject({ state: 'CANCELLED', payment: { state: 'REFUNDED' } });
    expect(stripe.refunds).toMatchObject([{ amount: wrong.amount_received ?? 100_00 }]);
    expect((await mails(market))[1].body).toContain(said);
  },
);

test('forged, altered and stale webhooks are refused', async ({ market, stripe, buy }) => {
  stripe.confirm(buy.reference);
  for (const forgery of [
    { secret: 'whsec_other' },
    { alter: (body) => `${body} ` },
    { alter: () => '' },
    { ageS: 301 },
  ])
    expect(await stripe.webhook(market, SUCCEEDED, buy.reference, forgery)).toBe(400);
  expect(await stripe.webhook(market, SUCCEEDED, 'not ours')).toBe(200);
  expect(await buy.stored()).toBe('RESERVED WAITING');
});

test('webhooks that are early, repeated, simultaneous or out of order complete a purchase once', async ({
  market,
  stripe,
  buy,
}) => {
  await stripe.webhook(market, SUCCEEDED, buy.reference);
  expect(await buy.stored()).toBe('RESERVED WAITING');
  stripe.confirm(buy.reference);
  const deliver = () => stripe.webhook(market, SUCCEEDED, buy.reference, { id: 'evt_same' });
  expect(await Promise.all([deliver(), deliver(), deliver()])).toEqual([200, 200, 200]);
  const asked = stripe.requests.length;
  await deliver();
  expect(stripe.requests).toHaveLength(asked);
  await stripe.webhook(market, 'payment_intent.payment_failed', buy.reference);
  expect([await buy.stored(), await buy.parts()]).toEqual(['COMPLETED PAID', 4]);
});

test('while the provider is down nothing is lost, and no key is kept in what is reported', async ({
  market,
  stripe,
}) => {
  stripe.down = true;
  const buy = await startPurchase(market);
  expect(buy.reserved.payment_client_secret).toBeNull();
  await expect(buy.ticket()).rejects.toThrow('cannot be reached');
  stripe.down = false;
  const path = await buy.ticket();
  stripe.confirm(buy.reference);
  stripe.down = true;
  expect((await openPaymentPage(market, path)).response.status).toBe(502);
  expect((await buy.status()).payment.state).toBe('WAITING');
  const deliver = () => stripe.webhook(market, SUCCEEDED, buy.reference, { id: 'evt_retried' });
  expect(await deliver()).toBe(502);
  expect(await paymentsInTrouble(market.context)).toMatchObject([
    { problem: 'StripeAPIError 503 unavailable' },
  ]);
  stripe.down = false;
  expect(await deliver()).toBe(200);
  expect([await buy.stored(), await paymentsInTrouble(market.context)]).toEqual(['COMPLETED PAID', []]);
});

test('an outage frees the parts at expiry, and what was paid meanwhile is refunded after it', async ({
  stripe,
  buy,
}) => {
  stripe.confirm(buy.reference);
  stripe.down = true;
  await buy.wait(10 * MINUTE_MS);
  expect(await buy.status()).toMatchObject({ state: 'EXPIRED', payment: { state: 'CLOSED' } });
  stripe.down = false;
  await buy.wait(10 * MINUTE_MS);
  expect(await buy.stored()).toBe('EXPIRED REFUNDED');
});

test('no refund is sent while a restore holds money going out', async ({ market, stripe, buy }) => {
  await holdPayouts(market.context, market.clock.now());
  stripe.succeed(buy.reference, { amount_received: 50_00 });
  await buy.status();
  await buy.wait(DAY_MS);
  expect([await buy.stored(), stripe.refunds]).toEqual(['CANCELLED REFUNDING', []]);
  await transact(market.context, releasePayouts);
  await market.runJobs();
  expect([await buy.stored(), stripe.refunds.length]).toEqual(['CANCELLED REFUNDED', 1]);
});

test('money found just past the ten minutes is honoured at the frozen rate', async ({ market, stripe }) => {
  await market.setRate(1.1);
  const buy = await startPurchase(market, { member: { currency: 'USD' } });
  await market.setRate(1.3);
  expect(stripe.confirm(buy.reference)).toMatchObject({ amount_received: 110_00, currency: 'usd' });
  await buy.wait(11 * MINUTE_MS);
  expect([await buy.stored(), stripe.refunds]).toEqual(['COMPLETED PAID', []]);
});

test('success after the release is refunded once, and the member is told', async ({
  market,
  stripe,
  buy,
}) => {
  stripe.confirm(buy.reference, cards.slow);
  await buy.wait(10 * MINUTE_MS);
  expect(await buy.stored()).toBe('EXPIRED CLOSED');
  stripe.succeed(buy.reference);
  await Promise.all([1, 2, 3].map(() => stripe.webhook(market, SUCCEEDED, buy.reference)));
  await stripe.webhook(market, 'charge.refunded', buy.reference);
  expect([await buy.stored(), await buy.parts()]).toEqual(['EXPIRED REFUNDED', 0]);
  expect(stripe.refunds).toMatchObject([{ amount: 100_00 }]);
  expect((await mails(market)).map(({ subject }) => subject)).toEqual([
    'Your payment will be refunded',
    'Your payment was refunded',
  ]);
});

test('cancelling stops the intent, loses to a payment that came first, and refunds one that slips in', async ({
  market,
  stripe,
  buy,
}) => {
  await buy.cancel();
  expect([await buy.stored(), stripe.intentOf(buy.reference).status]).toEqual([
    'CANCELLED CLOSED',
    'canceled',
  ]);

  const paid = await startPurchase(market);
  stripe.confirm(paid.reference);
  expect([(await paid.cancel()).code, await paid.stored()]).toEqual(['already_purchased', 'COMPLETED PAID']);

  const raced = await startPurchase(market);
  stripe.onRequest = (call) => call.endsWith('/cancel') && stripe.confirm(raced.reference);
  await raced.cancel();
  expect(await raced.stored()).toBe('CANCELLED REFUNDED');
  expect(stripe.refunds).toHaveLength(1);
});

test('a refund is retried when it fails, even late, but not when only its answer was lost', async ({
  market,
  stripe,
  buy,
}) => {
  stripe.succeed(buy.reference, { amount_received: 50_00 });
  stripe.refundStatus = 'failed';
  expect((await buy.status()).payment.state).toBe('REFUNDING');
  expect(await paymentsInTrouble(market.context)).toMatchObject([
    {
      reference: buy.reference,
      problem: 'Refund re_1 failed: expired_or_canceled_card',
      problem_fr: 'Le remboursement re_1 a échoué : expired_or_canceled_card',
    },
  ]);
  expect((await market.audit()).differences).toEqual([]);

  stripe.refundStatus = 'succeeded';
  stripe.onRequest = (call) => call === 'POST /v1/refunds' && 'lose';
  await buy.wait(MINUTE_MS);
  stripe.onRequest = () => undefined;
  await buy.wait(MINUTE_MS);
  expect([await buy.stored(), stripe.refunds.length]).toEqual(['CANCELLED REFUNDED', 2]);

  stripe.refunds[1].status = 'failed';
  stripe.refundStatus = 'pending';
  await stripe.webhook(market, 'refund.failed', buy.reference);
  await buy.wait(MINUTE_MS);
  await buy.wait(MINUTE_MS);
  expect(await buy.stored()).toBe('CANCELLED REFUNDING');
  stripe.refunds[2].status = 'succeeded';
  await stripe.webhook(market, 'refund.updated', buy.reference);
  expect(await buy.stored()).toBe('CANCELLED REFUNDED');
  expect(stripe.refunds.map(({ status }) => status)).toEqual(['failed', 'failed', 'succeeded']);
});

test('a dispute takes the parts back when its funds go, with no webhook; winning it credits the wallet once', async ({
  market,
  stripe,
  buy,
}) => {
  stripe.confirm(buy.reference);
  const dispute = stripe.dispute(buy.reference);
  await stripe.webhook(market, 'charge.dispute.created', buy.reference);
  expect(await buy.parts()).toBe(4);
  dispute.withdraw();
  await buy.wait(DAY_MS);
  expect(await buy.parts()).toBe(0);
  await stripe.webhook(market, 'charge.dispute.closed', buy.reference);
  expect([await buy.member().wallet(), (await market.audit()).differences]).toEqual([0, []]);
  dispute.win();
  for (const type of ['funds_reinstated', 'closed', 'funds_withdrawn'])
    await stripe.webhook(market, `charge.dispute.${type}`, buy.reference);
  expect([await buy.parts(), await buy.member().wallet()]).toEqual([0, 100_00]);
});

test('the audit notices a payment that disagrees with the books', async ({ market, stripe, buy }) => {
  stripe.confirm(buy.reference);
  await buy.status();
  const setState = (state) => market.context.db.updateTable('payments').set({ state }).execute();
  await setState('REFUNDING');
  expect((await market.audit()).differences.map(({ subject }) => subject)).toEqual([
    'card EURO',
    'EURO',
    buy.reference,
  ]);
  await setState('PAID');
});

base('Stripe’s settings go together, and a secret key cannot be published', () => {
  expect(() => readEnvironment({ STRIPE_SECRET_KEY: 'sk_test_1' })).toThrow('STRIPE_WEBHOOK_SECRET: missing');
  expect(() => readEnvironment({ STRIPE_PUBLISHABLE_KEY: 'sk_test_1' })).toThrow(
    /^STRIPE_PUBLISHABLE_KEY: must start with pk_$/m,
  );
});

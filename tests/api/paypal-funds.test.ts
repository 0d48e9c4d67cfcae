import { expect, test as base } from 'vitest';
import { newsOf } from '#shared/ipc/payments.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { startMarket } from '#tests/support/market.ts';
import { startPurchase } from '#tests/support/payment-page.ts';
import { startPayPal } from '#tests/support/paypal.ts';
import { feesPaid, keeping, problemsOf, standingOf } from '#tests/support/provider-funds.ts';

const test = base.extend({
  async paypal({}, use) {
    await using paypal = await startPayPal();
    await use(paypal);
  },
  async market({ paypal }, use) {
    await using market = await startMarket({ practice: false, env: paypal.env });
    await use(market);
    expect((await market.audit()).differences).toEqual([]);
  },
});

const [REVERSED, REFUNDED] = ['PAYMENT.CAPTURE.REVERSED', 'PAYMENT.CAPTURE.REFUNDED'];
const [UPDATED, RESOLVED] = ['CUSTOMER.DISPUTE.UPDATED', 'CUSTOMER.DISPUTE.RESOLVED'];

/** A member approved 100.00 for 4 parts. `heard` sends an event under two ids, and gives their standing after it. */
async function approved(market, paypal, outcome = 'COMPLETED') {
  const buy = await startPurchase(market, { payment_method: 'paypal' });
  await buy.ticket();
  paypal.approve(buy.reference, outcome);
  const news = newsOf(await buy.status());
  return {
    ...buy,
    news,
    async heard(type, resource) {
      const deliver = async () =>
        (await fetch(`${market.url}/webhooks/paypal`, paypal.webhook(type, resource))).status;
      expect(await Promise.all([deliver(), deliver()])).toEqual([200, 200]);
      return standingOf(market, buy.member());
    },
  };
}

test.for(['COMPLETED', 'PENDING', 'PARTIALLY_REFUNDED', 'REFUNDED'])(
  'a reversal takes the parts back once, though its capture reads %s',
  async (status, { market, paypal }) => {
    const buy = await approved(market, paypal);
    paypal.captureOf(buy.reference).status = status;
    expect(await buy.heard(REVERSED, paypal.reversal(buy.reference, 100_00))).toEqual(keeping(0, 0));
    await buy.wait(DAY_MS);
    const { rows } = await buy.member().call('books.activity');
    expect(rows.map(({ kind }) => kind)).toEqual(['PURCHASE', 'CHARGEBACK']);
    expect(await problemsOf(market)).toEqual([]);
  },
);

test('partial refunds and reversals add up, each counted once', async ({ market, paypal }) => {
  const { heard, reference } = await approved(market, paypal);
  expect(await heard(REFUNDED, paypal.refund(reference, 10_00))).toEqual(keeping(4, -10_00));
  expect(await heard(REVERSED, paypal.reversal(reference, 40_00))).toEqual(keeping(2, 0));
  const listedToo = paypal.refund(reference, 25_00);
  expect(await heard(REVERSED, { ...listedToo, amount: { currency_code: 'EUR', value: '-25.00' } })).toEqual(
    keeping(1, 0),
  );
});

test('a refund is found without its webhook, and given back if it then fails', async ({ market, paypal }) => {
  const buy = await approved(market, paypal);
  const refund = paypal.refund(buy.reference, 50_00);
  await buy.wait(DAY_MS);
  expect(await standingOf(market, buy.member())).toEqual(keeping(2, 0));
  refund.status = 'FAILED';
  await buy.wait(DAY_MS);
  expect(await standingOf(market, buy.member())).toEqual(keeping(2, 50_00));
});

test.for([{ movements: true }, { movements: false }])(
  'a dispute that is won gives its reversal back, and a second takes it again, with %o',
  async ({ movements }, { market, paypal }) => {
    const { heard, reference } = await approved(market, paypal);
    const first = paypal.dispute(reference, 50_00);
    expect(await heard('CUSTOMER.DISPUTE.CREATED', first.opened)).toEqual(keeping(4, 0));
    const reversal = paypal.reversal(reference, 50_00);
    if (movements) first.move('DEBIT', 'DISPUTE_SETTLEMENT');
    expect(await heard(REVERSED, reversal)).toEqual(keeping(2, 0));
    if (movements) first.move('CREDIT', 'DISPUTE_SETTLEMENT');
    expect(await heard(RESOLVED, first.resolve('RESOLVED_SELLER_FAVOUR'))).toEqual(keeping(2, 50_00));
    // Earlier events that are delivered late change nothing.
    await heard(UPDATED, first.opened);
    expect(await heard(REVERSED, reversal)).toEqual(keeping(2, 50_00));

    const second = paypal.dispute(reference, 100_00);
    await heard(REVERSED, paypal.reversal(reference, 100_00));
    if (movements) second.move('DEBIT', 'DISPUTE_SETTLEMENT');
    expect(await heard(RESOLVED, second.resolve('RESOLVED_BUYER_FAVOUR'))).toEqual(keeping(0, 0));
    expect(await problemsOf(market)).toEqual([]);
  },
);

test('winning a dispute that took nothing gives nothing, even after a refund', async ({ market, paypal }) => {
  const { heard, reference } = await approved(market, paypal);
  paypal.refund(reference, 25_00);
  expect(await heard(RESOLVED, paypal.dispute(reference, 75_00).resolve('RESOLVED_SELLER_FAVOUR'))).toEqual(
    keeping(3, 0),
  );
});

test('an app that may not read disputes goes by their events', async ({ market, paypal }) => {
  const { heard, reference } = await approved(market, paypal);
  paypal.refusal = { call: /disputes/, status: 403, issue: 'NOT_AUTHORIZED' };
  const dispute = paypal.dispute(reference, 100_00);
  const debited = dispute.move('DEBIT', 'DISPUTE_SETTLEMENT');
  expect(await heard(UPDATED, debited)).toEqual(keeping(0, 0));
  dispute.move('CREDIT', 'DISPUTE_SETTLEMENT');
  await heard(RESOLVED, dispute.resolve('RESOLVED_SELLER_FAVOUR'));
  expect(await heard(UPDATED, debited)).toEqual(keeping(0, 100_00));
});

test('the house bears PayPal’s fees, less those that come back', async ({ market, paypal }) => {
  paypal.fee = 3_25;
  const { heard, reference } = await approved(market, paypal);
  expect(await feesPaid(market)).toBe(3_25);
  await heard(REFUNDED, paypal.refund(reference, 25_00, 70));
  const charged = paypal.dispute(reference, 75_00).move('DEBIT', 'CHARGEBACK_FEE', 16_00);
  expect([await heard(UPDATED, charged), await feesPaid(market)]).toEqual([keeping(3, 0), 18_55]);
});

test.for([
  [{ amount: { currency_code: 'GBP', value: '86.00' } }, '86.00 GBP, which cannot be booked in EUR'],
  [{ amount: undefined }, 'gives no amount'],
  [{ amount: '100.00' }, 'gives no amount'],
  [{ id: undefined }, 'cannot be read'],
  [
    { links: [{ rel: 'up', href: '/v2/payments/captures/OTHER' }] },
    'of 100.00 EUR matches no single payment',
  ],
])('a reversal with %o moves nothing and is listed', async ([oddity, problem], { market, paypal }) => {
  const { heard, reference } = await approved(market, paypal);
  expect(await heard(REVERSED, { ...paypal.reversal(reference, 100_00), ...oddity })).toEqual(keeping(4, 0));
  expect(await problemsOf(market)).toContainEqual(expect.stringContaining(problem));
});

test('a dispute that is won is listed until its money is back', async ({ market, paypal }) => {
  const buy = await approved(market, paypal);
  const dispute = paypal.dispute(buy.reference, 100_00);
  dispute.move('DEBIT', 'DISPUTE_SETTLEMENT');
  expect(await buy.heard(RESOLVED, dispute.resolve('RESOLVED_SELLER_FAVOUR'))).toEqual(keeping(0, 0));
  expect(await problemsOf(market)).toEqual([expect.stringContaining('€100.00 has not come back')]);
  dispute.move('CREDIT', 'DISPUTE_SETTLEMENT');
  await buy.wait(DAY_MS);
  expect([await buy.member().wallet(), await problemsOf(market)]).toEqual([100_00, []]);
});

test.for([
  { issue: 'PAYEE_BLOCKED_TRANSACTION', told: 'through no fault of yours', listed: true },
  { issue: 'TRANSACTION_RECEIVING_LIMIT_EXCEEDED', told: 'through no fault of yours', listed: true },
  { issue: 'PAYER_ACCOUNT_RESTRICTED', told: 'PayPal refused this payment', listed: false },
])(
  'a capture refused for $issue ends the purchase at once',
  async ({ issue, told, listed }, { market, paypal }) => {
    const buy = await approved(market, paypal, issue);
    expect(buy.news).toMatchObject({ standing: 'failed', reason: { en: expect.stringContaining(told) } });
    await buy.wait(MINUTE_MS);
    expect(await buy.stored()).toBe('CANCELLED CLOSED');
    expect(paypal.requests.filter((call) => call.endsWith('/capture'))).toHaveLength(1);
    expect(await problemsOf(market)).toEqual(
      listed ? [expect.stringContaining(`${issue} (debug id debug1)`)] : [],
    );
  },
);

test('an order that PayPal refuses to open reaches the operator; an outage is only waited for', async ({
  market,
  paypal,
}) => {
  const buy = await startPurchase(market, { payment_method: 'paypal' });
  paypal.down = true;
  await expect(buy.ticket()).rejects.toThrow('cannot be reached');
  Object.assign(paypal, {
    down: false,
    refusal: { call: /orders$/, status: 422, issue: 'PAYEE_ACCOUNT_RESTRICTED' },
  });
  await expect(buy.ticket()).rejects.toThrow('choose another payment method');
  expect(await buy.stored()).toBe('CANCELLED CLOSED');
  expect(await problemsOf(market)).toEqual([expect.stringContaining('PAYEE_ACCOUNT_RESTRICTED')]);
});

test('a capture that waits for the operator to accept it is listed', async ({ market, paypal }) => {
  const buy = await approved(market, paypal, 'PENDING');
  expect(await problemsOf(market)).toEqual([]);
  paypal.captureOf(buy.reference).status_details = { reason: 'RECEIVING_PREFERENCE_MANDATES_MANUAL_ACTION' };
  expect((await buy.status()).payment.state).toBe('PENDING');
  expect(await problemsOf(market)).toEqual([expect.stringContaining('until you act: RECEIVING_PREFERENCE')]);
});

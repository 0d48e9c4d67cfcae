import * as fc from 'fast-check';
import { expect } from 'vitest';
import { newsOf } from '#shared/ipc/payments.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { officeOf } from '#tests/support/office.ts';
import { startPurchase } from '#tests/support/payment-page.ts';
import { feesPaid, keeping, problemsOf, standingOf } from '#tests/support/provider-funds.ts';
import { test } from '#tests/support/stripe-test.ts';

/** A member paid 100.00 for 4 parts. `heard` sends a webhook, twice at once, and gives their standing after it. */
async function paid(market, stripe, { member = {}, collected = {} } = {}) {
  const buy = await startPurchase(market, { member });
  stripe.succeed(buy.reference, collected);
  await buy.status();
  return {
    ...buy,
    refund: (cents) => stripe.refund(buy.reference, cents),
    dispute: (cents) => stripe.dispute(buy.reference, cents),
    async heard() {
      const deliver = () => stripe.webhook(market, 'charge.dispute.updated', buy.reference);
      expect(await Promise.all([deliver(), deliver()])).toEqual([200, 200]);
      return standingOf(market, buy.member());
    },
  };
}

const stories = [
  {
    story: '10 refunded, 100 disputed and lost, 10 returned',
    *steps({ refund, dispute }) {
      yield refund(10_00);
      const disputed = dispute(100_00);
      yield disputed.withdraw();
      yield disputed.lose(10_00);
    },
    end: keeping(0, 0),
  },
  {
    story: '60 refunded, 40 disputed and won',
    *steps({ refund, dispute }) {
      yield refund(60_00);
      const disputed = dispute(40_00);
      yield disputed.withdraw();
      yield disputed.win();
    },
    end: keeping(0, 40_00),
    endIfLate: keeping(2, -10_00),
  },
  {
    story: '10 disputed and lost',
    *steps({ dispute }) {
      yield dispute(10_00).withdraw().lose();
    },
    end: keeping(4, -10_00),
  },
  {
    story: '40 refunded, then 60',
    *steps({ refund }) {
      yield refund(40_00);
      yield refund(60_00);
    },
    end: keeping(0, 0),
  },
  {
    story: '12.50 refunded twice',
    *steps({ refund }) {
      yield refund(12_50);
      yield refund(12_50);
    },
    end: keeping(3, 0),
  },
  {
    story: 'a dispute that is won, then a second that is lost',
    *steps({ dispute }) {
      const first = dispute(100_00);
      yield first.withdraw();
      yield first.win();
      yield dispute(100_00).withdraw().lose();
    },
    end: keeping(0, 0),
  },
  {
    story: 'a refund of 50 that fails after it succeeded',
    *steps({ refund }) {
      const made = refund(50_00);
      yield made;
      yield (made.status = 'failed');
    },
    end: keeping(2, 50_00),
    endIfLate: keeping(4, 0),
  },
];

test.for(stories)(
  '$story: the net amount is booked',
  async ({ steps, end, endIfLate = end }, { market, stripe }) => {
    for (const cents of [0, 500_00]) {
      const buy = await paid(market, stripe, { member: { cents } });
      for (const walk = steps(buy); !walk.next().done;) await buy.heard();
      expect(await buy.heard()).toEqual({ ...end, cash: end.cash + cents });
    }
    // With no webhook at all, the next day's check sees only the outcome.
    const late = await paid(market, stripe);
    Array.from(steps(late));
    await late.wait(DAY_MS);
    expect(await standingOf(market, late.member())).toEqual(endIfLate);
    expect(await problemsOf(market)).toEqual([]);
  },
);

test('whatever Stripe takes and returns, parts and money add up to what it kept', async ({
  market,
  stripe,
}) => {
  const step = fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 60_00 }));
  for (const steps of await fc.sample(fc.array(step, { minLength: 5, maxLength: 8 }), {
    seed: 8,
    numRuns: 5,
  })) {
    const buy = await paid(market, stripe, { member: { cents: 20_00 } });
    const open = [];
    for (const [wins, cents] of steps) {
      if (wins && open.length > 0) open.shift().dispute.win();
      else open.push({ cents, dispute: buy.dispute(cents).withdraw() });
      const kept = open.reduce((left, each) => left - each.cents, 100_00);
      const standing = await buy.heard();
      expect(standing).toEqual(keeping(standing.parts, 20_00 + kept - standing.parts * 25_00));
    }
  }
});

test('a refund counts only once it has succeeded', async ({ market, stripe }) => {
  const buy = await paid(market, stripe);
  stripe.refundStatus = 'pending';
  const refund = buy.refund(25_00);
  expect(await buy.heard()).toEqual(keeping(4, 0));
  refund.status = 'succeeded';
  expect(await buy.heard()).toEqual(keeping(3, 0));
});

test('the house bears Stripe’s fees, and gets back those that are returned', async ({ market, stripe }) => {
  stripe.fee = 1_75;
  const buy = await paid(market, stripe);
  expect(await feesPaid(market)).toBe(1_75);
  const dispute = buy.dispute(100_00).withdraw(20_00);
  expect([await buy.heard(), await feesPaid(market)]).toEqual([keeping(0, 0), 21_75]);
  dispute.win(15_00);
  expect([await buy.heard(), await feesPaid(market)]).toEqual([keeping(0, 100_00), 6_75]);
});

test('an account kept in dollars books a euro dispute in euros, whatever the rate does', async ({
  market,
  stripe,
}) => {
  Object.assign(stripe, { fee: 2_50, conversion: { currency: 'usd', rate: 1.25 } });
  const buy = await paid(market, stripe);
  stripe.conversion.rate = 1.0733;
  const dispute = buy.dispute(50_00).withdraw();
  expect([await buy.heard(), await feesPaid(market)]).toEqual([keeping(2, 0), 2_00]);
  stripe.conversion.rate = 1.31;
  dispute.win();
  expect(await buy.heard()).toEqual(keeping(2, 50_00));
});

test('fees that the key may not read hold up no purchase, and are listed until they are booked', async ({
  market,
  stripe,
}) => {
  Object.assign(stripe, {
    fee: 1_75,
    refusal: { path: /balance_transactions/, status: 403, code: 'forbidden' },
  });
  const buy = await paid(market, stripe);
  expect([await buy.parts(), await problemsOf(market)]).toEqual([
    4,
    [expect.stringContaining('fees could not be read')],
  ]);
  stripe.refusal = undefined;
  await buy.wait(DAY_MS);
  expect([await feesPaid(market), await problemsOf(market)]).toEqual([1_75, []]);
});

test('a payer who is refunded and also disputes owes what they got twice', async ({ market, stripe }) => {
  const buy = await paid(market, stripe, { collected: { amount_received: 50_00 } });
  const dispute = buy.dispute(50_00).withdraw();
  expect([await buy.heard(), await buy.stored()]).toEqual([keeping(0, -50_00), 'CANCELLED REFUNDED']);
  expect((await market.audit()).differences).toEqual([]);
  dispute.win();
  expect(await buy.heard()).toEqual(keeping(0, 0));
  expect(stripe.refunds).toHaveLength(1);
});

test('of a payment that bought nothing, only what a dispute left is refunded', async ({ market, stripe }) => {
  const buy = await startPurchase(market);
  stripe.succeed(buy.reference, { amount_received: 50_00 });
  const dispute = stripe.dispute(buy.reference, 20_00).withdraw();
  stripe.refundStatus = 'pending';
  await buy.status();
  expect(stripe.refunds).toMatchObject([{ amount: 30_00 }]);

  dispute.win();
  stripe.refunds[0].status = 'succeeded';
  await buy.wait(MINUTE_MS);
  expect(await problemsOf(market)).toEqual([expect.stringContaining('refund the rest at the provider')]);
  stripe.refundStatus = 'succeeded';
  stripe.refund(buy.reference);
  await buy.wait(MINUTE_MS);
  expect([await buy.stored(), await problemsOf(market)]).toEqual(['CANCELLED REFUNDED', []]);
});

test('what cannot be booked is listed once, until the operator dismisses it', async ({ market, stripe }) => {
  const buy = await paid(market, stripe, { collected: { currency: 'gbp' } });
  buy.dispute(30_00).withdraw();
  expect(await buy.heard()).toEqual(keeping(0, 0));
  market.clock.advance(1000);
  for (const type of ['payment_intent.created', 'charge.dispute.created', 'charge.dispute.created'])
    await stripe.webhook(market, type, 'not ours', { id: `evt_${type}` });

  const office = officeOf(market);
  const { payments } = await office.json('payments');
  expect(payments).toMatchObject([
    { reference: buy.reference, problem: expect.stringContaining('£30.00 too much') },
    {
      reference: null,
      provider_id: 'pi_unknown',
      problem: expect.stringContaining('charge.dispute.created'),
    },
  ]);
  expect(payments[0].problem_fr).toMatch(/a récupéré 30,00.*de trop/);
  expect(await office.json('payments', '--limit', '1', '--offset', '1')).toMatchObject({
    payments: [payments[1]],
    total: 2,
  });
  const [{ incident }] = payments;
  expect(await office.text('payments')).toMatch(
    new RegExp(`${incident} +${buy.reference} +refunded +stripe`),
  );
  expect(await office.json('payments', 'dismiss', incident.toLowerCase(), '--by', 'Ada')).toEqual({
    ok: true,
    incident,
  });
  await expect(office.text('payments', 'dismiss', incident)).rejects.toThrow('No incident');
  await buy.heard();
  expect(await problemsOf(market)).toEqual([payments[1].problem]);
  expect(await office.log()).toMatchObject([{ by: 'Ada', command: 'payments dismiss' }]);
});

test('a key that Stripe refuses ends the purchase, and reaches the operator without the key', async ({
  market,
  stripe,
}) => {
  stripe.refusal = { path: /payment_intents$/, status: 401, code: 'api_key_expired' };
  const buy = await startPurchase(market);
  await expect(buy.ticket()).rejects.toThrow('choose another payment method');
  expect(newsOf(await buy.status())).toMatchObject({
    standing: 'failed',
    reason: { en: expect.stringContaining('through no fault of yours') },
  });
  const problems = await problemsOf(market);
  expect(problems).toEqual([expect.stringContaining('401 api_key_expired')]);
  expect(problems[0]).not.toContain('sk_test');
});

test('a try that fails because of the operator’s account is not offered again', async ({
  market,
  stripe,
}) => {
  const buy = await startPurchase(market);
  const { call } = await buy.openPage();
  stripe.fail(buy.reference, 'testmode_charges_only', 'Your account cannot currently make live charges.');
  expect((await call('check')).data).toMatchObject({
    payable: false,
    text: expect.stringContaining('choose another'),
  });
  await buy.wait(MINUTE_MS);
  expect([await buy.stored(), stripe.intentOf(buy.reference).status]).toEqual([
    'CANCELLED CLOSED',
    'canceled',
  ]);
  expect(await problemsOf(market)).toEqual([expect.stringContaining('cannot currently make live charges')]);
});

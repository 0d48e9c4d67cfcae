import { expect, test as base } from 'vitest';
import { MINUTE_MS } from '#shared/time.ts';
import { startSmtp } from '#tests/support/carriers.ts';
import { euros } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { startPayPal } from '#tests/support/paypal.ts';

/** A member who has reserved 4 parts for 100.00 euros and opened the payment page. */
async function openSale(market, paypal, mail) {
  const painting = await market.addPainting();
  let member = await market.addMember({ cents: 0 });
  const { reference_id } = await member.reserve(painting.id, 4, { payment_method: 'paypal' });
  const { path } = await member.call('payment.ticket', { reference_id });
  const page = await fetch(market.url + path);
  const deliver = async (request) => (await fetch(`${market.url}/webhooks/paypal`, request)).status;
  return {
    market,
    paypal,
    mail,
    page,
    deliver,
    reference: reference_id,
    member: () => member,
    notify: (type, resource) => deliver(paypal.webhook(type, resource)),
    /** What the page does once the payer has approved. */
    order: () => member.call('payment.order', { order_id: paypal.order(reference_id).id }),
    status: () => member.call('payment.status', { reference_id }),
    parts: async () => (await member.call('paintings.detail', { painting_id: painting.id })).part_quantity,
    captures: () => paypal.requests.filter((call) => call.endsWith('/capture')).length,
    async wait(minutes) {
      market.clock.advance(minutes * MINUTE_MS);
      await market.runJobs();
      member = await market.signInAgain(member);
    },
  };
}

const test = base.extend<{ sale: Awaited<ReturnType<typeof openSale>> }>({
  async sale({}, use) {
    await using paypal = await startPayPal();
    await using mail = await startSmtp();
    await using market = await startMarket({ practice: false, env: { ...paypal.env, ...mail.env } });
    await use(await openSale(market, paypal, mail));
    expect((await market.audit()).differences).toEqual([]);
  },
});

const paid = { payment: { state: 'PAID' }, total_amount: euros(100_00) };

test('a declined order is approved again and captured, with one order and one token', async ({ sale }) => {
  const { paypal, reference } = sale;
  expect(sale.page.headers.get('content-security-policy')).toMatch(/script-src[^;]*\*\.paypal\.com/);
  expect(await sale.page.text()).not.toContain(paypal.env.PAYPAL_CLIENT_SECRET);
  paypal.approve(reference, 'INSTRUMENT_DECLINED');
  expect((await sale.order()).payment).toMatchObject({
    state: 'DECLINED',
    reason: { en: 'The payment ran into an error. Try again.' },
  });
  expect(await sale.parts()).toBe(0);

  paypal.approve(reference);
  expect(await sale.order()).toMatchObject(paid);
  expect(await sale.order()).toMatchObject(paid);
  expect([await sale.parts(), sale.captures(), paypal.tokens.size]).toEqual([4, 2, 1]);
  expect(paypal.orders).toMatchObject([
    { purchase_units: [{ custom_id: reference, amount: { currency_code: 'EUR', value: '100.00' } }] },
  ]);
});

test('the page’s script and PayPal’s loader are served as modules', async ({ sale }) => {
  const source = async (name) => (await fetch(`${sale.market.url}/pay/assets/${name}`)).text();
  expect(await source('paypal.js')).toContain("from '@paypal/paypal-js'");
  expect(await source('paypal-js.js')).toMatch(/^export \{.*loadScript/m);
});

test('polling does not try a declined card again', async ({ sale }) => {
  sale.paypal.approve(sale.reference, 'INSTRUMENT_DECLINED');
  await sale.order();
  await sale.wait(2);
  expect([(await sale.status()).payment.state, sale.captures()]).toEqual(['DECLINED', 1]);
});

test('a window closed after approval, and no webhook at all: the reconciler captures', async ({ sale }) => {
  sale.paypal.approve(sale.reference);
  await sale.wait(2);
  expect(await sale.parts()).toBe(4);
});

test('a window closed before approval frees the parts, and a later approval is never captured', async ({
  sale,
}) => {
  const { paypal, reference } = sale;
  await sale.wait(11);
  expect((await sale.status()).payment.state).toBe('CLOSED');
  paypal.approve(reference);
  expect(await sale.notify('CHECKOUT.ORDER.APPROVED', paypal.order(reference))).toBe(200);
  expect((await sale.order()).payment.state).toBe('CLOSED');
  await sale.wait(60);
  expect([sale.captures(), await sale.parts()]).toEqual([0, 0]);
});

test('a COMPLETED order with a pending capture buys nothing until the capture completes', async ({
  sale,
}) => {
  const { paypal, reference } = sale;
  paypal.approve(reference, 'PENDING');
  expect((await sale.order()).payment.state).toBe('PENDING');
  expect([paypal.order(reference).status, await sale.parts()]).toEqual(['COMPLETED', 0]);
  paypal.captureOf(reference).status = 'COMPLETED';
  await sale.notify('PAYMENT.CAPTURE.COMPLETED', paypal.captureOf(reference));
  expect(await sale.parts()).toBe(4);
});

test('a pending capture that is denied closes the purchase', async ({ sale }) => {
  const { paypal, reference } = sale;
  paypal.approve(reference, 'PENDING');
  await sale.order();
  paypal.captureOf(reference).status = 'DECLINED';
  await sale.notify('PAYMENT.CAPTURE.DENIED', paypal.captureOf(reference));
  expect((await sale.status()).payment.state).toBe('CLOSED');
  expect([await sale.parts(), paypal.refunds]).toEqual([0, []]);
});

test.for([{ value: '99.99' }, { value: '100.01' }, { currency_code: 'USD' }])(
  'a capture of %o buys nothing and is refunded',
  async (amount, { sale }) => {
    sale.paypal.approve(sale.reference, 'COMPLETED', amount);
    await sale.order();
    await sale.wait(2);
    expect([(await sale.status()).payment.state, await sale.parts()]).toEqual(['REFUNDED', 0]);
    expect(sale.paypal.refunds).toMatchObject([{ amount }]);
  },
);

test('an order that another node has just captured is settled once', async ({ sale }) => {
  const { paypal, reference } = sale;
  paypal.approve(reference);
  paypal.beforeCapture = () => paypal.capture(reference);
  await Promise.all([
    sale.order(),
    sale.order(),
    sale.notify('CHECKOUT.ORDER.APPROVED', paypal.order(reference)),
  ]);
  expect(await sale.status()).toMatchObject(paid);
  expect([await sale.parts(), paypal.refunds]).toEqual([4, []]);
});

test('an outage, a revoked token and a lost reply delay the purchase, and no more', async ({ sale }) => {
  const { paypal, reference } = sale;
  paypal.approve(reference);
  paypal.down = true;
  await sale.wait(2);
  Object.assign(paypal, { down: false, loseReplyTo: /capture$/ }).tokens.clear();
  await sale.wait(3);
  expect([paypal.captureOf(reference).status, await sale.parts()]).toEqual(['COMPLETED', 0]);
  await sale.wait(6);
  expect([await sale.parts(), sale.captures()]).toEqual([4, 1]);
});

test('nothing posted to /paintings/order is proof, and another member’s order is unknown', async ({
  sale,
}) => {
  const { id } = sale.paypal.order(sale.reference);
  const captures = [{ id: 'FORGED', status: 'COMPLETED', amount: { currency_code: 'EUR', value: '100.00' } }];
  const forged = {
    order_id: id,
    paypal_payment_id: 'FORGED',
    paypal_object: { id, status: 'COMPLETED', purchase_units: [{ payments: { captures } }] },
    payment_method: 'paypal',
  };
  expect((await sale.member().call('payment.order', forged)).payment.state).toBe('WAITING');
  sale.paypal.approve(id);
  expect((await (await sale.market.addMember()).send('payment.order', forged)).status).toBe(404);
  expect([await sale.parts(), sale.captures()]).toEqual([0, 0]);
});

test('forged webhooks are refused; repeated and late ones change nothing', async ({ sale }) => {
  const { paypal, reference } = sale;
  paypal.approve(reference);
  const approved = paypal.webhook('CHECKOUT.ORDER.APPROVED', paypal.order(reference));
  for (const forged of [
    { body: approved.body.replace('WH-1', 'WH-9') },
    { body: `${approved.body},"webhook_id":"OTHER"` },
    { headers: { ...approved.headers, 'paypal-transmission-sig': 'AAAA' } },
    { headers: { 'content-type': 'application/json' } },
  ]) {
    expect(await sale.deliver({ ...approved, ...forged })).toBe(400);
  }
  expect(sale.captures()).toBe(0);

  expect([await sale.deliver(approved), await sale.deliver(approved)]).toEqual([200, 200]);
  for (const status of ['COMPLETED', 'PENDING', 'DECLINED'])
    expect(await sale.notify(`PAYMENT.CAPTURE.${status}`, { ...paypal.captureOf(reference), status })).toBe(
      200,
    );
  expect(await sale.notify('PAYMENT.CAPTURE.COMPLETED', { id: 'OTHER', custom_id: 'another shop' })).toBe(
    200,
  );
  expect(await sale.status()).toMatchObject(paid);
  expect([await sale.parts(), sale.captures()]).toEqual([4, 1]);
});

test('a capture that clears after expiry is refunded once, through a refusal and a lost reply', async ({
  sale,
}) => {
  const { paypal, reference } = sale;
  paypal.approve(reference, 'PENDING');
  await sale.order();
  await sale.wait(24 * 60);
  paypal.captureOf(reference).status = 'COMPLETED';
  paypal.refundOutcome = 'REFUND_FAILED_INSUFFICIENT_FUNDS';
  await sale.notify('PAYMENT.CAPTURE.COMPLETED', paypal.captureOf(reference));
  await sale.wait(1);
  expect([(await sale.status()).payment.state, paypal.refunds]).toEqual(['REFUNDING', []]);

  Object.assign(paypal, { refundOutcome: 'PENDING', loseReplyTo: /refund$/ });
  for (let day = 0; day < 3; day += 1) await sale.wait(24 * 60);
  expect((await sale.status()).payment.state).toBe('REFUNDING');
  paypal.refunds[0].status = 'COMPLETED';
  await sale.wait(24 * 60);
  await sale.wait(1);
  expect([(await sale.status()).payment.state, await sale.parts()]).toEqual(['REFUNDED', 0]);
  expect(paypal.refunds).toHaveLength(1);
  expect(sale.mail.received.filter(({ subject }) => subject === 'Your payment was refunded')).toHaveLength(1);
});

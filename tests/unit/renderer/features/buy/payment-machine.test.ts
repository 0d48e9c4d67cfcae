import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { buyMachine } from '#renderer/features/buy/buy-machine.ts';
import { POLL_MS } from '#renderer/features/buy/payment-machine.ts';
import { newsOf } from '#shared/ipc/payments.ts';
import { refuse, simulatedTime } from '../../flow-support.ts';

const reason = { en: 'Your card was declined.', fr: 'Votre carte a été refusée.' };
const news = (state, payment) =>
  newsOf({ state, payment: { state: payment, reason: payment === 'DECLINED' ? reason : null } });

async function paying(payment_method: 'card' | 'paypal' = 'card') {
  const { clock, now, advance } = simulatedTime();
  const order = { painting_id: 'p', total_part: 2, payment_method };
  let closeWindow;
  const payment = {
    open: vi.fn(() =>
      payment_method === 'card'
        ? new Promise<'closed' | 'inBrowser'>((resolve) => (closeWindow = () => resolve('closed')))
        : Promise.resolve('inBrowser' as const),
    ),
    close: vi.fn(),
    check: vi.fn().mockResolvedValue(news('RESERVED', 'WAITING')),
    cancel: vi.fn(async () => null),
    leave: vi.fn(),
  };
  const reserve = vi
    .fn()
    .mockResolvedValue({ ...order, reference_id: 'REF', expires_at: 600_000, code: null });
  const rest = { confirm: vi.fn(), resend: vi.fn(), recoverOutcome: vi.fn(), cancel: payment.cancel };
  const actor = createActor(buyMachine, {
    clock,
    input: { ...rest, reserve, payment: () => payment, now },
  }).start();
  const child = () => actor.getSnapshot().children.payment;
  actor.send({ type: 'PAY', order });
  await advance();
  return {
    ...payment,
    actor,
    advance,
    /** The payment's step, or the purchase's state once the payment has ended. */
    step: () =>
      Reflect.get(Object(child()?.getSnapshot().value), 'active')?.step ?? actor.getSnapshot().value,
    context: () => child()?.getSnapshot().context,
    serverSays: (state, paid) => payment.check.mockResolvedValue(news(state, paid)),
    poll: () => advance(POLL_MS),
    send(type) {
      if (type === 'LEAVE') actor.send({ type });
      else child()?.send({ type });
      return advance();
    },
    closeWindow() {
      closeWindow();
      return advance();
    },
  };
}

test('a decline keeps the page open; the success closes it, and ends the polling', async () => {
  const pay = await paying();
  expect(pay.step()).toEqual({ open: 'waiting' });
  pay.serverSays('RESERVED', 'DECLINED');
  await pay.poll();
  expect([pay.step(), pay.context()?.reason]).toEqual([{ open: 'declined' }, reason]);
  expect(pay.close).not.toHaveBeenCalled();

  pay.serverSays('COMPLETED', 'PAID');
  await pay.poll();
  expect(pay.close).toHaveBeenCalledOnce();
  expect(pay.step()).toBe('completed');
  const asked = pay.check.mock.calls.length;
  await pay.poll();
  expect(pay.check).toHaveBeenCalledTimes(asked);
  expect(pay.open).toHaveBeenCalledOnce();
});

test.each([
  ['RESERVED', 'WAITING', 'closed'],
  ['RESERVED', 'DECLINED', 'closed'],
  ['RESERVED', 'PENDING', 'pending'],
  ['RESERVED', 'CLOSED', 'failed'],
  ['COMPLETED', 'PAID', 'completed'],
  ['EXPIRED', 'CLOSED', 'expired'],
  ['EXPIRED', 'PENDING', 'late'],
  ['EXPIRED', 'REFUNDING', 'refunded'],
  ['CANCELLED', 'REFUNDED', 'refunded'],
  ['CANCELLED', 'CLOSED', 'cancelled'],
])('a closed window, with the purchase %s and the payment %s, leads to %s', async (state, paid, step) => {
  const pay = await paying();
  pay.serverSays(state, paid);
  await pay.closeWindow();
  expect(pay.step()).toBe(step);
});

test('an answer from before the window closed is not believed', async () => {
  const pay = await paying();
  const [stale, fresh] = [Promise.withResolvers(), Promise.withResolvers()];
  pay.check.mockReturnValueOnce(stale.promise).mockReturnValueOnce(fresh.promise);
  await pay.poll();
  await pay.closeWindow();
  stale.resolve(news('RESERVED', 'WAITING'));
  await pay.advance();
  expect(pay.step()).toBe('checking');
  fresh.resolve(news('COMPLETED', 'PAID'));
  await pay.advance();
  expect(pay.step()).toBe('completed');
});

test('without an answer the outcome stays unknown, even past the reservation', async () => {
  const pay = await paying();
  pay.check.mockImplementation(refuse('offline'));
  await pay.closeWindow();
  await pay.advance(700_000);
  await pay.send('REOPEN');
  expect(pay.step()).toBe('unknown');
  pay.serverSays('COMPLETED', 'PAID');
  await pay.poll();
  expect(pay.step()).toBe('completed');
});

test('PayPal waits for the browser, opens it again, and shows why it could not', async () => {
  const pay = await paying('paypal');
  await pay.poll();
  expect(pay.step()).toEqual({ open: 'waiting' });
  pay.open.mockImplementationOnce(refuse('social_no_browser'));
  await pay.send('REOPEN');
  expect([pay.step(), pay.context()?.failure?.code]).toEqual(['closed', 'social_no_browser']);
  await pay.send('REOPEN');
  expect([pay.step(), pay.context()?.failure]).toEqual([{ open: 'waiting' }, null]);
  expect(pay.open).toHaveBeenCalledTimes(3);
});

test.each([
  [undefined, 'CANCELLED', 'CLOSED', 'cancelled'],
  ['already_purchased', 'COMPLETED', 'PAID', 'completed'],
  ['outcome_unknown', 'RESERVED', 'WAITING', 'closed'],
])('after a cancel refused with %s, the marketplace has the last word', async (code, state, paid, step) => {
  const pay = await paying('paypal');
  if (code) pay.cancel.mockImplementation(refuse(code));
  pay.serverSays(state, paid);
  await pay.send('CANCEL');
  expect(pay.step()).toBe(step);
});

test.each([
  ['PENDING', 0],
  ['WAITING', 1],
])(
  'leaving a %s payment hands it over, cancelling only what is known to be unpaid',
  async (paid, cancels) => {
    const pay = await paying();
    pay.serverSays('RESERVED', paid);
    await pay.closeWindow();
    await pay.send('LEAVE');
    expect(pay.cancel).toHaveBeenCalledTimes(cancels);
    expect(pay.leave).toHaveBeenCalledOnce();
    expect(pay.step()).toBe('editing');
  },
);

test('a reservation that ends under a pending payment does not claim that nothing was charged', async () => {
  const pay = await paying();
  pay.serverSays('RESERVED', 'PENDING');
  await pay.poll();
  expect(pay.close).toHaveBeenCalledOnce();
  pay.serverSays('EXPIRED', 'CLOSED');
  await pay.poll();
  expect(pay.step()).toBe('late');
});

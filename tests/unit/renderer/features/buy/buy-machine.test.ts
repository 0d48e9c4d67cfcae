import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { buyMachine } from '#renderer/features/buy/buy-machine.ts';
import { money } from '#shared/money/money.ts';
import { codeSent, refuse, simulatedTime } from '../../flow-support.ts';

const order = { painting_id: 'p', total_part: 21, payment_method: 'smart_amount' } as const;
const reservation = {
  ...order,
  reference_id: 'REF',
  expires_at: 600_000,
  code: codeSent,
  total_amount: money(525_00, 'EURO'),
};

function start() {
  const { clock, now, advance } = simulatedTime();
  const services = {
    reserve: vi.fn().mockResolvedValue(reservation),
    confirm: vi.fn(async () => null),
    resend: vi.fn(),
    cancel: vi.fn(async () => null),
    recoverOutcome: vi.fn(),
    payment: vi.fn(),
    now,
  };
  const actor = createActor(buyMachine, { clock, input: services }).start();
  const state = () => actor.getSnapshot();
  function send(type) {
    actor.send({ type, order });
    return advance();
  }
  async function reachCode() {
    await send('PAY');
    await advance(2000);
  }
  function submit() {
    state().children.otp?.send({ type: 'TYPE', text: '123456' });
    state().children.otp?.send({ type: 'SUBMIT' });
    return advance();
  }
  return { ...services, actor, state, advance, send, reachCode, submit };
}

test('reserves, asks for the code after 2 s, and keeps its receipt until it is closed', async () => {
  const buy = start();
  const finished = vi.fn();
  buy.actor.on('finished', finished);
  await buy.send('PAY');
  await buy.advance(1999);
  expect(buy.state().value).toBe('reserved');
  await buy.advance(1);
  await buy.submit();
  expect(buy.confirm).toHaveBeenCalledExactlyOnceWith('REF', '123456', expect.any(String));
  await buy.advance(3_600_000);
  expect(buy.state().value).toBe('completed');
  expect(finished).not.toHaveBeenCalled();
  await buy.send('CONTINUE');
  expect(finished).toHaveBeenCalledOnce();
  await buy.send('LEAVE');
  expect(buy.cancel).not.toHaveBeenCalled();
});

test('resumes a reservation at its code, and reserves nothing', async () => {
  const buy = start();
  buy.actor.send({ type: 'RESUME', reservation });
  await buy.advance(2000);
  await buy.submit();
  expect(buy.confirm).toHaveBeenCalledExactlyOnceWith('REF', '123456', expect.any(String));
  expect(buy.state().value).toBe('completed');
  expect(buy.reserve).not.toHaveBeenCalled();
});

test('makes one order of a double click', async () => {
  const buy = start();
  await Promise.all([buy.send('PAY'), buy.send('PAY')]);
  await buy.send('PAY');
  expect(buy.reserve).toHaveBeenCalledOnce();
});

test('shows a refusal, and gives the next order its own key', async () => {
  const buy = start();
  buy.reserve.mockImplementationOnce(refuse('insufficient_funds'));
  await buy.send('PAY');
  expect(buy.state()).toMatchObject({
    value: 'failed',
    context: { failure: { code: 'insufficient_funds' } },
  });
  await buy.send('RESTART');
  await buy.send('PAY');
  expect(buy.state()).toMatchObject({ value: 'reserved', context: { failure: null } });
  expect(buy.reserve.mock.calls[0][1]).not.toBe(buy.reserve.mock.calls[1][1]);
});

test('expires with the reservation', async () => {
  const buy = start();
  await buy.reachCode();
  await buy.advance(598_000);
  expect(buy.state().value).toBe('expired');
});

test.each([
  ['code_wrong', 'confirming', 0],
  ['reservation_expired', 'expired', 0],
  ['already_purchased', 'completed', 0],
  ['internal', 'failed', 1],
])('a confirmation refused with %s leads to %s', async (code, value, cancellations) => {
  const buy = start();
  buy.confirm.mockImplementation(refuse(code));
  await buy.reachCode();
  await buy.submit();
  expect(buy.state().value).toBe(value);
  expect(buy.cancel).toHaveBeenCalledTimes(cancellations);
});

test.each([
  ['before the answer', (buy) => Promise.all([buy.send('PAY'), buy.send('LEAVE')])],
  ['before the code', (buy) => buy.send('PAY').then(() => buy.send('LEAVE'))],
  ['at the code', (buy) => buy.reachCode().then(() => buy.send('LEAVE'))],
])('gives the reservation up when the page is left %s', async (_, leave) => {
  const buy = start();
  await leave(buy);
  expect(buy.cancel).toHaveBeenCalledExactlyOnceWith('REF', expect.any(String));
  expect(buy.state().value).toBe('cancelled');
});

test('keeps the cause when a cancellation cannot be sent', async () => {
  const buy = start();
  buy.cancel.mockImplementation(refuse('offline'));
  await buy.send('PAY');
  await buy.send('CANCEL');
  expect(buy.state()).toMatchObject({ value: 'cancelled', context: { failure: { code: 'offline' } } });
});

test.each([
  ['reserve', 'done', 'reserved'],
  ['reserve', 'void', 'failed'],
  ['confirm', 'done', 'completed'],
  ['confirm', 'void', 'reserved'],
])(
  'a lost answer to %s that turns out as %s leads to %s, with nothing sent twice',
  async (step, outcome, value) => {
    const buy = start();
    buy[step].mockImplementation(refuse('outcome_unknown'));
    buy.recoverOutcome.mockImplementation(refuse('offline'));
    await buy.reachCode();
    await buy.submit();
    // Longer than the reservation: what may have been paid is never called expired.
    await buy.advance(700_000);
    expect(buy.state().matches('unknown')).toBe(true);

    buy.recoverOutcome.mockResolvedValue(outcome === 'done' ? { outcome, data: reservation } : { outcome });
    await buy.advance(2000);
    expect(buy.state().value).toBe(value);
    expect(buy[step]).toHaveBeenCalledOnce();
    expect(buy.recoverOutcome).toHaveBeenLastCalledWith(buy[step].mock.calls[0].at(-1));
  },
);

test.each([
  [525_00, 'confirming'],
  [524_99, 'repriced'],
])('a quote of %i cents for a reservation of 52500 leads to %s', async (cents, value) => {
  const buy = start();
  buy.actor.send({ type: 'PAY', order, quoted: money(cents, 'EURO') });
  await buy.advance(2000);
  expect(buy.state().value).toBe(value);
  await buy.send('ACCEPT');
  await buy.advance(2000);
  expect(buy.state().value).toBe('confirming');
  expect(buy.reserve).toHaveBeenCalledOnce();
});

test('a new price that is never accepted expires with its reservation', async () => {
  const buy = start();
  buy.actor.send({ type: 'PAY', order, quoted: money(1, 'EURO') });
  await buy.advance(600_000);
  expect(buy.state().value).toBe('expired');
});

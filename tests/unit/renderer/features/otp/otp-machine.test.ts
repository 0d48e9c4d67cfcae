import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { otpMachine } from '#renderer/features/otp/otp-machine.ts';
import { codeSent, refuse, simulatedTime } from '../../flow-support.ts';

function start(more = {}) {
  const { clock, now, advance } = simulatedTime();
  const verify = vi.fn().mockResolvedValue(null);
  const resend = vi.fn(async () => ({ ...codeSent, resend_at: now() + 30_000 }));
  const actor = createActor(otpMachine, {
    clock,
    input: { sent: codeSent, verify, resend, now, ...more },
  }).start();
  function submit(text) {
    actor.send({ type: 'TYPE', text });
    actor.send({ type: 'SUBMIT' });
    return advance();
  }
  return { actor, verify, resend, advance, submit, state: () => actor.getSnapshot() };
}

test.each([
  '123456',
  ' 123 456 ',
  '123-456',
  '１２３４５６',
  '1234567',
  'To buy 21 parts, your code is 123456.',
])('reads %j as the code', async (text) => {
  const { submit, verify, state } = start();
  await submit(text);
  expect(verify).toHaveBeenCalledExactlyOnceWith('123456', expect.any(String));
  expect(state().output).toEqual({ kind: 'verified' });
});

test.each([
  ['', 'Enter the 6-digit code'],
  ['12345', 'The code has 6 digits'],
])('spends no try on %j', async (text, message) => {
  const { submit, verify, state } = start();
  await submit(text);
  expect(state().context.fault?.en).toBe(message);
  expect(verify).not.toHaveBeenCalled();
});

test.each(['code_wrong', 'code_expired', 'code_exhausted', 'offline'])(
  'stays open after %s, and tries again under a new key',
  async (code) => {
    const { submit, verify, state } = start();
    verify.mockImplementationOnce(refuse(code));
    await submit('111111');
    expect(state().value).toBe('entering');
    expect(state().context.fault?.fr).toBeTruthy();
    await submit('222222');
    expect(state().output).toEqual({ kind: 'verified' });
    expect(verify.mock.calls[0][1]).not.toBe(verify.mock.calls[1][1]);
  },
);

test('sends a code once, however often it is submitted', async () => {
  const { submit, verify } = start();
  await Promise.all([submit('123456'), submit('123456')]);
  expect(verify).toHaveBeenCalledOnce();
});

test('sends again only after each wait', async () => {
  const { actor, advance, resend } = start();
  for (const [wait, sent] of [
    [29_999, 0],
    [1, 1],
    [29_999, 1],
    [1, 2],
  ]) {
    await advance(wait);
    actor.send({ type: 'RESEND' });
    expect(resend).toHaveBeenCalledTimes(sent);
  }
});

test('expires at its deadline, and never without one', async () => {
  const timed = start({ deadline: 600_000 });
  await timed.advance(599_999);
  expect(timed.state().status).toBe('active');
  await timed.advance(1);
  expect(timed.state().output).toEqual({ kind: 'expired' });

  const open = start();
  await open.advance(86_400_000);
  expect(open.state().status).toBe('active');
});

test.each([
  ['right', 'verified', () => null],
  ['wrong', 'cancelled', refuse('code_wrong')],
])('waits for a %s code on its way, past a cancel and the deadline', async (_, kind, answer) => {
  const { actor, submit, verify, advance, state } = start({ deadline: 1000 });
  const reply = Promise.withResolvers();
  verify.mockReturnValue(reply.promise);
  await submit('123456');
  actor.send({ type: 'CANCEL' });
  await advance(5000);
  expect(state().value).toBe('verifying');
  reply.resolve(answer());
  await advance();
  expect(state().output).toEqual({ kind });
});

import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { withdrawMachine } from '#renderer/features/withdraw/withdraw-machine.ts';
import { money } from '#shared/money/money.ts';
import { codeSent, refuse, simulatedTime } from '../../flow-support.ts';

const order = { account: 'DE89370400440532013000', amount: money(10_00, 'EURO') };
const withdrawal = { reference_id: 'WDR-1' };

function flow(changes = {}) {
  const { clock, now, advance } = simulatedTime();
  const services = {
    canGetCode: () => true,
    bankRecord: vi.fn().mockResolvedValue({ account_owner: 'Test', iban: order.account }),
    request: vi.fn().mockResolvedValue(codeSent),
    verify: vi.fn().mockResolvedValue({}),
    confirm: vi.fn().mockResolvedValue(withdrawal),
    recoverOutcome: vi.fn(),
    now,
    ...changes,
  };
  const actor = createActor(withdrawMachine, { input: services, clock }).start();
  const state = () => actor.getSnapshot();
  const send = (...events) => {
    for (const event of events) actor.send(event);
    return advance();
  };
  async function submit() {
    await send({ type: 'OPEN' });
    await send({ type: 'SUBMIT', order }, { type: 'SUBMIT', order });
  }
  function enterCode() {
    const { otp } = state().children;
    otp?.send({ type: 'TYPE', text: '123456' });
    otp?.send({ type: 'SUBMIT' });
    return advance();
  }
  return { actor, services, state, send, submit, enterCode, advance };
}

test('a double click sends one code, and only the right code confirms', async () => {
  const { services, state, submit, enterCode } = flow();
  services.verify.mockImplementationOnce(refuse('code_wrong'));
  await submit();
  await enterCode();
  expect(state().value).toBe('verifying');
  expect(services.confirm).not.toHaveBeenCalled();
  await enterCode();
  expect(state()).toMatchObject({ value: 'requested', context: { withdrawal } });
  expect(services.request).toHaveBeenCalledExactlyOnceWith(order);
  expect(services.confirm).toHaveBeenCalledExactlyOnceWith(order, expect.any(String));
});

test.for([
  ['phone_unverified', { canGetCode: () => false }],
  ['no_bank_record', { bankRecord: () => Promise.resolve(null) }],
  ['phone_unverified', { request: refuse('phone_unverified') }],
] as const)('%s leads to the profile', async ([code, changes]) => {
  const { actor, state, submit } = flow(changes);
  const warned = vi.fn();
  actor.on('profileIncomplete', ({ failure }) => void warned(failure.code));
  await submit();
  expect(warned).toHaveBeenCalledExactlyOnceWith(code);
  expect(state().value).toBe('closed');
});

test('a refused request stays on the form, and a cancelled code confirms nothing', async () => {
  const { services, state, send, submit, advance } = flow();
  services.request.mockImplementationOnce(refuse('insufficient_funds'));
  await submit();
  expect(state()).toMatchObject({ value: 'editing', context: { failure: { code: 'insufficient_funds' } } });
  await send({ type: 'SUBMIT', order });
  state().children.otp?.send({ type: 'CANCEL' });
  await advance();
  expect(state().value).toBe('closed');
  expect(services.confirm).not.toHaveBeenCalled();
});

test.for([
  ['code_expired', 'expired'],
  ['insufficient_funds', 'failed'],
])('confirming refused with %s is %s, and can start again', async ([code, value]) => {
  const { state, send, submit, enterCode } = flow({ confirm: refuse(code) });
  await submit();
  await enterCode();
  expect(state()).toMatchObject({ value, context: { failure: { code } } });
  await send({ type: 'RETRY' });
  expect(state()).toMatchObject({ value: 'editing', context: { failure: null } });
});

test.for([
  [{ outcome: 'done', data: withdrawal }, 'requested'],
  [{ outcome: 'void' }, 'failed'],
])('a lost answer is recovered as %o, never sent again', async ([recovered, value]) => {
  const { services, state, send, submit, enterCode, advance } = flow();
  services.confirm.mockImplementation(refuse('outcome_unknown'));
  services.recoverOutcome.mockImplementationOnce(refuse('offline')).mockResolvedValue(recovered);
  await submit();
  await enterCode();
  await send({ type: 'CLOSE' }, { type: 'OPEN' });
  expect(state().children.command?.getSnapshot().hasTag('unknown')).toBe(true);
  await advance(2000);
  expect(state().value).toBe(value);
  expect(services.confirm).toHaveBeenCalledExactlyOnceWith(order, services.recoverOutcome.mock.lastCall?.[0]);
});

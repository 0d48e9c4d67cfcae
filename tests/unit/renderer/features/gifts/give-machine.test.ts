import { expect, test, vi } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { giveMachine } from '#renderer/features/gifts/give-machine.ts';
import { Refusal } from '#shared/failures/failure.ts';

const order = { painting_id: 'a', total_part: 2, to: 'friend@example.test', message: '' };

/** Submits the form twice, as a double click does, then the code. */
async function giveWith(changes) {
  const services = {
    request: vi.fn(async () => ({ sent_to: '12345', code_expires_at: 0, resend_at: 0 })),
    recoverOutcome: vi.fn(),
    now: () => 0,
    ...changes,
  };
  const clock = new SimulatedClock();
  const actor = createActor(giveMachine, { input: services, clock }).start();
  actor.send({ type: 'OPEN' });
  actor.send({ type: 'SUBMIT', order });
  actor.send({ type: 'SUBMIT', order });
  const { children } = await waitFor(actor, (state) => state.matches('verifying'));
  children.otp.send({ type: 'TYPE', text: '123456' });
  children.otp.send({ type: 'SUBMIT' });
  children.otp.send({ type: 'SUBMIT' });
  return { services, clock, reaches: (name) => waitFor(actor, (state) => state.matches(name)) };
}

const refusing = (code) => vi.fn().mockRejectedValue(new Refusal(code));

test('double clicks send one code and one gift', async () => {
  const { services, reaches } = await giveWith({ give: vi.fn(async () => ({})) });
  await reaches('offered');
  expect(services.request).toHaveBeenCalledOnce();
  expect(services.give).toHaveBeenCalledExactlyOnceWith(order, '123456', expect.any(String));
});

test('a refusal goes back to the form', async () => {
  const { reaches } = await giveWith({ give: refusing('account_frozen') });
  expect((await reaches('editing')).context.failure.code).toBe('account_frozen');
});

test.each([
  ['done', 'offered'],
  ['void', 'editing'],
])('a lost answer is asked about until it is known to be %s, and never sent again', async (outcome, end) => {
  const recoverOutcome = vi.fn().mockRejectedValueOnce(new Refusal('offline')).mockResolvedValue({ outcome });
  const { services, clock, reaches } = await giveWith({ give: refusing('outcome_unknown'), recoverOutcome });
  await reaches('waiting');
  clock.increment(2000);
  await reaches(end);
  expect(services.give).toHaveBeenCalledOnce();
  expect(recoverOutcome).toHaveBeenLastCalledWith(services.give.mock.calls[0][2]);
});

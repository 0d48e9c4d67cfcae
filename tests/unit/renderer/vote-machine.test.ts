import { expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { voteMachine } from '#renderer/features/offers/vote-machine.ts';
import { Refusal } from '#shared/failures/failure.ts';

function confirming(send, recoverOutcome = vi.fn()) {
  const actor = createActor(voteMachine, { input: { send, recoverOutcome } }).start();
  actor.send({ type: 'CHOOSE', accept: true });
  return actor;
}

const lost = () => vi.fn().mockRejectedValue(new Refusal('outcome_unknown'));

test('nothing is sent before the confirmation, and only the last choice is', async () => {
  const send = vi.fn().mockResolvedValue({});
  const actor = confirming(send);
  for (const event of [{ type: 'BACK' }, { type: 'YES' }, { type: 'CHOOSE', accept: false }] as const)
    actor.send(event);
  expect(send).not.toHaveBeenCalled();
  actor.send({ type: 'YES' });
  actor.send({ type: 'YES' });
  await waitFor(actor, (state) => state.matches('voted'));
  expect(send.mock.calls).toEqual([[false, expect.any(String)]]);
});

test('a lost answer is asked about under its key, and no other vote can be sent meanwhile', async () => {
  const [send, answer] = [lost(), Promise.withResolvers()];
  const recover = vi.fn(() => answer.promise);
  const actor = confirming(send, recover);
  actor.send({ type: 'YES' });
  await waitFor(actor, (state) => state.matches({ sending: 'unknown' }));
  for (const event of [{ type: 'BACK' }, { type: 'CHOOSE', accept: false }, { type: 'YES' }] as const)
    actor.send(event);
  answer.resolve({ outcome: 'done', data: {} });
  await waitFor(actor, (state) => state.matches('voted'));
  expect(send.mock.calls).toEqual([[true, expect.any(String)]]);
  expect(recover.mock.calls).toEqual([[send.mock.calls[0][1]]]);
});

test.for([
  ['vote_closed', vi.fn().mockRejectedValue(new Refusal('vote_closed'))],
  ['key_voided', lost()],
] as const)('a vote that did not happen says why: %s', async ([code, send]) => {
  const actor = confirming(send, vi.fn().mockResolvedValue({ outcome: 'void' }));
  actor.send({ type: 'YES' });
  expect((await waitFor(actor, (state) => state.matches('choosing'))).context.failure?.code).toBe(code);
});

import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { commandMachine } from '#renderer/lib/command-machine.ts';
import { refuse, simulatedTime } from '../flow-support.ts';

async function start(send, recoverOutcome = vi.fn()) {
  const { clock, advance } = simulatedTime();
  const actor = createActor(commandMachine(), { input: { send, recoverOutcome }, clock }).start();
  await advance();
  return { state: () => actor.getSnapshot(), advance };
}

test('an answer or a refusal ends the command, and each command has a key of its own', async () => {
  const send = vi.fn().mockResolvedValueOnce('order').mockImplementation(refuse('offline'));
  expect((await start(send)).state().output).toEqual({ kind: 'done', data: 'order' });
  expect((await start(send)).state().output).toMatchObject({ kind: 'failed', failure: { code: 'offline' } });
  expect(new Set(send.mock.calls.flat()).size).toBe(2);
});

test.each([
  [
    { outcome: 'done', data: 'order' },
    { kind: 'done', data: 'order' },
  ],
  [{ outcome: 'void' }, { kind: 'void' }],
])('a lost answer is recovered as %o and never sent again', async (recovered, output) => {
  const send = vi.fn(refuse('outcome_unknown'));
  const recoverOutcome = vi.fn().mockImplementationOnce(refuse('offline')).mockResolvedValue(recovered);
  const { state, advance } = await start(send, recoverOutcome);
  expect(state().hasTag('unknown')).toBe(true);
  await advance(2000);
  expect(state().output).toEqual(output);
  expect(send).toHaveBeenCalledOnce();
  expect(recoverOutcome.mock.calls).toEqual([send.mock.calls[0], send.mock.calls[0]]);
});

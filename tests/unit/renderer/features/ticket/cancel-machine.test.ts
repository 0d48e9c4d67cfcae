import { describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { cancelMachine } from '#renderer/features/ticket/cancel-machine.ts';
import { refuse, simulatedTime } from '../../flow-support.ts';

const listing = { reference_id: 'A-1' };

function start(input) {
  const { clock, advance } = simulatedTime();
  const actor = createActor(cancelMachine, { input, clock }).start();
  async function send(...types) {
    for (const type of types) actor.send({ type });
    await advance();
  }
  return { send, advance, state: () => actor.getSnapshot() };
}

const offlineThen = (recovered) =>
  vi.fn().mockImplementationOnce(refuse('offline')).mockResolvedValue(recovered);

describe('a cancellation', () => {
  test('that is refused says why', async () => {
    const { send, state } = start({ send: refuse('order_filled'), recoverOutcome: vi.fn() });
    await send('YES');
    expect(state()).toMatchObject({ value: 'failed', context: { failure: { code: 'order_filled' } } });
  });

  test.each([
    [
      { outcome: 'done', data: listing },
      { value: 'cancelled', context: { order: listing } },
    ],
    [{ outcome: 'void' }, { value: 'failed', context: { order: null } }],
  ])('whose answer was lost is sent once, and followed to %o', async (recovered, end) => {
    const command = { send: vi.fn(refuse('outcome_unknown')), recoverOutcome: offlineThen(recovered) };
    const { send, advance, state } = start(command);
    await send('YES', 'YES');
    expect(state().value).toEqual({ sending: 'unknown' });
    await advance(2000);
    expect(state()).toMatchObject(end);
    expect(command.send).toHaveBeenCalledOnce();
  });
});

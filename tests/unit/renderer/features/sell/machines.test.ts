import { describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { cancelMachine } from '#renderer/features/sell/cancel-machine.ts';
import { sellMachine } from '#renderer/features/sell/sell-machine.ts';
import { money } from '#shared/money/money.ts';
import { refuse, simulatedTime } from '../../flow-support.ts';

const order = { painting_id: 'p', total_part: 12 };
const listing = { reference_id: 'A-1' };

function start(machine, input) {
  const { clock, advance } = simulatedTime();
  const actor = createActor(machine, { input, clock }).start();
  async function send(...types) {
    for (const type of types) actor.send({ type, order });
    await advance();
  }
  return { send, advance, state: () => actor.getSnapshot() };
}

const offlineThen = (recovered) =>
  vi.fn().mockImplementationOnce(refuse('offline')).mockResolvedValue(recovered);

describe('a sale', () => {
  async function confirming(changes = {}) {
    const services = {
      quote: vi.fn().mockResolvedValue({ ...order, price: money(12_34, 'EURO') }),
      sell: vi.fn().mockResolvedValue(listing),
      recoverOutcome: vi.fn(),
      ...changes,
    };
    const flow = start(sellMachine, services);
    await flow.send('SELL', 'SELL');
    return { ...flow, ...services };
  }

  test('is sent once, at the price that was confirmed, and announced after 2 s', async () => {
    const { send, advance, state, sell } = await confirming();
    expect(sell).not.toHaveBeenCalled();
    await send('YES', 'YES');
    expect(sell.mock.calls).toEqual([
      [{ ...order, price: { value: 12.34, curr: 'EURO' } }, expect.any(String)],
    ]);
    await advance(1999);
    expect(state().value).toBe('listed');
    await advance(1);
    expect(state()).toMatchObject({ value: 'announced', context: { listing } });
  });

  test('is not sent after No', async () => {
    const { send, state, sell } = await confirming();
    await send('NO', 'YES');
    expect(state().value).toBe('editing');
    expect(sell).not.toHaveBeenCalled();
  });

  test('that cannot be priced is never put to the member', async () => {
    const { state } = await confirming({ quote: refuse('resale_not_open') });
    expect(state()).toMatchObject({ value: 'failed', context: { failure: { code: 'resale_not_open' } } });
  });

  test('that was refused can be tried again, under a new key', async () => {
    const sell = vi.fn().mockImplementationOnce(refuse('offline')).mockResolvedValue(listing);
    const { send, state } = await confirming({ sell });
    await send('YES');
    expect(state().context.failure.code).toBe('offline');
    await send('SELL');
    await send('YES');
    expect(state()).toMatchObject({ value: 'listed', context: { failure: null } });
    expect(sell.mock.calls[0][1]).not.toBe(sell.mock.calls[1][1]);
  });

  test.each([
    [
      { outcome: 'done', data: listing },
      { value: 'listed', context: { listing } },
    ],
    [{ outcome: 'void' }, { value: 'failed', context: { failure: { code: 'key_voided' } } }],
  ])('whose answer was lost is followed to %o, even once closed', async (recovered, end) => {
    const changes = { sell: vi.fn(refuse('outcome_unknown')), recoverOutcome: offlineThen(recovered) };
    const { send, advance, state, sell } = await confirming(changes);
    await send('YES');
    await send('CLOSE', 'SELL', 'YES');
    expect(state().value).toEqual({ sending: 'unknown' });
    await advance(2000);
    expect(state()).toMatchObject(end);
    expect(sell).toHaveBeenCalledOnce();
  });
});

describe('a cancellation', () => {
  test('that is refused says why', async () => {
    const { send, state } = start(cancelMachine, { send: refuse('order_filled'), recoverOutcome: vi.fn() });
    await send('YES');
    expect(state()).toMatchObject({ value: 'failed', context: { failure: { code: 'order_filled' } } });
  });

  test.each([
    [{ outcome: 'done', data: listing }, 'cancelled'],
    [{ outcome: 'void' }, 'failed'],
  ])('whose answer was lost is sent once, and followed to %o', async (recovered, end) => {
    const command = { send: vi.fn(refuse('outcome_unknown')), recoverOutcome: offlineThen(recovered) };
    const { send, advance, state } = start(cancelMachine, command);
    await send('YES', 'YES', 'CLOSE');
    expect(state().value).toEqual({ sending: 'unknown' });
    await advance(2000);
    expect(state().value).toBe(end);
    expect(command.send).toHaveBeenCalledOnce();
  });
});

import { describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { orderMachine } from '#renderer/features/ticket/order-machine.ts';
import { affordableParts, expiryInstant } from '#renderer/features/ticket/terms.ts';
import { isFar } from '#renderer/lib/far-price.ts';
import { shownZone } from '#renderer/lib/time-zone.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { codeSent, refuse, simulatedTime } from '../../flow-support.ts';

const euros = (cents) => money(cents, 'EURO');
const order = { reference_id: 'B-1' };
const sale = () => ({
  terms: { price: euros(10_00) },
  quote: vi.fn().mockResolvedValue({ total_part: 3 }),
  send: vi.fn().mockResolvedValue(order),
});
const bid = () => ({ ...sale(), sendCode: vi.fn().mockResolvedValue(codeSent) });

async function submitted(request, recoverOutcome = vi.fn()) {
  const { clock, now, advance } = simulatedTime();
  const actor = createActor(orderMachine, { input: { recoverOutcome, now }, clock }).start();
  const state = () => actor.getSnapshot();
  async function send(...types) {
    for (const type of types) actor.send({ type, request });
    await advance();
  }
  function enterCode() {
    const { otp } = state().children;
    otp?.send({ type: 'TYPE', text: '123456' });
    otp?.send({ type: 'SUBMIT' });
    otp?.send({ type: 'SUBMIT' });
  }
  await send('SUBMIT', 'SUBMIT');
  return { state, send, advance, enterCode };
}

async function agreed(request, recoverOutcome = vi.fn()) {
  const flow = await submitted(request, recoverOutcome);
  await flow.send('YES', 'YES');
  return flow;
}

const placed = { value: 'receipt', context: { order } };

describe('an order', () => {
  test('to sell is sent once, after its review, and its receipt stays until it is closed', async () => {
    const request = sale();
    const { state, send, advance } = await submitted(request);
    expect(request.send).not.toHaveBeenCalled();
    await send('YES', 'YES', 'SUBMIT');
    await advance(DAY_MS);
    await send('SUBMIT', 'YES');
    expect(state()).toMatchObject(placed);
    await send('BACK');
    expect(state().value).toEqual({ idle: 'editing' });
    expect(request.send).toHaveBeenCalledOnce();
  });

  test('to buy asks for one code, which no Yes replaces, and survives a wrong one', async () => {
    const request = bid();
    request.send.mockImplementationOnce(refuse('code_wrong'));
    const { state, send, enterCode } = await agreed(request);
    enterCode();
    await send('YES');
    expect(state().value).toBe('code');
    enterCode();
    await send();
    expect(state()).toMatchObject(placed);
    expect(request.sendCode).toHaveBeenCalledOnce();
    expect(request.send).toHaveBeenCalledTimes(2);
  });

  test.each([sale, bid])('is not sent after backing out (%#)', async (make) => {
    const request = make();
    const { state, send } = await submitted(request);
    await send('BACK', 'YES');
    expect(state().value).toEqual({ idle: 'editing' });
    expect(request.send).not.toHaveBeenCalled();
  });

  test('whose code is on its way is still reported after backing out', async () => {
    const { state, send, enterCode } = await agreed(bid());
    enterCode();
    await send('BACK');
    expect(state()).toMatchObject(placed);
  });

  test('to buy has no code sent until its review is agreed to', async () => {
    const request = bid();
    const { state, send } = await submitted(request);
    expect(state().value).toBe('reviewing');
    expect(request.sendCode).not.toHaveBeenCalled();
    await send('YES');
    expect(state().value).toBe('code');
  });

  test('that only changes its expiry needs no review', async () => {
    expect((await submitted({ ...sale(), quote: undefined })).state()).toMatchObject(placed);
  });

  test('that is refused says why, before or after its code', async () => {
    const failed = { value: { idle: 'failed' }, context: { failure: { code: 'insufficient_funds' } } };
    expect((await submitted({ ...bid(), quote: refuse('insufficient_funds') })).state()).toMatchObject(
      failed,
    );
    const { state, send, enterCode } = await agreed({ ...bid(), send: refuse('insufficient_funds') });
    enterCode();
    await send();
    expect(state()).toMatchObject(failed);
  });

  describe.each([sale, bid])('whose answer was lost (%#)', (make) => {
    test.each([
      [{ outcome: 'done', data: order }, placed],
      [{ outcome: 'void' }, { value: { idle: 'failed' }, context: { failure: { code: 'key_voided' } } }],
    ])('is sent once, and its key followed to %o', async (recovered, end) => {
      const request = make();
      request.send.mockImplementation(refuse('outcome_unknown'));
      const recoverOutcome = vi.fn().mockImplementationOnce(refuse('offline')).mockResolvedValue(recovered);
      const { state, send, advance, enterCode } = await agreed(request, recoverOutcome);
      enterCode();
      await send('YES');
      await send('BACK', 'SUBMIT', 'YES');
      expect(state().value).toEqual({ sending: 'unknown' });
      await advance(2000);
      expect(state()).toMatchObject(end);
      expect(request.send).toHaveBeenCalledOnce();
      expect(recoverOutcome).toHaveBeenLastCalledWith(request.send.mock.calls[0]?.[0]);
    });
  });
});

test('a price is far beyond 10% on either side', () => {
  expect([8_99, 9_00, 11_00, 11_01].map((cents) => isFar(euros(cents), euros(10_00)))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('an expiry is a delay, or the end of a day within a year', () => {
  const now = Date.parse('2026-03-10T09:00:00');
  expect(expiryInstant({ choice: 'week', date: '' }, now)).toBe(now + 7 * DAY_MS);
  expect(
    ['2026-03-10', '2026-03-09', '2027-04-01', ''].map((date) =>
      expiryInstant({ choice: 'date', date }, now),
    ),
  ).toEqual([Date.parse('2026-03-10T23:59:59'), undefined, undefined, undefined]);
});

test('the day ends in the zone that the member chose', ({ onTestFinished }) => {
  shownZone.set('Asia/Tokyo');
  onTestFinished(() => shownZone.set(undefined));
  const end = expiryInstant({ choice: 'date', date: '2026-03-12' }, Date.parse('2026-03-10T09:00:00Z'));
  expect(end).toBe(Date.parse('2026-03-12T14:59:59Z'));
});

test.each([
  [0, 100],
  [5_00, 99],
])('with a fee of %i cents on 500.00, 1,000.00 buys %i parts at 10.00', (fee, parts) => {
  const sample = { total_part: 50, fee: euros(fee), total_amount: euros(500_00 + fee), rate: null };
  expect(affordableParts(euros(1000_00), sample)).toBe(parts);
});

test('a cushion does not make the largest bid smaller', () => {
  const sample = {
    total_part: 50,
    fee: euros(0),
    cost: euros(500_00),
    total_amount: euros(510_00),
    rate: 1e6,
  };
  expect(affordableParts(euros(1001_00), sample)).toBe(100);
});

import { setImmediate } from 'node:timers/promises';
import { SimulatedClock } from 'xstate';
import { Refusal } from '#shared/failures/failure.ts';

export const codeSent = { sent_to: '85001', code_expires_at: 300_000, resend_at: 30_000 };

/** A clock for a machine. `advance` also lets the promises that were waiting run. */
export function simulatedTime() {
  const clock = new SimulatedClock();
  async function advance(ms = 0) {
    await setImmediate();
    clock.increment(ms);
    await setImmediate();
  }
  return { clock, now: () => clock.now(), advance };
}

export function refuse(code) {
  return () => Promise.reject(new Refusal(code));
}

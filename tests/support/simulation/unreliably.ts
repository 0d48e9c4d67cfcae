import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';

/** Sends one command as a bad line would, and recovers as a terminal does. Undefined if it never arrived in time. */
export async function unreliably({ market, dice, count }, client, route, input) {
  const key = randomUUID();
  const send = () => client.send(route, input, { 'idempotency-key': key });
  const settle = () => client.call('operation.settle', { key });
  const faults = {
    async 'lost reply'() {
      await send();
      return send();
    },
    async repeat() {
      const [first, ...others] = await Promise.all([send(), send(), send()]);
      for (const other of others) expect(other).toEqual(first);
      return first;
    },
    async 'lost request'() {
      expect(await settle()).toEqual({ outcome: 'void' });
      expect((await send()).code).toBe('key_voided');
      return undefined;
    },
    async 'terminal restart'() {
      const lost = await send();
      // A card's keys are never stored with the answer.
      const result = { ...lost.data, payment_client_secret: undefined, stripe_publishable_key: undefined };
      expect(await settle()).toEqual(lost.code ? { outcome: 'void' } : { outcome: 'done', route, result });
      return lost;
    },
    async 'server restart'() {
      await send();
      await market.restart();
      return send();
    },
  };
  const roll = dice.below(100);
  const name = roll === 0 ? 'server restart' : Object.keys(faults)[Math.floor((roll - 1) / 6)];
  if (!name || (roll > 0 && name === 'server restart')) return send();
  count(name);
  return faults[name]();
}

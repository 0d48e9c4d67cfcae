import { expect } from '@playwright/test';
import { transact } from '#server/platform/context.ts';
import { append, lockLog, openLog } from '#server/register/log.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { publishDeed } from '../support/dishonest-operator.ts';
import { startMarket } from '../support/market.ts';
import { test } from '../support/terminal.ts';
import { median, report } from './report.ts';

const WORKS = 30;
const LOG_SIZES = [300, 30_000];
const DAYS = 3;

/** Adds the entries of other paintings. */
function growLog({ context }, log, size) {
  return transact(context, async (tx) => {
    const locked = await lockLog(tx, log);
    const entries = Array.from({ length: size - locked.size }, (_, added) => ({
      kind: 'insurance' as const,
      at: tx.clock.now(),
      painting: 'another',
      number: locked.size + added,
      hash: '0'.repeat(64),
    }));
    await append(tx, locked, entries);
  });
}

test('a daily check of the register', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  const member = await market.addMember();
  const changed = [];
  for (let number = 1; number <= WORKS; number += 1) {
    const painting = await market.addPainting({ title_en: `Study ${number}` });
    await publishDeed(market, painting);
    await member.buy(painting.id, 1);
    changed.push({ painting_id: painting.id });
  }
  await sealRegister(market.context);
  const terminal = await launch({ server: market.url });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  await terminal.bridge('run', 'register.check');

  for (const size of LOG_SIZES) {
    await growLog(market, await openLog(market.context), size);
    const times = [];
    for (let day = 0; day < DAYS; day += 1) {
      await market.context.db.insertInto('unsealed_paintings').values(changed).execute();
      expect((await sealRegister(market.context)).seals).toBe(WORKS);
      const began = performance.now();
      const { value } = await terminal.bridge('run', 'register.check');
      times.push(performance.now() - began);
      expect([value.alarms, value.last.trouble, value.last.works.length]).toEqual([[], null, WORKS]);
    }
    report(
      `register: check ${WORKS} new seals, log of ${size.toLocaleString('en')}`,
      median(times),
      'ms',
      1000,
    );
  }
});

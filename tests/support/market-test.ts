import { expect, test as base } from 'vitest';
import { startMarket } from './market.ts';

/** A test with a fresh `market`, whose books must pass the audit when it ends. */
export const test = base.extend<{ market: Awaited<ReturnType<typeof startMarket>> }>({
  async market({}, use) {
    await using market = await startMarket();
    await use(market);
    expect((await market.audit()).differences).toEqual([]);
  },
});

/** How many answers ended in each way: `ok`, or a failure's code. */
export function tally(answers) {
  const groups = Object.groupBy(answers, (answer: { code?: string }) => answer.code ?? 'ok');
  return Object.fromEntries(Object.entries(groups).map(([outcome, group]) => [outcome, group?.length]));
}

export const euros = (cents) => ({ cents, currency: 'EURO' });
export const dollars = (cents) => ({ cents, currency: 'USD' });

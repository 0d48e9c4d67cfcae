import { expect, onTestFinished, vi } from 'vitest';
import * as orders from '#server/market/trading/orders.ts';
import * as idempotency from '#server/platform/idempotency/idempotency.ts';
import { money } from '#shared/money/money.ts';
import { test } from '#tests/support/market-test.ts';
import { simulate } from '#tests/support/simulation/simulate.ts';

/** Set SIMULATION_SEED to explore other histories. */
const seed = Number(process.env.SIMULATION_SEED ?? (process.env.TEST_DATABASE === 'postgres' ? 1874 : 1907));

test(
  'thousands of mixed operations over a bad line leave the books of a simple model',
  { timeout: 600_000 },
  async ({ market }) => {
    const happened = await simulate(market, { seed, steps: 2000 });
    expect(Object.keys(happened)).toEqual(
      expect.arrayContaining([
        'lost reply',
        'lost request',
        'repeat',
        'terminal restart',
        'server restart',

        'purchase.confirm ok',
        'purchase.cancel ok',
        'order.sell ok',
        'order.bid ok',
        'order.cancel ok',
        'withdrawal.confirm ok',

        'purchase.reserve insufficient_funds',
        'purchase.reserve not_enough_parts',
        'order.sell parts_not_held',
        'approval',
        'rejection',
        'deposit reversal',
        'bank reference reused',
        'adjustment',
        'debt',
        'dividend',
        'lapse',
      ]),
    );
  },
);

const plantedBugs = {
  'ignores idempotency keys': () =>
    vi.spyOn(idempotency, 'runOnce').mockImplementation((_tx, _command, run) => run()),
  'rounds fees down': () =>
    vi
      .spyOn(orders, 'feeOn')
      .mockImplementation(({ cents, currency }, bps) => money(Math.floor((cents * bps) / 10_000), currency)),
};

// Each keeps the ledger balanced, so the audit that ends every test still passes: only the simulation can tell.
test.for(Object.entries(plantedBugs))('it catches a server that %s', async ([, plant], { market }) => {
  const bug = plant();
  onTestFinished(() => bug.mockRestore());
  await expect(simulate(market, { seed, steps: 600 })).rejects.toThrow(/differs at step/);
  expect(bug).toHaveBeenCalled();
});

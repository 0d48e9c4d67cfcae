import { test as base, expect, onTestFinished, vi } from 'vitest';
import * as rates from '#server/market/rates/rates.ts';
import * as orders from '#server/market/trading/orders.ts';
import * as idempotency from '#server/platform/idempotency/idempotency.ts';
import { money } from '#shared/money/money.ts';
import * as conversions from '#shared/money/rate.ts';
import { startTwilio } from '#tests/support/carriers.ts';
import { startHostedMarket } from '#tests/support/simulation/hosted-market.ts';
import { simulate } from '#tests/support/simulation/simulate.ts';
import { startStripe } from '#tests/support/stripe.ts';

const test = base.extend<{ market: Awaited<ReturnType<typeof startHostedMarket>> }>({
  async market({}, use) {
    await using twilio = await startTwilio();
    await using stripe = await startStripe();
    await using market = await startHostedMarket(twilio, stripe);
    await use(market);
    expect((await market.audit()).differences).toEqual([]);
  },
});

/** Set SIMULATION_SEED to explore other histories. Some lack one of the rarer events, and say which. */
const history = { seed: Number(process.env.SIMULATION_SEED ?? 2), steps: 2000 };

test(
  'thousands of mixed operations over a bad line leave the books of a simple model',
  { timeout: 600_000 },
  async ({ market }) => {
    const happened = await simulate(market, history);
    const wanted = [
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
      'dividend',
      'lapse',
      'sale closed',

      'rate move',
      'cushion limited by the wallet',
      'bid cut as it rested',
      'bid cut as it traded',
      'stale rate',
      'order.sell stale_rate',
      'order waited for a rate',
      'trade at a stale rate, in one currency',
      'fresh rate',
      'resting orders met',

      'mark moved',
      'mark unmoved',
      'sale at the mark',
      'order.sell ask_below_band',
      'order.bidCode bid_above_band',
      'purchase.reserve purchase_above_band',

      'order.sell painting_halted',
      'order.sell market_halted',
      'purchase.confirm painting_halted',
      'cancelled during a halt',
      'market resumed',
      'order cleared on resuming',
      'resale resumed as it was',
      'resale resumed at a price',
      'primary sale resumed at a price',

      'deposit reversal',
      'bank reference reused',
      'adjustment',
      'dividend reversal',
      'partial chargeback',
      'whole chargeback',
      'dispute won',
      'debt',
      'order.sell in_debt',
      'repayment',
    ];
    expect(
      wanted.filter((what) => !happened[what]),
      'never happened',
    ).toEqual([]);
  },
);

test(
  'so do ladders, and orders that fill now or cancel the rest',
  { timeout: 600_000 },
  async ({ market }) => {
    const happened = await simulate(market, {
      ...history,
      steps: 700,
      moreWeights: { ladder: 60, fillNow: 80 },
    });
    const wanted = [
      'order.ladder ok',
      'order.ladderCode ok',
      'order.ladder parts_not_held',
      'rest of BID cancelled',
      'rest of ASK cancelled',
    ];
    expect(
      wanted.filter((what) => !happened[what]),
      'never happened',
    ).toEqual([]);
  },
);

test('so do inheritances', { timeout: 600_000 }, async ({ market }) => {
  const happened = await simulate(market, {
    ...history,
    steps: 150,
    moreWeights: { inherit: 16, payByCard: 0, credit: 0, dividend: 0, loseRates: 0 },
  });
  expect(happened['inheritance']).toBeGreaterThan(0);
});

test('so do gifts', { timeout: 600_000 }, async ({ market }) => {
  const moreWeights = { give: 60, decideGift: 40, dividend: 6, payByCard: 0, nextDay: 0, loseRates: 0 };
  const happened = await simulate(market, { ...history, steps: 400, moreWeights });
  const wanted = [
    'gifts.accept ok',
    'gifts.decline ok',
    'gifts.cancel ok',
    'gifts.code gift_parts_not_free',
    'dividend',
  ];
  expect(
    wanted.filter((what) => !happened[what]),
    'never happened',
  ).toEqual([]);
});

test('so do sales that fail', { timeout: 600_000 }, async ({ market }) => {
  const happened = await simulate(market, { ...history, steps: 150, moreWeights: { failedSale: 20 } });
  const wanted = ['refund', 'refund in another currency', 'reservation ended with its sale'];
  expect(
    wanted.filter((what) => !happened[what]),
    'never happened',
  ).toEqual([]);
});

test('so do offers that are refused, or accepted and settled', { timeout: 600_000 }, async ({ market }) => {
  const happened = await simulate(market, {
    ...history,
    steps: 600,
    moreWeights: { offer: 10, closeSale: 20 },
  });
  expect(Object.keys(happened)).toEqual(expect.arrayContaining(['offer refused', 'painting sold']));
});

const plantedBugs = {
  'ignores idempotency keys': () =>
    vi.spyOn(idempotency, 'runOnce').mockImplementation((_tx, _command, run) => run()),
  'rounds fees down': () =>
    vi
      .spyOn(orders, 'feeOn')
      .mockImplementation(({ cents, currency }, bps) => money(Math.floor((cents * bps) / 10_000), currency)),
  'rounds what members receive to the nearest cent': () =>
    vi.spyOn(conversions, 'convertReceived').mockImplementation(conversions.convertIfPossible),
  'keeps converting orders on the book at a stale rate': () =>
    vi.spyOn(rates, 'freshRate').mockImplementation(rates.rateNow),
};

// Each keeps the ledger balanced, so the audit that ends every test still passes: only the simulation can tell.
test.for(Object.entries(plantedBugs))(
  'it catches a server that %s',
  { timeout: 600_000 },
  async ([, plant], { market }) => {
    const bug = plant();
    onTestFinished(() => bug.mockRestore());
    await expect(simulate(market, history)).rejects.toThrow(/differs at step/);
    expect(bug).toHaveBeenCalled();
  },
);

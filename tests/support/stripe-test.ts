import { expect, test as base } from 'vitest';
import { startMarket } from './market.ts';
import { startStripe } from './stripe.ts';

/** A test with a stand-in for Stripe and a hosted market that uses it, whose audit must pass at the end. */
export const test = base.extend({
  async stripe({}, use) {
    await using stripe = await startStripe();
    await use(stripe);
  },
  async market({ stripe }, use) {
    await using market = await startMarket({ practice: false, env: stripe.env });
    await use(market);
    expect((await market.audit()).differences).toEqual([]);
  },
});

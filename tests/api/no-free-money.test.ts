import * as fc from 'fast-check';
import { expect } from 'vitest';
import { amend } from '#server/market/trading/amending.ts';
import { bid } from '#server/market/trading/bidding.ts';
import { cancelOrder } from '#server/market/trading/closing.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { lockReservation, reserve } from '#server/market/trading/reservations.ts';
import { sell } from '#server/market/trading/selling.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { test } from '#tests/support/market-test.ts';

const PARTS_EACH = 30;

async function buy(tx, memberId, painting_id, total_part) {
  const { purchase } = await reserve(tx, memberId, {
    painting_id,
    total_part,
    payment_method: 'smart_amount',
  });
  await completePurchase(tx, await lockReservation(tx, memberId, purchase.reference));
}

/** A painting at 0.03 a part, where rounding weighs most, shared equally among new members. */
async function cheapPainting(market, currency, wallets) {
  const { id } = await market.addPainting({
    currency,
    issue_price: 3,
    total_parts: wallets.length * PARTS_EACH,
  });
  const members = [];
  for (const wallet of wallets) {
    const member = await market.addMember({ currency: wallet });
    await transact(market.context, (tx) => buy(tx, member.id, id, PARTS_EACH));
    members.push(member.id);
  }
  return { id, members };
}

/** Exact, in millionths of a dollar cent. */
const worth = (cents, currency, rate) => BigInt(cents) * BigInt(currency === 'EURO' ? rate : 1_000_000);

async function totalOf({ context }, members, rate) {
  const wallets = await context.db
    .selectFrom('balances')
    .selectAll()
    .where('owner', 'in', members)
    .where('asset', 'in', ['EURO', 'USD'])
    .execute();
  return wallets.reduce((sum, { asset, available, held }) => sum + worth(available + held, asset, rate), 0n);
}

test('two euro wallets that pass a dollar painting’s parts back and forth only lose', async ({ market }) => {
  await market.setRate(1.17);
  const { id, members } = await cheapPainting(market, 'USD', ['EURO', 'EURO']);
  const before = await totalOf(market, members, 1_170_000);
  for (const [seller, buyer] of [members, members.toReversed()]) {
    await transact(market.context, async (tx) => {
      for (let part = 0; part < 10; part += 1)
        await sell(tx, seller, { painting_id: id, total_part: 1, price: 0.03 });
      await buy(tx, buyer, id, 10);
    });
  }
  // $0.30 costs €0.26, and each $0.03 brings €0.02.
  expect(await totalOf(market, members, 1_170_000)).toBe(before - worth(2 * (26 - 20), 'EURO', 1_170_000));
});

const currencies = fc.constantFrom('EURO', 'USD');
const fees = fc.constantFrom(0, 0, 150, 5000);
const histories = fc.record({
  rate: fc.integer({ min: 800_000, max: 1_600_000 }),
  currency: currencies,
  third: currencies,
  purchase_fee_bps: fees,
  sale_fee_bps: fees,
  steps: fc.array(
    fc.record({
      kind: fc.constantFrom('sell', 'sell', 'sell', 'bid', 'bid', 'buy', 'amend', 'cancel', 'dividend'),
      who: fc.nat(2),
      parts: fc.integer({ min: 1, max: 7 }),
      cents: fc.integer({ min: 1, max: 9 }),
    }),
    { minLength: 40, maxLength: 40 },
  ),
});

/** `placed` holds the member's orders, of which the latest is changed or cancelled. */
async function order(tx, painting_id, memberId, placed, { kind, parts, cents }) {
  const terms = { painting_id, total_part: parts, price: cents / 100 };
  const reference_id = placed.at(-1)?.reference_id ?? 'none';
  if (kind === 'buy') await buy(tx, memberId, painting_id, parts);
  else if (kind === 'cancel') await cancelOrder(tx, memberId, reference_id);
  else if (kind === 'amend') placed.push(await amend(tx, memberId, { reference_id, price: terms.price }));
  else placed.push(await (kind === 'sell' ? sell : bid)(tx, memberId, terms));
}

test('at a steady rate, no order raises the members’ total, and a dividend by no more than itself', async ({
  market,
}) => {
  const done = new Set();
  const property = fc.asyncProperty(histories, async ({ rate, currency, third, steps, ...feeSettings }) => {
    await market.setRate(rate / 1e6);
    await writeSettings(market.context, { ...feeSettings, price_band_bps: 0 });
    const { id, members } = await cheapPainting(market, currency, ['EURO', 'USD', third]);
    const placed = members.map(() => []);
    let total = await totalOf(market, members, rate);
    for (const [index, step] of steps.entries()) {
      const { kind, who, parts, cents } = step;
      try {
        await transact(market.context, async (tx) => {
          if (kind === 'dividend')
            await payDividend(tx, { paintingId: id, year: 1980 + index, cents: parts * cents });
          else await order(tx, id, members[who], placed[who], step);
        });
        done.add(kind);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      const most = total + (kind === 'dividend' ? worth(parts * cents, currency, rate) : 0n);
      total = await totalOf(market, members, rate);
      expect(total, `step ${index}`).toBeLessThanOrEqual(most);
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 16, endOnFailure: true });
  expect(done).toEqual(new Set(['sell', 'bid', 'buy', 'amend', 'cancel', 'dividend']));
  const fills = await market.context.db
    .selectFrom('purchases')
    .select('reference')
    .where('bid', 'is not', null)
    .whereRef('currency', '!=', 'listing_currency')
    .execute();
  expect(fills.length).toBeGreaterThan(20);
});

import { expect } from 'vitest';
import { enterValuation, noAppraisal } from '#server/market/catalogue/valuations.ts';
import { halt } from '#server/market/trading/halting.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { reverseDividend } from '#server/works/dividends/reversal.ts';
import { DAY_MS } from '#shared/time.ts';
import { test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

const worksOf = async (member) => (await member.call('screener.all')).works;

async function later(market, days, members) {
  market.clock.advance(days * DAY_MS);
  await market.setRate(1.25);
  const signedIn = [];
  for (const member of members) signedIn.push(await market.signInAgain(member));
  return signedIn;
}

test('a work on resale has every figure, with amounts in the currency of whoever asks', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'USD']);
  const [seller, buyer, american] = members;
  await seller.sell(id, 4, 12);
  await buyer.buy(id, 4);
  await seller.sell(id, 2, 12.4);
  await seller.sell(id, 1, 13);
  await buyer.bid(id, 1, 11.6);
  await buyer.bid(id, 1, 11);
  await transact(market.context, async (tx) => {
    await enterValuation(tx, id, { ...noAppraisal, day: '2025-03-01', part_price: 9_00 });
    await enterValuation(tx, id, { ...noAppraisal, day: '2026-02-28', part_price: 16_00 });
    await payDividend(tx, { paintingId: id, year: 2025, cents: 9_00 });
  });

  // 30 parts at 12.00 are worth 360.00, of which 9.00 is 2.5%. The spread is 0.80 around 12.00.
  const common = { spread: 6.67, premium: -25, valuation_age: 10, yield: 2.5, holders: 3, available_part: 3 };
  expect(await worksOf(seller)).toMatchObject([
    {
      id,
      curr: 'EURO',
      mark: 12,
      last: 12,
      bid: 11.6,
      ask: 12.4,
      volume: 48,
      painting_price: 360,
      ...common,
    },
  ]);
  expect(await worksOf(seller)).toMatchObject([
    { part_quantity: 6, holding_value: 72, change: { issue: 20 } },
  ]);
  expect(await worksOf(american)).toMatchObject([
    { curr: 'USD', mark: 15, bid: 14.5, ask: 15.5, volume: 60, holding_value: 150, ...common },
  ]);
});

test('each period starts from its own closing mark, and none from before the work was listed', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  let [seller, buyer] = members;
  for (const [days, price] of [
    [40, 12],
    [28, 15],
    [3, 12],
  ]) {
    [seller, buyer] = await later(market, days, members);
    await seller.sell(id, 3, price);
    await buyer.buy(id, 3);
  }
  const [work] = await worksOf(buyer);
  expect(work.change).toEqual({
    day: -20,
    week: 0,
    month: 0,
    quarter: null,
    ytd: null,
    year: null,
    issue: 20,
  });
  expect(work.volume).toBe(3 * 15 + 3 * 12);

  // From 20 May to 20 March of the next year: 365 days ago, the mark was still the issue price.
  [buyer] = await later(market, 304, [buyer]);
  expect(await worksOf(buyer)).toMatchObject([
    { volume: 0, change: { day: 0, week: 0, month: 0, quarter: 0, ytd: 0, year: 20, issue: 20 } },
  ]);
});

test('the yield leaves out dividends that were reversed, or paid over a year ago', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const pay = (year, cents) =>
    transact(market.context, (tx) => payDividend(tx, { paintingId: id, year, cents }));
  await pay(2023, 20_00);
  const [member] = await later(market, 366, members);
  const mistake = await pay(2024, 10_00);
  await pay(2025, 4_00);
  expect(await worksOf(member)).toMatchObject([{ yield: 7 }]);
  await transact(market.context, (tx) => reverseDividend(tx, mistake.reference, 'Paid by mistake'));
  expect(await worksOf(member)).toMatchObject([{ yield: 2 }]);
});

test('a primary sale asks its fixed price, an announced work nothing, and some works can be read alone', async ({
  market,
}) => {
  const onSale = await market.addPainting();
  const announced = await market.addPainting({ market: 1, currency: 'USD' });
  const member = await market.addMember();
  await member.buy(onSale.id, 2);
  await transact(market.context, (tx) => halt(tx, onSale.id, 'Under study'));

  const works = await worksOf(member);
  const absent = { bid: null, spread: null, premium: null, valuation_age: null, yield: 0 };
  expect(works).toMatchObject([
    { ...absent, ask: 25, available_part: 898, volume: 50, holders: 1, halt: { reason: 'Under study' } },
    // There is no rate, so it stays in its own currency.
    { ...absent, ask: null, last: null, available_part: 0, holders: 0, halt: null, curr: 'USD', mark: 25 },
  ]);
  expect((await member.call('screener.some', { painting_ids: [announced.id] })).works).toEqual([works[1]]);
});

import { expect, test } from 'vitest';
import { costOfSale } from '#shared/books/portfolio.ts';
import { ladderPrices, spreadParts } from '#shared/ladder.ts';
import { money } from '#shared/money/money.ts';

const euros = (cents) => money(cents, 'EURO');

test('a ladder has evenly spaced prices, each its own', () => {
  expect(ladderPrices(euros(10_00), euros(9_00), 4)).toEqual([10_00, 9_67, 9_33, 9_00].map(euros));
  expect(ladderPrices(euros(10_00), euros(10_02), 3)).toEqual([10_00, 10_01, 10_02].map(euros));
  expect(ladderPrices(euros(10_00), euros(10_02), 4)).toBeNull();
});

test.for([
  ['BID', ['4 at 11', '3 at 10', '3 at 9']],
  ['ASK', ['4 at 9', '3 at 10', '3 at 11']],
] as const)('the best price of a %s ladder takes the odd part', ([side, wanted]) => {
  const rungs = spreadParts(side, 10, [10, 9, 11].map(euros));
  expect(rungs.map(({ total_part, price }) => `${total_part} at ${price.cents}`)).toEqual(wanted);
});

test('the cost of a sale comes from what is left of that painting’s lots', () => {
  const rows = [
    ['a', 10, 100_00],
    ['b', 10, 900_00],
    ['a', 10, 200_00],
    ['a', -5, 90_00],
  ].map(([painting_id, parts_change, total_amount]: [string, number, number], seq) => {
    const cents = -Math.sign(parts_change) * total_amount;
    const lots = parts_change > 0 ? ('acquire' as const) : ('dispose' as const);
    return {
      seq,
      t: seq,
      painting_id,
      lots,
      reverses: null,
      parts_change,
      total_amount,
      signed_amount: cents,
      wallet_change: cents,
    };
  });
  expect(costOfSale(rows, 'fifo', 'a', 8)).toBe(110_00);
  expect(costOfSale(rows, 'average', 'a', 8)).toBe(120_00);
  expect(costOfSale(rows, 'average', 'a', 16)).toBeNull();
});

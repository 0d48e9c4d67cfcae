import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Fold, movementOf } from '#shared/books/fold.ts';
import { stories, Story } from '#tests/support/story.ts';

function folded({ rows }, method = 'fifo') {
  const fold = new Fold(method);
  const bookings = rows.map((row) => fold.book(movementOf(row)));
  const holding = fold.holdingOf('a');
  const { quantity, cost, realised, income } = holding;
  const left = (row) => holding.find(row.seq).parts - holding.find(row.seq).gone;
  return { quantity, cost, realised, income, bookings, left };
}

function bought(...prices) {
  const story = new Story();
  return [story, ...prices.map((price) => story.buy(10, 10 * price))];
}

test.for([
  ['average', 550_00],
  ['fifo', 600_00],
])('10 at 100 and 10 at 120, less 15 sold, leave by %s a cost of %i cents', ([method, cost]) => {
  const [story] = bought(100_00, 120_00);
  story.sell(15, 1950_00);
  expect(folded(story, method)).toMatchObject({ cost });
});

test('by average, the cost of each lot of a sale is rounded once, from that of the holding', () => {
  const story = new Story();
  story.buy(2, 20_00);
  story.buy(8, 80_02);
  story.sell(3, 45_00);
  // 2 parts in 10 cost 20.004. Two thirds of the sale's 30.01 would be 20.007.
  const { pieces } = folded(story, 'average').bookings.at(-1);
  expect(pieces.map(({ cost }) => cost)).toEqual([20_00, 10_01]);
});

describe.for(['average', 'fifo'])('by %s', (method) => {
  test('parts that were sold no longer count', () => {
    const [story] = bought(100_00);
    story.sell(10, 1500_00);
    story.buy(10, 2000_00);
    expect(folded(story, method)).toMatchObject({ cost: 2000_00, realised: 500_00 });
  });

  test('three parts that cost 100.00, sold one by one, cost exactly 100.00, and there is no fourth', () => {
    const story = new Story();
    story.buy(3, 100_00);
    const costs = [1, 2, 3].map(() => story.sell(1, 40_00) && folded(story, method).cost);
    expect(costs).toEqual([66_67, 33_33, 0]);
    story.sell(1, 40_00);
    expect(() => folded(story, method)).toThrow('Cannot dispose of 1 parts out of 0');
  });

  test.for([[10], [4, 6], [1, 0, 9]])('a purchase charged back in shares of %j gains nothing', (shares) => {
    const story = new Story();
    story.buy(10, 1000_00);
    const second = story.buy(10, 2000_03);
    for (const share of shares) {
      story.chargeBack(second, share);
      expect(folded(story, method).realised).toBe(0);
    }
    expect(folded(story, method)).toMatchObject({ quantity: 10, cost: 1000_00 });
  });

  test.for([
    { amounts: [10_00], quantity: 4 },
    { amounts: [12_50, 12_50], quantity: 3 },
    { amounts: [40_00, 60_00], quantity: 0 },
    { amounts: [24_99, 1, 99_00], quantity: 0 },
  ])('4 parts for 100 that are charged back by $amounts cents gain nothing', ({ amounts, quantity }) => {
    for (const wallet of [1, 500_00]) {
      const story = new Story();
      story.deposit(wallet);
      const purchase = story.buy(4, 100_00);
      for (const cents of amounts) story.chargeBackCents(purchase, cents);
      expect(folded(story, method)).toMatchObject({ quantity, cost: quantity * 25_00, realised: 0 });
    }
  });

  test.for([5, 10])(
    'after a sale of %i, a chargeback leaves the books as if there had been no purchase',
    (parts) => {
      const [story, , second] = bought(100_00, 200_00);
      story.sell(parts, parts * 150_00);
      story.chargeBack(second);
      expect(folded(story, method)).toMatchObject({ cost: (10 - parts) * 100_00, realised: parts * 50_00 });
    },
  );

  test.for([6, 10])('a chargeback after %i of its own parts were sold leaves the gain on those', (parts) => {
    const [story, first] = bought(100_00);
    story.sell(parts, parts * 110_00);
    story.chargeBack(first);
    expect(folded(story, method)).toMatchObject({ quantity: 0, cost: 0, realised: parts * 10_00 });
  });

  test('dearer parts that are taken in place of those sold are a loss', () => {
    const [story, first] = bought(100_00);
    story.sell(7, 700_00);
    story.buy(5, 1000_00);
    story.chargeBack(first);
    expect(folded(story, method)).toMatchObject({ quantity: 0, cost: 0, realised: -500_00 });
  });

  test.for([
    [2000_00, 0],
    [1990_00, -10_00],
  ])('a purchase of 2,000 that is refunded to the wallet for %i cents gains %i', ([total, realised]) => {
    const [story, , { seq: reverses }] = bought(100_00, 200_00);
    story.add('X_REFUND', { total, parts: -10, wallet: total, signed: total, lots: 'reverse', reverses });
    expect(folded(story, method)).toMatchObject({ cost: 1000_00, realised });
  });

  test('a gift that is taken back gains nothing', () => {
    const [story] = bought(100_00);
    const { seq: reverses } = story.receive(4, 900_00);
    story.add('X_REVOKED', { total: 900_00, parts: -4, signed: 0, lots: 'reverse', reverses });
    expect(folded(story, method)).toMatchObject({ quantity: 10, cost: 1000_00, realised: 0 });
  });

  test('gains, income and cost add up to the money that really moved, to the cent', async () => {
    await fc.assert(
      fc.property(stories, (story) => {
        const { quantity, cost, realised, income, bookings } = folded(story, method);
        const given = bookings.filter(({ effect }) => effect === 'given');
        const givenAway = given.reduce(
          (sum, { cents, pieces }) => sum + pieces.reduce((over, piece) => over - piece.cost, cents),
          0,
        );
        const value = story.held * 150_00;
        expect(realised + (value - cost) + income + givenAway).toBe(story.flows + value);
        expect(quantity).toBe(story.held);
        expect(cost).toBeGreaterThanOrEqual(0);
        expect(quantity > 0 || cost === 0).toBe(true);
      }),
      { seed: 12, numRuns: 400 },
    );
  });
});

test('a reversal takes back income, and moves only cash when its row had no lots', () => {
  const [story] = bought(100_00);
  const [dividend, deposit] = [story.dividend(50_00), story.deposit(20_00)];
  story.rent(7_00);
  story.correct(deposit);
  story.correct(dividend);
  const { income, realised, bookings } = folded(story);
  expect({ income, realised }).toEqual({ income: 7_00, realised: 0 });
  expect(bookings.slice(-2)).toMatchObject([{ effect: 'cash' }, { effect: 'earned', cents: -50_00 }]);
});

test.for(['none', 'an effect of tomorrow'])('parts that leave with %s go at cost', (lots) => {
  const [story] = bought(100_00);
  story.give(4, 600_00, lots);
  expect(folded(story)).toMatchObject({ quantity: 6, cost: 600_00, realised: 0 });
});

test('a sale takes the oldest parts, and a chargeback its own, then the oldest left', () => {
  const [story, ...lots] = bought(1, 1, 1);
  const left = () => lots.map(folded(story).left);
  story.chargeBack(lots[1], 4);
  expect(left()).toEqual([10, 6, 10]);
  story.sell(7, 1);
  expect(left()).toEqual([3, 6, 10]);
  story.chargeBack(lots[0]);
  expect(left()).toEqual([0, 0, 9]);
});

test('lots agree with a queue of single parts', async () => {
  const trade = fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 20 }), fc.nat(1e6));
  await fc.assert(
    fc.property(fc.array(trade, { maxLength: 60, size: 'max' }), (trades) => {
      const story = new Story();
      const queue: number[] = [];
      for (const [buys, parts, price] of trades) {
        if (buys) queue.push(...Array.from({ length: parts }, () => price));
        if (buys) story.buy(parts, parts * price);
        else if (queue.length > 0) story.sell(queue.splice(0, parts).length, price);
      }
      expect(folded(story)).toMatchObject({ quantity: queue.length, cost: queue.reduce((a, b) => a + b, 0) });
    }),
    { seed: 5 },
  );
});

test('any way of selling everything by average leaves no cost, and never a negative one on the way', async () => {
  const sales = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1 });
  await fc.assert(
    fc.property(sales, fc.integer({ min: 0, max: 1e14 }), (lots, paid) => {
      const story = new Story();
      story.buy(
        lots.reduce((total, lot) => total + lot),
        paid,
      );
      const costs = lots.map((lot) => story.sell(lot, 1) && folded(story, 'average').cost);
      expect([Math.min(...costs), costs.at(-1)]).toEqual([0, 0]);
    }),
    { seed: 7 },
  );
});

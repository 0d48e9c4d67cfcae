import path from 'node:path';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { news } from '#electron/books/news.ts';
import { overview } from '#electron/books/overview.ts';
import { portfolio } from '#electron/books/portfolio.ts';
import { reports } from '#electron/books/reports.ts';
import { sourceOf } from '#electron/exports/write-export.ts';
import { writers } from '#electron/exports/writers.ts';
import { readStatement } from '#electron/statement/read-books.ts';
import { summarise } from '#shared/alerts/wording.ts';
import { warningOn } from '#shared/books/transactions.ts';
import { euros } from '#tests/support/books.ts';
import { exportSettings } from '#tests/support/exports.ts';
import { writeMirror } from '#tests/support/mirror-file.ts';
import { BOOKS_END } from '#tests/support/random-books.ts';
import { returnsTerms } from '#tests/support/returns.ts';
import { stories, Story } from '#tests/support/story.ts';
import { testFolder } from '../support/folders.ts';

const terms = { currency: 'EURO', timeZone: 'UTC', language: 'en' } as const;
const cents = (figure) => Math.round(Number(figure) * 100);

/** Stores a story in a mirror, and gives `read` every report of it. */
async function reading(story, method, read) {
  const database = writeMirror(path.join(testFolder(), 'books.sqlite'), story.books);
  const exported = async (format, list) => {
    const source = sourceOf(
      database,
      exportSettings({ ...terms, format, list, costMethod: method }),
      () => {},
    );
    const chunks = await Array.fromAsync((await writers[format]())(source));
    return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))).toString();
  };
  try {
    await read({
      database,
      exported,
      held: portfolio(database, 'EURO', method),
      returns: reports.returns(database, returnsTerms({ method })),
      statement: readStatement(database, { ...terms, method, year: 2025, asOf: BOOKS_END }),
      chart: reports.ownTrades(database, 'a', 'month'),
    });
  } finally {
    database.close();
  }
}

describe.for(['average', 'fifo'])('by %s', (method) => {
  test('10 at 100 and 10 at 200, the second charged back, gain 0 and cost 1,000 everywhere', async () => {
    const story = new Story();
    story.buy(10, 1000_00);
    story.chargeBack(story.buy(10, 2000_00));
    await reading(story, method, async ({ database, held, returns, statement, chart, exported }) => {
      expect(held).toMatchObject({ quantity: 10, cost: euros(1000_00) });
      expect(returns.overall).toMatchObject({
        cost: euros(1000_00),
        realised: euros(0),
        gain: euros(500_00),
      });
      expect(
        reports.returns(database, returnsTerms({ method, currency: 'USD' })).overall.realised.cents,
      ).toBe(0);
      expect(statement).toMatchObject({
        totals: { gain: 0, paid: 1000_00, heldCost: 1000_00 },
        lines: { sales: [], others: [], purchases: [{}, {}, { parts: -10, paid: -2000_00 }] },
      });
      expect(chart.averageCost).toEqual(euros(100_00));
      expect(JSON.parse(await exported('json')).rows).toMatchObject([{ parts: 10, cost: '1000.00' }]);
      expect(JSON.parse(await exported('ghostfolio')).activities).toMatchObject([
        { type: 'BUY', quantity: 10, unitPrice: 100 },
      ]);
      expect(parse(await exported('wealthfolio'), { columns: true })).toMatchObject([
        { activityType: 'DEPOSIT', amount: '1000.00' },
        { activityType: 'BUY', quantity: '10', unitPrice: '100.00' },
      ]);
    });
  });

  test('gifts are value moved, and an adjustment is no gain', async () => {
    const story = new Story();
    story.receive(10, 1500_00);
    story.adjust(77_00);
    story.give(4, 600_00);
    await reading(story, method, ({ returns, statement, chart }) => {
      expect(returns.overall).toMatchObject({
        invested: euros(900_00),
        gain: euros(0),
        timeWeighted: 0,
        xirr: 0,
      });
      expect(statement.lines).toMatchObject({
        sales: [],
        purchases: [],
        others: [
          { label: { fr: 'X_GIFT_RECEIVED fr' }, parts: 10, cost: 1500_00 },
          { label: { fr: 'X_GIFT_GIVEN fr' }, parts: -4, cost: -600_00 },
        ],
      });
      expect(chart).toEqual({ periods: [], averageCost: euros(150_00) });
    });
  });

  test.for([40_00, 9000_00])(
    'parts received at a declared value of %i gain nothing by arriving',
    async (cost) => {
      const story = new Story();
      Object.assign(story.receive(10, cost), { part_price: euros(150_00) });
      await reading(story, method, ({ database, returns }) => {
        expect(returns.overall).toMatchObject({
          cost: euros(cost),
          invested: euros(1500_00),
          gain: euros(0),
          timeWeighted: 0,
        });
        expect(overview(database, 'EURO').changes.now).toMatchObject({ cents: 1500_00, bought: 1500_00 });
      });
    },
  );

  test('a gift takes its unrealised gain with it, and changes no total', async () => {
    const story = new Story();
    story.buy(10, 1000_00);
    story.give(4, 600_00);
    await reading(story, method, ({ returns }) =>
      expect(returns.overall).toMatchObject({
        realised: euros(0),
        unrealised: euros(300_00),
        givenAway: euros(200_00),
        gain: euros(500_00),
      }),
    );
  });

  test('every report and tracker agrees with the money that really moved', async () => {
    const check = (story) =>
      reading(
        story,
        method,
        async ({ held, returns: { overall }, statement: { totals, lines }, exported }) => {
          const { realised, unrealised, dividends, givenAway, gain, cost, value } = overall;
          expect(realised.cents + unrealised.cents + dividends.cents + givenAway.cents).toBe(gain.cents);
          expect(gain.cents).toBe(story.flows + story.held * 150_00);
          expect(held).toMatchObject({ quantity: story.held, cost, value, dividends });
          expect(totals).toMatchObject({
            gain: realised.cents,
            heldCost: cost.cents,
            dividends: dividends.cents,
          });
          const moved = lines.others.reduce((sum, line) => sum + line.cost, 0);
          expect(totals.paid + moved - totals.proceeds + totals.gain).toBe(cost.cents);

          const signs = {
            Sell: 1,
            Dividend: 1,
            Deposit: 1,
            'Fees Refund': 1,
            Buy: -1,
            Withdrawal: -1,
            Fees: -1,
          };
          const tracked = { cash: 0, parts: 0, dividends: 0 };
          for (const { Type, Value, Shares } of parse(await exported('performanceEn'), { columns: true })) {
            tracked.cash += signs[Type] * cents(Value);
            if (Type === 'Dividend') tracked.dividends += cents(Value);
            else tracked.parts -= signs[Type] * Shares;
            expect(Math.min(tracked.cash, tracked.parts, cents(Value))).toBeGreaterThanOrEqual(0);
          }
          expect(tracked).toEqual({ cash: story.wallet, parts: story.held, dividends: dividends.cents });
        },
      );
    await fc.assert(fc.asyncProperty(stories, check), { seed: 4, numRuns: 40 });
  });
});

test('a dividend that is taken back leaves no income and no yield, in either currency', async () => {
  const story = new Story();
  story.buy(10, 1000_00);
  story.correct(story.dividend(50_00));
  await reading(story, 'fifo', ({ database }) => {
    for (const currency of ['EURO', 'USD']) {
      const { overall } = reports.returns(
        database,
        returnsTerms({ currency, now: Date.parse('2025-06-01') }),
      );
      expect(overall).toMatchObject({ dividends: { cents: 0 }, dividendYield: 0 });
    }
  });
});

test('a kind that no table holds is listed, exported and announced under its own label', async () => {
  const story = new Story();
  story.buy(10, 1000_00);
  story.give(4, 600_00, 'an effect of tomorrow');
  story.payOut(6, 900_00);
  story.adjust(-25_00);
  expect(story.rows.map((row) => warningOn(row) !== undefined)).toEqual([false, true, false, false]);
  await reading(story, 'fifo', async ({ database, exported }) => {
    const list = { tab: 'FINANCE', order: 'asc', timeZone: 'UTC' };
    expect(parse(await exported('csv', list), { columns: true, bom: true }).slice(1)).toMatchObject([
      { Nature: 'X_GIFT_GIVEN en', Amount: '0.00', From: 'Portfolio', To: 'Platform' },
      { Nature: 'X_PAYOUT en', Amount: '900.00', To: 'Wallet' },
      { Nature: 'X_ADJUSTMENT en', Amount: '-25.00', From: 'Wallet' },
    ]);
    expect(JSON.parse(await exported('json', list)).rows[1]).toMatchObject({
      kind: 'X_GIFT_GIVEN',
      label: { fr: 'X_GIFT_GIVEN fr' },
      lots: 'an effect of tomorrow',
    });
    expect(await exported('beancount')).toContain('* "X_PAYOUT en · Summer"');
    expect(await exported('statement')).toMatch(/^%PDF/);
    const told = (privately) => news(database, 0, 4).map((each) => summarise([each.news], { privately }).en);
    expect(told(false)).toEqual([
      'X_ADJUSTMENT en · REF-4 · -€25.00',
      'X_PAYOUT en · Summer · -6 parts · +€900.00',
      'X_GIFT_GIVEN en · Summer · -4 parts',
    ]);
    expect(told(true)[1]).toBe('X_PAYOUT en · Summer');
  });
});

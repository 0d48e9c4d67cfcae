import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import {
  ghostfolioFile,
  portfolioPerformanceWriter,
  wealthfolioFile,
  wealthfolioPrices,
} from '#shared/exports/trackers.ts';
import { rate } from '#shared/money/rate.ts';
import { awkwardBooks, balancesOf } from '../../support/awkward-books.ts';
import { euros, heldPainting, purchaseRow } from '../../support/books.ts';

const setting = {
  language: 'en',
  timeZone: 'Europe/Paris',
  region: 'US',
  marketplaceId: '3fa9c21b07d4e5f6a7b8c9d0',
  rowsWithReversals: () => [],
} as const;
const text = (pieces) => [...pieces].join('');
const records = (pieces, delimiter = ',') =>
  parse<Record<string, never>>(text(pieces), { columns: true, delimiter });
const cents = (value) => Math.round(Number(value) * 100);
const totalOf = ({ rows }, kind, field = 'total_amount') =>
  rows.reduce((sum, row) => sum + (!kind || row.kind === kind ? row[field].cents : 0), 0);

/** Replays `[cash, symbol, parts]` steps as a tracker would, which complains of any balance below zero. */
function replay(steps) {
  const state = { cash: 0, holdings: {} };
  for (const [cash, ticker, parts] of steps) {
    const symbol = ticker.replace(/M3FA9C21B07$/, '');
    state.cash += cash;
    if (symbol) state.holdings[symbol] = (state.holdings[symbol] ?? 0) + parts;
    if (!(state.cash >= 0) || state.holdings[symbol] < 0) throw new Error(`Overdrawn by ${cash}, ${parts}`);
  }
  return state;
}

describe.each([
  { currency: 'EURO', code: 'EUR' },
  { currency: 'USD', code: 'USD' },
])('a history of every kind of row, in $code', ({ currency, code }) => {
  const books = { ...awkwardBooks({ currency, rows: 700 }), ...setting, rowsWithReversals: () => books.rows };

  it.each([
    {
      spoken: 'en',
      delimiter: ',',
      amount: /^\d+\.\d\d$/,
      columns: ['Ticker Symbol', 'Shares', 'Value', 'Fees', 'Transaction Currency', 'Security Name'],
      inward: ['Sell', 'Dividend', 'Deposit', 'Fees Refund'],
      outward: ['Buy', 'Withdrawal', 'Fees'],
    },
    {
      spoken: 'fr',
      delimiter: ';',
      amount: /^\d+,\d\d$/,
      columns: ['Symbole boursier', 'Parts', 'Valeur', 'Frais', "Devise de l'opération", 'Nom du titre'],
      inward: ['Vente', 'Dividendes', 'Dépôt', 'Remboursement de Frais'],
      outward: ['Achat', 'Retrait', 'Frais'],
    },
  ] as const)('adds up in Portfolio Performance ($spoken)', ({ spoken, delimiter, amount, ...words }) => {
    const [symbol, shares, value, fees, unit, name] = words.columns;
    const lines = records(portfolioPerformanceWriter(spoken)(books), delimiter);
    const read = (figure) => cents(figure.replace(',', '.'));
    expect(new Set(lines.map((line) => line.Type))).toEqual(new Set([...words.inward, ...words.outward]));
    expect(lines.filter((line) => !amount.test(line[value]) || line[unit] !== code)).toEqual([]);
    const direction = { [words.outward[0]]: 1, [words.inward[0]]: -1 };
    const steps = lines.map((line) => [
      read(line[value]) * (new Set(words.inward).has(line.Type) ? 1 : -1),
      line[symbol],
      line[shares] * (direction[line.Type] ?? 0),
    ]);
    expect(replay(steps)).toEqual(balancesOf(books));
    expect(lines.reduce((sum, line) => sum + read(line[fees]), 0)).toBe(totalOf(books, null, 'fee'));
    expect(lines.map((line) => line[name])).toEqual(
      expect.arrayContaining(['P0002 Nu; "bleu", II', 'P0003 =1+1']),
    );
  });

  it('adds up in Wealthfolio', () => {
    const signs = { SELL: 1, DIVIDEND: 1, DEPOSIT: 1, CREDIT: 1, BUY: -1, WITHDRAWAL: -1, FEE: -1 };
    const lines = records(wealthfolioFile(books));
    const common = { date: z.iso.datetime(), currency: z.literal(code) };
    const [positive, symbol] = [z.coerce.number().positive(), z.string().regex(/^[A-Z\d]{1,21}$/)];
    z.array(
      z.union([
        z.object({
          ...common,
          activityType: z.enum(['BUY', 'SELL']),
          symbol,
          quantity: positive,
          unitPrice: positive,
        }),
        z.object({ ...common, activityType: z.literal('DIVIDEND'), symbol, amount: positive }),
        z.object({ ...common, symbol: z.literal(''), amount: positive }),
      ]),
    ).parse(lines);
    expect(new Set(lines.map((line) => line.activityType))).toEqual(new Set(Object.keys(signs)));
    const steps = lines.map((line) => {
      const sign = signs[line.activityType];
      const cash = sign * cents(line.amount || line.quantity * line.unitPrice) - cents(line.fee);
      return [cash, line.symbol, -sign * line.quantity];
    });
    expect(replay(steps)).toEqual(balancesOf(books));
  });

  it('adds up in Ghostfolio, which refuses unknown keys', () => {
    const asset = {
      symbol: z.string().startsWith('GF_'),
      currency: z.literal(code),
      dataSource: z.literal('MANUAL'),
    };
    const [date, figure] = [z.iso.datetime(), z.number().min(0)];
    const { activities, assetProfiles } = z
      .strictObject({
        assetProfiles: z.array(
          z.strictObject({
            ...asset,
            name: z.string(),
            assetClass: z.literal('ALTERNATIVE_INVESTMENT'),
            assetSubClass: z.literal('COLLECTIBLE'),
            marketData: z.array(z.strictObject({ date, marketPrice: figure })).min(1),
          }),
        ),
        activities: z.array(
          z.strictObject({
            ...asset,
            date,
            type: z.enum(['BUY', 'SELL', 'DIVIDEND']),
            quantity: figure,
            unitPrice: figure,
            fee: figure,
            comment: z.string(),
          }),
        ),
      })
      .parse(JSON.parse(text(ghostfolioFile(books))));
    const direction = { BUY: 1, SELL: -1, DIVIDEND: 0 };
    const steps = activities.map(({ symbol, type, quantity }) => [
      0,
      symbol.slice(3),
      direction[type] * quantity,
    ]);
    expect(replay(steps).holdings).toEqual(balancesOf(books).holdings);
    const moved = (type) =>
      activities
        .filter((one) => one.type === type)
        .reduce((sum, one) => sum + cents(one.quantity * one.unitPrice + direction[type] * one.fee), 0);
    expect(moved('BUY')).toBe(totalOf(books, 'PURCHASE') - 66_67 - 70_00);
    expect(moved('SELL')).toBe(totalOf(books, 'SALE'));
    expect(moved('DIVIDEND')).toBe(totalOf(books, 'DIVIDEND'));
    expect(new Set(activities.map(({ comment }) => comment)).size).toBe(activities.length);
    expect(assetProfiles[0].name).toBe('Été, cœur (Test Artist 0) P0001M3FA9C21B07');
  });
});

it('funds a card purchase first, on its day in the member’s zone', () => {
  const paid = { total_amount: euros(1005_00), fee: euros(5_00), wallet_change: euros(0), parts_change: 10 };
  const books = {
    ...setting,
    currency: 'EURO',
    rows: [purchaseRow(1, paid)],
    paintings: [heldPainting()],
  } as const;
  expect(text(portfolioPerformanceWriter('fr')(books)).split('\n').slice(1)).toEqual([
    '2026-01-01;00:30;Dépôt;;;;1005,00;;EUR;REF-1 #1',
    '2026-01-01;00:30;Achat;P0001 Été;P0001M3FA9C21B07;10;1005,00;5,00;EUR;REF-1 #1',
    '',
  ]);
});

it.each([
  ['en', 'US', ',944.00,'],
  ['en', 'GB', ',944.00,'],
  ['en', 'CA', ',944.00,'],
  ['en', 'BR', ',944.00,'],
  ['en', '', ',944.00,'],
  ['en', '419', ',944.00,'],
  ['en', 'DE', ';944,00;'],
  ['en', 'NL', ';944,00;'],
  ['en', 'BE', ';944,00;'],
  ['en', 'CH', ';944.00;'],
  ['fr', 'CH', ';944,00;'],
  ['fr', 'CA', ';944,00;'],
] as const)('Portfolio Performance in %s, in the region "%s", gets %s', (spoken, region, amount) => {
  const rows = [purchaseRow(1, { total_amount: euros(944_00), parts_change: 10 })];
  const books = { ...setting, region, currency: 'EURO', rows, paintings: [heldPainting()] } as const;
  expect(text(portfolioPerformanceWriter(spoken)(books))).toContain(`10${amount}`);
});

describe('two paintings of one title and artist, on two marketplaces', () => {
  const paintings = [heldPainting(), heldPainting({ id: 'b', symbol: 'P0002' })];
  const rows = paintings.map(({ id }, index) => purchaseRow(index + 1, { painting_id: id, parts_change: 1 }));
  const both = [setting.marketplaceId, '0'.repeat(24)].map(
    (marketplaceId) => ({ ...setting, marketplaceId, currency: 'EURO', rows, paintings }) as const,
  );
  const distinct = (valuesOf) => new Set(both.flatMap(valuesOf).filter(Boolean)).size;
  const profiles = (books) => JSON.parse(text(ghostfolioFile(books))).assetProfiles;
  const tickers = (books) =>
    records(portfolioPerformanceWriter('en')(books)).map((line) => line['Ticker Symbol']);

  it('stay four in each tracker', () => {
    expect(distinct((books) => profiles(books).map(({ name }) => name))).toBe(4);
    expect(distinct((books) => profiles(books).map(({ symbol }) => symbol))).toBe(4);
    expect(distinct((books) => records(wealthfolioFile(books)).map(({ symbol }) => symbol))).toBe(4);
    expect(distinct(tickers)).toBe(4);
  });

  it('are the same after a change of language', () => {
    const french = { ...both[0], language: 'fr' } as const;
    expect(text(ghostfolioFile(french))).toBe(text(ghostfolioFile(both[0])));
    expect(
      records(portfolioPerformanceWriter('fr')(french), ';').map((line) => line['Symbole boursier']),
    ).toEqual(tickers(both[0]));
  });
});

it('converts each price at its own day’s rate, and guesses none', () => {
  const prices = [rate(1_250_000), null, rate(1_000_000)].map((known, day) => ({
    date: `2025-01-0${day + 1}`,
    price: euros(10_00),
    rate: known,
  }));
  const books = { ...setting, currency: 'USD', rows: [], paintings: [heldPainting({ prices })] } as const;
  expect(text(wealthfolioPrices(books))).toBe(
    'symbol,date,close,currency\nP0001M3FA9C21B07,2025-01-01,12.500000,USD\nP0001M3FA9C21B07,2025-01-03,10.000000,USD\n',
  );
});

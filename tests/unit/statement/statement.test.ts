import { describe, expect, it } from 'vitest';
import { dayOf } from '#shared/books/series.ts';
import { sumOf, yearlyStatement } from '#shared/statement/statement.ts';
import { headlines, tableOf } from '#shared/statement/tables.ts';
import { awkwardBooks, balancesOf } from '../../support/awkward-books.ts';
import { euros, heldPainting, purchaseRow } from '../../support/books.ts';

const series = (byDate = {}) => ({
  days: Object.keys(byDate).map((date) => dayOf(Date.parse(date))),
  values: Object.values<number>(byDate),
});

const trade = (when, parts, cents, more = {}) =>
  purchaseRow(1, {
    t: Date.parse(when),
    reference_id: `REF-${when}-${parts}-${cents}`,
    kind: parts > 0 ? 'PURCHASE' : 'SALE',
    quantity: Math.abs(parts),
    parts_change: parts,
    total_amount: euros(cents),
    ...more,
  });

function statementOf(rows, terms = {}, { closes = {}, rates = {}, paintings = [heldPainting()] } = {}) {
  return yearlyStatement(
    {
      rows,
      paintings: paintings.map((painting) => ({ ...painting, closes: series(closes) })),
      rates: series(rates),
    },
    {
      year: 2025,
      method: 'fifo',
      currency: 'EURO',
      timeZone: 'UTC',
      asOf: Date.parse('2026-07-01'),
      ...terms,
    },
  );
}

describe('a yearly statement', () => {
  const rows = [
    trade('2024-01-10', 10, 1000_00),
    trade('2024-06-10', 10, 1200_00),
    trade('2025-03-01', -15, 1950_00),
  ];

  it('lists a sale once, over its lots and their holding periods', () => {
    const { lines, totals, disposals } = statementOf(rows);
    const lots = [
      { acquired: '2024-01-10', parts: 10, daysHeld: 416, long: true, cost: 1000_00, gain: 300_00 },
      { acquired: '2024-06-10', parts: 5, daysHeld: 264, long: false, cost: 600_00, gain: 50_00 },
    ];
    expect(lines.sales).toMatchObject([{ parts: 15, proceeds: 1950_00, cost: 1600_00, gain: 350_00, lots }]);
    expect(disposals).toEqual({ count: 1, lots: 2, flagged: 0 });
    expect(totals).toMatchObject({ gain: 350_00, gainLong: 300_00, heldCost: 600_00, paid: 0 });
  });

  it.each([
    [0, {}],
    [6, { 'Over 6 months': 350_00, '6 months or less': 0 }],
    [24, { 'Over 2 years': 0, '2 years or less': 350_00 }],
  ])('splits the gain at %i months', (holdingMonths, split) => {
    const [{ details }] = headlines(statementOf(rows, { holdingMonths }));
    expect(Object.fromEntries(details.map(({ label, amount }) => [label.en, amount?.cents]))).toEqual(split);
  });

  it.each([
    [5003_40, 0, true],
    [5000_00, 0, false],
    [4990_00, 10_01, true],
  ])('flags a whole sale by its price before fees: %i after a fee of %i, %s', (proceeds, fee, flagged) => {
    const books = [rows[0], rows[1], trade('2025-03-01', -15, proceeds, { fee: euros(fee) })];
    expect(statementOf(books, { flagAbove: 5000_00 }).lines.sales).toMatchObject([{ flagged }]);
  });

  it.each([
    ['2024-01-09', '2024-01-09', 0, 0],
    ['2024-06-09', '2024-06-09', 1000_00, 1050_00],
    ['2025-02-28', '2025-02-28', 2200_00, 2100_00],
    ['2025-03-01', '2025-03-01', 600_00, 650_00],
    ['2026-03-01', '2026-03-01', 750_00, 900_00],
    ['2030-01-01', '2026-07-01', 750_00, 900_00],
  ])('values holdings on %s, and leaves the year as it is', (asked, heldOn, heldCost, heldValue) => {
    const books = [...rows, trade('2026-02-01', 1, 150_00)];
    const closes = { '2024-02-01': 105_00, '2025-03-01': 130_00, '2026-02-01': 150_00 };
    expect(statementOf(books, { heldOn: asked }, { closes })).toMatchObject({
      heldOn,
      totals: { heldCost, heldValue, gain: 350_00, paid: 0 },
    });
  });

  it('costs the same sale by weighted average', () => {
    expect(statementOf(rows, { method: 'average' }).totals).toMatchObject({ gain: 300_00, heldCost: 550_00 });
  });

  it.each([
    ['Europe/Paris', '2025-12-31T23:30Z', '2026-01-01'],
    ['America/New_York', '2025-12-31T23:30Z', '2025-12-31'],
    ['Pacific/Kiritimati', '2025-12-31T10:00Z', '2026-01-01'],
    ['Asia/Kathmandu', '2025-12-31T18:14:59Z', '2025-12-31'],
    ['Asia/Kathmandu', '2025-12-31T18:15Z', '2026-01-01'],
  ])('cuts years in %s: %s is on %s', (timeZone, when, day) => {
    const books = [rows[0], trade(when, -10, 1100_00)];
    const [before, after] = [2025, 2026].map((year) => statementOf(books, { year, timeZone }).lines);
    const late = day.startsWith('2026');
    expect([before.sales, after.sales]).toMatchObject(late ? [[], [{ day }]] : [[{ day }], []]);
    expect(before.holdings).toHaveLength(late ? 1 : 0);
  });

  it.each([
    ['2024-03-01', '2025-03-01', false],
    ['2024-03-01', '2025-03-02', true],
    ['2024-02-29', '2025-02-28', false],
    ['2024-02-29', '2025-03-01', true],
  ])('bought on %s and sold on %s, over a year: %s', (bought, sold, long) => {
    expect(statementOf([trade(bought, 1, 1), trade(sold, -1, 1)]).lines.sales).toMatchObject([
      { lots: [{ long }] },
    ]);
  });

  it('values holdings at the year’s last price and rate, or not at all', () => {
    const closes = { '2025-11-03': 140_00, '2026-01-01': 999_00 };
    const rates = { '2025-12-30': 1_100_000, '2026-01-02': 2_000_000 };
    const valueIn = (currency, market) => statementOf(rows, { currency }, market).totals.heldValue;
    expect(valueIn('EURO', { closes })).toBe(700_00);
    expect(valueIn('USD', { closes, rates })).toBe(770_00);
    expect(valueIn('USD', { closes })).toBeNull();
    expect(valueIn('EURO', {})).toBeNull();
    expect(statementOf(rows, { year: 2026 }, { closes })).toMatchObject({
      complete: false,
      lastDay: '2026-07-01',
      totals: { heldValue: 4995_00 },
    });
  });

  it.each(['fifo', 'average'])('loses no cent or part over the years, by %s', (method) => {
    const books = awkwardBooks({ rows: 800 });
    const years = [2022, 2023, 2024, 2025, 2026].map((year) =>
      statementOf(books.rows, { year, method, timeZone: 'America/New_York' }, { paintings: books.paintings }),
    );
    const told = (name) => sumOf(years, ({ totals }) => Number(totals[name]));
    const booked = (kind) => sumOf(books.rows, (row) => (row.kind === kind ? row.total_amount.cents : 0));
    const asSales = sumOf(years, ({ lines }) =>
      sumOf(lines.sales, (line) => (line.reversal ? line.proceeds : 0)),
    );
    expect(told('paid')).toBe(booked('PURCHASE') - (66_67 + 70_00 - asSales));
    expect(told('proceeds')).toBe(booked('SALE') + asSales);
    expect(told('dividends')).toBe(booked('DIVIDEND'));
    expect(told('fees')).toBe(sumOf(books.rows, (row) => row.fee.cents));
    expect(told('exchange')).toBe(65);
    expect(told('gain')).toBe(told('proceeds') - told('paid') + years[4].totals.heldCost);
    for (const { painting, parts } of years[4].lines.holdings)
      expect(parts).toBe(balancesOf(books).holdings[painting.symbol]);
  });
});

describe('a purchase that is undone', () => {
  const kept = trade('2025-01-05', 5, 500_00);
  const bought = (when = '2025-02-01') =>
    trade(when, 10, 1010_00, { seq: 2, reference_id: 'PUR-2', fee: euros(10_00) });
  const undone = (kind, parts, cents, more = {}) =>
    trade('2025-03-01', -parts, cents, { seq: 3, kind, reference_id: 'PUR-2', reverses: 2, ...more });
  const refund = undone('PURCHASE_REFUND', 10, 1010_00, { wallet_change: euros(1010_00) });

  it('leaves the purchases and the fees when its sale fails', () => {
    expect(statementOf([kept, bought(), refund])).toMatchObject({
      totals: { paid: 500_00, fees: 0, proceeds: 0, gain: 0 },
      lines: { purchases: [{}, {}, { parts: -10, fee: -10_00, paid: -1010_00 }], others: [], fees: [] },
    });
  });

  it('leaves them in proportion when partly charged back', () => {
    const { totals } = statementOf([
      kept,
      bought(),
      undone('CHARGEBACK', 4, 404_00, { wallet_change: euros(0) }),
    ]);
    expect(totals).toMatchObject({ paid: 1106_00, fees: 6_00, gain: 0, heldCost: 1106_00 });
  });

  it('leaves them when some of its parts had been given away', () => {
    const none = { wallet_change: euros(0), reverses: null };
    const { totals } = statementOf([
      bought(),
      undone('GIFT_GIVEN', 3, 300_00, none),
      undone('SALE_CANCELLED', 0, 1010_00, { ...none, parts_change: 0, wallet_change: euros(1010_00) }),
      undone('SALE_CANCELLED', 7, 707_00, none),
    ]);
    expect(totals).toMatchObject({ paid: 0, fees: 0, gain: 0, heldCost: 0 });
  });

  it('changes no earlier year', () => {
    const rows = [bought('2024-12-01'), refund];
    expect([2024, 2025].map((year) => statementOf(rows, { year }).totals)).toMatchObject([
      { paid: 1010_00, fees: 10_00 },
      { paid: -1010_00, fees: -10_00 },
    ]);
  });
});

describe('an order of several fills', () => {
  const order = { reference_id: 'SAL-1' };
  const flagAbove = 5000_00;
  const filledOn = (first, second) => [
    trade('2024-03-01', 100, 4000_00),
    trade(first, -30, 1856_10, order),
    trade(second, -50, 3147_30, order),
  ];

  it('is one disposal, flagged on its whole price', () => {
    const { lines, disposals } = statementOf(filledOn('2025-05-02', '2025-05-02'), { flagAbove });
    const figures = { parts: 80, proceeds: 5003_40, cost: 3200_00, gain: 1803_40 };
    expect(lines.sales).toMatchObject([{ ...figures, reference: 'SAL-1', flagged: true, lots: [figures] }]);
    expect(disposals).toEqual({ count: 1, lots: 1, flagged: 1 });
  });

  it('keeps each day’s own holding period, and is dated by the last', () => {
    const { lines, totals } = statementOf(filledOn('2025-02-27', '2025-03-04'));
    expect(totals.gainLong).toBe(1147_30);
    const table = tableOf('sales', lines.sales, 'EURO');
    expect(Array.from({ length: table.length }, (_, at) => table.rowAt(at).cells[0])).toEqual(
      ['2025-03-04', '2025-02-27', '2025-03-04'].map((day) => ({ day })),
    );
  });

  it.each([
    [2024, 1856_10, 70],
    [2025, 3147_30, 20],
  ])('over a year’s end leaves %i its own fills, and is flagged there', (year, proceeds, parts) => {
    const { lines } = statementOf(filledOn('2024-12-31', '2025-01-02'), { flagAbove, year });
    expect(lines).toMatchObject({ sales: [{ proceeds, flagged: true }], holdings: [{ parts }] });
  });
});

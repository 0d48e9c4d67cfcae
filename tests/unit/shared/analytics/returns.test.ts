import { expect, test } from 'vitest';
import { curvePoints } from '#renderer/features/returns/curve-points.ts';
import { computeReturns, type Flow, type Returns } from '#shared/analytics/returns.ts';
import { movementOf } from '#shared/books/fold.ts';
import { dayOf } from '#shared/books/series.ts';
import { money } from '#shared/money/money.ts';
import { euros, heldPainting, purchaseRow } from '#tests/support/books.ts';

const series = (byDate = {}) => ({
  days: Object.keys(byDate).map((date) => dayOf(Date.parse(date))),
  values: Object.values<number>(byDate),
});
const work = (price, closes = {}, more = {}) => ({
  ...heldPainting({ reference_price: euros(price), ...more }),
  closes: series(closes),
});
const flow = (kind, date, quantity, cents, more = {}): Flow => {
  const { price = null, paintingId = 'a', cents: total = cents, ...rest } = more;
  const parts_change = quantity * ({ PURCHASE: 1, SALE: -1, CHARGEBACK: -1 }[kind] ?? 0);
  const amounts = {
    total_amount: euros(Math.abs(total)),
    wallet_change: euros(kind === 'EXCHANGE' ? total : 0),
  };
  const row = purchaseRow(0, {
    t: Date.parse(date),
    kind,
    painting_id: paintingId,
    parts_change,
    ...amounts,
  });
  return { ...movementOf(row), kind, quantity, part_price: price, rate: null, ...rest };
};
const buy = (date, parts, price, more = {}) =>
  flow('PURCHASE', date, parts, parts * price, { price, ...more });
const sell = (date, parts, price, more = {}) => flow('SALE', date, parts, parts * price, { price, ...more });

function report(flows, paintings, choices = {}) {
  const { today, rates, ...terms } = { today: '2026-01-01', rates: {}, ...choices };
  const latestRate = series(rates).values.at(-1) ?? null;
  return computeReturns(
    flows.map((each, index) => ({ ...each, seq: index + 1 })),
    { paintings, rates: series(rates), latestRate },
    {
      accountCurrency: 'EURO',
      currency: 'EURO',
      method: 'fifo',
      timeZone: 'UTC',
      now: Date.parse(today),
      ...terms,
    },
  ) as Returns;
}

test.each([
  ['average', 300_00, 550_00],
  ['fifo', 350_00, 600_00],
])('two purchases and a sale, by %s', (method, realised, cost) => {
  const flows = [
    buy('2024-01-10', 10, 100_00),
    buy('2024-06-10', 10, 120_00),
    sell('2025-03-01', 15, 130_00),
  ];
  const { overall } = report(flows, [work(130_00)], { method });
  expect(overall).toMatchObject({
    realised: euros(realised),
    cost: euros(cost),
    unrealised: euros(650_00 - cost),
    invested: euros(250_00),
    gain: euros(400_00),
  });
  // The price went from 100 to 130, however much was bought on the way.
  expect(overall.timeWeighted).toBeCloseTo(0.3, 12);
  expect(overall.timeWeightedYearly).toBeCloseTo(1.3 ** (365 / 722) - 1, 12);
});

test('a holding worth a hundredth of its cost a year on has lost 99%, and one worth nothing 100%', () => {
  const flows = [buy('2025-01-01', 1, 1000_00)];
  const { overall } = report(flows, [work(10_00)]);
  expect(overall.xirr).toBeCloseTo(-0.99, 10);
  expect(overall.timeWeighted).toBeCloseTo(-0.99, 10);
  expect(report(flows, [work(0)]).overall).toMatchObject({ xirr: -1, timeWeighted: -1 });
});

test.each(['2025-07-01', '2030-01-01'])('an emptied account keeps its return, on %s', (today) => {
  const flows = [
    flow('DEPOSIT', '2024-12-01', 0, 1000_00, { paintingId: null }),
    buy('2025-01-01', 10, 100_00),
    sell('2025-06-01', 10, 110_00),
    flow('WITHDRAWAL', '2025-06-02', 0, 1100_00, { paintingId: null }),
  ];
  const { overall, allocation } = report(flows, [work(5_00, { '2025-06-15': 5_00 })], { today });
  expect(overall.timeWeighted).toBeCloseTo(0.1, 12);
  expect(overall.xirr).toBeCloseTo(1.1 ** (365 / 151) - 1, 10);
  expect(overall).toMatchObject({
    daysHeld: 151,
    timeWeightedYearly: 'under_a_year',
    dividendYield: 'nothing_held',
  });
  expect(allocation).toEqual({ artist: [], painting: [] });
});

test.each(['average', 'fifo'])('parts sold one by one cost what was paid, to the cent, by %s', (method) => {
  const flows = [buy('2025-01-01', 3, 33_33, { cents: 100_00 })];
  const left = [1, 2, 3].map((day) => {
    flows.push(sell(`2025-02-0${day}`, 1, 40_00));
    return report(flows, [work(40_00)], { method }).overall;
  });
  expect(left.map(({ cost }) => cost.cents)).toEqual([66_67, 33_33, 0]);
  expect(left[2].realised).toEqual(euros(20_00));
});

test('parts that were sold no longer weigh on the average', () => {
  const flows = [
    buy('2025-01-01', 10, 100_00),
    sell('2025-02-01', 10, 100_00),
    buy('2025-03-01', 10, 200_00),
  ];
  const { overall } = report(flows, [work(200_00)], { method: 'average' });
  expect(overall).toMatchObject({ cost: euros(2000_00), timeWeighted: 0, xirr: 0 });
});

test('a payment keeps the rate of its day, while the value follows the rate', () => {
  // 0.90, then 0.80 euros to the dollar.
  const rates = { '2025-01-01': 1_111_111, '2025-01-03': 1_250_000 };
  const painting = work(0, {}, { reference_price: money(100_00, 'USD') });
  for (const rate of [1_111_111, null]) {
    const terms = { accountCurrency: 'USD', rates, today: '2025-01-04' };
    const { overall, curve } = report([buy('2025-01-01', 10, 100_00, { rate })], [painting], terms);
    expect(overall).toMatchObject({ cost: euros(900_00), value: euros(800_00), unrealised: euros(-100_00) });
    expect(curve.invested).toEqual([900_00, 900_00, 900_00, 900_00]);
    expect(curve.value).toEqual([900_00, 900_00, 800_00, 800_00]);
  }
});

test('with no rate for a day, nothing is converted at a guess', () => {
  const terms = { currency: 'USD', rates: { '2025-06-01': 1_100_000 } };
  expect(report([buy('2025-01-01', 1, 100_00)], [work(100_00)], terms)).toEqual({
    missingRateOn: '2025-01-01',
  });
});

test('the time-weighted return weighs paintings by their value, and counts fees and dividends', () => {
  const flows = [
    buy('2025-01-01', 10, 100_00, { cents: 1010_00 }),
    buy('2025-03-01', 10, 280_00, { paintingId: 'b' }),
    flow('DIVIDEND', '2025-04-01', 10, 40_00),
  ];
  const paintings = [work(120_00, { '2024-01-01': 1, '2025-02-01': 120_00 }), work(140_00, {}, { id: 'b' })];
  const { overall, paintings: rows, allocation } = report(flows, paintings);
  expect(overall.timeWeighted).toBeCloseTo((1200 / 1010) * (4040 / 4000) * (2600 / 4000) - 1, 12);
  expect(rows[0].timeWeighted).toBeCloseTo(-0.5, 12);
  expect(rows[1].timeWeighted).toBeCloseTo(1240 / 1010 - 1, 12);
  expect(allocation.painting.map(({ basisPoints }) => basisPoints)).toEqual([5385, 4615]);
  expect(allocation.artist).toMatchObject([{ value: euros(2600_00), basisPoints: 10_000 }]);
});

test('dividends fall in the years of the member’s zone, and the yield is on the parts still held', () => {
  const flows = [
    buy('2023-01-01', 10, 100_00),
    flow('DIVIDEND', '2023-06-01', 10, 30_00),
    flow('DIVIDEND', '2025-12-31T23:30Z', 10, 50_00),
    sell('2026-01-05', 8, 100_00),
  ];
  const inZone = (timeZone) => report(flows, [work(100_00)], { timeZone, today: '2026-02-01' });
  const years = (timeZone) => inZone(timeZone).dividendsByYear.map(({ amount }) => amount.cents);
  expect(years('Europe/Paris')).toEqual([30_00, 0, 0, 50_00]);
  expect(years('America/New_York')).toEqual([30_00, 0, 50_00]);
  expect(inZone('UTC').overall).toMatchObject({ dividendYield: 0.05, dividends: euros(80_00) });
});

test.each([4, 0])('a chargeback that takes back %i parts is neither a gain nor a loss', (parts) => {
  const flows = [
    buy('2025-01-01', 10, 100_00),
    sell('2025-02-01', 10 - parts, 110_00),
    flow('CHARGEBACK', '2025-03-01', parts, 1000_00, { reverses: 1 }),
    flow('REPAYMENT', '2025-03-02', 0, 50_00, { paintingId: null }),
    flow('EXCHANGE', '2025-03-03', 0, -12, { paintingId: null }),
  ];
  expect(report(flows, [work(110_00)])).toMatchObject({
    overall: { value: euros(0), cost: euros(0), gain: euros((10 - parts) * 10_00) },
    exchangeDifferences: euros(-12),
  });
});

test('empty books, and those of a first day, give reasons for what they lack', () => {
  expect(report([], [])).toMatchObject({
    overall: { xirr: 'one_way', timeWeighted: 'nothing_invested', gain: euros(0) },
    curve: { value: [] },
    dividendsByYear: [],
  });
  // This computer's clock is a day late.
  expect(report([buy('2026-01-02', 1, 100_00)], [work(100_00)])).toMatchObject({
    overall: { xirr: 'too_soon', timeWeighted: 0 },
    curve: { firstDay: dayOf(Date.parse('2026-01-02')), value: [100_00] },
  });
});

test('a long curve is thinned for the chart, keeping both its ends', () => {
  const cents = Array.from({ length: 4381 }, (_, day) => day * 100);
  const points = curvePoints(0, cents, Number.POSITIVE_INFINITY);
  expect(points.length).toBeLessThanOrEqual(801);
  expect([points[0], points.at(-1)?.value]).toEqual([{ time: '1970-01-01', value: 0 }, 4380]);
  expect(curvePoints(0, cents, 2).map(({ value }) => value)).toEqual([4378, 4379, 4380]);
});

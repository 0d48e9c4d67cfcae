import { expect, test } from 'vitest';
import { curvePoints } from '#renderer/features/returns/curve-points.ts';
import { calendarYears, largestDrawdown, levelsOf, sharedSpan } from '#shared/analytics/growth.ts';
import { marketIndex } from '#shared/analytics/market-index.ts';
import { openingDay } from '#shared/analytics/periods.ts';
import { computeReturns, type Returns } from '#shared/analytics/returns.ts';
import type { Flow } from '#shared/books/fold.ts';
import { movementOf } from '#shared/books/fold.ts';
import { dayOf } from '#shared/books/series.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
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

const dayAt = (date) => dayOf(Date.parse(date));

test.each([
  ['quarter', '2025-05-31', '2025-02-28'],
  ['year', '2024-02-29', '2023-02-28'],
  ['threeYears', '2026-01-01', '2023-01-01'],
  ['yearToDate', '2026-01-01', '2025-12-31'],
] as const)('%s on %s opens at the close of %s', (period, today, opening) => {
  expect(openingDay(period, dayAt(today))).toBe(dayAt(opening));
});

test('a period counts only what happened in it', () => {
  const closes = { '2024-01-10': 100_00, '2024-12-01': 150_00, '2025-03-01': 120_00, '2025-09-01': 180_00 };
  const flows = [
    buy('2024-01-10', 12, 100_00),
    buy('2024-01-10', 1, 10_00, { paintingId: 'b' }),
    sell('2024-02-01', 1, 11_00, { paintingId: 'b' }),
    flow('DIVIDEND', '2024-06-01', 12, 60_00),
    sell('2024-12-01', 2, 150_00),
    sell('2025-03-01', 5, 120_00),
    flow('DIVIDEND', '2025-10-01', 5, 90_00),
  ];
  const paintings = [work(180_00, closes, { id: 'a' }), work(11_00, {}, { id: 'b' })];
  const returns = report(flows, paintings, { period: 'year' }) as Returns;
  expect(returns.overall).toMatchObject({
    opening: euros(1500_00),
    value: euros(900_00),
    invested: euros(-600_00),
    realised: euros(100_00),
    unrealised: euros(-100_00),
    dividends: euros(90_00),
    givenAway: euros(0),
    gain: euros(90_00),
    timeWeighted: expect.closeTo(0.8 * 1.5 * 1.1 - 1, 12),
    daysHeld: 365,
  });
  const rate = 1 + Number(returns.overall.xirr);
  expect(600 / rate ** (59 / 365) + 90 / rate ** (273 / 365) + 900 / rate).toBeCloseTo(1500, 6);
  expect(returns.paintings).toMatchObject([returns.overall]);
  expect(largestDrawdown(levelsOf(returns.curve, returns.span), returns.span.from)).toEqual({
    depth: expect.closeTo(-0.2, 12),
    peak: dayAt('2025-02-28'),
    trough: dayAt('2025-03-01'),
    recovered: dayAt('2025-09-01'),
  });
  expect(report(flows, paintings, { period: 'threeYears' })).toEqual(report(flows, paintings));
});

test('periods, months and drawdown equal those of a fund that issues units at its net asset value', () => {
  const [first, today] = [dayAt('2023-02-10'), dayAt('2026-01-01')];
  const priceOf = (id, day) => Math.round(100_00 + 30_00 * Math.sin(day / (id === 'a' ? 47 : 83)));
  const [held, closes] = [
    { a: 0, b: 0 },
    { a: {}, b: {} },
  ];
  const worth = (day, dayOfB = day) => held.a * priceOf('a', day) + held.b * priceOf('b', dayOfB);
  const flows = [buy('2023-02-10', 7, priceOf('b', first), { paintingId: 'b' })];
  held.b = 7;
  const fund = new Map([[first - 1, { unit: 1, gain: 0 }]]);
  for (let day = first, units = worth(first), paid = units; day <= today; day++) {
    const date = utcDay(day * DAY_MS);
    for (const id of ['a', 'b']) closes[id][date] = priceOf(id, day);
    if (day > first && day % 19 === 0) {
      const parts = day % 3 === 0 ? -Math.floor(held.a / 2) : 1 + (day % 7);
      if (parts !== 0) flows.push((parts > 0 ? buy : sell)(date, Math.abs(parts), priceOf('a', day)));
      units *= 1 + (parts * priceOf('a', day)) / worth(day, day - 1);
      paid += parts * priceOf('a', day);
      held.a += parts;
    }
    fund.set(day, { unit: worth(day) / units, gain: worth(day) - paid });
  }
  const at = (day) => fund.get(Math.min(today, Math.max(first - 1, day)));
  const between = (from, to) => expect.closeTo(at(to).unit / at(from).unit - 1, 9);
  const paintings = ['a', 'b'].map((id) => work(priceOf(id, today), closes[id], { id }));

  for (const [period, date] of Object.entries({
    quarter: '2025-10-01',
    year: '2025-01-01',
    all: '2023-02-09',
  })) {
    const from = dayAt(date);
    const { overall, curve, span } = report(flows, paintings, { period }) as Returns;
    expect(overall).toMatchObject({
      timeWeighted: between(from, today),
      gain: euros(at(today).gain - at(from).gain),
    });
    const units = [...fund].filter(([day]) => day >= from).map(([, { unit }]) => unit);
    const falls = units.map((unit, index) => Math.min(...units.slice(index)) / unit - 1);
    expect(largestDrawdown(levelsOf(curve, span), from)?.depth ?? 0).toBeCloseTo(Math.min(...falls), 9);
  }
  const end = (year, months) => dayOf(Date.UTC(year, months, 0));
  expect(calendarYears((report(flows, paintings) as Returns).curve)).toMatchObject(
    [2026, 2025, 2024, 2023].map((year) => ({
      year,
      whole: between(end(year, 0), end(year, 12)),
      gain: at(end(year, 12)).gain - at(end(year, 0)).gain,
      months: Array.from({ length: 12 }, (_, month) =>
        end(year, month + 1) < first || end(year, month) >= today
          ? null
          : between(end(year, month), end(year, month + 1)),
      ),
    })),
  );
});

test.each([
  ['over a weekend', [98, 150, 198], { from: 100, to: 200 }],
  ['from its first value to its last', [120, 150], { from: 120, to: 150 }],
  ['from one 1 January to the next', [101, 170, 201], { from: 101, to: 201 }],
  ['never from a stale value', [10, 130, 160, 300], { from: 130, to: 160 }],
  ['not at all with one value in the period', [10, 130], null],
  ['not at all once it has ended', [10, 99], null],
])('a series is compared %s', (_case, days, span) => {
  expect(sharedSpan({ days, values: days }, { from: 100, to: 200 })).toEqual(span);
});

test('the marketplace’s index weighs by value, follows the rate, and is not moved by a listing', () => {
  const moves = [
    { day: 1, currency: 'EURO', joined: 300, moved: 0 },
    { day: 2, currency: 'USD', joined: 200, moved: 0 },
    { day: 3, currency: 'EURO', joined: 0, moved: 40 },
  ] as const;
  const rates = { days: [0, 4], values: [2_000_000, 1_000_000] };
  const levelsIn = (currency) =>
    marketIndex(moves, rates, currency, 4).values.map((level) => level.toFixed(1));
  expect(levelsIn('EURO')).toEqual(['100.0', '100.0', '110.0', '135.0']);
  expect(levelsIn('USD')).toEqual(['100.0', '100.0', '110.0', '67.5']);
  expect(marketIndex([], rates, 'EURO', 4)).toEqual({ days: [], values: [] });
});

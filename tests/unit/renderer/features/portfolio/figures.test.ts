import { expect, test } from 'vitest';
import { hang } from '#renderer/features/portfolio/hanging.ts';
import { sortRows } from '#renderer/features/portfolio/sorting.ts';
import { concentration, overallRisk, riskOf } from '#shared/analytics/risk.ts';
import { formatShare } from '#shared/money/format.ts';
import { euros, heldPainting } from '#tests/support/books.ts';

function row(id, quantity, liquidity, painting = {}) {
  const holding = {
    painting: heldPainting({ id, market: 3, title: { en: id, fr: id }, ...painting }),
    quantity,
    value: euros(quantity * 10_00),
  };
  return {
    ...holding,
    ...riskOf(holding, liquidity && { bid_part: 0, proceeds: euros(0), traded_part: 0, ...liquidity }),
  };
}

const rows = [
  row('Étude', 100, { bid_part: 20, proceeds: euros(190_00), traded_part: 90 }),
  row('Zinc', 10, { traded_part: 600 }),
  row('Field', 40, {}),
  row('Arch', 30, {}, { market: 2, artist: { id: 'other', name: 'Other' } }),
  row('Bay', 20, { halted: true, traded_part: 600 }, { artist: { id: 'other', name: 'Other' } }),
];

test('each holding has its days to sell or its lock, and they add up', () => {
  expect(rows.map(({ days, lock }) => lock ?? days)).toEqual([34, 1, Infinity, 'primary', 'halted']);
  expect(overallRisk(rows, 'EURO')).toEqual({
    locked: euros(500_00),
    proceeds: euros(190_00),
    bidFor: euros(200_00),
    inWeek: euros(210_00 + 100_00),
    inMonth: euros(900_00 + 100_00),
  });
});

test('without the marketplace, a primary sale is still known to lock its parts', () => {
  expect(overallRisk([row('a', 3, undefined, { market: 2 }), row('b', 5, undefined)], 'EURO').locked).toEqual(
    euros(30_00),
  );
});

test('concentration is by artist or by work', () => {
  const { groups, equivalent } = concentration(rows, 'artist');
  expect(groups.map(({ weight }) => weight)).toEqual([75, 25]);
  expect(equivalent).toBeCloseTo(1.6);
  expect(concentration(rows, 'work').groups.map(({ weight }) => weight)).toEqual([50, 20, 15, 10, 5]);
});

test.for([
  ['work', 'asc', 'Arch Bay Étude Field Zinc'],
  ['days', 'asc', 'Zinc Étude Field Arch Bay'],
  ['days', 'desc', 'Field Étude Zinc Arch Bay'],
] as const)('by %s, %s', ([sort, order, titles]) => {
  expect(
    sortRows(rows, sort, order, 'fr')
      .map(({ painting }) => painting.id)
      .join(' '),
  ).toBe(titles);
});

test('paintings hang at one scale, and the patch has the area of the parts', () => {
  const { works, ruler } = hang([
    row('tall', 9, {}, { dimension: { width: 100, height: 130 } }),
    row('small', 225, {}, { dimension: { width: 20, height: 5 } }),
    row('unmeasured', 900, {}),
  ]);
  expect(works).toMatchObject([
    { width: 200, height: 260 },
    { width: 40, height: 10, patch: { width: 20, height: 5 } },
    { width: 20, height: 20, patch: { width: 20, height: 20 } },
  ]);
  expect(ruler).toEqual({ cm: 50, width: 100 });
});

test('a tiny share never shows as nothing', () => {
  expect([0, 0.00412, 12.34].map((percent) => formatShare(percent, 'en'))).toEqual([
    '0%',
    '0.0041%',
    '12.3%',
  ]);
});

import { expect, test } from 'vitest';
import { formatAxisValue, formatCountdown, toMoney } from '#renderer/lib/format.ts';

test.each([
  [12.5, 'en', '€12.50'],
  [999_999, 'en', '€999,999'],
  [1_000_000, 'en', '€1M'],
  [1_250_000, 'fr', '1,25 M €'],
  [2_500_000_000, 'en', '€2,500M'],
] as const)('an axis shows %d in %s as %s', (value, language, text) => {
  expect(formatAxisValue(value, 'EURO', language).replaceAll(/\s/g, ' ')).toBe(text);
});

test('a countdown shows minutes and seconds', () => {
  expect([600, 61, 0].map(formatCountdown)).toEqual(['10:00', '1:01', '0:00']);
});

test('a bare figure becomes exact cents, or nothing', () => {
  expect([19.99, null, Number.NaN].map((value) => toMoney(value, 'USD')?.cents)).toEqual([
    1999,
    undefined,
    undefined,
  ]);
});

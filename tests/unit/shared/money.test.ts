import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wireMoney } from '#shared/contract/wire.ts';
import { parseDecimal, readTypedNumber } from '#shared/money/decimal.ts';
import { formatMoney } from '#shared/money/format.ts';
import { add, MAX_CENTS, money, mulDiv } from '#shared/money/money.ts';
import { convert, rate } from '#shared/money/rate.ts';

const seeded = { seed: 1874, numRuns: 2000 };
const anyCents = fc.integer({ min: -MAX_CENTS, max: MAX_CENTS });

test('money is whole, bounded and of one currency', () => {
  for (const cents of [0.5, Number.NaN, MAX_CENTS + 1]) expect(() => money(cents, 'USD')).toThrow(RangeError);
  expect(() => add(money(1, 'USD'), money(1, 'EURO'))).toThrow(TypeError);
});

test('any amount crosses JSON to the cent', async () => {
  await fc.assert(
    fc.property(anyCents, (cents) => {
      const sent = JSON.stringify(wireMoney.encode(money(cents, 'USD')));
      expect(wireMoney.parse(JSON.parse(sent)).cents).toBe(cents);
    }),
    seeded,
  );
  for (const value of [1.005, 1e-7, 1e21])
    expect(wireMoney.safeParse({ value, curr: 'USD' }).success).toBe(false);
});

test('a half rounds away from zero, even past the precision of a float', () => {
  expect([mulDiv(5, 1, 2), mulDiv(-5, 1, 2), mulDiv(7, 1, 3)]).toEqual([3, -3, 2]);
  expect(mulDiv(MAX_CENTS, 999_999, 1_000_000)).toBe(999_998_999_999_999);
  expect(convert(money(100_00, 'USD'), 'EURO', rate(1_161_700))).toEqual(money(86_08, 'EURO'));
});

test('decimal text is read exactly or not at all', () => {
  expect(['1.1', '4.35', '-0.07', '2.500', '-0'].map((text) => parseDecimal(text, 2))).toEqual([
    110, 435, -7, 250, 0,
  ]);
  for (const text of ['1.234', '1e3', '', '1,5', '999999999999999999'])
    expect(parseDecimal(text, 2)).toBeUndefined();
});

test('numbers are read as people type them, and an ambiguous one is not guessed', () => {
  for (const text of ['1 234,50', '1\u202f234,50', '1,234.50', '1.234,50', "1'234.50", ' 1234.50 ']) {
    expect(readTypedNumber(text)).toEqual({ kind: 'number', plain: '1234.50' });
  }
  expect(readTypedNumber('1,234,567')).toEqual({ kind: 'number', plain: '1234567' });
  expect(readTypedNumber(',5')).toEqual({ kind: 'number', plain: '0.5' });
  expect(readTypedNumber('1,234')).toEqual({ kind: 'ambiguous', asGrouped: '1234', asDecimal: '1.234' });
  for (const text of ['', '.', '1,23,4', '1,234,56', '12 34', '-1', '1e3'])
    expect(readTypedNumber(text).kind).toBe('invalid');
});

test('amounts are formatted for the language', () => {
  const plain = (text) => text.replaceAll(/\s/g, ' ');
  expect(formatMoney(money(1234_50, 'USD'), 'en', { signed: true })).toBe('+$1,234.50');
  expect(plain(formatMoney(money(-1234_50, 'EURO'), 'fr'))).toBe('-1 234,50 €');
  expect(plain(formatMoney(money(1_234_567_80, 'EURO'), 'en', { whole: true }))).toBe('€1,234,568');
  expect(plain(formatMoney(money(1_234_567_80, 'EURO'), 'fr', { whole: true }))).toBe('1 234 568 €');
});

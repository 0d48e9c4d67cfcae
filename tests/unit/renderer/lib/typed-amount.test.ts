import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import { formatMoney } from '#shared/money/format.ts';
import { currencies, MAX_CENTS, money } from '#shared/money/money.ts';

test.each([
  ['1 234,50', 123_450],
  ['1,234.50', 123_450],
  ['1.234,5', 123_450],
  ['€12', 1200],
  [' 12 eur ', 1200],
  [',5', 50],
  ['１２', 1200],
])('%s is %i cents', (typed, cents) => {
  expect(readAmount(typed, 'EURO')).toEqual({ kind: 'amount', amount: money(cents, 'EURO') });
});

test.each(['1,234', '1.234', '$1,234'])('%s is asked about', (typed) => {
  expect(readAmount(typed, 'USD')).toEqual({
    kind: 'question',
    choices: [money(123_400, 'USD'), money(123, 'USD')],
  });
});

test.each([
  ['$12', 'in euros'],
  ['-5', 'above zero'],
  ['1e3', 'above zero'],
  ['0.125', 'two decimals'],
  ['9'.repeat(14), 'out of range'],
])('%s is refused', (typed, cause) => {
  expect(readAmount(typed, 'EURO')).toMatchObject({ fault: { en: expect.stringContaining(cause) } });
});

test('any amount that the window shows reads back as itself', async () => {
  const amounts = fc.tuple(fc.integer({ min: 0, max: MAX_CENTS }), fc.constantFrom(...currencies));
  await fc.assert(
    fc.asyncProperty(amounts, fc.constantFrom('en', 'fr'), async ([cents, currency], language) => {
      const amount = money(cents, currency);
      expect(readAmount(formatMoney(amount, language), currency)).toEqual({ kind: 'amount', amount });
    }),
    { seed: 1 },
  );
});

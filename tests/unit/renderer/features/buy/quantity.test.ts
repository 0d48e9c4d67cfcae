import { expect, test } from 'vitest';
import { readQuantity } from '#renderer/features/buy/quantity.ts';

test.each([
  ['2', '3', 21],
  [' 2 ', '', 18],
  ['0', '40', 40],
  ['', '1 000', 1000],
  ['2,0', '0', 18],
])('%j cm² and %j parts are %i parts', (cm2, parts, total) => {
  expect(readQuantity({ cm2, parts }, 1000)).toEqual({ parts: total });
});

test.each([
  ['0', '0', 'Enter a number of parts'],
  ['', '', 'Enter a number of parts'],
  ['1', '-3', 'cannot be negative'],
  ['−1', '30', 'cannot be negative'],
  ['0', '1,5', 'whole number'],
  ['0.5', '4.5', 'whole number'],
  ['0', '1,000', 'whole number'],
  ['1e2', '0', 'whole number'],
  ['111', '2', 'You asked for 1,001 parts, but the number available is 1,000'],
  ['9999999999999999', '0', 'No painting has that many parts'],
])('%j cm² and %j parts are refused: %s', (cm2, parts, message) => {
  expect(readQuantity({ cm2, parts }, 1000).fault?.en).toContain(message);
});

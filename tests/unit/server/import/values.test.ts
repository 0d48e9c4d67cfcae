import { expect, test } from 'vitest';
import {
  readLength,
  readParts,
  readPrice,
  readText,
  readYear,
} from '#server/platform/spreadsheets/values.ts';

test.each([
  ['82,2', 'cm', 822_000],
  ['82.19999999999999', 'cm', 822_000],
  ['1 200', 'mm', 1_200_000],
  ['5.35E+01', 'cm', 535_000],
  ['5,35e-1', 'm', 535_000],
  ['1.2E+03', 'mm', 1_200_000],
  ['５３．５', 'cm', 535_000],
  ['457mm', 'cm', 457_000],
  ['1,5 m', undefined, 1_500_000],
  ['28 3/4 in.', undefined, 730_250],
  ['28¾"', 'cm', 730_250],
  ['8 ft. 4 in.', 'cm', 2_540_000],
  [`6' 0"`, 'cm', 1_828_800],
  ["1'250", 'mm', 1_250_000],
  ['10 5/16', 'in', 261_938],
] as const)('the length %s (%s) is %i µm', (text, unit, micrometres) => {
  expect(readLength(text, unit)).toBe(micrometres);
});

test.each([
  ['0', /more than zero/],
  ['-5', /not a positive number/],
  ['(5)', /not a positive number/],
  ['101 m', /at most 100 m/],
  ['6 yd', /a number alone/],
  ['#DIV/0!', /not a number/],
  ['53 x 77', /not a positive number/],
  ['1,250', /could be 1250 or 1\.250/],
])('the length %s is refused', (text, cause) => {
  expect(() => readLength(text, 'cm')).toThrow(cause);
});

test('a length needs a unit', () => {
  expect(() => readLength('53', undefined)).toThrow(/--unit/);
});

test('the decimal mark settles an ambiguous number', () => {
  expect(readLength('1,250', 'mm', ',')).toBe(1250);
  expect(readLength('1,250', 'mm', '.')).toBe(1_250_000);
  expect(readParts('1.250', ',')).toBe(1250);
  expect(() => readParts('1.250', '.')).toThrow(/whole number/);
});

test.each([
  ['25', 25_00, undefined],
  ['1\u202F250,50\u00A0€', 1250_50, 'EURO'],
  ['$1,250.50', 1250_50, 'USD'],
  ['eur 0.07', 7, 'EURO'],
])('the price %s is exact', (text, cents, currency) => {
  expect(readPrice(text)).toEqual({ cents, currency });
});

test.each([
  ['£25', /EURO or USD/],
  ['25k', /EURO or USD/],
  ['-€25', /not a positive number/],
  ['0.0001', /fraction of a cent/],
  ['0', /more than zero/],
  ['9'.repeat(30), /too large/],
])('the price %s is refused', (text, cause) => {
  expect(() => readPrice(text)).toThrow(cause);
});

test.each([
  ['c. 1850', 1850],
  ['vers 1850', 1850],
  ['1876–7', 1876],
  ['?1829, exhibited 1831', 1829],
  ['1,850', 1850],
  ['1850.0', 1850],
  ['date not known', undefined],
  ['XVIIIe siècle', undefined],
])('the year %s is %s', (text, year) => {
  expect(readYear(text, 2026)).toBe(year);
});

test.each(['oil', '45123', '2999', '500 BC', '-500', '76'])('the year %s is refused', (text) => {
  expect(() => readYear(text, 2026)).toThrow(/not a year|future/);
});

test('text loses its control characters, and damaged text is refused', () => {
  expect(readText('\u001B[32mBlue\u001B[0m\n\u0007  Harbour', 300)).toBe('Blue Harbour');
  expect(() => readText('\uFFFDté', 300)).toThrow(/damaged/);
  expect(() => readText('#REF!', 300)).toThrow(/spreadsheet error/);
});

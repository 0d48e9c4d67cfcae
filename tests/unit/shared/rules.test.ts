import { expect, test } from 'vitest';
import { partsOfPainting, toParts, toSurface } from '#shared/parts.ts';
import { birthDateFault, currencyOfCountry, toPhone } from '#shared/rules/person.ts';
import { fill, toLanguage } from '#shared/text.ts';

test('a square centimetre is nine parts', () => {
  expect(toParts({ cm2: 2, parts: 3 })).toBe(21);
  expect(toSurface(21)).toEqual({ cm2: 2, parts: 3 });
  expect(partsOfPainting(921_000, 737_000)).toBe(61_089);
  // With floats, 4.1 × 30 × 9 falls just short of 1,107.
  expect(partsOfPainting(41_000, 300_000)).toBe(1107);
});

test('the account currency is the euro only for a country wholly in Europe', () => {
  expect(['FR', 'GB', 'IS', 'TR', 'RU', 'US', 'JP'].map(currencyOfCountry)).toEqual([
    'EURO',
    'EURO',
    'EURO',
    'USD',
    'USD',
    'USD',
    'USD',
  ]);
});

test('someone born on 29 February comes of age on 1 March', () => {
  expect(birthDateFault('2008-02-29', '2026-02-28')).toBe('underAge');
  expect(birthDateFault('2008-02-29', '2026-03-01')).toBeUndefined();
});

test('a national prefix is dropped only where it is not part of the number', () => {
  expect(toPhone({ country_code: '+33', number: '0639981234' })?.number).toBe('639981234');
  expect(toPhone({ country_code: '+39', number: '0212345678' })?.number).toBe('0212345678');
});

test('texts follow the language, and a value with braces stays as it is', () => {
  expect(['fr-FR', 'FR_ca', 'fry', 'de', undefined].map(toLanguage)).toEqual(['fr', 'fr', 'en', 'en', 'en']);
  expect(fill({ en: '{a} {b}', fr: '{b}' }, { a: '{b}', b: 1000 })).toEqual({
    en: '{b} 1,000',
    fr: '1\u202f000',
  });
});

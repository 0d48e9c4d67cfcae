import { countries } from 'countries-list';
import { getCountryCallingCode, isSupportedCountry } from 'libphonenumber-js/min';
import { lettersOf, type Language } from '#shared/text.ts';

export interface Country {
  /** As `FR`. */
  readonly code: string;
  readonly name: string;
  /** As `+33`. A few territories have none. */
  readonly dialCode: string | undefined;
}

export function dialCodeOf(code: string): string | undefined {
  return isSupportedCountry(code) ? `+${getCountryCallingCode(code)}` : undefined;
}

/** Every country, in the language's alphabetical order. */
export function countriesIn(language: Language): Country[] {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  const { compare } = new Intl.Collator(language);
  return Object.keys(countries)
    .map((code) => ({ code, name: names.of(code) ?? code, dialCode: dialCodeOf(code) }))
    .toSorted((a, b) => compare(a.name, b.name));
}

/** Finds by name, two-letter code or dial code. Exact matches come first, then those that start alike. */
export function searchCountries(list: readonly Country[], query: string): Country[] {
  const sought = lettersOf(query).replace(/^00/, '');
  const keys = list.map((country) => ({
    country,
    words: [lettersOf(country.name), lettersOf(country.dialCode ?? '')],
  }));
  const where = (test: (word: string) => boolean): Country[] =>
    keys.filter(({ words }) => words.some(test)).map(({ country }) => country);
  if (sought === '') return [...list];
  return [
    ...new Set([
      ...where((word) => word === sought),
      ...list.filter(({ code }) => code.toLowerCase() === sought),
      ...where((word) => word.startsWith(sought)),
      ...where((word) => word.includes(sought)),
    ]),
  ];
}

import { countries } from 'countries-list';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { z } from 'zod';
import type { Currency } from '../money/money.ts';
import { requiredText, text } from './fields.ts';
import { rule, type Rule } from './messages.ts';

const MINIMUM_AGE = 18;
export const MAX_PHONE_DIGITS = 15;

function isCountry(code: string): code is keyof typeof countries {
  return Object.hasOwn(countries, code);
}

/** An ISO 3166 two-letter code. */
export const country = requiredText.toUpperCase().refine((code): boolean => isCountry(code), rule('country'));

/** Euros for a country that lies wholly in Europe, dollars elsewhere. */
export function currencyOfCountry(code: string): Currency {
  if (!isCountry(code)) return 'USD';
  const { continent, continents = [continent] } = countries[code];
  return continents.every((each) => each === 'EU') ? 'EURO' : 'USD';
}

/** The rule that a birth date breaks on a given day, if any. Both are `YYYY-MM-DD`. */
export function birthDateFault(birthDate: string, today: string): Rule | undefined {
  if (birthDate > today) return 'futureDate';
  if (birthDate < '1900') return 'date';
  const comesOfAge = `${Number(birthDate.slice(0, 4)) + MINIMUM_AGE}${birthDate.slice(4)}`;
  return comesOfAge > today ? 'underAge' : undefined;
}

const dialCode = text
  .overwrite((typed) => typed.replace(/^(?:\+|00)?\s*/, '+'))
  .regex(/^\+\d{1,4}$/, rule('phoneInvalid'));

/** The part of a phone number after the dial code. `toPhone` judges its length by its country. */
export const phoneNumber = z
  .string(rule('blank'))
  .overwrite((typed) => typed.replaceAll(/[\s().-]/g, ''))
  .min(1, rule('blank'))
  .regex(/^\d+$/, rule('phoneInvalid'))
  .max(MAX_PHONE_DIGITS, rule('phoneLength'));

export interface Phone {
  /** The dial code, as `+33`. */
  readonly code: string;
  /** Without any national prefix, so that `code + number` is the E.164 form. */
  readonly number: string;
  /** The country, as `fr`. */
  readonly slug: string;
}

export function toPhone(typed: {
  country_code: string;
  number: string;
  slug?: string | undefined;
}): Phone | undefined {
  const parsed = parsePhoneNumberFromString(typed.country_code + typed.number);
  if (!parsed?.isPossible()) return undefined;
  const slug = (parsed.country ?? typed.slug ?? '').toLowerCase();
  return { code: `+${parsed.countryCallingCode}`, number: parsed.nationalNumber, slug };
}

export const phoneFields = { country_code: dialCode, number: phoneNumber, slug: text.max(2).optional() };

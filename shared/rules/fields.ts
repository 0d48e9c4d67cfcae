import { z } from 'zod';
import { currencies } from '../money/money.ts';
import { MAX_PARTS } from '../parts.ts';
import { languages } from '../text.ts';
import { rule } from './messages.ts';

export const MAX_TEXT_LENGTH = 100;
export const CODE_LENGTH = 6;

/** Control characters and lone surrogates: no one types them, and PostgreSQL cannot store some. */
const printable = /^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u;

/** Any text that a member supplies starts from this. */
export const text = z
  .string(rule('required'))
  .max(10_000, rule('outOfRange'))
  .regex(printable, rule('invalid'))
  .trim();

export const requiredText = text.min(1, rule('required')).max(MAX_TEXT_LENGTH, rule('tooLong'));

export const id = requiredText.toLowerCase();

export const reference = requiredText.toUpperCase();

export const email = requiredText.toLowerCase().regex(z.regexes.email, rule('email'));

export const personName = requiredText
  .normalize('NFC')
  .overwrite((name) => name.replaceAll(/\s+/g, ' '))
  .regex(/^(?=.*\p{L})[\p{L}\p{M} .'’·・-]+$/u, rule('name'));

/** A password as typed at sign-in: spaces count, and no rule is revealed. */
export const password = z
  .string(rule('required'))
  .min(1, rule('required'))
  .max(MAX_TEXT_LENGTH, rule('tooLong'));

export const newPassword = z
  .string(rule('required'))
  .min(1, rule('required'))
  .min(8, rule('passwordLength'))
  .max(MAX_TEXT_LENGTH, rule('passwordLength'))
  .regex(/[^\p{L}\p{N}\s]/u, rule('passwordSpecial'));

export const consent = z.boolean(rule('consents')).pipe(z.literal(true, rule('consents')));

export const calendarDate = requiredText.check(z.iso.date(rule('date')));

export const code = z
  .string(rule('codeEmpty'))
  .overwrite((typed) => typed.replaceAll(/[\s-]/g, ''))
  .min(1, rule('codeEmpty'))
  .regex(/^\d{6}$/, rule('codeInvalid'));

export const language = text.toLowerCase().pipe(z.enum(languages));

export const currency = text
  .toUpperCase()
  .overwrite((name) => (name === 'EUR' ? 'EURO' : name))
  .pipe(z.enum(currencies, rule('currency')));

export const partCount = z
  .number({ error: (issue) => (issue.input === undefined ? 'selectParts' : 'wholeParts') })
  .min(0, rule('negativeParts'))
  .max(MAX_PARTS, rule('tooManyParts'))
  .int(rule('wholeParts'))
  .min(1, rule('selectParts'));

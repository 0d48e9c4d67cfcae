import { isValidIBAN } from 'ibantools';
import { requiredText } from './fields.ts';
import { rule } from './messages.ts';

/** Typed as banks print it, in any case and even after the word IBAN; kept in its electronic form. */
export const iban = requiredText
  .toUpperCase()
  .overwrite((typed) => typed.replace(/^IBAN\s*:?/, '').replaceAll(/[\s.\p{Pd}\p{Cf}]/gu, ''))
  .refine((electronic) => isValidIBAN(electronic), rule('iban'));
